#include "views/carcassonne/tiles/tile_gallery.h"

#include "model/document/tile_model.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/art/strokes.h"
#include "views/panels/icons.h"

#include <QStyledItemDelegate>

namespace tilewright::views {
namespace {

class GalleryDelegate : public QStyledItemDelegate {
public:
    GalleryDelegate(const Document& document, QObject* parent) : QStyledItemDelegate(parent), document_(document) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {picture + 2 * margin, picture + 2 * margin + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const TileModel::Row& row = TileModel::rowAt(index);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const art::PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        if (selected) {
            fillRounded(*painter, option.rect, option.palette.color(QPalette::Highlight));
        }
        const QRect square(option.rect.topLeft() + QPoint(margin, margin), QSize(picture, picture));
        painter->setOpacity(row.inPlay == 0 ? 0.35 : 1);
        painter->drawPixmap(square, art::tilePixmap(*row.tile, qRound(picture * painter->device()->devicePixelRatio()),
                                                    {.library = &document_.library().forCarcassonne,
                                                     .art = aboutOf(document_.scenario()).art}));
        painter->setOpacity(1);
        if (row.setAside || row.tile->count != 1) {
            paintTag(*painter, square,
                     row.setAside ? TileGallery::tr("set aside") : QString("×%1").arg(row.tile->count));
        }
        if (row.severity) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(Qt::white);
            painter->drawEllipse(QRect(square.topLeft() - QPoint(3, 3), QSize(24, 24)));
            iconOf(*row.severity).paint(painter, QRect(square.topLeft() + QPoint(1, 1), QSize(16, 16)));
        }
        QFont font = option.font;
        font.setBold(row.isOwn());
        font.setPointSizeF(font.pointSizeF() * 0.9);
        painter->setFont(font);
        painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(option.rect.adjusted(0, picture + margin, 0, 0), Qt::AlignCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, picture + margin));
    }

private:
    static constexpr int picture = 90;
    static constexpr int margin = 5;

    static void fillRounded(QPainter& painter, const QRect& box, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(box, 4, 4);
    }

    static void paintTag(QPainter& painter, const QRect& square, const QString& text) {
        QRect tag({}, painter.fontMetrics().size(0, text) + QSize(8, 1));
        tag.moveBottomRight(square.bottomRight() - QPoint(2, 2));
        fillRounded(painter, tag, art::faded(art::palette::ink, 0.85F));
        painter.setPen(Qt::white);
        painter.drawText(tag, Qt::AlignCenter, text);
    }

    const Document& document_;
};

} // namespace

TileGallery::TileGallery(const Document& document) {
    setObjectName("gallery");
    setAccessibleName(tr("Tiles"));
    setItemDelegate(new GalleryDelegate(document, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSpacing(1);
    setVerticalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
}

void TileGallery::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>&) {
    // All tiles take the same room, but a list view would lay them out and paint them all again.
    for (int row = first.row(); row <= last.row(); ++row) {
        update(first.sibling(row, 0));
    }
}

} // namespace tilewright::views
