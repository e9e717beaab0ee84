#pragma once

#include "model/carcassonne/bots/fits.h"

#include <bitset>
#include <deque>

namespace tilewright::carcassonne {

/// A set of cells that may also claim to hold a few that are far from them.
class CellSieve {
public:
    void insert(Cell cell) { bits_[bitOf(cell)] = true; }
    void insert(const CellSieve& other) { bits_ |= other.bits_; }
    bool contains(Cell cell) const { return bits_[bitOf(cell)]; }
    bool meets(const CellSieve& other) const { return (bits_ & other.bits_).any(); }

private:
    static constexpr unsigned width = 16;
    static std::size_t bitOf(Cell cell) {
        return static_cast<unsigned>(cell.x) % width * width + static_cast<unsigned>(cell.y) % width;
    }

    std::bitset<std::size_t{width} * width> bits_;
};

/// Where a feature can still grow, and by how many of the tiles that are left.
struct Frontier {
    struct Gap {
        int fitting = 0;
        int closing = 0;
    };
    /// Another feature that so many tiles would join it to.
    struct Contact {
        Node other = noNode;
        int tiles = 0;
    };

    /// One for each empty cell that it faces.
    std::vector<Gap> gaps;
    std::vector<Contact> contacts;
    CellSieve cells;
};

/// The frontiers of one position, each worked out when it is first asked for.
class Survey {
public:
    /// The state must not change while it is surveyed, but for its figures.
    void begin(const State& state, Fits& fits);
    /// For a position that has come from another, whose frontiers serve wherever no new tile is near.
    void begin(const State& state, Survey& earlier);

    /// Good until the survey begins anew.
    const Frontier& frontierOf(Node node);

private:
    struct Known {
        std::uint64_t number = 0;
        const Frontier* frontier = nullptr;
    };

    const Frontier* unchanged(const Region& region);
    void surveyRing(Cell centre, Frontier& frontier);
    void surveyEnds(Node node, Frontier& frontier);
    template <typename Edge>
    void addContacts(Node node, Edge entry, const Opening& opening, const Fits::Count& count, Frontier& frontier) const;

    const State* state_ = nullptr;
    Fits* fits_ = nullptr;
    Survey* earlier_ = nullptr;
    CellSieve changed_;
    std::uint64_t number_ = 0;
    /// By root.
    std::vector<Known> known_;
    std::deque<Frontier> frontiers_;
    std::size_t used_ = 0;
};

} // namespace tilewright::carcassonne
