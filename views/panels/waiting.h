#pragma once

#include <QWidget>

#include <functional>
#include <stop_token>

namespace tilewright::views {

/// Does the work on another thread, behind a dialog if it takes long. False if the user has cancelled it there.
bool waitFor(QWidget* parent, const QString& doing, const std::function<void(const std::stop_token&)>& work);

} // namespace tilewright::views
