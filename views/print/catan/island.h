#pragma once

#include "model/catan/contents.h"
#include "model/catan/library.h"
#include "views/art/catan/sprite.h"
#include "views/print/sheets/sheets.h"
#include "views/print/waivers.h"

#include <map>

namespace tilewright::print {

/// The boxes that the designer has ticked or, with none, the published ones that the scenario's rules call for.
catan::Library shelfFor(const catan::Scenario& scenario, const catan::Library& library);

/// A Catan scenario that is being printed, with the pictures that its pages share.
class Island {
public:
    Island(const catan::Scenario& printed, const catan::Library& library, const Settings& chosen);

    const catan::Scenario& scenario;
    const Settings& settings;
    /// What the map takes, without the sea round its rim if only what is missing is printed.
    const catan::Inventory needed;
    /// What is taken from each box: those of `shelfFor` if only what is missing is printed, or else the published ones.
    const std::vector<catan::Box> boxes;

    bool usesOwnedBoxes() const { return !owned_.empty(); }
    /// Whether it is a wooden piece or a usual card, of which a kit has only what the boxes lack.
    bool isBoxed(const catan::Component& component) const;
    /// Whether the kit leaves out those that the boxes hold.
    bool isTakenFromBoxes(const catan::Component& component) const;
    /// How many the designer's boxes hold. None, unless only what is missing is printed.
    int owned(const catan::Component& component) const { return countIn(owned_, component); }
    /// How many the kit prints.
    int missing(const catan::Component& component) const;
    /// What serves in place of a missing piece, from a box that the designer owns. Empty if nothing does.
    Text standInFor(const catan::Component& component) const;

    const Illustration& pictureOf(const art::Sprite& sprite);
    /// With bounds that fit it closely.
    Illustration closeUpOf(art::PlayerPiece piece);
    /// The initials of `name` stand in for an empty emblem.
    Illustration closeUpOf(const catan::Look& look, int player = 0, const std::string& name = {});
    /// A hex whose edge goes on for `bleed`.
    Illustration hexPicture(const art::TerrainFace& face, double bleed);
    /// The table as another scenario has it, such as one in the middle of a game.
    Tableau tableauOf(const catan::Scenario& drawn);
    const Illustration& overview();

private:
    catan::Inventory owned_;
    std::map<art::Sprite, Illustration> pictures_;
    /// A painted hex has a texture that goes on into its bleed.
    std::map<std::pair<art::TerrainFace, double>, Drawing> bledHexes_;
    std::optional<Illustration> overview_;
};

Illustration pictureOf(Island& island, const catan::Component& component);

/// One of the designer's things, for a list or a key.
Illustration sampleOf(Island& island, const rules::Thing& thing);

Text namesOfBoxes(const std::vector<catan::Box>& boxes);
std::vector<Card> hexCards(Island& island);
void writeComponents(Flow& flow, Island& island);
/// For the volcanoes that every game has in the same place, with the same number.
void writeLavaOdds(Flow& flow, const std::vector<Island*>& maps);
/// `rules` are those of the map's regions.
void writeSetUpMap(Flow& flow, Island& island, const MarkedMap& map, const QString& title, const QString& below,
                   const Text& rules);
void writeExamples(Flow& flow, Island& island);

} // namespace tilewright::print
