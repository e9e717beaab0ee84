#pragma once

#include "model/files/writing.h"
#include "views/print/kit.h"

#include <QStringList>

namespace tilewright::print {

/// The first format whose files end as the path does.
files::Result<Format> formatOf(const QString& path);

/// Is told how many pages are done, and returns false to stop.
using Progress = std::function<bool(int)>;

/// The files that `writeKit` would write: `path` itself, or for several sheets "name-1.png", "name-2.png" and so on.
QStringList filesFor(const Kit& kit, const QString& path);

/// Adds its files to those that wait to be committed. False if it was stopped.
files::Result<bool> addKit(files::Outputs& waiting, const Kit& kit, const QString& path, const Progress& progress);

/// Names the files written: none if it was stopped. Unless all are written, no earlier file is touched.
files::Result<QStringList> writeKit(const Kit& kit, const QString& path, const files::Inputs& inputs,
                                    const Progress& progress = {});

/// The files beside `path` that are named as this kit's are, but are none of them.
QStringList staleFilesBeside(const Kit& kit, const QString& path, const files::Inputs& inputs);

/// Empty if it was stopped.
tl::expected<QByteArray, Text> pdfOf(const Kit& kit, const Progress& progress = {});

} // namespace tilewright::print
