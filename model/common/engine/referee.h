#pragma once

#include "model/common/engine/referee_tables.h"
#include "model/common/game_words.h"

#include <tl/expected.hpp>

#include <optional>
#include <vector>

namespace tilewright::engine {

/// Judges, lists, words and reads a referee's steps in one position of either game.
template <typename Tables>
class Referee {
public:
    using State = typename Tables::State;
    using Place = typename Tables::Place;
    using Holding = typename Tables::Holding;
    using Piece = typename Tables::Piece;
    using Stand = typename Tables::Stand;
    using Step = RefereeStep<Place>;

    Referee(const Tables& entered, const State& state) : tables(entered), state_(state) {}

    /// Why the step makes no sense, as a clause that names no place, if it makes none.
    std::optional<Text> faultOf(const Step& step) const {
        if (step.item >= (isAboutPieces(step.ruling) ? tables.pieces.size() : tables.holdings.size())) {
            return Text("the game has no such thing");
        }
        if (step.seat != nobody && (step.seat >= mostSeats || !state_.seats().contains(step.seat))) {
            return Text("the game has no player {}", step.seat + 1);
        }
        return isAboutPieces(step.ruling) ? faultOf(tables.pieces[step.item], step)
                                          : faultOf(tables.holdings[step.item], step);
    }

    /// A step for each place on which the seat's piece could be put.
    std::vector<Step> puts(std::size_t item, Seat seat) const {
        std::vector<Step> steps;
        if (const Piece& piece = tables.pieces[item]; !whyNoneToPut(piece, seat)) {
            for (const Place& place : piece.places(state_, seat)) {
                steps.push_back({.ruling = Ruling::Put, .item = item, .seat = seat, .to = place});
            }
        }
        return steps;
    }

    /// A step for each piece that could be removed, alike ones on one place once. Pooled ones go to `receiver`.
    std::vector<Step> removals(Seat receiver) const {
        std::vector<Step> steps;
        for (std::size_t item = 0; item < tables.pieces.size(); ++item) {
            const Piece& piece = tables.pieces[item];
            for (const Stand& stand : piece.standing(state_)) {
                const Seat seat = piece.ownership == Ownership::Pooled ? receiver : stand.seat;
                const Step step{.ruling = Ruling::Remove, .item = item, .seat = seat, .from = stand.at};
                if (std::ranges::find(steps, step) == steps.end() && !faultOf(step)) {
                    steps.push_back(step);
                }
            }
        }
        return steps;
    }

    /// A step for each place to which the piece of a removal could be moved instead.
    std::vector<Step> movesOf(Step lifted) const {
        std::vector<Step> steps;
        lifted.ruling = Ruling::Move;
        for (const Place& place : tables.pieces[lifted.item].places(state_, lifted.seat)) {
            if (lifted.to = place; place != lifted.from) {
                steps.push_back(lifted);
            }
        }
        return steps;
    }

    /// The piece that a step lifts, if it stands there.
    std::optional<Stand> liftedBy(const Step& step) const {
        const Piece& piece = tables.pieces[step.item];
        for (const Stand& stand : piece.standing(state_)) {
            if (stand.at == step.from && (stand.seat == step.seat || piece.ownership == Ownership::Pooled)) {
                return Stand{step.seat, stand.at, stand.number};
            }
        }
        return std::nullopt;
    }

    /// The step that a file means, which may yet have a fault. A piece's player and its place may be left out where
    /// only one piece has the rest.
    tl::expected<Step, Text> read(const RecordedRuling& recorded, std::optional<int> player,
                                  const std::optional<Place>& from, const std::optional<Place>& to) const {
        const Ruling ruling = *recorded.ruling;
        const auto item =
            isAboutPieces(ruling) ? itemNamed(tables.pieces, recorded) : itemNamed(tables.holdings, recorded);
        if (!item) {
            return tl::unexpected(item.error());
        }
        if (player && (*player < 1 || *player > state_.seats().size())) {
            return tl::unexpected(Text("the game has no player {}", *player));
        }
        if (!player && !isAboutPieces(ruling) && !tables.holdings[*item].isShared) {
            return tl::unexpected(Text("it names no player"));
        }
        if (const std::optional<Text> misfit = misfitOf(recorded, from.has_value(), to.has_value())) {
            return tl::unexpected(*misfit);
        }
        const Step step{ruling,
                        *item,
                        player ? static_cast<Seat>(*player - 1) : nobody,
                        recorded.count,
                        from.value_or(Place()),
                        to.value_or(Place())};
        return liftsPiece(ruling) ? completed(step, from.has_value()) : step;
    }

    const Tables& tables;

private:
    std::optional<Text> faultOf(const Holding& holding, const Step& step) const {
        if (holding.isShared != (step.seat == nobody)) {
            return Text(holding.isShared ? "that belongs to the table, and to no player" : "it names no player");
        }
        if (!rulingCounts.contains(step.count)) {
            return Text("the count must be from {} to {}", rulingCounts.lowest, rulingCounts.highest);
        }
        const int held = holding.held(state_, step.seat);
        const int most = step.ruling == Ruling::Take ? held - holding.lowest
                                                     : std::min(holding.left(state_, step.seat), plenty - held);
        if (step.count <= most) {
            return std::nullopt;
        }
        if (step.ruling == Ruling::Give) {
            return most > 0 ? Text("only {} can be given", most) : Text("there is none left to give");
        }
        const Text holder = step.seat == nobody ? Text("the table") : playerName(step.seat);
        return held == 0 ? Text("{} has none", holder) : Text("{} has only {}", holder, held);
    }

    std::optional<Text> faultOf(const Piece& piece, const Step& step) const {
        if (std::optional<Text> fault =
                step.ruling == Ruling::Put ? whyNoneToPut(piece, step.seat) : whyNoneToLift(piece, step)) {
            return fault;
        }
        if (step.ruling == Ruling::Move && step.to == step.from) {
            return Text("it stands there already");
        }
        if (setsPieceDown(step.ruling) && std::ranges::count(piece.places(state_, step.seat), step.to) == 0) {
            return Text("that place is taken, or is of the wrong sort");
        }
        return std::nullopt;
    }

    std::optional<Text> whyNoneToPut(const Piece& piece, Seat seat) const {
        if (piece.ownership != Ownership::Either && (piece.ownership == Ownership::Nobody) != (seat == nobody)) {
            return Text(seat == nobody ? "it names no player" : "that piece belongs to no player");
        }
        return piece.left(state_, seat) > 0 ? std::nullopt : std::optional(Text("none is left in the stock"));
    }

    std::optional<Text> whyNoneToLift(const Piece& piece, const Step& step) const {
        if (piece.ownership == Ownership::Pooled && step.seat == nobody) {
            return Text("it names no player to take it back");
        }
        const std::optional<Stand> stand = liftedBy(step);
        if (!stand) {
            return Text("no such piece stands there");
        }
        return piece.whyStays ? piece.whyStays(state_, *stand) : std::nullopt;
    }

    template <typename Entry>
    static tl::expected<std::size_t, Text> itemNamed(const std::vector<Entry>& entries,
                                                     const RecordedRuling& recorded) {
        std::vector<std::string_view> keys;
        for (const Entry& entry : entries) {
            if (entry.key == folded(recorded.what)) {
                return keys.size();
            }
            keys.emplace_back(entry.key);
        }
        return tl::unexpected(Text("the game has no “{}” to {}; the nearest is “{}”", recorded.what, *recorded.ruling,
                                   nearestWord(keys, recorded.what)));
    }

    static std::optional<Text> misfitOf(const RecordedRuling& recorded, bool hasOrigin, bool hasDestination) {
        const Ruling ruling = *recorded.ruling;
        if (setsPieceDown(ruling) && !hasDestination) {
            return Text("it does not say where the piece goes");
        }
        if ((hasDestination && !setsPieceDown(ruling)) || (hasOrigin && !liftsPiece(ruling))) {
            return Text("it names a place for which “{}” has no use", ruling);
        }
        if (isAboutPieces(ruling) && recorded.count != 1) {
            return Text("a step takes one piece at a time, and no count");
        }
        return std::nullopt;
    }

    tl::expected<Step, Text> completed(const Step& step, bool hasOrigin) const {
        const Piece& piece = tables.pieces[step.item];
        if (hasOrigin && (step.seat != nobody || liftedBy(step))) {
            return step;
        }
        const bool isPooled = piece.ownership == Ownership::Pooled;
        std::vector<Step> meant;
        for (const Stand& stand : piece.standing(state_)) {
            Step full = step;
            full.seat = isPooled ? step.seat : stand.seat;
            full.from = stand.at;
            if ((!hasOrigin || full.from == step.from) && (step.seat == nobody || full.seat == step.seat) &&
                std::ranges::count(meant, full) == 0) {
                meant.push_back(full);
            }
        }
        if (meant.size() == 1) {
            return meant.front();
        }
        return tl::unexpected(Text(!meant.empty() ? "several such pieces fit, so it must name the player and the place"
                                   : hasOrigin    ? "no such piece stands there"
                                                  : "no such piece is on the table"));
    }

    const State& state_;
};

/// For a step that has no fault.
template <typename Tables>
void carryOut(const Tables& tables, typename Tables::State& state, const RefereeStep<typename Tables::Place>& step) {
    using Step = RefereeStep<typename Tables::Place>;
    const Referee referee(tables, state);
    const auto set = [&](const Step& each, int number) {
        tables.pieces[each.item].put(state, {each.seat, each.to, number});
    };
    tables.before(state);
    if (!isAboutPieces(step.ruling)) {
        tables.holdings[step.item].change(state, step.seat, step.ruling == Ruling::Give ? step.count : -step.count);
    } else if (step.ruling == Ruling::Put) {
        set(step, 0);
    } else {
        std::vector<Step> load;
        for (Step part = {Ruling::Put, 0, step.seat, 1, step.from, step.to}; part.item < tables.pieces.size();
             ++part.item) {
            const bool rests = tables.pieces[step.item].stacking == Stacking::Bears &&
                               tables.pieces[part.item].stacking == Stacking::Rests;
            if (const auto stand = rests ? referee.liftedBy(part) : std::nullopt) {
                tables.pieces[part.item].lift(state, *stand);
                load.push_back(part);
            }
        }
        const auto lifted = *referee.liftedBy(step);
        tables.pieces[step.item].lift(state, lifted);
        if (step.ruling == Ruling::Move) {
            set(step, lifted.number);
            std::ranges::for_each(load, [&](const Step& part) { referee.faultOf(part) ? void() : set(part, 0); });
        }
    }
    tables.after(state);
}

/// "2 ore", "Player 1's road" or "the robber".
template <typename Tables>
Text objectOf(const Tables& tables, const RefereeStep<typename Tables::Place>& step) {
    if (isAboutPieces(step.ruling)) {
        const Text& name = tables.pieces[step.item].name;
        return step.seat == nobody ? Text("the {}", name) : Text("{}'s {}", playerName(step.seat), name);
    }
    const auto& holding = tables.holdings[step.item];
    return Text("{} {}", step.count, step.count == 1 || holding.plural.empty() ? holding.name : holding.plural);
}

/// What follows "to" or "cannot": "give 2 ore to Player 1". With `isTold`, what follows "The referee".
template <typename Tables>
Text clauseOf(const Tables& tables, const RefereeStep<typename Tables::Place>& step, const auto& nameOfPlace,
              bool isTold = false) {
    const Text what = objectOf(tables, step);
    const Text holder = step.seat == nobody ? Text("the table") : playerName(step.seat);
    switch (step.ruling) {
    case Ruling::Give:
        return Text(isTold ? "gives {} to {}" : "give {} to {}", what, holder);
    case Ruling::Take:
        return Text(isTold ? "takes {} from {}" : "take {} from {}", what, holder);
    case Ruling::Put:
        return Text(isTold ? "puts {} on {}" : "put {} on {}", what, nameOfPlace(step.to));
    case Ruling::Move:
        return Text(isTold ? "moves {} from {} to {}" : "move {} from {} to {}", what, nameOfPlace(step.from),
                    nameOfPlace(step.to));
    default:
        return Text(isTold ? "removes {} from {}" : "remove {} from {}", what, nameOfPlace(step.from));
    }
}

template <typename Tables>
RecordedRuling recordOf(const Tables& tables, const RefereeStep<typename Tables::Place>& step) {
    return {step.ruling, isAboutPieces(step.ruling) ? tables.pieces[step.item].key : tables.holdings[step.item].key,
            step.count};
}

/// The step that a file means if it makes sense, or else a sentence that says why not.
template <typename Tables>
tl::expected<RefereeStep<typename Tables::Place>, Text>
stepMeant(const Referee<Tables>& referee, const RecordedRuling& recorded, std::optional<int> player,
          const tl::expected<std::optional<typename Tables::Place>, Text>& from,
          const tl::expected<std::optional<typename Tables::Place>, Text>& to, const auto& nameOfPlace) {
    const auto refusal = [&](const Text& why) {
        return tl::unexpected(Text("the referee cannot {} “{}”: {}", *recorded.ruling, recorded.what, why));
    };
    if (!from || !to) {
        return refusal(from ? to.error() : from.error());
    }
    const auto step = referee.read(recorded, player, *from, *to);
    if (!step) {
        return refusal(step.error());
    }
    if (const std::optional<Text> fault = referee.faultOf(*step)) {
        return tl::unexpected(Text("the referee cannot {}: {}", clauseOf(referee.tables, *step, nameOfPlace), *fault));
    }
    return step;
}

} // namespace tilewright::engine
