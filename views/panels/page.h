#pragma once

#include "model/document/property.h"
#include "views/panels/editor.h"

namespace tilewright::views {

class Canvas;

/// One page of an editor. It shelves its actions in its constructor.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Editor& editor) : editor_(editor) {}

    Editor& editor() const { return editor_; }
    Document& document() const { return editor_.document(); }

    /// What the zoom actions act on, if anything.
    virtual Canvas* canvas() { return nullptr; }

    virtual std::vector<Property> selectionProperties() { return {}; }
    /// What the window's search finds here, besides the actions.
    virtual std::vector<Findable> findables() { return {}; }

    virtual bool canShowFinding(const files::Finding&) const { return false; }
    virtual void showFinding(const files::Finding*) {}
    virtual std::optional<Editor::Demonstration> demonstrationOfFinding(const files::Finding&) { return std::nullopt; }

    /// As Editor's, but the action is visible and enabled only while this page is shown, so pages may share shortcuts.
    QAction* shelve(Shelf shelf, const QString& text, const QString& icon, const QKeySequence& shortcut,
                    const QString& tip, const std::function<void()>& run);
    void shelve(Shelf shelf, QAction* action);
    void shelveSeparator(Shelf shelf);
    void offerActions(bool offered);
    bool offers(const QAction& action) const { return actions_.contains(&action); }

signals:
    void selectionChanged();
    void hintChanged(const QString& hint);
    /// Asks the editor to bring this page forward.
    void wanted();
    /// From 0 to 1 while the page is at work, and then nothing.
    void progressed(std::optional<double> done);

private:
    Editor& editor_;
    QList<QAction*> actions_;
};

/// A page that knows its game.
template <typename GameScenario>
class GamePage : public Page {
public:
    using Scenario = GameScenario;
    using Page::Page;

    const Scenario& scenario() const { return document().template as<Scenario>(); }
    const auto& library() const { return document().library().of(scenario()); }

    /// Whether this page can show the problem's places. Of several that can, the last is used.
    virtual bool canShow(const Problem<Scenario>&) const { return false; }
    /// Brings the places into view and marks them. Null ends the marking.
    virtual void showProblem(const Problem<Scenario>*) {}
    /// The editor brings this page forward before it runs the demonstration.
    virtual std::optional<Editor::Demonstration> demonstrationOf(const Problem<Scenario>&) { return std::nullopt; }

private:
    static const Problem<Scenario>* problemIn(const files::Finding* finding) {
        return finding == nullptr ? nullptr : &std::get<Problem<Scenario>>(finding->problem);
    }

    bool canShowFinding(const files::Finding& finding) const final { return canShow(*problemIn(&finding)); }
    void showFinding(const files::Finding* finding) final { showProblem(problemIn(finding)); }
    std::optional<Editor::Demonstration> demonstrationOfFinding(const files::Finding& finding) final {
        return demonstrationOf(*problemIn(&finding));
    }
};

} // namespace tilewright::views
