#pragma once

#include "model/catan/scenario.h"
#include "model/files/source_map.h"

class QRegularExpressionMatch;

namespace tilewright::files::pioneers {

inline constexpr Rule oddity{"pioneers-oddity", Severity::Note,
                             "Pioneers accepts this, but a scenario has no place for it, so a conversion drops it."};
inline constexpr Rule doubtful{"pioneers-doubtful", Severity::Warning,
                               "Pioneers would not play the file as Tilewright has read it."};

/// Reads the rows between `map` and the closing dot, and deals the numbers onto them. Throws Malformed.
class GridReader {
public:
    /// `unread` is given what the scenario has no place for.
    GridReader(catan::Scenario& scenario, SourceMap& source, std::vector<Text>& unread)
        : scenario_(scenario), source_(source), unread_(unread) {}

    void readRow(const QString& text, int line);

    /// Gives the scenario its hexes and its robber. `listedAt` is where the chits stand.
    void deal(const std::vector<int>& chits, LineAndColumn listedAt);

private:
    void readHex(const QRegularExpressionMatch& parts, catan::Cell cell, LineAndColumn position);
    void readWaters(const QRegularExpressionMatch& parts, catan::Cell cell, LineAndColumn position);

    catan::Scenario& scenario_;
    SourceMap& source_;
    std::vector<Text>& unread_;
    int rows_ = 0;
    bool oversized_ = false;
    std::vector<catan::Hex> hexes_;
    /// Indices into `hexes_`, by their place in the dealing order.
    std::map<int, std::size_t> order_;
};

} // namespace tilewright::files::pioneers
