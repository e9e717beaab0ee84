#include "model/carcassonne/modules/own/table_run.h"
#include "model/carcassonne/play/placement.h"
#include "model/carcassonne/play/refusals.h"
#include "model/carcassonne/play/scoring.h"

/// The rules that are asked and never fire by themselves: Counts as, and Never.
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
                run.report({Deed::What::Fired, rule, {}, rules::withinLimits(difference)});
            }
        }
    }
}

/// A Never that is about one tile, or about one part of it.
struct Ban {
    rules::Listener listener;
    PartIndex part = noPart;
    /// The conditions that may depend on where the tile goes.
    std::vector<const Clause*> conditions;
    /// Sieves that the part's feature must all pass for those to hold.
    std::vector<std::uint64_t> sieves;
};

bool looksForSignsAt(const Clause& test, std::string_view place) {
    return (test.is("any") || test.is("none")) && test.natures == rules::Natures{Nature::Sign} &&
           test.blanks[1].size() == 1 && test[1].is(place) && !test.has(2) && !test.has(3);
}

/// Nothing if the signs on the tile alone keep the rule from applying.
std::optional<Ban> banFor(const rules::Program& program, const rules::Listener& listener, const TileTable& tile) {
    Ban ban{listener};
    for (const Clause* test : program.rules[listener.rule].root->in("if")) {
        if (!looksForSignsAt(*test, "new-tile")) {
            ban.conditions.push_back(test);
        } else if (shows(tile, *test) != test->is("any")) {
            return std::nullopt;
        }
        if (test->is("any") && looksForSignsAt(*test, "this-feature")) {
            ban.sieves.push_back(test->hint);
        }
    }
    return ban;
}

std::vector<Ban> bansOn(const rules::Program& program, const TileTable& tile) {
    std::vector<Ban> bans;
    for (const rules::Listener& listener : program.listeners(signal::neverLaid)) {
        if (const std::optional<Ban> ban = banFor(program, listener, tile); ban && shows(tile, *listener.event)) {
            bans.push_back(*ban);
        }
    }
    for (const rules::Listener& listener : program.listeners(signal::neverJoined)) {
        const std::optional<Ban> ban = banFor(program, listener, tile);
        for (std::size_t part = 0; ban && part < tile.parts.size(); ++part) {
            if (listener.event->names(tile.parts[part].name)) {
                bans.emplace_back(*ban).part = static_cast<PartIndex>(part);
            }
        }
    }
    return bans;
}

std::optional<RuleIndex> banOnPlacement(TableRun& run, std::span<const Ban> bans, const Placement& placement) {
    run.suppose(placement);
    for (const Ban& ban : bans) {
        const Node node = run.table.size + ban.part;
        const auto isPassed = [&](std::uint64_t sieve) { return (run.signsMet(node) & sieve) != 0; };
        if (ban.part != noPart && (!run.meetsAny(node) || !std::ranges::all_of(ban.sieves, isPassed))) {
            continue;
        }
        if (run.holdsFor(ban.listener.rule, ban.conditions,
                         ban.part == noPart ? tileItem(run.newest()) : featureItem(node))) {
            return ban.listener.rule;
        }
    }
    return std::nullopt;
}

/// Strikes out the moves that `banOn` gives a rule for, and tells of each such rule once.
void strike(TableRun& run, Moves& moves, const auto& banOn) {
    std::bitset<rules::limits::sentences> told;
    moves.strikeOut([&](const Move& move) {
        const std::optional<RuleIndex> ban = banOn(move);
        if (ban && !told[*ban % told.size()]) {
            told.set(*ban % told.size());
            run.report({Deed::What::Fired, *ban});
            run.report({Deed::What::Forbade, *ban});
        }
        return ban.has_value();
    });
}

Text forbiddenBy(const Installed& own, RuleIndex rule) {
    return Text("the rule “{}” forbids it", own.program.rules[rule].name);
}

void installPlacementBans(const Installed& own, Rulebook& book) {
    const auto byTile = std::make_shared<std::vector<std::vector<Ban>>>();
    for (const TileTable& tile : book.tiles) {
        byTile->push_back(bansOn(own.program, tile));
    }
    book.hooks.narrow.add([&own, byTile](const State& state, TileKind tile, Moves& moves) {
        if (const std::vector<Ban>& bans = (*byTile)[static_cast<std::size_t>(tile)]; !bans.empty()) {
            TableRun run(own, state);
            run.allowSteps(200 * static_cast<long long>(moves.size()));
            strike(run, moves,
                   [&](const Move& move) { return banOnPlacement(run, bans, {tile, move.at, move.rotation}); });
        }
    });
    book.hooks.object.add([&own, byTile](const State& state, const Placement& placement,
                                         std::vector<Objection>& objections) {
        TableRun run(own, state);
        if (const std::optional<RuleIndex> ban =
                objections.empty() ? banOnPlacement(run, (*byTile)[static_cast<std::size_t>(placement.tile)], placement)
                                   : std::nullopt) {
            objections.push_back({.why = forbiddenBy(own, *ban)});
        }
    });
}

std::optional<RuleIndex> banOnFigure(TableRun& run, PieceKind piece, Node node) {
    const PlacedFigure figure{piece, Perch::Feature, run.state.decider(), run.board.tileOf(node).at, node};
    return run.banOn(signal::neverStands, run.itemOf(figure), figure.owner);
}

void installFigureBans(const Installed& own, Rulebook& book) {
    const auto strikeFigures = [&own](const State& state, Moves& moves) {
        TableRun run(own, state);
        run.allowSteps(200 * static_cast<long long>(moves.size()));
        strike(run, moves, [&](const Move& move) {
            const PieceKind piece = state.rules->pieceOf(move);
            const bool placesFigure = piece != noPiece && state.rules->pieces[piece].isFigure() &&
                                      move.part != noPart && state.rules->moves[move.kind].target == Target::Place;
            return placesFigure ? banOnFigure(run, piece, targetOf(state, move)) : std::nullopt;
        });
    };
    // Only where the player may pass, so that a move is always left.
    for (const Step step : book.steps.ids()) {
        if (book.steps[step].mayPass) {
            book.steps[step].strike.add(strikeFigures);
        }
    }
    book.hooks.objectToFigure.add([&own](const State& state, PieceKind piece, Node node, FigureObjections& objections) {
        TableRun run(own, state);
        if (const std::optional<RuleIndex> ban = banOnFigure(run, piece, node)) {
            objections.last = forbiddenBy(own, *ban);
        }
    });
}

} // namespace

void installStandingRules(const Installed& own, Rulebook& book) {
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
    if (own.listens(signal::neverLaid) || own.listens(signal::neverJoined)) {
        installPlacementBans(own, book);
    }
    if (own.listens(signal::neverStands)) {
        installFigureBans(own, book);
    }
}

} // namespace tilewright::carcassonne::own
