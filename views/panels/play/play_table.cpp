#include "views/panels/play/play_table.h"

#include "model/document/labels.h"
#include "views/panels/icons.h"
#include "views/panels/play/record_panel.h"
#include "views/panels/play/seats_bar.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QSlider>
#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace tilewright::views {
namespace {

enum TablePage { GamePage, ObstaclesPage };

QLabel* plainLabel(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

AnyScenario playedPartOf(AnyScenario scenario) {
    std::visit(
        [](auto& value) {
            // Rules may name the components.
            value.about = {.components = value.about.components};
            value.examples.clear();
        },
        scenario);
    return scenario;
}

PlayerRange playersOf(const AnyScenario& scenario) {
    return std::visit([](const auto& value) { return value.players; }, scenario);
}

int playersOf(const AnyExample& example) {
    return std::visit([](const auto& value) { return value.players; }, example);
}

// A broken example is mended on the table, so it cannot be allowed to close it.
bool standsInTheWay(const files::Finding& finding) {
    return finding.makesIllegal() && finding.rule().id != "example-illegal";
}

} // namespace

PlayTable::PlayTable(Editor& editor, SpotCanvas* canvas, const QString& chooseChance)
    : editor_(editor), canvas_(canvas), bar_(new QToolBar), players_(new QSpinBox), pages_(new QStackedWidget),
      obstacles_(new QListWidget), notice_(plainLabel("notice")), prompt_(plainLabel("prompt")),
      situation_(plainLabel("situation")), seats_(new SeatsBar(match_)), choices_(new ChoicesPanel),
      record_(new RecordPanel(match_)), scrubber_(new QSlider(Qt::Horizontal)), moment_(new QLabel) {
    setObjectName("play-table");
    canvas_->setObjectName("table-canvas");
    canvas_->setAccessibleName(tr("Play table"));
    setFocusProxy(canvas_);
    addActions(chooseChance);
    pages_->addWidget(buildTable());
    pages_->addWidget(buildObstacles());
    notice_->setMargin(6);
    notice_->setStyleSheet("background: #fff1c9; color: #4a3700");
    notice_->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(bar_);
    layout->addWidget(notice_);
    layout->addWidget(pages_, 1);

    match_.setPaused(true);
    connect(&match_, &Match::changed, this, &PlayTable::refresh);
    connect(&document(), &Document::changed, this, [this] {
        if (isVisible()) {
            followScenario();
        }
    });
}

PlayTable::~PlayTable() {
    // The panels refer to the match, which would otherwise go first.
    match_.disconnect(this);
    match_.history().disconnect();
    delete pages_;
}

void PlayTable::addTableAction(QAction* action, bool inToolBar) {
    menuActions_ << action;
    if (inToolBar) {
        bar_->addAction(action);
    }
}

void PlayTable::addActions(const QString& chooseChance) {
    bar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar_->setIconSize({16, 16});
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

    QAction* choose =
        makeAction(this, chooseChance, "dice-5", Qt::Key_F3, tr("Decide what is otherwise left to chance"), {});
    choose->setCheckable(true);
    connect(choose, &QAction::toggled, &match_, &Match::setChoosesChance);
    addTableAction(choose, true);
    bar_->addSeparator();

    auto* examples = new QMenu(tr("E&xamples"), this);
    examples->setObjectName("examples");
    examples->setIcon(themedIcon("journal-text"));
    examples->menuAction()->setToolTip(tr("Put one of the scenario's examples on the table"));
    connect(examples, &QMenu::aboutToShow, this, [this, examples] { fillExamplesMenu(*examples); });
    addTableAction(examples->menuAction(), true);
    static_cast<QToolButton*>(bar_->widgetForAction(examples->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    keep_ = makeAction(this, tr("&Keep as Example…"), "bookmark-plus", Qt::CTRL | Qt::Key_D,
                       tr("Add the game so far to the scenario"), [this] { keepAsExample(); });
    addTableAction(keep_, true);

    QAction* usual = makeAction(this, tr("Take the &Usual Choice"), {}, Qt::Key_Space,
                                tr("Press the highlighted button"), [this] { choices_->takeMainChoice(); });
    // Elsewhere the space bar presses the button that has the keyboard.
    usual->setShortcutContext(Qt::WidgetShortcut);
    canvas_->addAction(usual);
    addTableAction(usual, false);
}

QWidget* PlayTable::buildScrubber() {
    auto* row = new QToolBar;
    row->setIconSize({16, 16});
    QUndoStack* history = &match_.history();
    const auto add = [&](const QString& text, const QString& icon, const QKeySequence& keys, const QString& tip,
                         const std::function<void()>& run) {
        QAction* action = makeAction(this, text, icon, keys, tip, run);
        row->addAction(action);
        addTableAction(action, false);
        action->setEnabled(false);
        return action;
    };
    for (QAction* back : {add(tr("To the &Start"), "skip-start-fill", Qt::Key_Home, tr("Go to the start of the game"),
                              [history] { history->setIndex(0); }),
                          add(tr("Step &Back"), "caret-left-fill", Qt::Key_PageUp, tr("Take back a move"),
                              [history] { history->undo(); })}) {
        connect(history, &QUndoStack::canUndoChanged, back, &QAction::setEnabled);
    }
    for (QAction* on : {add(tr("Step &Forward"), "caret-right-fill", Qt::Key_PageDown, tr("Play the next move again"),
                            [history] { history->redo(); }),
                        add(tr("To the &End"), "skip-end-fill", Qt::Key_End, tr("Go to the latest move"),
                            [history] { history->setIndex(history->count()); })}) {
        connect(history, &QUndoStack::canRedoChanged, on, &QAction::setEnabled);
    }
    scrubber_->setObjectName("scrubber");
    scrubber_->setAccessibleName(tr("Moment of the game"));
    scrubber_->setToolTip(tr("Drag to go through the game"));
    connect(scrubber_, &QSlider::valueChanged, history, &QUndoStack::setIndex);
    row->addWidget(scrubber_);
    moment_->setAlignment(Qt::AlignCenter);
    moment_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Step %1 of %2").arg(8888).arg(8888)));
    row->addWidget(moment_);
    return row;
}

QWidget* PlayTable::buildTable() {
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.1);
    prompt_->setFont(large);
    prompt_->setContentsMargins(8, 4, 8, 0);
    prompt_->setAlignment(Qt::AlignTop);
    // Room for two lines keeps the buttons from moving under the pointer.
    prompt_->setMinimumHeight(2 * QFontMetrics(large).lineSpacing() + 4);
    situation_->setContentsMargins(8, 0, 8, 0);
    situation_->setForegroundRole(QPalette::PlaceholderText);
    const auto column = [](std::initializer_list<QWidget*> widgets, QWidget* growing) {
        auto* holder = new QWidget;
        auto* layout = new QVBoxLayout(holder);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        for (QWidget* widget : widgets) {
            layout->addWidget(widget, widget == growing ? 1 : 0);
        }
        return holder;
    };
    auto* side = new QSplitter(Qt::Vertical);
    side->addWidget(column({prompt_, choices_, situation_}, choices_));
    side->addWidget(record_);
    side->setSizes({550, 450});
    side->setMinimumWidth(230);
    auto* across = new QSplitter;
    across->addWidget(column({canvas_, buildScrubber()}, canvas_));
    across->addWidget(side);
    across->setStretchFactor(0, 1);
    across->setSizes({700, 310});
    across->setChildrenCollapsible(false);
    return column({seats_, across}, across);
}

QWidget* PlayTable::buildObstacles() {
    auto* page = new QWidget;
    auto* heading = new QLabel(tr("<h3>This scenario cannot be played yet</h3>"
                                  "<p>These errors stand in the way. Click one to see its place.</p>"));
    heading->setWordWrap(true);
    obstacles_->setObjectName("obstacles");
    obstacles_->setAccessibleName(tr("Errors that stand in the way"));
    obstacles_->setWordWrap(true);
    obstacles_->setSpacing(3);
    const auto showPlace = [this](const QListWidgetItem* item) {
        // The deep checks may have added to the findings since, but never to the errors that come first.
        const auto index = static_cast<std::size_t>(item->data(Qt::UserRole).toInt());
        editor_.showProblem(&document().findings()[index]);
    };
    connect(obstacles_, &QListWidget::itemClicked, this, showPlace);
    connect(obstacles_, &QListWidget::itemActivated, this, showPlace);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(40, 30, 40, 40);
    layout->addWidget(heading);
    layout->addWidget(obstacles_, 1);
    return page;
}

void PlayTable::showEvent(QShowEvent*) {
    followScenario();
    match_.setPaused(false);
    emit editor_.historyChosen(&match_.history());
}

void PlayTable::hideEvent(QHideEvent*) {
    match_.setPaused(true);
    emit editor_.historyChosen(&document().history());
}

bool PlayTable::showObstacles() {
    obstacles_->clear();
    const std::vector<files::Finding>& findings = document().findings();
    const QIcon icon = iconOf(Severity::Error);
    for (std::size_t index = 0; index < findings.size(); ++index) {
        if (standsInTheWay(findings[index])) {
            (new QListWidgetItem(icon, capitalised(translated(findings[index].message())), obstacles_))
                ->setData(Qt::UserRole, static_cast<int>(index));
        }
    }
    const bool blocked = obstacles_->count() > 0;
    pages_->setCurrentIndex(blocked ? ObstaclesPage : GamePage);
    const QSignalBlocker quiet(players_);
    const PlayerRange range = playersOf(document().scenario());
    players_->setRange(range.fewest, range.most);
    players_->setEnabled(!blocked);
    if (blocked) {
        playedIn_.reset();
        notify({});
        refresh();
    }
    return blocked;
}

void PlayTable::followScenario() {
    if (playedIn_ == playedPartOf(document().scenario()) || showObstacles()) {
        return;
    }
    if (!match_.hasGame() || foreign_ || match_.history().index() == 0 || players_->value() != position().seats()) {
        newGame();
        return;
    }
    load(players_->value(), match_.record());
}

void PlayTable::newGame() {
    if (!showObstacles()) {
        foreign_ = false;
        playedIn_ = playedPartOf(document().scenario());
        notify({});
        match_.begin(firstPosition(players_->value(), nullptr));
        canvas_->zoomToFit();
        canvas_->setFocus();
    }
}

void PlayTable::open(const AnyExample& example) {
    emit wanted();
    if (!showObstacles()) {
        foreign_ = false;
        const PlayerRange range = playersOf(document().scenario());
        load(std::clamp(playersOf(example), std::min(range.fewest, 2), range.most), example);
    }
}

void PlayTable::openAt(const AnyExample& start, const std::vector<AnyMove>& moves, const QString& notice) {
    emit wanted();
    if (!showObstacles()) {
        foreign_ = false;
        begin(firstPosition(playersOf(start), &start), {moves});
        notify(notice);
    }
}

void PlayTable::openForeign(std::unique_ptr<GameOnTable> first, const Replayed& game) {
    emit wanted();
    foreign_ = true;
    pages_->setCurrentIndex(GamePage);
    begin(std::move(first), game);
}

void PlayTable::load(int seats, const AnyExample& example) {
    std::unique_ptr<GameOnTable> first = firstPosition(seats, &example);
    const Replayed game = first->replay(example);
    begin(std::move(first), game);
}

void PlayTable::begin(std::unique_ptr<GameOnTable> first, const Replayed& game) {
    playedIn_ = playedPartOf(document().scenario());
    const QSignalBlocker quiet(players_);
    players_->setValue(first->seats());
    notify(game.refusal.isEmpty() ? QString() : tr("The game stops early. %1").arg(capitalised(game.refusal)));
    match_.begin(std::move(first), game.moves);
    canvas_->zoomToFit();
    canvas_->setFocus();
}

void PlayTable::notify(const QString& notice) {
    notice_->setText(notice);
    notice_->setVisible(!notice.isEmpty());
}

std::function<void()> PlayTable::playing(const AnyMove& move) {
    return [this, move] {
        notify({});
        match_.play(move);
        canvas_->setFocus();
    };
}

void PlayTable::refresh() {
    const bool playable = match_.hasGame() && pages_->currentIndex() == GamePage;
    keep_->setEnabled(playable && !foreign_ && match_.history().index() > 0);
    if (!playable) {
        return;
    }
    const QUndoStack& history = match_.history();
    const QSignalBlocker quiet(scrubber_);
    scrubber_->setRange(0, history.count());
    scrubber_->setValue(history.index());
    moment_->setText(tr("Step %1 of %2").arg(history.index()).arg(history.count()));
    showPosition();
    seats_->refresh();
    record_->refresh();
    situation_->setText(situation());
    ask();
}

Question PlayTable::waitingQuestion() {
    if (position().mover() == Mover::Seat) {
        Question waiting{tr("%1 is played by a bot").arg(seatName(position().seat()))};
        if (!match_.isBotThinking()) {
            waiting.choices.push_back({{}, tr("Play on from here"), [this] { match_.proceed(); }, Choice::Look::Main});
        }
        return waiting;
    }
    std::vector<Text> winners;
    for (int seat = 0; seat < position().seats(); ++seat) {
        if (position().summaryOf(seat).won) {
            winners.push_back(Text::verbatim(seatName(seat).toStdString()));
        }
    }
    const QString who = translated(Text::list(winners));
    return {winners.empty()       ? tr("The game is over")
            : winners.size() == 1 ? tr("The game is over: %1 wins").arg(who)
                                  : tr("The game is over: %1 share the win").arg(who),
            {{{}, tr("Play again"), [this] { newGame(); }},
             {{}, tr("Show the scores"), [this] { record_->setCurrentIndex(1); }}}};
}

void PlayTable::ask() {
    const Mover mover = position().mover();
    const bool forPerson = mover == Mover::Chance ||
                           (mover == Mover::Seat && match_.controllerOf(position().seat()) == Controller::Person);
    Question asked = forPerson ? question() : waitingQuestion();
    if (mover == Mover::Chance) {
        asked.choices.insert(asked.choices.begin(),
                             {{}, tr("At random"), [this] { match_.proceed(); }, Choice::Look::Main});
    }
    prompt_->setText(asked.prompt);
    choices_->offer(asked.choices);
    canvas_->setSpots(std::move(asked.spots));
}

void PlayTable::fillExamplesMenu(QMenu& menu) {
    menu.clear();
    std::visit(
        [&](const auto& scenario) {
            for (const auto& example : scenario.examples) {
                const QString title = QString::fromStdString(example->title).simplified();
                menu.addAction(title.isEmpty() ? tr("Untitled") : menuText(title), this,
                               [this, example] { open(*example); });
            }
        },
        document().scenario());
    if (menu.isEmpty()) {
        menu.addAction(tr("This scenario has none yet"))->setEnabled(false);
        return;
    }
    const QList<QAction*> openers = menu.actions();
    menu.addSeparator();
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
    const QString title =
        QInputDialog::getText(this, tr("Keep as example"), tr("What does this game show?")).simplified();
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
