/// Judges the designer's things on the map.

#include "model/catan/modules/own/own.h"
#include "model/common/overloaded.h"
#include "model/rules/suggestion.h"

#include <map>
#include <set>

namespace tilewright::catan::own {
namespace {

using rules::Nature;
using rules::Thing;

constexpr Rule markerOffMap{"marker-off-map", Severity::Error, "Nothing can lie where the map has no hex."};
constexpr Rule markerUnknown{"marker-unknown", Severity::Error,
                             "A marker names one of the scenario's things that can lie on the map."};
constexpr Rule markersTooMany{"markers-too-many", Severity::Error,
                              "The map cannot start with more of a thing than the game has."};
constexpr Rule trackBroken{"track-broken", Severity::Error,
                           "A track's steps are numbered from 1, and each lies next to the one before."};

bool isOnMap(const HexMap& hexes, const Place& place) {
    const auto isThere = [&](Cell cell) { return hexes.find(cell) != nullptr; };
    return std::visit(Overloaded{isThere, [&](auto between) { return std::ranges::any_of(cellsOf(between), isThere); }},
                      place);
}

Problem<Scenario>& report(Findings& findings, const Rule& rule, const Listed<Marker>& marker, Text message) {
    return findings.add(rule, std::move(message))
        .at(marker.value.place)
        .on(marker.item)
        .fixedBy(Text("Remove it"), removalOf(&Scenario::markers, marker.value));
}

void reportUnknown(const Listed<Marker>& marker, std::span<const Thing* const> things, Findings& findings) {
    std::vector<std::string> known;
    for (const Thing* thing : things) {
        if (isPlaceable(*thing)) {
            known.emplace_back(thing->id);
        }
    }
    const rules::Suggestion suggestion(known, marker.value.thing);
    const Text fault("The marker at {} names “{}”, which is no thing that can lie on the map", marker.value.place,
                     marker.value.thing);
    Problem<Scenario>& problem = report(findings, markerUnknown, marker, suggestion.after(fault));
    if (!suggestion.nearest.empty()) {
        problem.fixedBy(suggestion.label(), [old = marker.value.thing, nearest = suggestion.nearest](Scenario& next) {
            for (Marker& each : next.markers) {
                each.thing = each.thing == old ? nearest : each.thing;
            }
        });
    }
}

/// How many the game has, for the table or for one player.
std::optional<int> supplyOf(const Thing& thing, int players, bool isOwned) {
    if (thing.nature == Nature::Deck) {
        int cards = 0;
        for (const rules::Face& face : facesOf(thing)) {
            cards += face.count;
        }
        return cards;
    }
    if (isPlayersOwn(thing)) {
        return isOwned ? std::optional(eachPlayersStockOf(thing, players)) : std::nullopt;
    }
    return thing.nature == Nature::Figure ? 1 : thing.nature == Nature::Token ? thing.count : std::nullopt;
}

/// Numbers the steps of a broken track again, from where it breaks: each run of neighbours goes on from the step
/// before it if it touches that, and else starts at 1.
void mendTrack(Scenario& scenario, const std::string& thing, int player) {
    std::vector<Marker*> steps;
    for (Marker& marker : scenario.markers) {
        if (folded(marker.thing) == folded(thing) && marker.player == player) {
            steps.push_back(&marker);
        }
    }
    std::ranges::stable_sort(steps, {}, &Marker::number);
    std::set<const Marker*> followed;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        const auto leadsHere = [&](const Marker* other) {
            return !followed.contains(other) && areNeighbours(other->place, (*step)->place);
        };
        const auto before = std::find_if(std::make_reverse_iterator(step), steps.rend(), leadsHere);
        (*step)->number = before == steps.rend() ? 1 : (*followed.insert(*before).first)->number + 1;
    }
}

void checkStep(const Scenario& scenario, const Listed<Marker>& step, const Thing& track, Findings& findings) {
    const Marker& own = step.value;
    const auto leadsHere = [&](const Marker& other) {
        return other.number + 1 == own.number && other.player == own.player && areNeighbours(other.place, own.place) &&
               folded(other.thing) == folded(own.thing);
    };
    if (own.number == 1 || (own.number > 1 && std::ranges::any_of(scenario.markers, leadsHere))) {
        return;
    }
    report(findings, trackBroken, step,
           own.number == 0 ? Text("The step of “{}” at {} has no number", track, own.place)
                           : Text("“{}” is broken: no step {} lies next to step {} at {}", track, own.number - 1,
                                  own.number, own.place))
        .fixedBy(Text("Number its steps anew"),
                 [thing = own.thing, player = own.player](Scenario& next) { mendTrack(next, thing, player); });
}

} // namespace

void checkMarkers(const Scenario& scenario, Findings& findings) {
    for (const auto& [label, item] : listed("labels", scenario.labels, &Label::place)) {
        if (!isOnMap(scenario.hexes, label.place)) {
            findings.add(markerOffMap, Text("The label “{}” at {} is off the map", label.text, label.place))
                .lessenedTo(Severity::Note)
                .at(label.place)
                .on(item)
                .fixedBy(Text("Remove it"), removalOf(&Scenario::labels, label));
        }
    }
    const std::vector<const Thing*> things =
        scenario.markers.empty() ? std::vector<const Thing*>() : thingsOf(scenario);
    std::map<std::string, const Thing*> byId;
    for (const Thing* thing : things) {
        byId[folded(thing->id)] = isPlaceable(*thing) ? thing : nullptr;
    }
    std::map<std::pair<const Thing*, int>, int> used;
    std::size_t all = 0;
    for (const Listed<Marker>& marker : listed("markers", scenario.markers, &Marker::place)) {
        const Marker& own = marker.value;
        const Thing* thing = byId[folded(own.thing)];
        if ((all += static_cast<std::size_t>(own.count)) > rules::limits::tokens) {
            report(
                findings, markersTooMany, marker,
                Text("A map can hold {} markers, and the one at {} is one too many", rules::limits::tokens, own.place));
            return;
        }
        if (thing == nullptr) {
            reportUnknown(marker, things, findings);
            continue;
        }
        const bool isOwned = own.player > 0 && isPlayersOwn(*thing);
        const std::optional<int> supply = supplyOf(*thing, scenario.players.most, isOwned);
        if (!isOnMap(scenario.hexes, own.place)) {
            report(findings, markerOffMap, marker, Text("The {} at {} is off the map", *thing, own.place));
        } else if (const int count = used[{thing, isOwned ? own.player : 0}] += own.count; supply && count > *supply) {
            report(findings, markersTooMany, marker,
                   Text("The game has {} of “{}”, and the one at {} makes {}", *supply, *thing, own.place, count));
        } else if (thing->nature == Nature::Track) {
            checkStep(scenario, marker, *thing, findings);
        }
    }
}

} // namespace tilewright::catan::own
