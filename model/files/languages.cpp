#include "model/files/languages.h"

#include "model/common/agreement.h"
#include "model/files/files.h"
#include "model/files/grammar.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

#include <deque>
#include <tuple>

namespace tilewright {
namespace {

/// The files of one language: ours, and Qt's own for its dialogs.
struct Catalogues {
    explicit Catalogues(const QString& language) : code(language.toStdString()), locale(language) {
        if (ours.load(":/translations/" + language)) {
            name = find(Catalogue::Text, "English (the language's own name)").value_or(code);
            grammar =
                files::Grammar(QString::fromStdString(find(Catalogue::Text, "grammar of the language").value_or("")));
            // Without it, Qt's dialogs stay English.
            std::ignore = qts.load(":/qt-translations/qtbase_" + language);
        }
    }

    std::optional<std::string> find(Catalogue catalogue, const std::string& english, const std::string& sense = {},
                                    int count = -1) const {
        constexpr std::array contexts{"window", "text", "counted", "bundled"};
        // A null character would end a longer text early.
        const QString found = english.find('\0') != std::string::npos
                                  ? QString()
                                  : ours.translate(contexts[indexOf(catalogue)], english.c_str(), sense.c_str(), count);
        return found.isEmpty() ? std::nullopt : std::optional(found.toStdString());
    }

    std::string code;
    std::string name = R"(English)";
    QLocale locale;
    QTranslator ours;
    QTranslator qts;
    files::Grammar grammar;
};

const std::deque<Catalogues>& allCatalogues() {
    static const std::deque<Catalogues> all = [] {
        std::deque<Catalogues> found;
        found.emplace_back("en");
        for (const QFileInfo& file : QDir(":/translations").entryInfoList({"*.qm"}, QDir::Files, QDir::Name)) {
            found.emplace_back(file.baseName());
        }
        return found;
    }();
    return all;
}

class Translated : public Language {
public:
    Translated(const Catalogues& catalogues, Glossary glossary, Decimals decimals)
        : catalogues_(catalogues), glossary_(std::move(glossary)), decimals_(decimals) {
        code = catalogues.code;
        grammar = catalogues.grammar.words;
    }

    std::optional<std::string> lookUp(Catalogue catalogue, const std::string& english, const std::string& sense,
                                      int count) const override {
        return catalogues_.find(catalogue, english, sense, count);
    }

    Noun versionOf(const Noun& own) const override {
        const std::string original = withoutOuterSpaces(own.singular);
        if (const auto found = glossary_.find(original); found != glossary_.end()) {
            // A foreign name takes no guessed gender, and so none of this language's endings.
            return !found->second.singular.empty()
                       ? found->second
                       : Noun{own.singular, own.plural.empty() ? pluralOf(own.singular) : own.plural,
                              own.gender.value_or(Gender::Neuter)};
        }
        const std::optional<std::string> bundled = catalogues_.find(Catalogue::Bundled, original, "noun");
        return bundled && !own.gender ? nounIn(*bundled) : own;
    }

    std::string patternFor(const Noun& noun, bool isPlural) const override {
        return catalogues_.grammar.patternFor(noun, isPlural).value_or(Language::patternFor(noun, isPlural));
    }

    std::string decimal(std::string digits) const override {
        const QString point = decimals_ == Decimals::Points ? "." : catalogues_.locale.decimalPoint();
        return QString::fromStdString(digits).replace('.', point).toStdString();
    }

    std::string capitalised(std::string words) const override {
        QString all = QString::fromStdString(words);
        return all.replace(0, 1, all.left(1).toUpper()).toStdString();
    }

private:
    const Catalogues& catalogues_;
    Glossary glossary_;
    Decimals decimals_;
};

/// Answers `tr` in the language that the calling thread speaks, which a kit changes. Our files have no class names.
class Interpreter : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* english, const char* sense, int count) const override {
        if (&spoken() == &Language::source()) {
            return {};
        }
        const Catalogues& catalogues = allCatalogues()[indexOf(spokenLanguage())];
        if (QString ofQt = catalogues.qts.translate(context, english, sense, count);
            !ofQt.isEmpty() && context != std::string_view(R"(QObject)")) {
            return ofQt;
        }
        std::optional<std::string> found = catalogues.find(Catalogue::Window, english, sense != nullptr ? sense : "");
        found = found ? found : catalogues.find(Catalogue::Text, english);
        // Only a null string leaves the English.
        return found ? QString::fromStdString(*found) : QString();
    }
};

void installInterpreter() {
    QCoreApplication::installTranslator(new Interpreter(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installInterpreter)

std::span<const Word> wordsFor(LanguageId) {
    static const std::vector<Word> all = [] {
        std::vector<Word> words;
        for (const Catalogues& each : allCatalogues()) {
            words.push_back({each.code, each.name.c_str()});
        }
        return words;
    }();
    return all;
}

std::optional<LanguageId> languageCoded(const QString& code) {
    const QString whole = QString(code).replace('-', '_');
    for (const QString& tried : {whole, whole.section('_', 0, 0)}) {
        for (const Word& word : wordsOf<LanguageId>()) {
            if (folded(word.key) == folded(tried.toStdString())) {
                return static_cast<LanguageId>(&word - wordsOf<LanguageId>().data());
            }
        }
    }
    return std::nullopt;
}

LanguageId systemLanguage() {
    for (const QString& code : QLocale::system().uiLanguages()) {
        if (const std::optional<LanguageId> id = languageCoded(code)) {
            return *id;
        }
    }
    return LanguageId::English;
}

LanguageId spokenLanguage() {
    const std::deque<Catalogues>& all = allCatalogues();
    return static_cast<LanguageId>(std::ranges::find(all, spoken().code, &Catalogues::code) - all.begin());
}

void speak(LanguageId id) {
    // Another thread may still be speaking an earlier one.
    static std::map<LanguageId, std::shared_ptr<const Language>> kept;
    speakEverywhere(id == LanguageId::English ? Language::source()
                                              : *kept.try_emplace(id, languageOf(id)).first->second);
    const QLocale& locale = allCatalogues()[indexOf(id)].locale;
    QLocale::setDefault(QLocale::system().language() == locale.language() ? QLocale::system() : locale);
}

std::shared_ptr<const Language> languageOf(LanguageId id, Glossary glossary, Decimals decimals) {
    if (id == LanguageId::English && glossary.empty()) {
        return {std::shared_ptr<void>(), &Language::source()};
    }
    return std::make_shared<Translated>(allCatalogues()[indexOf(id)], std::move(glossary), decimals);
}

QString creditOfTranslation() {
    return QString::fromStdString(spoken().lookUp(Catalogue::Text, "Who made this translation.").value_or(""));
}

std::string withoutOuterSpaces(const std::string& text) {
    return QString::fromStdString(text).trimmed().toStdString();
}

} // namespace tilewright
