#include "model/carcassonne/analysis/likeness.h"
#include "model/carcassonne/analysis/side_patterns.h"
#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/play/rulebook.h"

#include <map>
#include <unordered_set>

namespace tilewright::carcassonne {
namespace {

constexpr Rule setUnknown{"set-unknown", Severity::Error, "A set is a bundled one, or another designer's file."};
constexpr Rule setMissing{"set-missing", Severity::Error,
                          "Its tiles are left out until the file is back. The name is kept."};
constexpr Rule setCircular{"set-circular", Severity::Error, "A set cannot hold itself."};
constexpr Rule setRepeated{"set-repeated", Severity::Note, "Each mention mixes all of its tiles in once more."};
constexpr Rule setTooLarge{"set-too-large", Severity::Error, "A game would end with the rest still in the pack."};
constexpr Rule idDuplicate{"id-duplicate", Severity::Error,
                           "The layout, the examples and a pair's halves name a tile by its id."};
constexpr Rule tileDuplicate{"tile-duplicate", Severity::Note, "One tile with a higher count says the same."};
constexpr Rule tileSetAside{"tile-set-aside", Severity::Note, "Preparation leaves it in the box."};
constexpr Rule tileUnplaceable{"tile-unplaceable", Severity::Error, "A tile must be laid against another."};

Text sortOf(const SetName& name) {
    return Text(name.isPack ? "pack" : "set");
}

void reportUnknownSet(const Subject& subject, Problems<Scenario>& problems, const SetName& name, const ItemPath& item) {
    std::vector<std::string_view> known;
    for (const TileSet& set : subject.library.sets) {
        known.emplace_back(set.name.text);
    }
    if (name.isPack) {
        known.assign(subject.library.packIds.begin(), subject.library.packIds.end());
    }
    const SetName nearest{std::string(nearestWord(known, name.text)), name.isPack};
    problems.add(setUnknown, Text("there is no {} “{}”; the nearest is “{}”", sortOf(name), name.text, nearest.text))
        .on(item)
        .fixedBy(Text("Use “{}”", nearest.text), [name, nearest](Scenario& next) {
            mixIn(next, name, false);
            mixIn(next, nearest, true);
        });
}

/// Bundled sets share ids on purpose, and a file that is mixed in twice repeats its own.
void checkNamesakeInSet(const TileReport& report, const AvailableTile& first, const AvailableTile& later) {
    const bool isOneSet = first.set == later.set;
    if (isOneSet ? later.origin == nullptr || first.tile == later.tile
                 : !first.set->name.isFile() && !later.set->name.isFile()) {
        return;
    }
    if (isOneSet && first.origin->file == later.origin->file && first.origin->line != later.origin->line) {
        report.add(idDuplicate, Text("in {}, two tiles have the id “{}”", *later.origin, later.tile->id));
        return;
    }
    report
        .add(idDuplicate, Text("{} and {} both have a tile “{}”; the id means the first",
                               isOneSet ? first.origin->file : first.set->title,
                               isOneSet ? later.origin->file : later.set->title, later.tile->id))
        .lessenedTo(Severity::Warning);
}

void checkPlaceable(const Subject& subject, Problems<Scenario>& problems) {
    const std::vector<PreparedTile>& tiles = subject.preparation.tiles;
    std::vector<EnumSet<FeatureKind>> offered(tiles.size());
    EnumMap<FeatureKind, long long> copiesWith;
    for (std::size_t position = 0; position < tiles.size(); ++position) {
        for (const FeatureKind kind : patternOf(*tiles[position].tile).values) {
            // An open side meets nothing until its first half has been laid by another.
            offered[position].set(kind, kind != FeatureKind::Join);
        }
        for (const FeatureKind kind : offered[position]) {
            copiesWith[kind] += tiles[position].count;
        }
    }
    for (std::size_t position = 0; position < tiles.size(); ++position) {
        const auto meetsAnother = [&](FeatureKind own) {
            return std::ranges::any_of(every<FeatureKind>, [&](FeatureKind other) {
                return sidesMatch(own, other) && copiesWith[other] > (offered[position].contains(other) ? 1 : 0);
            });
        };
        const PreparedTile& each = tiles[position];
        if (each.count > 0 && std::ranges::none_of(offered[position], meetsAnother) &&
            !subject.preparation.isLaidOut(each.tile->id)) {
            TileReport(subject, problems, position)
                .add(tileUnplaceable, Text("no side of “{}” can meet any other tile in play", *each.tile));
        }
    }
}

} // namespace

void checkSets(const Subject& subject, Problems<Scenario>& problems) {
    const Scenario& scenario = subject.scenario;
    std::map<SetName, int> mentions;
    for (const SetName& name : scenario.sets) {
        const int earlier = mentions[name]++;
        const ItemPath item = name.item().repeat(earlier);
        if (const auto fault = subject.library.faults.find(name); fault != subject.library.faults.end()) {
            problems
                .add(fault->second.circular ? setCircular : setMissing,
                     Text("the {} “{}” cannot be mixed in: {}", sortOf(name), name.text, fault->second.cause))
                .on(item)
                .fixedBy(Text("Take it out"), [name](Scenario& next) { mixIn(next, name, false); });
        } else if (subject.library.find(name) == nullptr) {
            reportUnknownSet(subject, problems, name, item);
        } else if (earlier == 1) {
            problems.add(setRepeated, Text("the {} “{}” is mixed in more than once", sortOf(name), name.text))
                .on(item)
                .fixedBy(Text("Mix it in once"), [name](Scenario& next) {
                    const auto later = std::next(std::ranges::find(next.sets, name));
                    next.sets.erase(std::remove(later, next.sets.end(), name), next.sets.end());
                });
        }
    }
}

void checkIds(const Subject& subject, Problems<Scenario>& problems) {
    const auto report = [&](std::size_t own, Text message) -> Problem<Scenario>& {
        return TileReport(subject, problems, own)
            .add(idDuplicate, std::move(message))
            .fixedBy(Text("Give it another id"), [library = subject.library, own](Scenario& next) {
                changeId(next, own, freshId(next, library, next.tiles.at(own)->id.text));
            });
    };
    for (std::size_t position = 0; position < subject.tiles.size(); ++position) {
        const AvailableTile& each = subject.tiles[position];
        const AvailableTile* first = subject.find(each.tile->id);
        if (first == &each) {
            continue;
        }
        if (first->set != nullptr) {
            checkNamesakeInSet(TileReport(subject, problems, position), *first, each);
        } else if (each.set == nullptr) {
            report(position, Text("two tiles have the id “{}”", each.tile->id));
        } else {
            report(static_cast<std::size_t>(first - subject.tiles.data()),
                   Text("{} has a tile “{}” too; the id means the scenario's own", Text::own(each.set->title),
                        each.tile->id))
                .lessenedTo(Severity::Note);
        }
    }
}

// Bundled sets repeat one another's tiles on purpose, and the halves of a pair often look alike.
/// Equal for twins, and far quicker to find than their likeness.
std::size_t roughShapeOf(const Tile& tile) {
    std::size_t shape = 0;
    for (const Feature& feature : tile.features) {
        if (feature.kind != FeatureKind::Field) {
            shape += static_cast<std::size_t>(1 + 5 * feature.sides.size()) << (5 * indexOf(feature.kind));
        }
    }
    return shape;
}

void checkTwins(const Subject& subject, Problems<Scenario>& problems) {
    struct Seen {
        std::size_t position;
        Rotation rotation;
        bool bundledTwinReported = false;
    };
    std::unordered_map<std::string, Seen> own;
    std::unordered_set<std::size_t> ownShapes;
    for (std::size_t position = 0; position < subject.tiles.size(); ++position) {
        const AvailableTile& each = subject.tiles[position];
        if (each.tile->pair || (each.set != nullptr && !ownShapes.contains(roughShapeOf(*each.tile)))) {
            continue;
        }
        Likeness likeness = likenessOf(*each.tile);
        const auto hasArrow = [&](const AnyMark& mark) {
            return std::holds_alternative<SymbolId>(mark) && subject.library.arrows.contains(std::get<SymbolId>(mark));
        };
        if (!subject.library.arrows.empty() && std::ranges::any_of(allMarksOf(*each.tile), hasArrow)) {
            // An arrow points elsewhere on a tile that is turned.
            likeness.key += keyOf(likeness.rotation);
        }
        const auto twin = own.find(likeness.key);
        if (twin == own.end()) {
            if (each.set == nullptr) {
                own.emplace(std::move(likeness.key), Seen{position, likeness.rotation});
                ownShapes.insert(roughShapeOf(*each.tile));
            }
            continue;
        }
        const std::size_t earlier = twin->second.position;
        const Tile& first = *subject.tiles[earlier].tile;
        if (each.set == nullptr) {
            const Rotation rotation = stepped(twin->second.rotation, -static_cast<int>(likeness.rotation));
            TileReport(subject, problems, position)
                .add(tileDuplicate, Text("“{}” is the same tile as “{}”", *each.tile, first))
                .at(first.id)
                .fixedBy(Text("Count it as “{}”", first),
                         [=](Scenario& next) { mergeTwin(next, position, earlier, rotation); });
        } else if (!std::exchange(twin->second.bundledTwinReported, true)) {
            TileReport(subject, problems, earlier)
                .add(tileDuplicate,
                     Text("“{}” is the same tile as “{}” of {}", first, *each.tile, Text::own(each.set->title)))
                .at(each.tile->id);
        }
    }
}

void checkPreparation(const Subject& subject, Problems<Scenario>& problems) {
    for (std::size_t position = 0; position < subject.tiles.size(); ++position) {
        if (const PreparedTile& each = subject.preparation.tiles[position]; each.isSetAside()) {
            TileReport(subject, problems, position)
                .add(tileSetAside, Text("“{}” is set aside: {}", *each.tile, each.whySetAside));
        }
    }
    if (const int tiles = subject.preparation.tilesInPlay(); tiles > Rulebook::longestGame) {
        problems.add(setTooLarge, Text("{} tiles are in play, and a game holds {}", tiles, Rulebook::longestGame))
            .on(ItemPath("tiles"));
    }
    checkPlaceable(subject, problems);
}

} // namespace tilewright::carcassonne
