// Times an edit of a Carcassonne tile in the real window until it is checked and repainted.
// Usage: tile_editing_bench [STYLE]

#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/modules/modules.h"
#include "model/common/random.h"
#include "model/files/bundled.h"
#include "tests/bench/edit_times.h"
#include "views/art/carcassonne/directing/art_layout.h"
#include "views/art/carcassonne/directing/inspector.h"

using namespace tilewright;
using namespace carcassonne;

namespace {

Scenario allSetsAnd(int ownTiles) {
    Scenario scenario;
    for (const TileSet& set : files::carcassonneLibrary().sets) {
        scenario.sets.push_back(set.name);
        switchOn(scenario, parseWord<Module>(set.name.text).value_or(Module::Siege));
    }
    for (int index = 0; index < ownTiles; ++index) {
        // The pennants tell it from every other.
        Tile tile{.id = {"own-" + std::to_string(index)},
                  .features = {{.kind = FeatureKind::City, .sides = {Side::N}, .pennants = index / 27}}};
        for (auto digits = static_cast<std::size_t>(index); const Side side : {Side::E, Side::S, Side::W}) {
            setSide(tile, side, std::array{FeatureKind::Field, FeatureKind::Road, FeatureKind::City}.at(digits % 3));
            digits /= 3;
        }
        scenario.tiles.emplace_back(std::move(tile));
    }
    return scenario;
}

/// Gives all but the first of the own tiles a picture of 1,000 pixels square.
void addPictures(Scenario& scenario, const QTemporaryDir& folder) {
    for (Shared<Tile>& tile : std::span(scenario.tiles).subspan(1)) {
        QImage image(1000, 1000, QImage::Format_RGB32);
        image.fill(static_cast<QRgb>(seedFrom(tile->id.text)));
        const QString path = folder.filePath(QString::fromStdString(tile->id.text) + ".jpg");
        image.save(path);
        tile.edit([&](Tile& shown) { shown.picture = {{path.toStdString()}}; });
    }
}

/// The designer works ahead during the `pause` between aiming and clicking.
void measure(ArtStyle style, int ownTiles, std::chrono::milliseconds pause, bool withPictures = false) {
    const QTemporaryDir folder;
    Scenario scenario = allSetsAnd(ownTiles);
    scenario.about.art.style = style;
    if (withPictures) {
        addPictures(scenario, folder);
    }
    testing::WindowDriver driver(std::make_unique<Document>(files::ScenarioFile{scenario}), {1920, 1080});
    Random random(2);
    const auto aim = [&] {
        driver.press(random.pick(std::array{Qt::Key_D, Qt::Key_C, Qt::Key_R, Qt::Key_V, Qt::Key_O, Qt::Key_P}));
        driver.press(random.pick(std::array{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left}));
        QTest::qWait(static_cast<int>(pause.count()));
    };
    fmt::print("{}, all sets and {} own tiles{}, {} ms after aiming: {}\n", keyOf(style), ownTiles,
               withPictures ? " with pictures" : "", pause.count(), testing::timeEdits(driver, 300, aim));
}

/// Drags a mark and then a road round in circles with the Art tool, and times each move and each release.
void measureArtDrags(ArtStyle style) {
    Scenario scenario = allSetsAnd(0);
    scenario.about.art.style = style;
    scenario.tiles.emplace_back(
        Tile{.id = {"directed"},
             .features = {{.kind = FeatureKind::City, .sides = {Side::N, Side::W}, .pennants = 1},
                          {.kind = FeatureKind::Road, .sides = {Side::E, Side::S}}}});
    testing::WindowDriver driver(std::make_unique<Document>(files::ScenarioFile{scenario}), {1920, 1080});
    driver.press(Qt::Key_A);
    QApplication::processEvents();
    auto* canvas = driver.find<views::Canvas>("tile");
    const auto timed = [](std::vector<double>& times, const std::function<void()>& act) {
        QElapsedTimer timer;
        timer.start();
        act();
        QApplication::processEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    };
    for (const auto& [name, target] :
         {std::pair<const char*, ArtTarget>{"a mark", MarkName{Fixture::Pennant, {Side::N, Side::W}}},
          {"a road", Bend{Side::E}}}) {
        const QPointF start = art::ArtLayout(*scenario.tiles[0], {}).find(target)->middle;
        std::vector<double> moves;
        std::vector<double> releases;
        for (int drag = 0; drag < 100; ++drag) {
            QPoint at = canvas->toPixels(start).toPoint();
            QTest::mousePress(canvas, Qt::LeftButton, {}, at);
            for (int step = 1; step <= 6; ++step) {
                at = canvas->toPixels(start + QLineF::fromPolar(2.0 * step, 3.6 * drag).p2()).toPoint();
                timed(moves, [&] { QTest::mouseMove(canvas, at); });
            }
            timed(releases, [&] { QTest::mouseRelease(canvas, Qt::LeftButton, {}, at); });
            driver.window.document().history().undo();
        }
        fmt::print("{}, dragging {}: {}; letting go: {}\n", keyOf(style), name, testing::summaryOf(moves),
                   testing::summaryOf(releases));
    }
}

} // namespace

int main(int argc, char** argv) {
    const testing::OffscreenProgram program(argc, argv);
    using namespace std::chrono_literals;
    for (const ArtStyle style : every<ArtStyle>) {
        if (argc > 1 && keyOf(style) != argv[1]) {
            continue;
        }
        measure(style, 1, 50ms);
        measure(style, 51, 50ms, true);
        measure(style, 2000, 50ms);
        measure(style, 1, 0ms);
    }
    enlistArtInspector(art::inspectArt);
    for (const ArtStyle style : every<ArtStyle>) {
        measureArtDrags(style);
    }
}
