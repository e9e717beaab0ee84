#pragma once

#include "app/window/workspace.h"

class QMenu;

namespace tilewright::app {

/// The actions that pass a scenario on, or hold it against another version.
class Sharing {
public:
    /// Adds them to the menu. `shown` gives the tab in front.
    Sharing(QMenu& menu, const std::function<Workspace&()>& shown);

    /// Puts buttons for those that suit its game on a tab's Print page.
    void offerIn(const Workspace& workspace) const;
    /// Enables those that suit the tab in front, which is null on the start page.
    void follow(const Workspace* workspace) const;

private:
    QList<QAction*> sharing_;
    QList<QAction*> publishing_;
    QMenu* forum_ = nullptr;
    EnumMap<Game, QAction*> forOtherProgram_;
};

} // namespace tilewright::app
