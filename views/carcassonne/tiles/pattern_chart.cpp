#include "views/carcassonne/tiles/pattern_chart.h"

#include "model/document/labels.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/art/strokes.h"
#include "views/panels/icons.h"

#include <QStyledItemDelegate>

namespace tilewright::views {

class PatternChart::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(PatternChart& chart) : QStyledItemDelegate(&chart), chart_(chart) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {picture + 4 * margin + option.fontMetrics.horizontalAdvance(tr("%1 in the base game").arg(10)),
                picture + 2 * margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Entry& entry = chart_.entryAt(index);
        const art::PainterScope scope(*painter);
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->fillRect(option.rect, art::faded(selectionColour, 0.12F));
        }
        const QRect square(option.rect.topLeft() + QPoint(margin, margin), QSize(picture, picture));
        art::drawCachedTile(
            *painter, square, tileFor(entry.hole),
            {.library = &chart_.document_.library().forCarcassonne, .art = aboutOf(chart_.document_.scenario()).art});
        const QRect upper(square.right() + margin, square.top(), option.rect.right() - square.right() - 2 * margin,
                          picture / 2 - 1);
        painter->setPen(entry.tiles == 0 ? colourOf(Severity::Error) : option.palette.color(QPalette::Text));
        paintBar(*painter, upper, entry.tiles, art::faded(selectionColour, 0.8F),
                 entry.tiles == 0 ? tr("None fits: add one") : tr("%1 in this set").arg(entry.tiles));
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        paintBar(*painter, upper.translated(0, picture / 2 + 1), entry.baseTiles, art::faded(Qt::gray, 0.5F),
                 tr("%1 in the base game").arg(entry.baseTiles));
    }

private:
    static constexpr int picture = 46;
    static constexpr int margin = 5;

    void paintBar(QPainter& painter, const QRect& box, int tiles, const QColor& colour, const QString& text) const {
        constexpr int thickness = 5;
        painter.fillRect(
            QRectF(box.left(), box.bottom() + 1 - thickness, 1.0 * box.width() * tiles / chart_.most_, thickness),
            colour);
        painter.drawText(box.adjusted(0, 0, 0, -thickness), Qt::AlignVCenter, text);
    }

    const PatternChart& chart_;
};

PatternChart::PatternChart(const Document& document) : document_(document) {
    setObjectName("patterns");
    setAccessibleName(tr("Side patterns"));
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setMouseTracking(true);
    setFrameShape(NoFrame);
    connect(&document, &Document::changed, this, &PatternChart::recount);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (entryAt(index).tiles == 0) {
            emit tileWanted(tileFor(entryAt(index).hole));
        }
    });
    connect(this, &QListWidget::activated, this,
            [this](const QModelIndex& index) { emit tileWanted(tileFor(entryAt(index).hole)); });
}

void PatternChart::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    recount();
}

void PatternChart::recount() {
    if (!isVisible()) {
        return;
    }
    const carcassonne::Library& library = document_.library().forCarcassonne;
    const carcassonne::Preparation own = prepare(document_.as<carcassonne::Scenario>(), library);
    const auto supply = supplyOfHoles(own, hasLooseRivers(own));
    const auto baseSupply = supplyOfHoles(prepare({.sets = {{"base"}}}, library), hasLooseRivers(own));
    if (supply.size() != entries_.size()) {
        clear();
        addItems(QStringList(std::ssize(supply)));
    }
    entries_.clear();
    most_ = 1;
    for (std::size_t row = 0; row < supply.size(); ++row) {
        const Entry& entry = entries_.emplace_back(Entry{supply[row].hole, supply[row].tiles, baseSupply[row].tiles});
        most_ = std::max({most_, entry.tiles, entry.baseTiles});
        const auto& sides = entry.hole.values;
        const QString words =
            translated(Text("A hole between {}, {}, {} and {}: {} here, {} in the base game", sides[0], sides[1],
                            sides[2], sides[3], Text::counted(entry.tiles, "{} tile", "{} tiles"), entry.baseTiles));
        item(static_cast<int>(row))->setText(words);
        item(static_cast<int>(row))->setToolTip(plainToolTip(words + '\n' + tr("Double-click to make a tile for it.")));
    }
    viewport()->update();
}

} // namespace tilewright::views
