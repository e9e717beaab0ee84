#include "model/catan/play/state.h"

#include "model/catan/placement.h"
#include "model/catan/play/pieces.h"
#include "model/catan/play/routes.h"

#include <algorithm>
#include <cstdint>
#include <memory>

namespace tilewright::catan::play {
namespace {

void layOutMap(State& state) {
    const Rulebook& rules = *state.rules;
    for (const HexId hex : rules.hexes.ids()) {
        const int number = workingNumber(rules.hexes[hex].hex).value_or(Number{}).value;
        state.grounds[hex] = {
            .number = static_cast<std::uint8_t>(number), .hidden = rules.hexes[hex].fog.has_value(), .tokenAt = hex};
        state.fog += state.grounds[hex].hidden ? 1 : 0;
    }
    for (const Harbour& harbour : rules.scenario.harbours) {
        for (const Corner end : cornersOf(harbour.edge)) {
            if (const Spot spot = rules.spotOf(end); spot != Spot()) {
                state.sites[spot.corner()].addHarbour(harbour.trade);
            }
        }
    }
    std::ranges::fill(state.figures, noHex);
    if (const auto cell = robberStart(rules.scenario);
        cell && rules.figures[FigureId::Robber].isInPlay && rules.scenario.hexes.isLand(*cell)) {
        state.figures[FigureId::Robber] = rules.spotOf(*cell).hex();
    }
}

void fillSupplies(State& state) {
    const Rulebook& rules = *state.rules;
    for (const Good good : rules.goods.ids()) {
        state.bank[good] = rules.goods[good].supply.value_or(0);
    }
    for (const Card card : rules.cards.ids()) {
        state.piles[card] = rules.decks[rules.cards[card].deck].isInPlay ? rules.cards[card].copies : 0;
    }
    for (const Seat seat : state.seats()) {
        for (const PieceId piece : rules.pieces.ids()) {
            state.stock(seat, piece) = rules.pieces[piece].stock;
        }
    }
}

// A piece that a waived check left where none can stand stays in the box.
void placeStartingPieces(State& state) {
    forStartingPieces(state, [&](PieceId piece, Seat seat, Spot at) {
        if (state.rules->pieces[piece].building && state.sites[at.corner()].owner == nobody) {
            putBuilding(state, seat, piece, at.corner());
        } else if (state.rules->pieces[piece].way && state.lanes[at.edge()].owner == nobody) {
            putRoute(state, seat, piece, at.edge());
        }
    });
    forStartingPieces(state, [&](PieceId piece, Seat seat, Spot at) {
        if (piece == PieceId::Wall && at.kind() == SpotKind::Corner) {
            if (const Site& site = state.sites[at.corner()]; site.owner == seat && site.hasCity() && !site.wall) {
                putWall(state, seat, at.corner());
            }
        }
    });
}

/// One round of the draft for one seat: whatever the scenario has not given it.
void scheduleDraft(State& state, Seat seat, std::size_t round) {
    const Player& player = state.players[seat];
    if (player.buildings.size() <= round) {
        const Step step = round == 0 ? Step::FirstBuilding : round == 1 ? Step::SecondBuilding : Step::LaterBuilding;
        state.schedule({.step = step, .seat = seat, .amount = static_cast<int>(round)});
        return;
    }
    const CornerId corner = player.buildings[round];
    if (!state.sites[corner].isReachedBy(seat) && player.routes.size() < state.rules->draft.size()) {
        state.schedule({.step = Step::StartRoute, .seat = seat, .at = corner});
    }
    if (state.rules->draft[round].pays) {
        state.schedule({.step = Step::StartGoods, .seat = seat, .at = corner});
    }
}

} // namespace

State::State(const std::shared_ptr<const Rulebook>& book) : OpenState({}, book, book->plan) {
    findRows();
    layOutMap(*this);
    fillSupplies(*this);
    placeStartingPieces(*this);
    rules->hooks.setUp(*this);
    for (const Seat seat : seats()) {
        refreshRates(*this, seat);
    }
    for (std::size_t round = 0; round < rules->draft.size(); ++round) {
        for (const Seat seat : seats()) {
            scheduleDraft(*this, round % 2 == 0 ? seat : static_cast<Seat>(players.size() - 1 - seat), round);
        }
    }
    schedule({.step = Step::BeginTurn, .seat = 0});
}

State::State(const State& other)
    : OpenState(other, other.rules, other.block_), routesChanged(other.routesChanged), isUnsettled(other.isUnsettled) {
    findRows();
}

State& State::operator=(const State& other) {
    static_cast<GameFacts&>(*this) = other;
    block_ = other.block_;
    routesChanged = other.routesChanged;
    isUnsettled = other.isUnsettled;
    if (rules != other.rules) {
        rules = other.rules;
        findRows();
    }
    return *this;
}

bool State::operator==(const State& other) const {
    return static_cast<const GameFacts&>(*this) == other && block_ == other.block_;
}

void State::findRows() {
    const CoreSlots& core = rules->core;
    sites = block_[core.sites];
    lanes = block_[core.lanes];
    grounds = block_[core.grounds];
    players = block_[core.players];
    figures = block_[core.figures];
    stock = {block_[core.stock].first, rules->pieces.size()};
    score = {block_[core.score].first, rules->scores.size()};
    hands = block_[core.hands];
    held = {block_[core.held].first, rules->cards.size()};
    piles = block_[core.piles];
    discards = block_[core.discards];
    agenda = &block_[core.agenda];
}

} // namespace tilewright::catan::play
