#pragma once

#include "model/files/album.h"
#include "views/print/output/output.h"

namespace tilewright::print {

/// All that a designer passes on to players, ready to go into one folder.
struct Publication {
    /// A file or a folder of files, with what players do with it.
    struct Entry {
        QString path;
        Text purpose;
    };

    std::vector<Entry> entries;
    /// By their paths from the folder, as are `files`.
    std::vector<std::pair<QString, Kit>> kits;
    files::Enclosure files;
    /// What goes into the shared file, as phrases.
    std::vector<Text> packed;
    /// As clauses.
    std::vector<Text> warnings;

    int pages() const;
    QStringList filesIn(const QString& folder) const;

    /// Makes the folder if need be, and writes everything or nothing. Names the files written: none if it was stopped.
    files::Result<QStringList> write(const QString& folder, const files::Inputs& inputs,
                                     const Progress& progress = {}) const;

    /// What an earlier publication may have left in the folder.
    QStringList staleFilesIn(const QString& folder, const files::Inputs& inputs) const;
};

/// Of the settings, it takes the paper, the style and the address. `file` must outlive the result.
files::Result<Publication> publicationOf(const files::ScenarioFile& file, const QString& path, files::Album& album,
                                         const files::Library& library, const Settings& settings);

/// What its files' names start with.
QString publishedNameOf(const AnyScenario& scenario);

} // namespace tilewright::print
