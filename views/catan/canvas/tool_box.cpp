#include "views/catan/canvas/tool_box.h"

#include "model/catan/editing/marking.h"
#include "model/catan/own_terrains.h"
#include "views/art/catan/landscape.h"
#include "views/art/catan/sprite.h"
#include "views/art/catan/tracks.h"
#include "views/catan/canvas/new_thing_dialog.h"
#include "views/catan/canvas/sprite_icon.h"
#include "views/panels/text_dialog.h"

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
         QT_TR_NOOP("Click a hex to select it, or a number to change it. Drag one onto another to swap them")},
        {Qt::Key_B, "brush", QT_TR_NOOP("Drag to paint. Point at a hex and type to number it")},
        {Qt::Key_G, "paint-bucket", QT_TR_NOOP("Click to repaint a patch of one terrain, or to fill a hole")},
        {Qt::Key_L, "slash-lg", QT_TR_NOOP("Drag a straight line of hexes")},
        {Qt::Key_X, "hexagon", QT_TR_NOOP("Drag from the middle of a hexagon to its rim")},
        {Qt::Key_I, "eyedropper", QT_TR_NOOP("Click a hex to paint with its terrain")},
        {Qt::Key_E, "eraser", QT_TR_NOOP("Click to take a piece away, or drag to erase hexes")},
        {Qt::Key_K, "lock", QT_TR_NOOP("Click or drag to lock hexes against tools and Balance, or to unlock them")},
        {Qt::Key_U, "bounding-box",
         QT_TR_NOOP("Drag to paint a region, or from inside it to take hexes out. Name it under Properties")},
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
        {Qt::Key_M, art::OwnMarker{.sign = {{Icon::Star}}},
         QT_TR_NOOP("Click to put one of your own things down or take it away. Pick the tool again for the next")},
        {Qt::Key_J, art::PlaceName{R"(Aa)"},
         QT_TR_NOOP("Type the words above the map, then click a hex, an edge or a corner")},
    }}};
    return looks[tool];
}

void addChoice(QActionGroup& group, QAction* action) {
    action->setCheckable(true);
    group.addAction(action);
}

} // namespace

ToolBox::ToolBox(GamePage<catan::Scenario>& page) : page_(page) {
    shelveTools();
    shelveThings();
    page.shelveSeparator(Shelf::ToolsMenu);
    shelveTerrains();
    shelveSettings();
    followScenario();
    followThings();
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

void ToolBox::shelveThings() {
    newThing_ = page_.shelve(Shelf::ToolsMenu, tr("New Thing…"), "plus-square", Qt::SHIFT | Qt::Key_N,
                             tr("Add a token, site, figure, track or river of your own"), [this] { askForThing(); });
    newTerrain_ = page_.shelve(Shelf::ToolsMenu, tr("New Terrain…"), "plus-square", {},
                               tr("Add a kind of hex of your own, to paint with"), [this] { askForTerrain(); });
    thingMenu_ = new QMenu(tr("Own Things"), &page_);
    thingMenu_->setToolTipsVisible(true);
    page_.shelve(Shelf::ToolsMenu, thingMenu_->menuAction());
    thingMenu_->addAction(newThing_);
    connect(&page_.document(), &Document::changed, this, &ToolBox::followThings);
}

void ToolBox::followThings() {
    const std::vector<const rules::Thing*> things = placeableThings(page_.scenario());
    if (std::ranges::equal(things_, things, [](const rules::Thing& known, const auto* now) { return known == *now; })) {
        return;
    }
    things_.clear();
    qDeleteAll(std::exchange(thingActions_, {}));
    for (const rules::Thing* each : things) {
        const rules::Thing& thing = things_.emplace_back(*each);
        const QString title = capitalised(translatedOwn(nameOf(thing)));
        QAction* action =
            makeAction(this, menuText(title), {}, {}, plainToolTip(title), [this, thing] { take(thing); });
        const art::OwnMarker look = art::sampleLookOf(page_.scenario(), *each);
        action->setIcon(
            paintedIcon(art::sampleBounds, [=](QPainter& painter) { art::drawSample(painter, thing, look); }));
        addChoice(*tools_[Tool::Marker]->actionGroup(), action);
        thingMenu_->insertAction(newThing_, action);
        thingActions_ << action;
    }
    showChoices();
    emit thingsChanged();
}

void ToolBox::askForThing() {
    auto* dialog = new NewThingDialog(page_.scenario(), &page_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        std::string id;
        document().edit<catan::Scenario>(tr("New thing"), [&](catan::Scenario& next) { id = dialog->addTo(next); });
        if (const rules::Thing* thing = placeableThing(page_.scenario(), id)) {
            take(*thing);
        }
    });
    dialog->open();
}

void ToolBox::askForTerrain() {
    const auto add = [this](const QString& typed) {
        if (!typed.trimmed().isEmpty()) {
            document().edit<catan::Scenario>(
                tr("Add a terrain"), [name = typed.simplified().toStdString()](auto& next) {
                    next.terrains.emplace_back(catan::OwnTerrain{newTerrainId(next, name), name});
                });
        }
    };
    auto* dialog = new TextDialog(&page_, document(), {tr("New Terrain"), tr("What is it called?")}, add);
    connect(dialog, &QDialog::finished, this, [this, known = page_.scenario().terrains.size()] {
        if (page_.scenario().terrains.size() > known) {
            take(hexKindsOf(page_.scenario()).back());
        }
    });
    dialog->open();
}

void ToolBox::takeNextThing() {
    auto thing = std::ranges::find(things_, settings_.thing, &rules::Thing::id);
    thing += thing != things_.end() && settings_.tool == Tool::Marker ? 1 : 0;
    things_.empty() ? askForThing() : take(thing == things_.end() ? things_.front() : *thing);
    // The action has checked itself, though the tool in hand may be the same as before.
    showChoices();
}

void ToolBox::take(const rules::Thing& thing) {
    change([&](catan::ToolSettings& next) {
        next.tool = Tool::Marker;
        if (std::exchange(next.thing, thing.id) != thing.id) {
            next.owner = catan::isPlayersOwn(thing) ? std::max(next.owner, 1) : 0;
        }
    });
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
    if (ownTerrains_ == scenario.terrains && styling_ == scenario.about.art) {
        return;
    }
    styling_ = scenario.about.art;
    for (const Terrain terrain : every<Terrain>) {
        terrains_[terrain]->setIcon(spriteIcon(art::TerrainFace{terrain}, styling_));
    }
    ownTerrains_ = scenario.terrains;
    qDeleteAll(std::exchange(ownTerrainActions_, {}));
    for (const Shared<catan::OwnTerrain>& own : ownTerrains_) {
        const catan::HexKind kind{own->playsAs, own};
        const QString title = QString::fromStdString(own->title());
        QAction* action = makeAction(this, menuText(title), {}, {}, plainToolTip(title), [this, kind] { take(kind); });
        action->setIcon(spriteIcon(art::faceOf(kind, {}), styling_));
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
    const auto thing = std::ranges::find(things_, settings_.thing, &rules::Thing::id);
    thingActions_.value(settings_.tool == Tool::Marker ? thing - things_.begin() : -1, tools_[settings_.tool])
        ->setChecked(true);
    const auto own =
        std::ranges::find(ownTerrains_, settings_.ownTerrain, [](const auto& terrain) { return terrain->id; });
    // A terrain that looked chosen beside another tool would promise a click that paints.
    ownTerrainActions_.value(own - ownTerrains_.begin(), terrains_[settings_.terrain])
        ->setChecked(paintsTerrain(settings_.tool));
    symmetries_[settings_.symmetry]->setChecked(true);
    dealing_->setChecked(settings_.numbering == catan::Numbering::Deal);
}

void ToolBox::take(Tool tool) {
    if (tool == Tool::Marker) {
        return takeNextThing();
    }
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

QString ToolBox::title() const {
    if (paintsTerrain(settings_.tool)) {
        return tr("%1: %2").arg(titleOf(settings_.tool),
                                translated(nameOfKind(kindPainted(settings_, page_.scenario()))));
    }
    const auto thing = std::ranges::find(things_, settings_.thing, &rules::Thing::id);
    return settings_.tool == Tool::Marker && thing != things_.end() ? capitalised(translatedOwn(nameOf(*thing)))
                                                                    : titleOf(settings_.tool);
}

QString ToolBox::hint() const {
    if (settings_.tool == Tool::Brush && settings_.terrain == Terrain::Volcano) {
        return tr("Click for a volcano, and click it again to turn its corners");
    }
    if (const auto thing = std::ranges::find(things_, settings_.thing, &rules::Thing::id);
        settings_.tool == Tool::Marker && thing != things_.end()) {
        return translated(Text(thing->nature == rules::Nature::Track
                                   ? "Click the steps of “{}” in order, each next to the last"
                               : thing->nature == rules::Nature::Deck
                                   ? "Click to deal “{}” face down on {}, or to take it away"
                                   : "Click to put “{}” on {}, or to take it away. Type over it to number it",
                               *thing, thing->footing));
    }
    return tr(lookOf(settings_.tool).hint);
}

} // namespace tilewright::views
