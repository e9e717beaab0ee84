#include "model/catan/modules/modules.h"
#include "model/catan/modules/texts.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "views/art/catan/geometry.h"
#include "views/print/book/book.h"
#include "views/print/catan/cost_table.h"
#include "views/print/catan/map_spread.h"
#include "views/print/catan/supplies.h"
#include "views/print/own_components.h"
#include "views/print/parts.h"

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
          setUps_(scenario.setUps.empty() ? std::vector<catan::Scenario>() : everySetUp(scenario)) {
        for (const catan::Scenario& plain : setUps_) {
            setUpIslands_.emplace_back(plain, library.forCatan, settings);
        }
    }

    void illustrate(Flow& flow, BookSection section) override {
        if (section == BookSection::Story && !scenario_.hexes.empty()) {
            flow.picture(markedMap(island_.overview(), withoutSetUps(scenario_), scenario_, library_).picture,
                         flow.height() * 0.36);
        } else if (section == BookSection::Contents) {
            writeComponents(flow, island_);
            writeOwnComponents(flow, scenario_.about, island_.settings);
        } else if (section == BookSection::Examples) {
            writeExamples(flow, island_);
            writeLavaOdds(flow, maps());
        }
    }

    void writeTable(Flow& flow, const Table& table) override { writeCosts(flow, island_, table); }

    void writeMap(Flow& flow) override {
        for (Island* island : maps()) {
            const catan::Scenario& map = island->scenario;
            const Text below = setUps_.empty() ? Text("Set-up map")
                                               : Text("Set-up map for {}, to {}", catan::nameOfPlayers(map.players),
                                                      pointCount(map.victoryPoints));
            writeSetUpMap(flow, *island, markedMap(island->overview(), map, scenario_, library_), titleOf(map.about),
                          flow.worded(below), regionsText(map));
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

    void setUp(Spread& spread) override { spreadMap(spread, island_); }

    std::vector<Portrait> portraits() override {
        std::vector<Portrait> all;
        for (Island* island : maps()) {
            all.push_back({markedMap(island->overview(), island->scenario, scenario_, library_).picture,
                           when(!setUps_.empty(), catan::nameOfPlayers(island->scenario.players))});
        }
        return all;
    }

    bool isForPersonalUse() const override {
        // Of the bundled packs, only the fans' have terms.
        const auto isFansPack = [](const Shared<catan::Pack>& pack) {
            return !pack->isFile() && !pack->about.licence.empty();
        };
        const auto isFans = [](catan::Module module) { return factsOf(module).credit != nullptr; };
        return std::ranges::any_of(scenario_.modules, isFans) || std::ranges::any_of(scenario_.packs, isFansPack);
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

    const catan::Scenario& scenario_;
    const files::Library& library_;
    Island island_;
    std::vector<catan::Scenario> setUps_;
    std::deque<Island> setUpIslands_;
};

} // namespace

std::unique_ptr<GameParts> partsOf(const catan::Scenario& scenario, const files::Library& library,
                                   const Settings& settings) {
    return std::make_unique<CatanParts>(scenario, library, settings);
}

} // namespace tilewright::print
