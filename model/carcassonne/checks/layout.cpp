#include "model/carcassonne/checks/layout.h"

#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/layout/survey.h"

#include <algorithm>
#include <map>

namespace tilewright::carcassonne {
namespace {

constexpr Rule startMissing{"start-missing", Severity::Error, "The first player needs a tile to lay theirs against."};
constexpr Rule layoutUnknownTile{"layout-unknown-tile", Severity::Error,
                                 "A layout is made of the scenario's own tiles and those of its sets."};
constexpr Rule layoutTileCount{"layout-tile-count", Severity::Error,
                               "The layout's tiles are taken from those in play."};
constexpr Rule layoutDisconnected{"layout-disconnected", Severity::Warning,
                                  "Players have to measure the gap, and may never be able to close it."};

void checkStart(const Subject& subject, Problems<Scenario>& problems) {
    if (!subject.preparation.layout.empty()) {
        return;
    }
    Problem<Scenario>& problem =
        problems.add(startMissing, Text("there is no layout, and no set brings a start tile")).on(ItemPath("sets"));
    const auto& tiles = subject.preparation.tiles;
    const auto plain =
        std::ranges::find_if(tiles, [](const PreparedTile& each) { return each.count > 0 && !each.tile->pair; });
    if (plain != tiles.end()) {
        problem.fixedBy(Text("Start with “{}”", *plain->tile),
                        [id = plain->tile->id](Scenario& scenario) { scenario.layout = {{id}}; });
    } else {
        problem.fixedBy(Text("Mix in the base game"),
                        [](Scenario& scenario) { mixIn(scenario, {std::string(keyOf(Module::Base))}, true); });
    }
}

class LayoutChecker {
public:
    LayoutChecker(const Subject& subject, Problems<Scenario>& problems)
        : subject_(subject), layout_(subject.scenario.layout), problems_(problems), survey_(subject.rules(), layout_) {
        std::map<Cell, int> earlier;
        for (const LaidTile& laid : layout_) {
            items_.push_back(itemAt(laid.at).repeat(earlier[laid.at]++));
        }
    }

    void run() {
        checkCopies();
        for (const LayoutSurvey::Flaw& flaw : survey_.flaws()) {
            report(flaw);
        }
        checkGroups();
    }

private:
    /// Looking for a fix lays the layout again, so only the first few flaws get the better ones.
    static constexpr int mostSearches = 8;

    Problem<Scenario>& add(const Rule& rule, std::size_t index, Text message) {
        return problems_.add(rule, std::move(message))
            .at(layout_[index].at)
            .on(items_[index])
            .fixedBy(Text("Take it off the table"), [index](Scenario& scenario) {
                scenario.layout.erase(scenario.layout.begin() + static_cast<std::ptrdiff_t>(index));
            });
    }

    void checkCopies() {
        std::map<TileKind, int> used;
        for (std::size_t index = 0; index < layout_.size(); ++index) {
            const LaidTile& laid = layout_[index];
            const std::optional<TileKind> kind = survey_.rules().find(laid.tile);
            if (!kind) {
                reportUnknown(index);
            } else if (++used[*kind] == survey_.rules()[*kind].count + 1) {
                reportShortage(index, *kind);
            }
        }
    }

    void reportUnknown(std::size_t index) {
        const LaidTile& laid = layout_[index];
        Problem<Scenario>& problem = add(
            layoutUnknownTile, index, Text("the layout puts “{}” at {}, but no tile has that id", laid.tile, laid.at));
        if (subject_.tiles.empty() || ++searches_ > mostSearches) {
            return;
        }
        std::vector<std::string_view> ids;
        for (const AvailableTile& each : subject_.tiles) {
            ids.emplace_back(each.tile->id.text);
        }
        const TileId nearest{std::string(nearestWord(ids, laid.tile.text))};
        problem.fixedBy(Text("Lay “{}” instead", nearest),
                        [index, nearest](Scenario& scenario) { scenario.layout[index].tile = nearest; });
    }

    void reportShortage(std::size_t index, TileKind kind) {
        const PreparedTile& prepared = subject_.preparation.tiles[static_cast<std::size_t>(kind)];
        const int wanted = survey_.copiesLaid(kind);
        if (prepared.isSetAside()) {
            add(layoutTileCount, index,
                Text("“{}” is in the layout, but is set aside: {}", *prepared.tile, prepared.whySetAside));
            return;
        }
        Problem<Scenario>& problem =
            add(layoutTileCount, index,
                Text("the layout uses {} of “{}”, but the set holds {}", Text::counted(wanted, "{} copy", "{} copies"),
                     *prepared.tile, prepared.count));
        if (prepared.set == nullptr) {
            problem.fixedBy(Text("Raise its count to {}", wanted), [own = *prepared.tile, wanted](Scenario& scenario) {
                for (Shared<Tile>& each : scenario.tiles) {
                    if (each->id == own.id || each->id == own.pair) {
                        each.edit([&](Tile& tile) { tile.count = wanted; });
                    }
                }
            });
        }
    }

    void report(const LayoutSurvey::Flaw& flaw) {
        const LaidTile& laid = layout_[flaw.index];
        const TileKind kind = *survey_.rules().find(laid.tile);
        Problem<Scenario>& problem =
            add(*flaw.refusal.rule, flaw.index,
                Text("“{}” cannot lie at {}: {}", *survey_.rules()[kind].tile, laid.at, flaw.refusal.why));
        if (flaw.refusal.other && flaw.refusal.other != laid.at) {
            problem.at(*flaw.refusal.other);
        }
        if (++searches_ > mostSearches) {
            return;
        }
        if (const std::optional<LaidTile> better = betterPlace(flaw.index, kind)) {
            problem.fixedBy(better->at == laid.at ? Text("Turn it to {}", better->rotation)
                                                  : Text("Move it to {}", better->at),
                            [index = flaw.index, better](Scenario& scenario) { scenario.layout[index] = *better; });
        }
    }

    /// The nearest place that suits the tiles laid before it, and leaves fewer flaws in all.
    std::optional<LaidTile> betterPlace(std::size_t index, TileKind kind) const {
        constexpr int mostTries = 6;
        const LaidTile& laid = layout_[index];
        const LayoutSurvey before(subject_.rules(), std::span(layout_).first(index));
        std::vector<Cell> cells = before.cellsFor(kind);
        std::ranges::sort(cells, {}, [&](Cell cell) {
            return std::pair(std::abs(cell.x - laid.at.x) + std::abs(cell.y - laid.at.y), cell);
        });
        std::vector<LaidTile> tried = layout_;
        int tries = 0;
        for (const Cell cell : cells) {
            for (int turns = 0; turns < 4 && tries < mostTries; ++turns) {
                tried[index] = {laid.tile, cell, stepped(laid.rotation, turns)};
                if (!before.objections({kind, cell, tried[index].rotation}).empty()) {
                    continue;
                }
                ++tries;
                if (LayoutSurvey(subject_.rules(), tried).flaws().size() < survey_.flaws().size()) {
                    return tried[index];
                }
            }
        }
        return std::nullopt;
    }

    void checkGroups() {
        const std::vector<std::vector<Cell>> groups = survey_.groups();
        for (std::size_t group = 1; group < groups.size(); ++group) {
            const std::vector<Cell>& cells = groups[group];
            const Text message =
                cells.size() == 1
                    ? Text("the tile at {} does not touch the rest of the layout", cells.front())
                    : Text("the {} tiles round {} do not touch the rest of the layout", cells.size(), cells.front());
            problems_.add(layoutDisconnected, message)
                .fixedBy(cells.size() == 1 ? Text("Take it off the table") : Text("Take them off the table"),
                         [cells](Scenario& scenario) {
                             std::erase_if(scenario.layout, [&](const LaidTile& laid) {
                                 return std::ranges::find(cells, laid.at) != cells.end();
                             });
                         })
                .places.assign(cells.begin(), cells.end());
        }
    }

    const Subject& subject_;
    const std::vector<LaidTile>& layout_;
    Problems<Scenario>& problems_;
    LayoutSurvey survey_;
    std::vector<ItemPath> items_;
    int searches_ = 0;
};

} // namespace

void checkLayout(const Subject& subject, Problems<Scenario>& problems) {
    if (subject.scenario.layout.empty()) {
        checkStart(subject, problems);
    } else {
        LayoutChecker(subject, problems).run();
    }
}

} // namespace tilewright::carcassonne
