#include "model/files/text_versions.h"

#include <set>

namespace tilewright::files {
namespace {

auto* translationInto(auto& about, const std::string& language) {
    const auto found = std::ranges::find_if(
        about.translations, [&](const Translation& each) { return isSameLanguage(each.language, language); });
    return found == about.translations.end() ? nullptr : &*found;
}

/// A translation's texts, to be found by what they translate or by where that stands.
class VersionIndex {
public:
    explicit VersionIndex(const Translation* translation) {
        for (std::size_t index = 0; translation != nullptr && index < translation->texts.size(); ++index) {
            const TextVersion& text = translation->texts[index];
            if (!withoutOuterSpaces(text.words.singular).empty()) {
                byOriginal_.try_emplace(withoutOuterSpaces(text.was), index);
                byKey_.try_emplace(folded(text.of), index);
            }
        }
    }

    std::optional<std::size_t> ofWords(const OwnText& text) const {
        return found(byOriginal_, withoutOuterSpaces(text.words.singular));
    }
    std::optional<std::size_t> atPlace(const OwnText& text) const { return found(byKey_, folded(text.key)); }

private:
    using Places = std::map<std::string, std::size_t>;

    static std::optional<std::size_t> found(const Places& places, const std::string& key) {
        const auto place = places.find(key);
        return place == places.end() ? std::nullopt : std::optional(place->second);
    }

    Places byOriginal_;
    Places byKey_;
};

std::string openingWordsOf(const std::string& text) {
    constexpr qsizetype longest = 50;
    const QString words = QString::fromStdString(text).simplified();
    return (words.size() > longest ? words.left(longest).section(' ', 0, -2) + "…" : words).toStdString();
}

void addTextsOfPack(Glossary& glossary, const About& about, const std::string& language) {
    if (const Translation* translation = translationInto(about, language)) {
        for (const TextVersion& text : translation->texts) {
            if (!text.words.singular.empty()) {
                glossary.try_emplace(withoutOuterSpaces(text.was), text.words);
            }
        }
    }
}

} // namespace

std::string originalLanguageOf(const About& about) {
    return about.language.empty() ? "en" : about.language;
}

bool isSameLanguage(const std::string& code, const std::string& other) {
    const std::optional<LanguageId> id = languageCoded(QString::fromStdString(code));
    return id ? id == languageCoded(QString::fromStdString(other)) : folded(code) == folded(other);
}

Text nameOfLanguage(const std::string& code) {
    const std::optional<LanguageId> id = languageCoded(QString::fromStdString(code));
    return Text::verbatim(id ? labelOf(*id) : code);
}

std::vector<TextAndVersion> versionsOf(const AnyScenario& scenario, const std::string& language) {
    const Translation* translation = translationInto(aboutOf(scenario), language);
    const VersionIndex index(translation);
    const auto program = languageOf(languageCoded(QString::fromStdString(language)).value_or(LanguageId::English));
    std::vector<TextAndVersion> all;
    std::set<std::size_t> taken;
    for (OwnText& text : ownTextsOf(scenario)) {
        const std::optional<std::size_t> entry = index.ofWords(text);
        all.push_back({std::move(text), entry ? VersionState::Current : VersionState::Missing, {}, entry});
        taken.insert(entry.value_or(std::string::npos));
    }
    for (TextAndVersion& text : all) {
        // An item may have moved, and then what stands under its old key is another's.
        if (const auto entry = index.atPlace(text.original); !text.entry && entry && !taken.contains(*entry)) {
            text.entry = entry;
            text.state = translation->texts[*entry].was.empty() ? VersionState::Current : VersionState::Outdated;
        }
        if (text.entry) {
            text.version = translation->texts[*text.entry].words;
        } else if (!text.original.words.gender &&
                   program->lookUp(Catalogue::Bundled, withoutOuterSpaces(text.original.words.singular), "noun")) {
            text.state = VersionState::Bundled;
            text.version = program->versionOf(text.original.words);
        }
    }
    return all;
}

void setVersion(About& about, const std::string& language, const TextAndVersion& text, const Noun& words) {
    Translation* translation = translationInto(about, language);
    std::vector<TextVersion>& texts =
        (translation != nullptr ? *translation : about.translations.emplace_back(Translation{language})).texts;
    const TextVersion version{text.original.key, withoutOuterSpaces(text.original.words.singular), words};
    if (!withoutOuterSpaces(words.singular).empty()) {
        (text.entry ? texts.at(*text.entry) : texts.emplace_back()) = version;
    } else if (text.entry) {
        texts.erase(texts.begin() + static_cast<std::ptrdiff_t>(*text.entry));
    }
    std::erase_if(about.translations, [&](const Translation& each) {
        return each.texts.empty() && isSameLanguage(each.language, language);
    });
}

template <typename Scenario>
std::vector<Problem<Scenario>> checkVersions(const Scenario& scenario) {
    Problems<Scenario> problems;
    for (const Translation& translation : scenario.about.translations) {
        const std::string& language = translation.language;
        if (isSameLanguage(language, originalLanguageOf(scenario.about))) {
            continue;
        }
        const ItemPath item = ItemPath("translations") / language;
        for (const TextAndVersion& text : versionsOf(scenario, language)) {
            if (!text.printsOriginal()) {
                continue;
            }
            const std::string opening = openingWordsOf(text.original.words.singular);
            if (text.state == VersionState::Missing) {
                problems
                    .add(textUntranslated, Text("“{}” ({}) has no translation into {}", opening, text.original.key,
                                                nameOfLanguage(language)))
                    .on(item / "texts" / text.original.key);
            } else {
                problems
                    .add(translationOutdated, Text("“{}” ({}) has changed since it was translated into {}", opening,
                                                   text.original.key, nameOfLanguage(language)))
                    .on(item / "texts" / text.original.key)
                    .fixedBy(Text("The translation still holds"), [language, text](Scenario& next) {
                        setVersion(next.about, language, text, text.version);
                    });
            }
        }
    }
    return std::move(problems).finish(scenario);
}

template std::vector<Problem<catan::Scenario>> checkVersions(const catan::Scenario&);
template std::vector<Problem<carcassonne::Scenario>> checkVersions(const carcassonne::Scenario&);

std::shared_ptr<const Language> languageFor(const AnyScenario& scenario, const Library& library, LanguageId id) {
    const std::string language(keyOf(id));
    const About& about = aboutOf(scenario);
    Glossary glossary;
    if (!isSameLanguage(language, originalLanguageOf(about))) {
        for (const TextAndVersion& text : versionsOf(scenario, language)) {
            glossary[withoutOuterSpaces(text.original.words.singular)] = text.printsOriginal() ? Noun() : text.version;
        }
    }
    if (const auto* map = std::get_if<catan::Scenario>(&scenario)) {
        for (const Shared<catan::Pack>& pack : map->packs) {
            addTextsOfPack(glossary, pack->about, language);
        }
    }
    for (const carcassonne::TileSet& set : library.forCarcassonne.sets) {
        addTextsOfPack(glossary, set.about, language);
    }
    return languageOf(id, std::move(glossary));
}

Text untranslatedIn(const AnyScenario& scenario, LanguageId id) {
    const std::string language(keyOf(id));
    const auto count = isSameLanguage(language, originalLanguageOf(aboutOf(scenario)))
                           ? 0
                           : std::ranges::count_if(versionsOf(scenario, language), &TextAndVersion::printsOriginal);
    return count == 0 ? Text()
                      : Text::counted(count, "{} of the scenario's texts is not translated, and prints in the original",
                                      "{} of the scenario's texts are not translated, and print in the original");
}

} // namespace tilewright::files
