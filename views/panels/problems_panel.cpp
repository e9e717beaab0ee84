#include "views/panels/problems_panel.h"

#include "model/document/fixes.h"
#include "views/panels/help/manual_window.h"
#include "views/panels/icons.h"
#include "views/panels/parts.h"
#include "views/panels/text_dialog.h"
#include "views/panels/waiting.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tilewright::views {
namespace {

/// Two lines for every problem, so that thousands of them need no measuring.
class ProblemDelegate : public QStyledItemDelegate {
public:
    explicit ProblemDelegate(QObject* parent) : QStyledItemDelegate(parent) {
        for (const Severity severity : every<Severity>) {
            icons_[severity] = iconOf(severity);
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, 2 * option.fontMetrics.lineSpacing() + 2 * padding};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const bool waived = index.data(ProblemModel::WaivedRole).toBool();
        option->features |= QStyleOptionViewItem::HasDecoration | QStyleOptionViewItem::WrapText;
        option->icon = waived ? waivedIcon_ : icons_[index.data(ProblemModel::SeverityRole).value<Severity>()];
        option->decorationSize = {16, 16};
        if (waived) {
            option->text = ProblemsPanel::tr("Waived: %1").arg(option->text);
            option->palette.setBrush(QPalette::Text, option->palette.placeholderText());
        }
    }

private:
    static constexpr int padding = 3;
    EnumMap<Severity, QIcon> icons_;
    QIcon waivedIcon_ = themedIcon("slash-circle");
};

QString fixLabel(const files::Finding& finding) {
    return std::visit([](const auto& problem) { return problem.fix ? translated(problem.fix->label) : QString(); },
                      finding.problem);
}

} // namespace

ProblemsPanel::ProblemsPanel(Editor& editor)
    : editor_(editor), model_(editor.document()), heading_(makeHeading({})), all_(new QPushButton(tr("Select All"))),
      list_(new QListView), detail_(new QLabel), fix_(new QPushButton), demonstrate_(new QPushButton),
      waive_(new QPushButton) {
    setObjectName("problems-panel");
    list_->setObjectName("problems");
    list_->setAccessibleName(tr("Problems"));
    list_->setModel(&model_);
    list_->setItemDelegate(new ProblemDelegate(list_));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setUniformItemSizes(true);
    list_->setAlternatingRowColors(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    detail_->setObjectName("problem-detail");
    detail_->setTextFormat(Qt::RichText);
    detail_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    detail_->setWordWrap(true);
    detail_->setMargin(6);
    detail_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(buildHeader());
    layout->addWidget(list_, 1);
    layout->addWidget(detail_);
    layout->addLayout(buildButtons());

    connect(&model_, &QAbstractItemModel::modelAboutToBeReset, this, &ProblemsPanel::rememberChoice);
    connect(&model_, &QAbstractItemModel::modelReset, this, &ProblemsPanel::restoreChoice);
    const auto showChoice = [this] {
        describeChoice();
        if (const std::vector<files::Finding> findings = chosen(); !remembered_) {
            editor_.showProblem(findings.size() == 1 ? &findings.front() : nullptr);
        }
    };
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, showChoice);
    connect(list_, &QListView::clicked, this, showChoice);
    connect(detail_, &QLabel::linkActivated, this, [this](const QString& check) {
        showManual(*this, manualOnCheck(gameOf(editor_.document().scenario()), check));
    });
    describeChoice();
    if (model_.rowCount() == 0) {
        hide();
    }
}

QLayout* ProblemsPanel::buildHeader() {
    all_->setObjectName("all-problems");
    all_->setToolTip(tr("To fix or waive them together. Ctrl or Shift with a click selects some"));
    all_->setFlat(true);
    all_->setAutoDefault(false);
    QSizePolicy steady = all_->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    all_->setSizePolicy(steady);
    connect(all_, &QPushButton::clicked, list_, &QListView::selectAll);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(6, 0, 2, 2);
    header->addWidget(heading_, 1);
    header->addWidget(all_);
    return header;
}

QLayout* ProblemsPanel::buildButtons() {
    fix_->setObjectName("fix");
    fix_->setIcon(themedIcon("magic"));
    waive_->setObjectName("waive");
    waive_->setToolTip(tr("Keep this as it is, and print your reason in the rulebook"));
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(6, 0, 6, 6);
    buttons->setSpacing(6);
    for (QPushButton* button : {fix_, demonstrate_}) {
        // A long label must not widen the panel.
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->addWidget(button, 1);
    }
    buttons->addWidget(waive_, 0, Qt::AlignRight);
    connect(fix_, &QPushButton::clicked, this, &ProblemsPanel::fixChosen);
    connect(demonstrate_, &QPushButton::clicked, this, [this] { editor_.demonstrationOf(chosen().front())->show(); });
    connect(waive_, &QPushButton::clicked, this, &ProblemsPanel::askForWaiver);
    return buttons;
}

std::vector<files::Finding> ProblemsPanel::chosen() const {
    QModelIndexList rows = list_->selectionModel()->selectedIndexes();
    std::sort(rows.begin(), rows.end());
    std::vector<files::Finding> findings;
    for (const QModelIndex& row : std::as_const(rows)) {
        findings.push_back(*model_.findingAt(row));
    }
    return findings;
}

void ProblemsPanel::selectNext() {
    if (const int count = model_.rowCount(); count > 0) {
        const int row = chosen().size() == 1 ? (list_->currentIndex().row() + 1) % count : 0;
        list_->selectionModel()->clearSelection();
        list_->selectionModel()->setCurrentIndex(model_.index(row), QItemSelectionModel::Select);
    }
}

void ProblemsPanel::rememberChoice() {
    const std::vector<files::Finding> findings = chosen();
    remembered_ = findings.size() == 1 ? std::optional(findings.front()) : std::nullopt;
    scrolledTo_ = list_->verticalScrollBar()->value();
}

// The editor is not told of a choice that merely outlives an edit, or the view would jump back to it.
void ProblemsPanel::restoreChoice() {
    list_->verticalScrollBar()->setValue(scrolledTo_);
    if (remembered_) {
        const auto& findings = editor_.document().findings();
        const auto same =
            std::ranges::find_if(findings, [&](const auto& finding) { return isSameProblem(finding, *remembered_); });
        if (same != findings.end()) {
            list_->selectionModel()->setCurrentIndex(model_.index(static_cast<int>(same - findings.begin())),
                                                     QItemSelectionModel::ClearAndSelect);
        } else {
            editor_.showProblem(nullptr);
        }
        remembered_.reset();
    }
    describeChoice();
    // What the deep checks find is gone after each edit until they have run again, which must not make this blink.
    if (model_.rowCount() > 0 || !editor_.document().deepChecksPending()) {
        setVisible(model_.rowCount() > 0);
    }
}

QString ProblemsPanel::detailOf(const files::Finding& finding) const {
    const QString why = finding.waived() ? tr("Waived: %1").arg(QString::fromStdString(*finding.waived()))
                                         : translated(Text(finding.rule().help));
    QString source =
        QString("<a href='%1'>%2</a>").arg(QString::fromUtf8(finding.rule().id), tr("Read about this check"));
    if (const Document& document = editor_.document(); !document.path().isEmpty() && !document.isModified()) {
        source = tr("%1, line %2").arg(source).arg(finding.positionIn(document.file().source).line);
    }
    constexpr qsizetype longestShown = 400;
    return QString("<b>%1</b><br>%2 %3")
        .arg(capitalised(translated(finding.message())).left(longestShown).toHtmlEscaped(),
             why.left(longestShown).toHtmlEscaped(), source);
}

void ProblemsPanel::describeChoice() {
    const std::vector<files::Finding> findings = chosen();
    const bool isOne = findings.size() == 1;
    const auto fixable = std::ranges::count_if(findings, hasFix);
    const auto open = std::ranges::count_if(findings, [](const files::Finding& finding) { return !finding.waived(); });
    const QString fix = isOne ? capitalised(fixLabel(findings.front())) : tr("Fix %1").arg(fixable);
    const auto demonstration = isOne ? editor_.demonstrationOf(findings.front()) : std::nullopt;
    heading_->setText(tr("Problems (%1)").arg(model_.rowCount()));
    all_->setVisible(model_.rowCount() > 1);
    fix_->setText(menuText(fix));
    fix_->setToolTip(plainToolTip(fix));
    fix_->setVisible(fixable > 0);
    demonstrate_->setText(demonstration ? demonstration->label : QString());
    demonstrate_->setVisible(demonstration.has_value());
    waive_->setText(isOne ? tr("Waive…") : tr("Waive %1…").arg(open));
    waive_->setVisible(open > 0);
    detail_->setToolTip(isOne ? QString::fromUtf8(findings.front().rule().id) : QString());
    detail_->setText(isOne ? detailOf(findings.front())
                     : !findings.empty()
                         ? tr("%1 are selected, and %2 of them can be fixed for you.").arg(findings.size()).arg(fixable)
                     : model_.rowCount() == 0 ? tr("Checking…")
                                              : tr("Choose a problem to see its place and its fix."));
}

void ProblemsPanel::fixChosen() {
    Document& document = editor_.document();
    const std::vector<files::Finding> findings = chosen();
    if (findings.size() == 1) {
        return document.fix(findings.front());
    }
    files::ScenarioFile file = document.file();
    const auto fixAll = [&, library = document.library()](const std::stop_token& stop) {
        applyFixes(file, library, findings, stop);
    };
    if (waitFor(this, tr("Fixing…"), fixAll)) {
        document.commit(tr("Fix several problems"), std::move(file.scenario));
    }
}

void ProblemsPanel::askForWaiver() {
    const std::vector<files::Finding> findings = chosen();
    const auto waive = [&document = editor_.document(), findings](const QString& reason) {
        if (!reason.trimmed().isEmpty()) {
            document.waive(findings, reason.trimmed());
        }
    };
    const TextDialog::Question question{findings.size() == 1 ? tr("Waive this problem") : tr("Waive these problems"),
                                        tr("Why is it all right here? The reason is printed in the rulebook.")};
    (new TextDialog(this, editor_.document(), question, waive))->open();
}

} // namespace tilewright::views
