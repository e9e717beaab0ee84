#pragma once

#include "model/common/engine/seats.h"
#include "model/common/words.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

/// The dense numbers by which play names seats and places, and the containers that they index.
namespace tilewright::catan::play {

using engine::BySeat;
using engine::mostSeats;
using engine::nobody;
using engine::Seat;
using engine::SeatSet;

/// What can lie on an edge.
enum class Route : std::uint8_t { Road, Bridge, Ship };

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
    enum class Kind : std::uint8_t { Hex, Edge, Corner, Nowhere };

    constexpr Spot() = default;
    constexpr explicit(false) Spot(HexId id) : Spot(Kind::Hex, indexOf(id)) {}
    constexpr explicit(false) Spot(EdgeId id) : Spot(Kind::Edge, indexOf(id)) {}
    constexpr explicit(false) Spot(CornerId id) : Spot(Kind::Corner, indexOf(id)) {}

    constexpr Kind kind() const { return (bits_ & noId) == noId ? Kind::Nowhere : static_cast<Kind>(bits_ >> 30); }
    constexpr HexId hex() const { return HexId{bits_ & noId}; }
    constexpr EdgeId edge() const { return EdgeId{bits_ & noId}; }
    constexpr CornerId corner() const { return CornerId{bits_ & noId}; }
    bool operator==(const Spot&) const = default;

private:
    constexpr Spot(Kind kind, std::size_t index) : bits_(static_cast<std::uint32_t>((indexOf(kind) << 30) | index)) {}

    std::uint32_t bits_ = ~0U;
};

/// Every id below a count, for a range-based loop. It is its own iterator.
template <typename Id>
struct Ids {
    std::uint32_t next = 0;
    std::uint32_t count = 0;

    Ids begin() const { return *this; }
    Ids end() const { return {count, count}; }
    Id operator*() const { return Id{next}; }
    void operator++() { ++next; }
    bool operator==(const Ids& other) const { return next == other.next; }
};

/// One `T` for each hex, edge or corner of the map.
template <typename Id, typename T>
struct Per {
    std::vector<T> values;

    T& operator[](Id id) { return values[indexOf(id)]; }
    const T& operator[](Id id) const { return values[indexOf(id)]; }
    std::size_t size() const { return values.size(); }
    Ids<Id> ids() const { return {0, static_cast<std::uint32_t>(values.size())}; }
    bool operator==(const Per&) const = default;
};

/// A vector whose copies keep its spare room, so that a copy of a game plays on without allocating.
template <typename T>
class List : public std::vector<T> {
public:
    List() = default;
    List(const List& other) : std::vector<T>() { *this = other; }
    List(List&&) noexcept = default;
    List& operator=(List&&) noexcept = default;
    List& operator=(const List& other) {
        this->reserve(other.capacity());
        std::vector<T>::operator=(other);
        return *this;
    }

    bool contains(const T& value) const { return std::find(this->begin(), this->end(), value) != this->end(); }
    void remove(const T& value) { this->erase(std::remove(this->begin(), this->end(), value), this->end()); }
};

} // namespace tilewright::catan::play
