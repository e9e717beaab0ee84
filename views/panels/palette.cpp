#include "views/panels/palette.h"

#include "views/panels/findable.h"
#include "views/panels/parts.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOptionToolButton>
#include <QStylePainter>

namespace tilewright::views {
namespace {

constexpr int toolIcon = 24;
constexpr int toolLettersStart = toolIcon + 8;

/// Its name is cut short where a designer's own is too long, which the tooltip makes up for.
class PaletteButton : public QToolButton {
    void paintEvent(QPaintEvent*) override {
        QStylePainter painter(this);
        QStyleOptionToolButton option;
        initStyleOption(&option);
        option.text.clear();
        option.icon = {};
        painter.drawComplexControl(QStyle::CC_ToolButton, option);
        if (isChecked()) {
            QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
            accent.setAlphaF(0.3F);
            painter.fillRect(rect().adjusted(1, 1, -1, -1), accent);
        }
        icon().paint(&painter, {4, (height() - toolIcon) / 2, toolIcon, toolIcon});
        const QRect words = rect().adjusted(toolLettersStart, 0, 0, 0);
        painter.drawText(words, Qt::AlignVCenter,
                         fontMetrics().elidedText(accessibleName(), Qt::ElideRight, words.width()));
    }
};

int toolColumnWidth(const QWidget& palette) {
    return toolLettersStart + palette.fontMetrics().horizontalAdvance(R"(Eyedropper)") + 8;
}

} // namespace

Palette::Palette(std::function<std::vector<Group>()> groups)
    : source_(std::move(groups)), search_(makeSearchField(tr("Search the tools"))), area_(new ScrollingColumn) {
    setObjectName("palette");
    setAccessibleName(tr("Tools"));
    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 6, 6, 0);
    top->addWidget(search_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(area_);
    setFixedWidth(2 * toolColumnWidth(*this) + 8 + area_->verticalScrollBar()->sizeHint().width());
    connect(search_, &QLineEdit::textChanged, this, &Palette::fill);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        const QPointer<QAction> found = search_->text().isEmpty() ? nullptr : firstFound_;
        search_->clear();
        emit left();
        if (found) {
            found->trigger();
        }
    });
}

void Palette::search() {
    search_->setFocus(Qt::ShortcutFocusReason);
    search_->selectAll();
}

void Palette::showEvent(QShowEvent* event) {
    if (event->spontaneous()) {
        return;
    }
    std::vector<Group> groups = source_();
    std::ranges::stable_partition(groups, &Group::inUse);
    if (!std::ranges::equal(groups, groups_, {}, &Group::title, &Group::title)) {
        groups_ = std::move(groups);
        fill();
    }
}

void Palette::refresh() {
    const std::vector<Group> now = source_();
    for (Group& group : groups_) {
        group = *std::ranges::find(now, group.title, &Group::title);
    }
    const int scrolled = area_->verticalScrollBar()->value();
    fill();
    area_->verticalScrollBar()->setValue(scrolled);
}

QToolButton* Palette::buttonFor(QAction* action) {
    auto* button = new PaletteButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFixedHeight(std::max(toolIcon, fontMetrics().height()) + 5);
    button->installEventFilter(this);
    return button;
}

void Palette::fill() {
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(4, 0, 4, 6);
    grid->setSpacing(0);
    const int column = toolColumnWidth(*this);
    grid->setColumnMinimumWidth(0, column);
    grid->setColumnMinimumWidth(1, column);
    grid->setColumnStretch(2, 1);
    firstFound_ = nullptr;
    for (const Group& group : groups_) {
        QList<QAction*> found = group.actions;
        found.removeIf([&](const QAction* action) {
            return !matchesSearch(group.title + ' ' + action->iconText() + ' ' + action->toolTip(), search_->text());
        });
        if (found.isEmpty()) {
            continue;
        }
        QLabel* heading = makeHeading(group.title);
        heading->setContentsMargins(4, 8, 0, 3);
        grid->addWidget(heading, grid->rowCount(), 0, 1, 2);
        int halfFilled = -1;
        for (QAction* action : std::as_const(found)) {
            const auto isNamed = [this](const QAction* each) {
                return matchesSearch(each->iconText(), search_->text());
            };
            firstFound_ = !firstFound_ || (isNamed(action) && !isNamed(firstFound_)) ? action : firstFound_.data();
            QToolButton* button = buttonFor(action);
            if (toolLettersStart + fontMetrics().horizontalAdvance(action->iconText()) + 6 > column) {
                grid->addWidget(button, grid->rowCount(), 0, 1, 2);
            } else if (halfFilled >= 0) {
                grid->addWidget(button, std::exchange(halfFilled, -1), 1);
            } else {
                grid->addWidget(button, halfFilled = grid->rowCount(), 0);
            }
        }
    }
    if (!firstFound_) {
        QLabel* none = makeParagraph(tr("No tool has these words. Ctrl+K searches the whole program."));
        none->setMargin(6);
        grid->addWidget(none, 0, 0, 1, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    // One of the old buttons may still be handling its click.
    if (QWidget* old = area_->takeWidget()) {
        old->deleteLater();
    }
    area_->setWidget(sheet);
}

bool Palette::eventFilter(QObject* watched, QEvent* event) {
    auto* button = static_cast<QToolButton*>(watched);
    if (event->type() == QEvent::MouseMove) {
        const auto& move = static_cast<const QMouseEvent&>(*event);
        if (move.buttons().testFlag(Qt::LeftButton) && button->isDown() && !button->rect().contains(move.pos())) {
            emit draggedOut(button);
        }
    }
    return false;
}

} // namespace tilewright::views
