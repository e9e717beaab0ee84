#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/modules/own/own.h"
#include "model/carcassonne/modules/texts.h"
#include "views/art/carcassonne/tile_painter.h"
#include "views/print/carcassonne/tile_box.h"
#include "views/print/own_components.h"
#include "views/print/parts.h"
#include "views/print/text/rule_sheet.h"

namespace tilewright::print {
namespace {

class CarcassonneParts : public GameParts {
public:
    CarcassonneParts(const carcassonne::Scenario& scenario, const files::Library& library, const Settings& settings)
        : scenario_(scenario), library_(library), box_(scenario, library.forCarcassonne, settings),
          chapters_(chaptersOf(scenario, box_.preparation)) {
        addFanSets();
        for (rules::Chapter& own : carcassonne::own::chaptersOf(box_.inPlay)) {
            chapters_.push_back({own.title, reworded(scenario.about, {own.key, std::move(own.text)})});
        }
    }

    void writeRules(Flow& flow) override {
        writeOpening(flow, scenario_.about, scenario_.players, Text("A Carcassonne scenario"),
                     Text::counted(box_.preparation.tilesInPlay(), "{} tile", "{} tiles"));
        writeCover(flow, box_);
        writeComponents(flow, box_);
        writeOwnComponents(flow, scenario_.about, box_.settings);
        writeSetUp(flow);
        writeChapters(flow, chapters_);
        writeSpecialTiles(flow, box_);
        writeHouseRules(flow, chapters_, scenario_.about, exceptionsOf(scenario_, library_));
        flow.chapter(QObject::tr("Scoring"), 1);
        flow.table(scores());
        flow.chapter(QObject::tr("Examples"), 1, [&] { writeExamples(flow, box_); });
        writeCredits(flow, chapters_, scenario_.about,
                     Text("Carcassonne is Klaus-Jürgen Wrede's game, and this kit is unofficial."));
    }

    void writeAid(Flow& flow) override {
        writePlayerAid(flow, chapters_, scenario_.about, QObject::tr("Scoring"), scores());
        writeMarkKey(flow, box_);
    }

    void writeMap(Flow& flow) override {
        flow.title(titleOf(scenario_.about), QObject::tr("Set-up map"));
        writeSetUpMap(flow, box_, library_);
    }

    std::vector<Cutout> tiles() override { return tileCutouts(box_); }
    std::vector<Cutout> tokens() override { return tokenCutouts(box_); }

    Pages poster(const QString& name) override {
        const Tableau start = box_.tableauOf(box_.preparation.layout);
        return posterOf(start, start.whole(), box_.settings.tileSize / art::tileSize, box_.settings, name);
    }

    Outline tileOutline() const override { return Outline::square(box_.settings.tileSize); }

    std::vector<Portrait> portraits() override {
        std::vector<Portrait> all{{showcaseOf(box_)}};
        if (const Tableau start = box_.tableauOf(box_.preparation.layout); !start.things.empty()) {
            all.push_back({markedMap(start.whole(), scenario_, library_).picture, Text("At the start")});
        }
        return all;
    }

    std::vector<Text> setUpSteps() override {
        std::vector<Text> steps = reworded(scenario_.about, stackingSection(box_.preparation)).setUp;
        for (const Chapter& chapter : chapters_) {
            std::ranges::copy(chapter.text.setUp, std::back_inserter(steps));
        }
        return steps;
    }

    bool isForPersonalUse() const override {
        // Of the bundled packs, only the fans' have terms.
        const auto isFansPack = [](const carcassonne::TileSet& set) {
            return set.name.isPack && !set.name.isFile() && !set.about.licence.empty();
        };
        return hasFanModule(chapters_) || std::ranges::any_of(library_.forCarcassonne.sets, isFansPack);
    }

private:
    /// A fan expansion's tiles carry its terms even where its rules are off.
    void addFanSets() {
        for (const carcassonne::SetName& set : scenario_.sets) {
            if (const auto module = parseWord<carcassonne::Module>(set.text);
                module && !set.isPack && !scenario_.uses(*module)) {
                chapters_.push_back({.credit = factsOf(*module).credit});
            }
        }
    }

    void writeSetUp(Flow& flow) {
        const Tableau start = box_.tableauOf(box_.preparation.layout);
        flow.chapter(QObject::tr("Setting up"), 2);
        int step = 0;
        writeSteps(flow, reworded(scenario_.about, stackingSection(box_.preparation)).setUp, step);
        writeModuleSteps(flow, chapters_, scenario_.about, step);
        if (!start.things.empty()) {
            flow.picture(markedMap(start.whole(), scenario_, library_).picture, start.things.size() == 1 ? 24 : 70);
        }
    }

    Table scores() const {
        return tableOf(chapters_,
                       {QObject::tr("Feature"), QObject::tr("When finished"), QObject::tr("At the end of the game")});
    }

    const carcassonne::Scenario& scenario_;
    const files::Library& library_;
    TileBox box_;
    Chapters chapters_;
};

} // namespace

std::unique_ptr<GameParts> partsOf(const carcassonne::Scenario& scenario, const files::Library& library,
                                   const Settings& settings) {
    return std::make_unique<CarcassonneParts>(scenario, library, settings);
}

} // namespace tilewright::print
