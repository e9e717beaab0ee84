#include "views/panels/export/kit_chooser.h"

#include "model/document/labels.h"
#include "views/panels/parts.h"
#include "views/print/output/output.h"

#include <QGridLayout>
#include <QLabel>
#include <QPromise>
#include <QRadioButton>
#include <QStyle>
#include <QtConcurrent/QtConcurrentRun>

namespace tilewright::views {
namespace {

Text purposeOf(print::KitChoice choice) {
    switch (choice) {
    case print::KitChoice::NewPieces:
        return Text("The rulebook, and what the boxes lack");
    case print::KitChoice::WholeGame:
        return Text("Every piece, with the official rules");
    case print::KitChoice::RulesAlone:
        return Text("Nothing to cut out");
    }
    return {};
}

} // namespace

KitChooser::KitChooser(QWidget* parent) : QWidget(parent) {
    pool_.setMaxThreadCount(1);
    pool_.setThreadPriority(QThread::LowPriority);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 4, 4, 2);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    const int indent = style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
                       style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing);
    for (const print::KitChoice choice : every<print::KitChoice>) {
        const int id = static_cast<int>(choice);
        const QString name = "kit-" + QString::fromUtf8(keyOf(choice));
        auto* button = new QRadioButton(titleOf(choice));
        button->setObjectName(name);
        button->setToolTip(translated(purposeOf(choice)));
        const Row& row = rows_[choice] = {makeHeading({}), makeParagraph(button->toolTip())};
        button->setFont(row.amount->font());
        row.amount->setObjectName(name + "-sheets");
        row.amount->setWordWrap(false);
        row.remark->setObjectName(name + "-remark");
        row.remark->setContentsMargins(indent, 0, 0, 6);
        buttons_.addButton(button, id);
        grid->addWidget(button, 2 * id, 0);
        grid->addWidget(row.amount, 2 * id, 1, Qt::AlignRight);
        grid->addWidget(row.remark, 2 * id + 1, 0, 1, 2);
    }
    // The arrow keys check a button without clicking it.
    connect(&buttons_, &QButtonGroup::idToggled, this, [this](int id, bool checked) {
        if (checked) {
            emit chosen(static_cast<print::KitChoice>(id));
        }
    });
    connect(&counting_, &QFutureWatcherBase::resultReadyAt, this,
            [this](int index) { showCount(counting_.resultAt(index)); });
}

KitChooser::~KitChooser() {
    counting_.cancel();
}

void KitChooser::showChoice(std::optional<print::KitChoice> choice) {
    const QSignalBlocker quiet(buttons_);
    // An exclusive group keeps one button checked.
    buttons_.setExclusive(false);
    for (const print::KitChoice each : every<print::KitChoice>) {
        buttons_.button(static_cast<int>(each))->setChecked(each == choice);
    }
    buttons_.setExclusive(true);
}

void KitChooser::count(const print::Edition& edition, const print::Settings& settings) {
    counting_.cancel();
    for (const print::KitChoice choice : every<print::KitChoice>) {
        rows_[choice].amount->setText("…");
    }
    counting_.setFuture(QtConcurrent::run(&pool_, [edition, settings](QPromise<Count>& promise) {
        for (const print::KitChoice choice : every<print::KitChoice>) {
            if (!promise.isCanceled()) {
                promise.addResult(countFor(choice, edition, settings));
            }
        }
    }));
}

KitChooser::Count KitChooser::countFor(print::KitChoice choice, const print::Edition& edition,
                                       print::Settings settings) {
    if (choiceIn(settings) != choice) {
        settings = withChoice(settings, choice, edition.scenario);
    }
    const auto kit = print::kitOf(edition.scenario, edition.library, settings);
    if (!kit) {
        return {choice, Text::verbatim("–"), purposeOf(choice)};
    }
    const bool hasNothingNew = choice == print::KitChoice::NewPieces && !kit->hasPieces();
    return {choice,
            isOnPaper(settings.format) ? Text::counted(kit->sheets(), "{} sheet", "{} sheets")
                                       : Text::counted(filesFor(*kit, "kit.").size(), "{} file", "{} files"),
            hasNothingNew     ? Text("The boxes have it all: just the rules")
            : kit->isDuplex() ? Text("Printed on both sides of the paper")
                              : purposeOf(choice)};
}

void KitChooser::showCount(const Count& count) {
    const Row& row = rows_[count.choice];
    row.amount->setText(translated(count.amount));
    row.remark->setText(translated(count.remark));
    buttons_.button(static_cast<int>(count.choice))
        ->setAccessibleDescription(row.amount->text() + ". " + row.remark->text());
}

std::vector<Findable> KitChooser::findables() {
    std::vector<Findable> all;
    for (QAbstractButton* button : buttons_.buttons()) {
        all.push_back({button->text(), tr("Kit"), button->toolTip(), [button] { button->click(); }});
    }
    return all;
}

} // namespace tilewright::views
