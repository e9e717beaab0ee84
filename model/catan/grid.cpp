#include "model/catan/grid.h"

#include <fmt/format.h>

#include <cstdlib>

namespace tilewright::catan {
namespace {

std::array<Corner, 3> namesOf(Corner corner) {
    return {corner, corner.fromNextHex(), corner.fromNextHex().fromNextHex()};
}

template <typename From, std::size_t Count, typename Function>
auto mapped(const std::array<From, Count>& values, const Function& function) {
    std::array<decltype(function(values[0])), Count> results;
    for (std::size_t index = 0; index < Count; ++index) {
        results[index] = function(values[index]);
    }
    return results;
}

} // namespace

std::array<Cell, 6> neighbours(Cell cell) {
    return mapped(every<Side>, [&](Side side) { return neighbour(cell, side); });
}

std::array<Corner, 3> neighbours(Corner corner) {
    return mapped(namesOf(corner), [](Corner named) { return Corner{named.cell, stepped(named.name, 1)}; });
}

std::array<Cell, 2> cellsOf(Edge edge) {
    return {edge.cell, neighbour(edge.cell, edge.side)};
}

std::array<Cell, 3> cellsOf(Corner corner) {
    return mapped(namesOf(corner), [](Corner named) { return named.cell; });
}

std::array<Corner, 6> cornersOf(Cell cell) {
    return mapped(every<CornerName>, [&](CornerName name) { return Corner{cell, name}; });
}

std::array<Corner, 2> cornersOf(Edge edge) {
    const auto first = static_cast<CornerName>(edge.side);
    return {Corner{edge.cell, first}, Corner{edge.cell, stepped(first, 1)}};
}

std::array<Edge, 6> edgesOf(Cell cell) {
    return mapped(every<Side>, [&](Side side) { return Edge{cell, side}; });
}

std::array<Edge, 3> edgesOf(Corner corner) {
    return mapped(namesOf(corner), [](Corner named) { return Edge{named.cell, static_cast<Side>(named.name)}; });
}

int distance(Cell from, Cell to) {
    const Axial step = toAxial(to) - toAxial(from);
    return (std::abs(step.q) + std::abs(step.r) + std::abs(step.q + step.r)) / 2;
}

std::string nameOf(Cell cell) {
    return fmt::format("{},{}", cell.column, cell.row);
}

std::string nameOf(Edge edge) {
    return fmt::format("{} {}", nameOf(edge.cell), keyOf(edge.side));
}

std::string nameOf(Corner corner) {
    return fmt::format("{} {}", nameOf(corner.cell), keyOf(corner.name));
}

std::string nameOf(const Place& place) {
    return std::visit([](auto spot) { return nameOf(spot); }, place);
}

} // namespace tilewright::catan
