#pragma once

#include "model/carcassonne/library.h"
#include "model/files/jcz_add_on/add_on.h"
#include "model/files/reach.h"
#include "model/files/scenario_copy.h"
#include "model/files/writing.h"

#include <QDateTime>
#include <QJsonObject>

#include <map>

namespace tilewright::files {

/// The pictures and the other designers' sets that one scenario names, or has named. Each is read once, and again when
/// its file changes. Anything may be read and shown; `reach` decides what may be written out.
/// What a name no longer leads to stays in memory, found or missing, so that undo brings back the same thing.
class Album {
public:
    /// That of a shared file reads only what the file encloses.
    explicit Album(std::optional<Enclosure> enclosed = std::nullopt) : enclosed_(std::move(enclosed)) {}

    Reach& reach() { return reach_; }
    const Reach& reach() const { return reach_; }

    /// Keeps a picture that the user has chosen until the scenario is saved, and returns the path that it will have
    /// then. One that already lies in or below the scenario's folder is used where it is.
    carcassonne::PicturePath take(const QString& source, const carcassonne::PictureFile& file,
                                  const QString& scenarioPath);

    std::map<carcassonne::PicturePath, carcassonne::PictureFile> namedBy(const carcassonne::Scenario& scenario,
                                                                         const QString& scenarioPath);

    /// Adds the sets that the scenario names by their files, with their pictures, or why they cannot be had.
    void addSets(const carcassonne::Scenario& scenario, const QString& scenarioPath, carcassonne::Library& library);

    /// Every file on disk that the scenario draws on, through its sets too, once those have been added.
    std::vector<NamedFile> filesNamedBy(const AnyScenario& scenario, const QString& scenarioPath) const;

    /// Those of them that a copy at `to` would take along.
    std::vector<NamedFile> filesTakenAlong(const AnyScenario& scenario, const QString& from, const QString& to) const;

    /// Adds them all, and the scenario's own file.
    void listInputs(const AnyScenario& scenario, const QString& scenarioPath, Inputs& inputs) const;

    /// Prepares all that is to be written for a copy at `to`, in the format of that name, and writes nothing.
    /// Only an add-on needs `paint`.
    Result<ScenarioCopy> copyFor(const ScenarioFile& file, const QString& from, const QString& to,
                                 const TilePainter& paint = {});

    /// Call once that copy is written, and has become the scenario.
    void settle(const ScenarioCopy& saved);

    /// The files that the pictures in memory came from, by their paths, so that they outlive a crash.
    QJsonObject sources() const;
    void recall(const QJsonObject& sources);

private:
    using Version = std::pair<QDateTime, qint64>;

    struct Entry {
        carcassonne::PictureFile file;
        /// Empty for one inside a shared file.
        NamedFile source;
        Version version{{}, -1};
        bool inMemory = false;
    };

    /// A set's file, or one that it draws on.
    struct SetFile;
    /// The state of one walk through sets that name further sets.
    struct SetWalk;
    /// Makes one copy.
    class Carrier;

    static Version versionOf(const QString& path);

    std::shared_ptr<SetFile> setFile(const carcassonne::SetName& name, const QString& scenarioPath, SetWalk& walk);
    std::optional<carcassonne::SetFault> gather(const carcassonne::SetName& name, const QString& scenarioPath,
                                                SetWalk& walk);
    bool changesPlace(const QString& from, const QString& to) const;
    void listFiles(const carcassonne::Scenario& scenario, const QString& scenarioPath, bool inMemoryOnly,
                   std::vector<NamedFile>& files) const;

    std::optional<Enclosure> enclosed_;
    Reach reach_;
    std::map<carcassonne::PicturePath, Entry> entries_;
    /// The pictures of sets, which a tile keeps when it is copied from one.
    std::map<carcassonne::PicturePath, Entry> lent_;
    std::map<carcassonne::SetName, std::shared_ptr<SetFile>> sets_;
};

struct Album::SetFile {
    /// Empty for one inside a shared file.
    NamedFile source;
    Version version;
    Result<ScenarioFile> file;
    Album album;
    /// Its own tiles, with pictures under names that no other set has.
    std::vector<Shared<carcassonne::Tile>> tiles;
    std::string picturePrefix;
    bool inMemory = false;

    const carcassonne::Scenario& scenario() const { return std::get<carcassonne::Scenario>(file->scenario); }
};

} // namespace tilewright::files
