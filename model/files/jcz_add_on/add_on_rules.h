#pragma once

#include "model/carcassonne/library.h"

#include <QStringList>

namespace tilewright::files::jcz {

/// How much of a scenario's rules JCloisterZone can play.
struct AddOnRules {
    /// The keys of the built-in mechanics to switch on.
    QStringList mechanics;
    /// Each as a phrase.
    std::vector<Text> unplayed;
    /// What players must choose there, since an add-on cannot.
    std::vector<Text> toChoose;
};

/// Whether JCloisterZone has the same set or pack.
bool comesWithClient(const carcassonne::TileSet& set);

AddOnRules rulesOf(const carcassonne::Scenario& scenario, const carcassonne::Library& library);

/// What the client shows its players: the designer's words, and what they must see to themselves.
/// It credits the sets whose tiles the add-on holds.
std::string descriptionOf(const About& about, const AddOnRules& rules,
                          std::span<const carcassonne::TileSet* const> sets);

} // namespace tilewright::files::jcz
