#pragma once

#include "model/carcassonne/play/look.h"
#include "model/carcassonne/scenario.h"
#include "model/common/engine/register.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace tilewright::carcassonne {

class Outlook;
struct PlacedFigure;

enum class Role : std::uint8_t {
    /// Claims features.
    Follower,
    /// Joins a follower of its owner's, and leaves with the last of them.
    Helper,
    /// Stays when its feature is scored.
    Fixture,
    /// Claims nothing and is in nobody's way. Its module keeps it, not the list of figures.
    Marker,
    /// These two have no player's colour. A model stands, and a token is a piece of card.
    Model,
    Token
};

/// How many a player starts with, by the number of players.
class Allotment {
public:
    explicit(false) Allotment(int count = 0) { counts_.fill(count); }
    /// The counts for one player, for two and so on.
    explicit Allotment(const BySeat<int>& counts) : counts_(counts) {}

    int with(int players) const { return counts_[static_cast<std::size_t>(players - 1)]; }
    int most() const { return std::ranges::max(counts_); }

private:
    BySeat<int> counts_;
};

/// What a figure is likely to bring its owner, beyond any claim to its feature.
using FigureRating = std::function<double(const Outlook&, const PlacedFigure&)>;

/// One kind of piece. Play, the rulebook and the kit all read this.
struct PieceRule {
    std::string key;
    Text name;
    Look look;
    Role role = Role::Token;
    Allotment stock;
    /// How many belong to nobody at the start.
    int common = 0;
    /// The kinds of feature that it may stand on.
    EnumSet<FeatureKind> footing;
    /// What a follower counts for in a majority.
    int strength = 1;
    /// Whether a follower may also take a perch that is no feature.
    bool climbs = false;
    /// Set if the piece is a tile that its owner may lay instead of drawing.
    std::optional<Shared<Tile>> tile;
    /// If it is not the name.
    Text plural;
    /// How many more each player needs than are played with.
    int spare = 0;
    /// False if no tile in play gives it a use, so that the kit leaves it out.
    bool isNeeded = true;
    /// In points, for bots, while there is time to use it.
    double worthInHand = 0;
    FigureRating rate;
    /// The publisher's box that holds it. It is filled in from the module.
    std::optional<Module> box;
    /// The cards of a deck, or the sides of a die.
    std::vector<rules::Face> faces;
    bool isDie = false;

    bool isFollower() const { return role == Role::Follower; }
    bool isPlayers() const { return role != Role::Model && role != Role::Token; }
    bool isFigure() const { return isPlayers() && role != Role::Marker; }
    const Text& several() const { return plural.empty() ? name : plural; }
};

using Pieces = engine::Register<PieceKind, PieceRule>;

} // namespace tilewright::carcassonne
