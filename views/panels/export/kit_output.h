#pragma once

#include "model/document/document.h"
#include "views/print/output/publication.h"

class QWidget;

/// Sends a kit on its way, with the questions that go before and the progress that goes with it.
namespace tilewright::views {

/// Gives the files that were written: none if the user cancelled, or it failed.
QStringList exportKit(QWidget* parent, const Document& document, const print::Kit& kit);
/// True if it was written.
bool publishInto(QWidget* parent, const Document& document, const print::Publication& publication,
                 const QString& folder);
/// `kit` must be laid out as a PDF, which has the blank sides that keep backs in step. True if the printer took it.
bool printKit(QWidget* parent, const Document& document, const print::Kit& kit);

} // namespace tilewright::views
