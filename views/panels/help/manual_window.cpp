#include "views/panels/help/manual_window.h"

#include "model/document/labels.h"
#include "views/panels/actions.h"
#include "views/panels/help/manual_view.h"
#include "views/panels/parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScreen>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

namespace tilewright::views {
namespace {

QString fileOf(const QTreeWidgetItem& entry) {
    return entry.data(0, Qt::UserRole).toString();
}

} // namespace

ManualWindow::ManualWindow(QWidget* owner)
    : QWidget(owner, Qt::Window),
      back_(makeAction(this, tr("Back"), "caret-left-fill", QKeySequence::Back, tr("Go back to the last page"),
                       [this] {
                           trail_.removeLast();
                           showAddress();
                       })),
      search_(makeSearchField(tr("Search the manual"))), contents_(new QTreeWidget), view_(new ManualView) {
    setWindowTitle(tr("Tilewright Manual"));
    auto* splitter = new QSplitter;
    splitter->addWidget(buildContents());
    splitter->addWidget(view_);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({290, 700});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    resize(QSize(1040, 760).boundedTo(screen()->availableSize() * 0.85));
    addAction(back_);
    addAction(makeAction(this, tr("Search"), {}, QKeySequence::Find, {}, [this] { search_->setFocus(); }));
    addAction(makeAction(this, tr("Close"), {}, Qt::Key_Escape, {}, [this] { close(); }));
    view_->setFocus();

    connect(view_, &ManualView::addressWanted, this, &ManualWindow::go);
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::narrow);
    connect(contents_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* entry) {
        if (entry != nullptr && entry->parent() != nullptr && fileOf(*entry) != view_->page()->file) {
            go(fileOf(*entry));
            view_->mark(search_->text().split(' ', Qt::SkipEmptyParts));
        }
    });
}

QWidget* ManualWindow::buildContents() {
    contents_->setAccessibleName(tr("Contents"));
    contents_->setHeaderHidden(true);
    contents_->setRootIsDecorated(false);
    contents_->setItemsExpandable(false);
    contents_->setIndentation(10);
    contents_->setFrameShape(QFrame::NoFrame);
    QFont bold = font();
    bold.setBold(true);
    QTreeWidgetItem* topic = nullptr;
    for (const ManualPage& page : manualPages()) {
        if (topic == nullptr || topic->text(0) != page.topic) {
            topic = new QTreeWidgetItem(contents_, {page.topic});
            topic->setFont(0, bold);
            topic->setFlags(Qt::ItemIsEnabled);
            topic->setSizeHint(0, {0, 2 * fontMetrics().height()});
        }
        auto* entry = new QTreeWidgetItem(topic, {page.title});
        entry->setToolTip(0, plainToolTip(page.title));
        entry->setData(0, Qt::UserRole, page.file);
        entry->setSizeHint(0, {0, fontMetrics().height() + 6});
    }
    contents_->expandAll();
    auto* back = new QToolButton;
    back->setDefaultAction(back_);
    back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 6, 6, 0);
    top->addWidget(back);
    top->addWidget(search_);
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(contents_);
    return holder;
}

void ManualWindow::go(const QString& address) {
    if (address != this->address()) {
        trail_ << address;
    }
    showAddress();
}

void ManualWindow::showAddress() {
    view_->showAddress(address());
    back_->setEnabled(trail_.size() > 1);
    for (QTreeWidgetItemIterator entry(contents_); *entry != nullptr; ++entry) {
        if (fileOf(**entry) == view_->page()->file) {
            contents_->setCurrentItem(*entry);
        }
    }
}

void ManualWindow::narrow(const QString& typed) {
    QTreeWidgetItem* first = nullptr;
    for (QTreeWidgetItemIterator each(contents_); *each != nullptr; ++each) {
        // A topic comes before its pages, which show it again.
        const ManualPage* page = manualPageAt(fileOf(**each));
        (*each)->setHidden(page == nullptr || !matchesSearch(page->markdown, typed));
        if (!(*each)->isHidden()) {
            (*each)->parent()->setHidden(false);
            first = first != nullptr ? first : *each;
        }
    }
    if (first != nullptr && !matchesSearch(view_->page()->markdown, typed)) {
        contents_->setCurrentItem(first);
    }
    if (!typed.isEmpty()) {
        view_->mark(typed.split(' ', Qt::SkipEmptyParts));
    }
}

void showManual(QWidget& from, const QString& address) {
    auto* manual = from.window()->findChild<ManualWindow*>({}, Qt::FindDirectChildrenOnly);
    manual = manual != nullptr ? manual : new ManualWindow(from.window());
    // First, since the place to scroll to depends on the width.
    manual->show();
    manual->go(address);
    manual->raise();
    manual->activateWindow();
}

std::vector<Findable> manualFindables(QWidget& from) {
    std::vector<Findable> all;
    const auto add = [&](const QString& name, const QString& where, const QString& address) {
        all.push_back({name, where, {}, [&from, address] { showManual(from, address); }});
    };
    for (const ManualPage& page : manualPages()) {
        add(page.title, ManualWindow::tr("Manual"), page.file);
    }
    for (const ManualPage& page : manualPages()) {
        for (const QString& heading : page.headings) {
            add(heading, ManualWindow::tr("Manual: %1").arg(page.title), page.file + '#' + anchorOf(heading));
        }
    }
    return all;
}

} // namespace tilewright::views
