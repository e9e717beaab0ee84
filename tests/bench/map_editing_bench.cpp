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

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir home;
    testing::useHome(home);
    const QApplication application(argc, argv);
    const auto lorindol = files::loadScenario(argc > 1 ? argv[1] : "/usr/share/games/pioneers/lorindol.game");
    if (!lorindol) {
        qFatal("%s", qPrintable(lorindol.error().describe()));
    }
    measure("lorindol", std::get<Scenario>(lorindol->scenario), 1000);
    measure("square", mapOf(32), 300);
    measure("square", mapOf(100), 300);
}
