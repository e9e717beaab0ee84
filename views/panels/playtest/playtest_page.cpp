#include "views/panels/playtest/playtest_page.h"

#include "views/panels/icons.h"
#include "views/panels/outside_files.h"
#include "views/panels/play/play_table.h"
#include "views/panels/playtest/report_view.h"
#include "views/print/playtest/report_pages.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QJsonDocument>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QtConcurrentRun>

#include <limits>

namespace tilewright::views {
namespace {

constexpr std::chrono::milliseconds pollEvery(250);

} // namespace

PlaytestPage::PlaytestPage(Editor& editor)
    : Page(editor), games_(new QSpinBox), players_(new QSpinBox), seed_(new QSpinBox), bots_(new QComboBox),
      compared_(new QComboBox), start_(new QPushButton), progress_(new QProgressBar), notice_(new QLabel),
      useTarget_(new QPushButton), report_(new ReportView) {
    setObjectName("playtest");
    notice_->setObjectName("playtest-notice");
    notice_->setTextFormat(Qt::PlainText);
    notice_->setWordWrap(true);
    useTarget_->setObjectName("use-target");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeControls());
    layout->addWidget(report_, 1);
    setFocusProxy(start_);

    polling_.setSingleShot(true);
    connect(&polling_, &QTimer::timeout, this, &PlaytestPage::poll);
    connect(&suggesting_, &QFutureWatcherBase::finished, this, &PlaytestPage::offerSuggestion);
    connect(&editor.document(), &Document::changed, this, &PlaytestPage::followScenario);
    connect(useTarget_, &QPushButton::clicked, this, &PlaytestPage::useTarget);
    connect(&editor.document(), &Document::changed, useTarget_, &QWidget::hide);
    tell({});
    showState();
}

PlaytestPage::~PlaytestPage() {
    stopSuggesting_.request_stop();
    suggesting_.waitForFinished();
}

QLayout* PlaytestPage::makeSettings() {
    games_->setObjectName("games");
    games_->setRange(playtest::gamesRange.lowest, playtest::gamesRange.highest);
    games_->setSingleStep(1000);
    games_->setValue(playtest::Settings().games);
    players_->setValue(limits::players.highest);
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(1);
    seed_->setToolTip(tr("The same seed gives the same games"));
    bots_->setObjectName("bots");
    bots_->addItems(titlesOf<playtest::Bot>());
    bots_->setToolTip(tr("Greedy bots play like a club player. Random ones pick any legal move"));
    compared_->setObjectName("compared");
    compared_->setToolTip(tr("Play a second version on the same seeds, and say what changes"));
    compared_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* form = new QFormLayout;
    for (const auto& [title, field] : std::initializer_list<std::pair<QString, QWidget*>>{{tr("Games"), games_},
                                                                                          {tr("Players"), players_},
                                                                                          {tr("Bots"), bots_},
                                                                                          {tr("Seed"), seed_},
                                                                                          {tr("Compare"), compared_}}) {
        field->setAccessibleName(title);
        form->addRow(title, field);
    }
    return form;
}

QPushButton* PlaytestPage::addOffer(QBoxLayout& column, const QString& text, const QString& tip,
                                    const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setToolTip(tip);
    connect(button, &QPushButton::clicked, this, run);
    column.addWidget(button);
    shelve(Shelf::DesignMenu, text, {}, {}, tip, [this, button] {
        button->isEnabled() ? button->click() : emit hintChanged(tr("That needs a playtest with such games"));
    });
    return button;
}

QWidget* PlaytestPage::makeControls() {
    start_->setObjectName("start-playtest");
    start_->setMinimumHeight(36);
    start_->setAutoDefault(true);
    connect(start_, &QPushButton::clicked, this, &PlaytestPage::startOrCancel);
    progress_->setAccessibleName(tr("Games played"));
    auto* controls = new QWidget;
    controls->setFixedWidth(44 * fontMetrics().averageCharWidth());
    auto* column = new QVBoxLayout(controls);
    column->addWidget(start_);
    column->addWidget(progress_);
    column->addLayout(makeSettings());
    column->addSpacing(10);
    const EnumMap<playtest::Notable, QString> titles{
        {tr("Show the Longest Game"), tr("Show the Most Lopsided Game"), tr("Show a Stuck Game")}};
    for (const playtest::Notable notable : every<playtest::Notable>) {
        notable_[notable] = addOffer(*column, titles[notable], tr("Put that game on the table"), [this, notable] {
            editor().findChild<PlayTable*>()->open(
                playtest_->record(playtest_->results().tally.records[notable]->game));
        });
    }
    export_ =
        addOffer(*column, tr("Export the Report…"), tr("Write the report as PDF or JSON"), [this] { exportReport(); });
    if (gameOf(document().scenario()) == Game::Catan) {
        suggest_ =
            addOffer(*column, tr("Suggest a Points Target…"),
                     tr("Find the points to win that give a game the length that you want"), [this] { suggest(); });
    }
    column->addSpacing(10);
    column->addWidget(notice_);
    column->addWidget(useTarget_);
    column->addStretch();
    return controls;
}

playtest::Settings PlaytestPage::settings() const {
    return {.games = games_->value(),
            .seed = static_cast<std::uint64_t>(seed_->value()),
            .players = players_->value(),
            .bots = {static_cast<playtest::Bot>(bots_->currentIndex())}};
}

bool PlaytestPage::isBusy() const {
    return polling_.isActive() || suggesting_.isRunning();
}

void PlaytestPage::showEvent(QShowEvent*) {
    followScenario();
}

void PlaytestPage::followScenario() {
    if (!isVisible()) {
        return;
    }
    const AnyScenario& scenario = document().scenario();
    const bool takesMost = players_->value() >= std::min(players_->maximum(), limits::players.highest);
    players_->setRange(files::playersOf(scenario).fewest, files::playersOf(scenario).most);
    players_->setValue(takesMost ? players_->maximum() : players_->value());

    if (playtest_ && playtest_->scenario() != scenario) {
        earlier_ = playtest_->scenario();
        tell(tr("The scenario has been edited since these games."));
    }
    versions_ = versionsOf(scenario);
    if (earlier_ && earlier_ != scenario) {
        versions_.insert(versions_.begin(), {Text("as it was before the edits"), *earlier_});
    }
    const QString chosen = compared_->currentText();
    compared_->clear();
    compared_->addItem(tr("With nothing"));
    for (const Version& version : versions_) {
        compared_->addItem(capitalised(translated(version.label)));
    }
    compared_->view()->setMinimumWidth(compared_->view()->sizeHintForColumn(0) + 24);
    compared_->setCurrentIndex(std::max(compared_->findText(chosen), 0));
}

void PlaytestPage::startOrCancel() {
    if (!isBusy()) {
        start();
        return;
    }
    stopSuggesting_.request_stop();
    if (playtest_) {
        playtest_->cancel();
    }
}

void PlaytestPage::start() {
    followScenario();
    const int version = compared_->currentIndex() - 1;
    auto started =
        Playtesting::start(document().scenario(), document().library(), settings(),
                           version < 0 ? std::nullopt : std::optional(versions_.at(static_cast<std::size_t>(version))));
    tell(started ? QString() : translated(started.error()));
    if (started) {
        playtest_ = std::move(*started);
        polling_.start(pollEvery);
        showState();
    }
}

void PlaytestPage::poll() {
    const bool running = playtest_->isRunning();
    // Out of sight the games take nothing from the editing, and in sight the report takes a tenth of the window's time.
    if (!running || (isVisible() && nextReport_.hasExpired())) {
        QElapsedTimer drawing;
        drawing.start();
        report_->showReport(playtest_->report(), playtest_->scenario());
        nextReport_.setRemainingTime(10 * drawing.elapsed());
    }
    if (running) {
        polling_.start(pollEvery);
    }
    showState();
}

void PlaytestPage::showState() {
    start_->setText(isBusy() ? tr("Cancel") : tr("Start the Playtest"));
    start_->setIcon(themedIcon(isBusy() ? "x-lg" : "play-fill"));
    progress_->setMaximum(suggesting_.isRunning() ? 0 : 100);
    progress_->setValue(playtest_ ? static_cast<int>(100 * playtest_->progress()) : 0);
    emit progressed(polling_.isActive() ? std::optional(playtest_->progress()) : std::nullopt);
    const playtest::Tally tally = playtest_ ? playtest_->results().tally : playtest::Tally();
    for (const playtest::Notable notable : every<playtest::Notable>) {
        notable_[notable]->setEnabled(tally.records[notable].has_value());
    }
    export_->setEnabled(tally.games > 0);
    if (suggest_ != nullptr) {
        suggest_->setEnabled(!isBusy());
    }
}

void PlaytestPage::tell(const QString& notice) {
    notice_->setText(notice);
    notice_->setVisible(!notice.isEmpty());
    useTarget_->hide();
}

void PlaytestPage::exportReport() {
    QFileDialog dialog(this, tr("Export the Report"), QFileInfo(document().path()).path(),
                       tr("PDF document (*.pdf);;JSON (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("pdf");
    dialog.selectFile(tr("playtest"));
    connect(&dialog, &QFileDialog::filterSelected,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.contains("json") ? "json" : "pdf"); });
    if (!mayPassOn(this, document()) || dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().constFirst();
    const tl::expected<QByteArray, Text> bytes =
        path.endsWith(".json", Qt::CaseInsensitive)
            ? QJsonDocument(playtest_->json()).toJson()
            : print::pdfOf(playtest_->report(), playtest_->scenario(), print::Paper::A4);
    const files::Result<void> written = bytes ? files::writeFile(path, *bytes, document().inputs())
                                              : tl::unexpected(files::FileError{path, {}, bytes.error()});
    tell(written ? tr("Saved %1").arg(path) : written.error().describe());
}

void PlaytestPage::suggest() {
    bool asked = false;
    const int turns = QInputDialog::getInt(this, tr("Suggest a Points Target"),
                                           tr("How many turns should a game take, counting each seat's?"),
                                           20 * players_->value(), players_->value(), settings().maxTurns, 10, &asked);
    if (!asked) {
        return;
    }
    playtest::Settings each = settings();
    each.games = std::min(each.games, 300);
    stopSuggesting_ = {};
    suggestedFor_ = document().scenario();
    suggesting_.setFuture(
        QtConcurrent::run([=, map = document().as<catan::Scenario>(), library = document().library().forCatan,
                           stop = stopSuggesting_.get_token()] {
            return playtest::suggestTarget(map, library, each, turns, playtest::coreCount(), stop);
        }));
    tell(tr("Trying targets…"));
    showState();
}

void PlaytestPage::offerSuggestion() {
    showState();
    const Suggested suggested = suggesting_.result();
    if (stopSuggesting_.stop_requested()) {
        tell({});
        return;
    }
    tell(translated(suggested ? suggested->sentence : Text("There is no suggestion: {}.", suggested.error())));
    if (document().scenario() != suggestedFor_) {
        tell(notice_->text() + ' ' + tr("The scenario has been edited since these games."));
    } else if (suggested && suggested->target != document().as<catan::Scenario>().victoryPoints) {
        useTarget_->setText(tr("Play to %1 Points").arg(suggested->target));
        useTarget_->show();
    }
}

void PlaytestPage::useTarget() {
    document().edit<catan::Scenario>(tr("Change the target"),
                                     [&](catan::Scenario& next) { next.victoryPoints = suggesting_.result()->target; });
}

} // namespace tilewright::views
