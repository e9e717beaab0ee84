#include "model/carcassonne/modules/own/table_run.h"
#include "model/carcassonne/play/scoring.h"
#include "model/common/per_thread.h"

/// Carcassonne's places, and what can be asked of them.
namespace tilewright::carcassonne::own {
namespace {

using rules::Run;
using rules::WordSpec;

/// A selection that is worked out from each place of the word's first blank.
template <void (*visit)(TableRun&, const Clause&, const Item&)>
void fromPlaces(Run& run, const Clause& node) {
    Run::Found places(run, node.blanks[0]);
    TableRun::of(run).startSifting();
    for (const Item place : places) {
        run.spend(1);
        visit(TableRun::of(run), node, place);
    }
    places.giveWay();
}

void addCells(TableRun& run, const Laid& middle, const rules::Stencil& stencil) {
    run.spend(stencil.cells.size());
    for (const rules::Stencil::Offset offset : stencil.cells) {
        run.addTile(run.tileAt(middle.at + turned(offset, middle.rotation)));
    }
}

void addTilesOf(TableRun& run, const Clause&, const Item& place) {
    static const rules::Stencil cloister = *rules::parseStencil("square");
    run.forEachTile(place, [&](int index) { run.addTile(index); });
    if (place.type != Type::Feature) {
        return;
    }
    const Part& part = run.partOf(place.place);
    const auto site = std::ranges::find(run.own.design.sites, part.name, &Site::kind);
    if (part.feature.kind == FeatureKind::Cloister || site != run.own.design.sites.end()) {
        addCells(run, run.tile(run.tileOf(place.place)),
                 part.feature.kind == FeatureKind::Cloister ? cloister : site->cells);
    }
}

/// Going through the few tiles that show what is wanted is quicker than looking up every cell.
void addCellsShowing(TableRun& run, const Laid& middle, const Clause& around) {
    run.spend(around[1].stencil.cells.size());
    run.forEachTileShowing(around.hint, [&](int index) {
        if (covers(around[1].stencil, middle, run.tile(index).at)) {
            run.addTile(index);
        }
    });
}

[[gnu::flatten]] void addAround(TableRun& run, const Clause& node, const Item& place) {
    if (groundOf(place) != Type::Corner) {
        return run.forEachTile(place, [&](int index) {
            node.hint != 0 && run.isRare(node.hint) ? addCellsShowing(run, run.tile(index), node)
                                                    : addCells(run, run.tile(index), node[1].stencil);
        });
    }
    // The shape round each of the four tiles, with every cell looked up once.
    constexpr int reach = rules::Stencil::reach + 1;
    std::uint64_t cells = 0;
    for (const auto [right, down] : node[1].stencil.cells) {
        cells |= std::uint64_t{0x303} << ((down + reach - 1) * 8 + right + reach - 1);
    }
    run.spend(node[1].stencil.cells.size());
    for (const Cell corner = run.tile(place.place).at; cells != 0; cells &= cells - 1) {
        const int bit = std::countr_zero(cells);
        run.addTile(run.tileAt(corner + Cell{bit % 8 - reach, bit / 8 - reach}));
    }
}

void addFeatureOf(TableRun& run, const Clause&, const Item& thing) {
    if (thing.ground == Type::Feature) {
        run.addFeature(thing.place, run.items.size());
    }
}

void addBordering(TableRun& run, const Clause&, const Item& place) {
    run.forEachNode(place.place, [&](Node node) {
        const Laid& tile = run.tile(run.tileOf(node));
        const auto borders = [&](Node field, Node city) {
            return run.partOf(field).feature.kind == FeatureKind::Field &&
                   (run.partOf(field).touches >> (city - tile.firstNode) & 1U) != 0;
        };
        for (const Node other : tile.nodes()) {
            if (borders(node, other) || borders(other, node)) {
                run.addFeature(other, run.items.size());
            }
        }
    });
}

void addAdjoining(TableRun& run, const Clause&, const Item& place) {
    run.forEachNode(place.place, [&](Node node) {
        for (const Node other : run.tile(run.tileOf(node)).nodes()) {
            if (!run.areJoined(node, other)) {
                run.addFeature(other, run.items.size());
            }
        }
    });
}

/// Whether four tiles meet at the north-west corner of a cell, and if asked, all with one field round that corner.
bool isCorner(const TableRun& run, Cell cell, bool inField) {
    constexpr std::array<std::pair<Cell, Side>, 4> tiles{
        {{{0, 0}, Side::N}, {{-1, 0}, Side::E}, {{-1, -1}, Side::S}, {{0, -1}, Side::W}}};
    return std::ranges::all_of(tiles, [&](const auto& each) {
        const int index = run.tileAt(cell + each.first);
        if (index < 0 || !inField) {
            return index >= 0;
        }
        const auto after = static_cast<HalfSide>(2 * indexOf(each.second));
        const auto& fields = run.tile(index).face().fieldParts;
        return fields[after] != noPart && fields[after] == fields[stepped(after, -1)];
    });
}

void findCorners(Run& any, const Clause& node) {
    TableRun& run = TableRun::of(any);
    Run::Found places(run, node.blanks[0]);
    const std::size_t first = run.items.size();
    run.startSifting();
    for (const Item place : places) {
        run.forEachTile(place, [&](int index) {
            run.spend(4);
            for (const Cell step : {Cell{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
                if (const Cell cell = run.tile(index).at + step; isCorner(run, cell, node[1].value == 1)) {
                    run.addTile(run.tileAt(cell));
                }
            }
        });
    }
    std::for_each(run.items.begin() + static_cast<std::ptrdiff_t>(first), run.items.end(),
                  [](Item& item) { item.type = Type::Corner; });
    places.giveWay();
}

/// A selection that is worked out from each tile of the first blank and each direction of the second.
template <void (*visit)(TableRun&, Cell from, Cell step, int distance)>
void inDirections(Run& any, const Clause& node) {
    TableRun& run = TableRun::of(any);
    std::bitset<countOf<Bearing>> bearings;
    for (const Clause* direction : node.blanks[1]) {
        if (const int bearing = run.number(*direction); bearing >= 0) {
            bearings.set(static_cast<std::size_t>(bearing));
        }
    }
    const int distance = node.blanks.size() > 2 ? run.number(node[2]) : 0;
    Run::Found places(run, node.blanks[0]);
    run.startSifting();
    for (const Item place : places) {
        run.forEachTile(place, [&](int index) {
            for (std::size_t bearing = 0; bearing < bearings.size(); ++bearing) {
                if (const Laid& tile = run.tile(index); bearings[bearing]) {
                    visit(run, tile.at, ringSteps[(bearing + 2 * indexOf(tile.rotation)) % ringSteps.size()], distance);
                }
            }
        });
    }
    places.giveWay();
}

void addLine(TableRun& run, Cell from, Cell step, int) {
    for (int index = run.tileAt(from = from + step); index >= 0; index = run.tileAt(from = from + step)) {
        run.spend(1);
        run.addTile(index);
    }
}

void addStep(TableRun& run, Cell from, Cell step, int distance) {
    run.addTile(run.tileAt({from.x + distance * step.x, from.y + distance * step.y}));
}

void addQuarter(TableRun& run, Cell from, Cell step, int) {
    run.spend(static_cast<std::size_t>(run.newest() + 1));
    for (int index = 0; index <= run.newest(); ++index) {
        const Cell at = run.tile(index).at;
        if ((at.x - from.x) * step.x >= 0 && (at.y - from.y) * step.y >= 0) {
            run.addTile(index);
        }
    }
}

int arrowOn(Run& any, const Clause& node) {
    TableRun& run = TableRun::of(any);
    int bearing = -1;
    const auto look = [&](std::span<const Sign> signs) {
        for (const Sign& sign : signs) {
            const auto found = run.own.design.arrows.find(sign.kind);
            bearing = bearing < 0 && found != run.own.design.arrows.end() ? static_cast<int>(found->second) : bearing;
        }
    };
    for (const Item place : Run::Found(run, node.blanks[0])) {
        run.forEachTile(place, [&](int index) {
            const TileTable& table = *run.tile(index).table;
            look(table.signs);
            bearing = bearing < 0 && table.tile->quest ? 2 * static_cast<int>(*table.tile->quest) : bearing;
        });
    }
    return bearing;
}

/// Spreads from the parts on some tiles, and stops at each part beyond them that holds one of the things.
[[gnu::flatten]] void findNearest(Run& any, const Clause& node) {
    TableRun& run = TableRun::of(any);
    Run::Found things(run, node.blanks[0]);
    if (things.empty()) {
        return;
    }
    auto& met = perThread([] { return std::vector<Node>(); });
    Run::Found starts(run, node.blanks[2]);
    met.clear();
    for (const Item start : starts) {
        run.forEachTile(start, [&](int index) {
            for (const Node part : run.tile(index).nodes()) {
                if (node[1].names(run.partOf(part).name) && !run.isSupposed(part)) {
                    met.push_back(part);
                }
            }
        });
    }
    const std::size_t first = met.size();
    for (std::size_t next = 0; next < met.size(); ++next) {
        run.spend(met.size() / 8 + things.size());
        const Node part = met[next];
        const std::size_t before = run.items.size();
        for (const Item thing : things) {
            if (thing.place == part && thing.ground == Type::Feature && next >= first) {
                run.items.push_back(thing);
            }
        }
        if (run.items.size() == before && run.board.region(part).nodes > 1) {
            run.board.forEachNeighbour(part, [&](Node other) {
                if (std::ranges::find(met, other) == met.end()) {
                    met.push_back(other);
                }
            });
        }
    }
    starts.giveWay();
    things.giveWay();
}

void findMajority(Run& any, const Clause& node) {
    TableRun& run = TableRun::of(any);
    SeatSet seats;
    for (const Item feature : Run::Found(run, node.blanks[0])) {
        run.spend(20 + run.state.figures.size());
        Claims claims;
        if (run.isSupposed(feature.place)) {
            for (const PlacedFigure& figure : run.state.figures) {
                if (holdsFeature(run.state, figure) && run.areJoined(figure.node, feature.place)) {
                    claims.add(figure, run.state.rules->pieces[figure.kind].strength);
                }
            }
        } else {
            claims = claimsOn(run.state, feature.place);
        }
        seats = seats | claims.leaders();
    }
    run.addPlayers(seats, run.table.inTurn);
}

int worthOfFeatures(Run& any, const Clause& node) {
    TableRun& run = TableRun::of(any);
    long long points = 0;
    for (const Item feature : Run::Found(run, node.blanks[0])) {
        run.spend(200);
        if (!run.isSupposed(feature.place)) {
            points += worthOf(run.state, feature.place,
                              run.isFinished(feature.place) ? Occasion::Finished : Occasion::GameEnd, run.scope.you)
                          .points();
        }
    }
    return rules::withinLimits(points);
}

int openEndsOfFeatures(Run& any, const Clause& node) {
    TableRun& run = TableRun::of(any);
    long long open = 0;
    for (const Item feature : Run::Found(run, node.blanks[0])) {
        open += run.openEndsOf(feature.place);
    }
    return rules::withinLimits(open);
}

int sectionsOfFeatures(Run& any, const Clause& node) {
    int sections = 0;
    for (const Item feature : Run::Found(any, node.blanks[0])) {
        TableRun::of(any).forEachNode(feature.place, [&](Node) { ++sections; });
    }
    return sections;
}

/// A test that holds if it does for any item of the word's first blank.
template <bool (*test)(TableRun&, const Item&)>
int ofAny(Run& run, const Clause& node) {
    if (const std::optional<rules::Slot> slot = node[0].word->refersTo) {
        return test(TableRun::of(run), run.scope.referents[*slot]) ? 1 : 0;
    }
    for (const Item item : Run::Found(run, node.blanks[0])) {
        if (test(TableRun::of(run), item)) {
            return 1;
        }
    }
    return 0;
}

bool isFinished(TableRun& run, const Item& feature) {
    return run.isFinished(feature.place);
}

bool isUnfinished(TableRun& run, const Item& feature) {
    return !run.isFinished(feature.place);
}

bool isEnclosed(TableRun& run, const Item& feature) {
    if (run.partOf(feature.place).feature.kind != FeatureKind::Field) {
        return run.isFinished(feature.place);
    }
    if (run.isSupposed(feature.place)) {
        return false;
    }
    run.spend(static_cast<std::size_t>(run.board.region(feature.place).nodes));
    return !run.board.anyNode(feature.place, [&](Node node) { return run.board.openEndsOf(node) > 0; });
}

bool isPaired(TableRun& run, const Item& thing) {
    run.spend(run.memory.tokens.size());
    const auto isThere = [&](const Item& token) { return token.place == thing.place; };
    if (thing.ground != Type::Feature || std::ranges::none_of(run.memory.tokens, isThere)) {
        return false;
    }
    bool isPaired = false;
    run.forEachPair([&](const Item& one, const Item& other) { isPaired = isPaired || isThere(one) || isThere(other); });
    return isPaired;
}

WordSpec selection(std::string_view key, Type type, const char* phrase, const char* title,
                   std::vector<rules::BlankSpec> blanks, void (*gather)(Run&, const Clause&)) {
    return {
        .key = key, .gives = {type}, .phrase = phrase, .title = title, .blanks = std::move(blanks), .gather = gather};
}

WordSpec single(WordSpec word) {
    word.isSingle = true;
    return word;
}

WordSpec featureTest(std::string_view key, const char* phrase, const char* title, int (*test)(Run&, const Clause&)) {
    return {key, {Type::Test}, phrase, title, {rules::blank(key, Type::Feature, "a feature")}, test};
}

constexpr auto cornerChoices = std::to_array<Word>({{"anything", "anything"}, {"field", "unbroken field"}});

} // namespace

std::vector<WordSpec> placeWords() {
    using rules::places;
    const auto towards = rules::blank("towards", Type::Direction, "a direction").list();
    std::vector<WordSpec> all{
        rules::reference("this-feature", {Type::Feature}, rules::Slot::Subject, "this {}", "this feature"),
        rules::reference("that-tile", {Type::Tile}, rules::Slot::Tile, "that {}", "that tile"),
        rules::reference("that-feature", {Type::Feature}, rules::Slot::Feature, "that {}", "that feature"),
        single(selection("new-tile", Type::Tile, "the new tile", "the new tile", {},
                         [](Run& run, const Clause&) {
                             if (const int newest = TableRun::of(run).newest(); newest >= 0) {
                                 run.add(tileItem(newest));
                             }
                         })),
        selection("tiles-of", Type::Tile, "{the} tile{s} of {tiles-of:s}",
                  "the tiles that a feature scores for, or a piece stands on",
                  {rules::blank("tiles-of", places, "a place").list()}, fromPlaces<addTilesOf>),
        selection("around", Type::Tile, "{the} tile{s} in {cells} {around:s}", "the tiles round a place",
                  {rules::blank("around", places, "a place").list(),
                   rules::blank("cells", Type::Stencil, "a shape").orElse("ring")},
                  fromPlaces<addAround>)
            .orAsPlace("in {cells} {around:s}"),
        selection("line", Type::Tile, "{the} tile{s} in an unbroken line from {line} to {towards}",
                  "the tiles in an unbroken line", {rules::blank("line", places, "a place"), towards},
                  inDirections<addLine>)
            .orAsPlace("in an unbroken line from {line} to {towards}"),
        selection("away", Type::Tile, "the tile that lies {cells#cell} from {away} to {towards}",
                  "the tile some cells away",
                  {rules::blank("away", places, "a place"), towards, rules::blank("cells", Type::Number, "how far")},
                  inDirections<addStep>),
        selection("quarter", Type::Tile,
                  "{the} tile{s} that lie to {towards}, seen from {quarter} as its tile is turned and counting its row "
                  "and column",
                  "the tiles in a quarter or half of the table", {rules::blank("quarter", places, "a place"), towards},
                  inDirections<addQuarter>),
        selection("corners", Type::Corner, "{the} corner{s} of {corners} where four tiles meet[ in {showing}]",
                  "corners where four tiles meet",
                  {rules::blank("corners", places, "a place").list(),
                   rules::choice("showing", cornerChoices, "only in a field")},
                  findCorners),
        selection("feature-of", Type::Feature, "the feature of {feature-of}", "the feature that a piece is on",
                  {rules::blank("feature-of", Type::Thing, "a piece").list()}, fromPlaces<addFeatureOf>),
        selection("bordering", Type::Feature, "{the} feature{s} bordering {bordering}",
                  "a field's cities, or a city's fields",
                  {rules::blank("bordering", Type::Feature, "a feature").list()}, fromPlaces<addBordering>),
        selection("adjoining", Type::Feature, "{the} feature{s} adjoining {adjoining}",
                  "the features that share a tile with one",
                  {rules::blank("adjoining", Type::Feature, "a feature").list()}, fromPlaces<addAdjoining>)
            .orAsPlace("adjoining {adjoining}"),
        selection("just-finished", Type::Feature, "{the} feature{s} finished in this turn",
                  "the features finished in this turn", {},
                  [](Run& run, const Clause&) {
                      std::ranges::transform(TableRun::of(run).board.justFinished(), std::back_inserter(run.items),
                                             featureItem);
                  }),
        selection("nearest", Type::Thing, "{the} first of {nearest:s} that {along:a} meets each way from {from}",
                  "the first things along a feature",
                  {rules::blank("nearest", Type::Thing, translatable("what")).list(),
                   named("along", {Nature::Feature}, "a feature"), rules::blank("from", places, "a place")},
                  findNearest),
        selection("majority", Type::Player, "{the} player{s} with the majority on {majority}",
                  "the players with the majority", {rules::blank("majority", Type::Feature, "a feature").list()},
                  findMajority),

        featureTest("finished", "{finished:a} is finished", "a feature is finished", ofAny<isFinished>)
            .orDescribing("already finished"),
        featureTest("unfinished", "{unfinished:a} is unfinished", "a feature is unfinished", ofAny<isUnfinished>)
            .orDescribing("not yet finished"),
        featureTest("enclosed", "{enclosed:a} has no open side", "a field or other feature has no open side",
                    ofAny<isEnclosed>)
            .orDescribing("with no open side"),
        WordSpec{"paired",
                 {Type::Test},
                 "{paired:a} is joined to another place by a pair of tokens",
                 "a pair of tokens joins a place to another",
                 {rules::blank("paired", Type::Thing, "a symbol or token")},
                 ofAny<isPaired>}
            .orDescribing("joined to another place by a pair of tokens"),
        {"worth",
         {Type::Number},
         "what {worth:s} would score now",
         "what a feature would score now",
         {rules::blank("worth", Type::Feature, "a feature").list()},
         worthOfFeatures},
        {"open-ends",
         {Type::Number},
         "the number of open ends of {open-ends:s}",
         "how many open ends a feature has",
         {rules::blank("open-ends", Type::Feature, "a feature").list()},
         openEndsOfFeatures},
        {"sections",
         {Type::Number},
         "the number of sections of {sections:s}",
         "how many sections a feature has, of which a tile may hold several",
         {rules::blank("sections", Type::Feature, "a feature").list()},
         sectionsOfFeatures},
        {"tiles-left",
         {Type::Number},
         "the number of tiles left to draw",
         "the number of tiles left to draw",
         {},
         [](Run& run, const Clause&) { return TableRun::of(run).state.pack.tilesToDraw(); }},
        {"arrow-on",
         {Type::Direction},
         "where the arrow on {arrow-on} points",
         "where a tile's arrow points",
         {rules::blank("arrow-on", places, "a place")},
         arrowOn},
    };
    constexpr std::array phrases{"its north", "its north-east", "its east", "its south-east",
                                 "its south", "its south-west", "its west", "its north-west"};
    for (const Bearing bearing : every<Bearing>) {
        all.push_back({.key = labelOf(bearing),
                       .gives = {Type::Direction},
                       .phrase = phrases[indexOf(bearing)],
                       .title = labelOf(bearing),
                       .number = [](Run&, const Clause& node) { return node.word->constant; },
                       .constant = static_cast<int>(bearing)});
    }
    return all;
}

} // namespace tilewright::carcassonne::own
