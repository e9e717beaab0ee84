
#include "model/catan/deal_mending.h"
#include "model/catan/modules/base/base.h"
#include "model/catan/placement.h"
#include "model/catan/regions.h"
#include "model/common/random.h"

namespace tilewright::catan {
namespace {

/// Deals one region's pool onto a list of the map's hexes.
class Dealer {
public:
    Dealer(std::vector<Hex>& hexes, Random& random) : hexes_(hexes), random_(random) {}

    /// False if the pool is short, and the hexes are then of no use.
    bool deal(const Region& region, const PoolPlaces& places) {
        if (!dealHexes(region.pool.hexes, places)) {
            return false;
        }
        for (const Cell cell : places.numbered) {
            takers_.push_back(find(cell));
        }
        tokens_ = places.tokens;
        if (tokens_.size() < takers_.size()) {
            return false;
        }
        random_.shuffle(tokens_);
        for (std::size_t index = 0; index < takers_.size(); ++index) {
            takers_[index]->number = tokens_[index];
        }
        for (const Hex& hex : hexes_) {
            if (hex.terrain == Terrain::Volcano) {
                volcanoes_.push_back(&hex);
            }
        }
        // Tokens for the fog are drawn one by one in play, so nobody can part them.
        if (!region.fog) {
            partClashes();
        }
        return true;
    }

private:
    Hex* find(Cell cell) const {
        const auto found = std::ranges::lower_bound(hexes_, cell, {}, &Hex::at);
        return found != hexes_.end() && found->at == cell ? &*found : nullptr;
    }

    bool dealHexes(std::vector<HexKind> pile, const PoolPlaces& places) {
        random_.shuffle(pile);
        const auto sea = std::ranges::stable_partition(pile, [](const HexKind& kind) { return isLand(kind.terrain); });
        if (pile.size() < places.hexes.size() || pile.size() - sea.size() < places.dry) {
            return false;
        }
        random_.shuffle(std::span(pile).subspan(places.dry));
        for (std::size_t index = 0; index < places.hexes.size(); ++index) {
            Hex& hex = *find(places.hexes[index]);
            hex = {hex.at};
            hex.setKind(pile[index]);
            if (hex.terrain == Terrain::Volcano) {
                hex.cornerOne = random_.pick(every<CornerName>);
            }
            if (takesNumber(hex.terrain)) {
                takers_.push_back(&hex);
            }
        }
        return true;
    }

    int clashesAt(std::size_t token) const {
        constexpr int volcanoWeight = 20;
        if (token >= takers_.size()) {
            return 0;
        }
        const Hex& hex = *takers_[token];
        int clashes = 0;
        if (hex.number->isRed()) {
            clashes += hex.terrain == Terrain::Gold ? 1 : 0;
            for (const Cell cell : neighbours(hex.at)) {
                const Hex* next = find(cell);
                clashes += next != nullptr && next->number && next->number->isRed() ? 1 : 0;
            }
        }
        for (const Hex* volcano :
             hex.terrain == Terrain::Volcano ? std::span(volcanoes_) : std::span<const Hex* const>()) {
            clashes += volcano != &hex && volcano->number == hex.number ? volcanoWeight : 0;
        }
        return clashes;
    }

    void swapTokens(std::size_t first, std::size_t second) {
        std::swap(tokens_[first], tokens_[second]);
        for (const std::size_t token : {first, second}) {
            if (token < takers_.size()) {
                takers_[token]->number = tokens_[token];
            }
        }
    }

    // As at the table: a token that clashes is swapped with another, spare ones included.
    void partClashes() {
        constexpr int mostRounds = 100;
        bool clashing = true;
        for (int round = 0; clashing && round < mostRounds; ++round) {
            clashing = false;
            for (std::size_t token = 0; token < takers_.size(); ++token) {
                if (const int own = clashesAt(token); own > 0) {
                    clashing = true;
                    const std::size_t other = random_.below(tokens_.size());
                    const int before = own + clashesAt(other);
                    swapTokens(token, other);
                    if (clashesAt(token) + clashesAt(other) > before) {
                        swapTokens(token, other);
                    }
                }
            }
        }
    }

    std::vector<Hex>& hexes_;
    Random& random_;
    /// The first tokens lie on these, and the rest are spare.
    std::vector<Hex*> takers_;
    std::vector<Number> tokens_;
    std::vector<const Hex*> volcanoes_;
};

/// False if the pool is short.
bool dealPool(Scenario& scenario, const Region& region, Random& random) {
    const PoolPlaces places(scenario, region);
    std::vector<Hex> hexes(scenario.hexes.begin(), scenario.hexes.end());
    std::vector<Trade> trades = region.pool.harbours;
    if (!Dealer(hexes, random).deal(region, places) || trades.size() < places.harbours.size()) {
        return false;
    }
    scenario.hexes = HexMap(std::move(hexes));
    if (scenario.robber && std::ranges::count(places.hexes, *scenario.robber) > 0) {
        scenario.robber.reset();
    }
    random.shuffle(trades);
    for (std::size_t index = 0; index < places.harbours.size(); ++index) {
        scenario.harbours[places.harbours[index]].trade = trades[index];
    }
    return true;
}

} // namespace

std::vector<Region> pooledRegions(const Scenario& scenario) {
    std::vector<Region> pooled;
    for (const Shared<Region>& region : scenario.regions) {
        if (!region->pool.empty()) {
            pooled.push_back(*region);
        }
    }
    if (scenario.options[base::shuffleTerrain]) {
        Region rest;
        for (const Hex& hex : scenario.hexes) {
            if (isLand(hex.terrain) && fogOver(scenario, hex.at) == nullptr &&
                std::ranges::none_of(pooled, [&](const Region& region) { return region.contains(hex.at); })) {
                rest.cells.push_back(hex.at);
            }
        }
        rest.pool = poolAsDrawn(scenario, rest);
        pooled.insert(pooled.begin(), rest);
    }
    return pooled;
}

namespace {

/// The deals of one scenario.
class Deals {
public:
    struct Outcome {
        Scenario map;
        std::optional<DealFault> fault;
    };

    explicit Deals(const Scenario& scenario) : pooled_(pooledRegions(scenario)), drawn_(scenario) {
        drawn_.options.set(base::shuffleTerrain, false);
        for (Shared<Region>& region : drawn_.regions) {
            region.edit([](Region& edited) { edited.pool = {}; });
        }
    }

    /// Deals again a few times, as players would, and then mends the last deal swap by swap.
    Outcome deal(std::uint64_t seed) const {
        constexpr int freshDeals = 20;
        Random random(seed);
        std::optional<Scenario> last;
        std::optional<DealMender> mender;
        for (int attempt = 0; attempt < freshDeals; ++attempt) {
            Scenario map = drawn_;
            if (!std::ranges::all_of(pooled_, [&](const Region& region) { return dealPool(map, region, random); })) {
                continue;
            }
            if (!mayFail() || (mender ? *mender : mender.emplace(drawn_, pooled_)).accepts(map)) {
                return {std::move(map)};
            }
            last = std::move(map);
        }
        if (!last || !mender) {
            return {drawn_, DealFault{Text("The pools cannot be dealt, because one of them is short")}};
        }
        std::optional<DealFault> fault = mender->mend(*last, random);
        return {std::move(*last), std::move(fault)};
    }

private:
    /// Sea can leave too little room, and volcanoes can clash.
    bool mayFail() const {
        return std::ranges::count(drawn_.hexes, Terrain::Volcano, &Hex::terrain) > 0 ||
               std::ranges::any_of(pooled_, [](const Region& region) {
                   return !region.fog && std::ranges::any_of(region.pool.hexes, [](const HexKind& kind) {
                       return kind.terrain == Terrain::Sea || kind.terrain == Terrain::Lake ||
                              kind.terrain == Terrain::Volcano;
                   });
               });
    }

    std::vector<Region> pooled_;
    Scenario drawn_;
};

/// The deal that vouches for a scenario, and that stands in wherever the search from another seed fails.
constexpr std::uint64_t provenDeal = 0;

} // namespace

bool isDealt(const Scenario& scenario) {
    return scenario.options[base::shuffleTerrain] ||
           std::ranges::any_of(scenario.regions, [](const Shared<Region>& region) { return !region->pool.empty(); });
}

Scenario dealt(const Scenario& scenario, std::uint64_t seed) {
    if (!isDealt(scenario)) {
        return scenario;
    }
    const Deals source(scenario);
    Deals::Outcome outcome = source.deal(seed);
    return outcome.fault && seed != provenDeal ? source.deal(provenDeal).map : std::move(outcome.map);
}

std::optional<DealFault> dealFault(const Scenario& scenario) {
    return isDealt(scenario) ? Deals(scenario).deal(provenDeal).fault : std::nullopt;
}

} // namespace tilewright::catan
