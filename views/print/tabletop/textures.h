#pragma once

#include "views/print/kit.h"
#include "views/print/tabletop/spread.h"

#include <map>

namespace tilewright::print {

/// The pictures that a saved game points at. Each is known by the suffix of its page.
struct Textures {
    struct Sides {
        QString front;
        QString back;
    };

    struct Sheet {
        Sides pictures;
        int columns = 0;
        int rows = 0;
    };

    struct Cell {
        std::size_t sheet = 0;
        int index = 0;
    };

    /// The simulator cuts its hexagons with a point to each side, so their pictures are turned clockwise by this.
    static constexpr double turnOfHexagons = 90;

    std::vector<Sheet> sheets;
    std::map<const Cutout*, Cell> cards;
    std::map<const Cutout*, Sides> tokens;
    QString cloth;
};

/// Adds an overview, and a page for each picture. Their names say nothing of what lies face down.
Textures addTextures(std::vector<Page>& pages, const Spread& spread);

/// How much of the piece its picture covers.
QSizeF pictureSizeOf(const Outline& outline);

} // namespace tilewright::print
