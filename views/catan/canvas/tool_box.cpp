#include "views/catan/canvas/tool_box.h"

#include "views/art/catan/landscape.h"
#include "views/art/catan/sprite.h"
#include "views/panels/icons.h"

#include <QActionGroup>
#include <QMenu>

namespace tilewright::views {
namespace {

using catan::Terrain;
using catan::Tool;

struct ToolLook {
    Qt::Key key;
    /// A file in resources/icons, or the thing that the tool puts down.
    std::variant<const char*, art::Sprite> icon;
    const char* hint;
};

ToolLook lookOf(Tool tool) {
    using art::HexMarker;
    const EnumMap<Tool, ToolLook> looks{{{
        {Qt::Key_V, "cursor",
         QT_TR_NOOP("Click, drag a box, or double-click an island. Drag a hex or a number onto another to swap them")},
        {Qt::Key_B, "brush", QT_TR_NOOP("Drag to paint. Point at a hex and type to number it")},
        {Qt::Key_G, "paint-bucket", QT_TR_NOOP("Click to repaint a patch of one terrain, or to fill a hole")},
        {Qt::Key_L, "slash-lg", QT_TR_NOOP("Drag a straight line of hexes")},
        {Qt::Key_X, "hexagon", QT_TR_NOOP("Drag from the middle of a hexagon to its rim")},
        {Qt::Key_I, "eyedropper", QT_TR_NOOP("Click a hex to paint with its terrain")},
        {Qt::Key_E, "eraser", QT_TR_NOOP("Click to take a piece away, or drag to erase hexes")},
        {Qt::Key_K, "lock", QT_TR_NOOP("Click or drag to lock hexes against tools and Balance, or to unlock them")},
        {Qt::Key_U, "bounding-box",
         QT_TR_NOOP("Drag to paint a region, or from inside it to take hexes out. Name it in the properties")},
        {Qt::Key_H, art::HarbourToken{},
         QT_TR_NOOP("Click a coast for a harbour. Pick the tool again for the next trade")},
        {Qt::Key_C, HexMarker::Camp, QT_TR_NOOP("Click a hex to put a barbarian camp there, or to remove it")},
        {Qt::Key_A, HexMarker::Barbarian, QT_TR_NOOP("Click a hex to add a barbarian. One too many clears it")},
        {Qt::Key_F, art::FishToken{{6}}, QT_TR_NOOP("Click a sea hex for fish, then type its number")},
        {Qt::Key_Y, art::Shoal{catan::CornerName::N, true, {8}},
         QT_TR_NOOP("Click a corner of the coast for a fishing ground, then type its number")},
        {Qt::Key_R, HexMarker::Robber, QT_TR_NOOP("Click the hex where the robber starts")},
        {Qt::Key_T, HexMarker::Pirate, QT_TR_NOOP("Click the hex where the pirate starts")},
        {Qt::Key_P, art::PlayerPiece{},
         QT_TR_NOOP("Click to place a starting piece. Type the player; pick the tool again for the next kind")},
        {Qt::Key_N, HexMarker::NoStart, QT_TR_NOOP("Click a corner to bar starting settlements from it")},
    }}};
    return looks[tool];
}

QIcon spriteIcon(const art::Sprite& sprite) {
    return paintedIcon(boundsOf(sprite), [sprite](QPainter& painter) { draw(painter, sprite); });
}

void addChoice(QActionGroup& group, QAction* action) {
    action->setCheckable(true);
    group.addAction(action);
}

} // namespace

ToolBox::ToolBox(GamePage<catan::Scenario>& page) : page_(page) {
    shelveTools();
    page.shelveSeparator(Shelf::ToolsMenu);
    shelveTerrains();
    shelveSettings();
    followScenario();
    showChoices();
}

void ToolBox::shelveTools() {
    auto* group = new QActionGroup(this);
    for (const Tool tool : every<Tool>) {
        if (tool == Tool::Harbour) {
            page_.shelveSeparator(Shelf::ToolsMenu);
        }
        const ToolLook look = lookOf(tool);
        QAction* action = tools_[tool] =
            page_.shelve(Shelf::ToolsMenu, titleOf(tool), {}, look.key, titleOf(tool), [this, tool] { take(tool); });
        action->setToolTip(action->toolTip() + '\n' + tr(look.hint));
        const auto* sprite = std::get_if<art::Sprite>(&look.icon);
        action->setIcon(sprite != nullptr ? spriteIcon(*sprite) : themedIcon(std::get<const char*>(look.icon)));
        addChoice(*group, action);
    }
}

void ToolBox::shelveTerrains() {
    constexpr EnumMap<Terrain, Qt::Key> keys{
        {Qt::Key_W, Qt::Key_H, Qt::Key_P, Qt::Key_F, Qt::Key_M, Qt::Key_D, Qt::Key_G, Qt::Key_S, Qt::Key_L, Qt::Key_V}};
    auto* menu = new QMenu(tr("Terrain"), &page_);
    menu->setToolTipsVisible(true);
    auto* group = new QActionGroup(this);
    for (const Terrain terrain : every<Terrain>) {
        QAction* action = terrains_[terrain] = makeAction(this, titleOf(terrain), {}, Qt::SHIFT | keys[terrain],
                                                          titleOf(terrain), [this, terrain] { take(terrain); });
        action->setIcon(spriteIcon(art::TerrainFace{terrain}));
        addChoice(*group, action);
        menu->addAction(action);
    }
    page_.shelve(Shelf::ToolsMenu, menu->menuAction());
    terrainMenu_ = menu;
    connect(&page_.document(), &Document::changed, this, &ToolBox::followScenario);
}

void ToolBox::followScenario() {
    const catan::Scenario& scenario = page_.scenario();
    if (ownTerrains_ == scenario.terrains) {
        return;
    }
    ownTerrains_ = scenario.terrains;
    qDeleteAll(std::exchange(ownTerrainActions_, {}));
    for (const Shared<catan::OwnTerrain>& own : ownTerrains_) {
        const catan::HexKind kind{own->playsAs, own};
        const QString title = QString::fromStdString(own->title());
        QAction* action = makeAction(this, menuText(title), {}, {}, plainToolTip(title), [this, kind] { take(kind); });
        action->setIcon(spriteIcon(art::faceOf(kind, {})));
        addChoice(*terrains_[Terrain::Sea]->actionGroup(), action);
        terrainMenu_->addAction(action);
        ownTerrainActions_ << action;
    }
    showChoices();
    emit ownTerrainsChanged();
}

void ToolBox::shelveSettings() {
    auto* menu = new QMenu(tr("Symmetry"), &page_);
    auto* group = new QActionGroup(this);
    for (const catan::Symmetry symmetry : every<catan::Symmetry>) {
        symmetries_[symmetry] = menu->addAction(titleOf(symmetry), this, [this, symmetry] { setSymmetry(symmetry); });
        addChoice(*group, symmetries_[symmetry]);
    }
    page_.shelve(Shelf::ToolsMenu, menu->menuAction());

    const auto resize = [this](int by) {
        change([&](catan::ToolSettings& next) { next.radius = std::clamp(next.radius + by, 0, largestRadius); });
    };
    page_.shelve(Shelf::ToolsMenu, tr("Larger Brush"), {}, Qt::Key_Period, tr("Add a ring of hexes to the brush"),
                 [resize] { resize(1); });
    page_.shelve(Shelf::ToolsMenu, tr("Smaller Brush"), {}, Qt::Key_Comma, tr("Take a ring of hexes off the brush"),
                 [resize] { resize(-1); });
    dealing_ = page_.shelve(
        Shelf::ToolsMenu, tr("Number New Hexes"), {}, {}, tr("Give each new hex a number that suits its neighbours"),
        [this] { change([](catan::ToolSettings& next) { next.numbering = stepped(next.numbering, 1); }); });
    dealing_->setCheckable(true);
}

void ToolBox::change(const std::function<void(catan::ToolSettings&)>& edit) {
    const catan::ToolSettings before = settings_;
    edit(settings_);
    lastPainter_ = paintsTerrain(settings_.tool) ? settings_.tool : lastPainter_;
    if (settings_ != before) {
        showChoices();
        emit changed();
    }
}

void ToolBox::showChoices() {
    tools_[settings_.tool]->setChecked(true);
    const auto own =
        std::ranges::find(ownTerrains_, settings_.ownTerrain, [](const auto& terrain) { return terrain->id; });
    ownTerrainActions_.value(own - ownTerrains_.begin(), terrains_[settings_.terrain])->setChecked(true);
    symmetries_[settings_.symmetry]->setChecked(true);
    dealing_->setChecked(settings_.numbering == catan::Numbering::Deal);
}

void ToolBox::take(Tool tool) {
    change([&](catan::ToolSettings& next) {
        const int again = std::exchange(next.tool, tool) == tool ? 1 : 0;
        next.trade = stepped(next.trade, tool == Tool::Harbour ? again : 0);
        if (tool == Tool::Region && again == 1) {
            next.region = next.region < page_.scenario().regions.size() ? next.region + 1 : 0;
        }
        next.piece = stepped(next.piece, tool == Tool::Piece ? again : 0);
    });
}

void ToolBox::take(const catan::HexKind& kind) {
    change([&](catan::ToolSettings& next) {
        next.terrain = kind.terrain;
        next.ownTerrain = kind.own ? (*kind.own)->id : std::string();
        next.tool = lastPainter_;
    });
}

void ToolBox::setSymmetry(catan::Symmetry symmetry) {
    change([&](catan::ToolSettings& next) {
        if (std::exchange(next.symmetry, symmetry) == catan::Symmetry::None) {
            next.symmetryCentre = middleOf(cellsIn(page_.scenario().hexes));
        }
    });
}

QString ToolBox::hint() const {
    if (settings_.tool == Tool::Brush && settings_.terrain == Terrain::Volcano) {
        return tr("Click for a volcano, and click it again to turn its corners");
    }
    return tr(lookOf(settings_.tool).hint);
}

} // namespace tilewright::views
