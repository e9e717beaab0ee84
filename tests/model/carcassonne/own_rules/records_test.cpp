// What a saved game says of the choices that a designer's rules bring about.
#include "tests/support/own_rules_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

/// How many legal moves have this action. Each must be found again from what is saved of it.
int savedMovesCalled(const carcassonne::Game& game, std::string_view action) {
    return static_cast<int>(std::ranges::count_if(game.moves(), [&](const carcassonne::Move& move) {
        return game.rules().moves[move.kind].key == action && moveFor(game, choiceOf(game.state(), move)) == move;
    }));
}

} // namespace

class OwnRuleRecordsTest : public QObject {
    Q_OBJECT

private slots:
    void twoLikeFollowersOnOneSpotAreToldApart() {
        OwnRulesTable table({.rules = "when: {tile-laid: star}, do: {put: ordinary-follower, at: road, amount: 2}",
                             .tiles = "id: crater, marks: [volcano]",
                             .modules = "princess-and-dragon"});
        table.turn(1, "road 2,0");
        table.turn(2, "star 7,0");
        table.lay(2, "field 9,0");
        QCOMPARE(savedMovesCalled(table.game, "move-fairy"), 2);
    }

    void aFollowerOnATowerIsToldFromOneAtItsFoot() {
        OwnRulesTable table({.rules = "when: {tile-laid: star}, do: [{choose: follower}, {remove: that-piece}]",
                             .tiles = "id: keep, marks: [tower]",
                             .modules = "tower"});
        table.turn(1, "keep 2,0", "a follower on the field");
        table.turn(2, "field 4,0", "Add a block");
        table.turn(1, "field 6,0", "on the tower");
        table.lay(2, "star 8,0");
        QCOMPARE(savedMovesCalled(table.game, "pick-place"), 2);
    }

    void aChoiceThatEndsTheGameBeforeADrawIsKept() {
        OwnRulesTable table({.rules = "may: turn-starts, if: {any: road}, do: [{score: 7}, end-game]"});
        const carcassonne::Game start = table.game;
        std::vector<carcassonne::Move> moves;
        const auto play = [&](carcassonne::Move move) { QVERIFY(table.game.play(moves.emplace_back(move))); };
        play({.kind = carcassonne::MoveKind::Draw, .tile = start.rules().find(carcassonne::TileId{"road"}).value()});
        play(placementMove(table.game, {2, 0}, carcassonne::Rotation::None).value());
        play({});
        play(table.game.moves().front());
        QVERIFY(table.game.isOver());
        QCOMPARE(replay(start.sharedRules(), exampleOf(start, moves)).finalScores, (Scores{0, 7}));
    }
};

QTEST_GUILESS_MAIN(OwnRuleRecordsTest)
#include "records_test.moc"
