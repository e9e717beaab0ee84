#include "app/window/templates.h"

#include "model/common/overloaded.h"
#include "model/files/bundled.h"
#include "model/files/library.h"
#include "model/files/own_texts.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/map_painter.h"
#include "views/art/strokes.h"

#include <QPainter>

namespace tilewright::app {
namespace {

void drawSmall(QPainter& painter, const catan::Scenario& scenario) {
    const QRectF extent = scenario.hexes.empty() ? art::hexagon(art::hexWidth).boundingRect() : art::extentOf(scenario);
    const double scale = std::min(thumbnailSize.width() / extent.width(), thumbnailSize.height() / extent.height());
    painter.translate(QRectF({}, thumbnailSize).center());
    painter.scale(scale, scale);
    painter.translate(-extent.center());
    art::MapRenderer().draw(painter, scenario, extent);
    if (scenario.hexes.empty()) {
        painter.setPen(art::roundPen(art::palette::stone, 2));
        for (const catan::Cell cell : neighbours(catan::Cell{})) {
            painter.drawPolygon(art::hexagon().translated(art::positionOf(cell)));
        }
    }
}

/// Six tiles, picked evenly from all that the scenario adds to the base game.
void drawSmall(QPainter& painter, const carcassonne::Scenario& scenario) {
    const carcassonne::Library library = files::libraryFor(files::ScenarioFile{scenario}, {}).forCarcassonne;
    std::vector<carcassonne::AvailableTile> tiles = availableTiles(scenario, library);
    constexpr std::size_t columns = 3;
    constexpr std::size_t shown = 2 * columns;
    const auto added = std::ranges::stable_partition(tiles, [](const carcassonne::AvailableTile& tile) {
        return tile.set == nullptr || tile.set->name.text != "base";
    });
    const auto pool = std::max(shown, static_cast<std::size_t>(added.begin() - tiles.begin()));
    const double step = thumbnailSize.width() / double{columns};
    painter.translate(0, thumbnailSize.height() / 2.0 - step);
    for (std::size_t slot = 0; slot < shown; ++slot) {
        const std::size_t row = slot / columns;
        const QPointF corner = QPointF(static_cast<double>(slot % columns), static_cast<double>(row)) * step;
        const QRectF square = QRectF(corner, QSizeF(step, step)).adjusted(1, 1, -1, -1);
        if (const std::size_t index = slot * pool / shown; index < tiles.size()) {
            art::drawCachedTile(painter, square, *tiles[index].tile, {.library = &library, .art = scenario.about.art});
        } else {
            painter.setPen(art::palette::stone);
            painter.drawRect(square);
        }
    }
}

} // namespace

void drawThumbnail(QPainter& painter, const AnyScenario& scenario) {
    std::visit([&](const auto& value) { drawSmall(painter, value); }, scenario);
}

const std::vector<AnyScenario>& allTemplates() {
    static const std::vector<AnyScenario> templates = [] {
        std::vector<AnyScenario> all{emptyScenario(Game::Catan)};
        for (const QString& path : files::templatePaths()) {
            all.push_back(files::loadBundled(path).scenario);
        }
        const auto size = Overloaded{[](const catan::Scenario& map) { return map.hexes.size(); },
                                     [](const carcassonne::Scenario& set) { return set.sets.size(); }};
        const auto rules = [](const auto& value) {
            return std::pair(!value.own.sentences.empty(), value.modules.size());
        };
        std::ranges::stable_sort(all, {}, [&](const AnyScenario& scenario) {
            return std::tuple(gameOf(scenario), std::visit(rules, scenario), std::visit(size, scenario));
        });
        return all;
    }();
    return templates;
}

/// The design is taken over, but not what the template says of itself, nor its examples: the first edit makes those
/// untrue. Fan rules stay credited, since their modules and sets carry their authors' names and terms.
std::unique_ptr<Document> documentFromTemplate(AnyScenario scenario) {
    const QString origin = translatedOwn(aboutOf(scenario).title);
    std::visit(
        [](auto& design) {
            for (const auto words :
                 {&About::title, &About::author, &About::version, &About::licence, &About::description}) {
                (design.about.*words).clear();
            }
            design.examples.clear();
        },
        scenario);
    auto document =
        std::make_unique<Document>(files::ScenarioFile{files::rewrittenIn(spokenLanguage(), std::move(scenario))});
    document->setOrigin(origin);
    return document;
}

std::unique_ptr<Document> documentFromTemplate(const QString& path) {
    return documentFromTemplate(files::loadBundled(path).scenario);
}

} // namespace tilewright::app
