#include "views/panels/playtest/playtest_page.h"

#include "model/document/labels.h"
#include "model/files/playtest_json.h"
#include "model/files/playtests.h"
#include "model/playtest/design/tune.h"
#include "views/panels/icons.h"
#include "views/panels/outside_files.h"
#include "views/panels/parts.h"
#include "views/panels/play/play_table.h"
#include "views/panels/playtest/report_view.h"
#include "views/panels/playtest/sweep_dialog.h"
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
#include <QToolBar>
#include <QToolButton>

#include <limits>

namespace tilewright::views {
namespace {

constexpr std::chrono::milliseconds pollEvery(250);

Text inWords(const playtest::Study::Refusal& refusal) {
    using enum playtest::Study::Refusal::Part;
    const Text more = refusal.reasons.size() > 1 ? Text(", and {} more", refusal.reasons.size() - 1) : Text();
    return Text(refusal.part == First    ? "This cannot be played: {}{}."
                : refusal.part == Second ? "The second version cannot be played: {}{}."
                                         : "None of these values can be played: {}{}.",
                refusal.reasons.front(), more);
}

} // namespace

PlaytestPage::PlaytestPage(Editor& editor)
    : Page(editor), games_(new QSpinBox), players_(new QSpinBox), seed_(new QSpinBox), bots_(new QComboBox),
      effort_(new QSpinBox), compared_(new QComboBox), start_(new QPushButton), progress_(new QProgressBar),
      notice_(new QLabel), proposalBar_(new QToolBar), report_(new ReportView) {
    setObjectName("playtest");
    notice_->setObjectName("playtest-notice");
    notice_->setTextFormat(Qt::PlainText);
    notice_->setWordWrap(true);
    proposalBar_->setObjectName("proposals");
    proposalBar_->hide();
    auto* findings = new QVBoxLayout;
    findings->setSpacing(0);
    findings->addWidget(proposalBar_);
    findings->addWidget(report_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeControls());
    layout->addLayout(findings, 1);
    setFocusProxy(start_);

    polling_.setSingleShot(true);
    connect(&polling_, &QTimer::timeout, this, &PlaytestPage::poll);
    connect(&errand_, &QFutureWatcherBase::finished, this, &PlaytestPage::showOutcome);
    connect(&editor.document(), &Document::changed, this, &PlaytestPage::followScenario);
    connect(&editor.document(), &Document::changed, this, &PlaytestPage::showProposals);
    tell({});
    showState();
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
    bots_->setToolTip(tr("Greedy bots play like a club player. Search looks ahead, and takes far longer. Random bots "
                         "pick any legal move"));
    effort_->setObjectName("effort");
    effort_->setRange(engine::effortRange.lowest, engine::effortRange.highest);
    effort_->setSingleStep(100);
    effort_->setValue(engine::usualEffort);
    effort_->setToolTip(tr("How many positions search looks at for a decision"));
    effort_->setEnabled(false);
    connect(bots_, &QComboBox::currentIndexChanged, this,
            [this] { effort_->setEnabled(settings().areAll(playtest::Bot::Search)); });
    compared_->setObjectName("compared");
    compared_->setToolTip(tr("Play a second version on the same seeds, and say what changes"));
    compared_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* form = new QFormLayout;
    for (const auto& [title, field] : std::initializer_list<std::pair<QString, QWidget*>>{{tr("Games"), games_},
                                                                                          {tr("Players"), players_},
                                                                                          {tr("Bots"), bots_},
                                                                                          {tr("Effort"), effort_},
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
        button->isEnabled()
            ? button->click()
            : emit hintChanged(isBusy() ? tr("The bots are still busy") : tr("That needs a playtest with such games"));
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
                study_->record(study_->findings().results.tally.records[notable]->game));
        });
    }
    export_ =
        addOffer(*column, tr("Export the Report…"), tr("Write the report as PDF or JSON"), [this] { exportReport(); });
    column->addSpacing(10);
    longJobs_ << addOffer(*column, tr("Sweep a Number…"),
                          tr("Try a number of a rule or option over a range, and pick the best"), [this] { sweep(); });
    if (gameOf(document().scenario()) == Game::Catan) {
        longJobs_ << addOffer(*column, tr("Tune the Seats…"),
                              tr("Rearrange what is not locked until bots find the seats even"), [this] { tune(); })
                  << addOffer(*column, tr("Suggest a Points Target…"),
                              tr("Find the points to win that give a game the length that you want"),
                              [this] { suggest(); });
    }
    column->addSpacing(10);
    column->addWidget(notice_);
    column->addStretch();
    auto* scrolling = new ScrollingColumn(controls);
    scrolling->setFixedWidth(44 * fontMetrics().averageCharWidth());
    return scrolling;
}

playtest::Settings PlaytestPage::settings() const {
    return {.games = games_->value(),
            .seed = static_cast<std::uint64_t>(seed_->value()),
            .players = players_->value(),
            .bots = {static_cast<playtest::Bot>(bots_->currentIndex())},
            .effort = effort_->value()};
}

bool PlaytestPage::isBusy() const {
    return polling_.isActive();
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

    if (study_ && study_->subject().scenario != scenario) {
        earlier_ = study_->subject().scenario;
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
    errand_.stop();
    if (study_) {
        study_->cancel();
    }
}

void PlaytestPage::start(std::optional<playtest::Sweep> sweep) {
    followScenario();
    playtest::Inquiry inquiry{.settings = settings(), .sweep = std::move(sweep)};
    if (const int chosen = compared_->currentIndex(); chosen > 0 && !inquiry.sweep) {
        const Version& version = versions_.at(static_cast<std::size_t>(chosen - 1));
        inquiry.second = {version.label, subjectOf(version.scenario, document().library())};
    }
    auto started = playtest::Study::start(subjectOf(document().scenario(), document().library()), inquiry);
    tell(started ? QString() : translated(inWords(started.error())));
    if (started) {
        study_ = std::move(*started);
        played_ = document().scenario();
        propose({}, {});
        polling_.start(pollEvery);
        showState();
    }
}

void PlaytestPage::poll() {
    const bool running = !study_ || !study_->waitFor({});
    // Out of sight the games take nothing from the editing, and in sight the report takes a tenth of the window's time.
    if (study_ && (!running || (isVisible() && nextReport_.hasExpired()))) {
        QElapsedTimer drawing;
        drawing.start();
        const playtest::Findings findings = study_->findings();
        report_->showReport(reportOf(findings), played_);
        nextReport_.setRemainingTime(10 * drawing.elapsed());
        if (!running && findings.knob) {
            proposeSweptValues(findings);
        }
    }
    if (running) {
        polling_.start(pollEvery);
    }
    showState();
}

void PlaytestPage::showState() {
    start_->setText(isBusy() ? tr("Cancel") : tr("Start the Playtest"));
    start_->setIcon(themedIcon(isBusy() ? "x-lg" : "play-fill"));
    const std::optional<double> progress = study_ ? study_->progress() : isBusy() ? errand_.progress() : 0;
    progress_->setMaximum(progress ? 100 : 0);
    progress_->setValue(static_cast<int>(100 * progress.value_or(0)));
    emit progressed(isBusy() ? progress : std::nullopt);
    const playtest::Tally tally = study_ ? study_->findings().results.tally : playtest::Tally();
    for (const playtest::Notable notable : every<playtest::Notable>) {
        notable_[notable]->setEnabled(tally.records[notable].has_value());
    }
    export_->setEnabled(tally.games > 0);
    for (QPushButton* job : std::as_const(longJobs_)) {
        job->setEnabled(!isBusy());
    }
}

void PlaytestPage::tell(const QString& notice) {
    notice_->setText(notice);
    notice_->setVisible(!notice.isEmpty());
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
            ? QJsonDocument(files::toJson(study_->findings())).toJson()
            : print::pdfOf(reportOf(study_->findings()), played_, print::Paper::A4);
    const files::Result<void> written = bytes ? files::writeFile(path, *bytes, document().inputs())
                                              : tl::unexpected(files::FileError{path, {}, bytes.error()});
    tell(written ? tr("Saved %1").arg(path) : written.error().describe());
}

void PlaytestPage::suggest() {
    bool asked = false;
    const int turns = QInputDialog::getInt(this, tr("Suggest a Points Target"),
                                           tr("How many turns should a game take, counting each seat's?"),
                                           20 * players_->value(), players_->value(), settings().maxTurns, 10, &asked);
    if (asked) {
        startErrand(tr("Trying targets…"),
                    suggestionFor(document().as<catan::Scenario>(), document().library().forCatan, settings(), turns));
    }
}

void PlaytestPage::tune() {
    bool asked = false;
    playtest::Settings chosen = settings();
    chosen.games = QInputDialog::getInt(this, tr("Tune the Seats"),
                                        tr("Bots try swaps of the hexes, numbers and harbours that are not "
                                           "locked.\nHow many games may they play in all?"),
                                        playtest::usualTuningBudget, playtest::tuningBudget.lowest,
                                        playtest::tuningBudget.highest, 10'000, &asked);
    if (asked) {
        startErrand(tr("Trying arrangements…"),
                    tuningOf(document().as<catan::Scenario>(), document().library().forCatan, chosen));
    }
}

void PlaytestPage::sweep() {
    std::vector<playtest::Knob> knobs = knobsOf(subjectOf(document().scenario(), document().library()));
    if (knobs.empty()) {
        return tell(tr("This scenario has no number to sweep yet. Its rules, things, tiles and options give some."));
    }
    if (SweepDialog dialog(std::move(knobs), this); dialog.exec() == QDialog::Accepted) {
        start(*dialog.sweep());
    }
}

void PlaytestPage::startErrand(const QString& notice, Errand::Work work) {
    study_.reset();
    played_ = document().scenario();
    propose({}, {});
    errand_.start(std::move(work));
    tell(notice);
    polling_.start(pollEvery);
    showState();
}

void PlaytestPage::showOutcome() {
    polling_.stop();
    showState();
    const Outcome outcome = errand_.wasStopped() ? Outcome() : errand_.result();
    tell(translated(outcome.notice));
    if (outcome.report) {
        report_->showReport(*outcome.report, played_);
    }
    if (outcome.proposal && document().scenario() != played_) {
        tell((notice_->text() + ' ' + tr("The scenario has been edited since these games.")).trimmed());
    }
    propose({}, outcome.proposal ? std::vector{*outcome.proposal} : std::vector<Proposal>());
}

void PlaytestPage::proposeSweptValues(const playtest::Findings& findings) {
    std::vector<Proposal> values;
    for (const auto& [value, results] : findings.swept) {
        if (results) {
            values.push_back({QString::number(value), tr("Set a number to %1").arg(value), played_});
            if (value != findings.knob->value) {
                findings.knob->set(values.back().scenario, value);
            }
        }
    }
    propose(tr("Use the value:"), std::move(values));
}

void PlaytestPage::propose(const QString& heading, std::vector<Proposal> proposals) {
    proposals_ = std::move(proposals);
    qDeleteAll(proposalBar_->actions());
    proposalBar_->addWidget(new QLabel(heading))->setVisible(!heading.isEmpty());
    for (std::size_t index = 0; index < proposals_.size(); ++index) {
        QAction* use = proposalBar_->addAction(proposals_[index].button, this, [this, index] {
            document().commit(proposals_[index].step, proposals_[index].scenario);
            showProposals();
        });
        use->setCheckable(true);
        use->setToolTip(proposals_[index].step);
        static_cast<QToolButton*>(proposalBar_->widgetForAction(use))->setAutoRaise(false);
    }
    showProposals();
}

// A proposal would undo any other edit that has been made since.
void PlaytestPage::showProposals() {
    bool fits = !proposals_.empty() && document().scenario() == played_;
    for (qsizetype index = 1; const Proposal& proposal : proposals_) {
        const bool isMade = document().scenario() == proposal.scenario;
        proposalBar_->actions().at(index++)->setChecked(isMade);
        fits = fits || isMade;
    }
    proposalBar_->setVisible(fits);
}

} // namespace tilewright::views
