#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/own/table_run.h"
#include "model/rules/checks.h"
#include "model/rules/printed_count.h"

/// What the designer's things add to the tiles and the box.
namespace tilewright::carcassonne::own {
namespace {

/// The open ends of a site that nothing finishes.
constexpr int endlessly = 99;

Allotment allotmentOf(const rules::Scale& stock) {
    BySeat<int> counts{};
    for (int players = 1; int& count : counts) {
        count = stock.at(players++);
    }
    return Allotment(counts);
}

bool lists(const rules::Program& program, std::span<const std::string> names, KindId wanted) {
    return std::ranges::any_of(names, [&](const std::string& name) {
        const std::optional<KindId> id = program.kinds.find(name);
        return id && (*id == wanted || std::ranges::count(program.kinds[*id].members, wanted) > 0);
    });
}

EnumSet<FeatureKind> footingOf(const Design& design, const rules::Thing& piece, EnumSet<FeatureKind> usual) {
    EnumSet<FeatureKind> footing{FeatureKind::Own, FeatureKind::River};
    for (const FeatureKind kind : usual) {
        if (piece.partners.empty() || lists(*design.program, piece.partners, design.features[kind])) {
            footing.insert(kind);
        }
    }
    return footing;
}

PieceRule pieceFor(const InPlay& game, KindId id, EnumSet<FeatureKind> usual) {
    const Design& design = *game.preparation.design;
    const rules::Kind& kind = design.program->kinds[id];
    const rules::Thing& thing = **kind.thing;
    PieceRule piece{.key = design.pieces.at(id),
                    .name = kind.name,
                    .look = {.emblem = thing.emblem, .initials = nameOf(thing)},
                    .plural = kind.plural};
    // A component is printed as one.
    piece.isNeeded = !design.program->sources[kind.source].isDerived;
    switch (thing.nature) {
    case Nature::Piece:
        piece.role = thing.strength > 0 ? Role::Follower : Role::Marker;
        piece.stock = thing.stock.empty() ? Allotment(1) : allotmentOf(thing.stock);
        piece.strength = thing.strength;
        piece.footing = footingOf(design, thing, usual);
        piece.climbs = thing.strength > 0 && thing.partners.empty();
        break;
    case Nature::Token:
        piece.role = thing.stock.empty() ? Role::Token : Role::Marker;
        piece.stock = allotmentOf(thing.stock);
        piece.common = thing.stock.empty() ? thing.count.value_or(rules::plentyOfTokens) : 0;
        piece.look.scale = 0.85;
        break;
    case Nature::Counter:
        piece.common = chipsFor(thing, game.scenario.players.most);
        break;
    case Nature::Deck:
    case Nature::Die:
        piece.faces = facesOf(thing);
        piece.isDie = thing.nature == Nature::Die;
        for (const rules::Face& face : piece.faces) {
            piece.common = piece.isDie ? 1 : piece.common + face.count;
        }
        piece.isNeeded = rules::isNamed(*design.program, id);
        break;
    default:
        piece.role = thing.nature == Nature::Figure ? Role::Model : Role::Token;
        piece.look.scale = 1.2;
        piece.common = 1;
    }
    return piece;
}

void addSign(TileTable& table, const Part* holder, KindId kind, int count = 1) {
    const PartIndex part = holder == nullptr ? noPart : static_cast<PartIndex>(holder - table.parts.data());
    const auto known =
        std::ranges::find_if(table.signs, [&](const Sign& sign) { return sign.kind == kind && sign.part == part; });
    (known == table.signs.end() ? table.signs.emplace_back(Sign{kind, 0, part}) : *known).count += count;
}

void appendPart(TileTable& table, Part part, const Region& region) {
    if (table.parts.size() < TileTable::mostParts) {
        const auto index = static_cast<PartIndex>(table.parts.size());
        for (const Rotation rotation : every<Rotation>) {
            for (const Side side : turned(part.feature.sides, rotation)) {
                table.faces[rotation].sideParts[side] = index;
            }
        }
        for (Part& other : table.parts) {
            const bool isTwin =
                other.feature.kind == part.feature.kind && other.feature.ownId() == part.feature.ownId();
            other.hasTwin = other.hasTwin || isTwin;
            part.hasTwin = part.hasTwin || isTwin;
        }
        table.parts.push_back(std::move(part));
        table.regions.push_back(region);
    }
}

Shared<EdgeKind> scoringOf(const rules::Thing& feature) {
    EdgeKind kind{feature.id, feature.name};
    if (feature.points) {
        kind.points = {feature.points->finished, feature.points->unfinished};
    }
    return kind;
}

// A fork ends each of its arms, as a crossing does with roads.
void appendRivers(const Design& design, TileTable& table) {
    const KindId river = design.features[FeatureKind::River];
    for (std::size_t index = 0; river != rules::noKind && index < table.tile->features.size(); ++index) {
        Feature feature = table.tile->features[index];
        if (feature.kind != FeatureKind::River) {
            continue;
        }
        feature.own = scoringOf(**design.program->kinds[river].thing);
        feature.shares = {};
        Sides sides;
        for (const Side side : feature.sides) {
            sides.set(side, featureOn(*table.tile, side) == &table.tile->features[index]);
        }
        for (const Side side : sides) {
            feature.sides = sides.size() > 2 ? Sides{side} : sides;
            if (feature.sides.front() == side) {
                appendPart(table, {.feature = feature, .name = river, .shownBy = index},
                           {.open = feature.sides.size(), .kind = FeatureKind::River});
            }
        }
    }
}

void appendSites(const Design& design, TileTable& table) {
    const Marks marks = allMarksOf(*table.tile);
    for (const Site& site : design.sites) {
        if (std::ranges::count(marks, site.sign) > 0 && std::ranges::count(table.parts, site.kind, &Part::name) == 0) {
            const int own = site.cells.contains({}) ? 1 : 0;
            const int open = site.cells.cells.empty() ? endlessly : static_cast<int>(site.cells.cells.size()) - own;
            const Feature feature{.kind = FeatureKind::Own, .own = scoringOf(**design.program->kinds[site.kind].thing)};
            appendPart(table, {.feature = feature, .name = site.kind, .shownBy = site.sign},
                       {.open = open, .tiles = own, .kind = FeatureKind::Own, .isSite = true});
        }
    }
}

void addSigns(const Design& design, TileTable& table) {
    const auto add = [&](const Marks& marks, Part* part) {
        for (const AnyMark& mark : marks) {
            const auto known = design.signs.find(mark);
            const auto home = known == design.signs.end() ? design.homes.end() : design.homes.find(known->second);
            Part* holder = part;
            if (home != design.homes.end() && home->second) {
                // A symbol for a feature that is put on the tile as a whole goes to the first of its kind.
                const auto first =
                    std::ranges::find(table.parts, *home->second, [](const Part& each) { return each.feature.kind; });
                holder = part != nullptr ? part : first != table.parts.end() ? &*first : nullptr;
                if (holder == nullptr || holder->feature.kind != *home->second) {
                    continue;
                }
            }
            if (known != design.signs.end()) {
                addSign(table, holder, known->second);
            }
        }
    };
    add(table.tile->marks, nullptr);
    for (Part& part : table.parts) {
        add(part.feature.marks, &part);
        if (part.feature.kind == FeatureKind::City && part.feature.pennants > 0) {
            addSign(table, &part, design.pennant, part.feature.pennants);
        }
    }
    std::ranges::stable_sort(table.signs, {}, &Sign::part);
}

void fillSieves(const Design& design, TileTable& table) {
    const auto sieveOn = [&](PartIndex part) {
        std::uint64_t sieve = 0;
        for (const Sign& sign : table.signs) {
            sieve |= sign.part == part || sign.part == noPart ? design.sieves[indexOf(sign.kind)] : 0;
        }
        return sieve;
    };
    table.sieve = sieveOn(noPart) | design.sieves[indexOf(design.tile)];
    for (std::size_t index = 0; const Part& part : table.parts) {
        const std::uint64_t signs = sieveOn(static_cast<PartIndex>(index));
        table.sieve |= signs | (part.name == rules::noKind ? 0 : design.sieves[indexOf(part.name)]);
        table.regions[index++].signs = signs & regionSieve;
    }
    for (const FeatureKind kind : every<FeatureKind>) {
        if (const KindId name = design.features[kind]; name != rules::noKind) {
            table.spares[kind] = {name, static_cast<std::uint8_t>(sieveOn(noPart) & regionSieve),
                                  design.sieves[indexOf(name)]};
        }
    }
    table.sieve &= ~regionSieve;
}

/// A piece and a feature of the designer's must both accept the other, where either says.
void closeToPieces(const InPlay& game, Part& part) {
    const Design& design = *game.preparation.design;
    const rules::Program& program = *design.program;
    const std::optional<Shared<rules::Thing>>& feature = program.kinds[part.name].thing;
    for (const auto& [id, key] : design.pieces) {
        const std::optional<Shared<rules::Thing>>& piece = program.kinds[id].thing;
        const bool suitsFeature =
            !feature ||
            ((*feature)->points && ((*feature)->partners.empty() || lists(program, (*feature)->partners, id)));
        const bool suitsPiece = !piece || (*piece)->partners.empty() || lists(program, (*piece)->partners, part.name);
        if (const std::optional<PieceKind> kind = game.pieces.find(key)) {
            // A follower that the game keeps from some roads or cloisters, as it does the mayor, comes only if named.
            const bool isUsual = piece || game.pieces[*kind].climbs || (feature && !(*feature)->partners.empty());
            part.closedTo[indexOf(*kind)] = !suitsFeature || !suitsPiece || !isUsual;
        }
    }
}

} // namespace

bool isDoneInPreparation(const rules::Program& program, const Clause& effect) {
    const Clause& root = *program.rules[effect.rule].root;
    return effect.is("leave-out") && root.is("when") && root[0].is("game-starts") && effect.path.size() == 1 &&
           (!effect.has(1) || effect[1].word == nullptr) &&
           std::ranges::all_of(root.in("if"), [](const Clause* test) { return test->is("option"); });
}

void prepareTiles(const Scenario&, Preparation& preparation) {
    if (!preparation.design) {
        return;
    }
    const rules::Program& program = *preparation.design->program;
    if (preparation.layout.empty()) {
        preparation.layout = preparation.design->layout;
    }
    for (const Clause& effect : program.nodes) {
        if (!program.rules[effect.rule].isPlayed() || !isDoneInPreparation(program, effect)) {
            continue;
        }
        for (PreparedTile& each : preparation.tiles) {
            if (const auto name = program.kinds.find(each.tile->id.text, {Nature::TileName});
                name && effect.names(*name) && each.count > 0) {
                each.count = std::max(0, each.count - (effect.has(1) ? std::max(0, effect[1].value) : each.count));
            }
        }
    }
}

void addPieces(const InPlay& game, Pieces& pieces) {
    if (!game.preparation.design) {
        return;
    }
    const Design& design = *game.preparation.design;
    // `amendTile` closes each of the designer's features to those that may not claim it.
    for (const PieceKind kind : pieces.ids()) {
        if (pieces[kind].isFollower()) {
            pieces[kind].footing = pieces[kind].footing | EnumSet{FeatureKind::Own, FeatureKind::River};
        }
    }
    for (const auto& [id, key] : design.pieces) {
        if (design.program->kinds[id].thing) {
            pieces.add(pieceFor(game, id, pieces[PieceKind::Follower].footing));
        }
    }
}

void amendTile(const InPlay& game, TileTable& table) {
    if (!game.preparation.design) {
        return;
    }
    const Design& design = *game.preparation.design;
    for (Part& part : table.parts) {
        const auto edge = design.edges.find(part.feature.ownId());
        part.name = edge != design.edges.end() ? edge->second : design.features[part.feature.kind];
    }
    appendRivers(design, table);
    appendSites(design, table);
    addSigns(design, table);
    fillSieves(design, table);
    for (std::size_t index = 0; index < table.parts.size(); ++index) {
        Part& part = table.parts[index];
        if (part.feature.own && part.name != rules::noKind) {
            closeToPieces(game, part);
            table.regions[index].isChoosy = true;
        }
    }
    // A bot may not take a turned tile for the same one where a rule can tell them apart.
    table.hasDirection = table.hasDirection || (!table.signs.empty() && !design.arrows.empty());
}

} // namespace tilewright::carcassonne::own
