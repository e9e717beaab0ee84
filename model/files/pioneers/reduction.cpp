#include "model/files/pioneers/reduction.h"

#include "model/catan/board.h"
#include "model/catan/numbers.h"
#include "model/catan/placement.h"
#include "model/catan/regions.h"
#include "model/files/pioneers/vocabulary.h"

#include <set>

namespace tilewright::files::pioneers {
namespace {

class Reducer {
public:
    explicit Reducer(const catan::Scenario& scenario) : from_(scenario), to_(scenario) {}

    Reduction run() && {
        reduceRules();
        reduceHexes();
        reduceNumbers();
        reduceHarbours();
        reduceFigures();
        reduceBars();
        return {std::move(to_), std::move(losses_)};
    }

private:
    void loseAll(std::size_t count, const char* one, const char* several) {
        if (count > 0) {
            losses_.push_back(Text::counted(static_cast<long long>(count), one, several));
        }
    }

    /// `pattern` takes the list of places.
    template <typename Place>
    void loseAt(const std::vector<Place>& places, const char* pattern) {
        constexpr std::size_t shown = 12;
        std::vector<Text> names;
        for (const Place& place : std::span(places).first(std::min(places.size(), shown))) {
            names.emplace_back("[{}]", place);
        }
        if (places.size() > shown) {
            names.emplace_back("{} more", places.size() - shown);
        }
        if (!names.empty()) {
            losses_.emplace_back(pattern, Text::list(names));
        }
    }

    /// Gives `change` each hex, and reports those that it alters.
    template <typename Change>
    void alterHexes(const char* pattern, const Change& change) {
        std::vector<catan::Cell> altered;
        for (const catan::Hex& before : catan::HexMap(to_.hexes)) {
            catan::Hex after = before;
            change(after);
            if (after != before) {
                to_.hexes.put(after);
                altered.push_back(after.at);
            }
        }
        loseAt(altered, pattern);
    }

    void reduceRules() {
        if (from_.players.fewest != from_.players.most) {
            losses_.emplace_back("the range of {} to {} players; the file says {}", from_.players.fewest,
                                 from_.players.most, from_.players.most);
        }
        for (const catan::Module module : everyModule<catan::Module>()) {
            if (module != catan::Module::Base && module != catan::Module::Seafarers && from_.uses(module)) {
                losses_.emplace_back("the {} module", module);
            }
            for (const OptionSpec* option : factsOf(module).options) {
                const bool held =
                    from_.uses(module) && std::ranges::find(settings, option, &Setting::option) != settings.end();
                if (!held && from_.options.valueOf(*option) != option->fallback) {
                    losses_.emplace_back("the option {} of {}", option->key, keyOf(module));
                }
            }
        }
        if (!from_.uses(catan::Module::Seafarers)) {
            to_.options.set(catan::seafarers::ships, 0);
            to_.options.set(catan::seafarers::pirate, false);
        }
        if (from_.options[catan::base::shuffleTerrain]) {
            losses_.emplace_back("the shuffling of the numbers: Pioneers keeps the order of the chits, deals them "
                                 "again over the shuffled hexes, locked ones too, and does not part red numbers");
        }
        loseAll(from_.about.rules.size(), "{} section of rule text", "{} sections of rule text");
        loseAll(from_.about.rewordings.size(), "{} reworded paragraph", "{} reworded paragraphs");
        loseAll(from_.about.components.size(), "{} own component", "{} own components");
        loseAll(from_.own.things.size(), "{} own thing", "{} own things");
        loseAll(from_.own.sentences.size(), "{} played rule", "{} played rules");
        loseAll(from_.packs.size(), "{} pack", "{} packs");
        loseAll(from_.markers.size(), "{} marker", "{} markers");
        loseAll(from_.labels.size(), "{} label", "{} labels");
        loseAll(from_.prices.size(), "{} changed price", "{} changed prices");
        loseAll(from_.setUps.size(), "{} set-up by number of players", "{} set-ups by number of players");
        loseAll(from_.regions.size(), "{} region, but for where it lets players start",
                "{} regions, but for where they let players start");
        loseAll(from_.waivers.size(), "{} waiver", "{} waivers");
        loseAll(from_.examples.size(), "{} recorded example", "{} recorded examples");
        loseAll(from_.pieces.size(), "{} starting piece", "{} starting pieces");
        loseAll(from_.fishingGrounds.size(), "{} fishing ground", "{} fishing grounds");
    }

    void reduceHexes() {
        using catan::Hex;
        using catan::Terrain;
        std::vector<Hex> distinct;
        for (const Hex* hex : distinctHexes(from_.hexes)) {
            distinct.push_back(*hex);
        }
        loseAll(from_.hexes.size() - distinct.size(), "{} hex that shares its cell", "{} hexes that share a cell");
        to_.hexes = catan::HexMap(std::move(distinct));
        alterHexes("the own terrain at {}, written as what it plays as", [](Hex& hex) { hex.own.reset(); });
        alterHexes("the volcano at {}, written as gold",
                   [](Hex& hex) { hex.terrain = hex.terrain == Terrain::Volcano ? Terrain::Gold : hex.terrain; });
        alterHexes("the lake at {}, written as desert",
                   [](Hex& hex) { hex.terrain = hex.terrain == Terrain::Lake ? Terrain::Desert : hex.terrain; });
        alterHexes("the fish at {}", [](Hex& hex) { hex.fish.reset(); });
        alterHexes("the camp at {}", [](Hex& hex) { hex.camp = false; });
        alterHexes("the barbarians at {}", [](Hex& hex) { hex.barbarians = 0; });
    }

    // Pioneers deals a chit to every hex that yields, and cannot cope with one that no roll gives.
    void reduceNumbers() {
        alterHexes("the number on the barren hex at {}",
                   [](catan::Hex& hex) { hex.number = takesNumber(hex.terrain) ? hex.number : std::nullopt; });
        alterHexes("the missing or impossible number at {}, written as a valid one", [&](catan::Hex& hex) {
            if (takesNumber(hex.terrain) && !workingNumber(hex)) {
                hex.number = suggestNumber(to_, hex.at);
            }
        });
    }

    void reduceHarbours() {
        to_.harbours.clear();
        std::set<catan::Cell> moorings;
        std::vector<catan::Cell> flooded;
        std::vector<catan::Edge> homeless;
        for (const catan::Harbour& harbour : from_.harbours) {
            const auto fitness = [&](catan::Edge edge) {
                const bool isFree = !to_.hexes.isLand(edge.cell) && !moorings.contains(edge.cell);
                return !isFree ? 0 : to_.hexes.find(edge.cell) == nullptr ? 1 : 2;
            };
            const catan::Edge edge = std::ranges::max({harbour.edge, harbour.edge.fromOtherSide()}, {}, fitness);
            if (fitness(edge) == 0) {
                homeless.push_back(harbour.edge);
                continue;
            }
            if (to_.hexes.find(edge.cell) == nullptr) {
                to_.hexes.put({edge.cell});
                flooded.push_back(edge.cell);
            }
            moorings.insert(edge.cell);
            to_.harbours.push_back({edge, harbour.trade});
        }
        loseAt(flooded, "the frame at {}, written as sea to carry a harbour");
        loseAt(homeless, "the harbour at {}, which has no sea hex to itself");
    }

    void reduceFigures() {
        if (from_.robber && !to_.hexes.is(*from_.robber, catan::Terrain::Desert)) {
            losses_.emplace_back("the robber's start at [{}], which is no desert", *from_.robber);
            to_.robber.reset();
        }
        if (!to_.robber) {
            to_.robber = robberStart(from_);
        }
        if (from_.pirate && !to_.hexes.is(*from_.pirate, catan::Terrain::Sea)) {
            losses_.emplace_back("the pirate's start at [{}], which is no sea hex", *from_.pirate);
            to_.pirate.reset();
        }
    }

    void reduceBars() {
        to_.noStart.clear();
        std::vector<catan::Corner> offMap;
        for (catan::Corner corner : from_.noStart) {
            for (int name = 0; name < 3 && to_.hexes.find(corner.cell) == nullptr; ++name) {
                corner = corner.fromNextHex();
            }
            (to_.hexes.find(corner.cell) != nullptr ? to_.noStart : offMap).push_back(corner);
        }
        for (const catan::Board board(from_.hexes); const catan::Board::Node& node : board.nodes()) {
            if (node.onLand() && !regionsAllowStart(from_, node.corner)) {
                to_.noStart.push_back(node.corner);
            }
        }
        loseAt(offMap, "the barred corner {}, which is off the map");
    }

    const catan::Scenario& from_;
    catan::Scenario to_;
    std::vector<Text> losses_;
};

} // namespace

Reduction reduced(const catan::Scenario& scenario) {
    return Reducer(scenario).run();
}

} // namespace tilewright::files::pioneers
