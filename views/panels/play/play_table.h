#pragma once

#include "views/panels/editor.h"
#include "views/panels/play/choices_panel.h"
#include "views/panels/play/match.h"
#include "views/panels/play/spot_canvas.h"

class QLabel;
class QListWidget;
class QMenu;
class QSpinBox;
class QStackedWidget;
class QToolBar;

namespace tilewright::views {

class PricePanel;
class RecordPanel;
class RefereeDesk;
class RefereePanel;
class Scrubber;
class SeatsPanel;

/// What the table asks of whoever is to move.
struct Question {
    QString prompt;
    std::vector<Choice> choices;
    std::vector<Spot> spots;
    /// Whether this is the point of a turn at which things are bought.
    bool isForBuying = false;
};

/// The frame that both games are played in. It follows the open scenario: after an edit the game goes on as far as
/// its moves are still legal.
class PlayTable : public QWidget {
    Q_OBJECT

public:
    ~PlayTable() override;

    Match& match() { return match_; }
    SpotCanvas* canvas() const { return canvas_; }
    /// For the editor to put in a menu while the table is shown.
    const QList<QAction*>& menuActions() const { return menuActions_; }

    void newGame();
    /// Puts a recorded game on the table, at its end: an example, a check's witness or a playtest's game.
    /// `editor.findChild<PlayTable*>()` finds the table, and this brings its page forward.
    void open(const AnyExample& example);
    /// The same for a game that may stop in the middle of a turn. `start` gives only its players and its deal.
    void openAt(const AnyExample& start, const std::vector<AnyMove>& moves, const QString& notice);

signals:
    void wanted();

protected:
    /// `chooseChance` is the text of the switch that lets people pick what is otherwise rolled or drawn.
    PlayTable(Editor& editor, SpotCanvas* canvas, const QString& chooseChance);

    /// Asked only of a scenario that nothing stands in the way of.
    /// It is the position that `example` starts from, if there is one.
    virtual std::unique_ptr<GameOnTable> firstPosition(int seats, const AnyExample* example) const = 0;
    /// Brings the canvas up to date with the match.
    virtual void showPosition() = 0;
    /// Asked when a person is to move, or to choose for chance.
    virtual Question question() = 0;
    /// Asked while the referee is at work and the game is not over.
    virtual std::unique_ptr<RefereeDesk> refereeDesk() const = 0;
    /// What is always said under the prompt, such as how many tiles are left.
    virtual QString situation() const = 0;

    Document& document() const { return editor_.document(); }
    const GameOnTable& position() const { return match_.now(); }
    /// The players make no moves meanwhile.
    bool isRefereeing() const;
    /// In the toolbar, an action of low priority shows only its icon.
    void addTableAction(QAction* action, bool inToolBar);
    /// Asks the question again, after a choice that only narrows it.
    void ask();
    void notify(const QString& notice);
    /// Puts a game that has other rules than the open scenario's on the table.
    void openForeign(std::unique_ptr<GameOnTable> first, const Replayed& game);
    std::function<void()> playing(const AnyMove& move);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addSeatingActions();
    void addActions(const QString& chooseChance);
    QWidget* buildTable();
    QWidget* buildObstacles();
    void playAgainstBots();
    void addRefereeAction();
    void setRefereeing(bool isOn);
    void followScenario();
    bool showObstacles();
    void load(int seats, const AnyExample& example);
    void begin(std::unique_ptr<GameOnTable> first, const Replayed& game);
    void refresh();
    void fillExamplesMenu(QMenu& menu);
    void keepAsExample();
    bool isPersonsTurn() const;
    void giveHint();
    Question waitingQuestion();

    Editor& editor_;
    Match match_;
    /// The scenario that the game is played in, without the parts that play ignores.
    std::optional<AnyScenario> playedIn_;
    bool foreign_ = false;

    SpotCanvas* canvas_;
    QToolBar* bar_;
    QSpinBox* players_;
    QStackedWidget* pages_;
    QListWidget* obstacles_;
    QLabel* notice_;
    QLabel* prompt_;
    QLabel* situation_;
    SeatsPanel* seats_;
    ChoicesPanel* choices_;
    PricePanel* prices_;
    RefereePanel* referee_;
    /// The choices and prices, or the referee in their place.
    QStackedWidget* side_;
    RecordPanel* record_;
    Scrubber* scrubber_;
    QAction* choosesChance_ = nullptr;
    QAction* referees_ = nullptr;
    QAction* keep_ = nullptr;
    QAction* asksHint_ = nullptr;
    /// Until the position changes.
    std::optional<AnyMove> hint_;
    QList<QAction*> menuActions_;
};

} // namespace tilewright::views
