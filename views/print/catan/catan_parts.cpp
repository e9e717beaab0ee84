#include "model/catan/modules/modules.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/modules/texts.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "views/art/catan/geometry.h"
#include "views/print/catan/supplies.h"
#include "views/print/own_components.h"
#include "views/print/parts.h"
#include "views/print/text/rule_sheet.h"

#include <deque>

namespace tilewright::print {
namespace {

catan::Scenario withoutSetUps(catan::Scenario scenario) {
    scenario.setUps.clear();
    return scenario;
}

class CatanParts : public GameParts {
public:
    CatanParts(const catan::Scenario& scenario, const files::Library& library, const Settings& settings)
        : scenario_(scenario), library_(library), island_(scenario, library.forCatan, settings),
          chapters_(chaptersOf(scenario)),
          setUps_(scenario.setUps.empty() ? std::vector<catan::Scenario>() : everySetUp(scenario)) {
        for (rules::Chapter& own : catan::own::chaptersOf(scenario)) {
            chapters_.push_back({own.title, reworded(scenario.about, {own.key, std::move(own.text)})});
        }
        for (const catan::Scenario& plain : setUps_) {
            setUpIslands_.emplace_back(plain, library.forCatan, settings);
        }
    }

    void writeRules(Flow& flow) override {
        writeOpening(flow, scenario_.about, scenario_.players, Text("A Catan scenario"),
                     Text("first to {}", catan::targetText(scenario_)));
        if (!scenario_.hexes.empty()) {
            flow.picture(markedMap(island_.overview(), withoutSetUps(scenario_), scenario_, library_).picture,
                         flow.height() * 0.42);
        }
        flow.chapter(QObject::tr("What you need"), 1);
        writeComponents(flow, island_);
        writeOwnComponents(flow, scenario_.about, island_.settings);
        flow.chapter(QObject::tr("Setting up"), 2);
        int step = 0;
        writeModuleSteps(flow, chapters_, scenario_.about, step);
        writeSteps(flow, reworded(scenario_.about, openingSection(scenario_)).setUp, step);
        writeChapters(flow, chapters_);
        writeLavaOdds(flow, maps());
        writeHouseRules(flow, chapters_, scenario_.about, exceptionsOf(scenario_, library_));
        flow.chapter(QObject::tr("Costs"), 1);
        flow.table(costs());
        flow.chapter(QObject::tr("Examples"), 1, [&] { writeExamples(flow, island_); });
        writeCredits(flow, chapters_, scenario_.about,
                     Text("Catan is Klaus Teuber's game. This kit is unofficial, and you need the game to play it."));
    }

    void writeAid(Flow& flow) override {
        writePlayerAid(flow, chapters_, scenario_.about, QObject::tr("Costs"), costs());
    }

    void writeMap(Flow& flow) override {
        for (Island* island : maps()) {
            const catan::Scenario& map = island->scenario;
            const Text below = setUps_.empty() ? Text("Set-up map")
                                               : Text("Set-up map for {}, to {}", catan::nameOfPlayers(map.players),
                                                      pointCount(map.victoryPoints));
            writeSetUpMap(flow, *island, markedMap(island->overview(), map, scenario_, library_), titleOf(map.about),
                          translated(below), regionsText(map));
        }
    }

    std::vector<Cutout> tiles() override { return cutoutsIn(Part::Tiles, hexSupplies(island_)); }
    std::vector<Cutout> tokens() override { return cutoutsIn(Part::Tokens, pieceSupplies(island_)); }
    std::vector<Cutout> cards() override { return cutoutsIn(Part::Cards, pieceSupplies(island_)); }

    Pages poster(const QString& name) override {
        std::vector<Page> all;
        for (Island* island : maps()) {
            const QString players = translated(catan::nameOfPlayers(island->scenario.players));
            Pages pages = posterOf(island->tableauOf(veiled(island->scenario)), island->overview(),
                                   island->settings.hexSize / art::hexWidth, island->settings,
                                   setUps_.empty() ? name : players + " · " + name);
            if (!pages) {
                return pages;
            }
            std::ranges::move(*pages, std::back_inserter(all));
        }
        return all;
    }

    Outline tileOutline() const override { return {Shape::Hexagon, island_.settings.hexSize}; }

    std::vector<Portrait> portraits() override {
        std::vector<Portrait> all;
        for (Island* island : maps()) {
            all.push_back({markedMap(island->overview(), island->scenario, scenario_, library_).picture,
                           when(!setUps_.empty(), catan::nameOfPlayers(island->scenario.players))});
        }
        return all;
    }

    std::vector<Text> setUpSteps() override {
        std::vector<Text> steps;
        for (const Chapter& chapter : chapters_) {
            std::ranges::copy(chapter.text.setUp, std::back_inserter(steps));
        }
        std::ranges::copy(reworded(scenario_.about, openingSection(scenario_)).setUp, std::back_inserter(steps));
        return steps;
    }

    bool isForPersonalUse() const override {
        // Of the bundled packs, only the fans' have terms.
        const auto isFansPack = [](const Shared<catan::Pack>& pack) {
            return !pack->isFile() && !pack->about.licence.empty();
        };
        return hasFanModule(chapters_) || std::ranges::any_of(scenario_.packs, isFansPack);
    }

private:
    /// One for each set-up by number of players, or else the only one.
    std::vector<Island*> maps() {
        std::vector<Island*> all;
        for (Island& island : setUpIslands_) {
            all.push_back(&island);
        }
        return all.empty() ? std::vector{&island_} : all;
    }

    Table costs() const {
        return tableOf(chapters_, {QObject::tr("To get"), QObject::tr("Pay"), QObject::tr("It gives")});
    }

    const catan::Scenario& scenario_;
    const files::Library& library_;
    Island island_;
    Chapters chapters_;
    std::vector<catan::Scenario> setUps_;
    std::deque<Island> setUpIslands_;
};

} // namespace

std::unique_ptr<GameParts> partsOf(const catan::Scenario& scenario, const files::Library& library,
                                   const Settings& settings) {
    return std::make_unique<CatanParts>(scenario, library, settings);
}

} // namespace tilewright::print
