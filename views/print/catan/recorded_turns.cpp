#include "model/catan/play/wording.h"
#include "model/common/rule_text.h"
#include "views/print/catan/close_up.h"
#include "views/print/examples/retelling.h"

#include <algorithm>
#include <span>

namespace tilewright::print {
namespace {

using catan::play::Happening;
using IslandEvent = catan::play::Event;

struct IslandTurn {
    /// How many moves of the example are played by its end.
    std::size_t end = 0;
    std::vector<IslandEvent> events;
};

/// Of the set-up, which is a turn of its own, only the last two moves and a referee's are kept.
std::vector<IslandTurn> turnsOf(const engine::Replay<catan::play::Game>& replay) {
    std::vector<IslandTurn> turns(1);
    bool isSetUp = replay.start.turn() == 0;
    std::size_t played = 0;
    replay.retell([&](const catan::play::Game& game, const std::vector<IslandEvent>& events) {
        const bool isRuling = replay.moves[played].action == catan::Action::Referee;
        turns.back().end = ++played;
        for (const IslandEvent& event : events) {
            if (event.what == Happening::TurnBegan) {
                isSetUp = false;
                turns.push_back({played});
            } else if ((!isSetUp || isRuling || played + 2 > replay.moves.size()) &&
                       !describe(game.rules(), event).empty()) {
                turns.back().events.push_back(event);
            }
        }
    });
    // A turn that has only begun has nothing to tell, unless it goes wrong at once.
    if (turns.size() > 1 && turns.back().events.empty() && !replay.misplay) {
        turns.pop_back();
    }
    return turns;
}

Lessons lessonsOf(const catan::play::Rulebook& rules, const IslandTurn& turn) {
    Lessons lessons;
    for (const IslandEvent& event : turn.events) {
        const catan::play::EventRule& rule = rules.events[event.what];
        lessons.mustBeTold = lessons.mustBeTold || event.what == Happening::Refereed;
        if (event.rule >= 0) {
            lessons.worths["rule " + std::to_string(event.rule)] = Lessons::added;
        } else if (rule.isLoud || rule.mark != catan::play::EventRule::Mark::None) {
            lessons.worths[rule.key] = event.what >= Happening::Added ? Lessons::added : Lessons::plain;
        }
    }
    return lessons;
}

/// Says what happens in a turn, and marks it on the close-up.
class IslandTeller {
public:
    IslandTeller(CloseUp& view, const catan::play::Game& after) : view_(view), state_(after.state()) {}

    void tell(const std::vector<IslandEvent>& events) {
        // What every roll pays is told only where little else happens, or where it is gold.
        const bool isQuiet = std::ranges::all_of(events, [](const IslandEvent& event) {
            return event.what == Happening::Rolled || event.what == Happening::Produced;
        });
        for (const IslandEvent& event : events) {
            if (event.what == Happening::Rolled) {
                view_.red = event.amount;
                view_.yellow = event.second;
                clauses_.emplace_back("{} rolls {}", colourName(event.seat), event.amount + event.second);
            } else if (event.what != Happening::Offered && event.what != Happening::Declined &&
                       (event.what != Happening::Produced || isQuiet || event.good == view_.rules->currency)) {
                tell(event);
            }
        }
        if (std::ranges::any_of(events, [](const IslandEvent& event) {
                return event.what == Happening::Scored || event.what == Happening::Refereed;
            })) {
            std::vector<int> points;
            for (const catan::play::Seat seat : state_.seats()) {
                points.push_back(state_.pointsOf(seat));
            }
            clauses_.push_back(standingsOf(points, "{} now has {}"));
        }
    }

    void tellMisplay(const catan::RecordedMove& move, const Text& reason) {
        clauses_.emplace_back("This is not allowed: {}", inOurWords(reason, placesIn(move)));
    }

    Text caption() const { return narrated(clauses_); }

private:
    void tell(const IslandEvent& event) {
        using Mark = catan::play::EventRule::Mark;
        std::vector<catan::Place> places;
        for (const catan::play::Spot spot : {event.at, event.to}) {
            if (const std::optional<catan::Place> place = view_.rules->placeOf(spot)) {
                places.push_back(*place);
            }
        }
        const Mark mark = view_.rules->events[event.what].mark;
        if (mark == Mark::Flow && places.size() == 2) {
            view_.arrows.push_back({places[0], places[1], catan::play::nobody, CloseUp::Arrow::Sort::Lava});
        } else if (mark == Mark::Place && !places.empty()) {
            view_.lit.insert(places.front());
        }
        clauses_.push_back(inOurWords(describe(*view_.rules, event), places));
    }

    /// An edge and a corner may have the same name. `known` are the places that the words are most likely about.
    static catan::Place placeNamed(catan::Cell cell, const std::string& direction,
                                   const std::vector<catan::Place>& known) {
        const std::optional<catan::Side> side = parseWord<catan::Side>(direction);
        const std::optional<catan::CornerName> corner = parseWord<catan::CornerName>(direction);
        if (side && (!corner || std::ranges::any_of(known, [](const catan::Place& place) {
                return std::holds_alternative<catan::Edge>(place);
            }))) {
            return catan::Edge{cell, *side};
        }
        return corner ? catan::Place(catan::Corner{cell, *corner}) : cell;
    }

    Text inOurWords(const Text& logged, const std::vector<catan::Place>& known) {
        return retold(logged, [&](int column, int row, const std::string& direction) {
            const catan::Place place = placeNamed({column, row}, direction, known);
            if (view_.rules->spotOf(place) == catan::play::Spot()) {
                return Text("a distant place");
            }
            auto note = std::ranges::find(view_.notes, place, &CloseUp::Note::place);
            if (note == view_.notes.end()) {
                note = view_.notes.insert(note, {place, letterFor(view_.notes.size()), true});
            }
            return Text::verbatim(note->words);
        });
    }

    CloseUp& view_;
    const catan::play::State& state_;
    std::vector<Text> clauses_;
};

/// For a turn in which nothing happens on the board: where its player last did something, or else has a building.
std::vector<catan::Place> hauntOf(const catan::play::State& state, std::span<const IslandTurn> turns) {
    const catan::play::Rulebook& rules = *state.rules;
    const std::vector<IslandEvent>& last = turns.back().events;
    const catan::play::Seat seat = last.empty() || last[0].seat == catan::play::nobody ? state.current : last[0].seat;
    std::vector<catan::Place> haunt;
    for (const catan::play::CornerId corner : state.players[seat].buildings) {
        const bool isPaid = std::ranges::any_of(rules.corners[corner].hexes, [&](catan::play::HexId hex) {
            return !last.empty() && state.grounds[hex].number == last[0].amount + last[0].second;
        });
        haunt = haunt.empty() || isPaid ? std::vector<catan::Place>{rules.corners[corner].corner} : haunt;
    }
    const bool isPayday = !last.empty() && last.back().what == Happening::Produced;
    for (const IslandTurn& turn : turns) {
        for (const IslandEvent& event : turn.events) {
            if (const auto place = rules.placeOf(event.at); place && event.seat == seat && !isPayday) {
                haunt = {*place};
            }
        }
    }
    if (haunt.empty() && !rules.land.empty()) {
        haunt = {rules.hexes[rules.land[rules.land.size() / 2]].hex.at};
    }
    return haunt;
}

} // namespace

std::vector<CloseUp> closeUpsOf(const engine::Replay<catan::play::Game>& replay, const catan::Example& example,
                                Taught& taught) {
    const std::vector<IslandTurn> turns = turnsOf(replay);
    std::vector<Lessons> lessons;
    for (const IslandTurn& turn : turns) {
        lessons.push_back(lessonsOf(replay.game.rules(), turn));
    }
    const std::vector<bool> chosen = highlightsOf(lessons, taught);
    std::vector<CloseUp> views;
    catan::play::Game game = replay.start;
    std::size_t played = 0;
    const auto playUpTo = [&](std::size_t end) {
        for (; played < end; ++played) {
            game.play(replay.moves[played]);
        }
    };
    for (std::size_t index = 0; index < turns.size(); ++index) {
        const std::size_t end = turns[index].end;
        playUpTo(!chosen[index] ? end : game.turn() == 0 ? end - std::min<std::size_t>(end, 2) : 0);
        if (!chosen[index]) {
            continue;
        }
        const catan::play::Game before = game;
        playUpTo(end);
        CloseUp& view = views.emplace_back(before, game);
        IslandTeller teller(view, game);
        teller.tell(turns[index].events);
        if (replay.misplay && index + 1 == turns.size()) {
            teller.tellMisplay(example.moves[replay.misplay->entry], replay.misplay->reason);
        }
        view.caption = teller.caption().empty() ? Text("The game begins like this.") : teller.caption();
        view.frame({});
        if (view.cells.empty()) {
            view.frame(hauntOf(game.state(), std::span(turns).first(index + 1)));
        }
    }
    return views;
}

} // namespace tilewright::print
