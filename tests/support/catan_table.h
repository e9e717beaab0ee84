#pragma once

#include "model/catan/games.h"
#include "model/catan/modules/cities_and_knights/knights.h"
#include "model/catan/modules/districts/parts.h"
#include "model/catan/play/standing.h"
#include "model/catan/play/wording.h"
#include "tests/support/catan_games.h"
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
        /// A template or a pack, whose things, rules, modules, options and target the game takes over.
        QString design;
    };

    explicit CatanTable(const Setting& setting) : scenario(scenarioOf(setting)), game(stateFor(setting)) {}

    const State& state() const { return game.state(); }
    const Player& player(int number) const { return state().players[seatOf(number)]; }
    int points(int number) const { return state().pointsOf(seatOf(number)); }
    int decider() const { return game.decider() + 1; }
    QString step() const { return QString::fromStdString(game.step().key); }
    int stock(int number, const char* piece) const {
        return state().stock(seatOf(number), game.rules().pieces.at(piece));
    }
    int rate(int number, const char* good) const { return player(number).rates[game.rules().goods.at(good)]; }

    /// Of a good or a card.
    int count(int number, const char* key) const {
        const std::optional<Good> good = game.rules().goods.find(key);
        return good ? state().hands[seatOf(number)][*good] : state().held(seatOf(number), game.rules().cards.at(key));
    }

    /// "2 lumber and 1 ore".
    QString hand(int number) const { return text(game.rules().inWords(state().hands[seatOf(number)])); }
    QString pieceOn(const QString& corner) const {
        return site(corner).owner == nobody ? "" : game.rules().pieces[site(corner).piece].key.c_str();
    }

    template <typename Part>
    const Part& part() const {
        return *game.rules().parts.find<Part>();
    }

    int fish(int number) const { return part<fishermen::Fish>().fishOf(state(), seatOf(number)); }
    const districts::Realm& realm(int number) const { return state()[part<districts::Lands>().realms][seatOf(number)]; }
    districts::Horde horde(const QString& cell) const {
        return state()[part<districts::Lands>().hordes][spot(cell, SpotKind::Hex).hex()];
    }

    cities_and_knights::Knight knight(const QString& corner) const {
        return state()[part<cities_and_knights::Knights>().on][spot(corner, SpotKind::Corner).corner()];
    }

    int level(int number, const char* track) const {
        return part<cities_and_knights::Improvements>().levelOf(state(), seatOf(number), game.rules().goods.at(track));
    }

    void setLevel(int number, const char* track, int level) {
        edit([&](State& state) {
            state[part<cities_and_knights::Improvements>().levels][seatOf(number)][state.rules->goods.at(track)] =
                static_cast<std::uint8_t>(level);
        });
    }

    void activate(const QString& corner) {
        edit([&](State& state) {
            state[part<cities_and_knights::Knights>().on][spot(corner, SpotKind::Corner).corner()].active = true;
        });
    }

    /// The next ship on the event die lands it.
    void bringFleetNear() {
        edit([&](State& state) { state[part<cities_and_knights::Knights>().fleet] = 6; });
    }

    const Site& site(const QString& corner) const { return state().sites[spot(corner, SpotKind::Corner).corner()]; }
    const Lane& lane(const QString& edge) const { return state().lanes[spot(edge, SpotKind::Edge).edge()]; }
    const Ground& ground(const QString& cell) const { return state().grounds[spot(cell, SpotKind::Hex).hex()]; }
    Spot spot(const QString& place, SpotKind kind) const {
        return game.rules().spotOf(placeIn(place.split(' '), kind));
    }

    template <typename Change>
    void edit(const Change& change) {
        State changed = state();
        change(changed);
        game = play::Game(changed);
    }

    /// Goods from the bank and cards from their piles, as in "2 lumber 1 knight".
    void give(int number, const QString& things) {
        const QStringList words = things.split(' ');
        edit([&](State& state) {
            for (qsizetype index = 0; index + 1 < words.size(); index += 2) {
                const int amount = words[index].toInt();
                const std::string key = words[index + 1].toStdString();
                if (const auto good = state.rules->goods.find(key)) {
                    payBank(state, seatOf(number), *good, -amount);
                } else {
                    state.held(seatOf(number), state.rules->cards.at(key)) += amount;
                    state.piles[state.rules->cards.at(key)] -= amount;
                }
            }
        });
    }

    /// A move is its action, its details and its places: "bank-trade wool ore", "move-ship 1,1 NE 1,1 W",
    /// "use burn-oil ore".
    bool allows(const QString& move) const { return find(move) < game.moves().size(); }
    int options(const char* action) const {
        return static_cast<int>(std::ranges::count(game.moves(), game.rules().moves.at(action), &Move::action));
    }

    /// Plays moves that are separated by semicolons. One that is refused fails the test.
    void play(const QString& moves) {
        for (const QString& move : moves.split("; ")) {
            if (!QTest::currentTestFailed() && (!allows(move) || !game.play(game.moves()[find(move)], &log))) {
                QFAIL(qPrintable("Refused: " + move + ", at " + text(promptOf(game)) + " Legal: " + legalMoves()));
            }
        }
    }

    QString legalMoves() const {
        QStringList all;
        for (const Move& move : game.moves()) {
            all << QString::fromStdString(spellingOf(game, move)).simplified();
        }
        return all.join("; ");
    }

    /// The usual 2 pays only the mountains at 1,4.
    void roll(int red = 1, int yellow = 1, const QString& eventDie = "barbarian-ship") {
        play(QString("roll; dice %1 %2").arg(red).arg(yellow));
        if (step() == "event-die") {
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

    static Place placeIn(const QStringList& words, SpotKind kind) {
        const Cell cell{words[0].section(',', 0, 0).toInt(), words[0].section(',', 1).toInt()};
        if (kind == SpotKind::Hex) {
            return cell;
        }
        return kind == SpotKind::Edge ? Place(Edge{cell, word<Side>(words[1])})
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
        if (!setting.design.isEmpty()) {
            const auto design = std::get<Scenario>(fileFrom(contentsOf(setting.design)).scenario);
            scenario.own = design.own;
            scenario.modules = design.modules;
            scenario.options = design.options;
            scenario.victoryPoints = design.victoryPoints;
        }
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
        const SpotKind place = onHex ? SpotKind::Hex : onEdge ? SpotKind::Edge : SpotKind::Corner;
        for (qsizetype index = 2; index < words.size(); index += onHex ? 1 : 2) {
            scenario.pieces.push_back({words[0].toInt(), kind, placeIn(words.mid(index), place)});
        }
    }

    State stateFor(const Setting& setting) const {
        State state(compile(scenario, {.players = setting.players}));
        if (!setting.drafts) {
            state.agenda->tasks.clear();
            state.agenda->tasks.push_back({.step = Step::BeginTurn, .seat = 0});
            if (const std::optional<Step> start = state.rules->steps.find("own-start")) {
                state.agenda->tasks.push_back({.step = *start, .seat = 0});
            }
        }
        return state;
    }

    bool matches(const Move& move, QStringList words) const {
        const RecordedMove recorded = recordOf(game.rules(), move);
        const auto takes = [&](std::string_view key) {
            return !words.empty() && words.takeFirst().toStdString() == key;
        };
        const auto takesWord = [&](const auto& detail) { return !detail || takes(detail->text); };
        const auto takesNumber = [&](int number) { return takes(std::to_string(number)); };
        const auto takesPlace = [&](Spot spot) {
            const qsizetype length = spot.kind() == SpotKind::Hex ? 1 : 2;
            if (spot == Spot() || words.size() < length) {
                return spot == Spot();
            }
            return game.rules().spotOf(placeIn(std::exchange(words, words.mid(length)), spot.kind())) == spot;
        };
        const QStringList answer =
            QString::fromStdString(recorded.rule + ' ' + recorded.answer).split(' ', Qt::SkipEmptyParts);
        const auto takesPart = [&](const QString& part) { return takes(part.toStdString()); };
        return takes(recorded.action.text) && std::ranges::all_of(answer, takesPart) && takesWord(recorded.good) &&
               takesWord(recorded.wanted) && takesWord(recorded.card) &&
               (!recorded.player || takesNumber(*recorded.player)) && std::ranges::all_of(recorded.dice, takesNumber) &&
               takesPlace(move.at) && takesPlace(move.to) && words.empty();
    }

    std::size_t find(const QString& move) const {
        const auto found =
            std::ranges::find_if(game.moves(), [&](const Move& each) { return matches(each, move.split(' ')); });
        return static_cast<std::size_t>(found - game.moves().begin());
    }
};

} // namespace tilewright::testing
