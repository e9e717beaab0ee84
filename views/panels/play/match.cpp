#include "views/panels/play/match.h"

#include "model/common/engine/seats.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace tilewright::views {
namespace {

constexpr std::size_t keptEvery = 32;
constexpr int mostSilentMoves = 32;

} // namespace

Match::Match() : random_(QRandomGenerator::global()->generate64()) {
    botDelay_.setSingleShot(true);
    botDelay_.setInterval(std::chrono::milliseconds(350));
    connect(&botDelay_, &QTimer::timeout, this, &Match::proceed);
    connect(&history_, &QUndoStack::indexChanged, this, &Match::followHistory);
}

Match::~Match() {
    // The stack signals as it is destroyed.
    history_.disconnect(this);
}

void Match::clear() {
    const QScopedValueRollback rewriting(rewritingHistory_, true);
    botDelay_.stop();
    kept_.clear();
    now_.reset();
    shown_ = 0;
    moves_.clear();
    log_.clear();
    logSizes_ = {0};
    stepEnds_ = {0};
    beforeLuck_.reset();
    history_.clear();
}

void Match::begin(std::unique_ptr<GameOnTable> first, std::span<const AnyMove> moves) {
    clear();
    kept_.push_back(first->clone());
    now_ = std::move(first);
    for (const AnyMove& move : moves) {
        if (isRefereeStep(move) || (now_->mover() == Mover::Seat && !now_->formality())) {
            openStep();
        }
        append(move);
        closeStep();
    }
    if (moves.empty()) {
        settle();
    }
    announce();
}

void Match::append(const AnyMove& move) {
    if (now_->mover() == Mover::Seat) {
        beforeLuck_.reset();
    }
    now_->play(move, &log_);
    moves_.push_back(move);
    logSizes_.push_back(log_.size());
    if (++shown_ % keptEvery == 0) {
        kept_.push_back(now_->clone());
    }
}

void Match::dropFuture() {
    moves_.resize(shown_);
    logSizes_.resize(shown_ + 1);
    log_.resize(logSizes_.back());
    kept_.resize(shown_ / keptEvery + 1);
    stepEnds_.resize(static_cast<std::size_t>(history_.index()) + 1);
}

void Match::show(std::size_t moveCount) {
    if (moveCount < shown_ || moveCount - shown_ > keptEvery) {
        now_ = kept_[moveCount / keptEvery]->clone();
        shown_ = moveCount / keptEvery * keptEvery;
    }
    for (; shown_ < moveCount; ++shown_) {
        now_->play(moves_[shown_], nullptr);
    }
}

// The commands do nothing themselves: the stack's index says which moment to show.
void Match::openStep() {
    const QScopedValueRollback rewriting(rewritingHistory_, true);
    dropFuture();
    stepEnds_.push_back(shown_);
    history_.push(new QUndoCommand(tr("move")));
}

void Match::closeStep() {
    stepEnds_.back() = shown_;
}

void Match::followHistory(int index) {
    if (!rewritingHistory_) {
        beforeLuck_.reset();
        show(stepEnds_[static_cast<std::size_t>(index)]);
        announce();
    }
}

void Match::showLine(std::size_t line) {
    const auto step = std::ranges::find_if(stepEnds_, [&](std::size_t end) { return logSizes_[end] > line; });
    history_.setIndex(static_cast<int>(step - stepEnds_.begin()));
}

bool Match::waitsForChoiceOfChance() const {
    return choosesChance_ && mayChooseChance();
}

// Someone who plays against bots would take a bot's draw for their own.
bool Match::mayChooseChance() const {
    return now_->isChoosableChance() && (controllerOf(now_->seat()) == Controller::Person || !seatsAPerson());
}

void Match::settle() {
    while (now_->mover() != Mover::Nobody) {
        if (const std::optional<AnyMove> only = now_->formality()) {
            append(*only);
        } else if (now_->mover() == Mover::Chance && !waitsForChoiceOfChance()) {
            if (!beforeLuck_ && mayChooseChance()) {
                beforeLuck_ = shown_;
            }
            append(now_->chanceMove(random_));
        } else {
            break;
        }
    }
    closeStep();
}

void Match::play(const AnyMove& move) {
    if (hasGame() && now_->allows(move)) {
        openStep();
        beforeLuck_.reset();
        append(move);
        settle();
        announce();
    }
}

void Match::proceed() {
    if (!hasGame() || now_->mover() == Mover::Nobody) {
        return;
    }
    if (now_->mover() == Mover::Chance) {
        play(now_->chanceMove(random_));
        return;
    }
    if (!isBotsTurn()) {
        return;
    }
    if (history_.canRedo() || !seatsAPerson()) {
        openStep();
    }
    // What leaves no line in the log, such as putting an offer together, is not worth a pause.
    const std::size_t told = log_.size();
    for (int moves = 0; moves < mostSilentMoves && isBotsTurn() && log_.size() == told; ++moves) {
        append(now_->botMove(controllerOf(now_->seat()), random_));
        settle();
    }
    announce();
}

bool Match::isBotsTurn() const {
    return hasGame() && now_->mover() == Mover::Seat && controllerOf(now_->seat()) != Controller::Person;
}

bool Match::seatsAPerson() const {
    for (int seat = 0; seat < now_->seats(); ++seat) {
        if (controllerOf(seat) == Controller::Person) {
            return true;
        }
    }
    return false;
}

void Match::announce() {
    // A bot that moved while someone looks back would wipe out the rest of the game.
    if (isBotsTurn() && !paused_ && !history_.canRedo()) {
        botDelay_.start();
    } else {
        botDelay_.stop();
    }
    emit changed();
}

void Match::setChoosesChance(bool chooses) {
    choosesChance_ = chooses;
    if (hasGame() && !history_.canRedo()) {
        if (chooses && beforeLuck_) {
            show(*std::exchange(beforeLuck_, std::nullopt));
            dropFuture();
        }
        settle();
    }
    announce();
}

Controller Match::controllerOf(int seat) const {
    const auto found = controllers_.find(seat);
    return found == controllers_.end() ? Controller::Person : found->second;
}

void Match::setController(int seat, Controller controller) {
    controllers_[seat] = controller;
    announce();
}

void Match::seat(Controller first, Controller rest) {
    for (int seat = 0; std::cmp_less(seat, engine::mostSeats); ++seat) {
        controllers_[seat] = seat == 0 ? first : rest;
    }
    announce();
}

int Match::nextPerson() const {
    const int mover = now_->seat() < now_->seats() ? now_->seat() : 0;
    for (int places = 0; places < now_->seats(); ++places) {
        if (const int seat = (mover + places) % now_->seats(); controllerOf(seat) == Controller::Person) {
            return seat;
        }
    }
    return mover;
}

void Match::setPaused(bool paused) {
    paused_ = paused;
    announce();
}

} // namespace tilewright::views
