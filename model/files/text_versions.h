#pragma once

#include "model/files/library.h"
#include "model/files/own_texts.h"

/// A scenario's own texts in other languages: which are there, which have fallen behind, and what a kit prints.
namespace tilewright::files {

inline constexpr Rule textUntranslated{"text-untranslated", Severity::Note,
                                       "A kit in that language prints this text in the original."};
inline constexpr Rule translationOutdated{
    "translation-outdated", Severity::Note,
    "The original has changed since it was translated, so a kit in that language prints the original."};

enum class VersionState : std::uint8_t {
    Current,
    /// It is a text of a template or a pack, which the program's own translation has.
    Bundled,
    Outdated,
    Missing
};

struct TextAndVersion {
    OwnText original;
    VersionState state = VersionState::Missing;
    /// Empty if it is missing.
    Noun version;
    /// Its place among the translation's texts, if it is there.
    std::optional<std::size_t> entry;

    bool printsOriginal() const { return state == VersionState::Outdated || state == VersionState::Missing; }
};

/// English, unless the scenario names another.
std::string originalLanguageOf(const About& about);

/// Whether two codes, such as "de" and "DE-AT", mean one language here.
bool isSameLanguage(const std::string& code, const std::string& other);

/// The name of a language that is compiled in, or else the code.
Text nameOfLanguage(const std::string& code);

std::vector<TextAndVersion> versionsOf(const AnyScenario& scenario, const std::string& language);

/// Makes it the translation of the text as that is now. Empty words take it out.
void setVersion(About& about, const std::string& language, const TextAndVersion& text, const Noun& words);

/// A note for each text that a language of the scenario's lacks, or has for an earlier wording.
template <typename Scenario>
std::vector<Problem<Scenario>> checkVersions(const Scenario& scenario);

/// The language with the texts of the scenario, and of the files that it draws on.
std::shared_ptr<const Language> languageFor(const AnyScenario& scenario, const Library& library, LanguageId id);

/// For a kit's warnings. Empty if nothing prints in the original.
Text untranslatedIn(const AnyScenario& scenario, LanguageId id);

} // namespace tilewright::files
