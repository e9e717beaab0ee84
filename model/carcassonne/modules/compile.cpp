#include "model/carcassonne/modules/compile.h"

#include "model/carcassonne/modules/in_play.h"

#include <map>

namespace tilewright::carcassonne {

std::shared_ptr<Rulebook> compile(const Scenario& scenario, const Library& library,
                                  const std::map<std::string, int>& stocks) {
    EnumSet<Mark> active;
    for (const Mark mark : every<Mark>) {
        active.set(mark, isActive(scenario, mark));
    }
    const Preparation preparation = prepare(scenario, library);
    const InPlay game(scenario, preparation);
    const std::vector<const RuleModule*> modules = modulesPlayedIn(scenario);
    const std::vector<Shared<EdgeKind>> edgeKinds = edgeKindsOn(availableTiles(scenario, library));
    std::vector<TileTable> tiles;
    tiles.reserve(preparation.tiles.size() + 1);
    for (const PreparedTile& each : preparation.tiles) {
        tiles.push_back(tabulate(each, active, edgeKinds));
        for (const RuleModule* module : modules) {
            if (module->amendTile != nullptr) {
                module->amendTile(game, tiles.back());
            }
        }
    }
    Pieces pieces = game.pieces;
    for (const auto& [key, count] : stocks) {
        if (const std::optional<PieceKind> piece = pieces.find(key)) {
            pieces[*piece].stock = count;
        }
    }

    auto book = std::make_shared<Rulebook>(std::move(pieces), std::move(tiles), preparation.layout);
    book->design = preparation.design;
    book->unabridged = unabridgedRulebook;
    for (const RuleModule* module : modules) {
        if (module->install != nullptr) {
            module->install(scenario, *book);
        }
    }
    book->close();
    return book;
}

std::shared_ptr<const Rulebook> unabridgedRulebook() {
    Scenario scenario;
    for (const Module module : everyModule<Module>()) {
        switchOn(scenario, module);
        for (const OptionSpec* option : factsOf(module).options) {
            scenario.options.setValue(*option, option->kind == OptionKind::Switch ? 1 : option->fallback);
        }
    }
    return compile(scenario, {});
}

} // namespace tilewright::carcassonne
