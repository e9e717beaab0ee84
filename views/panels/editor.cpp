#include "views/panels/editor.h"

#include "views/panels/banner.h"
#include "views/panels/canvas.h"
#include "views/panels/job_tabs.h"
#include "views/panels/module_notice.h"
#include "views/panels/page.h"
#include "views/panels/problems_panel.h"
#include "views/panels/style/style_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolBar>

namespace tilewright::views {
namespace {

constexpr auto sideWidthKey = "window/side-width";

} // namespace

Editor::Editor(Document& document)
    : document_(document), tabs_(new JobTabs), windowActions_(makeToolBar()), jobs_(new QStackedWidget),
      panels_(new QStackedWidget), problems_(new ProblemsPanel(*this)), notice_(new Banner("module-notice", this)) {
    auto* header = new QHBoxLayout;
    header->addWidget(tabs_);
    header->addStretch();
    header->addWidget(windowActions_);
    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::HLine);
    rule->setForegroundRole(QPalette::Mid);
    rule->setFixedHeight(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(rule);
    layout->addWidget(buildBody(), 1);
    connect(tabs_, &QTabBar::currentChanged, this, &Editor::followShownPage);

    notice_->layout()->setContentsMargins(10, 0, 2, 0);
    connect(notice_, &Banner::told, this, &Editor::placeNotice);
    noticeModules(document, *notice_);
    shelveZoomActions(*this);
    shelveSeparator(Shelf::ViewMenu);
    shelve(Shelf::ViewMenu, tr("&Next Problem"), {}, Qt::Key_F8, tr("Show the next problem"),
           [this] { showNextProblem(); });
    shelve(Shelf::ViewMenu, tr("Go to &Properties"), {}, Qt::Key_F6,
           tr("Move the keyboard between the page and the panel beside it"), [this] { toggleFocus(); });
    shelveSeparator(Shelf::ViewMenu);
    windowActions_->addAction(shelve(Shelf::DesignMenu, tr("&Style…"), "brush", Qt::CTRL | Qt::SHIFT | Qt::Key_Y,
                                     tr("Choose how the art looks, and its colours"),
                                     [this] { (new StyleDialog(this, document_))->open(); }));
    windowActions_->addSeparator();
}

Editor::~Editor() {
    // The panels refer to the pages, and tabs signal as each page is destroyed.
    for (QTabWidget* sections : jobs_->findChildren<QTabWidget*>(Qt::FindDirectChildrenOnly)) {
        sections->disconnect(this);
    }
    delete side_;
    delete jobs_;
}

QWidget* Editor::buildBody() {
    auto* side = new QSplitter(Qt::Vertical);
    side->addWidget(panels_);
    side->addWidget(problems_);
    side->setChildrenCollapsible(false);
    side->setSizes({5400, 4600});
    side->setMinimumWidth(260);
    side_ = side;
    auto* body = new QSplitter;
    body->addWidget(jobs_);
    body->addWidget(side);
    body->setChildrenCollapsible(false);
    body->setStretchFactor(0, 1);
    body->setSizes({1, QSettings().value(sideWidthKey, 320).toInt()});
    connect(body, &QSplitter::splitterMoved, this, [side] { QSettings().setValue(sideWidthKey, side->width()); });
    return body;
}

void Editor::offerOnEveryPage(const QList<QAction*>& actions) {
    windowActions_->addActions(actions);
}

void Editor::resizeEvent(QResizeEvent*) {
    placeNotice();
}

// Beside the tabs and outside the layout, since the canvas must not move under a tool that is at work.
void Editor::placeNotice() {
    const QSize tabs = tabs_->sizeHint();
    const int left = tabs.width() + 8;
    const int room = width() - left - windowActions_->sizeHint().width();
    notice_->setGeometry(left, 0, room, std::max(tabs.height(), notice_->heightForWidth(room)));
    notice_->raise();
}

QWidget* Editor::holderOf(const Job& job) {
    if (job.sections.size() == 1) {
        return job.sections.front().page;
    }
    auto* tabs = new QTabWidget;
    tabs->setObjectName("sections");
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(job.title);
    for (const Job::Section& section : job.sections) {
        tabs->addTab(section.page, section.title);
    }
    connect(tabs, &QTabWidget::currentChanged, this, &Editor::followShownPage);
    return tabs;
}

void Editor::addPanels(const Job& job, int index) {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    panels_->addWidget(tabs);
    for (const Job::Panel& panel : job.panels) {
        tabs->addTab(panel.widget, panel.title);
        const auto show = [=, this, widget = panel.widget] {
            tabs_->setCurrentIndex(index);
            tabs->setCurrentWidget(widget);
        };
        if (tabs->count() > 1) {
            shelve(Shelf::ViewMenu, panel.title, {}, {}, panel.widget->accessibleDescription(), show);
        }
        if (panel.findables) {
            searched_.emplace_back(panel.findables, show);
        }
    }
}

void Editor::addJob(const Job& job) {
    const int index = jobs_->addWidget(holderOf(job));
    jobs_->widget(index)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (const Job::Section& section : job.sections) {
        Page* page = sections_.emplace_back(PlacedSection{section, index}).page;
        page->offerActions(false);
        searched_.emplace_back([page] { return page->findables(); }, [this, page] { bringForward(*page); });
        connect(page, &Page::wanted, this, [this, page] { bringForward(*page); });
        connect(page, &Page::progressed, tabs_,
                [this, index](std::optional<double> done) { tabs_->setProgress(index, done); });
        connect(page, &Page::hintChanged, this, [this, page](const QString& hint) {
            if (page == &shownPage()) {
                emit hintChanged(hint);
            }
        });
    }
    const QAction* show = shelve(Shelf::ViewMenu, job.title, job.icon, Qt::CTRL | job.key, job.tip, [this, index] {
        tabs_->setCurrentIndex(index);
        shownPage().setFocus();
    });
    addPanels(job, index);
    tabs_->setTabToolTip(tabs_->addTab(show->icon(), job.title), show->toolTip());
}

const Editor::PlacedSection& Editor::shown() const {
    const auto* sections = qobject_cast<const QTabWidget*>(jobs_->currentWidget());
    const QWidget* page = sections != nullptr ? sections->currentWidget() : jobs_->currentWidget();
    return *std::ranges::find(sections_, page, &PlacedSection::page);
}

void Editor::bringForward(Page& page) {
    const int job = std::ranges::find(sections_, &page, &PlacedSection::page)->job;
    if (auto* sections = qobject_cast<QTabWidget*>(jobs_->widget(job))) {
        sections->setCurrentWidget(&page);
    }
    tabs_->setCurrentIndex(job);
}

void Editor::followShownPage() {
    // Whoever steps through tabs or problems with the keyboard goes on doing so.
    QWidget* focused = QApplication::focusWidget();
    const bool isStepping = qobject_cast<QTabBar*>(focused) != nullptr || problems_->isAncestorOf(focused);
    panels_->setCurrentIndex(tabs_->currentIndex());
    side_->setVisible(static_cast<QTabWidget*>(panels_->currentWidget())->count() > 0);
    // At once, so that the page has its width when it is first shown.
    static_cast<QSplitter*>(side_->parentWidget())->refresh();
    // Or the widest page would decide how narrow the window can be on every other.
    jobs_->currentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    jobs_->setCurrentIndex(tabs_->currentIndex());
    jobs_->currentWidget()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    for (const PlacedSection& section : sections_) {
        section.page->offerActions(section.page == &shownPage());
    }
    setFocusProxy(&shownPage());
    (isStepping && focused->isVisible() ? focused : &shownPage())->setFocus();
    notice_->hide();
    emit hintChanged({});
    emit pageChanged();
}

void Editor::toggleFocus() {
    QWidget* panel = static_cast<QTabWidget*>(panels_->currentWidget())->currentWidget();
    (panel == nullptr || side_->isAncestorOf(QApplication::focusWidget()) ? &shownPage() : panel)->setFocus();
}

void Editor::showProblem(const files::Finding* finding) {
    Page* showing = nullptr;
    for (const PlacedSection& section : sections_) {
        section.page->showFinding(nullptr);
        showing = finding != nullptr && section.page->canShowFinding(*finding) ? section.page : showing;
    }
    if (showing != nullptr) {
        bringForward(*showing);
        showing->showFinding(finding);
    } else if (finding != nullptr && side_->isHidden()) {
        tabs_->setCurrentIndex(0);
    }
}

void Editor::showNextProblem() {
    if (document_.findings().empty()) {
        emit hintChanged(tr("There are no problems"));
    }
    problems_->selectNext();
}

std::optional<Editor::Demonstration> Editor::demonstrationOf(const files::Finding& finding) {
    for (const PlacedSection& section : sections_) {
        if (std::optional<Demonstration> offer = section.page->demonstrationOfFinding(finding)) {
            offer->show = [this, page = section.page, show = offer->show] {
                bringForward(*page);
                show();
            };
            return offer;
        }
    }
    return std::nullopt;
}

std::vector<Findable> Editor::findables() {
    std::vector<Findable> all;
    for (const PlacedSection& section : sections_) {
        if (!section.title.isEmpty()) {
            all.push_back(
                {section.title, tabs_->tabText(section.job), {}, [this, page = section.page] { bringForward(*page); }});
        }
    }
    for (const auto& [contents, show] : searched_) {
        for (Findable& each : contents()) {
            all.emplace_back(each).go = [show, go = each.go] {
                show();
                go();
            };
        }
    }
    return all;
}

Page* Editor::pageOf(const QAction& action) const {
    const auto owner =
        std::ranges::find_if(sections_, [&](const PlacedSection& section) { return section.page->offers(action); });
    return owner == sections_.end() ? nullptr : owner->page;
}

QString Editor::nameOfPage(const Page& page) const {
    const PlacedSection& section = *std::ranges::find(sections_, &page, &PlacedSection::page);
    return section.title.isEmpty() ? tabs_->tabText(section.job) : section.title;
}

QAction* Editor::shelve(Shelf shelf, const QString& text, const QString& icon, const QKeySequence& shortcut,
                        const QString& tip, const std::function<void()>& run) {
    QAction* action = makeAction(this, text, icon, shortcut, tip, run);
    shelve(shelf, action);
    return action;
}

void Editor::shelveSeparator(Shelf shelf) {
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    shelve(shelf, separator);
}

} // namespace tilewright::views
