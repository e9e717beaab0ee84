#pragma once

#include "model/catan/play/position.h"
#include "model/catan/play/steps.h"

namespace tilewright::catan::play {

struct Hand {
    Goods goods;
    /// Development cards, progress cards and fish tokens.
    Cards cards;

    bool operator==(const Hand&) const = default;
};

/// Working space for searches over the map. It is no part of a game's value.
struct Scratch {
    Scratch() = default;
    explicit Scratch(const Tables& tables);

    /// An entry counts while it holds the current `stamp`.
    struct Mark {
        std::uint64_t stamp = 0;
        int value = 0;
        SeatSet seats;
    };

    /// Where a player's pieces chain on. Each of its ways leads to another, by the way numbered `back` there.
    struct Junction {
        struct Way {
            std::uint32_t to = 0;
            std::uint8_t back = 0;
            bool open = false;
            int length = 1;
            /// Where the sweep keeps it, from the first of its ends to the second.
            std::optional<std::uint8_t> slot;
        };

        CornerId corner{};
        std::array<Way, 3> ways{};
        /// How many of its ways are open.
        std::uint8_t count = 0;
        /// The longest dead end that has been cut off here.
        int tail = 0;
        /// Roads and ships that meet at a bare corner pass each other by, so the kind that came second has its own.
        bool forShips = false;
        std::optional<std::uint32_t> twin;
        /// Whether the sweep for the longest trail has passed it.
        bool swept = false;
    };

    /// The longest trail among loops that have been searched before, which a sailing ship seldom changes.
    struct KnownLoops {
        std::uint64_t fingerprint = 0;
        int longest = 0;
    };

    Per<HexId, Mark> hexes;
    Per<EdgeId, Mark> edges;
    Per<CornerId, Mark> corners;
    List<Spot> queue;
    /// For the search for the longest trail.
    List<Junction> junctions;
    std::array<KnownLoops, 64> knownLoops{};
    std::uint64_t stamp = 0;

    bool operator==(const Scratch&) const { return true; }
};

/// All of a game: the position, what is hidden, and what is still to happen.
struct State : OpenState {
    std::vector<Hand> hands;
    /// What is still face down in all piles, and what will be shuffled in when a pile runs out.
    Cards piles;
    Cards discards;
    /// The development cards bought in this turn, which cannot be played yet.
    EnumMap<Card, std::uint16_t> fresh;
    /// Where cards replace the dice: how many are left of each of the 36 throws.
    std::array<int, 36> diceCards{};

    /// The last is the next.
    List<Task> agenda;
    /// Where the tasks that the current move sets off go in the agenda.
    std::size_t agendaMark = 0;
    /// A route has been measured anew, and the award for the longest has yet to follow.
    bool routesChanged = false;
    /// Set only while a move is being played.
    Listener* listener = nullptr;
    mutable Scratch scratch;

    /// The tasks that one move sets off happen in the order given, and before all that was waiting already.
    void schedule(const Task& task) {
        if (task.count > 0) {
            agenda.insert(agenda.begin() + static_cast<std::ptrdiff_t>(agendaMark), task);
        }
    }

    /// Drops what is left of the task that is being played. It must be a lasting step, or have more times to go.
    void finishStep() { agenda.erase(agenda.begin() + static_cast<std::ptrdiff_t>(--agendaMark)); }

    void tell(const Event& event) const {
        if (listener != nullptr) [[unlikely]] {
            listener->hear(event);
        }
    }

    /// Hidden point cards included.
    int pointsOf(Seat seat) const { return players[seat].points + hands[seat].cards[Card::VictoryPoint]; }

    bool operator==(const State&) const = default;
};

/// The map for these players and this deal, its pieces on the board, and the rest of the set-up on the agenda.
/// It does not ask whether the scenario is legal.
State startingState(const Scenario& scenario, Seating seating);

} // namespace tilewright::catan::play
