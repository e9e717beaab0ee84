#include "views/panels/rules/icon_picker.h"

#include "model/document/labels.h"
#include "views/art/emblem.h"
#include "views/panels/icons.h"
#include "views/panels/own/choose_artwork.h"

#include <QGridLayout>
#include <QMenu>
#include <QWidgetAction>

namespace tilewright::views {

QIcon iconOf(const Emblem& emblem) {
    return emblem.empty() ? QIcon() : paintedIcon({-5, -5, 10, 10}, [emblem](QPainter& painter) {
        art::drawBadge(painter, emblem, {}, 4.8, false);
    });
}

IconPicker::IconPicker() {
    setAccessibleName(tr("Icon"));
    setPopupMode(InstantPopup);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({32, 32});
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &IconPicker::fillMenu);
    setEmblem({});
}

void IconPicker::setEmblem(const Emblem& emblem) {
    emblem_ = emblem;
    setIcon(iconOf(emblem));
    setText(!emblem.picture.empty() ? tr("My picture") : emblem.icon ? menuText(titleOf(*emblem.icon)) : tr("Choose…"));
}

void IconPicker::pick(const Emblem& emblem) {
    menu()->close();
    setEmblem(emblem);
    emit picked();
}

void IconPicker::fillMenu() {
    constexpr int columns = 11;
    // Enough for the face of a card at 300 dots an inch.
    constexpr int pixels = 600;
    if (!menu()->isEmpty()) {
        return;
    }
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setSpacing(0);
    for (const Icon icon : every<Icon>) {
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        button->setIconSize({38, 38});
        button->setIcon(iconOf(Emblem{icon}));
        button->setToolTip(titleOf(icon));
        button->setAccessibleName(titleOf(icon));
        connect(button, &QToolButton::clicked, this, [this, icon] { pick({icon}); });
        grid->addWidget(button, static_cast<int>(icon) / columns, static_cast<int>(icon) % columns);
    }
    auto* action = new QWidgetAction(menu());
    action->setDefaultWidget(sheet);
    menu()->addAction(action);
    menu()->addAction(tr("A Picture of My Own…"), this, [this] {
        if (const std::optional<Artwork> picture = chooseArtwork(this, pixels)) {
            pick({.picture = *picture});
        }
    });
    menu()->addAction(tr("Only Its Initials"), this, [this] { pick({}); });
}

} // namespace tilewright::views
