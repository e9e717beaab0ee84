#include "model/catan/modules/base/turn.h"

#include "model/catan/modules/base/parts.h"

#include <array>
#include <cstdint>

namespace tilewright::catan::base {
namespace {

constexpr std::size_t playersForSpecialBuilding = 5;

/// Options that make something free would otherwise keep a bot busy for ever.
constexpr int mostDeeds = 150;

void openTurn(State& state, Seat seat) {
    state.current = seat;
    state.now = {};
    state.tell({.what = Happening::TurnBegan, .seat = seat, .amount = ++state.turn});
    Task* tasks = state.agenda->tasks.grow(2);
    tasks[0] = {Step::Turn, seat};
    tasks[1] = {Step::BeforeRoll, seat};
    state.agenda->mark += 2;
    state.rules->hooks.turnBegins(state);
}

void closeTurn(State& state, const Task&, const Move&) {
    state.now.closed = true;
    state.rules->hooks.turnCloses(state);
    const std::size_t seats = state.players.size();
    for (std::size_t places = 1; seats >= playersForSpecialBuilding && places < seats; ++places) {
        state.schedule({.step = Step::SpecialBuild, .seat = state.seatAfter(places)});
    }
    state.schedule({.step = Step::BeginTurn, .seat = state.seatAfter(1)});
}

void endTurn(State& state, Seat, const Move&) {
    state.now.deeds = 0;
    // Most games have nothing between two turns.
    if (state.isUnsettled || !state.rules->hooks.turnCloses.empty() ||
        state.players.size() >= playersForSpecialBuilding) {
        state.agenda->tasks.back().step = Step::CloseTurn;
    } else {
        state.finishStep();
        openTurn(state, state.seatAfter(1));
    }
}

void pickUpDice(State& state, Seat, const Move&) {
    state.agenda->tasks.back().step = Step::Dice;
}

void stopPlaying(State& state, Seat, const Move&) {
    state.now.deeds = 0;
    state.finishStep();
}

double rateStopping(Plan& plan, const Move&) {
    return plan.seen.position.now.deeds > mostDeeds ? 2 * band::weary : 0;
}

/// Lists the deeds of a turn, with the parts and prices that it needs at hand.
class Turn {
public:
    explicit Turn(Rulebook& book)
        : book_(book), cards_(book.need<Development>()), market_(book.need<Market>()),
          prices_{book.pieces[PieceId::Road].price, book.pieces[PieceId::Settlement].price,
                  book.pieces[book.firstUpgrade()].price, book.decks[Deck::Development].price},
          hasBridges_(book.pieces[PieceId::Bridge].stock > 0), hasWalls_(book.pieces[PieceId::Wall].stock > 0) {
        using enum StepKind;
        book.steps[Step::BeforeRoll] = {"before-roll", Lasting, "roll, or play a card first",
                                        method<&Turn::listBeforeRoll>(this), direct<playDeed>};
        book.steps[Step::Turn] = {"turn", Lasting, "trade, build or end the turn", method<&Turn::listTurn>(this),
                                  direct<playDeed>};
        book.steps[Step::SpecialBuild] = {"special-build", Lasting, "build between turns, or pass",
                                          method<&Turn::listSpecialBuilds>(this), direct<playDeed>};
        for (const Step step : {Step::BeforeRoll, Step::Turn, Step::SpecialBuild}) {
            book.steps[step].isTurn = true;
        }
    }

private:
    struct Prices {
        Price road;
        Price settlement;
        Price upgrade;
        Price card;
    };

    void listBeforeRoll(const State& state, const Task& task, Moves& moves) const {
        moves.add(Action::Roll);
        cards_.listPlayable(state, task.seat, moves);
        book_.hooks.listBeforeRoll(state, task.seat, moves);
    }

    void listBuilds(const State& state, Seat seat, Moves& moves) const {
        book_.hooks.adjustPrice.empty() ? listBuildsAt(prices_, state, seat, moves) : listAdjusted(state, seat, moves);
    }

    [[gnu::noinline]] void listAdjusted(const State& state, Seat seat, Moves& moves) const {
        listBuildsAt({priceFor(state, seat, PieceId::Road), priceFor(state, seat, PieceId::Settlement),
                      priceFor(state, seat, book_.firstUpgrade()), priceFor(state, seat, std::nullopt)},
                     state, seat, moves);
    }

    void listBuildsAt(const Prices& prices, const State& state, Seat seat, Moves& moves) const {
        const Goods& hand = state.hands[seat];
        if (prices.road.isCoveredBy(hand)) {
            listRoutes(state, seat, book_.routes.front(), moves);
        }
        if (hasBridges_ && canBuy(state, seat, PieceId::Bridge)) {
            listRoutes(state, seat, book_.routeOf(PieceId::Bridge), moves);
        }
        if (prices.settlement.isCoveredBy(hand) && state.stock(seat, PieceId::Settlement) > 0) {
            listNewBuildings(state, seat, Action::Settlement, moves);
        }
        if (prices.upgrade.isCoveredBy(hand)) {
            listUpgrades(state, seat, book_.firstUpgrade(), moves);
        }
        if (hasWalls_ && canBuy(state, seat, PieceId::Wall)) {
            listWalls(state, seat, moves);
        }
        if (prices.card.isCoveredBy(hand) && supplyOf(state, Deck::Development) > 0) {
            moves.add(Action::BuyCard);
        }
        book_.hooks.listBuilds(state, seat, moves);
    }

    [[gnu::flatten]] void listTurn(const State& state, const Task& task, Moves& moves) const {
        moves.add(Action::EndTurn);
        listBuilds(state, task.seat, moves);
        cards_.listPlayable(state, task.seat, moves);
        market_.listTrades(state, task.seat, moves);
        book_.hooks.listDeeds(state, task.seat, moves);
    }

    // Whoever can build nothing is not asked.
    void listSpecialBuilds(const State& state, const Task& task, Moves& moves) const {
        listBuilds(state, task.seat, moves);
        if (moves.size() > 0) {
            moves.add(Action::Done);
        }
    }

    const Rulebook& book_;
    const Development& cards_;
    const Market& market_;
    Prices prices_;
    bool hasBridges_;
    bool hasWalls_;
};

} // namespace

void installTurn(Rulebook& book) {
    const auto wayOn = [](const char* key, const char* name, auto play) {
        return MoveRule{
            .key = key, .name = name, .heading = {}, .button = Button::Main, .play = play, .rateDeed = rateStopping};
    };
    book.moves[Action::Roll] = wayOn("roll", "Roll", direct<pickUpDice>);
    book.moves[Action::EndTurn] = wayOn("end-turn", "End turn", direct<endTurn>);
    book.moves[Action::Done] = wayOn("done", "Done", stopPlaying);
    book.moves[Action::Done].label = [](const State& state, const Move&) {
        return Text(state.rules->steps[state.task().step].done.c_str());
    };
    book.steps[Step::BeginTurn] = {
        .key = "begin-turn", .play = [](State& state, const Task& task, const Move&) { openTurn(state, task.seat); }};
    book.steps[Step::CloseTurn] = {.key = "close-turn", .play = closeTurn};
    book.steps[Step::Over] = {"over", StepKind::Choice, "enjoy the win"};
    book.need<Turn>();
}

} // namespace tilewright::catan::base
