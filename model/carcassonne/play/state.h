#pragma once

#include "model/carcassonne/play/event.h"

namespace tilewright::carcassonne {

/// What a figure stands on. A barn is on a field, at the north-west corner of its cell.
enum class Perch : std::uint8_t { Feature, Tower, Paths, Section };

struct PlacedFigure {
    FigureKind kind = FigureKind::Follower;
    Perch perch = Perch::Feature;
    /// For a follower in a whole pair, which is the one that covers `at`.
    FeatureKind section = FeatureKind::Road;
    bool besideFairy = false;
    Seat owner = 0;
    Cell at;
    /// Only on a feature.
    Node node = noNode;
};

/// A figure that is neither on the table nor in its owner's supply.
struct Absentee {
    FigureKind kind = FigureKind::Follower;
    Seat owner = 0;
    Seat jailer = 0;

    bool operator==(const Absentee&) const = default;
};

inline constexpr std::array tradeGoods{Mark::Wine, Mark::Grain, Mark::Cloth};

struct Player {
    int score = 0;
    /// The part of the score that came from end scoring.
    int endPoints = 0;
    EnumMap<FigureKind, int> supply;
    int abbeys = 0;
    int bridges = 0;
    int castles = 0;
    int towerBlocks = 0;
    /// In the order of `tradeGoods`.
    std::array<int, tradeGoods.size()> goods{};
    /// The tile from the bazaar that the player will place next.
    std::optional<TileKind> lot;
};

/// The tiles that are still to be drawn.
struct Pack {
    /// By TileKind.
    std::vector<int> left;
    EnumMap<Stack, int> inStack;
    /// The kinds of which any are left.
    EnumMap<Stack, std::vector<TileKind>> kinds;
    int draws = 0;
    bool dragonsJoined = false;
    bool forkDrawn = false;
    std::vector<TileKind> setAside;

    /// The stacks that the next tile may come from.
    EnumSet<Stack> openStacks() const;
};

/// What is forgotten with each tile.
struct TileProgress {
    /// The tile in hand, until it is laid or set aside.
    std::optional<TileKind> held;
    bool bridgeBuilt = false;
    /// The bridge that the tile in hand needs on itself.
    std::optional<Rotation> ownBridge;
    bool builderExtended = false;
    bool eyesMoved = false;
    /// The cities that took the pennant and the Cathar token.
    PartIndex pennantCity = noPart;
    PartIndex siegeCity = noPart;
    Node newBarn = noNode;
    std::optional<Cell> raisedTower;
    /// The owner of the follower just captured, while an exchange is due.
    std::optional<Seat> victim;
};

/// What is forgotten with each turn.
struct TurnProgress {
    bool begun = false;
    bool secondTile = false;
    bool ransomPaid = false;
    bool bazaarDue = false;
    bool placedLot = false;
};

struct Tower {
    Cell at;
    int height = 0;
};

/// A token on one city of a tile: the pennant, or else the Cathar.
struct CityToken {
    Node city = noNode;
    bool isPennant = true;
};

struct Arrow {
    Cell from;
    Side points = Side::N;
};

/// The cell that the first half of a pair keeps for the second.
struct Reservation {
    Cell at;
    TileKind wanted = 0;
    /// Where the first half lies, seen from this cell.
    Side towards = Side::N;
};

/// A pair that is whole, such as Barad Dur. Each has its own three sections and its own Eye.
struct WholePair {
    std::array<Cell, 2> halves;
    /// The section that the Eye is in.
    std::optional<FeatureKind> eye;

    bool covers(Cell cell) const { return cell == halves[0] || cell == halves[1]; }
};

struct Bazaar {
    /// The tiles that nobody has won yet.
    std::vector<TileKind> lots;
    /// While an auction runs: the index of the lot, who chose it, and the best bid.
    int lot = -1;
    Seat chooser = 0;
    Seat bidder = 0;
    int price = 0;
    bool takesBids = false;
};

/// A position. It is a plain value, which only `Game` and the modules' hooks change.
struct State {
    State(const Rules& compiled, int playerCount);

    const Rules* rules;
    Board board;
    Pack pack;
    int players;
    BySeat<Player> seats;
    std::vector<PlacedFigure> figures;

    Step step = Step::Abbey;
    /// Where the turn goes on when this step is done. A hook may change it.
    Step next = Step::Draw;
    /// Whose turn it is, and who chooses now.
    Seat inTurn = 0;
    Seat decider = 0;
    /// In a step that asks each player: how many have been asked.
    int asked = 0;
    /// The turns that are over.
    int turns = 0;
    bool mayPass = false;
    /// An offer or a move sets this to have the step offered again after the move.
    bool again = false;
    TurnProgress turn;
    TileProgress tile;
    std::vector<Move> moves;
    /// What the last move brought about.
    std::vector<Event> events;

    // The Return of the King
    std::optional<Arrow> arrow;
    std::vector<Reservation> reservations;
    /// In the order that they became whole.
    std::vector<WholePair> pairs;
    std::vector<CityToken> cityTokens;
    std::vector<Absentee> lifted;
    std::optional<Cell> secondDragon;

    // The Princess & the Dragon
    std::optional<Cell> dragon;
    std::optional<Cell> fairy;
    /// Where the dragon has been while it moves.
    std::vector<Cell> dragonTrail;

    // The Tower: every foundation, built on or not.
    std::vector<Tower> towers;
    std::vector<Absentee> prisoners;

    // Abbey & Mayor. Wagons that were just scored are in the supply, and listed here as they stood.
    std::vector<PlacedFigure> scoredWagons;
    /// In the last round: how many players have still to be offered their abbey.
    std::optional<int> lastAbbeys;

    // Bridges, Castles & Bazaars
    std::vector<Node> castles;
    Bazaar bazaar;

    Player& player(Seat seat) { return seats[static_cast<std::size_t>(seat)]; }
    const Player& player(Seat seat) const { return seats[static_cast<std::size_t>(seat)]; }
    Seat seatAfter(Seat seat, int steps = 1) const { return (seat + steps) % players; }
    const PlacedFigure& figure(int index) const { return figures[static_cast<std::size_t>(index)]; }
    const Laid& newTile() const { return board.tiles().back(); }
    bool newTileHas(Mark mark) const { return board.tableOf(newTile()).marks.contains(mark); }

    /// For a cell of a pair that is whole.
    const WholePair& pairAt(Cell cell) const;

    /// How many tiles could be drawn now, or once the river is laid.
    int tilesToDraw() const;
    /// Whether any player has yet to place a tile from the bazaar.
    bool lotsWait() const;
    /// Adds a move for each kind of tile that could be drawn now.
    void offerPack(MoveKind kind);
    void takeFromPack(TileKind kind);
    /// Lays a tile and tells the modules.
    void lay(const Placement& placement, std::optional<Rotation> bridge = std::nullopt);
    void award(Event score);
};

} // namespace tilewright::carcassonne
