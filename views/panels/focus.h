#pragma once

class QWidget;

namespace tilewright::views {

/// What Tab and Shift+Tab do: the keyboard goes on through the window's controls in the order that they were put
/// together. Qt's own chain skips much of a page that has a focus proxy, or that is filled anew.
bool moveKeyboard(QWidget& window, bool forward);

} // namespace tilewright::views
