#pragma once

#include "views/print/catan/island.h"

namespace tilewright::print {

/// The width of the counters that are not number tokens, beside theirs.
inline constexpr double smallCounter = 0.72;

/// One entry in the list of what players need, with the copies of it that the kit prints. The list and the sheets are
/// both made from these, so nothing is printed that is not listed.
struct Supply {
    catan::ComponentGroup group = catan::ComponentGroup::Other;
    Illustration picture;
    Text name;
    int count = 0;
    /// Each player takes an equal share.
    bool shared = false;
    /// It is usually taken from a box, so the kit has only what the boxes lack.
    bool boxed = false;
    Part part = Part::Tokens;
    std::vector<Cutout> cutouts;
};

std::vector<Supply> hexSupplies(Island& island);
/// All but the hexes.
std::vector<Supply> pieceSupplies(Island& island);

/// The part of those that the designer and the packs declare.
std::vector<Supply> ownSupplies(Island& island);

/// The cards of a good of the designer's, or of a card that has a pile of its own.
std::vector<Cutout> ownCardCutouts(Island& island, const catan::Contents& contents, const rules::Thing& thing);

/// So many cards of a kind, or all of a deck that is drawn from unseen, so that no back gives a card away.
std::vector<Cutout> cardCutouts(Island& island, catan::Extra kind, int count);

/// The name of the cutout that stands for a sprite of the map, or that of its pile if it lies face down. Empty if the
/// sprite is part of the ground.
QString nameOfPiece(const art::Sprite& sprite, const catan::Contents& contents);
/// A number or player of 0 is left out.
QString nameOfOwnPiece(const Text& thing, int number, int player);

/// What the supplies print in one part of the kit.
std::vector<Cutout> cutoutsIn(Part part, const std::vector<Supply>& supplies);

} // namespace tilewright::print
