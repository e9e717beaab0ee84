#include "views/print/kit.h"

#include "model/common/random.h"
#include "model/files/text_versions.h"
#include "views/art/misprints.h"
#include "views/print/book/book.h"
#include "views/print/book/reading_matter.h"
#include "views/print/output/piece_pictures.h"
#include "views/print/own_art.h"
#include "views/print/parts.h"
#include "views/print/sheets/backs.h"
#include "views/print/stock.h"
#include "views/print/tabletop/saved_game.h"

#include <span>

namespace tilewright::print {
namespace {

ArtStyle styleFor(KitStyle chosen, ArtStyle own) {
    return parseWord<ArtStyle>(keyOf(chosen)).value_or(own);
}

QString captionOf(const About& about, bool personalUse) {
    // What follows the title must stay in sight.
    QStringList words{shortened(titleOf(about), {.size = 2.4}, personalUse ? 100 : 140)};
    if (!about.version.empty()) {
        words << translated(Text("version {}", about.version));
    }
    if (personalUse) {
        words << QObject::tr("for personal use, not for sale");
    }
    return words.join(" · ");
}

/// Puts a kit's pages together, part by part.
class Binder {
public:
    Binder(const AnyScenario& scenario, const files::Library& library, GameParts& game, const Stock& stock,
           const Settings& settings, QString caption)
        : scenario_(scenario), library_(library), game_(game), stock_(stock), settings_(settings),
          caption_(std::move(caption)) {}

    Pages bind() {
        std::vector<Page> all;
        for (const Part part : settings_.parts) {
            Pages pages = pagesOf(part);
            if (!pages) {
                return pages;
            }
            std::ranges::move(*pages, std::back_inserter(all));
        }
        return all;
    }

private:
    Pages pagesOf(Part part) {
        switch (part) {
        case Part::Rules:
        case Part::Map:
            return readingMatter(scenario_, library_, game_, part, settings_, caption_);
        case Part::Test:
            return testPages(game_.tileOutline(), settings_, caption_);
        case Part::Swatches:
            return std::vector{swatchPage(aboutOf(scenario_).backTone, settings_, caption_)};
        case Part::Tiles:
        case Part::Tokens:
        case Part::Cards:
            return pieceSheets(part);
        case Part::Backs:
            return (settings_.parts & partsToCut).empty() ? backsAlone() : Pages();
        case Part::Poster:
            return game_.poster(caption_);
        case Part::Cut:
            return outlines();
        }
        return {};
    }

    Pages pieceSheets(Part part) {
        return stock_.cutoutsOf(part).and_then(
            [&](std::vector<Cutout> cutouts) { return sheetsOf(std::move(cutouts), part, settings_, caption_); });
    }

    /// For feeding the sheets of tiles through the printer a second time. A folded sheet is its own back.
    Pages backsAlone() {
        return pieceSheets(Part::Tiles).map([&](std::vector<Page> pages) {
            std::erase_if(pages,
                          [&](const Page& page) { return page.face != Face::Back && settings_.flip != Flip::Fold; });
            for (Page& page : pages) {
                page.face = Face::Front;
            }
            return pages;
        });
    }

    Pages outlines() {
        std::vector<Page> pages;
        const EnumSet<Part> chosen = settings_.parts & partsToCut;
        for (const Part part : chosen.empty() ? EnumSet{Part::Tiles, Part::Tokens} : chosen) {
            const Pages sheets = pieceSheets(part);
            if (!sheets) {
                return sheets;
            }
            for (const Page& sheet : *sheets) {
                if (!sheet.cuts.empty()) {
                    pages.push_back(outlinesOf(sheet));
                }
            }
        }
        return pages;
    }

    const AnyScenario& scenario_;
    const files::Library& library_;
    GameParts& game_;
    const Stock& stock_;
    const Settings& settings_;
    QString caption_;
};

/// In a kit that is printed on both sides, nothing but its own back may come behind a sheet that is cut up.
void keepSidesInStep(Kit& kit) {
    std::vector<Page> pages;
    for (Page& page : kit.pages) {
        const bool behind = pages.size() % 2 == 1 && page.part != Part::Cut;
        const bool followsOn = behind && page.face == Face::Either && pages.back().face == Face::Either;
        if (behind && page.face != Face::Back && !followsOn) {
            pages.push_back({pages.back().part, pages.back().size, Face::Blank});
            pages.back().guides.push_back(
                {label(QObject::tr("This side is left blank, so that backs fall behind their fronts."),
                       {.size = 2.2, .colour = quiet}, 150),
                 {12, pages.back().size.height() - 8.3}});
        }
        pages.push_back(std::move(page));
    }
    kit.pages = std::move(pages);
}

tl::expected<std::vector<Cutout>, Text> piecesIn(const Stock& stock, const Settings& settings) {
    std::vector<Cutout> all;
    for (const Part part : settings.parts& partsToCut) {
        auto cutouts = stock.cutoutsOf(part);
        if (!cutouts) {
            return cutouts;
        }
        std::ranges::move(*cutouts, std::back_inserter(all));
    }
    return all;
}

void addTable(Kit& kit, GameParts& game, const std::vector<Cutout>& pieces,
              const std::shared_ptr<const Language>& language) {
    const auto spread = std::make_shared<Spread>(Spread{.seed = seedFrom(kit.title.toStdString())});
    for (const Cutout& piece : pieces) {
        spread->stock.push_back(std::make_shared<Cutout>(piece));
    }
    game.setUp(*spread);
    if (pieces.empty() && spread->laid.empty()) {
        return;
    }
    kit.savedGame = [spread, textures = addTextures(kit.pages, *spread), title = kit.title,
                     hasRulebook = kit.rulebook != nullptr, language](const AddressOf& addressOf) {
        const Speaking speaking(*language);
        return savedGameOf(title, *spread, textures, hasRulebook, addressOf);
    };
    if (kit.settings.urlBase.isEmpty()) {
        art::Misprints::note(
            Text("only this computer can see the table's pictures, which it names by their folder here; for "
                 "friends, give the web address where they will be (--url-base)"));
    }
}

/// Null if the settings ask for none.
std::shared_ptr<const Kit> rulebookFor(const AnyScenario& scenario, const files::Library& library, Settings settings) {
    settings.format = Format::Pdf;
    settings.parts = settings.parts & EnumSet{Part::Rules, Part::Map};
    auto kit = kitOf(scenario, library, settings);
    if (!kit) {
        return nullptr;
    }
    std::ranges::for_each(kit->warnings, art::Misprints::note);
    return std::make_shared<Kit>(std::move(*kit));
}

Text whyEmpty(const Settings& settings) {
    if (!isOnPaper(settings.format) && (settings.parts & partsToCut).empty()) {
        return Text("this format holds only tiles, tokens and cards, and none is among the chosen parts");
    }
    if (settings.makesStickers() && settings.parts == EnumSet{Part::Backs}) {
        return Text("stickers have no backs, so there is nothing to print");
    }
    return settings.onlyMissing ? Text("nothing is missing from the chosen parts, so there is nothing to print")
                                : Text("the scenario has nothing to print in the chosen parts");
}

} // namespace

bool Kit::prints(const Page& page) const {
    return page.part != Part::Cut || pages.front().part == Part::Cut;
}

bool Kit::isDuplex() const {
    return std::ranges::any_of(pages, [](const Page& page) { return page.face == Face::Back; });
}

bool Kit::hasPieces() const {
    return std::ranges::any_of(pages, [](const Page& page) { return partsToCut.contains(page.part); });
}

int Kit::sheets() const {
    const auto sides = static_cast<int>(std::ranges::count_if(pages, [&](const Page& page) { return prints(page); }));
    if (!isDuplex()) {
        return sides;
    }
    const auto backs = static_cast<int>(std::ranges::count(pages, Face::Back, &Page::face));
    return settings.format == Format::Pdf ? (sides + 1) / 2 : sides - backs;
}

QStringList warningLines(const std::vector<Text>& warnings, std::size_t most) {
    QStringList lines;
    for (const Text& warning : std::span(warnings).first(std::min(most, warnings.size()))) {
        lines << translated(Text("Warning: {}.", warning));
    }
    if (warnings.size() > most) {
        lines << translated(Text::counted(std::ssize(warnings) - lines.size(), "There is {} more warning.",
                                          "There are {} more warnings."));
    }
    return lines;
}

AnyScenario restyled(AnyScenario scenario, KitStyle style) {
    std::visit([style](auto& design) { design.about.art.style = styleFor(style, design.about.art.style); }, scenario);
    return scenario;
}

tl::expected<Kit, Text> kitOf(const AnyScenario& scenario, const files::Library& library, const Settings& settings,
                              const std::optional<Edition>& printed) {
    const ArtStyle own = aboutOf(scenario).art.style;
    if (styleFor(settings.style, own) != own) {
        return kitOf(restyled(scenario, settings.style), library, settings, printed);
    }
    const std::shared_ptr<const Language> language = files::languageFor(scenario, library, settings.language);
    const Speaking speaking(*language);
    art::Misprints misprints;
    Kit kit{titleOf(aboutOf(scenario)), settings};
    const std::unique_ptr<GameParts> game = partsOf(scenario, library, settings);
    const Stock stock(*game, aboutOf(scenario), settings, printed);
    if (isOnPaper(settings.format)) {
        const QString caption = captionOf(aboutOf(scenario), game->isForPersonalUse());
        Pages pages = Binder(scenario, library, *game, stock, settings, caption).bind();
        if (!pages) {
            return tl::unexpected(pages.error());
        }
        kit.pages = std::move(*pages);
    } else if (const auto pieces = piecesIn(stock, settings); !pieces) {
        return tl::unexpected(pieces.error());
    } else if (settings.format == Format::Images) {
        addImages(kit, *pieces);
    } else {
        kit.rulebook = rulebookFor(scenario, library, settings);
        addTable(kit, *game, *pieces, language);
    }
    if (kit.pages.empty()) {
        return tl::unexpected(printed ? Text("no piece of the chosen parts differs from the earlier version's")
                                      : whyEmpty(settings));
    }
    if (settings.format == Format::Pdf && kit.isDuplex()) {
        keepSidesInStep(kit);
    }
    noteUnusablePictures(scenario, library, settings.parts);
    noteArtLettering(scenario, library, settings.parts);
    if (const Text untranslated = files::untranslatedIn(scenario, settings.language); !untranslated.empty()) {
        art::Misprints::note(untranslated);
    }
    kit.warnings = misprints.all();
    for (Page& page : kit.pages) {
        page.language = language;
    }
    return kit;
}

} // namespace tilewright::print
