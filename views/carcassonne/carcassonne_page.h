#pragma once

#include "views/panels/editor.h"

namespace tilewright::views {

class Canvas;

/// One page of the Carcassonne editor. It shelves its actions in its constructor.
class CarcassonnePage : public QWidget {
    Q_OBJECT

public:
    using Scenario = carcassonne::Scenario;

    explicit CarcassonnePage(Editor& editor) : editor_(editor) {}

    Document& document() const { return editor_.document(); }
    const Scenario& scenario() const { return document().as<Scenario>(); }
    const carcassonne::Library& library() const { return document().library().forCarcassonne; }

    /// What the zoom actions act on.
    virtual Canvas* canvas() = 0;

    /// Whether this page can show the problem's places. Of several that can, the last is used.
    virtual bool canShow(const Problem<Scenario>&) const { return false; }
    /// Brings the places into view and marks them. Null ends the marking.
    virtual void showProblem(const Problem<Scenario>*) {}
    /// The editor brings this page forward before it runs the demonstration.
    virtual std::optional<Editor::Demonstration> demonstrationOf(const Problem<Scenario>&) { return std::nullopt; }
    virtual std::vector<Property> selectionProperties() { return {}; }

    /// As Editor's, but the action is visible and enabled only while this page is shown, so pages may share shortcuts.
    QAction* shelve(Shelf shelf, const QString& text, const QString& icon, const QKeySequence& shortcut,
                    const QString& tip, const std::function<void()>& run);
    void shelve(Shelf shelf, QAction* action);
    void shelveSeparator(Shelf shelf);
    void offerActions(bool offered);

signals:
    void selectionChanged();
    void hintChanged(const QString& hint);
    /// Asks the editor to bring this page forward.
    void wanted();

private:
    Editor& editor_;
    QList<QAction*> actions_;
};

} // namespace tilewright::views
