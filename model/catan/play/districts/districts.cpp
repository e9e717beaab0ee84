#include "model/catan/play/districts/districts.h"

#include "model/catan/modules/fishermen.h"
#include "model/catan/play/knights/knights.h"

namespace tilewright::catan::play {
namespace {

constexpr int playersInLargeGame = 5;

void prepareDistricts(Tables& tables) {
    tables.hasRobber = false;
    tables.wallsOnCities = false;
    for (const Good good : resources) {
        tables.goldPrices[good] = tables[districts::goldPerCard];
    }
    const bool large = tables.seating.players >= playersInLargeGame;
    tables.purchases = std::max(tables.purchases, tables[large ? districts::largeGamePurchases : districts::purchases]);
}

void wallDistrictsOfFortress(State& state, Seat seat) {
    for (const District& district : state.players[seat].districts) {
        if (!district.wall && state.players[seat].levels[Good::Coin] >= abilityLevel) {
            putWall(state, seat, district.at);
        }
    }
}

void putDistrict(State& state, Seat seat, HexId hex) {
    Player& player = state.players[seat];
    player.districts.push_back({.at = hex});
    --player.stock[PieceKind::District];
    player.hasFarmedFields |= state.tables->hexes[hex].hex.terrain == Terrain::Fields;
    state.tell({.what = Happening::Built, .seat = seat, .piece = PieceKind::District, .at = hex});
    wallDistrictsOfFortress(state, seat);
    refreshDistricts(state, seat);
}

void placeStartingDistricts(State& state) {
    forStartingPieces(state, [&](PieceKind kind, Seat seat, Spot at) {
        if (kind == PieceKind::District && at.kind() == Spot::Kind::Hex &&
            districts::mayHoldDistrict(state.tables->hexes[at.hex()].hex.terrain) &&
            districtAt(state, seat, at.hex()) == nullptr) {
            putDistrict(state, seat, at.hex());
        }
    });
    forStartingPieces(state, [&](PieceKind kind, Seat seat, Spot at) {
        const District* district = at.kind() == Spot::Kind::Hex ? districtAt(state, seat, at.hex()) : nullptr;
        if (kind == PieceKind::Wall && district != nullptr && !district->wall) {
            putWall(state, seat, at);
        }
    });
}

void listNewDistricts(const State& state, Seat seat, Moves& moves) {
    const Tables& tables = *state.tables;
    const bool hasFish = fishIn(state.hands[seat].cards) >= tables[districts::harbourSurcharge];
    forDistrictSites(state, state.scratch, seat, [&](HexId hex) {
        if (canPay(state, seat, districtPrice(tables, hex)) && (hasFish || !isHarbourDistrict(tables, hex))) {
            moves.add(Action::District, hex);
        }
    });
}

bool canRevive(const State& state, Seat seat, HexId hex) {
    const Hand& hand = state.hands[seat];
    return isHarbourDistrict(*state.tables, hex)
               ? fishIn(hand.cards) >= state.option(districts::reviveFish)
               : hand.goods[state.tables->hexes[hex].resource] >= state.option(districts::reviveCards);
}

void listDistrictBuilds(const State& state, Seat seat, Moves& moves) {
    Price least;
    least.fill(state.option(districts::districtCost));
    if (canPay(state, seat, least)) {
        listNewDistricts(state, seat, moves);
    }
    for (const District& district : state.players[seat].districts) {
        const Ground& ground = state.grounds[district.at];
        if (!district.active && ground.barbarians == 0 && !ground.camp && canRevive(state, seat, district.at)) {
            moves.add(Action::Revive, district.at);
        }
    }
}

void foundDistrict(State& state, Seat seat, const Move& move) {
    const HexId hex = move.at.hex();
    payPrice(state, seat, districtPrice(*state.tables, hex));
    putDistrict(state, seat, hex);
    const Good resource = state.tables->hexes[hex].resource;
    if (isHarbourDistrict(*state.tables, hex)) {
        chargeFish(state, seat, state.option(districts::harbourSurcharge));
    } else if (commodityOf(resource) != resource) {
        state.schedule({.step = Step::DrawProgress,
                        .seat = seat,
                        .good = commodityOf(resource),
                        .count = state.option(districts::progressCards)});
    }
}

void reviveDistrict(State& state, Seat seat, const Move& move) {
    const HexId hex = move.at.hex();
    if (isHarbourDistrict(*state.tables, hex)) {
        chargeFish(state, seat, state.option(districts::reviveFish));
    } else {
        payBank(state, seat, state.tables->hexes[hex].resource, state.option(districts::reviveCards));
    }
    districtAt(state, seat, hex)->active = true;
    state.tell({.what = Happening::Repaired, .seat = seat, .piece = PieceKind::District, .at = hex});
    refreshDistricts(state, seat);
}

/// A token worth one, for as long as there is one and the hand has room.
void catchSmallFish(State& state, Seat seat) {
    Cards& supply = state.piles[Card::OneFish] > 0 ? state.piles : state.discards;
    Cards& hand = state.hands[seat].cards;
    if (supply[Card::OneFish] > 0 && countIn(hand, fishTokens) < state.option(fishermen::tokenLimit)) {
        --supply[Card::OneFish];
        ++hand[Card::OneFish];
        state.tell({.what = Happening::Drew, .seat = seat, .card = Card::OneFish});
    }
}

void takeDistrictYield(State& state, Seat seat, Good good, int amount) {
    state.players[seat].paid |= takeFromBank(state, seat, good, amount, Happening::Produced) > 0;
}

void payDistrict(State& state, Seat seat, const District& district) {
    const HexFacts& facts = state.tables->hexes[district.at];
    const bool atSea = isHarbourDistrict(*state.tables, district.at);
    if ((atSea ? facts.hex.fish.value_or(Number{}).value : state.grounds[district.at].number) != state.now.roll()) {
        return;
    }
    const int yield = state.option(districts::districtYield);
    if (!district.active) {
        state.tell({.what = Happening::Overrun, .seat = seat, .at = district.at, .amount = yield});
    } else if (atSea) {
        for (int token = 0; token < yield; ++token) {
            catchSmallFish(state, seat);
        }
    } else if (facts.second == facts.resource) {
        takeDistrictYield(state, seat, facts.resource, yield);
    } else {
        state.schedule({.step = Step::DistrictYield, .seat = seat, .at = district.at, .count = yield});
    }
}

void payDistricts(State& state) {
    inTurnOrder(state, [&](Seat seat) {
        for (const District& district : state.players[seat].districts) {
            payDistrict(state, seat, district);
        }
    });
}

void listDistrictYields(const State& state, const Task& task, Moves& moves) {
    const HexFacts& facts = state.tables->hexes[task.at.hex()];
    listGoods(Action::Take, std::array{facts.resource, facts.second}, state.bank, moves);
}

void chooseDistrictYield(State& state, const Task& task, const Move& move) {
    takeDistrictYield(state, task.seat, move.good, 1);
}

void consoleWithGold(State& state) {
    inTurnOrder(state, [&](Seat seat) {
        if (!state.players[seat].paid) {
            takeFromBank(state, seat, Good::Gold, state.option(districts::consolationGold));
        }
    });
}

int activeDistrictsOn(const OpenState& position, Seat seat, Terrain terrain) {
    return static_cast<int>(std::ranges::count_if(position.players[seat].districts, [&](const District& district) {
        return district.active && position.tables->hexes[district.at].hex.terrain == terrain;
    }));
}

void lowerDistrictRates(const OpenState& position, Seat seat, Goods& rates) {
    for (const Good good : resourcesAndCommodities) {
        if (position.players[seat].joinsRoutes) {
            rates[good] = std::min(rates[good], position.option(districts::harbourRate));
        }
    }
    for (const Good good : resources) {
        if (const int count = activeDistrictsOn(position, seat, static_cast<Terrain>(good)); count > 0) {
            rates[good] =
                std::min(rates[good], position.option(count > 1 ? districts::pairRate : districts::districtRate));
        }
    }
}

int cardsInHills(const OpenState& position, Seat seat) {
    return activeDistrictsOn(position, seat, Terrain::Hills) * position.option(districts::hillsCards);
}

int districtHandLimit(const OpenState& position, Seat seat) {
    const auto walls = std::ranges::count_if(position.players[seat].districts,
                                             [](const District& district) { return district.active && district.wall; });
    return cardsInHills(position, seat) + static_cast<int>(walls) * position.option(districts::wallCards);
}

int shelteredInHills(const OpenState& position, Seat seat) {
    return position.option(districts::protectedCards) ? cardsInHills(position, seat) : 0;
}

constexpr auto districtSteps =
    std::to_array<StepRule>({{Step::DistrictYield, StepKind::Choice, listDistrictYields, chooseDistrictYield}});

constexpr auto districtActions =
    std::to_array<ActionRule>({{Action::District, foundDistrict}, {Action::Revive, reviveDistrict}});

} // namespace

constinit const PlayModule districtsPlay{.steps = districtSteps,
                                         .actions = districtActions,
                                         .prepare = prepareDistricts,
                                         .setUp = placeStartingDistricts,
                                         .listBuilds = listDistrictBuilds,
                                         .onHarvest = payDistricts,
                                         .afterHarvest = consoleWithGold,
                                         .afterImprovement = wallDistrictsOfFortress,
                                         .lowerRates = lowerDistrictRates,
                                         .extraHandLimit = districtHandLimit,
                                         .shelteredCards = shelteredInHills};

Price districtPrice(const Tables& tables, HexId hex) {
    Price price;
    price.fill(tables[districts::districtCost]);
    if (!isHarbourDistrict(tables, hex)) {
        price[indexOf(tables.hexes[hex].resource)] += tables[districts::districtSurcharge];
    }
    return price;
}

bool hasRoomForDistrict(const OpenState& position, Seat seat, HexId hex) {
    const Tables& tables = *position.tables;
    if (!districts::mayHoldDistrict(tables.hexes[hex].hex.terrain) || districtAt(position, seat, hex) != nullptr ||
        isOverrun(position, seat, hex)) {
        return false;
    }
    const bool atSea = isHarbourDistrict(tables, hex);
    const auto alike = std::ranges::count_if(position.players[seat].districts, [&](const District& district) {
        return isHarbourDistrict(tables, district.at) == atSea;
    });
    return alike < tables[atSea ? districts::harbourDistricts : districts::resourceDistricts];
}

void refreshDistricts(State& state, Seat seat) {
    const bool joins = activeDistrictsOn(state, seat, Terrain::Sea) > 0;
    if (std::exchange(state.players[seat].joinsRoutes, joins) != joins) {
        remeasureRoutes(state, seat);
    }
    refreshRates(state, seat);
}

} // namespace tilewright::catan::play
