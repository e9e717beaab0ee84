#include "views/panels/play/scrubber.h"

#include "views/panels/editor.h"

#include <QLabel>
#include <QSlider>
#include <QUndoStack>

namespace tilewright::views {

Scrubber::Scrubber(QUndoStack& history) : history_(history), slider_(new QSlider(Qt::Horizontal)), moment_(new QLabel) {
    setIconSize({16, 16});
    const auto add = [&](const QString& text, const QString& icon, const QKeySequence& keys, const QString& tip,
                         void (QUndoStack::*isPossible)(bool), const std::function<void()>& run) {
        QAction* action = steps_.emplace_back(makeAction(this, text, icon, keys, tip, run));
        addAction(action);
        widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
        action->setEnabled(false);
        connect(&history_, isPossible, action, &QAction::setEnabled);
    };
    add(tr("To the &Start"), "skip-start-fill", Qt::Key_Home, tr("Go to the start of the game"),
        &QUndoStack::canUndoChanged, [this] { history_.setIndex(0); });
    add(tr("Step &Back"), "caret-left-fill", Qt::Key_PageUp, tr("Take back a move"), &QUndoStack::canUndoChanged,
        [this] { history_.undo(); });
    add(tr("Step &Forward"), "caret-right-fill", Qt::Key_PageDown, tr("Play the next move again"),
        &QUndoStack::canRedoChanged, [this] { history_.redo(); });
    add(tr("To the &End"), "skip-end-fill", Qt::Key_End, tr("Go to the latest move"), &QUndoStack::canRedoChanged,
        [this] { history_.setIndex(history_.count()); });
    slider_->setObjectName("scrubber");
    slider_->setAccessibleName(tr("Moment of the game"));
    slider_->setToolTip(tr("Drag to go through the game"));
    connect(slider_, &QSlider::valueChanged, &history_, &QUndoStack::setIndex);
    addWidget(slider_);
    moment_->setAlignment(Qt::AlignCenter);
    moment_->setToolTip(tr("The step that is shown, and how many have been played"));
    moment_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 of %2").arg(8888).arg(8888)));
    addWidget(moment_);
}

void Scrubber::refresh() {
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, history_.count());
    slider_->setValue(history_.index());
    moment_->setText(tr("%1 of %2").arg(history_.index()).arg(history_.count()));
}

} // namespace tilewright::views
