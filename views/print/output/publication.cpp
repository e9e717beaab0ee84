#include "views/print/output/publication.h"

#include "model/files/boxes_file.h"
#include "model/files/text_versions.h"
#include "views/art/misprints.h"
#include "views/print/book/book.h"
#include "views/print/carcassonne/tile_portrait.h"
#include "views/print/forum_post.h"
#include "views/print/kit_choice.h"

#include <QBuffer>
#include <QDir>

#include <algorithm>

namespace tilewright::print {
namespace {

constexpr auto tableFolder = "tabletop";

/// Its functions throw the FileError that stops the publication.
class Publisher {
public:
    Publisher(const files::ScenarioFile& file, const QString& path, files::Album& album, files::Library library,
              const Settings& chosen)
        : file_(file), path_(path), album_(album), library_(std::move(library)), name_(publishedNameOf(file.scenario)),
          settings_(suggestedSettings()) {
        settings_.language = chosen.language;
        settings_.paper = chosen.paper;
        settings_.style = chosen.style;
        settings_.urlBase = chosen.urlBase;
    }

    Publication make() && {
        const std::shared_ptr<const Language> language =
            files::languageFor(file_.scenario, library_, settings_.language);
        const Speaking speaking(*language);
        addPaper();
        addSharedFile();
        addPost();
        if (gameOf(file_.scenario) == Game::Carcassonne) {
            addAddOn();
        }
        addTable();
        addIndex();
        return std::move(made_);
    }

private:
    void warn(const Text& warning) {
        if (std::ranges::count(made_.warnings, warning) == 0) {
            made_.warnings.push_back(warning);
        }
    }

    void addKit(const QString& path, const QString& entry, const Text& purpose, tl::expected<Kit, Text> kit) {
        if (!kit) {
            return warn(Text("{} is left out: {}", entry.toStdString(), kit.error()));
        }
        std::ranges::for_each(kit->warnings, [&](const Text& warning) { warn(warning); });
        made_.kits.emplace_back(path, std::move(*kit));
        made_.entries.push_back({entry, purpose});
    }

    /// The new pieces or, where the boxes hold them all, every piece.
    tl::expected<Kit, Text> piecesAs(Format format, EnumSet<Part> parts) const {
        Settings settings = withChoice(settings_, KitChoice::NewPieces, file_.scenario);
        settings.format = format;
        settings.parts = settings.parts & parts;
        settings.bleed = isOnPaper(format) ? settings.bleed : 0;
        auto kit = kitOf(file_.scenario, library_, settings);
        settings.onlyMissing = false;
        return kit && kit->hasPieces() ? kit : kitOf(file_.scenario, library_, settings);
    }

    void addPaper() {
        const QString rulebook = name_ + "-rulebook.pdf";
        addKit(rulebook, rulebook, Text("The rules and the set-up."),
               kitOf(file_.scenario, library_, withChoice(settings_, KitChoice::RulesAlone, file_.scenario)));
        const QString sheets = name_ + "-sheets.pdf";
        addKit(sheets, sheets, Text("The pieces, to print at 100 % and cut out."),
               piecesAs(Format::Pdf, {Part::Tiles, Part::Tokens, Part::Backs}));
        addKit("tiles/" + name_ + ".png", "tiles/", Text("A picture of each tile."),
               piecesAs(Format::Images, {Part::Tiles}));
    }

    void addFile(const QString& path, const Text& purpose, const QByteArray& bytes) {
        made_.files[path] = bytes;
        made_.entries.push_back({path, purpose});
    }

    void addSharedFile() {
        const files::Result<files::ScenarioCopy> copy = album_.copyFor(file_, path_, name_ + ".tilewright");
        if (!copy) {
            throw files::FileError(copy.error());
        }
        addFile(copy->to, Text("The scenario itself, to open in Tilewright."), copy->written.bytes);
        made_.packed = copy->packed;
        for (const Text& loss : copy->written.losses) {
            warn(Text("the shared file leaves out {}", loss));
        }
    }

    void addPost() {
        const art::Misprints misprints;
        addFile(name_ + "-post.md", Text("A forum post, in Markdown."),
                forumText(file_.scenario, library_, Markup::Markdown).toUtf8());
        addFile(name_ + "-post.txt", Text("The same post, in BBCode."),
                forumText(file_.scenario, library_, Markup::BbCode).toUtf8());
        QBuffer picture;
        forumPicture(restyled(file_.scenario, settings_.style), library_).save(&picture, "PNG");
        addFile(name_ + "-post.png", Text("The picture for the post."), picture.data());
        std::ranges::for_each(misprints.all(), [&](const Text& warning) { warn(warning); });
    }

    void addAddOn() {
        const files::ScenarioFile styled{restyled(file_.scenario, settings_.style), file_.source};
        const files::Result<files::ScenarioCopy> copy = album_.copyFor(styled, path_, name_ + ".jca", portraitOf);
        if (!copy) {
            return warn(Text("the add-on is left out: {}", copy.error().cause));
        }
        addFile(copy->to, Text("An add-on, to install in JCloisterZone's settings."), copy->written.bytes);
        for (const Text& loss : copy->written.losses) {
            warn(Text("the add-on leaves out {}", loss));
        }
    }

    void addTable() {
        Settings settings = withChoice(settings_, KitChoice::WholeGame, file_.scenario);
        settings.format = Format::Tabletop;
        settings.urlBase += settings.urlBase.isEmpty() ? QString() : QString("/") + tableFolder;
        const QString path = QString(tableFolder) + '/' + name_ + ".json";
        addKit(path, path, Text("A table for Tabletop Simulator, to copy into its Saves folder."),
               kitOf(file_.scenario, library_, settings));
    }

    void addIndex() {
        QStringList lines{titleOf(aboutOf(file_.scenario)), {}};
        for (const Publication::Entry& entry : made_.entries) {
            lines << entry.path << "    " + translated(entry.purpose);
        }
        made_.files["README.txt"] = (lines.join('\n') + '\n').toUtf8();
    }

    const files::ScenarioFile& file_;
    const QString& path_;
    files::Album& album_;
    /// With no box ticked, since players have other boxes than the designer.
    files::Library library_;
    QString name_;
    Settings settings_;
    Publication made_;
};

/// Folders that are taken away again if they are still empty at the end.
class NewFolders {
public:
    NewFolders() = default;
    NewFolders(const NewFolders&) = delete;
    NewFolders& operator=(const NewFolders&) = delete;

    ~NewFolders() {
        for (const QString& folder : made_) {
            QDir().rmdir(folder);
        }
    }

    void make(const QString& folder) {
        if (const QFileInfo info(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
            !info.exists() && info.path() != info.filePath()) {
            make(info.path());
            if (QDir().mkdir(info.filePath())) {
                made_.prepend(info.filePath());
            }
        }
    }

private:
    QStringList made_;
};

} // namespace

int Publication::pages() const {
    std::size_t count = 0;
    for (const auto& [path, kit] : kits) {
        count += kit.pages.size();
    }
    return static_cast<int>(count);
}

QStringList Publication::filesIn(const QString& folder) const {
    QStringList names;
    for (const auto& [path, kit] : kits) {
        names << filesFor(kit, QDir(folder).filePath(path));
    }
    for (const auto& [path, bytes] : files) {
        names << QDir(folder).filePath(path);
    }
    return names;
}

files::Result<QStringList> Publication::write(const QString& folder, const files::Inputs& inputs,
                                              const Progress& progress) const {
    if (const QFileInfo info(folder); info.exists() && !info.isDir()) {
        return tl::unexpected(files::FileError{folder, {}, Text("this is a file, and a folder is needed")});
    }
    NewFolders folders;
    folders.make(folder);
    files::Outputs waiting(inputs);
    for (const auto& [path, bytes] : files) {
        if (const files::Result<void> added = waiting.add(QDir(folder).filePath(path), bytes); !added) {
            return tl::unexpected(added.error());
        }
    }
    int before = 0;
    for (const auto& [path, kit] : kits) {
        const QString whole = QDir(folder).filePath(path);
        folders.make(QFileInfo(whole).path());
        const files::Result<bool> added =
            addKit(waiting, kit, whole, [&](int done) { return !progress || progress(before + done); });
        if (!added || !*added) {
            return added.map([](bool) { return QStringList(); });
        }
        before += static_cast<int>(kit.pages.size());
    }
    return waiting.commit().map([&] { return filesIn(folder); });
}

QStringList Publication::staleFilesIn(const QString& folder, const files::Inputs& inputs) const {
    QStringList stale;
    for (const auto& [path, kit] : kits) {
        stale << staleFilesBeside(kit, QDir(folder).filePath(path), inputs);
    }
    const QStringList written = filesIn(folder);
    for (const QString& name : QDir(folder).entryList({"*.jca", "*.tilewright"}, QDir::Files)) {
        if (const QString path = QDir(folder).filePath(name); !written.contains(path) && !inputs.contains(path)) {
            stale << path;
        }
    }
    return stale;
}

files::Result<Publication> publicationOf(const files::ScenarioFile& file, const QString& path, files::Album& album,
                                         const files::Library& library, const Settings& settings) try {
    return Publisher(file, path, album, {files::bundledBoxes(), library.forCarcassonne}, settings).make();
} catch (const files::FileError& error) {
    return tl::unexpected(error);
}

QString publishedNameOf(const AnyScenario& scenario) {
    return files::fileWordsOf(QString::fromStdString(aboutOf(scenario).title), "scenario");
}

} // namespace tilewright::print
