#include "model/catan/editing/marking.h"

#include "model/catan/modules/own/own.h"
#include "model/rules/edits.h"

#include <algorithm>
#include <ranges>

namespace tilewright::catan {
namespace {

/// The number that mends a gap, or else one more than the highest neighbouring step that leads nowhere yet, or else 1.
int stepAt(std::span<const Marker> markers, const rules::Thing& track, const Place& place, int player) {
    const auto stepsBeside = [&](const Place& middle) {
        return markers | std::views::filter([&, middle](const Marker& step) {
                   return step.player == player && own::areNeighbours(step.place, middle) && standsFor(step, track);
               });
    };
    int before = 0;
    for (const Marker& step : stepsBeside(place)) {
        if (step.number > 1 && std::ranges::count(stepsBeside(step.place), step.number - 1, &Marker::number) == 0) {
            return step.number - 1;
        }
        // A track that happens to pass its own start may still go on.
        const Marker* next = own::stepAfter(markers, step);
        if ((next == nullptr || next->number < step.number) && step.number < markerNumbers.highest) {
            before = std::max(before, step.number);
        }
    }
    return before + 1;
}

} // namespace

std::vector<const rules::Thing*> placeableThings(const Scenario& scenario) {
    std::vector<const rules::Thing*> things = own::thingsOf(scenario);
    std::erase_if(things, [](const rules::Thing* thing) { return !own::isPlaceable(*thing); });
    return things;
}

const rules::Thing* placeableThing(const Scenario& scenario, std::string_view id) {
    const rules::Thing* thing = own::thingNamed(scenario, id);
    return thing != nullptr && own::isPlaceable(*thing) ? thing : nullptr;
}

bool liesOnMap(const Scenario& scenario, const rules::Thing& thing) {
    return std::ranges::any_of(scenario.markers, [&](const Marker& marker) { return standsFor(marker, thing); });
}

std::string declareThing(Scenario& scenario, const std::string& name, rules::Nature nature, rules::Footing footing,
                         rules::TrackStyle style) {
    rules::Thing thing = rules::newThing(*own::designOf(scenario)->program, nature, name);
    thing.footing = footing;
    thing.style = style;
    return scenario.own.things.emplace_back(std::move(thing))->id;
}

void toggleMarkers(Scenario& scenario, const rules::Thing& thing, const std::set<Place>& places, int player) {
    const bool isFigure = thing.nature == rules::Nature::Figure;
    const bool isTrack = thing.nature == rules::Nature::Track;
    const int owner = isFigure ? 0 : player;
    // Symmetric images each go on from their own track, and not from one another.
    const std::vector<Marker> before = scenario.markers;
    for (const Place& place : places) {
        const auto isSame = [&](const Marker& other) {
            return other.place == place && other.player == owner && standsFor(other, thing);
        };
        const auto isInTheWay = [&](const Marker& other) {
            return !isTrack && (isFigure || other.place == place) && standsFor(other, thing);
        };
        if (std::erase_if(scenario.markers, isSame) == 0) {
            std::erase_if(scenario.markers, isInTheWay);
            scenario.markers.push_back({thing.id, place, isTrack ? stepAt(before, thing, place, owner) : 0, 1, owner});
        }
    }
}

void copyThings(Scenario& clip, const Scenario& source) {
    for (const rules::Thing* thing : placeableThings(source)) {
        if (liesOnMap(clip, *thing)) {
            clip.own.things.emplace_back(*thing);
        }
    }
}

void receiveThings(Scenario& scenario, Scenario& clip) {
    for (const Shared<rules::Thing>& thing : clip.own.things) {
        const rules::Thing* known = own::thingNamed(scenario, thing->id);
        if (known == nullptr) {
            scenario.own.things.push_back(thing);
        } else if (known->nature == rules::Nature::Figure && liesOnMap(scenario, *known)) {
            std::erase_if(clip.markers, [&](const Marker& marker) { return standsFor(marker, *known); });
        }
    }
}

} // namespace tilewright::catan
