#pragma once

#include "model/files/library.h"
#include "model/files/scenario_file.h"
#include "model/files/writing.h"

#include <QFile>

/// Scenarios to and from text, for tests. A failure here is a fault of the test, and ends it.
namespace tilewright::testing {

inline files::ScenarioFile fileFrom(const QByteArray& yaml) {
    files::Result<files::ScenarioFile> read = files::decodeScenario(yaml, "test.yaml");
    if (!read) {
        qFatal("%s", qPrintable(read.error().describe()));
    }
    return std::move(*read);
}

/// `keys` is all that follows the format and the game, so its first line is line 3.
inline catan::Scenario mapFrom(const QByteArray& keys) {
    return std::get<catan::Scenario>(fileFrom("format: 1\ngame: catan\n" + keys).scenario);
}

inline carcassonne::Scenario tileSetFrom(const QByteArray& keys) {
    return std::get<carcassonne::Scenario>(fileFrom("format: 1\ngame: carcassonne\n" + keys).scenario);
}

/// With the scenario's bundled packs.
inline carcassonne::Library libraryOf(const carcassonne::Scenario& scenario) {
    return files::libraryFor(files::ScenarioFile{scenario}, {}).forCarcassonne;
}

inline QByteArray textOf(const files::ScenarioFile& file) {
    return files::encodeScenario(file, "test.yaml").value().bytes;
}

inline QByteArray contentsOf(const QString& path) {
    return files::readFile(path).value();
}

inline QString fileWith(const QString& path, const QByteArray& bytes) {
    if (const files::Result<void> written = files::writeFile(path, bytes); !written) {
        qFatal("%s", qPrintable(written.error().describe()));
    }
    return path;
}

/// Seven hexes of land: small, and legal for two players.
inline const QByteArray smallIsland = R"(format: 1
game: catan
title: Small Island
players: 2
victory_points: 6
hexes:
  - {at: [1, 0], terrain: forest, number: 6}
  - {at: [2, 0], terrain: hills, number: 5}
  - {at: [0, 1], terrain: pasture, number: 9}
  - {at: [1, 1], terrain: desert}
  - {at: [2, 1], terrain: fields, number: 4}
  - {at: [1, 2], terrain: mountains, number: 10}
  - {at: [2, 2], terrain: forest, number: 8}
)";

} // namespace tilewright::testing
