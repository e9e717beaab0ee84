#pragma once

#include "model/common/engine/hooks.h"
#include "model/common/engine/ruling.h"
#include "model/common/engine/seats.h"

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <vector>

/// What a referee can lay hands on. The base game and each module enter their own, as they are installed.
namespace tilewright::engine {

enum class Ownership : std::uint8_t {
    Player,
    Nobody,
    /// A player's, or nobody's.
    Either,
    /// It comes from a player's supply and goes back to one, but is nobody's while it stands.
    Pooled
};

/// What rests on a piece, as a wall does on its city, moves and leaves with it.
enum class Stacking : std::uint8_t { Alone, Bears, Rests };

/// For `left`, where the box never runs out.
inline constexpr int plenty = limits::number.highest;

/// A `left` that never runs out.
inline constexpr auto endless = [](const auto&, Seat) { return plenty; };

template <typename StateOfGame, typename PlaceOfGame, typename Look>
struct RefereeTables {
    using State = StateOfGame;
    using Place = PlaceOfGame;
    using Places = std::vector<Place>;

    /// Something that is counted: cards, points, counters.
    struct Holding {
        std::string key;
        Text name;
        /// If it is not the name.
        Text plural;
        Look look;
        /// Those with the same heading are offered together.
        Text heading;
        /// The table has it, and no player. Its functions get `nobody`.
        bool isShared = false;
        int lowest = 0;
        std::function<int(const State&, Seat)> held;
        /// How many more could be given.
        std::function<int(const State&, Seat)> left = endless;
        std::function<void(State&, Seat, int)> change;
    };

    /// A piece on the table.
    struct Stand {
        Seat seat = nobody;
        Place at;
        /// What is written on it, and stays so when it moves.
        int number = 0;
    };
    using Stands = std::vector<Stand>;

    struct Piece {
        std::string key;
        Text name;
        Look look;
        Ownership ownership = Ownership::Player;
        Stacking stacking = Stacking::Alone;
        /// How many are not on the table yet.
        std::function<int(const State&, Seat)> left;
        /// The free places of its sort, whatever the rules say of distance, connection or company.
        std::function<Places(const State&, Seat)> places;
        std::function<Stands(const State&)> standing;
        /// These two keep the stock, and all that follows from where the piece stands.
        std::function<void(State&, const Stand&)> put;
        std::function<void(State&, const Stand&)> lift;
        /// For a piece that cannot always be lifted: why not, as a clause.
        std::function<std::optional<Text>(const State&, const Stand&)> whyStays;
    };

    void addHolding(Holding holding) { enter(holdings, std::move(holding)); }
    void addPiece(Piece piece) { enter(pieces, std::move(piece)); }

    std::vector<Holding> holdings;
    std::vector<Piece> pieces;
    /// Round each step.
    Hooks<void(State&)> before;
    Hooks<void(State&)> after;

private:
    /// Files know an entry by its key alone, so a namesake is numbered.
    template <typename Entry>
    static void enter(std::vector<Entry>& entries, Entry entry) {
        const std::string key = entry.key;
        for (int number = 2; std::ranges::find(entries, entry.key, &Entry::key) != entries.end(); ++number) {
            entry.key = key + '-' + std::to_string(number);
        }
        entries.push_back(std::move(entry));
    }
};

template <typename Place>
struct RefereeStep {
    Ruling ruling = Ruling::Give;
    /// An index into the holdings or the pieces.
    std::size_t item = 0;
    Seat seat = nobody;
    /// How many are given or taken.
    int count = 1;
    Place from{};
    Place to{};

    /// The ruling and the item in 15 bits, for a move to hold.
    int code() const { return static_cast<int>(item * countOf<Ruling> + indexOf(ruling)); }

    static RefereeStep ofCode(int code) {
        const auto packed = static_cast<std::size_t>(code);
        return {static_cast<Ruling>(packed % countOf<Ruling>), packed / countOf<Ruling>};
    }

    bool operator==(const RefereeStep&) const = default;
};

} // namespace tilewright::engine
