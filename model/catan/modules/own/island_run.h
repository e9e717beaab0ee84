#pragma once

#include "model/catan/modules/own/own.h"
#include "model/catan/play/deeds.h"
#include "model/catan/play/game.h"
#include "model/rules/words/words.h"

namespace tilewright::catan::own {

using namespace play;
using rules::Item;
using rules::KindId;
using rules::KindIds;
using rules::Nature;
using rules::Node;
using rules::RuleIndex;
using rules::Signal;
using rules::Type;

namespace signal {
constexpr Signal numbered(int number) {
    return static_cast<Signal>(static_cast<int>(Signal::Added) + number);
}
inline constexpr Signal draftEnds = numbered(0);
inline constexpr Signal picksUpDice = numbered(1);
inline constexpr Signal rolled = numbered(2);
inline constexpr Signal pays = numbered(3);
inline constexpr Signal settled = numbered(4);
inline constexpr Signal unpaid = numbered(5);
inline constexpr Signal built = numbered(6);
inline constexpr Signal played = numbered(7);
inline constexpr Signal bought = numbered(8);
inline constexpr Signal traded = numbered(9);
inline constexpr Signal found = numbered(10);
inline constexpr Signal acted = numbered(11);
inline constexpr Signal beforeRoll = numbered(12);
inline constexpr Signal inTurn = numbered(13);
inline constexpr Signal yield = numbered(14);
inline constexpr Signal price = numbered(15);
inline constexpr Signal rate = numbered(16);
inline constexpr Signal handLimit = numbered(17);
inline constexpr Signal points = numbered(18);
inline constexpr Signal target = numbered(19);
inline constexpr Signal tieBreak = numbered(20);
inline constexpr Signal neverBuilt = numbered(21);
inline constexpr Signal neverStands = numbered(22);
inline constexpr Signal neverMoved = numbered(23);
inline constexpr Signal neverRolled = numbered(24);
inline constexpr Signal neverPlayed = numbered(25);
inline constexpr Signal neverBought = numbered(26);
inline constexpr Signal neverTraded = numbered(27);
inline constexpr Signal neverRobbed = numbered(28);
inline constexpr Signal neverWon = numbered(29);
} // namespace signal

inline Item itemOf(Spot spot) {
    return {.type = spot.kind() == SpotKind::Hex    ? Type::Hex
                    : spot.kind() == SpotKind::Edge ? Type::Edge
                                                    : Type::Corner,
            .place = static_cast<int>(indexOf(spot.hex()))};
}

/// Nowhere for a player, a good, and what lies in front of a player.
inline Spot spotOf(const Item& item) {
    const auto index = static_cast<std::uint32_t>(item.place);
    switch (item.type == Type::Thing ? item.ground : item.type) {
    case Type::Hex:
        return HexId{index};
    case Type::Edge:
        return EdgeId{index};
    case Type::Corner:
        return CornerId{index};
    default:
        return {};
    }
}

/// Visits the places of one sort that are the spot itself or touch it.
void forEachAt(const Rulebook& book, Spot spot, SpotKind sort, const auto& visit) {
    const auto all = [&](const auto& ids) {
        for (const auto id : ids) {
            visit(Spot(id));
        }
    };
    if (spot.kind() == sort) {
        visit(spot);
    } else if (spot.kind() == SpotKind::Hex) {
        sort == SpotKind::Edge ? all(book.hexes[spot.hex()].edges) : all(book.hexes[spot.hex()].corners);
    } else if (spot.kind() == SpotKind::Edge) {
        sort == SpotKind::Hex ? all(book.edges[spot.edge()].hexes) : all(book.edges[spot.edge()].ends);
    } else if (spot.kind() == SpotKind::Corner && sort == SpotKind::Hex) {
        all(book.corners[spot.corner()].hexes);
    } else if (spot.kind() == SpotKind::Corner) {
        for (const Link link : book.corners[spot.corner()].links) {
            visit(Spot(link.edge));
        }
    }
}

/// A bit for each good.
using GoodSet = std::uint16_t;

inline GoodSet bitOf(Good good) {
    return static_cast<GoodSet>(1U << indexOf(good));
}

/// What a rule needs of "you" before it is worth asking, as far as a glance at the state can tell.
struct Gate {
    /// Where a counter lies among the numbers, 1 if each seat has its own, and the least that it must be.
    std::size_t number = 0;
    std::size_t stride = 0;
    int least = std::numeric_limits<int>::min();
    /// A token of which the player must own one.
    KindId token = rules::noKind;
    Price price;
    /// A bit for each roll that its events let through.
    unsigned rolls = ~0U;
};

/// What the rules keep beside their `Memory`.
struct Course {
    /// The scenario's own pieces stand, and no rule is moving any: what changes on the map now is a player's doing.
    bool hearsMap = false;
    bool isEnding = false;
    /// What the dice must show in this turn, or 0.
    std::uint8_t fixedRoll = 0;
    /// Whose trade rates a rule may have changed.
    SeatSet rated;
    bool operator==(const Course&) const = default;
};

class Foresight;

/// What the module keeps in one rulebook.
struct Installed {
    explicit Installed(Rulebook& book);

    bool listens(Signal signal) const { return !program.listeners(signal).empty(); }
    /// Whether a rule that is played has the word.
    bool uses(std::string_view word) const;
    Happening eventOf(rules::Deed::What what) const { return static_cast<Happening>(indexOf(deeds) + indexOf(what)); }
    /// How many tokens of a kind the seat owns. Those that nobody does are counted after the last seat's.
    std::size_t tallyOf(KindId kind, Seat seat) const {
        return indexOf(kind) * (mostSeats + 1) + std::min<std::size_t>(seat, mostSeats);
    }
    /// Whether the node names a piece that the game keeps, anywhere or on one sort of place.
    bool namesPieces(const Node& node) const { return footings[node.index] != 0; }
    bool namesPiecesOn(SpotKind sort, const Node& node) const {
        return (footings[node.index] >> indexOf(sort) & 1U) != 0;
    }
    bool isOpen(const State& state, RuleIndex rule, Seat seat) const {
        const Gate& gate = gates[rule];
        return (gate.token == rules::noKind || state[tallies][tallyOf(gate.token, seat)] > 0) &&
               (&state[memory.numbers])[gate.number + gate.stride * seat] >= gate.least &&
               (gate.rolls >> state.now.roll() & 1U) != 0 && gate.price.isCoveredBy(state.hands[seat]);
    }
    /// Whether any rule that listens might fire for the seat.
    bool mayHear(const State& state, Signal signal, Seat seat) const {
        // One rule may open the gate of the next, but then it has opened its own.
        for (const rules::Listener& listener : program.listeners(signal)) {
            if (isOpen(state, listener.rule, seat)) {
                return true;
            }
        }
        return false;
    }

    std::shared_ptr<const Design> design;
    const rules::Program& program;
    rules::Memory::Slots memory;
    Slot<Course> course;
    Row<std::size_t, std::int16_t> tallies;
    /// The sites and the steps of tracks, and for each of those the index of the next, or its own at the end.
    std::vector<Item> printed;
    std::vector<std::size_t> nextSteps;
    /// The tokens that a game starts with.
    std::vector<Item> laidOut;
    /// Harbours are tokens while a rule names any.
    bool keepsHarbours = false;
    /// By the game's ids. `noKind` for what rules cannot name.
    Per<PieceId, KindId> pieceKinds;
    Per<FigureId, KindId> figureKinds;
    Per<Card, KindId> cardKinds;
    ByGood<KindId> goodKinds;
    /// What stands for a development card that is still to be drawn.
    KindId anyCard = rules::noKind;
    /// By node: the goods that its kinds are, and the sorts of place on which the game keeps the pieces among them.
    std::vector<GoodSet> goods;
    std::vector<std::uint8_t> footings;
    std::vector<bool> namesTokens;
    /// By rule.
    std::vector<Gate> gates;
    std::vector<ScoreSource> sources;
    /// The rules whose points come and go with what a player has.
    std::vector<RuleIndex> standing;
    /// Whether `takeStock` has anything to do.
    bool takesStock = false;
    /// The first of one for each `Deed::What`.
    Happening deeds{};
    Happening paid{};
    Happening renumbered{};
    Happening turned{};
    Action use{};
    Step resuming{};
    Step choosing{};
    Step drawing{};
    /// The tasks that effects set: handing cards over, losing them unseen, picking from a hand, and a free piece.
    Step handing{};
    Step losing{};
    Step picking{};
    Step building{};
    /// The Mays and the effects that ask, which a move names by their index here.
    std::vector<const Node*> questions;
    std::shared_ptr<const Foresight> foresight;
};

/// Runs rules on a map of hexes. A place's number is its id in the rulebook.
class IslandRun final : public rules::Run {
public:
    /// Only effects change the state, so conditions may be asked of one that is constant.
    IslandRun(const Installed& installed, const State& seen)
        : Run(installed.program, const_cast<State&>(seen)[installed.memory.lists],
              &const_cast<State&>(seen)[installed.memory.numbers],
              {static_cast<int>(seen.players.size()), seen.current, seen.turn, static_cast<int>(seen.lanes.size()),
               false}),
          own(installed), design(*installed.design), state(const_cast<State&>(seen)), book(*seen.rules),
          red(seen.now.red), yellow(seen.now.yellow) {}

    static IslandRun& of(rules::Run& run) { return static_cast<IslandRun&>(run); }

    Item pieceAt(Spot spot, PieceId piece, Seat owner) const {
        return rules::lyingOn(itemOf(spot), own.pieceKinds[piece], owner);
    }
    Item goodItem(Good good) const { return {.type = Type::Good, .kind = own.goodKinds[good]}; }
    Item cardItem(Card card, Seat seat) const {
        return rules::lyingOn(rules::playerItem(seat), own.cardKinds[card], seat);
    }
    /// The goods that a blank names or refers to.
    GoodSet goodsIn(std::span<const Node* const> names);
    bool touches(const Item& thing, const Item& place) const;
    /// Whether a hex, an edge or a corner is of one of the node's kinds.
    bool isOfKind(Spot spot, const Node& node) const;
    /// Adds each place once, until the next `startSifting`.
    void startSifting();
    bool sift(Spot spot);
    /// For a task that an effect sets.
    void await(const Task& task);
    /// The first Never that applies, if any does.
    std::optional<RuleIndex> banOn(Signal signal, const Item& subject, Seat you);
    /// Counts a token in, or with -1 out.
    void tally(const Item& token, int sign);

    void search(const Search& search) override;
    bool hasAny(const Node& node) override;
    bool matches(const Item& subject, const Node& node) const override;
    bool areSame(const Item& one, const Item& other) const override;
    bool mayPut(const Item& thing) override;
    bool mayTake(const Item& thing) override;
    int stockOf(KindId kind, Seat seat) const override;
    void arrive(const Item& thing) override;
    void leave(const Item& thing) override;
    int pointsOf(Seat seat) const override;
    void score(Seat seat, int points) override;
    void endGame() override { state[own.course].isEnding = true; }
    void report(const rules::Deed& deed) const override;

    /// Changes the map without the rules hearing of it a second time, and waits for any task that this sets.
    void changeMap(const auto& change) {
        const std::size_t waiting = state.agenda->tasks.size();
        const bool heard = std::exchange(state[own.course].hearsMap, false);
        announce();
        change();
        state[own.course].hearsMap = heard;
        if (state.agenda->tasks.size() > waiting) {
            pause();
        }
    }

    const Installed& own;
    const Design& design;
    State& state;
    const Rulebook& book;
    /// The dice that rules see, which a Never may be asked about before they fall.
    std::uint8_t red;
    std::uint8_t yellow;

private:
    void findPlaces(const Search& search);
    void findPieces(const Search& search);
    void findPiecesOf(Seat seat, const Search& search);
    bool hasRoomFor(PieceId piece, Spot spot) const;
    bool holdsPiece(const Item& thing) const;
    void refreshHarbours(const Item& harbour);
};

// The parts of the module, each in its own file.
std::vector<rules::WordSpec> eventWords();
std::vector<rules::WordSpec> placeWords();
std::vector<rules::WordSpec> mapWords();
std::vector<rules::WordSpec> goodsWords();
/// Lets the shared words for counters take goods too.
void amendForGoods(rules::WordSpec& word);

void installTelling(Installed& own, Rulebook& book);
void installPurchases(const Installed& own, Rulebook& book);
void installTasks(Installed& own, Rulebook& book);
void installQuestions(Installed& own, Rulebook& book);
void installCourse(Installed& own, Rulebook& book);
void installStanding(Installed& own, Rulebook& book);
void installAdjustments(const Installed& own, Rulebook& book);
void installBans(const Installed& own, Rulebook& book);
void installForesight(Installed& own, Rulebook& book);
void installRefereeing(const Installed& own, Rulebook& book);

/// Runs what has fired, and schedules the question or the pause that it stops at.
void settle(IslandRun& run);
/// Has the rules look at the game again once the present move is done.
void resumeLater(const Installed& own, State& state);
/// Whether a rule has still to finish.
bool isRunning(const Installed& own, const State& state);
/// Fires what follows from a roll that has paid.
void fireForHarvest(IslandRun& run);
/// Fires for each hex that a number has just paid.
void fireForHexes(IslandRun& run, int number);
/// Fires for a piece that a player has built, or has moved there.
void fireForPiece(IslandRun& run, const Item& piece, bool isBuilt);
/// Hands out titles and the points that follow from what players have, and ends the game if someone has won.
void takeStock(IslandRun& run);
/// What the Counts as with a signal make of a number. If it `tells`, each that changes it counts as fired.
int adjusted(IslandRun& run, Signal signal, const Item& subject, Seat you, int plain, bool tells);
/// The Never that keeps the seat from building there, if there is one. Unless it `isNext`, only one that will always.
std::optional<RuleIndex> banOnBuilding(const State& state, Seat seat, PieceId piece, Spot at, bool isNext);
/// Wherever the usual rules would let the seat build the piece.
void listPlacesFor(const State& state, Seat seat, PieceId piece, Moves& moves);
/// The May or the effect that one of the module's moves answers.
const Node& questionOf(const Installed& own, const Move& move);
/// The move that uses a May, with no answer in it.
Move moveThatUses(const Installed& own, const Node& may);
/// Where a node's list of effects starts with prices in goods that the sentence fixes: their sum.
Price fixedPriceOf(const Design& design, const Node& may);

} // namespace tilewright::catan::own
