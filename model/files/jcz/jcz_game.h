#pragma once

#include "model/carcassonne/play/record.h"
#include "model/files/files.h"

/// JCloisterZone's saved games.
namespace tilewright::files {

struct JczGame {
    std::string title;
    /// By seat.
    std::vector<std::string> players;
    /// Its tiles go by JCloisterZone's ids. An illegal move is its `misplay`.
    carcassonne::Account replay;
};

bool isJczGame(const QString& path);

/// Fails for a file that is damaged, or that uses an expansion or a rule that is not played here.
Result<JczGame> replayJcz(const QByteArray& bytes, const QString& path);

} // namespace tilewright::files
