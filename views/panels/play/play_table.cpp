#include "views/panels/play/play_table.h"

#include "model/document/labels.h"
#include "views/panels/icons.h"
#include "views/panels/parts.h"
#include "views/panels/play/log_view.h"
#include "views/panels/play/price_panel.h"
#include "views/panels/play/record_panel.h"
#include "views/panels/play/referee_panel.h"
#include "views/panels/play/scrubber.h"
#include "views/panels/play/seats_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace tilewright::views {
namespace {

enum TablePage { PlayingPage, ObstaclesPage };

/// Two such columns leave the canvas half of a window of 1366 × 768.
constexpr int sideWidth = 246;

/// Each widget comes with its share of the spare height.
QWidget* columnOf(std::initializer_list<std::pair<QWidget*, int>> widgets) {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (const auto& [widget, stretch] : widgets) {
        layout->addWidget(widget, stretch);
    }
    return holder;
}

QLabel* plainLabel(const QString& name) {
    QLabel* label = makeParagraph();
    label->setObjectName(name);
    return label;
}

AnyScenario playedPartOf(AnyScenario scenario) {
    std::visit(
        [](auto& value) {
            // Rules may name the components, and the table is drawn in the style.
            value.about = {.components = value.about.components, .art = value.about.art};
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

int refereeStepsIn(const AnyExample& example) {
    return std::visit([](const auto& value) { return refereeStepsIn(value); }, example);
}

// A broken example is mended on the table, so it cannot be allowed to close it.
bool standsInTheWay(const files::Finding& finding) {
    return finding.makesIllegal() && finding.rule().id != "example-illegal";
}

} // namespace

PlayTable::PlayTable(Editor& editor, SpotCanvas* canvas, const QString& chooseChance)
    : editor_(editor), canvas_(canvas), bar_(makeToolBar()), players_(new QSpinBox), pages_(new QStackedWidget),
      obstacles_(new QListWidget), notice_(plainLabel("notice")), prompt_(makePrompt()),
      situation_(plainLabel("situation")), seats_(new SeatsPanel(match_)), choices_(new ChoicesPanel),
      prices_(new PricePanel), referee_(new RefereePanel(*canvas)), side_(new QStackedWidget),
      record_(new RecordPanel(match_)), scrubber_(new Scrubber(match_.history())) {
    setObjectName("play-table");
    canvas_->setObjectName("table-canvas");
    canvas_->setAccessibleName(tr("Play table"));
    setFocusProxy(canvas_);
    addSeatingActions();
    addActions(chooseChance);
    pages_->addWidget(buildTable());
    pages_->addWidget(buildObstacles());

    auto* bars = new QHBoxLayout;
    bars->addWidget(bar_);
    bars->addWidget(scrubber_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bars);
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
    record_->log()->disconnect(this);
    delete pages_;
}

bool PlayTable::isRefereeing() const {
    return referees_->isChecked();
}

void PlayTable::setRefereeing(bool isOn) {
    referee_->beginWith(match_.hasGame() ? match_.nextPerson() : 0);
    side_->setCurrentIndex(isOn ? 1 : 0);
    match_.setPaused(isOn || !isVisible());
    canvas_->setFocus();
}

QWidget* PlayTable::buildTable() {
    prompt_->setObjectName("prompt");
    situation_->setContentsMargins(8, 0, 8, 4);
    situation_->setForegroundRole(QPalette::PlaceholderText);

    // The notice lies over the canvas, which would otherwise jump when it comes.
    notice_->setMargin(6);
    notice_->setStyleSheet("background: #fff1c9; color: #4a3700");
    notice_->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* overCanvas = new QVBoxLayout(canvas_);
    overCanvas->setContentsMargins({});
    overCanvas->addStretch();
    overCanvas->addWidget(notice_);
    notice_->hide();

    connect(record_->log(), &LogView::pointedAt, this, [this](const QPainterPath& place, bool byKeyboard) {
        canvas_->spotlight(place);
        if (byKeyboard && !place.isEmpty()) {
            canvas_->reveal(place.boundingRect());
        }
    });

    // The seats and the prices take all that they need, and scroll only if the window is too low for that.
    constexpr int greedy = 100;
    record_->setMinimumHeight(130);
    QWidget* asking = columnOf({{prompt_, 0}, {choices_, 1}, {situation_, 0}});
    asking->setMinimumHeight(316);
    asking->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* across = new QSplitter;
    across->setHandleWidth(1);
    across->setChildrenCollapsible(false);
    across->addWidget(columnOf({{seats_, greedy}, {record_, 1}}));
    across->addWidget(canvas_);
    side_->addWidget(columnOf({{asking, 1}, {prices_, greedy}}));
    side_->addWidget(referee_);
    across->addWidget(side_);
    across->widget(0)->setMinimumWidth(sideWidth);
    across->widget(2)->setMinimumWidth(sideWidth);
    across->setStretchFactor(1, 1);
    across->setSizes({sideWidth, sideWidth, sideWidth});
    return across;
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
    match_.setPaused(isRefereeing());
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
    pages_->setCurrentIndex(blocked ? ObstaclesPage : PlayingPage);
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
        if (const int steps = refereeStepsIn(example); steps > 0) {
            notify((translated(engine::refereeNote(steps)) + ' ' + notice_->text()).trimmed());
        }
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
    pages_->setCurrentIndex(PlayingPage);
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
    // A hint lasts as long as its notice.
    if (std::exchange(hint_, std::nullopt)) {
        canvas_->spotlight({});
    }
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
    const bool playable = match_.hasGame() && pages_->currentIndex() == PlayingPage;
    keep_->setEnabled(playable && !foreign_ && match_.history().index() > 0);
    asksHint_->setEnabled(playable && isPersonsTurn() && !isRefereeing());
    if (hint_) {
        notify({});
    }
    if (!playable) {
        return;
    }
    scrubber_->refresh();
    showPosition();
    seats_->refresh();
    record_->refresh();
    situation_->setText(situation());
    ask();
}

bool PlayTable::isPersonsTurn() const {
    return position().mover() == Mover::Seat && match_.controllerOf(position().seat()) == Controller::Person;
}

void PlayTable::giveHint() {
    // The same position gives the same hint.
    Random random(match_.moves().size());
    const AnyMove move = position().botMove(Controller::SearchBot, random);
    const LogLine hint = position().account(move);
    notify(tr("Hint: %1").arg(hint.text));
    hint_ = move;
    ask();
    canvas_->spotlight(hint.place);
    if (!hint.place.isEmpty()) {
        canvas_->reveal(hint.place.boundingRect());
    }
}

Question PlayTable::waitingQuestion() {
    if (position().mover() == Mover::Seat) {
        Question waiting{tr("%1, a bot, is to move").arg(seatName(position().seat()))};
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
    if (isRefereeing()) {
        choices_->offer({});
        referee_->display(position().mover() == Mover::Nobody ? nullptr : refereeDesk(), position().seats());
        return;
    }
    const Mover mover = position().mover();
    Question asked = mover == Mover::Chance || isPersonsTurn() ? question() : waitingQuestion();
    if (mover == Mover::Chance) {
        asked.choices.insert(asked.choices.begin(),
                             {{}, tr("At random"), [this] { match_.proceed(); }, Choice::Look::Main});
    }
    if (hint_) {
        asked.choices.insert(asked.choices.begin(), {{}, tr("Follow the hint"), playing(*hint_)});
    }
    prompt_->setText(asked.prompt);
    prompt_->setToolTip(plainToolTip(asked.prompt));
    const int buyer = match_.nextPerson();
    prices_->display(buyer, position().pricesFor(buyer), asked.choices, asked.isForBuying);
    // The button that has the keyboard is about to go.
    if (choices_->isAncestorOf(focusWidget())) {
        canvas_->setFocus();
    }
    choices_->offer(asked.choices);
    canvas_->setSpots(std::move(asked.spots));
}

} // namespace tilewright::views
