#pragma once

#include "model/document/document.h"
#include "views/print/kit.h"

class QWidget;

/// Sends a kit on its way, with the questions that go before and the progress that goes with it.
namespace tilewright::views {

/// Gives the files that were written: none if the user cancelled, or it failed.
QStringList exportKit(QWidget* parent, const Document& document, const print::Kit& kit);
/// `kit` must be laid out as a PDF, which has the blank sides that keep backs in step. True if the printer took it.
bool printKit(QWidget* parent, const Document& document, const print::Kit& kit);

} // namespace tilewright::views
