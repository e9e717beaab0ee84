#pragma once

#include "model/carcassonne/modules/own/own.h"
#include "model/carcassonne/play/figures.h"
#include "model/rules/words/words.h"

namespace tilewright::carcassonne::own {

using rules::Item;
using rules::KindId;
using rules::KindIds;
using rules::named;
using rules::Nature;
using rules::Signal;
using rules::Type;
/// A term with its meaning. `Node` is a part of a tile on the table.
using Clause = rules::Node;

namespace signal {

constexpr Signal numbered(int number) {
    return static_cast<Signal>(static_cast<int>(Signal::Added) + number);
}

inline constexpr Signal tileLaid = numbered(0);
inline constexpr Signal extended = numbered(1);
inline constexpr Signal insteadOfFollower = numbered(2);
inline constexpr Signal afterFollower = numbered(3);
inline constexpr Signal beforeScoring = numbered(4);
inline constexpr Signal finished = numbered(5);
inline constexpr Signal scored = numbered(6);
inline constexpr Signal afterScoring = numbered(7);
inline constexpr Signal value = numbered(8);
inline constexpr Signal pennants = numbered(9);
inline constexpr Signal weight = numbered(10);
inline constexpr Signal tieBreak = numbered(11);
inline constexpr Signal neverLaid = numbered(12);
inline constexpr Signal neverJoined = numbered(13);
inline constexpr Signal neverStands = numbered(14);
inline constexpr Signal neverFinished = numbered(15);
inline constexpr Signal pairCompleted = numbered(16);
inline constexpr Signal returns = numbered(17);
inline constexpr Signal neverTaken = numbered(18);

} // namespace signal

/// The choices of a value's second blank.
enum class Condition : std::uint8_t { Any, Finished, Unfinished };

/// The low bits of a node's hint are for `Region::signs`, and the rest for `TileTable::sieve`.
inline constexpr int regionSieveBits = 5;
inline constexpr std::uint64_t regionSieve = (1U << regionSieveBits) - 1;

inline constexpr rules::Natures shownOnTiles{Nature::Sign, Nature::Feature, Nature::Tile};

inline Type groundOf(const Item& place) {
    return place.type == Type::Thing ? place.ground : place.type;
}

inline Item tileItem(int index) {
    return {.type = Type::Tile, .place = index};
}
inline Item featureItem(Node node) {
    return {.type = Type::Feature, .place = node};
}

/// A tile on the table that shows more than roads, cities and fields, as far as any rule cares.
struct NotableTile {
    std::uint64_t sieve;
    int index;

    bool operator==(const NotableTile&) const = default;
};

/// What the module keeps in one rulebook.
struct Installed {
    Installed(const Design& played, Rulebook& book);

    const Design& design;
    const rules::Program& program;
    rules::Memory::Slots memory;
    /// By KindId, and by PieceKind.
    std::vector<PieceKind> pieceOf;
    std::vector<KindId> kindOf;
    /// Like `Node::kindBits`: the pieces that the game keeps on the table, and those that the rules do.
    std::uint64_t figureBits = 0;
    std::uint64_t tokenBits = 0;
    /// By rule.
    std::vector<Source> sources;
    std::vector<Factor> factors;
    /// The first of one for each `Deed::What`.
    EventKind deeds{};

    Step resuming{};
    Step choosing{};
    Step drawing{};
    /// The moves by which players answer.
    std::array<MoveKind, 3> answers{};
    /// Features that a Never keeps from being finished. Each has an open end for it.
    engine::Slot<engine::List<Node>> held;
    /// The bits of what makes no tile notable.
    std::uint64_t commonSieve = 0;
    engine::Slot<engine::List<NotableTile>> notable;
    engine::Slot<bool> hasScored;
    engine::Slot<bool> drawsAgain;
    /// A referee's step is being made, of which no When hears.
    engine::Slot<bool> isRefereed;

    /// A tile that does not pass this sieve sets off no rule with the signal.
    std::uint64_t sieveFor(Signal signal) const;
    bool listens(Signal signal) const { return !program.listeners(signal).empty(); }
    EventKind eventOf(rules::Deed::What what) const { return static_cast<EventKind>(indexOf(deeds) + indexOf(what)); }
};

/// Runs rules on a table of tiles. A tile's number is its index among those laid, and a corner's is that of the tile
/// to its south-east.
class TableRun final : public rules::Run {
public:
    /// Only effects change the state, so conditions may be asked of one that is constant.
    TableRun(const Installed& installed, const State& seen);

    static TableRun& of(rules::Run& run) { return static_cast<TableRun&>(run); }

    /// Sees this tile as the newest, with its parts joined to the features that they would meet.
    void suppose(const Placement& placement);

    int newest() const { return supposed_.table != nullptr ? laid_ : laid_ - 1; }
    const Laid& tile(int index) const {
        return index == laid_ ? supposed_ : board.tiles()[static_cast<std::size_t>(index)];
    }
    /// Negative for an empty cell.
    int tileAt(Cell cell) const {
        const Laid* found = board.tileAt(cell);
        return found != nullptr                                     ? static_cast<int>(found - board.tiles().begin())
               : supposed_.table != nullptr && supposed_.at == cell ? laid_
                                                                    : -1;
    }
    int tileOf(Node node) const {
        return node >= firstSupposed_ ? laid_ : static_cast<int>(&board.tileOf(node) - board.tiles().begin());
    }
    const Part& partOf(Node node) const {
        return node >= firstSupposed_ ? supposed_.table->parts[static_cast<std::size_t>(node - firstSupposed_)]
                                      : board.partOf(node);
    }
    bool isSupposed(Node node) const { return node >= firstSupposed_; }
    /// Whether a part of the supposed tile would join anything.
    bool meetsAny(Node node) const { return meetingOf(node).count > 0; }
    bool areJoined(Node a, Node b) const;
    bool isFinished(Node node) const;
    /// Of the whole feature. A field has none.
    int openEndsOf(Node node) const;

    /// Visits the parts of a whole feature. One on the table is passed over if the sieve rules it out.
    void forEachNode(Node start, const auto& visit, std::uint64_t sieve = 0) {
        const auto visitRing = [&](Node node) {
            if (const Region& region = board.region(node); sieve == 0 || (region.signs & sieve) != 0) {
                spend(static_cast<std::size_t>(region.nodes));
                board.forEachNode(node, visit);
            }
        };
        if (!isSupposed(start)) {
            return visitRing(start);
        }
        const Meeting meeting = meetingOf(start);
        for (std::uint32_t rest = meeting.parts; rest != 0; rest &= rest - 1) {
            visit(firstSupposed_ + std::countr_zero(rest));
        }
        std::ranges::for_each(meeting.roots(), visitRing);
    }

    /// Visits the tiles that a place lies on, some perhaps twice.
    void forEachTile(const Item& place, const auto& visit) {
        if (place.type == Type::Feature) {
            return forEachNode(place.place, [&](Node node) { visit(tileOf(node)); });
        }
        const Type ground = groundOf(place);
        visit(ground == Type::Feature ? tileOf(place.place) : place.place);
        for (const Cell step : ground == Type::Corner ? std::span(stepsRoundCorner) : std::span<const Cell>()) {
            visit(tileAt(tile(place.place).at + step));
        }
    }

    /// Whether only a few tiles on the table could pass a sieve.
    bool isRare(std::uint64_t sieve) const {
        constexpr std::size_t few = 32;
        return (sieve & own.commonSieve) == 0 && state[own.notable].size() <= few;
    }
    void forEachTileShowing(std::uint64_t sieve, const auto& visit) {
        const bool isListed = (sieve & own.commonSieve) == 0;
        for (const NotableTile& each : isListed ? std::span(state[own.notable]) : std::span<NotableTile>()) {
            if ((each.sieve & sieve) != 0) {
                visit(each.index);
            }
        }
        for (int index = isListed ? laid_ : 0; index <= newest(); ++index) {
            if ((tile(index).table->sieve & sieve) != 0) {
                visit(index);
            }
        }
    }

    /// Adds each of these once, until the next `startSifting`.
    void startSifting();
    void addTile(int index);
    void addFeature(Node node, std::size_t first);

    Item itemOf(const PlacedFigure& figure) const;
    /// Visits each two tokens that join their features.
    void forEachPair(const std::function<void(const Item&, const Item&)>& visit) const;
    /// Whether a Never that is asked with this signal applies, and which.
    std::optional<rules::RuleIndex> banOn(Signal signal, const Item& subject, Seat you);

    void search(const Search& search) override;
    bool hasAny(const Clause& node) override;
    bool matches(const Item& subject, const Clause& node) const override;
    bool areSame(const Item& one, const Item& other) const override;
    bool mayPut(const Item& thing) override;
    bool mayTake(const Item& thing) override;
    int stockOf(KindId kind, Seat seat) const override;
    void arrive(const Item& thing) override;
    void leave(const Item& thing) override;
    int pointsOf(Seat seat) const override { return state.scores[seat]; }
    void score(Seat seat, int points) override;
    void endGame() override { state.pack.drawsLeft = 0; }
    void report(const rules::Deed& deed) const override;

    const Installed& own;
    State& state;
    const Board& board;

private:
    static constexpr std::array<Cell, 3> stepsRoundCorner{{{-1, 0}, {-1, -1}, {0, -1}}};

    /// A part of the supposed tile, and the root of a feature that it touches.
    struct Contact {
        PartIndex part;
        Node root;
    };

    /// The parts of the supposed tile that would be one feature, and the features on the table that they would join.
    struct Meeting {
        Meeting(int part, std::span<const Contact> contacts);

        std::span<const Node> roots() const { return std::span(met).first(count); }

        std::uint32_t parts;
        std::array<Node, countOf<HalfSide>> met{};
        std::size_t count = 0;
        int joins = 0;
    };

    /// It is good until the next call.
    const Meeting& meetingOf(Node node) const;
    bool hasNeighbour(Side side) const { return (besideSupposed_ & bitsOfSide(side)) != 0; }
    std::optional<FigureIndex> exposedFigure(const Item& thing) const;
    bool sift(std::size_t key);
    void findSignsOnTile(const Clause& node, int index, std::optional<Node> onlyPart);
    void findSigns(const Search& search, const Item& place);
    void findFeaturesOnTile(const Clause& node, int index, std::size_t first);
    void findShown(const Search& search);
    void findFigures(const Search& search);
    std::uint64_t signsOn(Node node) const;
    bool hasToken(const Clause& what, const Item& place);
    bool liesOnAny(const Item& thing, std::span<const Item> places);
    bool liesOn(const Item& thing, const Item& place);
    bool sharesATile(const Item& thing, const Item& place);

    int laid_;
    Node firstSupposed_ = std::numeric_limits<Node>::max();
    Laid supposed_;
    EdgeBits besideSupposed_ = 0;
    mutable std::optional<Meeting> meeting_;
    /// The entry before the first counts the siftings.
    std::uint64_t* sifted_ = nullptr;
};

/// Whether a tile has any of the signs or features that a word names.
bool shows(const TileTable& tile, const Clause& node);

/// Nothing if a Never keeps a piece from being taken by anything.
inline std::optional<Threat> threatIn(const Clause& taken) {
    return taken[1].value == 0 ? std::nullopt : std::optional(static_cast<Threat>(taken[1].value - 1));
}

/// A stencil's cell, as the tile in its middle is turned.
constexpr Cell turned(rules::Stencil::Offset offset, Rotation rotation) {
    const Cell cell = indexOf(rotation) % 2 == 0 ? Cell{offset.right, offset.down} : Cell{-offset.down, offset.right};
    return indexOf(rotation) < 2 ? cell : Cell{-cell.x, -cell.y};
}

inline bool covers(const rules::Stencil& stencil, const Laid& middle, Cell cell) {
    const rules::Stencil::Offset way{cell.x - middle.at.x, cell.y - middle.at.y};
    if (!rules::Stencil::isInReach(way)) {
        return false;
    }
    const Cell seen = turned(way, inverse(middle.rotation));
    return stencil.contains({seen.x, seen.y});
}

// The parts of the module, each in its own file.
std::vector<rules::WordSpec> eventWords();
std::vector<rules::WordSpec> placeWords();
std::vector<rules::WordSpec> pairWords();
/// Fires if the new tile has made a pair whole.
void fireForPair(TableRun& run);
/// Whether the tile is of a whole pair whose first half shows what the event asks for.
bool firstHalfMatches(const TableRun& run, const Item& subject, const Clause& event);
void prepareTiles(const Scenario& scenario, Preparation& preparation);
/// Whether the rule's effect was carried out in preparation.
bool isDoneInPreparation(const rules::Program& program, const Clause& effect);
void addPieces(const InPlay& game, Pieces& pieces);
void amendTile(const InPlay& game, TileTable& table);
void installCourse(Installed& own, Rulebook& book);
void installQuestions(Installed& own, Rulebook& book);
void installAdjustments(const Installed& own, Rulebook& book);
void installBans(const Installed& own, Rulebook& book);
void installNotableTiles(Installed& own, Rulebook& book);
void installSites(const Installed& own, Rulebook& book);
void installTelling(Installed& own, Rulebook& book);
void installForesight(const Installed& own, Rulebook& book);
void installRefereeing(Installed& own, Rulebook& book);

/// Runs what has fired, and schedules the question that it stops at.
void settle(TableRun& run);
/// Fires the rules that belong to one of the steps after a tile is laid.
void fireAt(TableRun& run, Step step);
/// Fires the rules of the game's end.
void beginEnding(TableRun& run);
/// Holds back the features that a Never keeps open, and lets go of those that it no longer does.
void reviewFinished(TableRun& run);
bool hasJoiningTokens(const rules::Program& program);
/// Makes the features at a joining token's place agree with the tokens that are on the table now.
void rejoin(TableRun& run, const Item& token, bool hasLeft);

} // namespace tilewright::carcassonne::own
