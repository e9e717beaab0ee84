#include "views/print/settings.h"

#include "model/common/overloaded.h"

#include <QRegularExpression>
#include <QUrl>

namespace tilewright::print {
namespace {

template <auto Field>
Setting::Choice choiceOf() {
    using Enum = std::remove_cvref_t<decltype(Settings().*Field)>;
    return {wordsOf<Enum>(), [](const Settings& settings) { return indexOf(settings.*Field); },
            [](Settings& settings, std::size_t index) { settings.*Field = static_cast<Enum>(index); }};
}

bool printsSheets(const Settings& settings) {
    return isOnPaper(settings.format);
}

bool printsPieces(const Settings& settings) {
    return !(settings.parts & (partsToCut | EnumSet{Part::Backs, Part::Cut})).empty();
}

bool printsTiles(const Settings& settings) {
    return !(settings.parts & EnumSet{Part::Tiles, Part::Backs, Part::Cut}).empty();
}

bool printsBacks(const Settings& settings) {
    return printsSheets(settings) && (settings.parts.contains(Part::Backs) || settings.parts.contains(Part::Test));
}

bool printsDuplex(const Settings& settings) {
    return printsBacks(settings) && settings.flip != Flip::Fold;
}

Setting forOneScenario(Setting setting) {
    setting.isForOneScenario = true;
    return setting;
}

Text listOfKeys(std::span<const Word> known) {
    std::vector<Text> keys;
    for (const Word& word : known) {
        keys.push_back(Text::verbatim(word.key));
    }
    return Text::list(keys);
}

std::optional<EnumSet<Part>> partsIn(const QString& text) {
    EnumSet<Part> parts;
    for (const QString& name : text.split(',', Qt::SkipEmptyParts)) {
        const auto part = parseWord<Part>(name.toStdString());
        if (!part) {
            return std::nullopt;
        }
        parts.insert(*part);
    }
    return parts.empty() ? std::nullopt : std::optional(parts);
}

} // namespace

std::span<const Setting> allSettings() {
    using enum SettingGroup;
    using Measure = Setting::Measure;
    using Switch = Setting::Switch;
    static const std::vector<Setting> all{
        {"format", Kit, "Format", "What kind of files to write.", choiceOf<&Settings::format>()},
        {languageSetting, Kit, "Language", "The language of the rules and the pieces.",
         choiceOf<&Settings::language>()},
        {"paper", Kit, "Paper", "The size of the sheets.", choiceOf<&Settings::paper>(), printsSheets},
        {"low-ink", Kit, "Low ink", "Print line art on white.", Switch{&Settings::lowInk}},
        forOneScenario({"style", Kit, "Style", "The look of the art, in place of the one that the scenario has.",
                        choiceOf<&Settings::style>(), [](const Settings& settings) { return !settings.lowInk; }}),
        {"one-page-poster", Kit, "Poster on one large page", "Put the poster on one page, for a plotter or a shop.",
         Switch{&Settings::onePagePoster},
         [](const Settings& settings) { return printsSheets(settings) && settings.parts.contains(Part::Poster); }},
        {"transparent", Kit, "Pieces on a clear ground",
         "Leave the paper and all marks out of PNG sheets of pieces, for a cutter that adds its own marks.",
         Switch{&Settings::transparent}, [](const Settings& settings) { return settings.format == Format::Png; }},
        {"dpi", Kit, "Resolution", "Pixels to an inch in PNG files.", Measure{&Settings::dpi, 30, 1200, 50, "dpi"},
         [](const Settings& settings) { return settings.format == Format::Png || settings.format == Format::Images; }},
        forOneScenario({"url-base", Kit, "Web address",
                        "The address of the folder where you will upload the files, so that friends can see the table "
                        "in Tabletop Simulator.",
                        Setting::Address{},
                        [](const Settings& settings) { return settings.format == Format::Tabletop; }}),

        forOneScenario({"parts", Contents, "Parts", "What goes into the kit.", Setting::PartList{}}),
        forOneScenario({"only-missing", Contents, "Only what is missing from my boxes",
                        "Leave out the official tile sets, and the pieces in the Catan boxes that you own or else that "
                        "the scenario calls for.",
                        Switch{&Settings::onlyMissing}, printsPieces}),
        forOneScenario(
            {"wooden-pieces", Contents, "With the game's wooden pieces",
             "Add the followers, or the roads, settlements and cities, that usually come from a box.",
             Switch{&Settings::woodenPieces},
             [](const Settings& settings) { return settings.parts.contains(Part::Tokens) && !settings.onlyMissing; }}),
        forOneScenario({"set-aside-tiles", Contents, "With the tiles that are set aside",
                        "Add the new tiles that this scenario leaves out for want of another expansion.",
                        Switch{&Settings::setAsideTiles}, printsTiles, Game::Carcassonne}),
        forOneScenario({"no-sea", Contents, "Without plain sea",
                        "Leave out the hexes of plain sea, for which a blue cloth will do.", Switch{&Settings::noSea},
                        printsTiles, Game::Catan}),
        forOneScenario({"full-rules", Contents, "With the official rules",
                        "Add the official games' rules to the rulebook.", Switch{&Settings::fullRules},
                        [](const Settings& settings) {
                            return settings.format != Format::Images && settings.parts.contains(Part::Rules);
                        }}),
        {"counters", Contents, "Counters", "Square counters lie in rows that a knife cuts straight through.",
         choiceOf<&Settings::counters>(),
         [](const Settings& settings) { return settings.parts.contains(Part::Tokens); }},
        {"figures", Contents, "Figures", "Figures lie flat as counters do, or are strips that fold to stand.",
         choiceOf<&Settings::figures>(),
         [](const Settings& settings) { return printsSheets(settings) && settings.parts.contains(Part::Tokens); }},

        {.key = "hex-size",
         .group = Cutting,
         .label = "Hex",
         .help = "A Catan hex across its flats.",
         .kind = Measure{&Settings::hexSize, 20, 400, 0.5},
         .game = Game::Catan},
        {.key = "tile-size",
         .group = Cutting,
         .label = "Tile",
         .help = "The side of a Carcassonne tile.",
         .kind = Measure{&Settings::tileSize, 15, 400, 0.5},
         .game = Game::Carcassonne},
        {"token-size", Cutting, "Token", "The width of a number token. Other counters keep in proportion.",
         Measure{&Settings::tokenSize, 10, 100, 0.5}},
        {"bleed", Cutting, "Bleed", "How far each piece's picture goes on beyond its cut.",
         Measure{&Settings::bleed, 0, 5, 0.5},
         [](const Settings& settings) { return settings.format != Format::Tabletop; }},
        {"gutter", Cutting, "Gutter", "Blank paper between pieces, on top of their bleed.",
         Measure{&Settings::gutter, 0, 20, 0.5}, printsSheets},
        {"margin", Cutting, "Margin", "How far pieces and their bleed stay from the paper's edge.",
         Measure{&Settings::margin, 5, 40, 1}, printsSheets},
        {"hex-layout", Cutting, "Hex layout", "Hexes lie so that a knife can cut straight through, or in a tight grid.",
         choiceOf<&Settings::hexLayout>(), printsSheets, Game::Catan},
        {"marks", Cutting, "Crop marks", "The guides for cutting by hand.", choiceOf<&Settings::marks>(), printsSheets},
        {"cutter-marks", Cutting, "Registration marks", "Add the three corner marks that a Silhouette cutter reads.",
         Switch{&Settings::cutterMarks}, printsSheets},

        forOneScenario({"stickers", Backs, "Stickers for spare tiles",
                        "Print tiles and hexes 1 mm smaller and without backs, to stick onto spare ones of your own.",
                        Switch{&Settings::stickers},
                        [](const Settings& settings) { return printsSheets(settings) && printsTiles(settings); }}),
        {"flip", Backs, "Backs meet by", "The edge on which the printer turns the sheet, or a fold across its middle.",
         choiceOf<&Settings::flip>(), printsBacks},
        {"offset-x", Backs, "Move backs right", "Makes up for a printer's error, as read from the test page.",
         Measure{&Settings::offsetX, -5, 5, 0.1}, printsDuplex},
        {"offset-y", Backs, "Move backs down", "Makes up for a printer's error, as read from the test page.",
         Measure{&Settings::offsetY, -5, 5, 0.1}, printsDuplex}};
    return all;
}

std::optional<QString> webAddressIn(const QString& text) {
    const QUrl url(text.trimmed());
    if (text.trimmed().isEmpty()) {
        return QString();
    }
    // A password would go to everyone who gets the table.
    if (!url.isValid() || (url.scheme() != "https" && url.scheme() != "http") || url.host().isEmpty() ||
        url.hasQuery() || url.hasFragment() || !url.userInfo().isEmpty()) {
        return std::nullopt;
    }
    static const QRegularExpression lastSlashes("/+$");
    return url.toString(QUrl::FullyEncoded).remove(lastSlashes);
}

Text whatAnAddressIs() {
    return Text("the address of a folder that starts with https:// or http://, and has no password, ? or #");
}

Text shortNumber(double value) {
    return Text::decimal(QString::number(value).toStdString());
}

QString Setting::textIn(const Settings& settings) const {
    return std::visit(
        Overloaded{[&](Switch toggle) { return QString(settings.*toggle.field ? "yes" : "no"); },
                   [&](const Measure& measure) { return QString::number(settings.*measure.field); },
                   [&](const Choice& choice) { return QString::fromUtf8(choice.words[choice.get(settings)].key); },
                   [&](Address) { return settings.urlBase; },
                   [&](PartList) {
                       QStringList keys;
                       for (const Part part : settings.parts) {
                           keys << QString::fromUtf8(keyOf(part));
                       }
                       return keys.join(',');
                   }},
        kind);
}

Text Setting::allowed() const {
    return std::visit(Overloaded{[](Switch) { return Text("yes or no"); },
                                 [](const Measure& measure) {
                                     return Text("a number from {} to {} ({})", shortNumber(measure.lowest).str(),
                                                 shortNumber(measure.highest).str(), measure.unit);
                                 },
                                 [](const Choice& choice) { return Text("one of {}", listOfKeys(choice.words)); },
                                 [](Address) { return whatAnAddressIs(); },
                                 [](PartList) { return Text("any of {}, with commas", listOfKeys(words<Part>)); }},
                      kind);
}

bool Setting::assign(Settings& settings, const QString& text) const {
    const auto store = [](auto& field, const auto& value) {
        field = value.value_or(field);
        return value.has_value();
    };
    return std::visit(Overloaded{[&](Switch toggle) {
                                     const bool known = text == "yes" || text == "no";
                                     return store(settings.*toggle.field,
                                                  known ? std::optional(text == "yes") : std::nullopt);
                                 },
                                 [&](const Measure& measure) {
                                     bool isNumber = false;
                                     const double value = text.toDouble(&isNumber);
                                     const bool fits = isNumber && value >= measure.lowest && value <= measure.highest;
                                     return store(settings.*measure.field, fits ? std::optional(value) : std::nullopt);
                                 },
                                 [&](const Choice& choice) {
                                     const auto index = findWord(choice.words, text.toStdString());
                                     choice.set(settings, index.value_or(choice.get(settings)));
                                     return index.has_value();
                                 },
                                 [&](Address) { return store(settings.urlBase, webAddressIn(text)); },
                                 [&](PartList) { return store(settings.parts, partsIn(text)); }},
                      kind);
}

} // namespace tilewright::print
