#include "model/catan/design/generate.h"

#include "model/catan/bots/trial_games.h"
#include "model/catan/checks/check.h"
#include "model/catan/design/balance.h"
#include "model/catan/design/boxes.h"
#include "model/catan/modules/districts/districts.h"
#include "model/catan/modules/fishermen/fishermen.h"
#include "model/catan/supplies.h"

#include <fmt/format.h>

namespace tilewright::catan {
namespace {

// Dealt round and round, these give the contents of the base box at 19 hexes, and of its extension at 30.
constexpr std::array resourceOrder{Terrain::Forest, Terrain::Pasture, Terrain::Fields, Terrain::Hills,
                                   Terrain::Mountains};
constexpr std::array numberOrder{5, 9, 4, 10, 3, 11, 6, 8, 2, 12, 5, 9, 4, 10, 3, 11, 6, 8};
constexpr std::array tradeOrder{Trade::Any,    Trade::Wool, Trade::Ore,   Trade::Any, Trade::Grain,
                                Trade::Lumber, Trade::Any,  Trade::Brick, Trade::Any};

template <typename Items>
auto cycled(const Items& items, std::size_t index) {
    return items[index % items.size()];
}

std::string titleFor(Style style, Random& random) {
    constexpr std::array moods{"Amber",   "Bramble", "Cinder",  "Driftwood", "Gull",    "Heather", "Juniper",
                               "Kestrel", "Lantern", "Mistral", "Otter",     "Saffron", "Thistle", "Willow"};
    constexpr EnumMap<Style, const char*> kinds{{"Island", "Isles", "Sound"}};
    return spokenWords(Text("{} {}\vname of a map", Text(random.pick(moods)), Text(kinds[style])));
}

enum class Surface { Land, Sea };

std::set<Cell> partOf(const HexMap& outline, Surface surface) {
    std::set<Cell> cells;
    for (const Hex* hex : distinctHexes(outline)) {
        if (isLand(hex->terrain) == (surface == Surface::Land)) {
            cells.insert(cells.end(), hex->at);
        }
    }
    return cells;
}

Style styleOf(const GenerateRequest& request) {
    if (!request.outline) {
        return request.style;
    }
    return Board(*request.outline).islands().size() > 1 ? Style::Archipelago : Style::Island;
}

int targetFor(const Scenario& scenario, Style style) {
    if (scenario.uses(Module::Districts)) {
        return scenario.players.most > 4 ? 18 : 16;
    }
    return (scenario.uses(Module::CitiesAndKnights) ? 13 : 10) + (style == Style::Archipelago ? 3 : 0);
}

void switchOnFor(Scenario& scenario, const Hex& kept) {
    if (kept.terrain == Terrain::Volcano) {
        switchOn(scenario, Module::Volcano);
    }
    if (kept.terrain == Terrain::Lake || kept.fish) {
        switchOn(scenario, Module::Fishermen);
    }
    if (kept.camp || kept.barbarians > 0) {
        switchOn(scenario, Module::Districts);
    }
}

/// Everything but the map.
Scenario rulesFor(const GenerateRequest& request) {
    Scenario scenario;
    scenario.players = {request.players % 2 == 0 && request.players > 2 ? request.players - 1 : request.players,
                        request.players};
    for (const Module module : request.modules) {
        switchOn(scenario, module);
    }
    if (styleOf(request) == Style::Archipelago) {
        switchOn(scenario, Module::Seafarers);
        scenario.islandBonus = {2};
    }
    for (const Hex& hex : request.outline.value_or(HexMap())) {
        if (hex.locked) {
            switchOnFor(scenario, hex);
            if (hex.own && std::ranges::count(scenario.terrains, *hex.own) == 0) {
                scenario.terrains.push_back(*hex.own);
            }
        }
    }
    scenario.victoryPoints = targetFor(scenario, styleOf(request));
    enlargeSupplies(scenario);
    return scenario;
}

/// How many of each special hex a map gets. The rest of its land yields resources.
struct Recipe {
    int land = 0;
    int camps = 0;
    int deserts = 0;
    int gold = 0;
    int volcanoes = 0;
    int lakes = 0;

    Recipe(const GenerateRequest& request, const Scenario& rules)
        : land(request.outline ? static_cast<int>(partOf(*request.outline, Surface::Land).size())
                               : request.land.value_or(usualLand(request))) {
        const bool hasDistricts = rules.uses(Module::Districts);
        camps = hasDistricts ? districts::advisedCamps(request.players, rules.options) : 0;
        volcanoes = request.modules.contains(Module::Volcano) ? request.volcanoes : 0;
        gold = rules.uses(Module::Seafarers) || hasDistricts ? std::max(land / 16, camps / 2) : 0;
        // A volcano may take a desert's place.
        deserts = std::max((land + 8) / 17 - volcanoes / 2, camps - camps / 2);
        lakes = !rules.uses(Module::Fishermen) || hasDistricts ? 0 : request.players > 4 ? 2 : 1;
    }

    int resources() const { return land - deserts - gold - volcanoes; }
};

/// Lays out one candidate: the right pieces, not yet in good places.
class Builder {
public:
    Builder(const GenerateRequest& request, const Recipe& recipe, Scenario rules, std::uint64_t seed)
        : request_(request), recipe_(recipe), scenario_(std::move(rules)), random_(seed),
          land_(request.outline ? partOf(*request.outline, Surface::Land)
                                : growLand(request.style, recipe.land, random_)),
          sea_(request.outline ? partOf(*request.outline, Surface::Sea) : std::set<Cell>()) {
        if (sea_.empty()) {
            sea_ = seaRound(land_);
        }
    }

    Scenario build() && {
        scenario_.about.title = titleFor(styleOf(request_), random_);
        layLand();
        if (!scenario_.uses(Module::Districts)) {
            addHarbours();
        }
        laySea();
        scenario_.hexes = HexMap(std::move(hexes_));
        for (const Hex& hex : request_.outline.value_or(HexMap())) {
            if (hex.locked) {
                scenario_.hexes.put(hex);
            }
        }
        return std::move(scenario_);
    }

private:
    /// The locked land hexes of the outline, which count towards the recipe.
    std::vector<Hex> keptLand() const {
        std::vector<Hex> kept;
        std::ranges::copy_if(request_.outline.value_or(HexMap()), std::back_inserter(kept),
                             [](const Hex& hex) { return hex.locked && isLand(hex.terrain); });
        return kept;
    }

    /// The smaller of `wanted` and what the boxes hold of these kinds.
    template <typename Kinds>
    int capped(int wanted, const Kinds& kinds) const {
        int owned = 0;
        for (const auto kind : kinds) {
            owned += request_.within ? countIn(*request_.within, kind) : wanted;
        }
        return std::min(wanted, owned);
    }

    int landRound(Cell cell) const {
        return static_cast<int>(
            std::ranges::count_if(neighbours(cell), [&](Cell next) { return land_.contains(next); }));
    }

    Hex& lay(Cell cell, Terrain terrain) {
        open_.erase(std::find(open_.rbegin(), open_.rend(), cell).base() - 1);
        Hex& hex = hexes_.emplace_back(Hex{cell, terrain});
        if (takesNumber(terrain)) {
            hex.number = nextToken();
        }
        return hex;
    }

    /// Passes over those that lie on locked hexes already.
    Number nextToken() {
        for (;;) {
            const Number number{cycled(numberOrder, tokens_++)};
            const auto kept = keptTokens_.find(number);
            if (kept == keptTokens_.end()) {
                return number;
            }
            keptTokens_.erase(kept);
        }
    }

    /// Volcanoes are laid first, since the first ten tokens all differ.
    void layVolcanoes(const std::vector<Hex>& kept) {
        for (auto laid = std::ranges::count(kept, Terrain::Volcano, &Hex::terrain);
             laid < recipe_.volcanoes && !open_.empty(); ++laid) {
            lay(open_.back(), Terrain::Volcano).cornerOne = random_.pick(every<CornerName>);
        }
    }

    /// Says how many found a place inland.
    int layLakes(int wanted) {
        int laid = 0;
        for (; laid < wanted; ++laid) {
            const auto inland = std::ranges::find_if(open_, [&](Cell cell) { return landRound(cell) == 6; });
            if (inland == open_.end()) {
                break;
            }
            lay(*inland, Terrain::Lake).lake = laid == 0 ? LakeKind::First : LakeKind::Second;
        }
        return laid;
    }

    void layLand() {
        const std::vector<Hex> kept = keptLand();
        const auto lacking = [&](int wanted, auto value, auto member) {
            return wanted - static_cast<int>(std::ranges::count(kept, value, member));
        };
        std::ranges::copy_if(land_, std::back_inserter(open_),
                             [&](Cell cell) { return !std::ranges::binary_search(kept, cell, {}, &Hex::at); });
        random_.shuffle(open_);
        for (const Hex& hex : kept) {
            keptTokens_.insert(hex.number.value_or(Number()));
        }
        layVolcanoes(kept);
        int deserts = lacking(recipe_.deserts, Terrain::Desert, &Hex::terrain);
        int gold = lacking(capped(recipe_.gold, std::array{Terrain::Gold}), Terrain::Gold, &Hex::terrain);
        bool onGold = false;
        for (const Cell cell : spreadOver(open_, lacking(recipe_.camps, true, &Hex::camp), random_)) {
            onGold = onGold && gold > 0;
            --(onGold ? gold : deserts);
            Hex& camp = lay(cell, onGold ? Terrain::Gold : Terrain::Desert);
            camp.camp = true;
            camp.barbarians = scenario_.options[districts::campBarbarians];
            onGold = !onGold;
        }
        deserts -= layLakes(std::min(deserts, capped(recipe_.lakes, std::array{Terrain::Lake})));
        for (std::size_t dealt = 0; !open_.empty();) {
            const Terrain special = deserts-- > 0 ? Terrain::Desert : Terrain::Gold;
            lay(open_.back(), special == Terrain::Desert || gold-- > 0 ? special : cycled(resourceOrder, dealt++));
        }
    }

    void addHarbours() {
        const std::vector<Edge> coast = coastOf(land_);
        const int edges = static_cast<int>(coast.size());
        const int wanted = capped(std::min(edges * 3 / 10, 5 + recipe_.land * 2 / 9), every<Trade>);
        std::set<Corner> served;
        int placed = 0;
        for (int step = 0; step < edges && placed < wanted; ++step) {
            const Edge edge = coast[static_cast<std::size_t>(step)];
            const auto [from, to] = cornersOf(edge);
            const bool isDue = static_cast<long long>(step) * wanted >= static_cast<long long>(placed) * edges;
            if (isDue && !served.contains(from) && !served.contains(to) && moorings_.insert(cellsOf(edge)[1]).second) {
                served.insert({from, to});
                scenario_.harbours.push_back({edge, cycled(tradeOrder, static_cast<std::size_t>(placed++))});
            }
        }
    }

    std::vector<Cell> fishingHexes() {
        std::vector<Cell> shores;
        std::ranges::copy_if(sea_, std::back_inserter(shores),
                             [&](Cell cell) { return landRound(cell) >= 2 && !moorings_.contains(cell); });
        const int wanted = scenario_.uses(Module::Fishermen) ? std::max(6, recipe_.land / 8) : 0;
        return spreadOver(shores, capped(wanted, std::array{Extra::FishingGround}), random_);
    }

    /// Where the boxes are short of sea, the frame takes the place of the outermost.
    void trimSea(const std::vector<Cell>& fishing) {
        std::vector<Cell> spare;
        std::ranges::copy_if(sea_, std::back_inserter(spare),
                             [&](Cell cell) { return std::ranges::count(fishing, cell) == 0; });
        const auto isOpen = [&](Cell cell) { return !land_.contains(cell) && !sea_.contains(cell); };
        const auto exposure = [&](Cell cell) {
            return std::ranges::count_if(neighbours(cell), isOpen) * 2 - landRound(cell);
        };
        while (!spare.empty() && std::ssize(sea_) > countIn(*request_.within, Terrain::Sea)) {
            const auto outermost = std::ranges::max_element(spare, {}, exposure);
            sea_.erase(*outermost);
            spare.erase(outermost);
        }
    }

    void laySea() {
        const std::vector<Cell> fishing = fishingHexes();
        if (request_.within && scenario_.uses(Module::Seafarers)) {
            trimSea(fishing);
        }
        for (std::size_t index = 0; index < fishing.size(); ++index) {
            // Without sea hexes to put them on, the grounds lie on the frame as they do in the box.
            const Number number = cycled(fishermen::groundNumbers, index);
            if (request_.within && countIn(*request_.within, Terrain::Sea) < std::ssize(fishing)) {
                scenario_.fishingGrounds.push_back({innerCorner(fishing[index]), number});
            } else {
                hexes_.push_back({.at = fishing[index], .fish = number});
                sea_.erase(fishing[index]);
            }
        }
        for (const Cell cell : sea_) {
            hexes_.push_back({cell});
        }
    }

    /// The corner of a sea cell that has most land round it.
    Corner innerCorner(Cell cell) const {
        return std::ranges::max(cornersOf(cell), {}, [&](Corner corner) {
            return std::ranges::count_if(cellsOf(corner), [&](Cell next) { return land_.contains(next); });
        });
    }

    const GenerateRequest& request_;
    const Recipe& recipe_;
    Scenario scenario_;
    Random random_;
    std::set<Cell> land_;
    std::set<Cell> sea_;
    /// The land that has no hex yet.
    std::vector<Cell> open_;
    /// The sea cells that hold a harbour.
    std::set<Cell> moorings_;
    std::vector<Hex> hexes_;
    std::size_t tokens_ = 0;
    std::multiset<Number> keptTokens_;
};

std::optional<Text> obstacle(const GenerateRequest& request, const Recipe& recipe) {
    if (request.outline && recipe.land == 0) {
        return Text("The map has no land to fill");
    }
    if (request.outline &&
        std::ranges::none_of(*request.outline, [](const Hex& hex) { return isLand(hex.terrain) && !hex.locked; })) {
        return Text("Every land hex is locked, so there is nothing to fill");
    }
    if (recipe.volcanoes < 0) {
        return Text("A map cannot have {} volcanoes", recipe.volcanoes);
    }
    if (const auto reason = tooManyVolcanoes(recipe.volcanoes)) {
        return reason;
    }
    if (recipe.resources() < std::ssize(resourceOrder)) {
        return Text(
            "{} land hexes are too few: deserts, gold and volcanoes take {}, and each of the five resources needs one",
            recipe.land, recipe.land - recipe.resources());
    }
    int owned = 0;
    for (const Terrain terrain : every<Terrain>) {
        owned += request.within && isLand(terrain) ? countIn(*request.within, terrain) : 0;
    }
    if (request.within && owned < recipe.land) {
        return Text("The map needs {} land hexes, and your boxes hold {}", recipe.land, owned);
    }
    return std::nullopt;
}

/// The candidate, unless it has a fault that balancing would not mend.
tl::expected<Scenario, Text> vetted(const Scenario& candidate) {
    for (const Problem<Scenario>& problem : check(candidate, {})) {
        if (problem.makesIllegal() || problem.rule.id == "land-unreachable") {
            return tl::unexpected(Text("No legal map fits this request. {}", problem.message));
        }
    }
    return candidate;
}

/// The map with the highest target, up to its own, that bots' games on it reach.
tl::expected<Scenario, Text> withReachableTarget(Scenario scenario, double effort) {
    constexpr int lowestTarget = 5;
    // So much land is room for every piece of every player, whatever its shape.
    constexpr std::size_t ampleLand = 300;
    if (partOf(scenario.hexes, Surface::Land).size() >= ampleLand) {
        return scenario;
    }
    // A map is made while its designer waits, so it gets about a second.
    const auto steps = static_cast<long long>(std::min(effort, 1.0) * Budget::aboutTwoSeconds / 3);
    for (;;) {
        Budget budget;
        const play::TrialGames games = play::playTrialGames(scenario, budget, steps);
        // Stricter than the deep check, so that other games fare no worse than it allows.
        const bool stalls = games.stalled.size() >= 2;
        if (!stalls && (games.endedShort.size() < 5 || 3 * std::ssize(games.endedShort) <= games.played)) {
            return scenario;
        }
        const auto& failed = stalls ? games.stalled : games.endedShort;
        if (scenario.victoryPoints <= lowestTarget) {
            return tl::unexpected(Text("Games on such a map do not end: {}", failed.front().stall));
        }
        std::vector<int> peaks;
        std::ranges::transform(failed, std::back_inserter(peaks), &play::TrialGames::Shortfall::peak);
        std::ranges::sort(peaks);
        const int reached = peaks[std::min(static_cast<std::size_t>(games.played) / 4, peaks.size() - 1)];
        scenario.victoryPoints = std::clamp(reached, lowestTarget, scenario.victoryPoints - 1);
    }
}

} // namespace

int usualLand(const GenerateRequest& request) {
    constexpr std::array byPlayers{14, 19, 19, 30, 30, 37, 42};
    const int players = std::clamp(request.players, generatedPlayers.lowest, generatedPlayers.highest);
    const int classic = byPlayers[static_cast<std::size_t>(players - generatedPlayers.lowest)];
    // Camps close the corners round them, and much coast makes for poor corners.
    const int forCamps = request.modules.contains(Module::Districts) ? 3 * players : 0;
    return classic + forCamps + (request.style == Style::Island ? 0 : classic / 3);
}

tl::expected<Scenario, Text> generate(const GenerateRequest& request) {
    if (!generatedPlayers.contains(request.players)) {
        return tl::unexpected(Text("A map is generated for {} to {} players, not {}", generatedPlayers.lowest,
                                   generatedPlayers.highest, request.players));
    }
    if (request.land && !generatedLand.contains(*request.land)) {
        return tl::unexpected(Text("A generated map has {} to {} land hexes, not {}", generatedLand.lowest,
                                   generatedLand.highest, *request.land));
    }
    const Scenario rules = rulesFor(request);
    const Recipe recipe(request, rules);
    if (const auto reason = obstacle(request, recipe)) {
        return tl::unexpected(*reason);
    }
    // Only a small map depends on its luck with the shape.
    const int attempts = std::max(1, 1000 / recipe.land);
    tl::expected<Scenario, Text> candidate;
    for (int attempt = 0; attempt == 0 || (attempt < attempts && !candidate); ++attempt) {
        const Scenario built = Builder(request, recipe, rules, mixedSeed(request.seed, attempt)).build();
        candidate = (request.within ? fittedTo(*request.within, built) : built).and_then(vetted);
    }
    return candidate
        .and_then([&](const Scenario& scenario) {
            return balance(scenario, {.seed = request.seed,
                                      .effort = request.effort,
                                      .movable = usuallyMovable | Movables{Movable::Volcanoes}});
        })
        .and_then([&](const Balanced& balanced) { return withReachableTarget(balanced.scenario, request.effort); });
}

} // namespace tilewright::catan
