#pragma once

#include "model/files/files.h"

#include <QStringList>

/// The model's words, made fit for the window.
namespace tilewright {

inline QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

template <Named E>
QString titleOf(E value) {
    return capitalised(translated(Text(labelOf(value))));
}

template <Named E>
QStringList titlesOf() {
    QStringList titles;
    for (const E value : every<E>) {
        titles << titleOf(value);
    }
    return titles;
}

/// A tooltip guesses whether its text is markup. This settles it, and makes long text wrap.
inline QString plainToolTip(const QString& text) {
    return text.isEmpty() ? QString() : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

/// For menus and buttons, where an ampersand would mark a shortcut letter.
inline QString menuText(QString text) {
    return text.replace('&', "&&");
}

} // namespace tilewright
