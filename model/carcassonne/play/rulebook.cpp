#include "model/carcassonne/play/rulebook.h"

#include "model/carcassonne/play/state.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

std::size_t atMost(long long count, int most) {
    return static_cast<std::size_t>(std::min<long long>(count, most));
}

} // namespace

PerchRule cornerPerch() {
    return {
        .key = "corner",
        .name = Text("corner"),
        .anchor = [](const State&,
                     Cell at) { return Anchor{.at = at, .right = -tileMillimetres / 2, .down = -tileMillimetres / 2}; },
        .onCell = "the north-west corner of {}"};
}

Rulebook::Rulebook(Pieces all, std::vector<TileTable> drawn, std::span<const LaidTile> start)
    : tiles(std::move(drawn)), stacks{landStack}, pieces(std::move(all)) {
    long long copies = 0;
    for (TileKind kind = 0; const TileTable& table : tiles) {
        kindsById_.try_emplace(table.tile->id.text, kind++);
        copies += table.count;
        if (!find(table.stack)) {
            stacks.insert(std::ranges::upper_bound(stacks, table.stack.rank, {}, &Stack::rank), table.stack);
        }
    }
    for (const LaidTile& laid : start) {
        if (const std::optional<TileKind> kind = find(laid.tile)) {
            layout.push_back({*kind, laid.at, laid.rotation});
        }
    }
    // The layout's editor tries out one tile more.
    most.tiles = atMost(copies, longestGame) + layout.size() + 1;
    for (const PieceKind kind : pieces.ids()) {
        const PieceRule& piece = pieces[kind];
        const std::size_t held = mostSeats * static_cast<std::size_t>(piece.stock.most());
        most.figures += piece.isFigure() ? held : 0;
        if (held > 0 && piece.isFollower()) {
            followers.push_back(kind);
        }
        if (held > 0 && piece.tile) {
            tiles.emplace_back(tabulate({*piece.tile}, {}, {})).piece = kind;
            most.tiles += held;
        }
    }
    for (TileKind kind = 0; TileTable & table : tiles) {
        table.kind = kind++;
        table.pile = *find(table.stack);
    }
    plan.slot<State>();
}

void Rulebook::measureTable() {
    long long nodes = 0;
    for (const TileTable& table : tiles) {
        const int copies = table.piece == noPiece ? table.count : int{mostSeats} * pieces[table.piece].stock.most();
        nodes += 1LL * copies * table.nodes();
        most.nodesOfATile = std::max(most.nodesOfATile, static_cast<std::size_t>(table.nodes()));
    }
    const std::size_t loose = layout.size() + 1;
    most.nodes = std::min(static_cast<std::size_t>(nodes) + loose * most.nodesOfATile, most.tiles * most.nodesOfATile);
    // A tile that is laid against another fills one opening and makes three at most.
    most.openings = 2 * most.tiles + 2 * loose;
}

void Rulebook::close() {
    refereePoints =
        sources.add({"referee", Text("the referee"), [](const State&, const Event&) { return Text("the referee"); }});
    measureTable();
    most.moves = countOf<Rotation> * most.openings + tiles.size();
    if (moves.size() > indexOf(MoveKind::Added)) {
        // A module may offer each of a player's figures every part of every tile. Beyond reason, the list has to grow.
        constexpr std::size_t reasonable = 1 << 16;
        most.moves += std::min(most.nodes * (most.figures / mostSeats + 1), reasonable);
    }
    State::reserve(*this);
}

Step Rulebook::addStep(StepRule rule, std::function<void(const State&, Moves&)> offer) {
    rule.offer.add(std::move(offer));
    most.tasks += mostSeats;
    return steps.add(std::move(rule));
}

Step Rulebook::addAutomaticStep(std::string key, std::function<void(State&)> run) {
    StepRule rule{.key = std::move(key), .kind = StepKind::Automatic};
    rule.run.add(std::move(run));
    most.tasks += mostSeats;
    return steps.add(std::move(rule));
}

std::optional<TileKind> Rulebook::find(const TileId& id) const {
    const auto found = kindsById_.find(id.text);
    return found == kindsById_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Rulebook::find(const Stack& stack) const {
    const auto found = std::ranges::find(stacks, stack);
    return found == stacks.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - stacks.begin()));
}

const TileTable& Rulebook::tileOf(PieceKind piece) const {
    return *std::ranges::find(tiles.rbegin(), tiles.rend(), piece, &TileTable::piece);
}

} // namespace tilewright::carcassonne
