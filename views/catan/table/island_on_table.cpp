#include "views/catan/table/island_on_table.h"

#include "model/catan/bots/greedy.h"
#include "model/catan/bots/random_bot.h"
#include "model/catan/games.h"
#include "model/catan/modules/base/offers.h"
#include "model/catan/play/standing.h"
#include "model/catan/play/wares.h"
#include "model/catan/play/wording.h"
#include "model/common/overloaded.h"
#include "model/document/labels.h"
#include "views/catan/table/island_icons.h"
#include "views/catan/table/log_places.h"
#include "views/panels/play/price_tag.h"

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

// People roll and end their turns themselves, or they would miss what happened.
bool IslandOnTable::isAlwaysAsked() const {
    const Step step = game().task().step;
    return step == Step::BeforeRoll || step == Step::Turn;
}

bool IslandOnTable::isChoosableChance() const {
    return !game().step().isBlind;
}

std::optional<LogLine> IslandOnTable::note(const Move& move) {
    const Text terms = catan::base::tellOfOffer(state(), move);
    toldAhead_ = terms.empty() ? 0 : 1;
    if (!terms.empty() && move.action == catan::Action::Accept) {
        const catan::base::Offer& offer = catan::base::offerIn(state());
        const auto isTraded = [](int count) { return count > 0; };
        toldAhead_ = static_cast<int>(std::ranges::count_if(offer.given.values, isTraded) +
                                      std::ranges::count_if(offer.asked.values, isTraded));
    }
    return LogLine{translated(terms), seat()};
}

LogLine IslandOnTable::note(const Event& event) {
    if (toldAhead_ > 0) {
        --toldAhead_;
        return {};
    }
    if (event.what == Happening::Rolled) {
        latest_.clear();
    }
    if (event.what == Happening::Rolled || !latest_.empty()) {
        latest_.push_back(event);
    }
    return {capitalised(translated(describe(game().rules(), event))),
            event.seat == catan::play::nobody ? std::nullopt : std::optional<int>(event.seat),
            game().rules().events[event.what].isLoud,
            placesOf(state(), event, latest_.empty() ? 0 : latest_.front().amount + latest_.front().second)};
}

LogLine IslandOnTable::account(const AnyMove& move) const {
    const Move& made = std::get<Move>(move);
    return {translated(describe(game(), made)), seat(), false, placesOf(state(), {.at = made.at, .to = made.to}, 0)};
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

std::vector<PriceTag> IslandOnTable::pricesFor(int seat) const {
    const Overloaded iconFor{[&](catan::Good good) { return iconOf(game().rules().goods[good]); },
                             [&](const catan::Look& look) {
                                 const bool isPiece = std::holds_alternative<catan::PieceKind>(look);
                                 return std::holds_alternative<std::monostate>(look)
                                            ? QIcon()
                                            : iconOf(look, isPiece ? seat + 1 : 0);
                             }};
    std::vector<PriceTag> tags;
    for (const catan::play::Ware& ware : waresFor(state(), static_cast<Seat>(seat))) {
        tags.push_back(
            tagOf(ware, [&](const catan::play::WarePicture& picture) { return std::visit(iconFor, picture); }));
    }
    return tags;
}

} // namespace tilewright::views
