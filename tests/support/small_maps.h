#pragma once

#include "model/catan/checks/check.h"
#include "tests/support/scenario_text.h"

/// Small Catan maps to vary, and ways to read their problems.
namespace tilewright::testing {

/// Seven hexes round a desert at 1,1, with no problem of any kind for two players. Each of `hexes` is the inside of a
/// hex's braces, and takes the place of the one in its cell.
inline QByteArray flowerText(const QByteArray& keys = {}, const QByteArrayList& hexes = {}) {
    QByteArrayList all{"at: [1, 0], terrain: forest, number: 6",  "at: [2, 0], terrain: hills, number: 5",
                       "at: [0, 1], terrain: pasture, number: 9", "at: [1, 1], terrain: desert",
                       "at: [2, 1], terrain: fields, number: 4",  "at: [1, 2], terrain: mountains, number: 10",
                       "at: [2, 2], terrain: forest, number: 8"};
    for (const QByteArray& hex : hexes) {
        all.removeIf([&](const QByteArray& old) { return old.startsWith(hex.left(hex.indexOf(']') + 1)); });
    }
    const QByteArray players = keys.startsWith("players") ? "" : "players: 2\n";
    return players + keys + "\nhexes:\n  - {" + (all + hexes).join("}\n  - {") + "}\n";
}

inline catan::Scenario flower(const QByteArray& keys = {}, const QByteArrayList& hexes = {}) {
    return mapFrom(flowerText(keys, hexes));
}

inline catan::Scenario catanTemplate(const QString& name) {
    return std::get<catan::Scenario>(files::loadScenario(":/scenarios/" + name + ".yaml").value().scenario);
}

inline std::vector<Problem<catan::Scenario>> problemsOf(const catan::Scenario& scenario, std::string_view rule,
                                                        const catan::Library& library = {}) {
    std::vector<Problem<catan::Scenario>> problems = check(scenario, library);
    std::erase_if(problems, [&](const auto& problem) { return problem.rule.id != rule; });
    return problems;
}

/// The messages of the problems that are at least so severe.
inline QStringList complaintsAbout(const catan::Scenario& scenario, Severity mildest) {
    QStringList messages;
    for (const Problem<catan::Scenario>& problem : check(scenario, {})) {
        if (problem.rule.severity <= mildest && !problem.waived) {
            messages << translated(problem.message);
        }
    }
    return messages;
}

/// "1,0; 2,0 NE".
inline QString namesOf(const std::vector<catan::Place>& places) {
    QStringList names;
    for (const catan::Place& place : places) {
        names << QString::fromStdString(nameOf(place));
    }
    return names.join("; ");
}

} // namespace tilewright::testing
