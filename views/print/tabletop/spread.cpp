#include "views/print/tabletop/spread.h"

#include "model/common/random.h"

namespace tilewright::print {

QRectF Spread::extent() const {
    QRectF all;
    for (const Laid& each : laid) {
        all |= each.piece->outline.bounds().translated(each.at);
    }
    return all;
}

std::shared_ptr<const Cutout> Spread::take(const QString& name) {
    for (const std::shared_ptr<Cutout>& piece : stock) {
        if (piece->copies > 0 && piece->name == name) {
            --piece->copies;
            return piece;
        }
    }
    return nullptr;
}

std::shared_ptr<const Cutout> Spread::draw(const QString& pile) {
    std::vector<std::shared_ptr<Cutout>> copies;
    for (const std::shared_ptr<Cutout>& piece : stock) {
        copies.insert(copies.end(), static_cast<std::size_t>(piece->pile.name == pile ? piece->copies : 0), piece);
    }
    if (copies.empty()) {
        return nullptr;
    }
    const std::shared_ptr<Cutout> drawn = Random(mixedSeed(seed, std::ssize(laid))).pick(copies);
    --drawn->copies;
    return drawn;
}

} // namespace tilewright::print
