#include "views/print/tabletop/textures.h"

#include <QPainter>

#include <set>

namespace tilewright::print {
namespace {

constexpr int deckColumns = 10;
constexpr int deckRows = 7;
/// The last slot of a sheet is the simulator's own.
constexpr int cardsOnSheet = deckColumns * deckRows - 1;
constexpr int largestTexture = 4096;
constexpr QColor clothColour(0x4a, 0x3b, 0x30);

/// What is laid out, for the designer to check.
Page overviewOf(const Spread& spread) {
    const QRectF extent = spread.extent();
    const double side = 1.1 * std::max(extent.width(), extent.height());
    const Drawing cloth = [side](QPainter& painter) { painter.fillRect(QRectF(0, 0, side, side), clothColour); };
    Page page{
        .part = Part::Map, .size = {side, side}, .items = {{cloth}}, .suffix = "overview", .resolution = 1000 / side};
    for (const Spread::Laid& each : spread.laid) {
        const Drawing cut = [piece = each.piece, isFaceDown = each.isFaceDown](QPainter& painter) {
            painter.setClipPath(piece->outline.path());
            (isFaceDown ? piece->back : piece->front)(painter);
        };
        page.items.push_back({cut, each.at - extent.center() + QPointF(side, side) / 2, 1, each.degrees});
    }
    return page;
}

class Texturer {
public:
    explicit Texturer(std::vector<Page>& pages) : pages_(pages) {}

    Textures add(const Spread& spread) && {
        std::vector<const Cutout*> pieces;
        std::ranges::transform(spread.laid, std::back_inserter(pieces),
                               [](const auto& each) { return each.piece.get(); });
        for (const std::shared_ptr<Cutout>& piece : spread.stock) {
            if (piece->copies > 0) {
                pieces.push_back(piece.get());
            }
        }
        std::set<const Cutout*> seen;
        std::map<std::pair<double, double>, std::vector<const Cutout*>> cardsBySize;
        for (const Cutout* piece : pieces) {
            if (seen.insert(piece).second) {
                piece->isCard ? cardsBySize[{piece->outline.width, piece->outline.height}].push_back(piece)
                              : addToken(*piece);
            }
        }
        for (const auto& [size, cards] : cardsBySize) {
            for (std::span rest(cards); !rest.empty();) {
                const auto first = rest.first(std::min<std::size_t>(cardsOnSheet, rest.size()));
                addSheet(first);
                rest = rest.subspan(first.size());
            }
        }
        addCloth();
        return std::move(textures_);
    }

private:
    QString addPage(Page page, const QString& kind) {
        page.part = Part::Tiles;
        page.suffix = kind + '-' + QString::number(++numbers_[kind]);
        return pages_.emplace_back(std::move(page)).suffix;
    }

    void addToken(const Cutout& piece) {
        const QSizeF size = pictureSizeOf(piece.outline);
        const bool isHex = piece.outline.shape == Shape::Hexagon;
        const auto add = [&](const Drawing& side) {
            return addPage({.size = size,
                            .items = {{side, QRectF({}, size).center(), 1, isHex ? Textures::turnOfHexagons : 0}},
                            .resolution = std::min(10.0, 600 / std::max(size.width(), size.height()))},
                           isHex ? "hex" : "token");
        };
        Textures::Sides& sides = textures_.tokens[&piece];
        sides.front = add(piece.front);
        QString& back = piece.pile.isShuffled ? backsOfPiles_[piece.pile.name] : sides.back;
        if (back.isEmpty()) {
            back = piece.back ? add(piece.back) : sides.front;
        }
        sides.back = back;
    }

    void addSheet(std::span<const Cutout* const> cards) {
        const int cells = static_cast<int>(cards.size()) + 1;
        const int columns = std::clamp(cells, 2, deckColumns);
        const int rows = std::max(2, (cells + columns - 1) / columns);
        const QSizeF slot = cards.front()->outline.bounds().size();
        // Whole pixels to a slot, or the cards would drift out of their cells.
        const double wanted =
            std::min({largestTexture / (slot.width() * columns), largestTexture / (slot.height() * rows), 300 / inch});
        const QSize pixels(qFloor(slot.width() * wanted), qFloor(slot.height() * wanted));
        const double resolution = pixels.width() / slot.width();
        const QSizeF pitch = QSizeF(pixels) / resolution;
        const auto pageOf = [&](Drawing Cutout::* side) {
            Page page{.size = {pitch.width() * columns, pitch.height() * rows}, .resolution = resolution};
            for (int index = 0; const Cutout* card : cards) {
                const std::div_t cell = std::div(index++, columns);
                page.items.push_back({[face = card->*side, pitch](QPainter& painter) {
                                          painter.setClipRect(centred(pitch));
                                          face(painter);
                                      },
                                      {pitch.width() * (cell.rem + 0.5), pitch.height() * (cell.quot + 0.5)}});
            }
            return page;
        };
        for (int index = 0; const Cutout* card : cards) {
            textures_.cards[card] = {textures_.sheets.size(), index++};
        }
        textures_.sheets.push_back(
            {{addPage(pageOf(&Cutout::front), "faces"), addPage(pageOf(&Cutout::back), "backs")}, columns, rows});
    }

    void addCloth() {
        const QRectF cloth(0, 0, 256, 256);
        const Drawing felt = [cloth](QPainter& painter) { painter.fillRect(cloth, clothColour); };
        textures_.cloth = addPage({.size = cloth.size(), .items = {{felt}}, .resolution = 1}, "cloth");
    }

    std::vector<Page>& pages_;
    Textures textures_;
    std::map<QString, int> numbers_;
    std::map<QString, QString> backsOfPiles_;
};

} // namespace

QSizeF pictureSizeOf(const Outline& outline) {
    const QSizeF size = outline.bounds().size();
    return outline.shape == Shape::Hexagon ? QSizeF(size.height(), size.height()) : size;
}

Textures addTextures(std::vector<Page>& pages, const Spread& spread) {
    if (!spread.laid.empty()) {
        pages.push_back(overviewOf(spread));
    }
    return Texturer(pages).add(spread);
}

} // namespace tilewright::print
