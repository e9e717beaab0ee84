#include "model/carcassonne/props.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

/// Props that are alike at the size of a tile, with the icons and the further words that could mean them.
struct Resemblance {
    Props props;
    std::vector<Icon> icons;
    std::vector<std::string_view> words;
    std::optional<Prop> standIn;
};

const std::vector<Resemblance>& resemblances() {
    static const std::vector<Resemblance> all{
        {{Prop::Oak, Prop::Beech}, {Icon::Oak}, {"tree"}, Prop::Poplar},
        {{Prop::AppleTree}, {Icon::Oak, Icon::Garden}, {"tree", "orchard"}, Prop::Poplar},
        {{Prop::Poplar}, {}, {"tree"}, Prop::Bush},
        {{Prop::Fir}, {Icon::Fir}, {"tree", "pine"}, Prop::Poplar},
        {{Prop::Rocks, Prop::Cinders}, {Icon::Ore, Icon::Crater}, {"rock"}},
        {{Prop::Crag}, {Icon::Mine, Icon::Cave, Icon::Volcano}, {"mountain"}, Prop::Rocks},
        {{Prop::Hill}, {Icon::Hill}, {}, Prop::Bush},
        {{Prop::StandingStones}, {Icon::Stones, Icon::Obelisk}, {"menhir"}, Prop::Bush},
        {{Prop::Wheat, Prop::Haystack}, {Icon::Sheaf}, {"hay"}, Prop::Bush},
        {{Prop::Cabbages, Prop::Fence}, {Icon::Garden}},
        {{Prop::Vines}, {Icon::Vines}, {"vineyard"}, Prop::Wheat},
        {{Prop::Sheep}, {Icon::Sheep}, {"flock"}, Prop::Bush},
        {{Prop::Cow}, {Icon::Cow}, {"cattle"}, Prop::Bush},
        {{Prop::Duck}, {Icon::Duck}},
        {{Prop::Boat}, {Icon::Boat, Icon::Ferry, Icon::Raider}, {"ship"}},
        {{Prop::Well}, {Icon::Well, Icon::Shrine}, {}, Prop::MarketCross},
        {{Prop::MarketCross}, {Icon::Obelisk, Icon::Monument}, {"cross"}},
        {{Prop::Windmill}, {Icon::Windmill}, {"mill"}},
        {{Prop::Cottage1, Prop::Cottage2, Prop::Cottage3},
         {Icon::Shed, Icon::House, Icon::Village, Icon::Manor},
         {"cottage", "farmhouse"}},
        {{Prop::WallTower1, Prop::WallTower2},
         {Icon::Tower, Icon::Turret, Icon::WatchFollower, Icon::WatchPennant, Icon::WatchCloister, Icon::WatchRoad,
          Icon::WatchCity},
         {"watchtower"}},
    };
    return all;
}

} // namespace

Props lookalikesOf(const SymbolId& id, const Emblem& emblem) {
    const std::string name = folded(id.text);
    const auto isName = [&](std::string_view word) {
        return name.starts_with(word) && (name.size() == word.size() || name.compare(word.size(), 2, "s") == 0);
    };
    const auto isMeant = [&](Icon icon) {
        return (emblem.picture.empty() && emblem.icon == icon) || isName(keyOf(icon));
    };
    Props alike;
    for (const Resemblance& each : resemblances()) {
        if (std::ranges::any_of(each.icons, isMeant) || std::ranges::any_of(each.words, isName)) {
            alike = alike | each.props;
        }
    }
    for (const Prop prop : every<Prop>) {
        alike = isName(keyOf(prop)) ? alike | Props{prop} : alike;
    }
    return alike;
}

Props lookalikesIn(const Library& library) {
    Props alike;
    for (const auto& [id, emblem] : library.emblems) {
        alike = alike | lookalikesOf(id, emblem);
    }
    return alike;
}

std::optional<Prop> allowedFor(Prop prop, Props shunned) {
    if (!shunned.contains(prop)) {
        return prop;
    }
    const auto row =
        std::ranges::find_if(resemblances(), [&](const Resemblance& each) { return each.props.contains(prop); });
    return row != resemblances().end() && row->standIn ? allowedFor(*row->standIn, shunned) : std::nullopt;
}

} // namespace tilewright::carcassonne
