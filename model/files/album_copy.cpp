#include "model/carcassonne/direction.h"
#include "model/catan/own_terrains.h"
#include "model/files/album.h"
#include "model/files/library.h"
#include "model/files/named_pictures.h"
#include "model/files/picture_file.h"
#include "model/files/used_part.h"
#include "model/pixels/pixels.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>

#include <algorithm>

/// The album's part that takes pictures and sets along, into a shared file or another folder.
namespace tilewright::files {
namespace {

constexpr auto packedSetName = "set.tilewright";

/// For what has no old place to be looked for. Under its own name it could turn out to be one of the user's files.
std::string nameThatLeadsNowhere(const std::string& name) {
    const QString old = QString::fromStdString(name);
    static const QRegularExpression unusual(R"([^\pL\pN])");
    const QString ending = QFileInfo(old).suffix().remove(unusual).left(10);
    return ("missing/" + nameByContent(old, old.toUtf8(), ending)).toStdString();
}

void stripBuildings(carcassonne::Direction& direction) {
    for (carcassonne::PlacedProp& prop : direction.props) {
        if (auto* picture = std::get_if<Artwork>(&prop.what)) {
            *picture = withoutNotes(*picture);
        }
    }
}

void dropNotesFromPictures(AnyScenario& scenario) {
    const auto strip = [](Artwork& picture) { picture = picture.empty() ? picture : withoutNotes(picture); };
    About& about = std::visit([](auto& value) -> About& { return value.about; }, scenario);
    for (HouseRule& rule : about.rules) {
        strip(rule.picture);
    }
    for (OwnComponent& component : about.components) {
        strip(component.emblem.picture);
    }
    for (Shared<rules::Thing>& thing : std::visit([](auto& value) { return std::span(value.own.things); }, scenario)) {
        thing.edit([&](rules::Thing& next) { strip(next.emblem.picture); });
    }
    if (auto* tileSet = std::get_if<carcassonne::Scenario>(&scenario)) {
        for (carcassonne::Symbol& symbol : tileSet->symbols) {
            strip(symbol.emblem.picture);
        }
        for (Shared<carcassonne::Tile>& tile : tileSet->tiles) {
            if (tile->ownPair) {
                tile.edit([&](carcassonne::Tile& half) { strip(half.ownPair->emblem.picture); });
            }
            if (tile->direction) {
                tile.edit([&](carcassonne::Tile& next) { next.direction->edit(stripBuildings); });
            }
        }
        return;
    }
    auto& map = std::get<catan::Scenario>(scenario);
    for (std::size_t index = 0; index < map.terrains.size(); ++index) {
        catan::OwnTerrain terrain = *map.terrains[index];
        Artwork picture{terrain.picture};
        strip(picture);
        terrain.picture = picture.bytes;
        redefineTerrain(map, index, terrain);
    }
}

Text textOfScenario(const ScenarioFile& file) {
    const bool hasNotes = !file.source.comments().empty() || !file.source.unknownKeys().empty();
    return hasNotes ? Text("the scenario, with the comments and unknown keys in its file") : Text("the scenario");
}

} // namespace

/// Its functions throw the FileError that stops the copy.
class Album::Carrier {
public:
    /// What a missing picture or set does to a shared file.
    enum class Missing { Stops, StaysMissing };

    Carrier(Album& album, const QString& from) : album_(album), from_(from) {}

    Enclosure files;
    std::vector<Text> packed;

    void intoArchive(carcassonne::Scenario& scenario, Missing missing, const UsedPart* used = nullptr) {
        const carcassonne::Library library = libraryOf(scenario);
        packSquares(scenario, missing);
        const UsedPart usedHere = used != nullptr ? *used : UsedPart(scenario, library);
        for (carcassonne::SetName& name : scenario.sets) {
            if (library.faults.contains(name) && missing == Missing::Stops) {
                throw FileError{QString::fromStdString(name.text),
                                {},
                                Text("the set cannot be shared: {}", library.faults.at(name).cause)};
            }
            if (library.faults.contains(name)) {
                name.text = nameThatLeadsNowhere(name.text);
            } else if (name.isFile()) {
                const QByteArray bytes = packedSet(name, missing, usedHere);
                const QString fresh = nameForSet(name, bytes);
                files[fresh] = bytes;
                name.text = fresh.toStdString();
            }
        }
    }

    void intoFolder(carcassonne::Scenario& scenario, const QString& to) {
        to_ = to;
        const carcassonne::Library library = libraryOf(scenario);
        const UsedPart used(scenario, library);
        std::map<carcassonne::PicturePath, carcassonne::PicturePath> newPaths;
        for (const auto& [path, file] : album_.namedBy(scenario, from_)) {
            newPaths[path] = {pictureInFolder(path, file)};
        }
        editPictures(scenario, [&](carcassonne::Picture& picture) { picture.file = newPaths[picture.file]; });
        for (carcassonne::SetName& name : scenario.sets) {
            if (name.isFile()) {
                name.text = setInFolder(name, !library.faults.contains(name), used);
            }
        }
    }

    /// A pack that is read already travels as a file with only what it brings.
    void carryPacks(catan::Scenario& scenario, const QString& to) {
        to_ = to;
        const bool isShared = isSharedFormat(to);
        for (Shared<catan::Pack>& pack : scenario.packs) {
            if (!pack->isFile() ||
                (!isShared && !album_.changesPlace(from_, to) && QFileInfo::exists(fileNamedBy(to, pack->name).path))) {
                continue;
            }
            const QString name = QString::fromStdString(pack->name);
            if (!pack->fault.empty() && isShared) {
                throw FileError{name, {}, Text("the pack cannot be shared: {}", pack->fault)};
            }
            if (pack->fault.empty()) {
                AnyScenario part = catan::Scenario{.about = pack->about, .own = pack->own};
                dropNotesFromPictures(part);
                const QByteArray bytes = bytesOfPack(std::get<catan::Scenario>(part), name);
                const QString fresh = "packs/" + nameByContent(name, bytes, "yaml");
                packed.emplace_back("the things and rules of the pack “{}”, with its credits", pack->name);
                pack.edit([&](catan::Pack& moved) {
                    moved.name = isShared ? files.insert_or_assign(fresh, bytes).first->first.toStdString()
                                          : keptUnder({fresh}, bytes);
                });
            }
        }
    }

private:
    static QByteArray bytesOfPack(const catan::Scenario& part, const QString& name) {
        const Result<Written> written = encodeScenario({part}, "pack.yaml");
        if (!written) {
            throw FileError{name, {}, written.error().cause};
        }
        return written->bytes;
    }

    carcassonne::Library libraryOf(const carcassonne::Scenario& scenario) {
        carcassonne::Library library;
        album_.addSets(scenario, from_, library);
        return library;
    }

    static QString nameForSet(const carcassonne::SetName& name, const QByteArray& bytes) {
        return "sets/" + nameByContent(QString::fromStdString(name.text), bytes, "tilewright");
    }

    /// Each picture becomes a file of its own that holds its square and nothing more.
    void packSquares(carcassonne::Scenario& scenario, Missing missing) {
        using Square = std::tuple<int, int, int>;
        const auto pictures = album_.namedBy(scenario, from_);
        const auto squareOf = [&](const carcassonne::Picture& picture) {
            const carcassonne::Crop crop = cropOf(picture, pictures.at(picture.file));
            return Square(crop.left, crop.top, crop.size);
        };
        std::map<carcassonne::PicturePath, std::map<Square, QString>> newPaths;
        for (const carcassonne::Picture& picture : picturesOf(scenario)) {
            if (const carcassonne::PictureFile& file = pictures.at(picture.file); file.usable()) {
                newPaths[picture.file][squareOf(picture)];
            } else if (missing == Missing::Stops) {
                throw FileError{QString::fromStdString(picture.file.text),
                                {},
                                Text("the picture cannot be shared: {}", file.fault)};
            }
        }
        for (auto& [path, squares] : newPaths) {
            const std::string& original = *pictures.at(path).bytes;
            const QImage whole = pixelsOf(original);
            for (auto& [square, newPath] : squares) {
                const auto [left, top, size] = square;
                const QByteArray bytes = encodedLike(original, whole.copy(left, top, size, size));
                newPath = pathForPicture(QString::fromStdString(path.text), bytes);
                files[newPath] = bytes;
                packed.emplace_back("a square of {} pixels from the picture “{}”", size, path.text);
            }
        }
        editPictures(scenario, [&](carcassonne::Picture& picture) {
            const bool found = newPaths.contains(picture.file);
            picture.file.text = found ? newPaths[picture.file][squareOf(picture)].toStdString()
                                      : nameThatLeadsNowhere(picture.file.text);
            picture.crop = found ? std::nullopt : picture.crop;
        });
    }

    /// Each set travels as a shared file of its own.
    QByteArray packedSet(const carcassonne::SetName& name, Missing missing, const UsedPart& used) {
        SetFile& set = *album_.sets_.at(name);
        carcassonne::Scenario part = used.of(set.scenario(), name.isPack);
        packed.emplace_back("{} from the set “{}”, with its credits",
                            Text::counted(std::ssize(part.tiles), "{} tile", "{} tiles"), name.text);
        Carrier inner(set.album, set.source.path);
        inner.intoArchive(part, missing, &used);
        for (const Text& item : inner.packed) {
            packed.emplace_back("{}, for “{}”", item, name.text);
        }
        ScenarioFile file{std::move(part), {}, std::move(inner.files)};
        dropNotesFromPictures(file.scenario);
        const Result<Written> written = encodeScenario(file, packedSetName);
        if (!written) {
            throw FileError{QString::fromStdString(name.text), {}, written.error().cause};
        }
        return written->bytes;
    }

    /// The first of these paths that is free in the new folder, or has the same bytes.
    std::string keptUnder(const QStringList& paths, const QByteArray& bytes) {
        const QDir folder = QFileInfo(to_).dir();
        for (const QString& path : paths) {
            const QFileInfo target(folder.filePath(path));
            const bool isFree =
                !target.exists() && !target.isSymLink() && realPathOf(target.filePath()) != realPathOf(to_);
            if (isFree ? files.try_emplace(QDir::cleanPath(path), bytes).first->second == bytes
                       : target.isFile() && readFile(target.filePath()) == bytes) {
                return path.toStdString();
            }
        }
        throw FileError{folder.filePath(paths.back()), {}, Text("another file already has this name")};
    }

    /// What cannot be copied is still looked for in its old place, if it has one.
    std::string leadingBackTo(const NamedFile& source, const std::string& name) const {
        if (source.folder.isEmpty() && (source.path.isEmpty() || !QFileInfo::exists(source.path))) {
            return nameThatLeadsNowhere(name);
        }
        return QDir(realPathOf(QFileInfo(to_).path())).relativeFilePath(source.path).toStdString();
    }

    NamedFile sourceOf(const std::string& name, const auto* kept) const {
        if (kept != nullptr && kept->inMemory) {
            return kept->source;
        }
        return album_.enclosed_ ? NamedFile() : fileNamedBy(from_, name);
    }

    bool staysAsNamed(const auto* kept) const {
        return !album_.changesPlace(from_, to_) && (kept == nullptr || !kept->inMemory);
    }

    std::string pictureInFolder(const carcassonne::PicturePath& path, const carcassonne::PictureFile& file) {
        const Entry* entry = album_.entries_.contains(path) ? &album_.entries_.at(path) : nullptr;
        if (staysAsNamed(entry)) {
            return path.text;
        }
        const NamedFile source = sourceOf(path.text, entry);
        if (!file.usable()) {
            return leadingBackTo(source, path.text);
        }
        const QString name = QString::fromStdString(path.text);
        const QByteArray bytes = QByteArray::fromStdString(*file.bytes);
        const QString fresh = pathForPicture(name, bytes);
        // A shared file does not choose what its pictures are called here.
        const bool keepsName = travelsWell(name) && source.path.endsWith(QDir::cleanPath(name));
        return keptUnder({keepsName ? name : fresh, fresh}, bytes);
    }

    /// A set that the move would put out of reach is copied. Any other is named where it lies.
    std::string setInFolder(const carcassonne::SetName& name, bool usable, const UsedPart& used) {
        const SetFile* set = album_.sets_.contains(name) ? album_.sets_.at(name).get() : nullptr;
        if (staysAsNamed(set)) {
            return name.text;
        }
        const NamedFile source = sourceOf(name.text, set);
        const std::string link = leadingBackTo(source, name.text);
        const bool leftBehind = Reach().barred({&source, 1}).isEmpty() && !staysInFolder(QString::fromStdString(link));
        if (!usable || (!source.path.isEmpty() && !leftBehind)) {
            return link;
        }
        const QString old = tidyPath(QString::fromStdString(name.text));
        const bool isPacked = album_.enclosed_ && isSharedFormat(old);
        try {
            const QByteArray bytes =
                isPacked ? album_.enclosed_->at(old) : packedSet(name, Missing::StaysMissing, used);
            return keptUnder({nameForSet(name, bytes)}, bytes);
        } catch (const FileError&) {
            if (source.path.isEmpty()) {
                throw;
            }
            return link;
        }
    }

    Album& album_;
    QString from_;
    QString to_;
};

Result<ScenarioCopy> Album::copyFor(const ScenarioFile& file, const QString& from, const QString& to,
                                    const TilePainter& paint) try {
    ScenarioFile copy{file.scenario, file.source};
    auto* tileSet = std::get_if<carcassonne::Scenario>(&copy.scenario);
    if (carcassonne::Library read; tileSet != nullptr) {
        addSets(*tileSet, from, read);
    }
    if (const Result<void> admitted = reach_.admit(filesTakenAlong(file.scenario, from, to), from); !admitted) {
        return tl::unexpected(admitted.error());
    }
    Carrier carrier(*this, from);
    carrier.packed = {textOfScenario(file)};
    if (auto* map = std::get_if<catan::Scenario>(&copy.scenario);
        map != nullptr && (isSharedFormat(to) || isOwnFormat(to))) {
        carrier.carryPacks(*map, to);
    }
    std::vector<Text> losses;
    if (tileSet != nullptr && isAddOnFormat(to)) {
        const Library library = libraryFor(file.scenario, from, *this);
        Result<AddOn> addOn = naming(to, [&] { return addOnFor(*tileSet, library.forCarcassonne, paint); });
        if (!addOn) {
            return tl::unexpected(addOn.error());
        }
        copy.enclosed = std::move(addOn->files);
        losses = std::move(addOn->losses);
    } else if (isSharedFormat(to)) {
        if (tileSet != nullptr) {
            carrier.intoArchive(*tileSet, Carrier::Missing::Stops);
        }
        dropNotesFromPictures(copy.scenario);
        copy.enclosed = std::exchange(carrier.files, {});
    } else if (tileSet != nullptr && isOwnFormat(to)) {
        carrier.intoFolder(*tileSet, to);
    }
    if (!isSharedFormat(to)) {
        carrier.packed.clear();
    }
    return encodeScenario(copy, to).map([&](Written written) {
        written.losses.insert(written.losses.begin(), losses.begin(), losses.end());
        const bool sameKind = isSharedFormat(to) ? enclosed_ && std::ranges::includes(*copy.enclosed, *enclosed_)
                                                 : isOwnFormat(from) && isOwnFormat(to);
        const bool keepsAll = sameKind && written.losses.empty();
        return ScenarioCopy{from,           to,      std::move(copy.scenario), std::move(written), carrier.files,
                            carrier.packed, keepsAll};
    });
} catch (const FileError& error) {
    return tl::unexpected(error);
}

} // namespace tilewright::files
