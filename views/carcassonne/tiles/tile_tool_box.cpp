#include "views/carcassonne/tiles/tile_tool_box.h"

#include "model/carcassonne/mark_facts.h"
#include "model/common/overloaded.h"
#include "views/art/carcassonne/pieces.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/panels/icons.h"

#include <QActionGroup>
#include <QDrag>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QToolButton>

namespace tilewright::views {
namespace {

using carcassonne::Tool;

constexpr QRectF iconBox(0, 0, 10, 10);

struct TileToolLook {
    Qt::Key key;
    /// A file in resources/icons, or a tile with the feature that the tool draws.
    std::variant<const char*, carcassonne::Feature> icon;
    const char* hint;
};

TileToolLook lookOf(Tool tool) {
    using carcassonne::Feature;
    using enum carcassonne::FeatureKind;
    using enum carcassonne::Side;
    const EnumMap<Tool, TileToolLook> looks{{{
        {Qt::Key_D, "brush",
         QT_TR_NOOP("Click a side for city, road or field. Drag between sides for a road, or to carry on a city")},
        {Qt::Key_C, Feature{City, {N, W}}, QT_TR_NOOP("Click a side for a city, or drag to join sides in one")},
        {Qt::Key_R, Feature{Road, {W, E}}, QT_TR_NOOP("Drag a road from side to side, or to a road for a junction")},
        {Qt::Key_V, Feature{River, {W, E}}, QT_TR_NOOP("Drag a river from side to side, or click a side for its end")},
        {Qt::Key_W, Feature{Wall, {N, W}}, QT_TR_NOOP("Click a side for a wall, which fits any neighbour")},
        {Qt::Key_O, Feature{Cloister}, QT_TR_NOOP("Click to add a cloister, or to remove it")},
        {Qt::Key_P, "shield-shaded", QT_TR_NOOP("Click a city for a pennant. The third click clears them")},
        {Qt::Key_S, "scissors", QT_TR_NOOP("Click near a side to part it from its city, road, river or field")},
        {Qt::Key_F, "bezier2",
         QT_TR_NOOP("Drag from a field to another to join them, or to a city to switch whether it feeds it")},
        {Qt::Key_E, "eraser", QT_TR_NOOP("Click a mark or a feature to remove it")},
        {Qt::Key_M, "", QT_TR_NOOP("Click where the mark belongs. Click the mark to remove it")},
        {Qt::Key_unknown, "", QT_TR_NOOP("Click a side for this edge, or drag to join sides in one")},
    }}};
    return looks[tool];
}

QIcon iconOf(const TileToolLook& look) {
    return std::visit(Overloaded{[](const char* name) { return themedIcon(name); },
                                 [](const carcassonne::Feature& feature) {
                                     return paintedIcon(iconBox, [feature](QPainter& painter) {
                                         art::drawCachedTile(painter, iconBox, {.features = {feature}});
                                     });
                                 }},
                      look.icon);
}

} // namespace

TileToolBox::TileToolBox(CarcassonnePage& page)
    : page_(page), group_(new QActionGroup(this)), markMenu_(new QMenu(tr("&Marks"), this)) {
    addTools();
    addMarks();
    followSymbols();
    followEdgeKinds();
    connect(&page.document(), &Document::changed, this, &TileToolBox::followEdgeKinds);
    connect(&page.document(), &Document::changed, this, &TileToolBox::followSymbols);
}

QString TileToolBox::hint() const {
    return tr(lookOf(settings_.tool).hint);
}

void TileToolBox::offer(QAction* action, const carcassonne::ToolSettings& settings) {
    action->setCheckable(true);
    group_->addAction(action);
    action->setChecked(settings == settings_);
    connect(action, &QAction::triggered, this, [this, settings] {
        settings_ = settings;
        emit changed();
    });
}

void TileToolBox::addTools() {
    QList<QAction*> tools;
    QList<QAction*> features;
    for (const Tool tool : every<Tool>) {
        if (const TileToolLook look = lookOf(tool); tool < Tool::Mark) {
            QAction* action = page_.shelve(Shelf::ToolsMenu, titleOf(tool), {}, look.key, titleOf(tool), {});
            action->setIcon(iconOf(look));
            action->setToolTip(action->toolTip() + '\n' + tr(look.hint));
            offer(action, {tool});
            (std::holds_alternative<const char*>(look.icon) ? tools : features) << action;
        }
    }
    addButtons(tr("Tools"), tools, IconSize::Glyph);
    addButtons(tr("Features"), features, IconSize::Face);
}

QAction* TileToolBox::markAction(const carcassonne::AnyMark& mark, const QString& help, QObject* owner) {
    const QString title = capitalised(translated(titleOf(carcassonne::Scenario{.symbols = symbols_}, mark)));
    auto* action = new QAction(menuText(title), owner);
    action->setIcon(
        paintedIcon(iconBox, [mark, known = carcassonne::Library{.emblems = page_.library().emblems}](
                                 QPainter& painter) { art::drawMark(painter, mark, iconBox, false, &known); }));
    action->setToolTip(plainToolTip(title + '\n' + help));
    const auto symbol = std::ranges::find(
        symbols_, mark, [](const carcassonne::Symbol& each) { return carcassonne::AnyMark(each.id); });
    const bool isBorrowed = symbol != symbols_.end() && std::ranges::count(page_.scenario().symbols, *symbol) == 0;
    offer(action, {.tool = Tool::Mark, .mark = mark, .borrowed = isBorrowed ? std::optional(*symbol) : std::nullopt});
    markMenu_->addAction(action);
    return action;
}

QWidget* TileToolBox::addMarkButtons(const QString& title, const QList<QAction*>& actions) {
    QWidget* buttons = addButtons(title, actions, IconSize::Piece);
    for (QToolButton* button : buttons->findChildren<QToolButton*>()) {
        button->installEventFilter(this);
    }
    return buttons;
}

void TileToolBox::addMarks() {
    using carcassonne::Mark;
    std::array marks = every<Mark>;
    std::ranges::stable_sort(marks, {}, [](Mark mark) { return factsOf(mark).module; });
    QList<QAction*> actions;
    for (const Mark mark : marks) {
        actions << markAction(mark, translated(Text("{} ({})", Text(factsOf(mark).help), factsOf(mark).module)), this);
    }
    addMarkButtons(tr("Marks"), actions);
    markMenu_->setToolTipsVisible(true);
    page_.shelve(Shelf::ToolsMenu, markMenu_->menuAction());
}

void TileToolBox::followSymbols() {
    std::vector<carcassonne::Symbol> available = availableSymbols(page_.scenario(), page_.library());
    if (symbols_ == available) {
        return;
    }
    symbols_ = std::move(available);
    delete std::exchange(symbolButtons_, nullptr);
    QList<QAction*> actions;
    for (const carcassonne::Symbol& symbol : symbols_) {
        actions << markAction(symbol.id, QString::fromStdString(symbol.text), nullptr);
    }
    if (!actions.isEmpty()) {
        symbolButtons_ = addMarkButtons(tr("My symbols"), actions);
        std::ranges::for_each(actions, [&](QAction* action) { action->setParent(symbolButtons_); });
    }
    if (group_->checkedAction() == nullptr) {
        group_->actions().constFirst()->trigger();
    }
}

void TileToolBox::followEdgeKinds() {
    using enum carcassonne::Side;
    if (edgeKinds_ == page_.scenario().edgeKinds) {
        return;
    }
    edgeKinds_ = page_.scenario().edgeKinds;
    delete std::exchange(edgeButtons_, nullptr);
    QList<QAction*> actions;
    for (const Shared<carcassonne::EdgeKind>& kind : edgeKinds_) {
        TileToolLook look = lookOf(Tool::OwnEdge);
        look.icon = carcassonne::Feature{.kind = carcassonne::FeatureKind::Own, .sides = {N, W}, .own = kind};
        const QString title = QString::fromStdString(nameOf(*kind));
        auto* action = new QAction(iconOf(look), menuText(title));
        action->setToolTip(plainToolTip(title + '\n' + tr(look.hint)));
        offer(action, {.tool = Tool::OwnEdge, .edge = kind->id});
        markMenu_->addAction(action);
        actions << action;
    }
    if (!actions.isEmpty()) {
        edgeButtons_ = addButtons(tr("My edges"), actions, IconSize::Face);
        std::ranges::for_each(actions, [&](QAction* action) { action->setParent(edgeButtons_); });
    }
    if (group_->checkedAction() == nullptr) {
        group_->actions().constFirst()->trigger();
    }
}

bool TileToolBox::eventFilter(QObject* watched, QEvent* event) {
    auto* button = qobject_cast<QToolButton*>(watched);
    if (button == nullptr || event->type() != QEvent::MouseMove) {
        return Palette::eventFilter(watched, event);
    }
    const auto& move = static_cast<const QMouseEvent&>(*event);
    if (!move.buttons().testFlag(Qt::LeftButton) || button->rect().contains(move.pos())) {
        return false;
    }
    button->click();
    auto* data = new QMimeData;
    data->setData(markMimeType, {});
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(button->icon().pixmap(button->iconSize()));
    drag->exec(Qt::CopyAction);
    return true;
}

} // namespace tilewright::views
