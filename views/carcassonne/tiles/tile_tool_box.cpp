#include "views/carcassonne/tiles/tile_tool_box.h"

#include "model/carcassonne/editing/edge_kind_edits.h"
#include "model/carcassonne/editing/symbol_edits.h"
#include "model/carcassonne/mark_facts.h"
#include "model/common/overloaded.h"
#include "views/art/carcassonne/pieces.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/panels/icons.h"
#include "views/panels/text_dialog.h"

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
        {Qt::Key_A, "palette",
         QT_TR_NOOP("Drag, turn and size marks and scenery, and bend roads. Play stays the same")},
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
    : Palette([this] { return groups(); }), page_(page), group_(new QActionGroup(this)),
      markMenu_(new QMenu(tr("&Marks"), this)) {
    addTools();
    addMarks();
    addMakers();
    followSymbols();
    followEdgeKinds();
    connect(&page.document(), &Document::changed, this, &TileToolBox::followEdgeKinds);
    connect(&page.document(), &Document::changed, this, &TileToolBox::followSymbols);
    connect(this, &Palette::draggedOut, this, &TileToolBox::startDrag);
}

std::vector<Palette::Group> TileToolBox::groups() const {
    using carcassonne::Module;
    std::vector<Group> all{{tr("Tools"), tools_}};
    for (const Module module : everyModule<Module>()) {
        Group& group = all.emplace_back(Group{titleOf(module), module == Module::Base ? features_ : QList<QAction*>(),
                                              page_.scenario().uses(module)});
        for (const carcassonne::Mark mark : every<carcassonne::Mark>) {
            if (factsOf(mark).module == module) {
                group.actions << marks_[mark];
            }
        }
    }
    all.insert(all.begin() + 2, {tr("My own"), makers_ + symbolActions_ + edgeActions_});
    return all;
}

QString TileToolBox::hint() const {
    return tr(lookOf(settings_.tool).hint);
}

void TileToolBox::takeArtTool() {
    if (settings_.tool != Tool::Art) {
        tools_.back()->trigger();
    }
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
    for (const Tool tool : every<Tool>) {
        if (const TileToolLook look = lookOf(tool); tool < Tool::Mark) {
            QAction* action = page_.shelve(Shelf::ToolsMenu, titleOf(tool), {}, look.key, titleOf(tool), {});
            action->setIcon(iconOf(look));
            action->setToolTip(action->toolTip() + '\n' + tr(look.hint));
            offer(action, {tool});
            (std::holds_alternative<const char*>(look.icon) && tool != Tool::Pennant ? tools_ : features_) << action;
        }
    }
}

QAction* TileToolBox::markAction(const carcassonne::AnyMark& mark, const QString& help) {
    const QString title = capitalised(translated(titleOf(carcassonne::Scenario{.symbols = symbols_}, mark)));
    auto* action = new QAction(menuText(title), this);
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

void TileToolBox::addMarks() {
    using carcassonne::Mark;
    std::array marks = every<Mark>;
    std::ranges::stable_sort(marks, {}, [](Mark mark) { return factsOf(mark).module; });
    for (const Mark mark : marks) {
        marks_[mark] = markAction(mark, translated(Text("{} ({})", Text(factsOf(mark).help), factsOf(mark).module)));
    }
    markMenu_->setToolTipsVisible(true);
    page_.shelve(Shelf::ToolsMenu, markMenu_->menuAction());
}

void TileToolBox::addMakers() {
    makers_ = {page_.shelve(Shelf::ToolsMenu, tr("New Symbol…"), "plus-square", {},
                            tr("Add a mark of your own, such as a mill, to put on tiles"),
                            [this] { askForNew(tr("New Symbol"), carcassonne::addSymbol, symbolActions_); }),
               page_.shelve(Shelf::ToolsMenu, tr("New Edge…"), "plus-square", {},
                            tr("Add a kind of side of your own, such as a forest"),
                            [this] { askForNew(tr("New Edge"), carcassonne::addEdgeKind, edgeActions_); })};
    page_.shelve(Shelf::ToolsMenu, tr("Search the Tools"), "search", Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                 tr("Go to the palette's search field"), [this] { search(); });
}

void TileToolBox::askForNew(const QString& title, void (*add)(carcassonne::Scenario&, const std::string&),
                            const QList<QAction*>& actions) {
    const auto store = [=, this](const QString& name) {
        if (!name.trimmed().isEmpty()) {
            page_.document().edit<carcassonne::Scenario>(
                title, [&](carcassonne::Scenario& next) { add(next, name.simplified().toStdString()); });
        }
    };
    // The scenario's own come before those of its sets.
    const std::size_t place = &actions == &symbolActions_ ? page_.scenario().symbols.size() : edgeKinds_.size();
    auto* dialog = new TextDialog(&page_, page_.document(), {title, tr("What is it called?")}, store);
    connect(dialog, &QDialog::finished, this, [&actions, place, known = actions.size()] {
        if (actions.size() > known) {
            actions[static_cast<qsizetype>(place)]->trigger();
        }
    });
    dialog->open();
}

void TileToolBox::followSymbols() {
    std::vector<carcassonne::Symbol> available = availableSymbols(page_.scenario(), page_.library());
    if (symbols_ == available) {
        return;
    }
    symbols_ = std::move(available);
    const qsizetype inHand = symbolActions_.indexOf(group_->checkedAction());
    const QList<QAction*> old = std::exchange(symbolActions_, {});
    qDeleteAll(old);
    for (const carcassonne::Symbol& symbol : symbols_) {
        symbolActions_ << markAction(symbol.id, QString::fromStdString(symbol.text));
    }
    replaceInHand(old.size() == symbolActions_.size() ? symbolActions_.value(inHand) : nullptr);
}

void TileToolBox::followEdgeKinds() {
    using enum carcassonne::Side;
    if (edgeKinds_ == page_.scenario().edgeKinds) {
        return;
    }
    edgeKinds_ = page_.scenario().edgeKinds;
    const qsizetype inHand = edgeActions_.indexOf(group_->checkedAction());
    const QList<QAction*> old = std::exchange(edgeActions_, {});
    qDeleteAll(old);
    for (const Shared<carcassonne::EdgeKind>& kind : edgeKinds_) {
        TileToolLook look = lookOf(Tool::OwnEdge);
        look.icon = carcassonne::Feature{.kind = carcassonne::FeatureKind::Own, .sides = {N, W}, .own = kind};
        const QString title = QString::fromStdString(nameOf(*kind));
        auto* action = new QAction(iconOf(look), menuText(title), this);
        action->setToolTip(plainToolTip(title + '\n' + tr(look.hint)));
        offer(action, {.tool = Tool::OwnEdge, .edge = kind->id});
        markMenu_->addAction(action);
        edgeActions_ << action;
    }
    replaceInHand(old.size() == edgeActions_.size() ? edgeActions_.value(inHand) : nullptr);
}

void TileToolBox::replaceInHand(QAction* successor) {
    refresh();
    if (group_->checkedAction() == nullptr) {
        (successor != nullptr ? successor : tools_.front())->trigger();
    }
}

void TileToolBox::startDrag(QToolButton* button) {
    if (QAction* action = button->defaultAction();
        !symbolActions_.contains(action) &&
        std::ranges::count(every<carcassonne::Mark>, action, [this](carcassonne::Mark mark) { return marks_[mark]; }) ==
            0) {
        return;
    }
    button->click();
    auto* data = new QMimeData;
    data->setData(markMimeType, {});
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(button->icon().pixmap(32));
    drag->exec(Qt::CopyAction);
}

} // namespace tilewright::views
