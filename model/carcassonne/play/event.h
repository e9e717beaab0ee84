#pragma once

#include "model/carcassonne/play/board.h"

namespace tilewright::carcassonne {

/// Where points come from. The last two only move points about.
enum class Source : std::uint8_t { Road, City, Cloister, Field, Barn, Castle, Fairy, Goods, Own, Ransom, Bazaar };

constexpr auto wordsFor(Source) {
    return std::to_array<Word>({{"road", "roads"},
                                {"city", "cities"},
                                {"cloister", "cloisters"},
                                {"field", "fields"},
                                {"barn", "barns"},
                                {"castle", "castles"},
                                {"fairy", "the fairy"},
                                {"goods", "trade goods"},
                                {"own", "own landscapes"},
                                {"ransom", "ransoms"},
                                {"bazaar", "bazaars"}});
}

/// Why a feature is scored now. `Barn` is a barn's own score at the end of the game.
enum class Occasion : std::uint8_t { Finished, GameEnd, BarnPlaced, BarnJoined, Barn };

/// What made a feature's value differ from the plain one.
enum class Factor : std::uint8_t {
    Lord,
    Limit,
    Inn,
    Cathedral,
    Siege,
    TinyCity,
    Pig,
    PigHerd,
    Castle,
    Symbol,
    WeakMayor
};

constexpr auto wordsFor(Factor) {
    return std::to_array<Word>({{"lord", "a Lord"},
                                {"limit", "the friendly limit"},
                                {"inn", "an inn"},
                                {"cathedral", "a cathedral"},
                                {"siege", "a siege"},
                                {"tiny-city", "the rule for tiny cities"},
                                {"pig", "a pig"},
                                {"pig-herd", "the pig herd"},
                                {"castle", "a castle"},
                                {"symbol", "its symbols"},
                                {"weak-mayor", "only a mayor without pennants"}});
}

/// What a feature is worth, step by step: `(units * rate + extra) * times`, up to `limit`.
struct Worth {
    Node node = noNode;
    Occasion occasion = Occasion::Finished;
    /// The seat whose figures count, or -1 for nobody's.
    Seat seat = -1;
    /// The tiles of a road or city, those round a cloister and its own, or a field's finished cities.
    int size = 0;
    int pennants = 0;
    long long units = 0;
    int rate = 1;
    long long extra = 0;
    long long times = 1;
    int limit = limits::number.highest;
    EnumSet<Factor> factors;

    int points() const;
};

enum class EventKind : std::uint8_t {
    Scored,
    /// A figure left the table by the dragon, the Palantir or the loss of its last follower.
    Eaten,
    Lifted,
    Abandoned,
    /// A prisoner came home in an exchange.
    Freed,
    TookGoods,
    SecondTile,
    EyeMoved,
    /// A quest tile was placed off the previous arrow, since no cell along it would do.
    ArrowFellBack,
    PairJoined,
    WonLot,
    GameOver,
};

/// Something that a move brought about, beyond what the move itself says.
struct Event {
    EventKind kind = EventKind::Scored;
    Source source = Source::Road;
    FigureKind figure = FigureKind::Follower;
    /// Whom it concerns.
    Seat seat = 0;
    /// Where it happened. For a score that is a figure's tile; `worth.node` is the whole feature, if there is one.
    std::optional<Cell> at;
    int points = 0;
    /// TookGoods, and a score for goods: the Mark. EyeMoved: the FeatureKind. WonLot: the TileKind.
    int value = 0;
    Worth worth;
};

} // namespace tilewright::carcassonne
