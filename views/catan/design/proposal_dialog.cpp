#include "views/catan/design/proposal_dialog.h"

#include "model/catan/analysis/figures.h"
#include "model/document/labels.h"
#include "views/art/catan/map_painter.h"
#include "views/panels/canvas.h"
#include "views/panels/icons.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>
#include <QtConcurrentRun>

namespace tilewright::views {

/// A map to look at, zoom and pan.
class MapPreview : public Canvas {
public:
    MapPreview() { setFocusPolicy(Qt::NoFocus); }

    void display(catan::Scenario scenario) {
        scenario_ = std::move(scenario);
        zoomToFit();
    }

protected:
    QRectF sceneBounds() const override { return art::extentOf(scenario_); }
    void paintScene(QPainter& painter, const QRectF& visible) override { renderer_.draw(painter, scenario_, visible); }

private:
    catan::Scenario scenario_;
    art::MapRenderer renderer_{[this] { update(); }};
};

namespace {

enum ScoreColumn { MeasureColumn, BeforeColumn, AfterColumn };

QTreeWidget* makeScoreTable() {
    auto* table = new QTreeWidget;
    table->setObjectName("scores");
    table->setHeaderLabels({ProposalDialog::tr("Lower is better"), ProposalDialog::tr("Before"), QString()});
    table->setRootIsDecorated(false);
    table->setAlternatingRowColors(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(MeasureColumn, QHeaderView::Stretch);
    table->setToolTip(ProposalDialog::tr("0 is perfectly even, and 100 about as bad as a shuffled island gets"));
    table->setMinimumWidth(24 * table->fontMetrics().height());
    return table;
}

} // namespace

ProposalDialog::ProposalDialog(Document& document, const QString& verb, const QString& purpose, QWidget* parent)
    : QDialog(parent), document_(document), verb_(verb), form_(new QFormLayout), seed_(new QSpinBox),
      withinBoxes_(new QCheckBox(tr("Keep within my &boxes"))), scores_(makeScoreTable()), lopsided_(new QLabel),
      preview_(new MapPreview), verdict_(new QLabel) {
    setWindowTitle(verb);
    setAttribute(Qt::WA_DeleteOnClose);
    addSeed();
    const bool ownsBoxes = document.library().forCatan.owned().has_value();
    withinBoxes_->setObjectName("within-boxes");
    withinBoxes_->setEnabled(ownsBoxes);
    withinBoxes_->setToolTip(ownsBoxes ? tr("Use no hex, token or harbour that your boxes lack")
                                       : tr("First tick the boxes that you own, in the Boxes panel"));
    form_->addRow(QString(), withinBoxes_);

    auto* introduction = new QLabel(purpose);
    introduction->setWordWrap(true);
    lopsided_->setObjectName("lopsided");
    lopsided_->setTextFormat(Qt::RichText);
    lopsided_->setWordWrap(true);
    verdict_->setObjectName("outcome");
    verdict_->setTextFormat(Qt::RichText);
    verdict_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(tr("Use This Map"), QDialogButtonBox::AcceptRole);
    apply_->setObjectName("apply");

    auto* side = new QVBoxLayout;
    side->addWidget(introduction);
    side->addLayout(form_);
    side->addWidget(scores_, 1);
    side->addWidget(lopsided_);
    auto* layout = new QGridLayout(this);
    layout->addLayout(side, 0, 0);
    layout->addWidget(preview_, 0, 1);
    layout->setColumnStretch(1, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(verdict_, 1);
    foot->addWidget(buttons);
    layout->addLayout(foot, 1, 0, 1, 2);
    layout->setRowStretch(0, 1);
    // Only a button that is in the dialog already can become its default.
    apply_->setDefault(true);
    resize(1080, 700);

    connect(withinBoxes_, &QCheckBox::toggled, this, &ProposalDialog::propose);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible()) {
            propose();
        }
    });
    connect(&watcher_, &QFutureWatcherBase::finished, this, &ProposalDialog::showAnswer);
    connect(buttons, &QDialogButtonBox::accepted, this, &ProposalDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ProposalDialog::addSeed() {
    seed_->setObjectName("seed");
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(1);
    seed_->setWrapping(true);
    seed_->setToolTip(tr("The same seed and settings always give the same map"));
    auto* another = new QPushButton(themedIcon("dice-5"), tr("&Another"));
    another->setObjectName("another");
    another->setToolTip(tr("Try the next seed"));
    another->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(seed_, 1);
    row->addWidget(another);
    form_->addRow(tr("Seed"), row);
    connect(another, &QPushButton::clicked, seed_, &QSpinBox::stepUp);
    connect(seed_, &QSpinBox::valueChanged, this, &ProposalDialog::propose);
}

void ProposalDialog::addSetting(const QString& label, QWidget* field) {
    form_->insertRow(settings_++, label, field);
}

void ProposalDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    propose();
}

void ProposalDialog::propose() {
    proposal_.reset();
    apply_->setEnabled(false);
    verdict_->setText(tr("Working…"));
    outdated_ = std::exchange(working_, true);
    if (!outdated_) {
        const auto within = withinBoxes_->isChecked() ? document_.library().forCatan.owned() : std::nullopt;
        watcher_.setFuture(QtConcurrent::run(work(static_cast<std::uint64_t>(seed_->value()), within)));
    }
}

void ProposalDialog::showAnswer() {
    working_ = false;
    if (outdated_) {
        propose();
        return;
    }
    const Answer answer = watcher_.result();
    scores_->clear();
    lopsided_->clear();
    if (!answer) {
        preview_->display({});
        verdict_->setText(QString(R"(<b style="color: %1">%2.</b>)")
                              .arg(colourOf(Severity::Error).name(), translated(answer.error()).toHtmlEscaped()));
        return;
    }
    proposal_ = *answer;
    const catan::Scenario& scenario = proposal_->scenario;
    const catan::TableSize size = tableSize(scenario.hexes);
    preview_->display(scenario);
    verdict_->setText(scenario == document_.as<catan::Scenario>()
                          ? tr("This seed finds nothing better than the map as it is.")
                          : tr("%1 × %2 cm on the table, played to %3 points.")
                                .arg(qRound(size.width / 10))
                                .arg(qRound(size.height / 10))
                                .arg(scenario.victoryPoints));
    showScores();
    showLopsided();
    apply_->setEnabled(true);
}

void ProposalDialog::showScores() {
    const std::vector<catan::ScoreLine> after = linesOf(proposal_->after);
    const std::vector<catan::ScoreLine> before = linesOf(proposal_->before.value_or(proposal_->after));
    scores_->setColumnHidden(BeforeColumn, !proposal_->before);
    scores_->headerItem()->setText(AfterColumn, proposal_->before ? tr("After") : tr("Score"));
    QFont bold = font();
    bold.setBold(true);
    for (std::size_t line = 0; line < after.size(); ++line) {
        const auto figure = [&](double value) { return locale().toString(value, 'f', after[line].decimals); };
        auto* row = new QTreeWidgetItem(
            scores_, {translated(after[line].label), figure(before[line].value), figure(after[line].value)});
        row->setTextAlignment(BeforeColumn, Qt::AlignRight | Qt::AlignVCenter);
        row->setTextAlignment(AfterColumn, Qt::AlignRight | Qt::AlignVCenter);
        if (row->text(BeforeColumn) != row->text(AfterColumn)) {
            row->setForeground(AfterColumn,
                               after[line].value < before[line].value ? legalColour : colourOf(Severity::Warning));
        }
        for (const ScoreColumn column : {MeasureColumn, BeforeColumn, AfterColumn}) {
            row->setFont(column, line + 1 == after.size() ? bold : font());
        }
    }
}

void ProposalDialog::showLopsided() {
    QStringList faults;
    for (const Text& fault : proposal_->lopsided) {
        faults << translated(fault).toHtmlEscaped() + '.';
    }
    if (!faults.isEmpty()) {
        lopsided_->setText(QString(R"(<b style="color: %1">%2</b><br>%3)")
                               .arg(colourOf(Severity::Warning).name(),
                                    tr("No arrangement can mend a lopsided set of numbers."), faults.join("<br>")));
    }
}

void ProposalDialog::accept() {
    if (proposal_) {
        disconnect(&document_, &Document::changed, this, nullptr);
        document_.commitChoice(verb_, proposal_->scenario, proposal_->scenario);
        QDialog::accept();
    }
}

} // namespace tilewright::views
