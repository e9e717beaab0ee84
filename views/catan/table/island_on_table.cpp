#include "views/catan/table/island_on_table.h"

#include "model/catan/bots/greedy.h"
#include "model/catan/play/display/standing.h"
#include "model/catan/play/display/wording.h"
#include "model/catan/play/random_bot.h"
#include "model/catan/play/record/record.h"
#include "model/document/labels.h"
#include "views/catan/table/island_icons.h"

namespace tilewright::views {
namespace {

using catan::Card;
using catan::Good;
using catan::play::Happening;
using catan::play::Seat;
using catan::play::Step;

bool standsOut(Happening what) {
    using enum Happening;
    constexpr std::array loud{TurnBegan, Won, Scored, Revealed, Erupted, FleetLanded, CampFounded, CampDefeated};
    return std::ranges::count(loud, what) > 0;
}

std::vector<Holding> holdingsOf(const catan::play::State& state, Seat seat) {
    const catan::play::Hand& hand = state.hands[seat];
    std::vector<Holding> holdings;
    for (const Good good : state.tables->cardGoods()) {
        holdings.push_back({titleOf(good), hand.goods[good], iconOf(good)});
    }
    if (hand.goods[Good::Gold] > 0 || state.tables->purchases > 0) {
        holdings.push_back({titleOf(Good::Gold), hand.goods[Good::Gold], iconOf(Good::Gold)});
    }
    if (const int fish = catan::play::fishIn(hand.cards); fish > 0) {
        holdings.push_back({capitalised(translated(Text("fish"))), fish, fishIcon()});
    }
    for (const Card card : every<Card>) {
        if (hand.cards[card] > 0 && std::ranges::count(catan::play::fishAndBoot, card) == 0) {
            holdings.push_back({titleOf(card), hand.cards[card]});
        }
    }
    for (const Text& fact : factsAbout(state, seat)) {
        holdings.push_back({translated(fact), 1});
    }
    return holdings;
}

} // namespace

IslandOnTable::IslandOnTable(const catan::Scenario& scenario, int seats, int deal)
    : GameAdapter(catan::play::Game(catan::play::startingState(scenario, {.players = seats, .deal = deal}))) {}

// People roll, end their turns and answer offers themselves, or they would miss what happened.
bool IslandOnTable::isAlwaysAsked() const {
    const Step step = game().task().step;
    return step == Step::BeforeRoll || step == Step::Turn || step == Step::Answer;
}

bool IslandOnTable::isChoosableChance() const {
    const catan::Action action = game().moves().front().action;
    return action != catan::Action::Stolen && action != catan::Action::Lot && game().task().step != Step::DrawFish;
}

LogLine IslandOnTable::note(const Event& event) {
    if (event.what == Happening::Rolled) {
        latest_.clear();
    }
    if (event.what == Happening::Rolled || !latest_.empty()) {
        latest_.push_back(event);
    }
    return {capitalised(translated(describe(game().tables(), event))),
            event.seat == catan::play::nobody ? std::nullopt : std::optional<int>(event.seat), standsOut(event.what)};
}

SeatSummary IslandOnTable::summaryOf(int seat) const {
    const auto who = static_cast<Seat>(seat);
    return {state().pointsOf(who), translated(Text("of {}", targetOf(state(), who))), holdingsOf(state(), who),
            state().winner == who};
}

std::vector<ScoreItem> IslandOnTable::scoreOf(int seat) const {
    std::vector<ScoreItem> items;
    for (const catan::play::ScoreLine& line : catan::play::scoreOf(state(), static_cast<Seat>(seat))) {
        items.push_back({titleOf(line.source), line.points});
    }
    return items;
}

} // namespace tilewright::views
