#include "views/carcassonne/art/art_bar.h"

#include "model/document/labels.h"
#include "views/carcassonne/art/art_tool.h"
#include "views/carcassonne/art/own_building.h"
#include "views/panels/actions.h"
#include "views/panels/icons.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>
#include <QWidgetAction>

namespace tilewright::views {
namespace {

/// A grid of pictures in a menu, which closes when one is clicked.
class MotifGrid : public QWidget {
public:
    MotifGrid(QMenu& menu, int columns, int pixels)
        : menu_(menu), grid_(new QGridLayout(this)), columns_(columns), pixels_(pixels) {
        grid_->setSpacing(0);
    }

    QToolButton* add(const std::string& motif, const QString& name, const std::function<void()>& pick) {
        constexpr QRectF box(0, 0, 10, 10);
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        button->setIconSize({pixels_, pixels_});
        button->setIcon(paintedIcon(box, [motif, box](QPainter& painter) { art::drawMotifIn(painter, motif, box); }));
        button->setToolTip(name);
        button->setAccessibleName(name);
        connect(button, &QToolButton::clicked, this, [this, pick] {
            // The menus that it hangs from go too.
            while (QWidget* popup = QApplication::activePopupWidget()) {
                popup->close();
            }
            pick();
        });
        const int place = grid_->count();
        grid_->addWidget(button, place / columns_, place % columns_);
        return button;
    }

    /// In place of all that the menu had.
    void fillMenu() {
        menu_.clear();
        auto* action = new QWidgetAction(&menu_);
        action->setDefaultWidget(this);
        menu_.addAction(action);
    }

private:
    QMenu& menu_;
    QGridLayout* grid_;
    int columns_;
    int pixels_;
};

QString wordForUndirecting(const std::optional<art::ArtItem>& item) {
    if (!item || std::holds_alternative<carcassonne::MarkName>(item->target)) {
        return ArtBar::tr("Reset");
    }
    return item->isCourse() ? ArtBar::tr("Straighten") : ArtBar::tr("Remove");
}

} // namespace

ArtBar::ArtBar(CarcassonnePage& page, ArtTool& tool)
    : QObject(&page), page_(page), tool_(tool), bar_(makeToolBar()), menu_(new QMenu(tr("A&rt"), &page)),
      props_(new QMenu(&page)), variants_(new QMenu(&page)) {
    const auto withMenu = [this](QAction* action, QMenu* menu) {
        action->setMenu(menu);
        qobject_cast<QToolButton*>(bar_->widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
        return action;
    };
    bar_->setObjectName("art");
    bar_->setAccessibleName(tr("Art"));
    ofLandscape_ << withMenu(offer(tr("Place"), "tree", tr("Choose a piece of scenery, and click to place it"), {}),
                             props_)
                 << offer(tr("Own Building…"), "image", tr("Stand a picture of your own in the landscape"),
                          [this] {
                              if (const std::optional<Artwork> picture = chooseBuilding(&page_)) {
                                  tool_.addBuilding(*picture);
                              }
                          })
                 << offer(tr("Reroll"), "dice-5", tr("Grow other scenery. What you have placed stays"),
                          [this] { tool_.edit(tr("Reroll the scenery"), carcassonne::reroll); });
    addDensity();
    bar_->addSeparator();
    menu_->addSeparator();
    variant_ = withMenu(offer(tr("Variant"), {}, tr("Choose another picture of the picked mark (N)"), {}), variants_);
    flip_ = offer(tr("Flip"), {}, tr("Mirror what is picked (X)"), [this] { tool_.flip(); });
    undirect_ = offer(tr("Reset"), {}, tr("Reset the picked mark, straighten the road, or remove the scenery (Delete)"),
                      [this] { tool_.undirect(); });
    resetAll_ = offer(tr("Reset All of the Tile's Art"), {}, tr("Leave the whole tile to Tilewright again"), [this] {
        tool_.edit(tr("Reset the art"), [](carcassonne::Tile& next) { next.direction.reset(); });
    });
    bar_->removeAction(resetAll_);
    menu_->setToolTipsVisible(true);
    page.shelve(Shelf::ToolsMenu, menu_->menuAction());
    connect(props_, &QMenu::aboutToShow, this, &ArtBar::fillProps);
    connect(variants_, &QMenu::aboutToShow, this, &ArtBar::fillVariants);
    connect(&tool, &ArtTool::selectionChanged, this, &ArtBar::followTool);
    followTool();
}

QAction* ArtBar::offer(const QString& text, const QString& icon, const QString& tip, const std::function<void()>& run) {
    const auto use = [this, run] {
        emit used();
        run();
    };
    QAction* action = makeAction(this, text, icon, {}, tip, run ? use : std::function<void()>());
    bar_->addAction(action);
    menu_->addAction(action);
    return action;
}

void ArtBar::offerPainting(const QList<QAction*>& actions) {
    auto* menu = new QMenu(tr("Paint"), bar_);
    menu->addActions(actions);
    menu->setToolTipsVisible(true);
    menu->menuAction()->setToolTip(tr("Paint the tile in another program, and bring it back"));
    bar_->addSeparator();
    bar_->addAction(menu->menuAction());
    qobject_cast<QToolButton*>(bar_->widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

void ArtBar::addDensity() {
    constexpr int step = 5;
    density_ = new QSlider(Qt::Horizontal);
    density_->setAccessibleName(tr("Amount of scenery"));
    density_->setToolTip(tr("How much of Tilewright's scenery is kept, down to none"));
    density_->setRange(carcassonne::art_limits::density.lowest, carcassonne::art_limits::density.highest);
    density_->setSingleStep(step);
    density_->setPageStep(5 * step);
    density_->setFixedWidth(90);
    density_->setFocusPolicy(Qt::TabFocus);
    auto* label = new QLabel(tr("Scenery"));
    label->setContentsMargins(8, 0, 6, 0);
    ofLandscape_ << bar_->addWidget(label) << bar_->addWidget(density_);
    connect(density_, &QSlider::sliderPressed, this, [this] { sliding_ = page_.document().newGesture(); });
    connect(density_, &QSlider::valueChanged, this,
            [this](int density) { setDensity(density, density_->isSliderDown() ? sliding_ : Gesture::None); });
}

void ArtBar::setDensity(int density, Gesture gesture) const {
    const auto change = [&](carcassonne::Direction& direction) { direction.density = density; };
    tool_.edit(tr("Thin out the scenery"), [&](carcassonne::Tile& next) { direct(next, change); }, gesture);
}

void ArtBar::fillProps() {
    const carcassonne::Props shunned = lookalikesIn(page_.library());
    auto* grid = new MotifGrid(*props_, 8, 40);
    for (const carcassonne::Prop prop : every<carcassonne::Prop>) {
        QToolButton* button = grid->add(std::string(keyOf(prop)), titleOf(prop), [this, prop] {
            emit used();
            tool_.takeUp(prop);
        });
        if (shunned.contains(prop)) {
            button->setEnabled(false);
            button->setToolTip(tr("%1: it looks like a symbol in play").arg(titleOf(prop)));
        }
    }
    grid->fillMenu();
}

void ArtBar::fillVariants() {
    auto* grid = new MotifGrid(*variants_, 4, 64);
    const art::ArtItem item = tool_.selected().value_or(art::ArtItem());
    for (int variant = 1; const std::string& motif : item.variants) {
        QToolButton* button = grid->add(motif, tr("Variant %1").arg(variant), [this, variant] {
            emit used();
            tool_.chooseVariant(variant);
        });
        button->setCheckable(true);
        button->setChecked(variant++ == item.variant);
    }
    grid->fillMenu();
}

void ArtBar::followTool() {
    const carcassonne::Tile* tile = tool_.tile();
    const std::optional<art::ArtItem>& item = tool_.selected();
    for (QAction* action : std::as_const(ofLandscape_)) {
        action->setEnabled(tile != nullptr && !tool_.hasPicture());
    }
    variant_->setEnabled(item && !item->variants.empty());
    flip_->setEnabled(item && item->turns);
    undirect_->setEnabled(item.has_value());
    undirect_->setText(wordForUndirecting(item));
    resetAll_->setEnabled(tile != nullptr && tile->direction);
    const QSignalBlocker quiet(density_);
    density_->setValue(tile != nullptr ? directionOf(*tile).density : density_->maximum());
}

std::vector<Property> ArtBar::properties() const {
    using carcassonne::Pose;
    namespace art_limits = carcassonne::art_limits;
    std::vector<Property> groups;
    ArtTool* tool = &tool_;
    if (const std::optional<art::ArtItem>& item = tool->selected(); item && !item->isCourse()) {
        const QString title = tool->titleOf(*item);
        const auto number = [&](const QString& label, const QString& step, int Pose::* member, Range range) {
            const auto set = [=](int value) { tool->repose(step, [&](Pose& pose) { pose.*member = value; }); };
            return Property{label, Property::Number{item->pose.*member, range, set}};
        };
        Property& group = groups.emplace_back(Property{tr("Picked"), Property::Heading{capitalised(title)}});
        group.children.push_back(number(tr("Size, %"), tr("Size the %1").arg(title), &Pose::size, art_limits::size));
        if (item->turns) {
            group.children.push_back(
                number(tr("Turn, °"), tr("Turn the %1").arg(title), &Pose::turn, art_limits::turn));
            group.children.push_back(
                {tr("Flipped"), Property::Switch{item->pose.mirrored, [=](bool) { tool->flip(); }}});
        }
    }
    if (tool->tile() != nullptr && !tool->hasPicture()) {
        Property& group = groups.emplace_back(Property{tr("Art")});
        group.children.push_back({tr("Scenery, %"),
                                  Property::Number{directionOf(*tool->tile()).density, art_limits::density,
                                                   [this](int density) { setDensity(density, Gesture::None); }},
                                  density_->toolTip()});
        if (tool->tile()->direction) {
            group.children.push_back({tr("Reset all of its art"), Property::Button{[this] { resetAll_->trigger(); }}});
        }
    }
    return groups;
}

} // namespace tilewright::views
