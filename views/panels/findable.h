#pragma once

#include <QKeySequence>
#include <QString>

#include <algorithm>
#include <functional>

namespace tilewright::views {

/// Something that the window's search can lead to.
struct Findable {
    QString name;
    /// What it is, or where: "Module", "Edit menu".
    QString where;
    QString help;
    std::function<void()> go;
    QKeySequence keys;
};

/// Whether the text holds every word that was typed, in any case and order.
inline bool matchesSearch(const QString& text, const QString& typed) {
    return std::ranges::all_of(typed.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace tilewright::views
