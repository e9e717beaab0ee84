#include "views/catan/table/island_position.h"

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

IslandPosition::IslandPosition(const catan::Scenario& scenario, int seats, int deal)
    : game_(catan::play::startingState(scenario, {.players = seats, .deal = deal})) {}

Mover IslandPosition::mover() const {
    return game_.isOver() ? Mover::Nobody : game_.isChance() ? Mover::Chance : Mover::Seat;
}

// People roll, end their turns and answer offers themselves, or they would miss what happened.
bool IslandPosition::isFormality() const {
    const Step step = game_.task().step;
    return moveCount() == 1 && step != Step::BeforeRoll && step != Step::Turn && step != Step::Answer;
}

bool IslandPosition::isChoosableChance() const {
    const catan::Action action = game_.moves().front().action;
    return action != catan::Action::Stolen && action != catan::Action::Lot && game_.task().step != Step::DrawFish;
}

MoveIndex IslandPosition::botMove(Controller bot, Random& random) const {
    const catan::play::SeatView view(game_);
    return bot == Controller::GreedyBot ? catan::play::GreedyBot(game_.tables()).choose(view, random)
                                        : randomMove(view, random);
}

void IslandPosition::play(MoveIndex move, std::vector<LogLine>* log) {
    catan::play::EventLog heard;
    game_.playListed(move, &heard);
    for (const catan::play::Event& event : heard.events) {
        if (event.what == Happening::Rolled) {
            latest_.clear();
        }
        if (event.what == Happening::Rolled || !latest_.empty()) {
            latest_.push_back(event);
        }
        if (log != nullptr) {
            log->push_back({capitalised(translated(describe(game_.tables(), event))),
                            event.seat == catan::play::nobody ? std::nullopt : std::optional<int>(event.seat),
                            standsOut(event.what)});
        }
    }
}

SeatSummary IslandPosition::summaryOf(int seat) const {
    const auto who = static_cast<Seat>(seat);
    return {state().pointsOf(who), translated(Text("of {}", targetOf(state(), who))), holdingsOf(state(), who),
            state().winner == who};
}

std::vector<ScoreItem> IslandPosition::scoreOf(int seat) const {
    std::vector<ScoreItem> items;
    for (const catan::play::ScoreLine& line : catan::play::scoreOf(state(), static_cast<Seat>(seat))) {
        items.push_back({titleOf(line.source), line.points});
    }
    return items;
}

AnyExample IslandPosition::record(std::span<const MoveIndex> moves) const {
    catan::play::Game walker = game_;
    std::vector<catan::play::Move> played;
    for (const MoveIndex move : moves) {
        played.push_back(walker.moves()[move]);
        walker.playListed(move);
    }
    return exampleOf(game_.tables(), played, {});
}

Replayed IslandPosition::replay(const AnyExample& example) const {
    Replayed replayed;
    catan::play::Game walker = game_;
    for (const catan::RecordedMove& recorded : std::get<catan::Example>(example).moves) {
        const tl::expected<catan::play::Move, Text> move = moveFor(walker, recorded);
        if (!move) {
            replayed.refusal = translated(Text("turn {}: {}", std::max(walker.state().turn, 1), move.error()));
            break;
        }
        replayed.moves.push_back(
            static_cast<MoveIndex>(std::ranges::find(walker.moves(), *move) - walker.moves().begin()));
        walker.playListed(replayed.moves.back());
    }
    return replayed;
}

} // namespace tilewright::views
