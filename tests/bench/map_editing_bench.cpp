// Times an edit of a Catan map in the real window until it is checked and repainted, and weighs the undo history.
// Usage: map_editing_bench [LORINDOL.game]

#include "model/catan/editing/edits.h"
#include "model/common/random.h"
#include "tests/bench/edit_times.h"

#include <malloc.h>

using namespace tilewright;
using namespace catan;

namespace {

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// A square of land and sea, with valid numbers.
Scenario mapOf(int side) {
    Random random(1);
    std::vector<Hex> hexes;
    for (int index = 0; index < side * side; ++index) {
        const Terrain terrain = random.below(4) == 0 ? Terrain::Sea : static_cast<Terrain>(random.below(5));
        hexes.push_back({{index % side, index / side},
                         terrain,
                         takesNumber(terrain) ? std::optional(random.pick(validNumbers)) : std::nullopt});
    }
    return {.modules = {Module::Seafarers}, .hexes = HexMap(std::move(hexes))};
}

void measure(const std::string& name, const Scenario& map, int edits) {
    const double empty = megabytesInUse();
    testing::MapDriver driver(std::make_unique<Document>(files::ScenarioFile{map}), {1920, 1080});
    const std::vector<Hex> hexes(map.hexes.begin(), map.hexes.end());
    QApplication::processEvents();
    const double opened = megabytesInUse();

    Random random(2);
    const std::string times = testing::timeEdits(driver, edits, [&] {
        driver.press(random.pick(std::array{Qt::Key_W, Qt::Key_H, Qt::Key_P, Qt::Key_F, Qt::Key_M}), Qt::ShiftModifier);
        driver.hover(random.pick(hexes).at);
    });
    fmt::print("{}, {} hexes: {}; open {:.1f} MB, {} undo steps add {:.1f} MB\n", name, hexes.size(), times,
               opened - empty, edits, megabytesInUse() - opened);
}

/// With 100 tokens of ten kinds on the land, and 30 rules about them.
Scenario withOwnRules(Scenario map) {
    std::string things = "things:\n";
    std::string sentences = "played_rules:\n";
    for (int kind = 0; kind < 10; ++kind) {
        things += fmt::format("- {{id: lamp-{}, kind: token, icon: {}}}\n", kind, keyOf(static_cast<Icon>(kind)));
        for (int rule = 1; rule <= 3; ++rule) {
            sentences += fmt::format("- {{name: Rule {0} {1}, may: in-turn, do: [{{choose: {{all: lamp-{0}, at: {{all: "
                                     "building, of: you}}}}}}, "
                                     "{{pay: ore, amount: {1}}}, {{remove: that-piece}}, {{score: 1}}]}}\n",
                                     kind, rule);
        }
    }
    map.own = testing::mapFrom(QByteArray::fromStdString(things + sentences)).own;
    for (const Hex& hex : map.hexes) {
        if (isLand(hex.terrain) && map.markers.size() < 100) {
            map.markers.push_back({fmt::format("lamp-{}", map.markers.size() % 10), Corner{hex.at}});
        }
    }
    return map;
}

void measureMarkers(const Scenario& map, int edits) {
    testing::MapDriver driver(std::make_unique<Document>(files::ScenarioFile{map}), {1920, 1080});
    driver.press(Qt::Key_M);
    Random random(3);
    fmt::print("the same, placing tokens: {}\n",
               testing::timeEdits(driver, edits, [&] { driver.hover(random.pick(map.markers).place); }));
}

} // namespace

int main(int argc, char** argv) {
    const testing::OffscreenProgram program(argc, argv);
    const auto lorindol = files::loadScenario(argc > 1 ? argv[1] : "/usr/share/games/pioneers/lorindol.game");
    if (!lorindol) {
        qFatal("%s", qPrintable(lorindol.error().describe()));
    }
    measure("lorindol", std::get<Scenario>(lorindol->scenario), 1000);
    Scenario painted = std::get<Scenario>(lorindol->scenario);
    painted.about.art.style = ArtStyle::Painted;
    measure("lorindol, painted", painted, 1000);
    const Scenario furnished = withOwnRules(std::get<Scenario>(lorindol->scenario));
    measure(
        fmt::format("lorindol with {} tokens and {} rules", furnished.markers.size(), furnished.own.sentences.size()),
        furnished, 300);
    measureMarkers(furnished, 300);
    measure("square", mapOf(32), 300);
    measure("square", mapOf(100), 300);
}
