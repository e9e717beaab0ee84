#pragma once

#include "model/common/language.h"

#include <QString>

#include <memory>

/// The languages that are compiled in, each from one file of Qt's translation tools.
namespace tilewright {

/// One for each file in `:/translations` follows English. Its key is its code, and its label its own name.
enum class LanguageId : std::uint8_t { English };

std::span<const Word> wordsFor(LanguageId);

/// Takes "DE", "de_AT" and "de-DE" for "de".
std::optional<LanguageId> languageCoded(const QString& code);

/// The first of the system's that there is, or else English.
LanguageId systemLanguage();

/// That of `spoken`.
LanguageId spokenLanguage();

/// Makes it the language of the program, and of the numbers in its fields.
void speak(LanguageId id);

/// A designer's texts in one language, by what they first said, without the spaces round it. An empty entry stands
/// for a text that has no version.
using Glossary = std::map<std::string, Noun, std::less<>>;

/// JSON has points in its numbers, whatever the language.
enum class Decimals : std::uint8_t { OfLanguage, Points };

/// What the glossary lacks is looked for among the texts of the bundled scenarios and packs.
std::shared_ptr<const Language> languageOf(LanguageId id, Glossary glossary = {},
                                           Decimals decimals = Decimals::OfLanguage);

/// Who made the spoken translation. Empty for English.
QString creditOfTranslation();

/// How texts are compared with what a glossary has.
std::string withoutOuterSpaces(const std::string& text);

} // namespace tilewright
