#pragma once

#include "model/catan/editing/clip.h"
#include "model/document/document.h"

#include <deque>

namespace tilewright::views {

/// The selected hexes, and the edits that act on all of them.
class MapSelection : public QObject {
    Q_OBJECT

public:
    explicit MapSelection(Document& document);

    const catan::Cells& cells() const { return cells_; }
    bool empty() const { return cells_.empty(); }
    /// Cells without a hex are left out.
    void select(catan::Cells cells);

    /// What the selection turns and mirrors about.
    catan::Cell pivot() const;
    /// Until something else is selected or edited, moving on brings back what the selection covered.
    void move(const catan::Motion& motion, const QString& label, Gesture gesture = Gesture::None);

    void copy() const;
    void erase(const QString& label);
    /// Lays the clipboard's hexes round `middle`, or where they came from. False if it holds none.
    bool paste(std::optional<catan::Cell> middle);

    /// Commits a change of each selected hex, and switches on the modules that this needs.
    void editEach(const QString& label, const std::function<void(catan::Scenario&, catan::Cell)>& change);

signals:
    void changed();

private:
    const catan::Scenario& scenario() const { return document_.as<catan::Scenario>(); }
    void land(catan::FloatingClip clip, catan::Scenario landed, const QString& label, Gesture gesture);
    void followDocument();

    Document& document_;
    catan::Cells cells_;
    std::optional<catan::FloatingClip> floating_;
    /// What was selected around the latest moves, so that the selection follows undo and redo.
    std::deque<std::pair<catan::Scenario, catan::Cells>> trail_;
};

} // namespace tilewright::views
