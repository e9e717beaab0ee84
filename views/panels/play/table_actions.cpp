// The table's toolbar and menus.

#include "model/document/labels.h"
#include "views/panels/icons.h"
#include "views/panels/play/log_view.h"
#include "views/panels/play/play_table.h"
#include "views/panels/play/record_panel.h"
#include "views/panels/play/referee_panel.h"
#include "views/panels/play/scrubber.h"

#include <QInputDialog>
#include <QMenu>
#include <QSlider>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace tilewright::views {
namespace {

QString entryFor(const auto& example) {
    const QString title = translatedOwn(example.title).simplified();
    const QString entry = title.isEmpty() ? PlayTable::tr("Untitled") : menuText(title);
    const int steps = refereeStepsIn(example);
    return steps == 0 ? entry : QString("%1 (%2)").arg(entry, translated(engine::refereeStepCount(steps)));
}

} // namespace

void PlayTable::addTableAction(QAction* action, bool inToolBar) {
    menuActions_ << action;
    if (inToolBar) {
        bar_->addAction(action);
    }
}

void PlayTable::addSeatingActions() {
    addTableAction(makeAction(this, tr("Play &against Bots"), "robot", Qt::Key_F4,
                              tr("Start a game in which you are Player 1 and bots play the rest"),
                              [this] { playAgainstBots(); }),
                   true);
    const auto seatAll = [this](Controller controller) {
        match_.seat(controller, controller);
        if (match_.hasGame() && position().mover() == Mover::Nobody) {
            newGame();
        }
        canvas_->setFocus();
    };
    addTableAction(makeAction(this, tr("All Pe&ople"), "people-fill", Qt::SHIFT | Qt::Key_F4,
                              tr("Give every seat to a person at this screen"), [=] { seatAll(Controller::Person); }),
                   true);
    addTableAction(makeAction(this, tr("&Watch Bots"), "eye", Qt::Key_F7, tr("Give every seat to a bot, and watch"),
                              [=, this] {
                                  choosesChance_->setChecked(false);
                                  referees_->setChecked(false);
                                  seatAll(Controller::GreedyBot);
                              }),
                   true);
    bar_->addSeparator();
}

void PlayTable::playAgainstBots() {
    choosesChance_->setChecked(false);
    referees_->setChecked(false);
    match_.seat(Controller::Person, Controller::GreedyBot);
    const QSignalBlocker quiet(players_);
    players_->setValue(std::max(players_->value(), 2));
    newGame();
}

void PlayTable::addRefereeAction() {
    referees_ =
        makeAction(this, tr("Re&feree"), "flag-fill", Qt::Key_F9,
                   tr("Give or take cards and points, and put, move or remove any piece, while the players wait"), {});
    referees_->setCheckable(true);
    connect(referees_, &QAction::toggled, this, &PlayTable::setRefereeing);
    connect(referee_, &RefereePanel::finished, referees_, &QAction::toggle);
    connect(referee_, &RefereePanel::chosen, this, [this](const AnyMove& move) {
        notify({});
        match_.play(move);
    });
    addTableAction(referees_, true);
}

void PlayTable::addActions(const QString& chooseChance) {
    addTableAction(makeAction(this, tr("New &Game"), "play-fill", Qt::Key_F2, tr("Clear the table and start again"),
                              [this] { newGame(); }),
                   true);
    players_->setObjectName("players");
    players_->setAccessibleName(tr("Players"));
    players_->setToolTip(tr("Changing the number of players starts a new game"));
    players_->setSuffix(tr(" players"));
    players_->setKeyboardTracking(false);
    connect(players_, &QSpinBox::valueChanged, this, &PlayTable::newGame);
    bar_->addWidget(players_);

    choosesChance_ =
        makeAction(this, chooseChance, "dice-5", Qt::Key_F3, tr("Decide what is otherwise left to chance"), {});
    choosesChance_->setCheckable(true);
    connect(choosesChance_, &QAction::toggled, &match_, &Match::setChoosesChance);
    addTableAction(choosesChance_, true);
    addRefereeAction();
    asksHint_ = makeAction(this, tr("&Hint"), "lightbulb", Qt::SHIFT | Qt::Key_F7,
                           tr("Show the move that the search bot would make in your place"), [this] { giveHint(); });
    asksHint_->setObjectName("hint");
    asksHint_->setPriority(QAction::LowPriority);
    asksHint_->setEnabled(false);
    addTableAction(asksHint_, true);
    bar_->addSeparator();

    auto* examples = new QMenu(tr("E&xamples"), this);
    examples->setObjectName("examples");
    examples->setIcon(themedIcon("journal-text"));
    examples->menuAction()->setToolTip(tr("Keep this game as an example, or put one on the table"));
    connect(examples, &QMenu::aboutToShow, this, [this, examples] { fillExamplesMenu(*examples); });
    addTableAction(examples->menuAction(), true);
    static_cast<QToolButton*>(bar_->widgetForAction(examples->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    keep_ = makeAction(this, tr("&Keep as Example…"), "bookmark-plus", Qt::CTRL | Qt::Key_D,
                       tr("Add the game so far to the scenario"), [this] { keepAsExample(); });
    addTableAction(keep_, false);

    QAction* usual = makeAction(this, tr("Take the &Usual Choice"), {}, Qt::Key_Space,
                                tr("Press the highlighted button"), [this] { choices_->takeMainChoice(); });
    // Elsewhere the space bar presses the button that has the keyboard.
    usual->setShortcutContext(Qt::WidgetShortcut);
    canvas_->addAction(usual);
    record_->log()->addAction(usual);
    scrubber_->slider()->addAction(usual);
    addTableAction(usual, false);
    menuActions_ << scrubber_->steps();
}

void PlayTable::fillExamplesMenu(QMenu& menu) {
    menu.clear();
    std::visit(
        [&](const auto& scenario) {
            for (const auto& example : scenario.examples) {
                menu.addAction(entryFor(*example), this, [this, example] { open(*example); });
            }
        },
        document().scenario());
    if (menu.isEmpty()) {
        menu.addAction(tr("This scenario has none yet"))->setEnabled(false);
        menu.addAction(keep_);
        return;
    }
    const QList<QAction*> openers = menu.actions();
    menu.addSeparator();
    menu.addAction(keep_);
    QMenu* remove = menu.addMenu(tr("Remove"));
    connect(openers.front(), &QObject::destroyed, remove, &QObject::deleteLater);
    for (qsizetype index = 0; index < openers.size(); ++index) {
        remove->addAction(openers[index]->text(), this, [this, index] {
            AnyScenario next = document().scenario();
            std::visit([&](auto& scenario) { scenario.examples.erase(scenario.examples.begin() + index); }, next);
            document().commit(tr("Remove an example"), std::move(next));
        });
    }
}

void PlayTable::keepAsExample() {
    const QString title = QInputDialog::getText(this, tr("Keep as example"),
                                                tr("What does this game show? That is its title in the rulebook."))
                              .simplified();
    if (title.isEmpty()) {
        return;
    }
    AnyScenario next = document().scenario();
    std::visit(
        [&]<typename Example>(auto& scenario, const Example& played) {
            if constexpr (std::same_as<decltype(scenario.examples), std::vector<Shared<Example>>>) {
                Example example = played;
                example.title = title.toStdString();
                scenario.examples.emplace_back(std::move(example));
            }
        },
        next, match_.record());
    document().commit(tr("Keep a game as an example"), std::move(next));
    emit editor_.hintChanged(tr("Kept “%1” in the scenario").arg(title));
}

} // namespace tilewright::views
