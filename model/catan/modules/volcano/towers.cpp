#include "model/catan/modules/volcano/towers.h"

#include "model/catan/modules/base/parts.h"
#include "model/catan/play/wares.h"

#include <algorithm>
#include <utility>

namespace tilewright::catan::volcano {

using cities_and_knights::Improvements;
using cities_and_knights::Title;

Towers::Towers(Rulebook& book)
    : improvements_(book.need<Improvements>()), hasCapitals_(book[capitals]), price_(book[towerPrice]) {
    if (hasCapitals_) {
        book.need<Improvements>().titleLevel = book[capitalLevel];
        book.need<Improvements>().sellsTowers = true;
        book.referee.addPiece(refereesTower(improvements_));
    }
    buy_ = book.moves.add(
        {.key = "tower",
         .name = "Tower for {}",
         .form = {.place = SpotKind::Corner, .good = true},
         .play = method<&Towers::buy>(this),
         .rateDeed = [](Plan& plan, const Move& move) { return band::points - plan.seen.hazardAt(move.at.corner()); }});
    succession_ = book.steps.add({.key = "succession", .play = method<&Towers::findHeir>(this)});
    lot_ = book.steps.add(
        {.key = "succession-lot",
         .kind = StepKind::Chance,
         .prompt = "roll off for the capital",
         .list = [this](const State& state, const Task& task,
                        Moves& moves) { moves.add(Action::Lot, heirsOf(state, task)); },
         .play = [this](State& state, const Task& task, const Move& move) { offerCapital(state, task, move.seat); },
         .isBlind = true});
    capital_ = book.steps.add({"capital", StepKind::Choice, "choose a city for the capital",
                               optionally(method<&Towers::listCapitalSites>(this)), method<&Towers::placeCapital>(this),
                               [this](const State&, const Task& task) { return improvements_.nameOf(task.good); }});
    toppled_ =
        book.events.add({"lava-took-tower", says::sentence("Lava takes {}'s tower at {}.", says::who, says::at)});
    book.hooks.listBuilds.add(method<&Towers::listPurchases>(this));
    addSeller(book, [this](const State& state, Seat seat, Wares& wares) {
        for (const Good track : improvements_.tracks) {
            wares.push_back({.name = Text("Tower for {}", state.rules->goods[track].name),
                             .price = chargesOf(state, seat, {{track, price_}}),
                             .isBoughtBy = movesOf(buy_, track),
                             .remark = hasCapitals_ ? Text("It needs {} at level {}.", improvements_.nameOf(track),
                                                           improvements_.titleLevel)
                                                    : Text("It brings back a metropolis that the lava took.")});
        }
    });
}

void Towers::listPurchases(const State& state, Seat seat, Moves& moves) const {
    for (const Good track : improvements_.tracks) {
        const int level = improvements_.levelOf(state, seat, track);
        const bool entitled =
            hasCapitals_ ? level >= improvements_.titleLevel : state[improvements_.titles][track] == Title{seat};
        if (level > 0 && entitled && state.hands[seat][track] >= price_) {
            improvements_.listTowerSites(state, seat, {.action = buy_, .good = track}, moves);
        }
    }
}

// A lost metropolis comes back with its tower, and so does a capital that nobody holds.
void Towers::buy(State& state, Seat seat, const Move& move) const {
    payPrice(state, seat, {{move.good, price_}});
    if (state[improvements_.titles][move.good].at == noCorner) {
        improvements_.crown(state, seat, move.good, move.at.corner());
    } else {
        improvements_.raiseTower(state, move.good, move.at.corner());
    }
}

bool Towers::topple(State& state, HexId source, CornerId corner) const {
    if (!state[improvements_.towers][corner]) {
        return false;
    }
    const Seat owner = state.sites[corner].owner;
    state.tell({.what = toppled_, .seat = owner, .at = corner});
    improvements_.removeTower(state, corner);
    for (const Good track : improvements_.tracks) {
        if (Title& title = state[improvements_.titles][track]; title.at == corner) {
            title = {hasCapitals_ ? nobody : title.holder};
            state.schedule({.step = succession_,
                            .seat = owner,
                            .among = state.rivalsOf(owner),
                            .good = track,
                            .at = source,
                            .count = hasCapitals_ ? 1 : 0});
        }
    }
    return true;
}

/// Those with the best claim to a fallen capital, among the players who have not turned it down.
SeatSet Towers::heirsOf(const State& state, const Task& task) const {
    const auto levelOf = [&](Seat seat) { return improvements_.levelOf(state, seat, task.good); };
    const SeatSet qualified = seatsWhere(task.among, [&](Seat seat) {
        return levelOf(seat) >= improvements_.titleLevel && improvements_.hasTowerSite(state, seat);
    });
    return leadersAmong(
        qualified, [&](Seat seat) { return std::pair(levelOf(seat), improvements_.readyKnights.sum(state, seat)); });
}

void Towers::findHeir(State& state, const Task& task, const Move&) const {
    if (const SeatSet heirs = heirsOf(state, task); heirs.size() > 1) {
        Task lot = task;
        lot.step = lot_;
        state.schedule(lot);
    } else {
        offerCapital(state, task, heirs.empty() ? task.seat : heirs.front());
    }
}

/// The task's own seat lost the capital, and is the offer's other party.
void Towers::offerCapital(State& state, Task task, Seat heir) const {
    task.step = capital_;
    task.other = std::exchange(task.seat, heir);
    task.among = task.among.without(heir);
    state.schedule(task);
}

void Towers::listCapitalSites(const State& state, const Task& task, Moves& moves) const {
    for (const CornerId corner : state.players[task.seat].buildings) {
        const bool besideVolcano = std::ranges::count(state.rules->corners[corner].hexes, task.at.hex()) > 0;
        if (improvements_.takesTower(state, corner) && !(task.seat == task.other && besideVolcano)) {
            moves.add(improvements_.metropolis, corner);
        }
    }
}

void Towers::placeCapital(State& state, const Task& task, const Move& move) const {
    if (move.action != Action::Done) {
        improvements_.crown(state, task.seat, task.good, move.at.corner());
    } else if (task.seat != task.other) {
        state.schedule(
            {.step = succession_, .seat = task.other, .among = task.among, .good = task.good, .at = task.at});
    }
}

void installBuildings(Rulebook& book) {
    const PieceId town = book.pieces.at("town");
    const PieceId citadel = book.pieces.at("citadel");
    book.builtBy[town] = book.moves.add(base::moveThatBuilds(book, town, "Town"));
    MoveRule fortify = base::moveThatBuilds(book, citadel, "Citadel");
    // A citadel is safe from the barbarian ship, but the first cities are wanted for towers.
    fortify.rateDeed = [usual = fortify.rateDeed](Plan& plan, const Move& move) {
        const Appraisal& seen = plan.seen;
        return usual(plan, move) +
               (!seen.self.pawns.empty() && seen.position.score(seen.seat, ScoreSource::Cities) > 4 ? 0 : -1);
    };
    fortify.price = book[citadels] ? fortify.price : std::nullopt;
    book.builtBy[citadel] = book.moves.add(std::move(fortify));
    for (const auto& [piece, isOn] : {std::pair(PieceId::City, book[towns]), {citadel, book[citadels]}}) {
        if (isOn) {
            book.hooks.listBuilds.add([piece = piece](const State& state, Seat seat, Moves& moves) {
                if (canBuy(state, seat, piece)) {
                    listUpgrades(state, seat, piece, moves);
                }
            });
        }
    }
    if (!book[citadels]) {
        std::erase_if(book.referee.pieces, [](const RefereeTables::Piece& piece) { return piece.key == "citadel"; });
    }
    if (book.parts.find<Improvements>() != nullptr) {
        book.need<Towers>();
    }
}

} // namespace tilewright::catan::volcano
