#include "views/print/carcassonne/moments.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/record.h"
#include "model/carcassonne/play/scene.h"
#include "model/common/rule_text.h"
#include "views/print/examples/retelling.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <span>

namespace tilewright::print {
namespace {

using TableEvents = std::vector<carcassonne::Event>;

/// Hears a game up to its end scoring.
struct TurnListener : engine::Listener<carcassonne::Event> {
    TableEvents events;
    bool isEnding = false;

    explicit TurnListener(const carcassonne::State& state) : isEnding(state.isEnding) {}
    void hear(const carcassonne::Event& event) override {
        isEnding = isEnding || event.kind == carcassonne::EventKind::GameOver;
        if (!isEnding) {
            events.push_back(event);
        }
    }
};

std::vector<carcassonne::Factor> factorsOf(const carcassonne::Rulebook& rules, const carcassonne::Worth& worth) {
    std::vector<carcassonne::Factor> factors;
    for (const carcassonne::Factor factor : rules.factors.ids()) {
        if (worth.factors.contains(factor)) {
            factors.push_back(factor);
        }
    }
    std::ranges::stable_sort(factors, {}, [&](carcassonne::Factor factor) { return rules.factors[factor].rank; });
    return factors;
}

bool isUnusual(const carcassonne::Rulebook& rules, const carcassonne::Event& score) {
    return score.source >= carcassonne::Source::Own || !factorsOf(rules, score.worth).empty();
}

/// The quest tile along whose arrow the move lays the next.
std::optional<carcassonne::Cell> questFollowedBy(const carcassonne::State& state, const carcassonne::Move& move) {
    if (move.kind != carcassonne::MoveKind::PlaceTile || !(*state.rules)[state.held].tile->quest) {
        return std::nullopt;
    }
    for (const carcassonne::Scene::Guide& guide : sceneOf(state).guides) {
        if (guide.ray.passes(move.at)) {
            return guide.ray.from;
        }
    }
    return std::nullopt;
}

/// The moves of an example, parted into turns.
struct TurnPlan {
    std::vector<std::vector<carcassonne::Move>> moves{1};
    std::vector<Lessons> lessons{1};

    explicit TurnPlan(const carcassonne::Account& replay) {
        carcassonne::Game game = replay.start;
        bool hasTile = false;
        for (const carcassonne::Move& move : replay.moves) {
            if (hasTile && game.state().isBetweenTiles) {
                hasTile = false;
                openTurn();
            }
            hasTile = hasTile || game.rules().laysTile(move) || move.kind == carcassonne::MoveKind::SetAside;
            moves.back().push_back(move);
            learn(game.state(), move);
            TurnListener heard(game.state());
            game.play(move, &heard);
            for (const carcassonne::Event& event : heard.events) {
                learn(game.state(), event);
            }
        }
        if (replay.misplay) {
            if (hasTile && moves.size() <= replay.misplay->entry) {
                openTurn();
            }
            lessons.back().mustBeTold = true;
        }
    }

private:
    void openTurn() {
        moves.emplace_back();
        lessons.emplace_back();
    }

    void learn(const carcassonne::State& state, const carcassonne::Move& move) {
        Lessons& turn = lessons.back();
        turn.mustBeTold = turn.mustBeTold || move.kind == carcassonne::MoveKind::Referee;
        if (move.kind >= carcassonne::MoveKind::Added || move.kind == carcassonne::MoveKind::SetAside) {
            turn.worths["move " + state.rules->moves[move.kind].key] = Lessons::added;
        } else if (questFollowedBy(state, move)) {
            turn.worths["quest"] = Lessons::plain;
        }
    }

    void learn(const carcassonne::State& state, const carcassonne::Event& event) {
        const carcassonne::Rulebook& rules = *state.rules;
        std::map<std::string, int>& worths = lessons.back().worths;
        if (event.kind == carcassonne::EventKind::Scored) {
            worths["score " + rules.sources[event.source].key] =
                event.source >= carcassonne::Source::Own ? Lessons::added : Lessons::plain;
            for (const carcassonne::Factor factor : factorsOf(rules, event.worth)) {
                worths["factor " + rules.factors[factor].key] = 2 * Lessons::added;
            }
        } else if (!describe(state, event).empty()) {
            worths[rules.events[event.kind].key + ' ' + std::to_string(event.rule)] = Lessons::added;
        }
    }
};

/// Plays a moment's moves, and says what they do.
class TableTeller {
public:
    explicit TableTeller(TableMoment& moment) : moment_(moment), state_(moment.game.state()), rules_(*state_.rules) {}

    void tell(const carcassonne::Move& move) {
        tellMove(move);
        TurnListener heard(state_);
        moment_.traces.play(moment_.game, move, heard);
        for (std::span<const carcassonne::Event> rest = heard.events; !rest.empty();) {
            if (rest.front().kind != carcassonne::EventKind::Scored) {
                say(describe(state_, rest.front()));
                rest = rest.subspan(1);
            } else {
                tellScores(takeScores(rest));
            }
        }
    }

    void tellMisplay(const carcassonne::RecordedTurn& turn, const Text& reason) {
        const std::optional<carcassonne::TileKind> tile = rules_.find(turn.tile);
        if (!moment_.newTile && tile == state_.held && !turn.setAside && !turn.isUnplaced && isInSight(turn.at) &&
            state_.board.tileAt(turn.at) == nullptr) {
            moment_.refused = {*tile, turn.at, turn.rotation};
        }
        clauses_.emplace_back("This is not allowed: {}", inOurWords(reason));
    }

    /// Of many scores, only the most telling are counted up.
    void tellEnding(const TableEvents& scores) {
        constexpr std::size_t mostTold = 3;
        std::vector<TableEvents> features;
        for (std::span<const carcassonne::Event> rest = scores; !rest.empty();) {
            features.push_back(takeScores(rest));
        }
        std::ranges::stable_sort(features, std::greater(), [&](const TableEvents& each) {
            return std::tuple(each.front().points > 0, isUnusual(rules_, each.front()), each.front().points);
        });
        while (features.size() > 1 && features.back().front().points == 0 &&
               factorsOf(rules_, features.back().front().worth).empty()) {
            features.pop_back();
        }
        for (const TableEvents& each : std::span(features).first(features.size() > mostTold ? 1 : features.size())) {
            tellScores(each);
        }
    }

    void add(const Text& clause) { clauses_.push_back(clause); }
    /// All the points that the caption accounts for.
    int pointsTold() const { return pointsTold_; }
    Text caption() const { return narrated(clauses_); }

private:
    bool isInSight(carcassonne::Cell cell) const {
        constexpr int farthest = 3;
        return state_.board.tiles().empty() || std::ranges::any_of(state_.board.tiles(), [&](const auto& laid) {
                   return std::abs(laid.at.x - cell.x) <= farthest && std::abs(laid.at.y - cell.y) <= farthest;
               });
    }

    Text nameOfCell(carcassonne::Cell cell) {
        if (!isInSight(cell)) {
            return Text("a distant place");
        }
        std::vector<carcassonne::Cell>& cells = moment_.lettered;
        const auto index = static_cast<std::size_t>(std::ranges::find(cells, cell) - cells.begin());
        if (index == cells.size()) {
            cells.push_back(cell);
        }
        return Text::verbatim(letterFor(index));
    }

    Text inOurWords(const Text& logged, const std::string& implied = {}) {
        return retold(logged, [&](int x, int y, const std::string&) { return nameOfCell({x, y}); }, implied);
    }

    void say(const Text& logged) { clauses_.push_back(inOurWords(logged)); }

    void tellLaying(const carcassonne::Move& move) {
        const Text player = colourName(state_.decider());
        const Text tile = carcassonne::blank::tileInHand(state_, move);
        if (drawnAt_ < clauses_.size()) {
            clauses_.insert(clauses_.begin() + static_cast<std::ptrdiff_t>(drawnAt_),
                            Text("{} draws “{}”", player, tile));
        }
        if (const std::optional<carcassonne::Cell> from = questFollowedBy(state_, move)) {
            clauses_.emplace_back("{} lays “{}” where the arrow on “{}” points", player, tile,
                                  *state_.board.tileAt(*from)->table->tile);
        } else if (move.piece != carcassonne::noPiece) {
            clauses_.emplace_back("{} lays “{}” with a {}", player, tile, rules_.pieces[move.piece].name);
        } else {
            clauses_.emplace_back("{} lays “{}”", player, tile);
            plainLaying_ = clauses_.size();
        }
    }

    void tellMove(const carcassonne::Move& move) {
        using carcassonne::MoveKind;
        if (rules_.laysTile(move)) {
            moment_.newTile = move.at;
            layer_ = state_.decider();
        }
        if (move.kind == MoveKind::Draw) {
            drawnAt_ = clauses_.size();
        } else if (move.kind == MoveKind::PlaceTile) {
            tellLaying(move);
        } else if (move.kind == MoveKind::Referee) {
            say(describe(state_, move));
        } else if (move.kind != MoveKind::Pass) {
            const bool isOnNewTile = rules_.hasCell(move) && move.at == moment_.newTile &&
                                     move.figure == carcassonne::noFigure && !rules_.moves[move.kind].bringsBack;
            clauses_.push_back(
                doneBy(state_.decider(), inOurWords(describe(state_, move), isOnNewTile ? nameOf(move.at) : "")));
        }
    }

    /// Takes the scores for one feature off the front, with the highest first.
    static TableEvents takeScores(std::span<const carcassonne::Event>& events) {
        const carcassonne::Event& first = events.front();
        const auto end = std::find_if(events.begin() + 1, events.end(), [&](const carcassonne::Event& each) {
            return each.kind != first.kind || each.source != first.source || each.worth.node != first.worth.node ||
                   each.worth.occasion != first.worth.occasion || first.worth.node == carcassonne::noNode;
        });
        TableEvents scores(events.begin(), end);
        events = events.subspan(scores.size());
        std::ranges::stable_sort(scores, std::greater(), &carcassonne::Event::points);
        return scores;
    }

    /// "with a Lord and an inn".
    Text groundsFor(const carcassonne::Worth& worth) const {
        std::vector<Text> names;
        if (worth.pennants > 0) {
            names.push_back(worth.pennants == 1 ? Text("a pennant") : Text("{} pennants", worth.pennants));
        }
        for (const carcassonne::Factor factor : factorsOf(rules_, worth)) {
            names.push_back(rules_.factors[factor].name);
        }
        return when(!names.empty(), Text(" with {}", Text::list(names)));
    }

    void tellFinishing(carcassonne::Node node) {
        // That says enough of a tile with which nothing else was done.
        if (plainLaying_ == clauses_.size()) {
            clauses_.pop_back();
        }
        plainLaying_.reset();
        const bool isRoad = state_.board.region(node).kind == carcassonne::FeatureKind::Road;
        const Text kind = kindOf(state_.board.partOf(node).feature);
        const bool isAnother = !finished_.insert(kind.str()).second;
        clauses_.emplace_back(isRoad ? "{} ends {}" : "{} finishes {}", colourName(layer_),
                              Text(isAnother ? "another {}" : "the {}", kind));
    }

    void tellLosers(const TableEvents& scores) {
        carcassonne::SeatSet losers;
        for (const carcassonne::PlacedFigure& figure : moment_.traces.gone) {
            if (state_.isFollower(figure.kind) && standsOn(state_, figure, scores.front().worth.node) &&
                std::ranges::count(scores, figure.owner, &carcassonne::Event::seat) == 0) {
                losers.insert(figure.owner);
            }
        }
        for (const carcassonne::Seat seat : losers) {
            clauses_.emplace_back("{} does not have the majority, and scores nothing", colourName(seat));
        }
    }

    void tellScores(const TableEvents& scores) {
        const carcassonne::Event& best = scores.front();
        if (best.points < 0 || best.source == rules_.refereePoints) {
            std::ranges::for_each(scores, [&](const carcassonne::Event& each) { say(describe(state_, each)); });
            return;
        }
        const bool hasFeature = best.worth.node != carcassonne::noNode;
        const bool isFinished = hasFeature && best.worth.occasion == carcassonne::Occasion::Finished &&
                                !rules_.sources[best.source].reason && layer_ != carcassonne::nobody &&
                                state_.board.justFinished().contains(state_.board.rootOf(best.worth.node));
        if (isFinished) {
            tellFinishing(best.worth.node);
        }
        std::vector<std::pair<Text, std::vector<Text>>> earners;
        for (const carcassonne::Event& score : scores) {
            const Text sum = reckoningOf(state_, score).sum;
            const Text gain = isFinished ? Text("{}{}", sum, groundsFor(score.worth))
                                         : Text("{} for {}", sum, inOurWords(reasonFor(state_, score)));
            if (earners.empty() || earners.back().first != gain) {
                earners.emplace_back(gain, std::vector<Text>());
            }
            earners.back().second.push_back(colourName(score.seat));
            pointsTold_ += score.points;
        }
        for (const auto& [gain, players] : earners) {
            clauses_.emplace_back(players.size() > 1 ? "{} each score {}" : "{} scores {}", Text::list(players), gain);
        }
        if (isFinished) {
            tellLosers(scores);
        }
        if (hasFeature) {
            const bool isShared = earners.front().second.size() > 1;
            moment_.scored.push_back(
                {best.worth.node, isShared ? carcassonne::nobody : best.seat, reckoningOf(state_, best).shares});
        } else if (best.at) {
            moment_.scored.push_back({.seat = best.seat, .shares = {{{*best.at}, best.points}}});
        }
    }

    TableMoment& moment_;
    const carcassonne::State& state_;
    const carcassonne::Rulebook& rules_;
    std::vector<Text> clauses_;
    carcassonne::Seat layer_ = carcassonne::nobody;
    /// How many clauses there were after one that only names the new tile.
    std::optional<std::size_t> plainLaying_;
    /// How many clauses there were when the tile was drawn. That is told if it set anything off.
    std::size_t drawnAt_ = 0;
    /// The kinds of feature that the tile has finished.
    std::set<std::string> finished_;
    int pointsTold_ = 0;
};

int totalOf(const std::vector<int>& scores) {
    int total = 0;
    for (const int score : scores) {
        total += score;
    }
    return total;
}

/// Adds the scoring at the end to the last moment, or after it, and the standings if the captions do not give them.
void closeStory(std::vector<TableMoment>& moments, const carcassonne::Account& replay, bool lastTurnSaysLittle,
                int pointsTold) {
    TableEvents scores;
    std::ranges::copy_if(replay.endEvents, std::back_inserter(scores),
                         [](const carcassonne::Event& event) { return event.kind == carcassonne::EventKind::Scored; });
    const bool isOver = replay.game.isOver();
    const bool hasNews = std::ranges::any_of(scores, std::bind_front(isUnusual, std::cref(replay.game.rules())));
    const bool countsUp = !scores.empty() && (lastTurnSaysLittle || isOver || hasNews);
    if (countsUp && !lastTurnSaysLittle) {
        moments.push_back({.game = replay.game, .isEnding = true});
    }
    TableMoment& last = moments.back();
    TableTeller teller(last);
    if (countsUp) {
        teller.tellEnding(scores);
    }
    const std::vector<int> totals = countsUp ? replay.finalScores : replay.game.scoresWithoutEnd();
    if (totalOf(totals) != pointsTold + teller.pointsTold()) {
        teller.add(Text("With all other points, {}", standingsOf(totals)));
    } else if (countsUp && std::ranges::count(scores, scores.front().seat, &carcassonne::Event::seat) > 1) {
        teller.add(Text("In all, {}", standingsOf(totals)));
    }
    if (!countsUp && !scores.empty()) {
        teller.add(Text("If the game ended now, {}", standingsOf(replay.finalScores, "{} would have {}")));
    }
    const char* opening = !countsUp ? "{}" : isOver ? "At the end of the game, {}" : "If the game ends now, {}";
    last.caption = sentences({last.caption, when(!teller.caption().empty(), Text(opening, teller.caption()))});
}

} // namespace

std::vector<TableMoment> momentsOf(const std::shared_ptr<const carcassonne::Rulebook>& rules,
                                   const carcassonne::Example& example, Taught& taught) {
    const carcassonne::Account replay = carcassonne::replay(rules, example);
    const TurnPlan plan(replay);
    const std::vector<bool> chosen = highlightsOf(plan.lessons, taught);
    std::vector<TableMoment> moments;
    std::vector<std::pair<carcassonne::Cell, carcassonne::Cell>> quests;
    carcassonne::Game game = replay.start;
    int pointsTold = 0;
    for (std::size_t turn = 0; turn < chosen.size(); ++turn) {
        if (chosen[turn]) {
            TableMoment& moment = moments.emplace_back(TableMoment{game});
            TableTeller teller(moment);
            std::ranges::for_each(plan.moves[turn], [&](const carcassonne::Move& move) { teller.tell(move); });
            if (replay.misplay && turn + 1 == chosen.size()) {
                teller.tellMisplay(example.turns[replay.misplay->entry], replay.misplay->reason);
            }
            moment.caption =
                replay.moves.empty() && !replay.misplay ? Text("The game begins like this.") : teller.caption();
            pointsTold += teller.pointsTold();
        }
        for (const carcassonne::Move& move : plan.moves[turn]) {
            if (const std::optional<carcassonne::Cell> from = questFollowedBy(game.state(), move)) {
                quests.emplace_back(*from, move.at);
            }
            game.play(move);
        }
        if (chosen[turn]) {
            moments.back().quests = quests;
        }
    }
    if (!replay.misplay) {
        closeStory(moments, replay, plan.lessons.back().empty(), pointsTold);
    }
    return moments;
}

} // namespace tilewright::print
