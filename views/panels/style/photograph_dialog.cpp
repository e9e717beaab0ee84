#include "views/panels/style/photograph_dialog.h"

#include "model/document/labels.h"
#include "views/art/pigments.h"
#include "views/panels/parts.h"
#include "views/panels/style/style_sample.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

#include <algorithm>
#include <iterator>

namespace tilewright::views {
namespace {

constexpr QSize photographSampleSize{300, 300};

} // namespace

PhotographView::PhotographView() {
    setAccessibleName(tr("Photograph"));
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(360, 300);
}

void PhotographView::setImage(const QImage& image) {
    image_ = image;
    update();
}

void PhotographView::mark(std::optional<QPoint> place) {
    mark_ = place;
    update();
}

QRectF PhotographView::frame() const {
    QRectF frame({}, QSizeF(image_.size()).scaled(size(), Qt::KeepAspectRatio));
    frame.moveCenter(QRectF(rect()).center());
    return frame;
}

void PhotographView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(frame(), image_);
    if (mark_) {
        const QPointF centre = frame().topLeft() + (*mark_ + QPointF(0.5, 0.5)) * frame().width() / image_.width();
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(centre, 7, 7);
        }
    }
}

void PhotographView::mousePressEvent(QMouseEvent* event) {
    const QPointF place = (event->position() - frame().topLeft()) * image_.width() / frame().width();
    if (const QPoint pixel(qFloor(place.x()), qFloor(place.y())); image_.rect().contains(pixel)) {
        emit picked(pixel);
    }
}

void PhotographView::keyPressEvent(QKeyEvent* event) {
    const auto is = [&](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const QPoint way(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
    if (way.isNull()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const QPoint next = mark_.value_or(image_.rect().center()) + way * std::max(1, image_.width() / 100);
    if (image_.rect().contains(next)) {
        emit picked(next);
    }
}

PhotographDialog::PhotographDialog(QWidget* parent, const QImage& image, Game game, const Styling& before)
    : QDialog(parent), photograph_(image), game_(game), before_(before),
      proposed_(photograph_.proposalFor(surfacesOf(game))), view_(new PhotographView), list_(new QListWidget),
      advice_(makeParagraph()), sample_(new QLabel), leaveOut_(new QPushButton(tr("&Keep the Old Colour"))) {
    setWindowTitle(tr("Match a Photograph"));
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setAccessibleName(tr("Surfaces"));
    list_->setIconSize({20, 20});
    list_->addItems(QStringList(surfacesOf(game).size() + 1));
    list_->setCurrentRow(photograph_.knowsWhite() ? 1 : 0);
    sample_->setAccessibleName(tr("Sample"));
    leaveOut_->setToolTip(tr("Take nothing from the photograph for this surface"));
    leaveOut_->setAutoDefault(false);
    advice_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* use = buttons->addButton(tr("&Use These Colours"), QDialogButtonBox::AcceptRole);

    auto* left = new QVBoxLayout;
    left->addWidget(view_, 1);
    left->addWidget(advice_);
    auto* right = new QVBoxLayout;
    right->addWidget(sample_);
    right->addWidget(list_, 1);
    right->addWidget(leaveOut_);
    auto* sides = new QHBoxLayout;
    sides->addLayout(left, 1);
    sides->addLayout(right);
    auto* foot = new QHBoxLayout;
    foot->addWidget(makeParagraph(tr("Only the colours are kept, not the photograph.")), 1);
    foot->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(sides, 1);
    layout->addLayout(foot);
    use->setDefault(true);
    resize(1000, 630);

    connect(view_, &PhotographView::picked, this, &PhotographDialog::pick);
    connect(list_, &QListWidget::currentRowChanged, this, &PhotographDialog::followChoice);
    connect(leaveOut_, &QPushButton::clicked, this, &PhotographDialog::leaveOut);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
    list_->setFocus();
}

Styling PhotographDialog::styling() const {
    Styling styling = before_;
    for (const Surface surface : surfacesOf(game_) - leftOut_) {
        if (clicked_[surface]) {
            styling.palette[surface] = photograph_.colourAt(*clicked_[surface]);
        } else if (proposed_[surface]) {
            styling.palette[surface] = proposed_[surface];
        }
    }
    return styling;
}

std::optional<Surface> PhotographDialog::chosenSurface() const {
    const int row = list_->currentRow();
    return row < 1 ? std::nullopt : std::optional(*std::ranges::next(surfacesOf(game_).begin(), row - 1));
}

void PhotographDialog::pick(QPoint place) {
    if (const std::optional<Surface> surface = chosenSurface()) {
        clicked_[*surface] = place;
        leftOut_.erase(*surface);
    } else if (photograph_.takeAsWhite(place)) {
        white_ = place;
        proposed_ = photograph_.proposalFor(surfacesOf(game_));
    } else {
        view_->mark(place);
        advice_->setText(tr("That is too dark or too colourful to be white. Click on white paper."));
        return;
    }
    refresh();
}

void PhotographDialog::leaveOut() {
    if (const std::optional<Surface> surface = chosenSurface()) {
        leftOut_.insert(*surface);
        clicked_[*surface].reset();
        refresh();
    }
}

void PhotographDialog::followChoice() {
    const std::optional<Surface> surface = chosenSurface();
    view_->mark(surface ? clicked_[*surface] : white_);
    leaveOut_->setEnabled(surface && !leftOut_.contains(*surface) && (clicked_[*surface] || proposed_[*surface]));
    advice_->setText(surface ? tr("To correct a colour, choose it in the list and click on it in the photograph.")
                             : tr("Click on something white in the photograph, such as paper, so that the colour of "
                                  "the lamp can be taken out."));
}

void PhotographDialog::refresh() {
    const Styling shown = styling();
    view_->setImage(photograph_.image());
    sample_->setPixmap(sampleOf(game_, shown).pixmap(photographSampleSize, devicePixelRatio()));
    list_->item(0)->setIcon(swatchOf(Qt::white));
    list_->item(0)->setText((white_                     ? tr("%1: clicked")
                             : photograph_.knowsWhite() ? tr("%1: found")
                                                        : tr("%1: not found"))
                                .arg(tr("White")));
    for (int row = 1; const Surface surface : surfacesOf(game_)) {
        const QString source = leftOut_.contains(surface) ? tr("%1: as before")
                               : clicked_[surface]        ? tr("%1: clicked")
                               : proposed_[surface]       ? tr("%1: found")
                                                          : tr("%1: not found");
        list_->item(row)->setIcon(swatchOf(art::Pigments(shown).of(surface)));
        list_->item(row++)->setText(source.arg(titleOf(surface)));
    }
    followChoice();
}

} // namespace tilewright::views
