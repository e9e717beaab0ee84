#include "views/print/output/piece_pictures.h"

#include "model/files/paths.h"

#include <map>

namespace tilewright::print {

void addImages(Kit& kit, const std::vector<Cutout>& cutouts) {
    std::map<QString, int> taken;
    const auto add = [&](const Cutout& cutout, const Drawing& side, const QString& name) {
        const QRectF box = cutout.outline.grownBy(kit.settings.bleed).bounds();
        kit.pages.push_back({.part = Part::Tiles,
                             .size = box.size(),
                             .items = {{side, -box.topLeft()}},
                             .suffix = name + '-' + QString::number(++taken[name])});
    };
    std::optional<Outline> backed;
    for (const Cutout& cutout : cutouts) {
        for (int copy = 0; copy < cutout.copies; ++copy) {
            add(cutout, cutout.front, files::fileWordsOf(cutout.name, "piece"));
        }
        if (cutout.turnsOver) {
            add(cutout, cutout.back, files::fileWordsOf(cutout.name, "piece") + "-back");
        } else if (cutout.back && kit.settings.parts.contains(Part::Backs) && backed != cutout.outline) {
            backed = cutout.outline;
            add(cutout, cutout.back, "back");
        }
    }
}

} // namespace tilewright::print
