/// Catan's places, and what can be asked of them and of the players.

#include "model/catan/modules/own/island_run.h"
#include "model/catan/play/routes.h"

namespace tilewright::catan::own {
namespace {

using rules::blank;
using rules::places;
using rules::Run;
using rules::WordSpec;

void forEachNeighbour(const Rulebook& book, Spot spot, const auto& visit) {
    if (spot.kind() == SpotKind::Hex) {
        std::ranges::for_each(book.hexes[spot.hex()].neighbours, visit);
    } else if (spot.kind() == SpotKind::Corner) {
        std::ranges::for_each(book.corners[spot.corner()].links, visit, &Link::to);
    } else {
        for (const CornerId end : book.edges[spot.edge()].ends) {
            std::ranges::for_each(book.corners[end].links, visit, &Link::edge);
        }
    }
}

/// A search outwards, ring by ring. It keeps its own marks, since a test on the way may search too.
class Walk {
public:
    Walk(IslandRun& run, SpotKind sort) : run_(run), sort_(sort) {}

    void startAt(std::span<const Node* const> selection) {
        for (const Item place : Run::Found(run_, selection)) {
            forEachAt(run_.book, spotOf(place), sort_, [&](Spot spot) { isNew(spot) ? met_.push_back(spot) : void(); });
        }
    }

    /// The places that the last step has come to.
    std::span<const Spot> ring() const { return std::span(met_).subspan(ringStart_); }

    void step(const auto& mayEnter) {
        const std::size_t end = met_.size();
        for (std::size_t index = std::exchange(ringStart_, end); index < end; ++index) {
            run_.spend(6);
            const Spot from = met_[index];
            forEachNeighbour(run_.book, from, [&](Spot next) {
                if (!marks_.contains(indexOf(next.hex())) && mayEnter(from, next) && isNew(next)) {
                    met_.push_back(next);
                }
            });
        }
    }

private:
    /// Most walks are short, and need no memory of their own.
    struct Marks {
        std::bitset<512> low;
        std::vector<bool> high;
        bool contains(std::size_t index) const {
            return index < low.size() ? low[index] : index < high.size() && high[index];
        }
        void insert(std::size_t index) {
            if (index < low.size()) {
                low.set(index);
            } else {
                high.resize(std::max(high.size(), index + 1));
                high[index] = true;
            }
        }
    };

    bool isNew(Spot spot) {
        const bool isNew = !marks_.contains(indexOf(spot.hex()));
        marks_.insert(indexOf(spot.hex()));
        return isNew;
    }

    IslandRun& run_;
    SpotKind sort_;
    std::vector<Spot> met_;
    std::size_t ringStart_ = 0;
    Marks marks_;
};

void findWithin(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    const int furthest = run.number(node[1]);
    const int nearest = node.has(2) ? run.number(node[2]) : 0;
    Walk walk(run, static_cast<SpotKind>(node.word->constant));
    walk.startAt(node.blanks[0]);
    const Item outer = run.scope.referents[rules::Slot::It];
    for (int steps = 0; steps <= furthest && !walk.ring().empty(); ++steps) {
        for (const Spot spot : steps >= nearest ? walk.ring() : std::span<const Spot>()) {
            run.add(itemOf(spot));
        }
        if (steps < furthest) {
            walk.step([&](Spot, Spot next) {
                return (run.scope.referents[rules::Slot::It] = itemOf(next), run.holds(node.blanks[3]));
            });
        }
    }
    run.scope.referents[rules::Slot::It] = outer;
}

WordSpec within(std::string_view key, Type type, SpotKind sort, const char* phrase, const char* title,
                const char* asPlace) {
    return {.key = key,
            .gives = {type},
            .phrase = phrase,
            .title = title,
            .blanks = {blank(key, places, "a place").list(),
                       blank("within", Type::Number, "within some steps").orElse("0"),
                       blank("at-least", Type::Number, "at least some steps away").optional(),
                       blank("through", Type::Test, "only over places where a condition holds")
                           .list()
                           .optional()
                           .seeing(rules::Lends::Own)},
            .gather = findWithin,
            .constant = static_cast<int>(sort),
            .asPlace = asPlace};
}

bool reachesAny(IslandRun& run, std::span<const Spot> corners, const Run::Found& goals) {
    run.spend(corners.size() * goals.size());
    return std::ranges::any_of(corners, [&](Spot corner) {
        const Item thing = rules::lyingOn(itemOf(corner), rules::noKind, nobody);
        for (const Item goal : goals) {
            if (run.touches(thing, goal)) {
                return true;
            }
        }
        return false;
    });
}

int stepsBetween(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    Walk walk(run, SpotKind::Corner);
    walk.startAt(node.blanks[0]);
    const Run::Found goals(run, node.blanks[1]);
    int steps = 0;
    for (; !walk.ring().empty() && !reachesAny(run, walk.ring(), goals); ++steps) {
        walk.step([](Spot, Spot) { return true; });
    }
    return walk.ring().empty() ? rules::limits::amount.highest : steps;
}

/// At least one of the player's pieces must lie between the two, and no rival's building.
bool isJoinedBy(IslandRun& run, const Node& node, Seat seat) {
    const State& state = run.state;
    Walk walk(run, SpotKind::Corner);
    walk.startAt(node.blanks[0]);
    if (std::ranges::none_of(walk.ring(), [&](Spot start) { return state.sites[start.corner()].isReachedBy(seat); })) {
        return false;
    }
    const Run::Found goals(run, node.blanks[3]);
    for (bool isStart = true; !walk.ring().empty(); isStart = false) {
        walk.step([&](Spot from, Spot next) {
            const auto& links = run.book.corners[from.corner()].links;
            const Lane& lane = state.lanes[std::ranges::find(links, next.corner(), &Link::to)->edge];
            return lane.serves(seat) && node[2].names(run.own.pieceKinds[lane.piece]) &&
                   (isStart || !state.sites[from.corner()].isRivalTo(seat));
        });
        const auto isHome = [&](Spot corner) {
            return state.sites[corner.corner()].owner == seat && state.sites[corner.corner()].hasBuilding;
        };
        if (node.has(3) ? reachesAny(run, walk.ring(), goals) : std::ranges::any_of(walk.ring(), isHome)) {
            return true;
        }
    }
    return false;
}

int isJoined(Run& run, const Node& node) {
    return engine::seatsWhere(
               run.players(node.blanks[1]),
               [&](Seat seat) {
                   return isJoinedBy(IslandRun::of(run), node, seat);
               }).empty()
               ? 0
               : 1;
}

void findAhead(Run& any, const Node& node) {
    IslandRun& run = IslandRun::of(any);
    const int steps = run.number(node[2]);
    std::optional<std::size_t> at;
    for (const Item walker : Run::Found(run, node.blanks[0])) {
        run.spend(run.own.printed.size());
        const auto isUnder = [&](const Item& step) {
            return node[1].names(step.kind) && spotOf(step) == spotOf(walker);
        };
        if (const auto found = std::ranges::find_if(run.own.printed, isUnder); !at && found != run.own.printed.end()) {
            at = static_cast<std::size_t>(found - run.own.printed.begin());
        }
    }
    for (int step = 0; at && step < steps; ++step) {
        run.spend(1);
        at = run.own.nextSteps[*at];
    }
    if (at) {
        run.add(run.own.printed[*at]);
    }
}

template <int (*valueOf)(const IslandRun&, const Item&)>
int summed(Run& run, const Node& node) {
    long long total = 0;
    for (const Item item : Run::Found(run, node.blanks[0])) {
        total += valueOf(IslandRun::of(run), item);
    }
    return rules::withinLimits(total);
}

template <int (*valueOf)(const IslandRun&, const Item&)>
int holdsForAny(Run& run, const Node& node) {
    return summed<valueOf>(run, node) > 0 ? 1 : 0;
}

int numberOn(const IslandRun& run, const Item& item) {
    if (item.type == Type::Hex) {
        const Ground& ground = run.state.grounds[spotOf(item).hex()];
        return ground.hidden ? 0 : ground.number;
    }
    return run.program.kinds[item.kind].nature == Nature::Deck ? run.valueOf(item) : item.face;
}

int yieldOf(const IslandRun& run, const Item& item) {
    const auto* piece = run.design.meaningOf<PieceId>(item.kind);
    return piece != nullptr && run.book.pieces[*piece].building ? run.book.pieces[*piece].building->yield : 0;
}

int signedStrengthOf(const IslandRun& run, const Item& item) {
    return item.ground == Type::Corner && run.design.meaningOf<PieceId>(item.kind) != nullptr
               ? run.book.hooks.strengthOfPawn.sum(run.state, spotOf(item).corner())
               : 0;
}

int strengthOf(const IslandRun& run, const Item& item) {
    return std::abs(signedStrengthOf(run, item));
}

int isActive(const IslandRun& run, const Item& item) {
    return signedStrengthOf(run, item) > 0 ? 1 : 0;
}

int hasOpenEnd(const IslandRun& run, const Item& item) {
    return item.ground == Type::Edge && item.owner != nobody &&
                   run.state.lanes[spotOf(item).edge()].owner == item.owner &&
                   isOpenEnded(run.state, spotOf(item).edge())
               ? 1
               : 0;
}

int longestRouteOf(const IslandRun& run, const Item& player) {
    return run.state.players[player.seat()].longestRoute;
}

int armyOf(const IslandRun& run, const Item& player) {
    return run.state.players[player.seat()].army;
}

void findLeftNeighbours(Run& run, const Node& node) {
    for (const Seat seat : run.players(node.blanks[0])) {
        run.add(rules::playerItem(static_cast<Seat>((seat + 1) % run.table.players)));
    }
}

template <Seat GameFacts::* title>
void findHolder(Run& run, const Node&) {
    if (const Seat holder = IslandRun::of(run).state.*title; holder != nobody) {
        run.add(rules::playerItem(holder));
    }
}

WordSpec fact(std::string_view key, const char* phrase, int (*number)(Run&, const Node&), Type type = Type::Number) {
    return {key, {type}, phrase, phrase, {}, number};
}

} // namespace

std::vector<WordSpec> placeWords() {
    constexpr rules::Types number{Type::Number};
    constexpr rules::Types test{Type::Test};
    using rules::reference;
    using rules::Slot;
    return {
        reference("this-hex", {Type::Hex}, Slot::Subject, "this {}", "this hex"),
        reference("that-hex", {Type::Hex}, rules::slotFor(Type::Hex), "that {}", "that hex"),
        reference("that-edge", {Type::Edge}, rules::slotFor(Type::Edge), "that {}", "that edge"),
        within("hexes", Type::Hex, SpotKind::Hex,
               "{the} hex{es} [within {within#step} of|at] {hexes:s}[, at least {at-least#step} away][, going only "
               "where {through}]",
               "the hexes at a place, or within some steps",
               "[within {within#step} of|at] {hexes:s}[, at least {at-least#step} away][, going only where {through}]"),
        within("edges", Type::Edge, SpotKind::Edge,
               "{the} edge{s} [within {within#step} of|at] {edges:s}[, at least {at-least#step} away][, going only "
               "where {through}]",
               "the edges at a place, or within some steps",
               "at an edge [within {within#step} of|of] {edges:s}[, at least {at-least#step} away][, going only where "
               "{through}]"),
        within("corners", Type::Corner, SpotKind::Corner,
               "{the} corner{s} [within {within#step} of|at] {corners:s}[, at least {at-least#step} away][, going only "
               "where {through}]",
               "the corners at a place, or within some steps",
               "at a corner [within {within#step} of|of] {corners:s}[, at least {at-least#step} away][, going only "
               "where {through}]"),
        {.key = "ahead",
         .gives = {Type::Thing},
         .phrase = "the place that lies {steps#step} ahead of {ahead} along the {along}",
         .title = "the place some steps along a track",
         .blanks = {blank("ahead", places, "a piece or place"), rules::named("along", {Nature::Track}, "a track"),
                    blank("steps", Type::Number, "how far")},
         .gather = findAhead,
         .isSingle = true},
        {.key = "left-of",
         .gives = {Type::Player},
         .phrase = "the player to the left of {left-of}",
         .title = "the player to the left of another",
         .blanks = {blank("left-of", Type::Player, "a player")},
         .gather = findLeftNeighbours},
        {.key = "longest-road",
         .gives = {Type::Player},
         .phrase = "the holder of the longest road",
         .title = "the holder of the longest road",
         .gather = findHolder<&GameFacts::longestRoute>,
         .isSingle = true},
        {.key = "largest-army",
         .gives = {Type::Player},
         .phrase = "the holder of the largest army",
         .title = "the holder of the largest army",
         .gather = findHolder<&GameFacts::largestArmy>,
         .isSingle = true},
        WordSpec{"joined",
                 test,
                 "a line of {with:s}{by:whose} joins {joined:a} to [{to:a}|a building of the same colour]",
                 "a route joins a place to a building, or to another place",
                 {blank("joined", places, "a place").list(), rules::someone("by", "by another player's route"),
                  rules::named("with", {Nature::Piece}, "only by one kind of piece").orElse("road-or-ship"),
                  blank("to", places, "to another place than a building").list().optional()},
                 isJoined}
            .orDescribing("that a line of {with:s}{by:whose} joins to [{to:a}|a building of the same colour]"),
        WordSpec{"open-ended",
                 test,
                 "{open-ended:a} is the last of its line",
                 "a road or ship is the last of its line",
                 {blank("open-ended", Type::Thing, "a road or ship")},
                 holdsForAny<hasOpenEnd>}
            .orDescribing("at the open end of a line"),
        WordSpec{"active",
                 test,
                 "{active:a} is active",
                 "a knight is active",
                 {blank("active", Type::Thing, "a knight")},
                 holdsForAny<isActive>}
            .orDescribing("now active"),
        fact(
            "in-draft", "the starting buildings are still being placed",
            [](Run& run, const Node&) { return run.table.turn == 0 ? 1 : 0; }, Type::Test),
        fact("roll", "the roll",
             [](Run& run, const Node&) { return IslandRun::of(run).red + IslandRun::of(run).yellow; }),
        fact("red-die", "the red die", [](Run& run, const Node&) { return int{IslandRun::of(run).red}; }),
        fact("yellow-die", "the yellow die", [](Run& run, const Node&) { return int{IslandRun::of(run).yellow}; }),
        fact("cards-left", "the number of development cards left",
             [](Run& run, const Node&) { return supplyOf(IslandRun::of(run).state, Deck::Development); }),
        fact("round", "the number of this round",
             [](Run& run, const Node&) { return (run.table.turn + run.table.players - 1) / run.table.players; }),
        {"number-on",
         number,
         "the number on {number-on}",
         "the number on a hex, a site or a token",
         {blank("number-on", {Type::Hex, Type::Thing}, "a hex or a site").list()},
         summed<numberOn>},
        {"distance",
         number,
         "the number of edges between {distance:s} and {to:s}",
         "how many edges lie between two places",
         {blank("distance", places, "a place").list(), blank("to", places, "a place").list()},
         stepsBetween},
        {"yield-of",
         number,
         "what a hex pays {yield-of}",
         "how many cards a hex pays a building",
         {blank("yield-of", Type::Thing, "a building").list()},
         summed<yieldOf>},
        {"strength",
         number,
         "the strength of {strength:s}",
         "the strength of knights",
         {blank("strength", Type::Thing, "a knight").list()},
         summed<strengthOf>},
        {"longest-route",
         number,
         "the length of [the longest line of {longest-route}|your longest line]",
         "the length of a player's longest road",
         {rules::someone("longest-route", "of another player")},
         summed<longestRouteOf>},
        {"knights-played",
         number,
         "the number of Knights that [{knights-played} has|you have] played",
         "how many Knight cards a player has played",
         {rules::someone("knights-played", "of another player")},
         summed<armyOf>},
    };
}

} // namespace tilewright::catan::own
