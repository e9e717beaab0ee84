#include "views/catan/design/design_tools.h"

#include "model/document/labels.h"
#include "views/catan/canvas/map_page.h"
#include "views/catan/catan_editor.h"
#include "views/catan/design/balance_dialog.h"
#include "views/catan/design/boxes_panel.h"
#include "views/catan/design/generate_dialog.h"
#include "views/catan/design/map_properties.h"
#include "views/catan/design/overlays.h"

#include <QActionGroup>
#include <QMenu>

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
    page.shelve(Shelf::ToolBar, all);
}

} // namespace

void addDesignActions(MapPage& page) {
    page.shelveSeparator(Shelf::ToolBar);
    shelveOverlays(page);
    page.shelve(Shelf::ToolBar,
                page.shelve(Shelf::DesignMenu, MapPage::tr("&Balance…"), "shuffle", Qt::CTRL | Qt::Key_B,
                            MapPage::tr("Deal the unlocked hexes, numbers and harbours more evenly"),
                            [&page] { (new BalanceDialog(page.document(), &page))->open(); }));
    page.shelve(Shelf::ToolBar, page.shelve(Shelf::DesignMenu, MapPage::tr("&Generate…"), "stars", Qt::CTRL | Qt::Key_G,
                                            MapPage::tr("Make a new map from a seed"), [&page] {
                                                auto* dialog = new GenerateDialog(page.document(), &page);
                                                QObject::connect(dialog, &QDialog::accepted, page.canvas(),
                                                                 &Canvas::zoomToFit);
                                                dialog->open();
                                            }));
}

void addDesignTools(CatanEditor& editor) {
    addDesignActions(editor.map());
    editor.addProperties([&page = editor.map()] {
        return std::vector{priceProperties(page), regionProperties(page), terrainProperties(page),
                           setUpProperties(page)};
    });
    editor.addPanel({"boxes", MapPage::tr("Boxes"), new BoxesPanel(editor.document()), Qt::RightDockWidgetArea});
}

} // namespace tilewright::views
