#pragma once

#include "model/carcassonne/play/move.h"
#include "model/catan/play/move.h"
#include "model/common/random.h"
#include "model/files/scenario_file.h"

#include <QIcon>
#include <QPainterPath>

#include <functional>
#include <memory>

namespace tilewright::views {

using AnyExample = std::variant<catan::Example, carcassonne::Example>;

using AnyMove = std::variant<catan::play::Move, carcassonne::Move>;

/// Who makes a seat's choices.
enum class Controller { Person, GreedyBot, SearchBot, RandomBot };

constexpr auto wordsFor(Controller) {
    return std::to_array<Word>(
        {{"person", "person"}, {"greedy", "greedy bot"}, {"search", "search bot"}, {"random", "random bot"}});
}

enum class Mover { Seat, Chance, Nobody };

struct LogLine {
    QString text;
    /// From 0.
    std::optional<int> seat;
    /// Stands out: points scored, or a turn's start.
    bool strong = false;
    /// The outline of what it is about on the table, in millimetres.
    QPainterPath place;

    bool operator==(const LogLine&) const = default;
};

/// Something that can be bought, and what it costs one seat.
struct PriceTag {
    struct Part {
        /// "2 ore", which is shown if there is no icon.
        QString words;
        QIcon icon;
        int count = 0;
        int held = 0;
    };

    QString name;
    QIcon icon;
    std::vector<Part> parts;
    /// All of the parts in words, and those that the seat lacks.
    QString price;
    QString shortfall;
    QString remark;
    /// What stands in the way besides the price.
    QString hindrance;
    std::function<bool(const AnyMove&)> isBoughtBy;
};

/// Something that a seat has, such as three wool or five followers.
struct Holding {
    QString name;
    int count = 0;
    /// Without one the name is shown.
    QIcon icon;
};

struct ScoreItem {
    QString reason;
    int points = 0;
};

struct SeatSummary {
    int points = 0;
    /// What is said after the points, such as "of 10".
    QString outlook;
    std::vector<Holding> holdings;
    bool won = false;
};

/// As much of an example as can be played, and why the rest cannot.
struct Replayed {
    std::vector<AnyMove> moves;
    QString refusal;
};

/// A moment in a game of either kind: all that the table's frame needs of an engine.
class GameOnTable {
public:
    virtual ~GameOnTable() = default;
    virtual std::unique_ptr<GameOnTable> clone() const = 0;

    virtual int seats() const = 0;
    virtual Mover mover() const = 0;
    /// Who is to choose, or for whom chance moves. From 0.
    virtual int seat() const = 0;
    virtual bool allows(const AnyMove& move) const = 0;
    /// The only move, if nothing is gained by asking for it.
    virtual std::optional<AnyMove> formality() const = 0;
    /// Whether a person who has asked to choose dice or tiles chooses this move of chance.
    virtual bool isChoosableChance() const { return true; }

    virtual AnyMove chanceMove(Random& random) const = 0;
    virtual AnyMove botMove(Controller bot, Random& random) const = 0;
    /// A move that is open now, in words and with its place.
    virtual LogLine account(const AnyMove& move) const = 0;
    /// Tells what happened if there is a log.
    virtual void play(const AnyMove& move, std::vector<LogLine>* log) = 0;

    virtual SeatSummary summaryOf(int seat) const = 0;
    virtual std::vector<ScoreItem> scoreOf(int seat) const = 0;
    /// How many lines a seat's card keeps for the holdings that have no icon.
    virtual int linesForRemarks() const { return 0; }
    /// The same things in the same order throughout a game.
    virtual std::vector<PriceTag> pricesFor(int seat) const = 0;

    /// These two are asked of a game's first position.
    virtual AnyExample record(std::span<const AnyMove> moves) const = 0;
    virtual Replayed replay(const AnyExample& example) const = 0;
};

bool isRefereeStep(const AnyMove& move);

/// `seat` counts from 0.
QString seatName(int seat);
QColor seatColour(int seat);
/// For lettering on that colour.
QColor inkOnSeat(int seat);

} // namespace tilewright::views
