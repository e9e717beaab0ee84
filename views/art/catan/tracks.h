#pragma once

#include "views/art/catan/arrangement.h"

namespace tilewright::art {

/// What each of a scenario's markers stands for, looked up once. It refers to the scenario.
class MarkerLooks {
public:
    explicit MarkerLooks(const catan::Scenario& scenario);

    /// Null if the scenario has no such thing.
    const rules::Thing* thingOf(std::size_t marker) const { return entries_[marker].thing; }
    bool isRiver(std::size_t marker) const;
    OwnMarker lookOf(std::size_t marker) const;

    /// Those that are drawn one by one, with their indices. The earlier ones have the first claim to their place.
    std::vector<std::pair<std::size_t, OwnMarker>> inOrder() const;

private:
    struct Entry {
        const rules::Thing* thing = nullptr;
        int track = 0;
    };

    std::span<const catan::Marker> markers_;
    std::vector<Entry> entries_;
};

/// The rivers and the arrows that join the steps of tracks, from the bottom up.
std::vector<PlacedSprite> trackSprites(const catan::Scenario& scenario, const MarkerLooks& looks);

/// How one of the scenario's things looks apart from any place: the first player's, if players own any.
OwnMarker sampleLookOf(const catan::Scenario& scenario, const rules::Thing& thing);

/// A short piece of the track round the origin, or else the thing itself, for a palette or a key.
void drawSample(QPainter& painter, const rules::Thing& thing, const OwnMarker& look, bool lowInk = false);
inline constexpr QRectF sampleBounds{-14, -14, 28, 28};

} // namespace tilewright::art
