#pragma once

#include "model/catan/contents.h"
#include "model/common/engine/block.h"
#include "model/common/engine/seats.h"

#include <array>
#include <cstdint>
#include <vector>

/// The dense numbers by which play names seats and places, and the containers that they index.
namespace tilewright::catan::play {

using engine::BySeat;
using engine::Cells;
using engine::List;
using engine::mostSeats;
using engine::nobody;
using engine::Row;
using engine::Seat;
using engine::SeatSet;
using engine::Slot;

enum class HexId : std::uint32_t {};
enum class EdgeId : std::uint32_t {};
enum class CornerId : std::uint32_t {};

inline constexpr std::uint32_t noId = (1U << 30) - 1;
inline constexpr HexId noHex{noId};
inline constexpr EdgeId noEdge{noId};
inline constexpr CornerId noCorner{noId};

/// A hex, an edge, a corner or nowhere, in one word.
class Spot {
public:
    constexpr Spot() = default;
    constexpr explicit(false) Spot(HexId id) : Spot(SpotKind::Hex, indexOf(id)) {}
    constexpr explicit(false) Spot(EdgeId id) : Spot(SpotKind::Edge, indexOf(id)) {}
    constexpr explicit(false) Spot(CornerId id) : Spot(SpotKind::Corner, indexOf(id)) {}

    constexpr SpotKind kind() const {
        return (bits_ & noId) == noId ? SpotKind::Nowhere : static_cast<SpotKind>(bits_ >> 30);
    }

    constexpr HexId hex() const { return HexId{bits_ & noId}; }
    constexpr EdgeId edge() const { return EdgeId{bits_ & noId}; }
    constexpr CornerId corner() const { return CornerId{bits_ & noId}; }
    bool operator==(const Spot&) const = default;

private:
    constexpr Spot(SpotKind kind, std::size_t index)
        : bits_(static_cast<std::uint32_t>((indexOf(kind) << 30) | index)) {}

    std::uint32_t bits_ = ~0U;
};

/// One `T` for each hex, edge or corner of the map, outside a game's state.
template <typename Id, typename T>
struct Per {
    std::vector<T> values;

    T& operator[](Id id) { return values[indexOf(id)]; }
    const T& operator[](Id id) const { return values[indexOf(id)]; }
    std::size_t size() const { return values.size(); }
    engine::Ids<Id> ids() const { return {0, static_cast<std::uint32_t>(values.size())}; }
};

template <typename T>
struct ByWay {
    std::array<T, 2> values{};

    T& operator[](Way way) { return values[indexOf(way)]; }
    const T& operator[](Way way) const { return values[indexOf(way)]; }
    bool operator==(const ByWay&) const = default;
};

/// A count for each seat and each entry of a table, in a block.
template <typename Id>
struct SeatCounts {
    int* first = nullptr;
    std::size_t width = 0;

    int& operator()(Seat seat, Id id) { return first[seat * width + indexOf(id)]; }
    int operator()(Seat seat, Id id) const { return first[seat * width + indexOf(id)]; }
};

} // namespace tilewright::catan::play
