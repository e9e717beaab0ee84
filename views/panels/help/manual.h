#pragma once

#include "model/files/scenario_file.h"

#include <QStringList>

#include <vector>

/// The pages of docs, as they are compiled in. An address is a page's file name, and perhaps a # and an anchor.
namespace tilewright::views {

struct ManualPage {
    QString file;
    /// The row of the README's table that lists it.
    QString topic;
    QString title;
    /// Those below the title.
    QStringList headings;
    QString markdown;
};

/// In the order of the README's table.
const std::vector<ManualPage>& manualPages();
/// Null if there is none at the address.
const ManualPage* manualPageAt(const QString& address);
/// As GitHub makes it, so that the same links work there and here.
QString anchorOf(const QString& heading);
/// The address of the place that explains a check. Its anchor is the check's id.
QString manualOnCheck(Game game, const QString& check);

} // namespace tilewright::views
