#include "views/panels/style/style_dialog.h"

#include "model/document/labels.h"
#include "views/art/pigments.h"
#include "views/panels/icons.h"
#include "views/panels/own/choose_artwork.h"
#include "views/panels/parts.h"
#include "views/panels/style/photograph_dialog.h"
#include "views/panels/style/style_sample.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QToolButton>

namespace tilewright::views {

StyleDialog::StyleDialog(QWidget* parent, Document& document)
    : QDialog(parent), document_(document), game_(gameOf(document.scenario())) {
    setWindowTitle(tr("Style"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* sides = new QHBoxLayout;
    sides->addLayout(buildStyles());
    sides->addSpacing(14);
    sides->addLayout(buildColours());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(sides);
    layout->addWidget(buttons);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    connect(&document, &Document::changed, this, &StyleDialog::refresh);
    refresh();
    styles_[styling().style]->setFocus();
}

QLayout* StyleDialog::buildStyles() {
    const EnumMap<ArtStyle, QString> summaries{
        {tr("Bright colours and drawn outlines."), tr("Natural colours, texture and soft light.")}};
    auto* grid = new QGridLayout;
    for (const ArtStyle style : every<ArtStyle>) {
        const auto column = static_cast<int>(indexOf(style));
        auto* choice = styles_[style] = new QRadioButton(titleOf(style), this);
        auto* picture = new QToolButton;
        picture->setObjectName(QString::fromUtf8(keyOf(style)));
        picture->setAccessibleName(tr("Sample of %1").arg(titleOf(style)));
        picture->setIconSize({280, 280});
        picture->setAutoRaise(true);
        picture->setFocusPolicy(Qt::NoFocus);
        connect(picture, &QToolButton::clicked, choice, &QAbstractButton::click);
        connect(choice, &QAbstractButton::clicked, this, [this, style] {
            document_.editAbout(tr("Change the Style"), [style](About& about) { about.art.style = style; });
        });
        grid->addWidget(choice, 0, column);
        grid->addWidget(picture, 1, column);
        grid->addWidget(makeParagraph(summaries[style]), 2, column);
    }
    return grid;
}

QLayout* StyleDialog::buildColours() {
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(makeHeading(tr("Colours")));
    for (const Surface surface : surfacesOf(game_)) {
        auto* button = new QToolButton;
        button->setText(titleOf(surface));
        button->setAccessibleName(tr("%1: colour").arg(titleOf(surface)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({22, 22});
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, [this, surface] { askForColour(surface); });
        column->addWidget(colours_[surface] = button);
    }
    column->addStretch();
    auto* match = new QPushButton(themedIcon("eyedropper"), tr("&Match a Photograph…"));
    match->setToolTip(tr("Take the colours from a photograph of your own set, best on white paper"));
    connect(match, &QPushButton::clicked, this, &StyleDialog::matchPhotograph);
    reset_ = new QPushButton(tr("&Reset the Colours"));
    reset_->setToolTip(tr("Go back to the style's own colours"));
    connect(reset_, &QPushButton::clicked, this,
            [this] { document_.editAbout(tr("Reset the Colours"), [](About& about) { about.art.palette = {}; }); });
    for (QPushButton* button : {match, reset_}) {
        button->setAutoDefault(false);
        column->addWidget(button);
    }
    return column;
}

void StyleDialog::askForColour(Surface surface) {
    const QColor colour = QColorDialog::getColor(art::Pigments(styling()).of(surface), this, titleOf(surface));
    if (colour.isValid()) {
        document_.editAbout(tr("Change a Colour"),
                            [&](About& about) { about.art.palette[surface] = Colour{colour.rgb() & RGB_MASK}; });
    }
}

void StyleDialog::matchPhotograph() {
    const QImage image = chooseImage(this);
    if (image.isNull()) {
        return;
    }
    auto* dialog = new PhotographDialog(this, image, game_, styling());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        document_.editAbout(tr("Match a Photograph"), [&](About& about) { about.art = dialog->styling(); });
    });
    dialog->open();
}

void StyleDialog::refresh() {
    styles_[styling().style]->setChecked(true);
    for (const ArtStyle style : every<ArtStyle>) {
        findChild<QToolButton*>(QString::fromUtf8(keyOf(style)))->setIcon(sampleOf(game_, {style, styling().palette}));
    }
    for (const Surface surface : surfacesOf(game_)) {
        const QColor colour = art::Pigments(styling()).of(surface);
        colours_[surface]->setIcon(swatchOf(colour));
        colours_[surface]->setToolTip(
            (styling().palette[surface] ? tr("Your own colour, %1") : tr("The style's colour, %1")).arg(colour.name()));
    }
    reset_->setEnabled(styling().palette != Styling().palette);
}

} // namespace tilewright::views
