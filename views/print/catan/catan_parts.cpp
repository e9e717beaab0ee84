#include "model/catan/modules/modules.h"
#include "model/catan/modules/text/texts.h"
#include "views/art/catan/geometry.h"
#include "views/print/catan/island.h"
#include "views/print/parts.h"
#include "views/print/text/rule_sheet.h"

namespace tilewright::print {
namespace {

class CatanParts : public GameParts {
public:
    CatanParts(const catan::Scenario& scenario, const files::Library& library, const Settings& settings)
        : scenario_(scenario), library_(library), island_(scenario, library.forCatan, settings),
          chapters_(chaptersOf(scenario)) {}

    void writeRules(Flow& flow) override {
        writeOpening(flow, scenario_.about, scenario_.players, Text("A Catan scenario"),
                     Text("first to {}", catan::pointCount(scenario_.victoryPoints)));
        if (!scenario_.hexes.empty()) {
            flow.picture(island_.overview(), flow.height() * 0.42);
        }
        writeComponents(flow, island_);
        flow.chapter(QObject::tr("Setting up"), 2);
        int step = 0;
        writeModuleSteps(flow, chapters_, scenario_.about, step);
        writeSteps(flow, openingSteps(scenario_), step);
        writeChapters(flow, chapters_);
        writeLavaOdds(flow, island_);
        writeHouseRules(flow, chapters_, scenario_.about, exceptionsOf(scenario_, library_));
        flow.chapter(QObject::tr("Costs"), 1);
        flow.table(costs());
        writeCredits(flow, chapters_, scenario_.about,
                     Text("Catan is Klaus Teuber's game. This kit is unofficial, and you need the game to play it."));
    }

    void writeAid(Flow& flow) override {
        writePlayerAid(flow, chapters_, scenario_.about, QObject::tr("Costs"), costs());
    }

    void writeMap(Flow& flow) override {
        flow.title(titleOf(scenario_.about), QObject::tr("Set-up map"));
        writeSetUpMap(flow, island_);
    }

    std::vector<Cutout> tiles() override { return hexCutouts(island_); }
    std::vector<Cutout> tokens() override { return tokenCutouts(island_); }

    Pages poster(const QString& name) override {
        return posterOf(island_.tableauOf(scenario_), island_.overview(), island_.settings.hexSize / art::hexWidth,
                        island_.settings, name);
    }

    Outline tileOutline() const override { return {Shape::Hexagon, island_.settings.hexSize}; }
    bool isForPersonalUse() const override { return hasFanModule(chapters_); }

private:
    Table costs() const {
        return tableOf(chapters_, {QObject::tr("To get"), QObject::tr("Pay"), QObject::tr("It gives")});
    }

    const catan::Scenario& scenario_;
    const files::Library& library_;
    Island island_;
    Chapters chapters_;
};

} // namespace

std::unique_ptr<GameParts> partsOf(const catan::Scenario& scenario, const files::Library& library,
                                   const Settings& settings) {
    return std::make_unique<CatanParts>(scenario, library, settings);
}

} // namespace tilewright::print
