#pragma once

#include "views/art/catan/arrangement.h"

#include <map>

namespace tilewright::art {

/// Finds for each marker and label the nearest spot to its place where it hides least.
class MarkerLayout {
public:
    MarkerLayout(const catan::Scenario& scenario, std::span<const catan::Place> standing);

    /// Notes what a sprite covers.
    void avoid(const Sprite& sprite, QPointF at);

    PlacedSprite settle(OwnMarker marker, const catan::Place& place) const;
    QPointF settle(const PlaceName& name, const catan::Place& place) const;

private:
    struct Blot {
        QPointF at;
        double radius = 0;
        /// Words, for which a marker does not leave its corner or edge.
        bool isFaint = false;
    };

    void avoidRow(QPointF middle, QPointF toEnd, double radius, bool isFaint = false);
    void avoidDisc(QPointF at, double radius, bool isFaint = false);
    std::vector<Blot> blotsNear(QPointF point) const;
    /// How deep a disc lies in the others, in all.
    static double overlapOf(Blot disc, std::span<const Blot> others);

    bool isNeeded_;
    std::map<catan::Cell, std::vector<Blot>> blots_;
};

} // namespace tilewright::art
