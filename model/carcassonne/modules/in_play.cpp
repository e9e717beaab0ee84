#include "model/carcassonne/modules/in_play.h"

#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/base/base.h"

#include <algorithm>
#include <tuple>

namespace tilewright::carcassonne {
namespace {

Accessory accessoryOf(const PieceRule& piece, PlayerRange players) {
    const bool perPlayer = piece.isPlayers() || piece.tile;
    int held = 0;
    for (int count = players.fewest; count <= players.most; ++count) {
        held = std::max(held, (perPlayer ? 1 : count) * (piece.stock.with(count) + piece.spare));
    }
    const int count = piece.isNeeded ? held + piece.common : 0;
    return {&piece, perPlayer && count > 1 ? piece.several() : piece.name, count, perPlayer};
}

} // namespace

InPlay::InPlay(const Scenario& played, const Preparation& prepared) : scenario(played), preparation(prepared) {
    for (const PreparedTile& each : prepared.tiles) {
        for (const AnyMark& any : each.count > 0 ? allMarksOf(*each.tile) : Marks()) {
            if (const Mark* mark = std::get_if<Mark>(&any)) {
                shown_.insert(*mark);
            }
        }
    }
    std::uint32_t known = 0;
    for (const RuleModule* module : modulesPlayedIn(scenario)) {
        if (module->addPieces != nullptr) {
            module->addPieces(*this, pieces);
        }
        for (; known < pieces.size(); ++known) {
            PieceRule& added = pieces[static_cast<PieceKind>(known)];
            added.box = module->isBoxed ? parseWord<Module>(module->facts.word.key) : std::nullopt;
            added.look.inSeatColour = added.isPlayers();
        }
    }
}

int InPlay::copiesWith(Mark mark) const {
    return plays(mark) ? sumOverTiles([&](const Tile& tile) { return carries(tile, mark) ? 1 : 0; }) : 0;
}

bool InPlay::farmers() const {
    return scenario.options[base::farmers];
}

bool InPlay::rivers() const {
    return anyTile([](const PreparedTile& each) { return riverSidesOf(*each.tile) > 0; });
}

bool InPlay::hasPiece(std::string_view key) const {
    return pieces.find(key) && accessoryOf(piece(key), scenario.players).count > 0;
}

std::vector<Accessory> accessoriesOf(const InPlay& game) {
    std::vector<Accessory> all;
    for (const PieceRule& piece : game.pieces.all()) {
        if (Accessory each = accessoryOf(piece, game.scenario.players); each.count > 0) {
            all.push_back(std::move(each));
        }
    }
    std::ranges::stable_sort(all, {}, [](const Accessory& each) {
        const PieceRule& piece = *each.piece;
        return std::tuple(piece.tile.has_value(), !piece.isPlayers(), piece.role == Role::Token, !piece.box);
    });
    return all;
}

bool isOfficialSet(const TileSet& set) {
    const auto module = parseWord<Module>(set.name.text);
    return !set.name.isFile() && !set.name.isPack && set.symbols.empty() &&
           (!module || factsOf(*module).credit == nullptr);
}

bool isOfficial(const PreparedTile& tile) {
    return tile.set != nullptr && isOfficialSet(*tile.set);
}

} // namespace tilewright::carcassonne
