#include "model/catan/modules/districts/parts.h"
#include "model/catan/play/scratch.h"
#include "model/catan/play/standing.h"
#include "model/catan/play/wares.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <utility>

namespace tilewright::catan::districts {
namespace {

using cities_and_knights::Improvements;

bool isAtSea(const Rulebook& book, HexId hex) {
    return book.hexes[hex].hex.terrain == Terrain::Sea;
}

double worthOfDistrict(const Appraisal& seen, HexId hex) {
    const HexFacts& facts = seen.rules.hexes[hex];
    if (isAtSea(seen.rules, hex)) {
        return 0.08 * seen.rules.cardsIn(seen.income) + 0.25 * facts.hex.fish.value_or(Number{}).pips() + 1;
    }
    return 1.3 * seen.yieldOf(hex) + (seen.self.rates[facts.resource] > 2 ? 0.12 * seen.income[facts.resource] : 0) +
           1.5;
}

/// Districts and their walls, as they are built and revived.
class Founding {
public:
    explicit Founding(Rulebook& book)
        : book_(book), lands_(book.need<Lands>()), improvements_(book.parts.find<Improvements>()),
          surcharge_(book[districtSurcharge]), harbourFish_(book[harbourSurcharge]), onLand_(book[resourceDistricts]),
          atSea_(book[harbourDistricts]), cards_(book[progressCards]), reviveCards_(book[reviveCards]),
          reviveFish_(book[reviveFish]) {
        const Price& wallPrice = book.pieces[PieceId::Wall].price;
        found_ = book.moves.add({.key = "district",
                                 .name = "District",
                                 .form = onHex,
                                 .piece = lands_.district,
                                 .play = method<&Founding::found>(this),
                                 .rateDeed = [this](Plan& plan, const Move& move) {
                                     return plan.ratePurchase(move, priceAt(move.at.hex()),
                                                              worthOfDistrict(plan.seen, move.at.hex()));
                                 }});
        wall_ = book.moves.add(
            {.key = "district-wall",
             .name = "Wall",
             .form = onHex,
             .piece = PieceId::Wall,
             .price = wallPrice,
             .play = [this](State& state, Seat seat, const Move& move) { putWall(state, seat, move.at.hex()); },
             .rateDeed =
                 [&wallPrice](Plan& plan, const Move& move) {
                     return plan.ratePurchase(move, wallPrice, plan.seen.pipsOf(move.at.hex()) - 10);
                 },
             .rateChoice = [](Plan& plan, const Move& move) { return plan.seen.pipsOf(move.at.hex()); }});
        revive_ = book.moves.add({.key = "revive",
                                  .name = "Revive",
                                  .form = onHex,
                                  .play = method<&Founding::revive>(this),
                                  .rateDeed = [](Plan&, const Move&) { return band::goal - 10; }});
        addSeller(book, method<&Founding::sell>(this));
        book.hooks.setUp.add(method<&Founding::setUp>(this));
        book.hooks.listBuilds.add(method<&Founding::listBuilds>(this));
        book.hooks.listWalls.add(method<&Founding::listWalls>(this));
        book.hooks.show.add(method<&Founding::show>(this));
        book.bots.enterGoals.add(method<&Founding::enterGoals>(this));
        if (improvements_ != nullptr) {
            book.need<Improvements>().afterImprovement.add(method<&Founding::wallForFortress>(this));
        }
    }

private:
    /// One at sea costs fish as well.
    Price priceAt(HexId hex) const {
        Price price = book_.pieces[lands_.district].price;
        price.add(book_.hexes[hex].resource, isAtSea(book_, hex) ? 0 : surcharge_);
        return price;
    }

    bool hasRoom(const OpenState& position, Seat seat, HexId hex) const {
        if (position.stock(seat, lands_.district) <= 0 || !mayHoldDistrict(book_.hexes[hex].hex.terrain) ||
            lands_.districtAt(position, seat, hex) != nullptr || stoppageOf(position, seat, hex)) {
            return false;
        }
        const bool atSea = isAtSea(book_, hex);
        return std::ranges::count_if(position[lands_.realms][seat].districts, [&](const District& each) {
                   return isAtSea(book_, each.at) == atSea;
               }) < (atSea ? atSea_ : onLand_);
    }

    /// Visits, once each, the hexes where the seat may found one.
    void forSites(const OpenState& position, Seat seat, const auto& visit) const {
        Scratch& scratch = scratchFor(position);
        const std::uint64_t stamp = ++scratch.stamp;
        const auto consider = [&](const auto& hexes) {
            for (const HexId hex : hexes) {
                if (std::exchange(scratch.hexes[hex].stamp, stamp) != stamp && hasRoom(position, seat, hex)) {
                    visit(hex);
                }
            }
        };
        for (const CornerId corner : position.players[seat].buildings) {
            if (position.sites[corner].hasCity()) {
                consider(book_.corners[corner].hexes);
            }
        }
        for (const District& district : position[lands_.realms][seat].districts) {
            if (district.active) {
                consider(book_.hexes[district.at].neighbours);
            }
        }
    }

    void putWall(State& state, Seat seat, HexId hex) const {
        lands_.districtAt(state, seat, hex)->wall = true;
        --state.stock(seat, PieceId::Wall);
        state.tell({.what = Happening::Built, .seat = seat, .piece = PieceId::Wall, .at = hex});
    }

    void wallForFortress(State& state, Seat seat) const {
        for (const District& district : state[lands_.realms][seat].districts) {
            if (!district.wall && improvements_ != nullptr &&
                improvements_->hasAbility(state, seat, improvements_->politics)) {
                putWall(state, seat, district.at);
            }
        }
    }

    void put(State& state, Seat seat, HexId hex) const {
        Realm& realm = state[lands_.realms][seat];
        realm.districts.push_back({.at = hex});
        --state.stock(seat, lands_.district);
        realm.hasFarmedFields |= book_.hexes[hex].hex.terrain == Terrain::Fields;
        state.tell({.what = Happening::Built, .seat = seat, .piece = lands_.district, .at = hex});
        wallForFortress(state, seat);
        lands_.refresh(state, seat);
    }

    void setUp(State& state) const {
        forStartingPieces(state, [&](PieceId piece, Seat seat, Spot at) {
            if (piece == lands_.district && mayHoldDistrict(book_.hexes[at.hex()].hex.terrain) &&
                lands_.districtAt(state, seat, at.hex()) == nullptr) {
                put(state, seat, at.hex());
            }
        });
        forStartingPieces(state, [&](PieceId piece, Seat seat, Spot at) {
            const District* district = piece == PieceId::Wall ? lands_.districtAt(state, seat, at.hex()) : nullptr;
            if (district != nullptr && !district->wall) {
                putWall(state, seat, at.hex());
            }
        });
    }

    void listBuilds(const State& state, Seat seat, Moves& moves) const {
        if (canBuy(state, seat, lands_.district)) {
            forSites(state, seat, [&](HexId hex) {
                if (canPay(state, seat, priceAt(hex)) &&
                    (!isAtSea(book_, hex) || lands_.fishOf(state, seat) >= harbourFish_)) {
                    moves.add(found_, hex);
                }
            });
        }
        for (const auto& [hex, wall, active] : state[lands_.realms][seat].districts) {
            const Horde& horde = state[lands_.hordes][hex];
            if (!active && horde.barbarians == 0 && !horde.camp &&
                (isAtSea(book_, hex) ? lands_.fishOf(state, seat) >= reviveFish_
                                     : state.hands[seat][book_.hexes[hex].resource] >= reviveCards_)) {
                moves.add(revive_, hex);
            }
        }
    }

    void sell(const State& state, Seat seat, Wares& wares) const {
        const PieceFacts& district = book_.pieces[lands_.district];
        wares.push_back(
            {.name = Text("District"),
             .price = chargesOf(state, seat, district.price),
             .isBoughtBy = movesOf(found_),
             .picture = district.look,
             .remark = Text("It also costs {} of its hex's resource, or at sea {} fish.", surcharge_, harbourFish_),
             .hindrance = state.stock(seat, lands_.district) > 0 ? Text() : Text("None is left.")});
        wares.push_back(
            {.name = Text("Revive"),
             .price = {{Text("of its kind"), reviveCards_, reviveCards_}},
             .isBoughtBy = movesOf(revive_),
             .remark = Text("An inactive district is revived with its hex's resource, or at sea with {} fish.",
                            reviveFish_)});
    }

    void listWalls(const State& state, Seat seat, Moves& moves) const {
        for (const District& district : state[lands_.realms][seat].districts) {
            if (!district.wall) {
                moves.add(wall_, district.at);
            }
        }
    }

    void found(State& state, Seat seat, const Move& move) const {
        const HexId hex = move.at.hex();
        const HexFacts& facts = book_.hexes[hex];
        payPrice(state, seat, priceAt(hex));
        put(state, seat, hex);
        if (isAtSea(book_, hex)) {
            lands_.chargeFish(state, seat, harbourFish_);
        } else if (facts.second != facts.resource && lands_.progress != nullptr) {
            lands_.progress->deal(state, seat, facts.second, cards_);
        }
    }

    void revive(State& state, Seat seat, const Move& move) const {
        const HexId hex = move.at.hex();
        if (isAtSea(book_, hex)) {
            lands_.chargeFish(state, seat, reviveFish_);
        } else {
            payBank(state, seat, book_.hexes[hex].resource, reviveCards_);
        }
        lands_.districtAt(state, seat, hex)->active = true;
        state.tell({.what = lands_.repaired, .seat = seat, .piece = lands_.district, .at = hex});
        lands_.refresh(state, seat);
    }

    void show(const OpenState& position, Standing& standing) const {
        std::map<HexId, int> ranks;
        for (const Seat seat : position.seats()) {
            for (const auto& [hex, wall, active] : position[lands_.realms][seat].districts) {
                StandingPiece piece{seat, PieceId::Wall, book_.hexes[hex].hex.at, ranks[hex]++};
                if (wall) {
                    standing.pieces.push_back(piece);
                }
                piece.piece = lands_.district;
                piece.pose = active ? StandingPiece::Pose::Upright : StandingPiece::Pose::Crossed;
                piece.description = active ? Text() : Text("district, inactive");
                standing.pieces.push_back(piece);
            }
        }
    }

    void enterGoals(GoalContest& contest) const {
        forSites(contest.seen.position, contest.seen.seat, [&](HexId hex) {
            if (!isAtSea(book_, hex)) {
                contest.enter({.action = found_, .at = hex}, priceAt(hex), worthOfDistrict(contest.seen, hex));
            }
        });
    }

    const Rulebook& book_;
    const Lands& lands_;
    const Improvements* improvements_;
    int surcharge_;
    int harbourFish_;
    int onLand_;
    int atSea_;
    int cards_;
    int reviveCards_;
    int reviveFish_;
    Action found_{};
    Action wall_{};
    Action revive_{};
};

void takeYield(State& state, Seat seat, Good good, int amount) {
    if (takeFromBank(state, seat, good, amount, Happening::Produced) > 0) {
        state.now.paid.insert(seat);
    }
}

void payDistrict(State& state, const Lands& lands, const District& district, const Task& choice) {
    const HexFacts& facts = state.rules->hexes[district.at];
    const bool atSea = isAtSea(*state.rules, district.at);
    if (std::cmp_not_equal(atSea ? facts.hex.fish.value_or(Number{}).value : state.grounds[district.at].number,
                           state.now.roll())) {
        return;
    }
    if (!district.active) {
        state.tell({.what = lands.overrun, .seat = choice.seat, .at = district.at, .amount = choice.count});
    } else if (atSea) {
        for (int token = 0; token < choice.count && lands.fish != nullptr; ++token) {
            lands.fish->paySmall(state, choice.seat);
        }
    } else if (facts.second == facts.resource) {
        takeYield(state, choice.seat, facts.resource, choice.count);
    } else {
        state.schedule(choice);
    }
}

void addYields(Rulebook& book, const Lands& lands) {
    const Step choice = book.steps.add(
        {"district-yield", StepKind::Choice, "choose what the district yields",
         [](const State& state, const Task& task, Moves& moves) {
             const HexFacts& facts = state.rules->hexes[task.at.hex()];
             listGoods(Action::Take, std::array{facts.resource, facts.second}, state.bank, moves);
         },
         [](State& state, const Task& task, const Move& move) { takeYield(state, task.seat, move.good, 1); }});
    book.taskRoom += book.seats() * book.roomFor(lands.district);
    book.hooks.onHarvest.add([&lands, choice, yield = book[districtYield]](State& state) {
        inTurnOrder(state, [&](Seat seat) {
            for (const District& district : state[lands.realms][seat].districts) {
                payDistrict(state, lands, district, {.step = choice, .seat = seat, .at = district.at, .count = yield});
            }
        });
    });
    book.hooks.afterHarvest.add([&lands, coins = book[consolationGold]](State& state) {
        inTurnOrder(state, [&](Seat seat) {
            takeFromBank(state, seat, lands.gold, state.now.paid.contains(seat) ? 0 : coins);
        });
    });
    book.bots.addIncome.add([&lands](const OpenState& position, Seat seat, Goods& income) {
        for (const District& district : position[lands.realms][seat].districts) {
            income[position.rules->hexes[district.at].resource] +=
                district.active ? Number{position.grounds[district.at].number}.pips() : 0;
        }
    });
    book.bots.extraStake.add([&lands](const OpenState& position, Seat seat, HexId hex) {
        return lands.districtAt(position, seat, hex) != nullptr ? 1 : 0;
    });
}

void addRates(Rulebook& book, const Lands& lands) {
    book.hooks.lowerRates.add([&lands, atSea = book[harbourRate], single = book[districtRate], pair = book[pairRate]](
                                  const OpenState& position, Seat seat, ByGood<std::uint8_t>& rates) {
        const auto lower = [&](Good good, int rate) {
            rates[good] = std::min(rates[good], static_cast<std::uint8_t>(rate));
        };
        for (const Good good : position.rules->cardGoods) {
            lower(good, position.players[seat].joinsRoutes ? atSea : rates[good]);
        }
        for (const District& district : position[lands.realms][seat].districts) {
            if (const HexFacts& facts = position.rules->hexes[district.at];
                district.active && facts.yield == Yield::Cards) {
                lower(facts.resource, lands.activeOn(position, seat, facts.hex.terrain) > 1 ? pair : single);
            }
        }
    });
}

void addHandLimits(Rulebook& book, const Lands& lands) {
    const auto cardsInHills = [&lands, each = book[hillsCards]](const OpenState& position, Seat seat) {
        return each * lands.activeOn(position, seat, Terrain::Hills);
    };
    book.hooks.extraHandLimit.add(cardsInHills);
    book.hooks.extraHandLimit.add([&lands, each = book[wallCards]](const OpenState& position, Seat seat) {
        const auto isWalled = [](const District& district) { return district.active && district.wall; };
        return each * static_cast<int>(std::ranges::count_if(position[lands.realms][seat].districts, isWalled));
    });
    if (book[protectedCards]) {
        book.hooks.shelteredCards.add(cardsInHills);
    }
}

} // namespace

void installDistricts(Rulebook& book) {
    const Lands& lands = book.need<Lands>();
    book.need<Founding>();
    addYields(book, lands);
    addRates(book, lands);
    addHandLimits(book, lands);
}

} // namespace tilewright::catan::districts
