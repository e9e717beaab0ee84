#include "model/carcassonne/checks/art_checks.h"

#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/editing/direction_edits.h"
#include "model/carcassonne/editing/mark_edits.h"

#include <cmath>
#include <span>

namespace tilewright::carcassonne {
namespace {

constexpr Rule markOffFeature{"mark-off-feature", Severity::Warning,
                              "Players go by the picture, and would count the mark for what it stands on."};
constexpr Rule markHidden{"mark-hidden", Severity::Warning, "Players count only the marks that they can see."};
constexpr Rule bendMisleads{"bend-misleads", Severity::Warning,
                            "The picture has to show the fields and crossings that are played."};
constexpr Rule sceneryLikeSymbol{"scenery-like-symbol", Severity::Warning,
                                 "Players would take the scenery for the symbol, and count it."};

ArtInspector* enlistedInspector = nullptr;

void reportMark(const TileReport& report, const Rule& rule, std::size_t index, Text message) {
    const MarkName& name = directionOf(report.tile()).marks[index].name;
    report.add(rule, std::move(message))
        .on(report.subject().itemOf(report.position()) / "art" / "marks" / index)
        .fixedBy(Text("Put the {} back", titleOfMark(report.subject().glossary, name.what)),
                 report.editing([name](Tile& next) { putBack(next, name); }));
}

void checkAgainstGround(const TileReport& report, const ArtFlaws& flaws) {
    const Tile& tile = report.tile();
    for (const std::size_t index : flaws.strays) {
        const MarkName& name = directionOf(tile).marks[index].name;
        const std::optional<std::size_t> feature = bearerOf(tile, name).value_or(Bearer()).feature;
        reportMark(report, markOffFeature, index,
                   Text("the {} of “{}” is drawn away from {}, to which it belongs",
                        titleOfMark(report.subject().glossary, name.what), tile,
                        feature ? describe(tile.features[*feature]) : Text("the field")));
    }
    for (const Side side : flaws.straightened) {
        const Feature& course = *featureOn(tile, side);
        report.add(bendMisleads, Text("on “{}”, {} cannot bend so far, and is drawn unbent", tile, describe(course)))
            .on(report.subject().itemOf(report.position()) / "art" / "bends")
            .fixedBy(Text("Straighten the {}", course.kind),
                     report.editing([side](Tile& next) { undirect(next, Bend{side}); }));
    }
}

/// The painter keeps its own marks clear of the designer's, and draws a small one over a large one.
void checkHiddenMarks(const TileReport& report) {
    constexpr double closest = 20;
    const std::vector<DirectedMark>& marks = directionOf(report.tile()).marks;
    const auto isShown = [&](const DirectedMark& mark) { return mark.at && bearerOf(report.tile(), mark.name); };
    for (std::size_t index = 1; index < marks.size(); ++index) {
        const DirectedMark& upper = marks[index];
        for (const DirectedMark& lower : std::span(marks).first(isShown(upper) ? index : 0)) {
            if (lower.at && std::hypot(lower.at->x - upper.at->x, lower.at->y - upper.at->y) < closest &&
                isShown(lower)) {
                const Scenario& glossary = report.subject().glossary;
                reportMark(report, markHidden, index,
                           Text("on “{}”, the {} and the {} are drawn on top of each other", report.tile(),
                                titleOfMark(glossary, upper.name.what), titleOfMark(glossary, lower.name.what)));
                break;
            }
        }
    }
}

void checkPlacedScenery(const TileReport& report) {
    Props placed;
    for (const PlacedProp& prop : directionOf(report.tile()).props) {
        if (const Prop* kind = std::get_if<Prop>(&prop.what)) {
            placed.insert(*kind);
        }
    }
    for (const Symbol& symbol : report.subject().glossary.symbols) {
        for (const Prop kind : placed.empty() ? placed : placed& lookalikesOf(symbol.id, symbol.emblem)) {
            placed = placed - Props{kind};
            const auto remove = [kind](Direction& direction) {
                std::erase_if(direction.props,
                              [&](const PlacedProp& prop) { return prop.what == decltype(prop.what)(kind); });
            };
            report
                .add(sceneryLikeSymbol,
                     Text("the {} placed on “{}” looks like the symbol “{}”, so it is not drawn", kind, report.tile(),
                          titleOf(report.subject().glossary, AnyMark(symbol.id))))
                .on(report.subject().itemOf(report.position()) / "art" / "scenery")
                .fixedBy(Text("Remove the {}", kind), report.editing([remove](Tile& next) { direct(next, remove); }));
        }
    }
}

} // namespace

void enlistArtInspector(ArtInspector* inspector) {
    enlistedInspector = inspector;
}

void checkArt(const TileReport& report) {
    const Tile& tile = report.tile();
    // A picture that shows its own marks hides all that is directed.
    if (!tile.direction || (tile.picture && !tile.picture->showsMarks)) {
        return;
    }
    if (enlistedInspector != nullptr) {
        checkAgainstGround(report, enlistedInspector(tile));
    }
    checkHiddenMarks(report);
    checkPlacedScenery(report);
}

} // namespace tilewright::carcassonne
