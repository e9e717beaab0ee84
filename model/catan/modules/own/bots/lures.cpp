/// Where on the map the designer's rules make it worth going.

#include "model/catan/modules/base/parts.h"
#include "model/catan/modules/own/bots/foresight.h"
#include "model/catan/play/fog.h"
#include "model/catan/play/pieces.h"
#include "model/catan/play/routes.h"

namespace tilewright::catan::own {
namespace {

constexpr double usualPointWorth = 8;
constexpr int luresTried = 4;
constexpr std::size_t luresLookedInto = 2;
// A pip is one card in 36 rolls.
constexpr double pipsOfACard = 1.6;
/// A far goal is saved for a few pieces at a time.
constexpr int piecesSavedFor = 3;

/// Whether a rule could care about the place: something of the designer's lies at it.
std::vector<bool> notable(const Installed& own, const State& state, SpotKind sort, Seat seat) {
    std::vector<bool> marks(state.lanes.size());
    const auto mark = [&](const Item& thing) {
        if (thing.owner == nobody || thing.owner == seat) {
            forEachAt(*state.rules, spotOf(thing), sort, [&](Spot spot) { marks[indexOf(spot.hex())] = true; });
        }
    };
    std::ranges::for_each(state[own.memory.lists].tokens, mark);
    for (const Item& thing : own.printed) {
        // What lies on a player's own way to somewhere is no goal in itself.
        if (own.program.kinds[thing.kind].nature != Nature::Track || thing.owner == nobody) {
            mark(thing);
        }
    }
    return marks;
}

/// The edges that one kind of piece could be led over, nearest first.
class Ways {
public:
    Ways(const Appraisal& seen, RouteKind route) : before_{std::vector(seen.position.lanes.size(), noEdge)} {
        std::vector<bool> isMet(seen.position.lanes.size());
        const auto goOn = [&](CornerId corner, EdgeId from, int length) {
            for (const Link link : seen.rules.corners[corner].links) {
                if (!isMet[indexOf(link.edge)] && hasRoomForRoute(seen.position, link.edge, route) &&
                    !isInFog(seen.position, link.edge) && !seen.isBarred(route.piece, link.edge, length == 1)) {
                    isMet[indexOf(link.edge)] = true;
                    before_[link.edge] = from;
                    steps.push_back({link.edge, link.to, length});
                }
            }
        };
        for (const CornerId corner : seen.self.reach) {
            if (leadsOn(seen.position, seen.seat, corner, route.way)) {
                goOn(corner, noEdge, 1);
            }
        }
        for (std::size_t done = 0; done < steps.size(); ++done) {
            if (const Step step = steps[done]; step.length < seen.stock(route.piece) &&
                                               !seen.position.sites[step.end].isRivalTo(seen.seat) &&
                                               !touchesFog(seen.position, step.end)) {
                goOn(step.end, step.edge, step.length + 1);
            }
        }
    }

    std::vector<EdgeId> to(EdgeId last) const {
        std::vector<EdgeId> way;
        for (; last != noEdge; last = before_[last]) {
            way.insert(way.begin(), last);
        }
        return way;
    }

    struct Step {
        EdgeId edge;
        CornerId end;
        int length;
    };
    std::vector<Step> steps;

private:
    Per<EdgeId, EdgeId> before_;
};

/// What the rules that a roll fires bring the judge's seat, over all 36 rolls.
double incomeOf(const Installed& own, Judge& judge, const State& state) {
    const double plain = judge.worthOf(state);
    double income = 0;
    for (const Number number : own.listens(signal::pays) || own.listens(signal::settled) ? std::span(validNumbers)
                                                                                         : std::span<const Number>()) {
        State rolled = state;
        rolled.agenda->mark = static_cast<std::uint32_t>(rolled.agenda->tasks.size());
        rolled.now = {.red = static_cast<std::uint8_t>(number.value / 2),
                      .yellow = static_cast<std::uint8_t>(number.value - number.value / 2),
                      .paid = state.seats()};
        IslandRun run(own, rolled);
        fireForHarvest(run);
        settle(run);
        income +=
            number.pips() * ((isRunning(own, rolled) ? judge.outcomeOf(Game(rolled)) : judge.worthOf(rolled)) - plain);
    }
    return income;
}

/// What the rules add to the pieces of a way, beyond their being there. It counts what later rolls will bring too, if
/// it is given what they bring now.
double gainOfWay(const Installed& own, Judge& judge, State state, PieceId piece, std::span<const EdgeId> way,
                 std::optional<double> income) {
    const Seat seat = state.task().seat;
    const double open = judge.openingsOf(state);
    state.fog = 0;
    IslandRun run(own, state);
    for (const EdgeId edge : way) {
        run.changeMap([&] { putRoute(state, seat, piece, edge); });
    }
    fireForPiece(run, run.pieceAt(way.back(), piece, seat), true);
    awardLongestRoute(state);
    const double plain = judge.worthOf(state);
    resumeLater(own, state);
    const Game after(state);
    const bool isSettled = !after.isOver() && !isRunning(own, after.state());
    const double gain =
        (isSettled ? judge.worthOf(after.state()) : judge.outcomeOf(after)) - plain + judge.openingsOf(state) - open;
    return gain > 0 && isSettled && income
               ? gain + std::max(incomeOf(own, judge, after.state()) - *income, 0.0) / pipsOfACard / 2
               : gain;
}

/// A game at the start of the first turn, with nothing built.
State emptyTable(const Installed& own, const std::shared_ptr<const Rulebook>& book) {
    State state(book);
    state.agenda->tasks.clear();
    state.agenda->tasks.push_back({Step::Turn, 0});
    state.agenda->mark = 1;
    state.turn = 1;
    IslandRun run(own, state);
    takeStock(run);
    return state;
}

std::vector<double> survey(const Installed& own, const std::shared_ptr<const Rulebook>& book) {
    // What comes once counts for less than what goes on.
    constexpr double shareOfWhatComesOnce = 0.6;
    const State empty = emptyTable(own, book);
    std::vector<double> sites(book->corners.size());
    const std::vector<bool> isNotable = notable(own, empty, SpotKind::Corner, 0);
    Judge judge(own, 0, usualPointWorth);
    const double usualIncome = incomeOf(own, judge, empty);
    for (const CornerId corner : book->corners.ids()) {
        if (!isNotable[indexOf(corner)] || !hasRoomForBuilding(empty, corner)) {
            continue;
        }
        State state = empty;
        putBuilding(state, 0, PieceId::Settlement, corner);
        const double plain = judge.worthOf(state);
        resumeLater(own, state);
        const double once = judge.outcomeOf(Game(state)) - plain + judge.openingsOf(state) - judge.openingsOf(empty);
        state[own.memory.lists].frames.clear();
        state.agenda->tasks.removeIf([](const Task& task) { return task.step != Step::Turn; });
        const double worth = shareOfWhatComesOnce * once + (incomeOf(own, judge, state) - usualIncome) / pipsOfACard;
        sites[indexOf(corner)] = std::clamp(worth, -usualPointWorth, usualPointWorth);
    }
    return sites;
}

} // namespace

Foresight::Foresight(const Installed& own, const Rulebook& book)
    : hopes(own, book), own_(own), heedsRoutes_(std::ranges::any_of(own.program.nodes, [&](const Node& node) {
          const rules::PlayedRule& rule = own.program.rules[node.rule];
          return rule.isPlayed() && !rule.is("never") && !node.is("build") &&
                 (node.is("joined") || (node.word != nullptr && own.namesPiecesOn(SpotKind::Edge, node)));
      })) {}

double Foresight::worthOfSite(const std::shared_ptr<const Rulebook>& book, CornerId corner) const {
    std::call_once(surveyed_, [&] { sites_ = survey(own_, book); });
    return sites_[indexOf(corner)];
}

void Foresight::addLures(const Appraisal& seen, const State& table, std::vector<Goal>& goals) const {
    if (!heedsRoutes_) {
        return;
    }
    const std::vector<bool> isNotable = notable(own_, table, SpotKind::Edge, seen.seat);
    Judge judge(own_, seen.seat, seen.pointWorth);
    const double income = incomeOf(own_, judge, table);
    for (const PieceId piece :
         std::ranges::count(isNotable, true) > 0 ? seen.rules.pieces.ids() : engine::Ids<PieceId>()) {
        const PieceFacts& facts = seen.rules.pieces[piece];
        if (!facts.way || seen.stock(piece) <= 0 || facts.price.empty()) {
            continue;
        }
        const Ways ways(seen, seen.rules.routeOf(piece));
        int tried = 0;
        for (const auto [edge, end, length] : ways.steps) {
            if (!isNotable[indexOf(edge)] || ++tried > (facts.way == Way::Water ? 3 : 1) * luresTried) {
                continue;
            }
            const std::vector<EdgeId> way = ways.to(edge);
            if (const double gain = gainOfWay(own_, judge, table, piece, way,
                                              goals.size() < luresLookedInto ? std::optional(income) : std::nullopt);
                gain > 0) {
                goals.push_back({{.action = seen.rules.builtBy[piece], .at = way.front()},
                                 facts.price.times(1),
                                 facts.price.times(std::min(length, piecesSavedFor)),
                                 gain * (piecesSavedFor + 2) / (std::max(length, piecesSavedFor) + 2)});
            }
        }
    }
}

} // namespace tilewright::catan::own
