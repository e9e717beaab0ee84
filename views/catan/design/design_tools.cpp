#include "views/catan/design/design_tools.h"

#include "model/document/labels.h"
#include "views/catan/canvas/map_page.h"
#include "views/catan/design/balance_dialog.h"
#include "views/catan/design/generate_dialog.h"
#include "views/catan/design/overlays.h"
#include "views/panels/property_panel.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace tilewright::views {
namespace {

void shelveOverlays(MapPage& page) {
    const EnumMap<Overlay, QString> tips{{MapPage::tr("Show the map alone"),
                                          MapPage::tr("What each corner pays, and where each seat would start"),
                                          MapPage::tr("Each resource's pips against its fair share"),
                                          MapPage::tr("The chance that a roll sends lava to each corner"),
                                          MapPage::tr("How soon barbarians can reach each hex"),
                                          MapPage::tr("Where players start, and how many ships the rest takes")}};
    auto* menu = new QMenu(&page);
    menu->setToolTipsVisible(true);
    auto* choices = new QActionGroup(&page);
    const auto chosen = [choices] {
        return static_cast<Overlay>(choices->actions().indexOf(choices->checkedAction()));
    };
    const auto show = [&page, chosen] { page.canvas()->setOverlay(overlayOf(chosen(), page.scenario())); };
    for (const Overlay overlay : every<Overlay>) {
        const QKeySequence keys = Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + static_cast<int>(overlay));
        QAction* action = choices->addAction(makeAction(&page, titleOf(overlay), {}, keys, tips[overlay], show));
        action->setObjectName("overlay-" + QString::fromUtf8(keyOf(overlay)));
        action->setCheckable(true);
        action->setChecked(overlay == Overlay::None);
        menu->addAction(action);
    }
    QObject::connect(&page.document(), &Document::changed, &page, show);
    QAction* all = page.shelve(
        Shelf::ViewMenu, MapPage::tr("&Overlay"), "layers", {}, MapPage::tr("Show the next overlay of figures"),
        [choices, chosen] { choices->actions().at(static_cast<int>(stepped(chosen(), 1)))->trigger(); });
    all->setMenu(menu);
    page.bar().addAction(all);
    static_cast<QToolButton*>(page.bar().widgetForAction(all))->setPopupMode(QToolButton::InstantPopup);
}

} // namespace

Job mapJob(MapPage& page) {
    shelveOverlays(page);
    const auto generate = [&page] {
        auto* dialog = new GenerateDialog(page.document(), &page);
        QObject::connect(dialog, &QDialog::accepted, page.canvas(), &Canvas::zoomToFit);
        dialog->open();
    };
    page.bar().addAction(page.shelve(Shelf::DesignMenu, MapPage::tr("&Generate…"), "stars", Qt::CTRL | Qt::Key_G,
                                     MapPage::tr("Make a new map from a seed"), generate));
    page.bar().addAction(page.shelve(Shelf::DesignMenu, MapPage::tr("&Balance…"), "shuffle", Qt::CTRL | Qt::Key_B,
                                     MapPage::tr("Deal the unlocked hexes, numbers and harbours more evenly"),
                                     [&page] { (new BalanceDialog(page.document(), &page))->open(); }));
    PropertyPanel* selection = makeSelectionPanel(
        page,
        MapPage::tr("Nothing is selected.\n\nClick a hex with Select to see its terrain, its number and what lies "
                    "around it.\n\nThe title, the players and the modules are on the Rules page."));
    return {MapPage::tr("Map"),
            "map",
            Qt::Key_1,
            MapPage::tr("Draw the map"),
            {{&page, "catan-editor.md"}},
            {{selection->accessibleName(), selection}}};
}

} // namespace tilewright::views
