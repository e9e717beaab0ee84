#include "model/files/album.h"
#include "model/files/bundled.h"
#include "model/files/set_origins.h"

#include <QDir>

#include <algorithm>

/// The album's part for sets that a scenario names by their files.
namespace tilewright::files {

using carcassonne::SetFault;
using carcassonne::SetName;

struct Album::SetWalk {
    carcassonne::TileSet& set;
    carcassonne::Library& library;
    /// The files that lead to this one.
    QStringList trail;
    int& filesLeft;
    /// For the shared files among them to unpack to.
    long long& bytesLeft;
    std::map<carcassonne::PicturePath, Entry>& lent;
    /// Every file on the way here was named as a pack.
    bool bringsRules;
};

namespace {

Result<ScenarioFile> readSetFile(const QString& name, const QString& onDisk, const std::optional<Enclosure>& enclosed) {
    const auto failure = [&](const char* cause) { return tl::unexpected(FileError{name, {}, Text(cause)}); };
    if (enclosed ? !enclosed->contains(name) : !QFileInfo(onDisk).isFile()) {
        return failure("there is no such file");
    }
    // The name, not where a link leads, says what kind of file it is.
    Result<ScenarioFile> file =
        (enclosed ? enclosed->at(name) : readFile(onDisk)).and_then([&](const QByteArray& bytes) {
            return decodeScenario(bytes, name);
        });
    if (file && gameOf(file->scenario) != Game::Carcassonne) {
        return failure("it is a Catan scenario");
    }
    if (file && enclosed && !file->enclosed) {
        // What comes out of a shared file may reach no further than that file could.
        file->enclosed.emplace();
    }
    return file;
}

/// A set also stands for the sets that it draws on, and so names their authors and licences after its own.
void addCredit(std::string& credits, const std::string& more) {
    if (!more.empty() && ("; " + credits + ';').find("; " + more + ';') == std::string::npos) {
        credits += (credits.empty() ? "" : "; ") + more;
    }
}

} // namespace

std::shared_ptr<Album::SetFile> Album::setFile(const SetName& name, const QString& scenarioPath, SetWalk& walk) {
    const NamedFile source = enclosed_ ? NamedFile() : fileNamedBy(scenarioPath, name.text);
    const Version version = versionOf(source.path);
    std::shared_ptr<SetFile>& kept = sets_[name];
    if (kept && (kept->inMemory || (kept->source == source && kept->version == version))) {
        return kept;
    }
    Result<ScenarioFile> file = readSetFile(tidyPath(QString::fromStdString(name.text)), source.path, enclosed_);
    Album album(file ? file->enclosed : std::nullopt);
    kept = std::make_shared<SetFile>(source, version, std::move(file), std::move(album));
    kept->picturePrefix = walk.set.name.text + '/' + name.text + '/';
    for (Shared<carcassonne::Tile> tile : kept->file ? kept->scenario().tiles : kept->tiles) {
        if (tile->picture) {
            tile.edit([&](carcassonne::Tile& next) { next.picture->file.text.insert(0, kept->picturePrefix); });
        }
        kept->tiles.push_back(tile);
    }
    return kept;
}

std::optional<SetFault> Album::gather(const SetName& name, const QString& scenarioPath, SetWalk& walk) {
    if (!enclosed_ && walk.trail.contains(fileNamedBy(scenarioPath, name.text).path)) {
        return SetFault{Text("“{}” leads back to itself", name.text), true};
    }
    if (--walk.filesLeft < 0) {
        return SetFault{Text("a scenario can draw on at most {} files", limits::setFiles)};
    }
    const SetFault tooLarge{Text("the shared files that a scenario draws on can unpack to at most {} MB in all",
                                 limits::unpackedBytes >> 20)};
    if (walk.bytesLeft < 0) {
        return tooLarge;
    }
    const std::shared_ptr<SetFile> read = setFile(name, scenarioPath, walk);
    if (!read->file) {
        return SetFault{Text::verbatim(
            FileError{QString::fromStdString(name.text), read->file.error().position, read->file.error().cause}
                .describe()
                .toStdString())};
    }
    for (const auto& [path, bytes] : read->file->enclosed.value_or(Enclosure())) {
        if ((walk.bytesLeft -= bytes.size()) < 0) {
            return tooLarge;
        }
    }
    const carcassonne::Scenario& scenario = read->scenario();
    if (walk.set.title.empty()) {
        walk.set.about = scenario.about;
        walk.set.title = scenario.about.title.empty() ? name.text : scenario.about.title;
    } else if (!scenario.tiles.empty()) {
        addCredit(walk.set.about.author, scenario.about.author);
        addCredit(walk.set.about.licence, scenario.about.licence);
    }
    std::ranges::copy(read->tiles, std::back_inserter(walk.set.tiles));
    std::ranges::copy(scenario.symbols, std::back_inserter(walk.set.symbols));
    describeForChecks(walk.set, *read->file, name.text);
    if (walk.bringsRules) {
        takeRulesOf(scenario, walk.set);
    }
    for (auto& [path, picture] : read->album.namedBy(scenario, read->source.path)) {
        const carcassonne::PicturePath lentAs{read->picturePrefix + path.text};
        walk.lent[lentAs] = {.file = picture, .source = read->album.entries_[path].source, .inMemory = true};
        walk.library.pictures[lentAs] = std::move(picture);
    }
    // The bundled sets that it mixes in are left for this scenario to choose.
    SetWalk deeper = walk;
    deeper.trail << read->source.path;
    deeper.trail.removeAll(QString());
    for (const SetName& inner : scenario.sets) {
        const NamedFile named = fileNamedBy(read->source.path, inner.text);
        if (walk.set.name.isPack && inner.isFile() && !read->file->enclosed && !Reach().barred({&named, 1}).isEmpty()) {
            return SetFault{
                Text("“{}” names “{}”, and a pack may draw only on files in its own folder", name.text, inner.text)};
        }
        deeper.bringsRules = walk.bringsRules && inner.isPack;
        if (std::optional<SetFault> fault =
                inner.isFile() ? read->album.gather(inner, read->source.path, deeper) : std::nullopt) {
            return fault;
        }
    }
    return std::nullopt;
}

void Album::addSets(const carcassonne::Scenario& scenario, const QString& scenarioPath, carcassonne::Library& library) {
    int filesLeft = limits::setFiles;
    long long bytesLeft = limits::unpackedBytes;
    for (const SetName& name : scenario.sets) {
        if (!name.isFile() || library.find(name) != nullptr || library.faults.contains(name)) {
            continue;
        }
        carcassonne::TileSet set{name};
        SetWalk walk{set,   library,    {QFileInfo(scenarioPath).canonicalFilePath()}, filesLeft, bytesLeft,
                     lent_, name.isPack};
        walk.trail.removeAll(QString());
        if (std::optional<SetFault> fault = gather(name, scenarioPath, walk)) {
            library.faults[name] = std::move(*fault);
        } else {
            library.sets.push_back(std::move(set));
        }
    }
}

} // namespace tilewright::files
