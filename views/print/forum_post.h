#pragma once

#include "model/files/languages.h"
#include "model/files/library.h"

#include <QImage>

/// A scenario in brief, to paste into a message. What it cannot hold is noted as a misprint.
namespace tilewright::print {

enum class Markup : std::uint8_t { Markdown, BbCode };

constexpr auto wordsFor(Markup) {
    return std::to_array<Word>({{"markdown", "Markdown"}, {"bbcode", "BBCode"}});
}

/// The map, or the scenario's own tiles.
QImage forumPicture(const AnyScenario& scenario, const files::Library& library, LanguageId id = spokenLanguage());

/// The title, description, modules, options and set-up steps, and every rule of the designer's.
QString forumText(const AnyScenario& scenario, const files::Library& library, Markup markup,
                  LanguageId id = spokenLanguage());

} // namespace tilewright::print
