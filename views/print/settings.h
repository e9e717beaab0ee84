#pragma once

#include "model/common/enum_set.h"
#include "model/files/languages.h"
#include "model/files/scenario_file.h"

#include <QSizeF>

namespace tilewright::print {

enum class Format : std::uint8_t { Pdf, Svg, Png, Images, Tabletop };

constexpr auto wordsFor(Format) {
    return std::to_array<Word>({{"pdf", "PDF document"},
                                {"svg", "SVG sheets"},
                                {"png", "PNG sheets"},
                                {"images", "One PNG a piece"},
                                {"tabletop", "Tabletop Simulator"}});
}

constexpr const char* extensionOf(Format format) {
    return std::array{"pdf", "svg", "png", "png", "json"}[indexOf(format)];
}

constexpr bool isOnPaper(Format format) {
    return format <= Format::Png;
}

enum class Paper : std::uint8_t { A4, Letter, A3 };

constexpr auto wordsFor(Paper) {
    return std::to_array<Word>({{"a4", "A4"}, {"letter", "US Letter"}, {"a3", "A3"}});
}

constexpr QSizeF sizeOf(Paper paper) {
    constexpr std::array<QSizeF, countOf<Paper>> sizes{{{210, 297}, {215.9, 279.4}, {297, 420}}};
    return sizes[indexOf(paper)];
}

/// In the order of their pages, though each sheet of backs follows its fronts.
enum class Part : std::uint8_t { Rules, Map, Test, Swatches, Tiles, Tokens, Cards, Backs, Poster, Cut };

constexpr auto wordsFor(Part) {
    return std::to_array<Word>({{"rules", "Rules"},
                                {"map", "Set-up map"},
                                {"test", "Test page"},
                                {"swatches", "Tones for backs"},
                                {"tiles", "Tiles"},
                                {"tokens", "Tokens"},
                                {"cards", "The game's cards"},
                                {"backs", "Backs"},
                                {"poster", "Poster"},
                                {"cut", "Cutter outlines"}});
}

inline constexpr EnumSet<Part> partsToCut{Part::Tiles, Part::Tokens, Part::Cards};

enum class CounterShape : std::uint8_t { Round, Square };

constexpr auto wordsFor(CounterShape) {
    return std::to_array<Word>({{"round", "Round"}, {"square", "Square, for straight cuts"}});
}

enum class FigureForm : std::uint8_t { Flat, Standing };

constexpr auto wordsFor(FigureForm) {
    return std::to_array<Word>({{"flat", "Flat counters"}, {"standing", "Folded to stand"}});
}

enum class KitStyle : std::uint8_t { Scenario, Storybook, Painted };

constexpr auto wordsFor(KitStyle) {
    return std::to_array<Word>({{"scenario", "The scenario's"}, {"storybook", "Storybook"}, {"painted", "Painted"}});
}

enum class HexLayout : std::uint8_t { Straight, Grid };

constexpr auto wordsFor(HexLayout) {
    return std::to_array<Word>({{"straight", "Straight cuts"}, {"grid", "Most a sheet"}});
}

enum class CropMarks : std::uint8_t { Crosses, Lines, None };

constexpr auto wordsFor(CropMarks) {
    return std::to_array<Word>({{"crosses", "Corner crosses"}, {"lines", "Full lines"}, {"none", "None"}});
}

enum class Flip : std::uint8_t { LongEdge, ShortEdge, Fold };

constexpr auto wordsFor(Flip) {
    return std::to_array<Word>(
        {{"long-edge", "Duplex, long edge"}, {"short-edge", "Duplex, short edge"}, {"fold", "Fold and glue"}});
}

/// Lengths are in millimetres. `allSettings` says what each means.
struct Settings {
    Format format = Format::Pdf;
    Paper paper = Paper::A4;
    EnumSet<Part> parts{Part::Rules, Part::Map, Part::Tiles, Part::Tokens};
    bool onlyMissing = false;
    bool woodenPieces = false;
    bool setAsideTiles = false;
    bool noSea = false;
    bool fullRules = false;
    bool lowInk = false;
    KitStyle style = KitStyle::Scenario;
    bool onePagePoster = false;
    double dpi = 300;
    bool transparent = false;
    /// Without a slash at its end.
    QString urlBase;

    CounterShape counters = CounterShape::Round;
    FigureForm figures = FigureForm::Flat;
    double hexSize = 79;
    double tileSize = 45;
    double tokenSize = 25;
    double bleed = 2;
    double gutter = 0;
    double margin = 10;
    HexLayout hexLayout = HexLayout::Straight;
    CropMarks marks = CropMarks::Crosses;
    bool cutterMarks = false;

    bool stickers = false;
    Flip flip = Flip::LongEdge;
    double offsetX = 0;
    double offsetY = 0;

    LanguageId language = spokenLanguage();

    bool printsWoodenPieces() const { return woodenPieces && !onlyMissing; }
    bool makesStickers() const { return stickers && isOnPaper(format); }
    bool standsFigures() const { return figures == FigureForm::Standing && isOnPaper(format); }

    bool operator==(const Settings&) const = default;
};

enum class SettingGroup : std::uint8_t { Kit, Contents, Cutting, Backs };

constexpr auto wordsFor(SettingGroup) {
    return std::to_array<Word>(
        {{"kit", "Output"}, {"contents", "Contents"}, {"cutting", "Cutting"}, {"backs", "Backs"}});
}

/// All that the command line, the dialog and the remembered settings know about one setting.
struct Setting {
    struct Switch {
        bool Settings::* field;
    };
    struct Measure {
        double Settings::* field;
        double lowest;
        double highest;
        double step;
        const char* unit = "mm";
    };
    struct Choice {
        std::span<const Word> words;
        std::size_t (*get)(const Settings&);
        void (*set)(Settings&, std::size_t);
    };
    struct PartList {};
    struct Address {};

    /// The name of its flag.
    const char* key;
    SettingGroup group;
    const char* label;
    const char* help;
    std::variant<Switch, Measure, Choice, PartList, Address> kind;
    /// Whether it has any effect beside the other settings.
    bool (*matters)(const Settings&) = [](const Settings&) { return true; };
    /// The one game that it is for, if it is not for both.
    std::optional<Game> game;
    /// It says what one scenario's kit holds, where the others suit a printer or a table.
    bool isForOneScenario = false;

    /// Its value as it would be typed.
    QString textIn(const Settings& settings) const;
    /// What may be typed: "one of a4, letter and a3".
    Text allowed() const;
    /// Leaves the settings alone, and gives false, if the text is not allowed.
    bool assign(Settings& settings, const QString& text) const;
};

/// Every command has this flag, so no kit need add it.
inline constexpr const char* languageSetting = "language";

std::span<const Setting> allSettings();

/// The address of a folder on the web, without a slash at its end. Empty for no text, and nothing if it is none.
std::optional<QString> webAddressIn(const QString& text);
Text whatAnAddressIs();

/// "2", "3.175".
Text shortNumber(double value);

} // namespace tilewright::print
