#include "views/art/carcassonne/plan/tower_half.h"

namespace tilewright::art::tiles {

using carcassonne::FeatureKind;
using carcassonne::Side;

TowerHalf::TowerHalf(Side join, bool swapped) : left_((join == Side::E || join == Side::S) != swapped) {
    const int quarters = static_cast<int>(join) - static_cast<int>(left_ ? Side::E : Side::W);
    toTile_.translate(middleOf(join).x(), middleOf(join).y()).rotate(90 * quarters).translate(0, 19);
}

Mask TowerHalf::cells() const {
    const double outward = left_ ? -1 : 1;
    const QPolygonF tower({{0, 1}, {14.5 * outward, 1}, {13 * outward, -17}, {8 * outward, -40}, {0, -40}});
    return Mask::ofArea(toTile_.map(tower)) | Mask::ofDisc(sections().front().spot, 6.8);
}

std::vector<SectionSpot> TowerHalf::sections() const {
    const QPointF centre(left_ ? sectionFoot.x() : -sectionFoot.x(), sectionFoot.y() - 6);
    return {{left_ ? FeatureKind::Road : FeatureKind::Cloister, toTile_.map(centre)},
            {FeatureKind::City, toTile_.map(QPointF(0, -6))}};
}

} // namespace tilewright::art::tiles
