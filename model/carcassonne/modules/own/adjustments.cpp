#include "model/carcassonne/modules/own/table_run.h"
#include "model/carcassonne/play/scoring.h"

/// Counts as: the rules that change what a feature is worth, and who holds it.
namespace tilewright::carcassonne::own {
namespace {

using rules::Adjustment;
using rules::Deed;
using rules::RuleIndex;

/// Left out of a value, to learn what it adds.
thread_local std::optional<RuleIndex> muted;

/// A Counts as may ask for a value or a majority itself, and then gets it without the designer's rules.
thread_local bool isAdjusting = false;

void unlessAdjusting(const auto& adjust) {
    if (!std::exchange(isAdjusting, true)) {
        adjust();
        isAdjusting = false;
    }
}

/// `note` is told of each rule that applies.
std::optional<Adjustment> adjustmentOf(TableRun& run, Signal signal, const Item& subject, Seat you, bool isFinished,
                                       const auto& note) {
    std::optional<Adjustment> adjustment;
    std::optional<RuleIndex> last;
    for (const rules::Listener& listener : run.program.listeners(signal)) {
        const auto condition = static_cast<Condition>(signal == signal::value ? (*listener.event)[1].value : 0);
        if (listener.rule == muted || listener.rule == last ||
            condition == (isFinished ? Condition::Unfinished : Condition::Finished)) {
            continue;
        }
        // However many symbols there are, each is counted.
        run.allowSteps(run.program.sources[run.program.rules[listener.rule].source].isDerived ? 4LL * run.table.size
                                                                                              : 0);
        const auto add = [&] {
            (adjustment ? *adjustment : adjustment.emplace()).add(run, *run.program.rules[listener.rule].root);
        };
        if (run.applies(listener, subject, you == nobody ? run.table.inTurn : you, add)) {
            note(*(last = listener.rule));
        }
    }
    return adjustment;
}

void appraise(const Installed& own, const State& state, Worth& worth) {
    TableRun run(own, state);
    const Item feature = featureItem(worth.node);
    const bool isFinished = worth.occasion == Occasion::Finished;
    const auto name = [&](RuleIndex rule) { worth.factors.insert(own.factors[rule]); };
    if (const auto pennants = adjustmentOf(run, signal::pennants, feature, worth.seat, isFinished, name)) {
        const int counted = std::max(0, pennants->of(worth.pennants));
        worth.units += counted - std::exchange(worth.pennants, counted);
    }
    if (const auto value = adjustmentOf(run, signal::value, feature, worth.seat, isFinished, name)) {
        worth.units += value->units;
        worth.rate = rules::withinLimits(value->fixedRate.value_or(worth.rate) + value->rate);
        worth.extra += value->extra;
        worth.times = rules::withinLimits(worth.times * value->times);
        worth.parts = static_cast<int>(value->parts);
        worth.roundsUp = value->roundsUp;
        if (value->cap && (!worth.limit || worth.limit->points > *value->cap)) {
            worth.limit = {*value->cap, own.factors[run.rule]};
        }
    }
}

void weigh(const Installed& own, const State& state, Node node, Claims& claims) {
    const auto note = [](RuleIndex) {};
    if (claims.present.empty() || (claims.present.size() == 1 && !own.listens(signal::weight))) {
        return;
    }
    TableRun run(own, state);
    for (const PlacedFigure& figure :
         own.listens(signal::weight) ? std::span(state.figures) : std::span<const PlacedFigure>()) {
        if (standsOn(state, figure, node) && state.isFollower(figure.kind)) {
            if (const auto weight = adjustmentOf(run, signal::weight, run.itemOf(figure), figure.owner, false, note)) {
                const int usual = state.rules->pieces[figure.kind].strength;
                claims.strength[figure.owner] += std::max(0, weight->of(usual)) - usual;
            }
        }
    }
    if (const SeatSet tied = claims.leaders(); tied.size() > 1) {
        for (const Seat seat : tied) {
            const auto edge = adjustmentOf(run, signal::tieBreak, featureItem(node), seat, false, note);
            claims.tieBreak[seat] = edge ? edge->of(0) : 0;
        }
    }
}

/// Tells the listener of each Counts as that made a difference to a feature that has just been scored.
void tellCounts(const Installed& own, const State& state, Node node) {
    const Claims claims = claimsOn(state, node);
    const TableRun run(own, state);
    const Occasion occasion = state.board.region(node).isFinished() ? Occasion::Finished : Occasion::GameEnd;
    const auto pointsFor = [&](SeatSet seats) {
        long long points = 0;
        for (const Seat seat : seats) {
            points += worthOf(state, node, occasion, seat).points();
        }
        return points;
    };
    const long long paid = pointsFor(claims.leaders());
    const Factors factors =
        claims.present.empty() ? Factors() : worthOf(state, node, occasion, claims.leaders().front()).factors;
    for (RuleIndex rule = 0; !claims.present.empty() && rule < own.program.rules.size(); ++rule) {
        const rules::PlayedRule& played = own.program.rules[rule];
        if (!played.isPlayed() || !played.is("counts")) {
            continue;
        }
        const bool isAboutClaims = std::ranges::any_of(played.root->blanks[0], [](const Clause* value) {
            return value->word->signal == signal::weight || value->word->signal == signal::tieBreak;
        });
        if (isAboutClaims || claims.leaders().size() > 1 || factors.contains(own.factors[rule])) {
            muted = rule;
            const SeatSet without = isAboutClaims ? claimsOn(state, node).leaders() : claims.leaders();
            const long long difference = paid - pointsFor(without);
            muted.reset();
            if (difference != 0 || without != claims.leaders()) {
                const SeatSet paidTo = claims.leaders();
                run.report({Deed::What::Fired, rule, paidTo.size() == 1 ? rules::playerItem(paidTo.front()) : Item(),
                            rules::withinLimits(difference)});
            }
        }
    }
}

} // namespace

void installAdjustments(const Installed& own, Rulebook& book) {
    const bool adjustsValues = own.listens(signal::value) || own.listens(signal::pennants);
    const bool adjustsClaims = own.listens(signal::weight) || own.listens(signal::tieBreak);
    if (adjustsValues) {
        book.hooks.appraise.add(
            [&own](const State& state, Worth& worth) { unlessAdjusting([&] { appraise(own, state, worth); }); });
    }
    if (adjustsClaims) {
        book.hooks.claim.add([&own](const State& state, Node node, Claims& claims) {
            unlessAdjusting([&] { weigh(own, state, node, claims); });
        });
    }
    if (adjustsValues || adjustsClaims) {
        book.hooks.featureScored.add([&own](const State& state, Node node) {
            if (state.listener != nullptr) {
                tellCounts(own, state, node);
            }
        });
    }
}

} // namespace tilewright::carcassonne::own
