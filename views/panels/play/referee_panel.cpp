#include "views/panels/play/referee_panel.h"

#include "views/panels/parts.h"
#include "views/panels/play/referee_counts.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

#include <utility>

namespace tilewright::views {
namespace {

using engine::Ruling;

QComboBox* narrowCombo(const char* name, const QString& spoken) {
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setAccessibleName(spoken);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(6);
    combo->setMaxVisibleItems(24);
    return combo;
}

QToolButton* wideButton(const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumHeight(28);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QIcon swatchOfSeat(int seat) {
    QPixmap swatch(14, 14);
    swatch.fill(seatColour(seat));
    return swatch;
}

} // namespace

RefereePanel::RefereePanel(SpotCanvas& canvas)
    : canvas_(canvas), prompt_(makePrompt()), controls_(new QWidget), whose_(narrowCombo("referee-whose", tr("Whose"))),
      piece_(narrowCombo("referee-piece", tr("The piece to put"))), atATime_(new QSpinBox), counts_(new RefereeCounts),
      done_(wideButton(tr("Back to the game"), tr("Let the players go on"))), cancel_(new QAction(this)) {
    setObjectName("referee");
    prompt_->setObjectName("referee-prompt");
    atATime_->setObjectName("referee-count");
    atATime_->setAccessibleName(tr("How many to give or take"));
    atATime_->setRange(engine::rulingCounts.lowest, engine::rulingCounts.highest);
    atATime_->setSuffix(tr(" at a time"));
    tools_ = {addTool(Ruling::Put, tr("Put"), tr("Light the places for a new piece")),
              addTool(Ruling::Move, tr("Move"), tr("Light every piece, to move one")),
              addTool(Ruling::Remove, tr("Remove"), tr("Light every piece, to take one off the table"))};

    auto* tools = new QHBoxLayout;
    std::ranges::for_each(tools_, [&](QToolButton* tool) { tools->addWidget(tool); });
    auto* grid = new QGridLayout;
    grid->setContentsMargins(8, 0, 6, 4);
    grid->setSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->addWidget(new QLabel(tr("Whose")), 0, 0);
    grid->addWidget(whose_, 0, 1);
    grid->addWidget(new QLabel(tr("New piece")), 1, 0);
    grid->addWidget(piece_, 1, 1);
    grid->addLayout(tools, 2, 0, 1, 2);
    grid->setRowMinimumHeight(3, 6);
    grid->addWidget(new QLabel(tr("Give or take")), 4, 0);
    grid->addWidget(atATime_, 4, 1);
    auto* column = new QVBoxLayout(controls_);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(grid);
    column->addWidget(counts_, 1);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(8, 2, 6, 6);
    foot->addWidget(done_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(prompt_);
    layout->addWidget(controls_, 1);
    layout->addLayout(foot);

    cancel_->setShortcut(Qt::Key_Escape);
    cancel_->setEnabled(false);
    addAction(cancel_);
    connect(cancel_, &QAction::triggered, this, [this] { arm(lifted_ ? armed_ : std::nullopt); });
    connect(whose_, &QComboBox::activated, this, [this](int index) {
        wantedSeat_ = index;
        arm(armed_);
    });
    connect(piece_, &QComboBox::activated, this, [this] { arm(Ruling::Put); });
    connect(atATime_, &QSpinBox::valueChanged, this, &RefereePanel::refresh);
    connect(counts_, &RefereeCounts::chosen, this, &RefereePanel::chosen);
    connect(done_, &QToolButton::clicked, this, &RefereePanel::finished);
}

QToolButton* RefereePanel::addTool(Ruling ruling, const QString& text, const QString& tip) {
    QToolButton* tool = wideButton(text, tip);
    tool->setCheckable(true);
    connect(tool, &QToolButton::clicked, this, [this, ruling] {
        arm(armed_ == ruling && !lifted_ ? std::nullopt : std::optional(ruling));
        if (!canvas_.spots().empty()) {
            canvas_.setFocus();
        }
    });
    return tool;
}

void RefereePanel::beginWith(int seat) {
    wantedSeat_ = seat;
    armed_.reset();
    desk_.reset();
}

void RefereePanel::display(std::unique_ptr<RefereeDesk> desk, int seats) {
    desk_ = std::move(desk);
    if (desk_) {
        listSeats(seats);
    }
    arm(armed_);
}

void RefereePanel::arm(std::optional<Ruling> ruling) {
    armed_ = ruling;
    lifted_.reset();
    refresh();
}

engine::Seat RefereePanel::seat() const {
    return static_cast<engine::Seat>(whose_->currentData().toInt());
}

void RefereePanel::listSeats(int seats) {
    whose_->clear();
    for (int seat = 0; seat < seats; ++seat) {
        whose_->addItem(swatchOfSeat(seat), seatName(seat), seat);
    }
    if (desk_->hasOwnerlessPieces()) {
        whose_->addItem(tr("Nobody's"), int{engine::nobody});
    }
    whose_->setCurrentIndex(wantedSeat_ < whose_->count() ? wantedSeat_ : 0);
}

void RefereePanel::listPieces(const std::vector<RefereeDesk::Piece>& pieces) {
    const QString chosen = piece_->currentText();
    const int index = piece_->currentIndex();
    piece_->clear();
    for (const RefereeDesk::Piece& piece : pieces) {
        piece_->addItem(piece.icon, piece.name);
    }
    piece_->setCurrentIndex(index >= 0 && piece_->itemText(index) == chosen ? index : 0);
}

void RefereePanel::refresh() {
    controls_->setEnabled(desk_ != nullptr);
    cancel_->setEnabled(desk_ && armed_);
    if (!desk_) {
        prompt_->setText(tr("The game is over. Take back a move to step in as referee"));
        canvas_.setSpots({});
        return;
    }
    const std::vector<RefereeDesk::Piece> pieces = desk_->pieces(seat());
    listPieces(pieces);
    for (std::size_t tool = 0; tool < tools_.size(); ++tool) {
        tools_[tool]->setChecked(armed_ == static_cast<Ruling>(indexOf(Ruling::Put) + tool));
        tools_[tool]->setEnabled(!pieces.empty());
    }
    counts_->display(desk_->counts(seat(), atATime_->value()));
    prompt_->setText(
        lightPlaces(pieces.empty() ? RefereeDesk::Piece() : pieces[static_cast<std::size_t>(piece_->currentIndex())]));
}

QString RefereePanel::lightPlaces(const RefereeDesk::Piece& piece) {
    std::vector<RefereeDesk::Place> places;
    QString prompt = tr("Referee: give or take, or put, move or remove a piece");
    if (armed_ == Ruling::Put && piece_->currentIndex() >= 0) {
        places = desk_->puts(static_cast<std::size_t>(piece_->currentIndex()), seat());
        prompt = places.empty() ? piece.hindrance : tr("Referee: click a lit place to put %1").arg(piece.words);
    } else if (lifted_) {
        places = desk_->movesOf(*lifted_, seat());
        prompt = places.empty() ? tr("That piece has nowhere to go. Esc puts it back")
                                : tr("Referee: click its new place. Esc puts it back");
    } else if (armed_) {
        places = desk_->removals(seat(), armed_ == Ruling::Move);
        prompt = places.empty()           ? tr("No piece is on the table")
                 : armed_ == Ruling::Move ? tr("Referee: click any piece to move it")
                                          : tr("Referee: click any piece to remove it");
    }
    std::vector<Spot> spots;
    for (RefereeDesk::Place& place : places) {
        if (armed_ == Ruling::Move && !lifted_) {
            place.spot.choose = [this, index = spots.size()] {
                lifted_ = index;
                refresh();
            };
        } else {
            place.spot.choose = [this, move = place.move] { emit chosen(move); };
        }
        spots.push_back(std::move(place.spot));
    }
    canvas_.setSpots(std::move(spots));
    return prompt;
}

} // namespace tilewright::views
