#pragma once

#include "model/files/library.h"
#include "views/print/page.h"

namespace tilewright::print {

/// Where a file of a kit will be found, given the suffix of its name.
using AddressOf = std::function<QString(const QString&)>;

struct Kit {
    QString title;
    Settings settings;
    /// Never empty.
    std::vector<Page> pages;
    /// For Tabletop Simulator: its saved game, and the rulebook that lies on its table.
    std::function<QByteArray(const AddressOf&)> savedGame;
    std::shared_ptr<const Kit> rulebook;
    /// Where the pages differ from what the designer wrote or chose, as clauses.
    std::vector<Text> warnings;

    /// Whether a page goes through a printer. Cutter outlines do not, unless there is nothing else.
    bool prints(const Page& page) const;
    bool isDuplex() const;
    /// Whether there is anything to cut out.
    bool hasPieces() const;
    /// How many sheets of paper it takes.
    int sheets() const;
};

/// One version of a scenario, with all that it refers to.
struct Edition {
    AnyScenario scenario;
    files::Library library;
};

AnyScenario restyled(AnyScenario scenario, KitStyle style);

/// Lays out the parts that the settings ask for. Fails with the reason if they hold nothing, or do not fit.
/// With `printed`, the pieces that a kit of that version holds already are left out.
tl::expected<Kit, Text> kitOf(const AnyScenario& scenario, const files::Library& library, const Settings& settings,
                              const std::optional<Edition>& printed = std::nullopt);

/// A sentence for each of the first few, and then how many more there are.
QStringList warningLines(const std::vector<Text>& warnings, std::size_t most);

} // namespace tilewright::print
