#pragma once

#include "model/catan/play/display/standing.h"
#include "model/catan/play/display/wording.h"
#include "model/catan/play/record/record.h"
#include "tests/support/scenario_text.h"

#include <QTest>

namespace tilewright::testing {

using namespace catan;
using namespace catan::play;

/// A game of Catan that a test sets up and plays in words. Players count from 1.
///
///     row 0   sea all along
///     row 1     sea   forest 6      hills 5       pasture 9    sea        gold 10   sea
///     row 2   sea   fields 4     mountains 8    desert      forest 3   sea       sea
///     row 3     sea   pasture 11    fields 10     hills 12     sea        sea       sea
///     row 4   sea   mountains 2  forest 9       fields 5    pasture 4  sea       sea
class CatanTable {
public:
    struct Setting {
        /// More keys of the scenario, in YAML.
        QByteArray keys;
        /// Hexes that replace the usual ones.
        std::vector<Hex> hexes;
        /// As in "1 city 2,2 N; 2 road 2,2 E 2,2 SE".
        QString pieces;
        int players = 3;
        /// Whether the players place what they lack. Otherwise the first turn begins at once.
        bool drafts = false;
    };

    explicit CatanTable(const Setting& setting) : scenario(scenarioOf(setting)), game(stateFor(setting)) {}

    const State& state() const { return game.state(); }
    const Player& player(int number) const { return state().players[seatOf(number)]; }
    int points(int number) const { return state().pointsOf(seatOf(number)); }
    int decider() const { return game.decider() + 1; }
    Step step() const { return game.task().step; }
    int count(int number, Good good) const { return state().hands[seatOf(number)].goods[good]; }
    int count(int number, Card card) const { return state().hands[seatOf(number)].cards[card]; }
    /// "2 lumber and 1 ore".
    QString hand(int number) const { return text(describe(state().hands[seatOf(number)].goods)); }
    const Site& site(const QString& corner) const { return state().sites[spot(corner, Spot::Kind::Corner).corner()]; }
    const Lane& lane(const QString& edge) const { return state().lanes[spot(edge, Spot::Kind::Edge).edge()]; }
    const Ground& ground(const QString& cell) const { return state().grounds[spot(cell, Spot::Kind::Hex).hex()]; }
    Spot spot(const QString& place, Spot::Kind kind) const {
        return game.tables().spotOf(placeIn(place.split(' '), kind));
    }

    template <typename Change>
    void edit(const Change& change) {
        State changed = state();
        change(changed);
        game = play::Game(std::move(changed));
    }

    /// Goods from the bank and cards from their piles, as in "2 lumber 1 knight".
    void give(int number, const QString& things) {
        const QStringList words = things.split(' ');
        edit([&](State& state) {
            Hand& hand = state.hands[seatOf(number)];
            for (qsizetype index = 0; index + 1 < words.size(); index += 2) {
                const int amount = words[index].toInt();
                if (const auto good = parseWord<Good>(words[index + 1].toStdString())) {
                    hand.goods[*good] += amount;
                    state.bank[*good] -= amount;
                } else {
                    hand.cards[word<Card>(words[index + 1])] += amount;
                    state.piles[word<Card>(words[index + 1])] -= amount;
                }
            }
        });
    }

    /// A move is its action, its details and its places: "bank-trade wool ore", "move-ship 1,1 NE 1,1 W".
    bool allows(const QString& move) const { return find(move) < game.moves().size(); }
    int options(Action action) const {
        return static_cast<int>(std::ranges::count(game.moves(), action, &Move::action));
    }

    /// Plays moves that are separated by semicolons. One that is refused fails the test.
    void play(const QString& moves) {
        for (const QString& move : moves.split("; ")) {
            if (!QTest::currentTestFailed() && !game.playListed(find(move), &log)) {
                QFAIL(qPrintable("Refused: " + move + ", at " + text(promptOf(game))));
            }
        }
    }

    /// The usual 2 pays only the mountains at 1,4.
    void roll(int red = 1, int yellow = 1, const QString& eventDie = "barbarian-ship") {
        play(QString("roll; dice %1 %2").arg(red).arg(yellow));
        if (step() == Step::EventDie) {
            play(eventDie);
        }
    }

    /// Ends this turn, and lets the others roll a 2 and pass until this player has rolled one again.
    void goRound() {
        for (std::size_t turn = 0; turn < state().players.size(); ++turn) {
            play("end-turn");
            roll();
        }
    }

    static QString text(const Text& words) { return QString::fromStdString(words.str()); }

    Scenario scenario;
    play::Game game;
    EventLog log;

private:
    static Seat seatOf(int number) { return static_cast<Seat>(number - 1); }

    template <Named E>
    static E word(const QString& key) {
        return parseWord<E>(key.toStdString()).value();
    }

    static Place placeIn(const QStringList& words, Spot::Kind kind) {
        const Cell cell{words[0].section(',', 0, 0).toInt(), words[0].section(',', 1).toInt()};
        if (kind == Spot::Kind::Hex) {
            return cell;
        }
        return kind == Spot::Kind::Edge ? Place(Edge{cell, word<Side>(words[1])})
                                        : Corner{cell, word<CornerName>(words[1])};
    }

    static Scenario scenarioOf(const Setting& setting) {
        using enum Terrain;
        const std::vector<std::vector<std::pair<Terrain, int>>> land{
            {{Forest, 6}, {Hills, 5}, {Pasture, 9}, {Sea, 0}, {Gold, 10}},
            {{Fields, 4}, {Mountains, 8}, {Desert, 0}, {Forest, 3}},
            {{Pasture, 11}, {Fields, 10}, {Hills, 12}},
            {{Mountains, 2}, {Forest, 9}, {Fields, 5}, {Pasture, 4}}};
        Scenario scenario = mapFrom("players: [2, 8]\n" + setting.keys);
        for (int index = 0; index < 35; ++index) {
            scenario.hexes.put({.at = {index % 7, index / 7}});
        }
        for (int row = 1; const auto& hexes : land) {
            for (int column = 1; const auto& [terrain, number] : hexes) {
                scenario.hexes.put(
                    {{column++, row}, terrain, number > 0 ? std::optional(Number{number}) : std::nullopt});
            }
            ++row;
        }
        for (const Hex& hex : setting.hexes) {
            scenario.hexes.put(hex);
        }
        for (const QString& pieces : setting.pieces.split("; ", Qt::SkipEmptyParts)) {
            addPieces(scenario, pieces.split(' '));
        }
        return scenario;
    }

    static void addPieces(Scenario& scenario, const QStringList& words) {
        const auto kind = word<PieceKind>(words[1]);
        const bool districts = scenario.uses(Module::Districts);
        const bool onHex = kind == PieceKind::District || (kind == PieceKind::Wall && districts);
        const bool onEdge =
            kind == PieceKind::Road || kind == PieceKind::Ship || (kind == PieceKind::Knight && districts);
        const Spot::Kind place = onHex ? Spot::Kind::Hex : onEdge ? Spot::Kind::Edge : Spot::Kind::Corner;
        for (qsizetype index = 2; index < words.size(); index += onHex ? 1 : 2) {
            scenario.pieces.push_back({words[0].toInt(), kind, placeIn(words.mid(index), place)});
        }
    }

    State stateFor(const Setting& setting) const {
        State state = startingState(scenario, {.players = setting.players});
        if (!setting.drafts) {
            state.agenda.assign(1, {.step = Step::BeginTurn, .seat = 0});
        }
        return state;
    }

    bool matches(const Move& move, QStringList words) const {
        const RecordedMove recorded = recordOf(game.tables(), move);
        const auto takes = [&](std::string_view key) {
            return !words.empty() && words.takeFirst().toStdString() == key;
        };
        const auto takesWord = [&](const auto& detail) { return !detail || takes(keyOf(*detail)); };
        const auto takesNumber = [&](int number) { return takes(std::to_string(number)); };
        const auto takesPlace = [&](Spot spot) {
            const qsizetype length = spot.kind() == Spot::Kind::Hex ? 1 : 2;
            if (spot == Spot() || words.size() < length) {
                return spot == Spot();
            }
            return game.tables().spotOf(placeIn(std::exchange(words, words.mid(length)), spot.kind())) == spot;
        };
        return takes(keyOf(move.action)) && takesWord(recorded.good) && takesWord(recorded.wanted) &&
               takesWord(recorded.card) && (!recorded.player || takesNumber(*recorded.player)) &&
               std::ranges::all_of(recorded.dice, takesNumber) && takesPlace(move.at) && takesPlace(move.to) &&
               words.empty();
    }

    std::size_t find(const QString& move) const {
        const auto found =
            std::ranges::find_if(game.moves(), [&](const Move& each) { return matches(each, move.split(' ')); });
        return static_cast<std::size_t>(found - game.moves().begin());
    }
};

} // namespace tilewright::testing
