#pragma once

#include "model/carcassonne/modules/in_play.h"
#include "views/art/carcassonne/pieces.h"
#include "views/print/sheets/sheets.h"
#include "views/print/tabletop/spread.h"
#include "views/print/waivers.h"

#include <map>

namespace tilewright::print {

/// A Carcassonne scenario that is being printed, with the pictures that its pages share.
class TileBox {
public:
    TileBox(const carcassonne::Scenario& printed, const carcassonne::Library& known, const Settings& chosen);

    const carcassonne::Scenario& scenario;
    const carcassonne::Library& library;
    const Settings& settings;
    const carcassonne::Preparation preparation;
    const carcassonne::InPlay inPlay{scenario, preparation};
    const std::vector<carcassonne::Symbol> symbols;

    /// What is in play, with the new tiles that are set aside if those are wanted too.
    carcassonne::Preparation withSetAside() const;
    /// Null if the scenario has no such tile.
    const carcassonne::PreparedTile* find(const carcassonne::TileId& id) const;

    /// Centred on the origin, 45 mm square. The bleed is in the same measure.
    const Illustration& pictureOf(const Shared<carcassonne::Tile>& tile, int copy = 0,
                                  carcassonne::Rotation rotation = {}, double bleed = 0);
    /// With a line round it.
    Illustration framed(const Shared<carcassonne::Tile>& tile, carcassonne::Rotation rotation = {}, int copy = 0);
    Illustration backPicture(double bleed) const;
    Illustration pictureOf(const carcassonne::AnyMark& mark) const;
    Illustration pictureOf(const carcassonne::Look& piece, int seat = 0) const;
    Tableau tableauOf(const std::vector<carcassonne::LaidTile>& layout);

private:
    using Look = std::tuple<const carcassonne::Tile*, int, carcassonne::Rotation, double>;

    /// Holds only the designer's pictures, for drawings that outlive the library.
    std::shared_ptr<const carcassonne::Library> pictureFiles_;
    std::map<carcassonne::TileId, const carcassonne::PreparedTile*> byId_;
    std::map<Look, Illustration> pictures_;
};

std::vector<Cutout> tileCutouts(TileBox& box);
std::vector<Cutout> tokenCutouts(TileBox& box);
/// Lays out the tiles that the game starts from, which on a table are no part of `tileCutouts`.
void spreadStart(Spread& spread, TileBox& box);

/// The tiles that no publisher's box holds, or else all of them, in rows with their counts.
Illustration showcaseOf(TileBox& box);

void writeCover(Flow& flow, TileBox& box);
/// The new tiles with what they do, the new pieces, and which boxes hold the rest.
void writeContents(Flow& flow, TileBox& box);
void writeMarkKey(Flow& flow, TileBox& box);
void writeExamples(Flow& flow, TileBox& box);
void writeSetUpMap(Flow& flow, TileBox& box, const files::Library& library);

} // namespace tilewright::print
