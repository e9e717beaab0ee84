#pragma once

#include "model/carcassonne/play/move.h"
#include "model/common/limits.h"

#include <bitset>
#include <cstdint>
#include <optional>

namespace tilewright::carcassonne {

// As in move.h, modules get the ids from `Added` on.
/// `Abandoned` is a helper that has lost its last follower.
enum class EventKind : std::uint8_t { Scored, Abandoned, GameOver, Added };
/// Where points come from.
enum class Source : std::uint8_t { Road, City, Cloister, Field, Own, Added };
/// Why a feature is scored now.
enum class Occasion : std::uint8_t { Finished, GameEnd, Added };
/// What made a feature's value differ from the plain one.
enum class Factor : std::uint8_t { Added };

class Factors {
public:
    void insert(Factor factor) { bits_.set(indexOf(factor)); }
    bool contains(Factor factor) const { return bits_[indexOf(factor)]; }

private:
    std::bitset<256> bits_;
};

/// What a feature is worth, step by step: `(units * rate + extra) * times / parts`, rounded, up to a limit.
struct Worth {
    struct Limit {
        int points;
        /// Named only if the limit is reached.
        Factor factor;
    };

    Node node = noNode;
    Occasion occasion = Occasion::Finished;
    /// The seat whose figures count.
    Seat seat = nobody;
    /// The tiles of a road or city, those round a cloister and its own, or a field's finished cities.
    int size = 0;
    int pennants = 0;
    long long units = 0;
    int rate = 1;
    /// For bots: how many of its average tiles a further one would be worth.
    int growth = 1;
    long long extra = 0;
    long long times = 1;
    int parts = 1;
    bool roundsUp = false;
    std::optional<Limit> limit;
    Factors factors;

    int points() const;
};

/// Something that a move brought about, beyond what the move itself says. It binds values as a move does.
struct Event {
    EventKind kind = EventKind::Scored;
    Source source = Source::Road;
    PieceKind piece = noPiece;
    Perch perch = Perch::Feature;
    /// Whom it concerns. Nobody if it concerns all.
    Seat seat = nobody;
    /// For a score that is a figure's tile; `worth.node` is the whole feature, if there is one.
    std::optional<Cell> at;
    TileKind tile = noTile;
    int points = 0;
    /// Which of several things in a module's own lists, and which of its rules.
    int item = 0;
    int rule = -1;
    Worth worth;
};

} // namespace tilewright::carcassonne
