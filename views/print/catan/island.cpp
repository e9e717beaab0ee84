#include "views/print/catan/island.h"

#include "model/catan/design/boxes.h"
#include "model/catan/modules/in_play.h"
#include "model/catan/regions.h"
#include "model/files/boxes_file.h"
#include "views/art/catan/arrangement.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/landscape.h"
#include "views/art/catan/looks.h"
#include "views/art/catan/map_painter.h"
#include "views/art/catan/pieces.h"
#include "views/art/strokes.h"

namespace tilewright::print {
namespace {

/// Neighbours overlap a little, or the paper would show between their smoothed edges.
constexpr double seam = 0.4;

catan::Inventory neededFor(const catan::Scenario& scenario, const Settings& settings) {
    if (settings.onlyMissing) {
        return neededFromBoxes(scenario);
    }
    catan::Inventory all;
    for (const catan::PieceCount& piece : piecesNeeded(scenario)) {
        all[piece.component] = piece.count;
    }
    return all;
}

/// Nobody buys a box for its gold alone, so that is taken for new.
bool isWorthOwning(const catan::Box& share) {
    return std::ranges::any_of(share.contents, [](const auto& each) {
        return groupOf(each.first) > catan::ComponentGroup::Harbours &&
               each.first != catan::Component(catan::Extra::Coin);
    });
}

std::vector<catan::Box> boxesFor(const catan::Scenario& scenario, const catan::Library& library,
                                 const Settings& settings) {
    return sharesOf(settings.onlyMissing ? shelfFor(scenario, library).boxes
                                         : publishedBoxesFor(scenario, files::bundledBoxes()),
                    scenario);
}

} // namespace

catan::Library shelfFor(const catan::Scenario& scenario, const catan::Library& library) {
    catan::Library shelf;
    std::ranges::copy_if(library.boxes, std::back_inserter(shelf.boxes), &catan::Box::owned);
    if (!shelf.boxes.empty()) {
        return shelf;
    }
    const std::vector<catan::Box> published = publishedBoxesFor(scenario, files::bundledBoxes());
    for (const catan::Box& share : sharesOf(published, scenario)) {
        if (isWorthOwning(share)) {
            shelf.boxes.emplace_back(*std::ranges::find(published, share.id, &catan::Box::id)).owned = true;
        }
    }
    return shelf;
}

Island::Island(const catan::Scenario& printed, const catan::Library& library, const Settings& chosen)
    : scenario(printed), settings(chosen), needed(neededFor(printed, chosen)),
      boxes(boxesFor(printed, library, chosen)),
      owned_(chosen.onlyMissing ? shelfFor(printed, library).owned().value_or(catan::Inventory())
                                : catan::Inventory()) {}

bool Island::isBoxed(const catan::Component& component) const {
    using catan::Extra, catan::PieceKind;
    if (const auto* kind = std::get_if<PieceKind>(&component)) {
        return *kind != PieceKind::Town && *kind != PieceKind::District &&
               (*kind != PieceKind::Wall || !scenario.uses(catan::Module::Districts));
    }
    const auto* extra = std::get_if<Extra>(&component);
    return extra != nullptr && (*extra == Extra::Bridge || catan::usualCards.contains(*extra));
}

bool Island::isTakenFromBoxes(const catan::Component& component) const {
    const auto* extra = std::get_if<catan::Extra>(&component);
    const bool isCard = extra != nullptr && catan::usualCards.contains(*extra);
    return usesOwnedBoxes() ||
           (isBoxed(component) && !(isCard ? settings.parts.contains(Part::Cards) : settings.printsWoodenPieces()));
}

int Island::missing(const catan::Component& component) const {
    if (!standInFor(component).empty()) {
        return 0;
    }
    int count = countIn(needed, component);
    for (const catan::Box& box : boxes) {
        count -= isTakenFromBoxes(component) ? countIn(box.contents, component) : 0;
    }
    return count;
}

Text Island::standInFor(const catan::Component& component) const {
    using catan::Component, catan::Extra;
    // The box with the barbarians also holds camels and wagons, for which no scenario here has another use.
    if (countIn(needed, component) <= owned(component) || owned(Extra::BarbarianAttackCard) == 0) {
        return {};
    }
    if (component == Component(Extra::Camp) && countIn(needed, component) <= catan::boxedCamels) {
        return Text("a camel from Traders & Barbarians");
    }
    return component == Component(Extra::Storm) ? Text("a wagon from Traders & Barbarians") : Text();
}

const Illustration& Island::pictureOf(const art::Sprite& sprite) {
    const auto [entry, isNew] = pictures_.try_emplace(sprite);
    if (isNew) {
        const double bleed = std::holds_alternative<art::Coast>(sprite) ? seam : 0;
        entry->second = shared({[=, lowInk = settings.lowInk, styling = scenario.about.art](QPainter& painter) {
                                    draw(painter, sprite, bleed, lowInk, styling);
                                },
                                boundsOf(sprite)});
    }
    return entry->second;
}

Illustration Island::closeUpOf(art::PlayerPiece piece) {
    return {pictureOf(piece).drawing, art::outlineOf(piece).boundingRect().adjusted(-1, -1, 2, 2)};
}

Illustration Island::closeUpOf(const catan::Look& look, int player, const std::string& name) {
    if (const auto* kind = std::get_if<catan::PieceKind>(&look)) {
        return closeUpOf(art::PlayerPiece{*kind, player});
    }
    return {
        [=, lowInk = settings.lowInk](QPainter& painter) { art::drawLook(painter, look, player, {}, lowInk, name); },
        art::boundsOf(look)};
}

Illustration Island::hexPicture(const art::TerrainFace& face, double bleed) {
    const Illustration& hex = pictureOf(face);
    if (settings.lowInk || bleed == 0) {
        return hex;
    }
    const Styling& styling = scenario.about.art;
    if (styling.style == ArtStyle::Painted) {
        const auto [entry, isNew] = bledHexes_.try_emplace({face, bleed});
        if (isNew) {
            entry->second =
                shared({[=](QPainter& painter) { draw(painter, face, bleed, false, styling); }, boundsOf(face, bleed)})
                    .drawing;
        }
        return {entry->second, hex.bounds};
    }
    return {[=, edge = art::closedPath(art::hexagon(bleed))](QPainter& painter) {
                painter.fillPath(edge, art::edgeColourOf(face.terrain, styling));
                hex.drawing(painter);
            },
            hex.bounds};
}

Tableau Island::tableauOf(const catan::Scenario& drawn) {
    catan::Scenario shown = drawn;
    shown.robber = hasRobber(drawn) ? drawn.robber : std::nullopt;
    shown.pirate = hasPirate(drawn) ? drawn.pirate : std::nullopt;
    Tableau tableau{.extent = art::extentOf(shown)};
    for (const auto& [sprite, at] : art::arrangementOf(shown)) {
        const auto* face = std::get_if<art::TerrainFace>(&sprite);
        tableau.things.push_back({face ? hexPicture(*face, seam) : pictureOf(sprite), at});
    }
    return tableau;
}

const Illustration& Island::overview() {
    if (!overview_) {
        overview_ = shared(tableauOf(veiled(scenario)).whole());
    }
    return *overview_;
}

} // namespace tilewright::print
