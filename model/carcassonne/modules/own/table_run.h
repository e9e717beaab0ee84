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

} // namespace signal

/// The choices of a value's second blank.
enum class Condition : std::uint8_t { Any, Finished, Unfinished };

/// Which bit of `Region::signs` a kind sets.
constexpr std::uint8_t sieveBitOf(KindId kind) {
    return static_cast<std::uint8_t>(1U << (indexOf(kind) % 5));
}

inline Item tileItem(int index) {
    return {.type = Type::Tile, .place = index};
}
inline Item featureItem(Node node) {
    return {.type = Type::Feature, .place = node};
}

/// What the module keeps in one rulebook.
struct Installed {
    Installed(const Design& played, Rulebook& book);

    const Design& design;
    const rules::Program& program;
    rules::Memory::Slots memory;
    /// By KindId, and by PieceKind.
    std::vector<PieceKind> pieceOf;
    std::vector<KindId> kindOf;
    /// By rule.
    std::vector<Source> sources;
    std::vector<Factor> factors;
    /// The first of one for each `Deed::What`.
    EventKind deeds{};

    Step resuming{};
    Step choosing{};
    Step drawing{};
    /// Features that a Never keeps from being finished. Each has an open end for it.
    engine::Slot<engine::List<Node>> held;
    engine::Slot<bool> hasScored;
    engine::Slot<bool> drawsAgain;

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
        const Item spot = place.spot();
        visit(spot.type == Type::Feature ? tileOf(spot.place) : spot.place);
        for (const Cell step : spot.type == Type::Corner ? std::span(stepsRoundCorner) : std::span<const Cell>()) {
            visit(tileAt(tile(spot.place).at + step));
        }
    }

    /// Adds each of these once, until the next `startSifting`.
    void startSifting();
    void addTile(int index);
    void addFeature(Node node, std::size_t first);

    Item itemOf(const PlacedFigure& figure) const;
    /// The token that this one joins its feature to, if any.
    const Item* partnerOf(const Item& token) const;
    /// Whether a Never that is asked with this signal applies, and which.
    std::optional<rules::RuleIndex> banOn(Signal signal, const Item& subject, Seat you);

    void findOwn(const Clause& node, const Found* on) override;
    bool liesOn(const Item& thing, const Item& place) const override;
    bool matches(const Item& subject, const Clause& node) const override;
    bool areSame(const Item& one, const Item& other) const override;
    bool mayPut(const Item& thing) override;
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

    /// The parts of the supposed tile that would be one feature, and the features on the table that they would join.
    struct Meeting {
        std::uint32_t parts = 0;
        std::array<Node, countOf<HalfSide>> met{};
        std::size_t count = 0;

        std::span<const Node> roots() const { return std::span(met).first(count); }
    };

    Meeting meetingOf(Node node) const;
    bool sift(std::size_t key);
    void addSigns(const Clause& node, std::span<const Sign> signs, const Item& spot);
    void findSigns(const Clause& node, const Item& place);
    void findFeatures(const Clause& node, const Item& place, std::size_t first);
    void findFigures(const Clause& node, const Found* on);

    int laid_;
    Node firstSupposed_ = std::numeric_limits<Node>::max();
    Laid supposed_;
    /// For each side of the supposed tile and then each half-side: its part there, and the root that it meets.
    mutable std::array<std::pair<PartIndex, Node>, countOf<Side> + countOf<HalfSide>> contacts_;
    mutable std::optional<std::size_t> contactCount_;
};

/// A stencil's cell, as the tile in its middle is turned.
constexpr Cell turned(rules::Stencil::Offset offset, Rotation rotation) {
    const auto [right, down] = offset;
    return std::array<Cell, 4>{{{right, down}, {-down, right}, {-right, -down}, {down, -right}}}[indexOf(rotation)];
}

// The parts of the module, each in its own file.
std::vector<rules::WordSpec> eventWords();
std::vector<rules::WordSpec> placeWords();
std::vector<rules::WordSpec> pairWords();
/// Fires if the new tile has made a pair whole.
void fireForPair(TableRun& run);
/// Whether the event is about a whole pair, and the half that was laid first shows what it asks for.
bool firstHalfMatches(const TableRun& run, const Item& subject, const Clause& event);
void prepareTiles(const Scenario& scenario, Preparation& preparation);
/// Whether the rule's effect was carried out in preparation.
bool isDoneInPreparation(const rules::Program& program, const Clause& effect);
void addPieces(const InPlay& game, Pieces& pieces);
void amendTile(const InPlay& game, TileTable& table);
void installCourse(Installed& own, Rulebook& book);
void installQuestions(Installed& own, Rulebook& book);
void installStandingRules(const Installed& own, Rulebook& book);
void installSites(const Installed& own, Rulebook& book);
void installTelling(Installed& own, Rulebook& book);
void installForesight(const Installed& own, Rulebook& book);

/// Runs what has fired, and schedules the question that it stops at.
void settle(TableRun& run);
/// Fires the rules of the game's end.
void beginEnding(TableRun& run);
/// Holds back the features that a Never keeps open, and lets go of those that it no longer does.
void reviewFinished(TableRun& run);
bool hasJoiningTokens(const rules::Program& program);
/// Makes the features at a joining token's place agree with the tokens that are on the table now.
void rejoin(TableRun& run, const Item& token, bool hasLeft);

} // namespace tilewright::carcassonne::own
