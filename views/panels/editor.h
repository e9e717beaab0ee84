#pragma once

#include "model/common/enum_set.h"
#include "model/document/document.h"
#include "views/panels/actions.h"
#include "views/panels/findable.h"

#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

class QStackedWidget;

namespace tilewright::views {

class Banner;
class JobTabs;
class Page;
class ProblemsPanel;

/// The parts of the window that an editor adds actions to.
enum class Shelf { EditMenu, ViewMenu, ToolsMenu, DesignMenu, StatusBar };

constexpr auto wordsFor(Shelf) {
    return std::to_array<Word>({{"edit"}, {"view"}, {"tools"}, {"design"}, {"status"}});
}

/// One of the things that a designer does, which has a tab and all the window below it.
struct Job {
    struct Section {
        Page* page;
        /// Where the manual explains it, such as "window.md#problems".
        QString manual;
        /// Needed where a job has several.
        QString title;
    };
    /// It stands beside the job's pages, above the problems. A job without any has the whole width.
    struct Panel {
        QString title;
        QWidget* widget;
        /// What the window's search finds in it, if anything.
        std::function<std::vector<Findable>()> findables;
    };

    QString title;
    /// A file in resources/icons.
    QString icon;
    /// The digit that shows it, with Ctrl.
    Qt::Key key;
    QString tip;
    std::vector<Section> sections;
    std::vector<Panel> panels;
};

/// All of the window that is about one scenario: its jobs with their pages and panels, and the actions that those add
/// while it is built. It passes the window's requests to the page that they concern.
class Editor : public QWidget {
    Q_OBJECT

public:
    explicit Editor(Document& document);
    ~Editor() override;

    Document& document() const { return document_; }
    const QList<QAction*>& actionsOn(Shelf shelf) const { return shelves_[shelf]; }
    /// Shows actions of the window, such as Undo, beside the tabs.
    void offerOnEveryPage(const QList<QAction*>& actions);

    /// Brings a problem's places into view and marks them. Null ends the marking.
    void showProblem(const files::Finding* finding);
    void showNextProblem();
    /// Something more that can be shown about a problem, such as a game that proves it, and the button's text.
    struct Demonstration {
        QString label;
        std::function<void()> show;
    };
    std::optional<Demonstration> demonstrationOf(const files::Finding& finding);

    /// It owns the job's pages and panels from then on.
    void addJob(const Job& job);
    Page& shownPage() const { return *shown().page; }
    /// Where the manual explains the page that is shown.
    QString shownTopic() const { return shown().manual; }
    /// What each page offers besides its actions. Going to one brings its page forward.
    std::vector<Findable> findables();
    /// The page that an action works on. Null if it works on any.
    Page* pageOf(const QAction& action) const;
    QString nameOfPage(const Page& page) const;

    /// Adds an action to the end of a shelf. `icon` names a file in resources/icons, or is empty.
    QAction* shelve(Shelf shelf, const QString& text, const QString& icon, const QKeySequence& shortcut,
                    const QString& tip, const std::function<void()>& run);
    void shelve(Shelf shelf, QAction* action) { shelves_[shelf] << action; }
    void shelveSeparator(Shelf shelf);

signals:
    /// What a click would do now, for the status bar.
    void hintChanged(const QString& hint);
    /// What Undo and Redo should act on: the moves while a game is shown, and otherwise the document.
    void historyChosen(QUndoStack* history);
    void pageChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct PlacedSection : Job::Section {
        int job;
    };

    QWidget* buildBody();
    QWidget* holderOf(const Job& job);
    void addPanels(const Job& job, int index);
    const PlacedSection& shown() const;
    void bringForward(Page& page);
    void followShownPage();
    void toggleFocus();
    void placeNotice();

    Document& document_;
    JobTabs* tabs_;
    QToolBar* windowActions_;
    QStackedWidget* jobs_;
    QWidget* side_ = nullptr;
    QStackedWidget* panels_;
    ProblemsPanel* problems_;
    Banner* notice_;
    std::vector<PlacedSection> sections_;
    /// For each page and panel that can be searched: what it has, and what brings it into sight.
    std::vector<std::pair<std::function<std::vector<Findable>()>, std::function<void()>>> searched_;
    EnumMap<Shelf, QList<QAction*>> shelves_;
};

} // namespace tilewright::views
