#pragma once

#include "model/carcassonne/checks/check.h"
#include "model/carcassonne/modules/own/table_run.h"
#include "tests/support/carcassonne_table.h"

namespace tilewright::testing {

/// A table with a designer's things and rules, each given as the inside of a YAML map on a line.
///
/// Its tiles have two symbols: a mill on roads, and a star on whole tiles.
class OwnRulesTable : public CarcassonneTable {
public:
    struct Rules {
        QByteArray things;
        /// They are called R1, R2 and so on.
        QByteArray rules;
        QByteArray tiles;
        QByteArray modules;
        int players = 2;
    };

    explicit OwnRulesTable(const Rules& design)
        : CarcassonneTable({design.modules, usualTiles + design.tiles, keysOf(design), design.players}) {
        for (const rules::Flaw& flaw : installed().program.flaws) {
            QTest::qFail(flaw.message.str().c_str(), __FILE__, __LINE__);
        }
    }

    int count(int player, std::string_view counter) const {
        return own::TableRun(installed(), state())
            .counter(installed().program.kinds.find(counter).value(), static_cast<carcassonne::Seat>(player - 1));
    }

    /// The tokens on the table in the order put, as in "cart 3,0; ghost 4,0".
    QString tokens() const {
        const own::TableRun run(installed(), state());
        QStringList all;
        for (const rules::Item& token : run.memory.tokens) {
            const Cell at = run.tile(token.ground == rules::Type::Feature ? run.tileOf(token.place) : token.place).at;
            all << QString::fromStdString(run.program.kinds[token.kind].id + ' ' + nameOf(at));
        }
        return all.join("; ");
    }

    /// What the last move brought about, in words.
    QString told() const {
        QStringList lines;
        for (const carcassonne::Event& event : heard.events) {
            lines << QString::fromStdString(describe(state(), event).str());
        }
        return lines.join('\n');
    }

    /// Player 1 claims a road of three tiles with one mill, from 2,0 to 4,0, and player 2 finishes it.
    void buildMillRoad() {
        turn(1, "end 2,0 180", "a follower on the road");
        turn(1, "mill 3,0");
        turn(2, "end 4,0");
    }

    static QByteArray keysOf(const Rules& design) {
        QByteArray keys = "symbols: [{id: mill, feature: road}, {id: star, feature: tile}]\n";
        keys += design.things.isEmpty() ? "" : "things:\n";
        for (const QByteArray& thing : design.things.trimmed().split('\n')) {
            keys += thing.isEmpty() ? QByteArray() : "  - {" + thing + "}\n";
        }
        keys += design.rules.isEmpty() ? "" : "played_rules:\n";
        for (int number = 0; const QByteArray& rule : design.rules.trimmed().split('\n')) {
            keys += rule.isEmpty() ? QByteArray() : "  - {name: R" + QByteArray::number(++number) + ", " + rule + "}\n";
        }
        return keys;
    }

private:
    static inline const QByteArray usualTiles = "id: mill, features: [{kind: road, edges: [W, E], marks: [mill]}]\n"
                                                "id: star, marks: [star]\n";

    const own::Installed& installed() const { return *game.rules().parts.find<own::Installed>(); }
};

} // namespace tilewright::testing
