#include "views/catan/table/catan_table.h"

#include "model/catan/modules/base/offers.h"
#include "model/catan/play/deeds.h"
#include "model/catan/play/wording.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "model/common/game_words.h"
#include "model/document/labels.h"
#include "views/catan/table/island_board.h"
#include "views/catan/table/island_icons.h"
#include "views/catan/table/move_looks.h"
#include "views/catan/table/referee_on_island.h"

#include <QAction>
#include <QRandomGenerator>

#include <set>

namespace tilewright::views {

using catan::Action;

CatanTable::CatanTable(Editor& editor)
    : PlayTable(editor, new IslandBoard, tr("Choose &Dice")),
      accept_(makeAction(this, tr("Accept &the Offer"), {}, Qt::Key_Y, tr("Make the trade that you are offered"),
                         playing(catan::play::Move{Action::Accept}))) {
    accept_->setEnabled(false);
    addTableAction(accept_, false);
}

std::unique_ptr<GameOnTable> CatanTable::firstPosition(int seats, const AnyExample* example) const {
    const auto& scenario = document().as<catan::Scenario>();
    const int fresh =
        isDealt(forPlayers(scenario, seats)) ? QRandomGenerator::global()->bounded(catan::deals.highest + 1) : 0;
    return std::make_unique<IslandOnTable>(scenario, seats,
                                           example != nullptr ? std::get<catan::Example>(*example).deal : fresh);
}

void CatanTable::showPosition() {
    chosen_ = {};
    accept_->setEnabled(!isRefereeing() && now().allows(catan::play::Move{Action::Accept}) &&
                        match().controllerOf(now().seat()) == Controller::Person);
    static_cast<IslandBoard*>(canvas())->showPosition(now());
}

std::unique_ptr<RefereeDesk> CatanTable::refereeDesk() const {
    return refereeDeskFor(now().game());
}

QString CatanTable::situation() const {
    QStringList lines;
    for (const Text& fact : factsAbout(now().state())) {
        lines << translated(fact);
    }
    if (now().state().turn == 0) {
        for (const Text& setting : catan::play::unplayedSettings(now().game().rules().scenario)) {
            lines << translated(setting);
        }
    }
    return lines.join('\n');
}

QString CatanTable::labelOf(const catan::play::Move& move) const {
    return capitalised(translated(catan::play::labelOf(now().game(), move)));
}

std::function<void()> CatanTable::narrowingTo(Narrowing next) {
    return [this, next = std::move(next)] {
        chosen_ = next;
        ask();
    };
}

Question CatanTable::question() {
    if (now().game().task().step == catan::play::Step::Answer) {
        return questionOfOffer();
    }
    if (now().game().task().step == catan::play::Step::Bargain) {
        return questionOfBargain();
    }
    Question asked{.prompt = translated(promptOf(now().game())),
                   .isForBuying = isBuying(now().state()) && !chosen_.lifted};
    if (chosen_.lifted) {
        asked.prompt = tr("%1: choose where to").arg(labelOf(*chosen_.lifted));
        asked.choices.push_back({{}, tr("Cancel"), narrowingTo({})});
    } else {
        asked.prompt = chosen_.tool.isEmpty() ? asked.prompt : tr("%1: click a lit place").arg(chosen_.tool);
        offerDice(asked);
        offerTools(asked);
        offerButtons(asked);
        offerBankTrades(asked);
        std::ranges::stable_partition(asked.choices, [](const Choice& choice) { return choice.heading.isEmpty(); });
    }
    offerPlaces(asked);
    for (Spot& spot : asked.spots) {
        static_cast<const IslandBoard*>(canvas())->spareMarkers(spot);
    }
    return asked;
}

Question CatanTable::questionOfOffer() {
    const catan::play::Rulebook& rules = now().game().rules();
    const catan::play::Task& task = now().game().task();
    const auto& [given, asked] = catan::base::offerIn(now().state());
    const QString comes = translated(rules.inWords(given));
    const QString goes = translated(rules.inWords(asked));
    Question question{
        tr("%1: %2 offers you %3 for your %4").arg(seatName(task.seat), seatName(task.other), comes, goes),
        {{.label = tr("Decline"), .choose = playing(catan::play::Move{Action::Decline}), .look = Choice::Look::Main}}};
    if (accept_->isEnabled()) {
        const auto [icon, size] = pictureOfTerms(rules, asked, given);
        question.choices.push_back(
            {.label = tr("Accept"),
             .choose = playing(catan::play::Move{Action::Accept}),
             .icon = icon,
             .iconSize = size,
             .tip = tr("Give %1 and get %2 (%3)")
                        .arg(goes, comes, accept_->shortcut().toString(QKeySequence::NativeText))});
    }
    for (Choice& choice : question.choices) {
        choice.heading =
            tr("Space declines, and %1 accepts").arg(accept_->shortcut().toString(QKeySequence::NativeText));
    }
    return question;
}

// Every button is there throughout, so that none slides under the pointer as the offer grows.
Question CatanTable::questionOfBargain() {
    const catan::play::Game& game = now().game();
    Question asked{translated(promptOf(game))};
    const auto add = [&](const catan::play::Move& move) -> Choice& {
        Choice& choice = asked.choices.emplace_back(choiceFor(game, move));
        choice.choose = game.allows(move) ? playing(move) : std::function<void()>();
        return choice;
    };
    for (const Action action : {Action::Give, Action::Ask}) {
        for (const catan::Good good : game.rules().goods.ids()) {
            add({.action = action, .good = good});
        }
    }
    add({Action::Decline});
    Choice& make = add({Action::Done});
    const catan::base::Offer& offer = catan::base::offerIn(game.state());
    if (make.choose) {
        const TermsPicture terms = pictureOfTerms(game.rules(), offer.given, offer.asked);
        make.icon = terms.icon;
        make.iconSize = terms.size;
    } else {
        make.look = Choice::Look::Plain;
        make.tip = tr("Give something and ask for something first");
    }
    return asked;
}

void CatanTable::offerDice(Question& asked) {
    std::map<int, std::size_t> totals;
    std::vector<Choice> exact;
    for (std::size_t index = 0; index < legalMoves().size(); ++index) {
        const catan::play::Move& move = legalMoves()[index];
        if (move.action != Action::Dice && move.action != Action::Die) {
            continue;
        }
        const bool pair = move.action == Action::Dice;
        exact.push_back({.heading = pair ? tr("Each die") : tr("Or choose"),
                         .label = labelOf(move),
                         .choose = playing(legalMoves()[index]),
                         .look = Choice::Look::Picture,
                         .icon = diceIcon(move.red, move.yellow),
                         .iconSize = pair ? QSize(38, 19) : QSize(32, 32)});
        if (pair && (move.red <= move.yellow || !totals.contains(move.red + move.yellow))) {
            totals[move.red + move.yellow] = index;
        }
    }
    for (const auto& [total, index] : totals) {
        asked.choices.push_back({.heading = tr("A total"),
                                 .label = QString::number(total),
                                 .choose = playing(legalMoves()[index]),
                                 .tip = labelOf(legalMoves()[index])});
    }
    std::ranges::move(exact, std::back_inserter(asked.choices));
}

void CatanTable::offerButtons(Question& asked) {
    for (std::size_t index = 0; index < legalMoves().size(); ++index) {
        const catan::play::Move& move = legalMoves()[index];
        if (!isSomewhere(move.at) && move.action != Action::Dice && move.action != Action::Die &&
            move.action != Action::BankTrade) {
            asked.choices.emplace_back(choiceFor(now().game(), move)).choose = playing(legalMoves()[index]);
        }
    }
}

void CatanTable::offerTools(Question& asked) {
    std::vector<Choice> tools;
    std::set<QString> seen;
    for (const catan::play::Move& move : legalMoves()) {
        if (isSomewhere(move.at) && seen.insert(labelOf(move)).second) {
            Choice& tool = tools.emplace_back(choiceFor(now().game(), move));
            const bool armed = tool.label == chosen_.tool;
            tool.look = armed ? Choice::Look::Armed : Choice::Look::Plain;
            tool.tip = armed ? tr("Light every place again") : tr("Light only the places for this");
            tool.choose = narrowingTo({.tool = armed ? QString() : tool.label});
        }
    }
    if (tools.size() == 1 && tools.front().heading.isEmpty()) {
        tools.front().heading = tr("Click a lit place");
        tools.front().look = Choice::Look::Armed;
    }
    std::ranges::move(tools, std::back_inserter(asked.choices));
}

void CatanTable::offerPlaces(Question& asked) {
    std::vector<catan::play::Move> movers;
    const auto samePiece = [](catan::play::Move a, const catan::play::Move& b) {
        a.to = b.to;
        return a == b;
    };
    for (std::size_t index = 0; index < legalMoves().size(); ++index) {
        const catan::play::Move& move = legalMoves()[index];
        const bool wanted = chosen_.lifted
                                ? samePiece(move, *chosen_.lifted)
                                : isSomewhere(move.at) && (chosen_.tool.isEmpty() || chosen_.tool == labelOf(move));
        if (!wanted) {
            continue;
        }
        if (chosen_.lifted || !isSomewhere(move.to)) {
            asked.spots.emplace_back(spotFor(now().game(), move, chosen_.lifted.has_value())).choose =
                playing(legalMoves()[index]);
        } else if (std::ranges::none_of(movers, [&](const auto& other) { return samePiece(move, other); })) {
            movers.push_back(move);
            asked.spots.emplace_back(spotFor(now().game(), move, false)).choose = narrowingTo({.lifted = move});
        }
    }
}

void CatanTable::offerBankTrades(Question& asked) {
    const auto& goods = now().game().rules().goods;
    const auto& rates = now().state().players[now().game().decider()].rates;
    std::set<catan::Good> seen;
    std::vector<Choice> purchases;
    for (std::size_t index = 0; index < legalMoves().size(); ++index) {
        const catan::play::Move& move = legalMoves()[index];
        if (move.action != Action::BankTrade) {
            continue;
        }
        chosen_.selling = chosen_.selling.value_or(move.good);
        const bool selling = chosen_.selling == move.good;
        if (seen.insert(move.good).second) {
            asked.choices.push_back({tr("Give the bank"), translated(amountOf(rates[move.good], goods[move.good].name)),
                                     narrowingTo({.tool = chosen_.tool, .selling = move.good}),
                                     selling ? Choice::Look::Armed : Choice::Look::Plain, iconOf(goods[move.good])});
        }
        if (selling) {
            purchases.push_back({tr("For one"),
                                 labelOf(move),
                                 playing(legalMoves()[index]),
                                 Choice::Look::Picture,
                                 iconOf(goods[move.wanted]),
                                 {30, 30}});
            purchases.back().move = move;
        }
    }
    std::ranges::move(purchases, std::back_inserter(asked.choices));
}

} // namespace tilewright::views
