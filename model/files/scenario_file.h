#pragma once

#include "model/carcassonne/scenario.h"
#include "model/catan/scenario.h"
#include "model/files/files.h"
#include "model/files/source_map.h"

#include <QStringList>

#include <span>
#include <variant>

namespace tilewright {

/// In the order of AnyScenario's alternatives.
enum class Game { Catan, Carcassonne };

constexpr auto wordsFor(Game) {
    return std::to_array<Word>({{"catan", "Catan"}, {"carcassonne", "Carcassonne"}});
}

using AnyScenario = std::variant<catan::Scenario, carcassonne::Scenario>;

inline Game gameOf(const AnyScenario& scenario) {
    return static_cast<Game>(scenario.index());
}

AnyScenario emptyScenario(Game game);
const About& aboutOf(const AnyScenario& scenario);

} // namespace tilewright

namespace tilewright::files {

/// The files that a shared file holds beside its scenario, by their paths.
using Enclosure = std::map<QString, QByteArray>;

struct ScenarioFile {
    AnyScenario scenario;
    SourceMap source;
    /// Only of a shared file or an add-on. Whatever its scenario names is looked for here, and nowhere else.
    std::optional<Enclosure> enclosed;
};

struct Written {
    QByteArray bytes;
    /// What these bytes could not hold, each as a phrase: "the 2 volcanoes".
    std::vector<Text> losses;
    /// Of these bytes, as `encodeScenario` read them back.
    SourceMap source;
};

/// A kind of file that holds a scenario. Both functions throw Malformed.
struct FileFormat {
    const char* label;
    QStringList extensions;
    ScenarioFile (*read)(const QByteArray& bytes);
    Written (*write)(const ScenarioFile& file);
};

/// Tilewright's own comes first.
std::span<const FileFormat> fileFormats();

/// Whether a file of this name would be in Tilewright's own format, which loses nothing.
bool isOwnFormat(const QString& path);

/// Whether it would be one file that holds a scenario with all that it needs.
bool isSharedFormat(const QString& path);

bool isAddOnFormat(const QString& path);

Result<ScenarioFile> loadScenario(const QString& path);

/// Reads bytes as a file of that name would be read.
Result<ScenarioFile> decodeScenario(const QByteArray& bytes, const QString& path);

/// The bytes for a file of that name, to be given to `writeFile`. They are proved to open again.
Result<Written> encodeScenario(const ScenarioFile& file, const QString& path);

} // namespace tilewright::files
