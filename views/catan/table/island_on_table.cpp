#include "views/catan/table/island_on_table.h"

#include "model/catan/bots/greedy.h"
#include "model/catan/bots/random_bot.h"
#include "model/catan/games.h"
#include "model/catan/play/standing.h"
#include "model/catan/play/wording.h"
#include "model/document/labels.h"
#include "views/catan/table/island_icons.h"

#include <algorithm>

namespace tilewright::views {
namespace {

using catan::play::Happening;
using catan::play::Seat;
using catan::play::Step;

std::vector<Holding> holdingsOf(const catan::play::State& state, Seat seat) {
    const catan::play::Rulebook& rules = *state.rules;
    std::vector<Holding> holdings;
    for (const catan::Good good : rules.goods.ids()) {
        holdings.push_back(
            {capitalised(translated(rules.goods[good].name)), state.hands[seat][good], iconOf(rules.goods[good])});
    }
    for (const catan::DeckFacts& deck : rules.decks.all()) {
        int worth = 0;
        for (const catan::Card card : deck.cards) {
            worth += state.held(seat, card) * rules.cards[card].worth;
            if (state.held(seat, card) > 0 && deck.unit.empty()) {
                holdings.push_back({capitalised(translated(rules.cards[card].name)), state.held(seat, card)});
            }
        }
        if (worth > 0) {
            holdings.push_back({capitalised(translated(deck.unit)), worth, iconOf(deck.look)});
        }
    }
    std::ranges::stable_partition(holdings, [](const Holding& each) { return !each.icon.isNull(); });
    for (const Text& fact : factsAbout(state, seat)) {
        holdings.push_back({translated(fact), 1});
    }
    return holdings;
}

} // namespace

IslandOnTable::IslandOnTable(const catan::Scenario& scenario, int seats, int deal)
    : GameAdapter(catan::play::newGame(scenario, {.players = seats, .deal = deal})) {}

// People roll, end their turns and answer offers themselves, or they would miss what happened.
bool IslandOnTable::isAlwaysAsked() const {
    const Step step = game().task().step;
    return step == Step::BeforeRoll || step == Step::Turn || step == Step::Answer;
}

bool IslandOnTable::isChoosableChance() const {
    return !game().step().isBlind;
}

LogLine IslandOnTable::note(const Event& event) {
    if (event.what == Happening::Rolled) {
        latest_.clear();
    }
    if (event.what == Happening::Rolled || !latest_.empty()) {
        latest_.push_back(event);
    }
    return {capitalised(translated(describe(game().rules(), event))),
            event.seat == catan::play::nobody ? std::nullopt : std::optional<int>(event.seat),
            game().rules().events[event.what].isLoud};
}

SeatSummary IslandOnTable::summaryOf(int seat) const {
    const auto who = static_cast<Seat>(seat);
    return {state().pointsOf(who), translated(Text("of {}", targetOf(state(), who))), holdingsOf(state(), who),
            state().winner == who};
}

std::vector<ScoreItem> IslandOnTable::scoreOf(int seat) const {
    std::vector<ScoreItem> items;
    for (const catan::play::ScoreLine& line : catan::play::scoreOf(state(), static_cast<Seat>(seat))) {
        items.push_back({capitalised(translated(game().rules().scores[line.source].name)), line.points});
    }
    return items;
}

} // namespace tilewright::views
