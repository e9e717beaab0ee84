#pragma once

#include "model/catan/library.h"
#include "model/files/files.h"

/// The Catan boxes: those that the program knows, as the designer has ticked, corrected and added to them.
namespace tilewright::files {

/// The designer's own file, in the folder for settings. It need not exist.
QString boxesPath();

/// The boxes as the program knows them, none of them owned.
const catan::Library& bundledBoxes();

/// The bundled boxes, each replaced by the one with its id in the designer's file, and then that file's others.
/// It is quick enough to follow every edit, and always shows the file as it is now.
Result<catan::Library> loadBoxes();

/// Keeps the comments in the designer's file. Refuses to replace one that cannot be read.
Result<void> saveBoxes(const catan::Library& library);

} // namespace tilewright::files
