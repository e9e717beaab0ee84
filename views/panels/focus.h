#pragma once

class QWidget;

namespace tilewright::views {

/// Whenever `holder` is given the keyboard, it passes it to `entry`. A focus proxy would do that too, but would make
/// the Tab key skip much of what the holder holds.
void startKeyboardAt(QWidget& holder, QWidget* entry);

} // namespace tilewright::views
