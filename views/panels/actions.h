#pragma once

#include <QAction>

#include <functional>

class QToolBar;

namespace tilewright::views {

/// An action whose tooltip tells its shortcut too, and which commits what is being typed before it runs.
/// `icon` names a file in resources/icons, or is empty.
QAction* makeAction(QObject* owner, const QString& text, const QString& icon, const QKeySequence& shortcut,
                    const QString& tip, const std::function<void()>& run);

/// Its buttons have words, and the Tab key reaches them.
QToolBar* makeToolBar();

} // namespace tilewright::views
