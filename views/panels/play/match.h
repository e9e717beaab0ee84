#pragma once

#include "views/panels/play/game_on_table.h"

#include <QTimer>
#include <QUndoStack>

namespace tilewright::views {

/// A game on the table: its moves, and the moment among them that is shown. One undo step is a person's choice with
/// all that chance and the bots did after it.
class Match : public QObject {
    Q_OBJECT

public:
    Match();
    ~Match() override;

    /// Starts from `first` and plays `moves`. Chance then waits to be asked, unless there were none.
    void begin(std::unique_ptr<GameOnTable> first, std::span<const AnyMove> moves = {});
    void clear();

    bool hasGame() const { return now_ != nullptr; }
    const GameOnTable& now() const { return *now_; }
    /// The moves and the log up to the moment shown.
    std::span<const AnyMove> moves() const { return std::span(moves_).first(shown_); }
    std::span<const LogLine> log() const { return std::span(log_).first(logSizes_[shown_]); }
    AnyExample record() const { return kept_.front()->record(moves()); }

    /// A person's move. Whatever had been undone is dropped.
    void play(const AnyMove& move);
    /// Lets chance, or the bot whose turn it is, move now.
    void proceed();
    /// Whether a bot is about to move by itself.
    bool isBotThinking() const { return botDelay_.isActive(); }

    QUndoStack& history() { return history_; }
    /// Shows the moment after the step that wrote this line of the log.
    void showLine(std::size_t line);

    /// Switching it on takes back a roll or draw that has just been made at random.
    void setChoosesChance(bool chooses);
    Controller controllerOf(int seat) const;
    void setController(int seat, Controller controller);
    /// Gives the first seat to one controller, and all others to another.
    void seat(Controller first, Controller rest);
    /// The person who moves now or comes next round the table. With bots alone, whoever moves now.
    int nextPerson() const;
    /// Bots wait while the table is out of sight, or a referee is at work.
    void setPaused(bool paused);
    void setBotDelay(std::chrono::milliseconds delay) { botDelay_.setInterval(delay); }
    void setSeed(std::uint64_t seed) { random_ = Random(seed); }

signals:
    void changed();

private:
    void append(const AnyMove& move);
    void dropFuture();
    void show(std::size_t moveCount);
    void openStep();
    void closeStep();
    void settle();
    void announce();
    void followHistory(int index);
    bool isBotsTurn() const;
    bool waitsForChoiceOfChance() const;
    bool mayChooseChance() const;
    bool seatsAPerson() const;

    /// Every `keptEvery`th position, so that any moment is a short replay away.
    std::vector<std::unique_ptr<GameOnTable>> kept_;
    std::unique_ptr<GameOnTable> now_;
    std::vector<AnyMove> moves_;
    std::size_t shown_ = 0;
    std::vector<LogLine> log_;
    /// The length of the log after each number of moves.
    std::vector<std::size_t> logSizes_{0};
    /// How many moves have been made at each index of the history.
    std::vector<std::size_t> stepEnds_{0};
    /// The number of moves before the latest roll or draw, while no seat has moved since.
    std::optional<std::size_t> beforeLuck_;

    QUndoStack history_;
    bool rewritingHistory_ = false;
    std::map<int, Controller> controllers_;
    bool choosesChance_ = false;
    bool paused_ = false;
    Random random_;
    QTimer botDelay_;
};

} // namespace tilewright::views
