#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/fields.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/play/choices.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/files/library.h"
#include "tests/support/corpus.h"
#include "tests/support/scenario_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <fmt/format.h>

#include <deque>
#include <set>

using namespace tilewright;
using namespace tilewright::carcassonne;

// Reads games that FanCloisterZone recorded. `minis_words.json` gives our words for its marks, pieces and settings.
namespace {

QJsonObject jsonIn(const QString& path) {
    return QJsonDocument::fromJson(testing::contentsOf(path)).object();
}

QJsonValue ours(const char* table, const QString& theirs) {
    static const QJsonObject words = jsonIn("conformance/minis_words.json");
    return words[table][theirs];
}

std::string ourWord(const char* table, const QString& theirs) {
    return ours(table, theirs).toString(theirs).toStdString();
}

Cell cellIn(const QJsonValue& value) {
    return {value[0].toInt(), value[1].toInt()};
}

std::vector<int> numbersIn(const QJsonValue& list) {
    std::vector<int> numbers;
    for (const QJsonValue& number : list.toArray()) {
        numbers.push_back(number.toInt());
    }
    return numbers;
}

QString spellingOf(const AnyMark& mark) {
    const auto* symbol = std::get_if<SymbolId>(&mark);
    return symbol != nullptr ? QString::fromStdString(symbol->text) : QString::fromUtf8(keyOf(std::get<Mark>(mark)));
}

QStringList translatedMarks(const Marks& marks, const char* table = "marks") {
    QStringList words;
    for (const AnyMark& mark : marks) {
        const QJsonValue known = ours(table, spellingOf(mark));
        words += known.isArray() ? known.toVariant().toStringList()
                 : table == std::string_view("marks") && std::holds_alternative<SymbolId>(mark)
                     ? QStringList(spellingOf(mark))
                     : QStringList();
    }
    return words;
}

template <typename E>
QString spellingOf(EnumSet<E> all) {
    QString text;
    for (const E each : all) {
        text += QString::fromUtf8(keyOf(each)) + ' ';
    }
    return text;
}

/// Equal for their tile and ours if both are the same way up, and play alike.
QString shapeOf(const Tile& tile) {
    QStringList parts = translatedMarks(tile.marks);
    for (const Feature& feature : tile.features) {
        QStringList marks = translatedMarks(feature.marks);
        marks += feature.kind == FeatureKind::Road ? translatedMarks(tile.marks, "marks of every road") : QStringList();
        for (const Side side : feature.shares) {
            marks << "jcz:multi-edge=" + QString::fromUtf8(keyOf(side));
        }
        const auto isPennant = [](const AnyMark& mark) {
            return ours("marks in place of a pennant", spellingOf(mark)).toBool();
        };
        if (feature.kind != FeatureKind::Field) {
            parts << QString::fromUtf8(keyOf(feature.kind)) + spellingOf(feature.sides) + marks.join(',') +
                         QString::number(feature.pennants - std::ranges::count_if(feature.marks, isPennant));
        }
    }
    for (const Feature& field : fieldsOf(tile)) {
        Sides cities;
        for (const Feature& city : tile.features) {
            cities =
                city.kind == FeatureKind::City && !(city.sides & field.cities).empty() ? cities | city.sides : cities;
        }
        parts << spellingOf(field.halves) + '|' + spellingOf(cities);
    }
    parts.sort();
    return parts.join(';');
}

/// What a recorded step wants of one of our moves. It says only what the record does.
struct Wish {
    std::optional<int> player;
    std::optional<Cell> at;
    std::optional<FeatureKind> feature;
    std::optional<Edge> edge;
    int inner = 1;
    /// The piece that the move puts down. Empty for a move that only chooses.
    std::string piece;
    std::string answer;
};

void addWishes(const QJsonObject& step, std::deque<Wish>& wishes) {
    const QString what = step["do"].toString();
    if (step["auto"].toBool() || what == "decline") {
        return;
    }
    if (step["chance"].toBool()) {
        wishes.push_back(
            {.answer = (step.contains("token") ? step["token"] : step["value"]).toVariant().toString().toStdString()});
        return;
    }
    Wish wish{step["player"].toInt()};
    if (const QJsonValue answer =
            ours("answers", step.contains("choice") ? "choice: " + step["choice"].toString() : what);
        answer.isString()) {
        wish.answer = answer.toString().toStdString();
        return wishes.push_back(wish);
    }
    if (!step.contains("cell")) {
        wish.answer = step["figure"].toString().toStdString();
        return wishes.push_back(wish);
    }
    wish.at = cellIn(step["cell"]);
    if (what == "move ferry") {
        wishes.push_back(wish);
    }
    if (what != "remove" && what != "score pyramid") {
        const QString piece =
            step["piece"].toString(step["figure"].toString(step["building"].toString(step["pair"].toString(what))));
        wish.piece = ourWord("pieces", piece);
    }
    const QStringList sides = step["sides"].toString().split(' ', Qt::SkipEmptyParts);
    wish.feature = step.contains("feature")
                       ? parseWord<FeatureKind>(ourWord("features", step["as"].toString(step["feature"].toString())))
                   : sides.isEmpty() ? std::nullopt
                                     : std::optional(FeatureKind::Road);
    for (const QString& side : sides.mid(0, what.endsWith("ferry") ? 2 : 1)) {
        const std::optional<Side> whole = parseWord<Side>(side.toStdString());
        const std::optional<HalfSide> half = parseWord<HalfSide>(side.toStdString());
        wish.edge = whole ? std::optional<Edge>(*whole) : half ? std::optional<Edge>(*half) : std::nullopt;
        wish.inner = side == "II" ? 2 : 1;
        wishes.push_back(wish);
    }
    if (sides.isEmpty()) {
        wishes.push_back(wish);
    }
}

/// 2 for the very place, 1 for another part of the same feature, and 0 if the move does not fit.
int fitOf(const carcassonne::Game& game, const Move& move, const Wish& wish) {
    const State& state = game.state();
    const Rulebook& rules = game.rules();
    if (move.kind == MoveKind::Pass || game.isChance() == wish.player.has_value() ||
        wish.player.value_or(game.decider()) != game.decider()) {
        return 0;
    }
    if (!wish.at) {
        return (wish.answer.empty() ? !rules.hasCell(move) : choiceOf(state, move).answer == wish.answer) ? 2 : 0;
    }
    if (!rules.hasCell(move) || (move.piece == noPiece ? "" : rules.pieces[move.piece].key) != wish.piece) {
        return 0;
    }
    if (!wish.feature || move.part == noPart) {
        return !wish.feature && move.at == wish.at ? 2 : 0;
    }
    const std::vector<Node> named = partsNamed(game.board(), *game.board().tileAt(*wish.at), *wish.feature, wish.edge);
    const Node node = named.at(static_cast<std::size_t>(wish.inner - 1));
    return targetOf(state, move) == node ? 2 : game.board().areJoined(targetOf(state, move), node) ? 1 : 0;
}

/// Plays until the next tile is due. It gives what went wrong, if anything did.
QString playSteps(carcassonne::Game& game, const QJsonArray& steps) {
    std::deque<Wish> wishes;
    for (const QJsonValue& step : steps) {
        addWishes(step.toObject(), wishes);
    }
    while (!game.state().isBetweenTiles) {
        const auto fit = [&](const Move& move) { return wishes.empty() ? 0 : fitOf(game, move, wishes.front()); };
        if (const Move best = *std::ranges::max_element(game.moves(), {}, fit); fit(best) > 0) {
            wishes.pop_front();
            game.play(best);
        } else if (!game.play({}) && !(game.moves().size() == 1 && game.play(game.moves().front()))) {
            return "the record does not say how to " + translated(prompt(game.state()));
        }
    }
    return wishes.empty() ? QString() : QString("%1 recorded steps were not offered").arg(wishes.size());
}

Scenario scenarioFor(const QString& pack, const QJsonObject& record) {
    Scenario scenario;
    mixIn(scenario, {"base"}, true);
    mixIn(scenario, {pack.toStdString(), true}, true);
    QStringList settings = record["tileSets"].toVariant().toStringList();
    for (const QString& key : record["rules"].toObject().keys()) {
        settings << key + ": " + record["rules"][key].toString();
    }
    for (const QString& setting : std::as_const(settings)) {
        const QJsonObject options = ours("settings", setting).toObject();
        for (const QString& option : options.keys()) {
            rules::apply(scenario.settings,
                         {pack.toStdString(), option.toStdString(), options[option].toString().toStdString()});
        }
    }
    return scenario;
}

std::map<QString, QString> shapesOfTheirTiles(const QDir& folder, const QJsonObject& record) {
    std::map<QString, QString> shapes;
    for (const QJsonValue& name : record["tileFiles"].toArray()) {
        const QString path = folder.filePath(name.toString());
        const files::ScenarioFile file = files::decodeScenario(testing::contentsOf(path), path).value();
        for (const Shared<Tile>& tile : std::get<Scenario>(file.scenario).tiles) {
            shapes[QString::fromStdString(tile->id.text)] = shapeOf(*tile);
        }
    }
    return shapes;
}

QString turnText(int turn, int cells, const std::vector<int>& scores, const std::vector<int>& supply) {
    return QString::fromStdString(fmt::format("turn {}: {} cells, scores {}, supplies {}", turn, cells,
                                              fmt::join(scores, " "), fmt::join(supply, " ")));
}

int cellsOpenIn(const carcassonne::Game& game) {
    std::set<Cell> cells;
    for (const Move& move : game.moves()) {
        if (move.kind == MoveKind::PlaceTile) {
            cells.insert(move.at);
        }
    }
    return static_cast<int>(cells.size());
}

} // namespace

class MinisTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { testing::requireCorpus(); }

    void everyTurnHasTheSameCellsScoresAndSupplies_data() { testing::addCorpusFiles("minis", "*.json"); }

    void everyTurnHasTheSameCellsScoresAndSupplies() {
        QFETCH(QString, path);
        const QJsonObject record = jsonIn(path);
        const QDir folder = QFileInfo(path).dir();
        const Scenario scenario = scenarioFor(folder.dirName(), record);
        const std::shared_ptr<Rulebook> rules = compile(scenario, testing::libraryOf(scenario));
        // The record has a step even where its player had only one way to take it.
        for (const Step step : rules->steps.ids()) {
            rules->steps[step].playsOnlyMove = false;
        }
        const std::map<QString, QString> shapes = shapesOfTheirTiles(folder, record);
        std::multimap<QString, TileKind> kinds;
        for (TileTable& table : rules->tiles) {
            const auto isLeftOut = [&](const QJsonValue& id) {
                return shapes.at(id.toString()) == shapeOf(*table.tile);
            };
            const QJsonArray leftOut = record["leftOut"].toArray();
            table.count = std::any_of(leftOut.begin(), leftOut.end(), isLeftOut) ? 0 : table.count;
            kinds.emplace(shapeOf(*table.tile), table.kind);
        }
        carcassonne::Game game(rules, record["players"].toInt());
        QCOMPARE(shapeOf(*game.state().newTile().table->tile), shapes.at(record["start"]["tile"].toString()));
        QCOMPARE(game.state().pack.tilesToDraw(), record["tilesInPack"].toInt());
        while (!game.state().isBetweenTiles || game.step() != Step::Draw) {
            QCOMPARE(game.moves().size(), std::size_t{1});
            game.playListed(0);
        }

        const QJsonArray turns = record["turns"].toArray();
        for (qsizetype index = 0; index < turns.size(); ++index) {
            const QJsonValue turn = turns[index];
            const int number = turn["n"].toInt();
            const auto [first, last] = kinds.equal_range(shapes.at(turn["tile"].toString()));
            const auto draws = [&](const auto& kind) {
                return game.play({.kind = MoveKind::Draw, .tile = kind.second});
            };
            QVERIFY2(std::any_of(first, last, draws), qPrintable(QString("turn %1: no such tile is left").arg(number)));
            QCOMPARE(game.decider(), turn["player"].toInt());
            const int cells = cellsOpenIn(game);
            const Move placement{.kind = MoveKind::PlaceTile,
                                 .rotation = stepped(Rotation::None, turn["rotation"].toInt() / 90),
                                 .at = cellIn(turn["cell"])};
            QVERIFY2(game.play(turn["discarded"].toBool() ? Move{.kind = MoveKind::SetAside} : placement),
                     qPrintable(QString("turn %1: the tile cannot go there").arg(number)));
            if (turn["discarded"].toBool()) {
                continue;
            }
            QJsonArray steps = turn["steps"].toArray();
            for (const QJsonValue& step :
                 index + 1 == turns.size() ? record["final"]["steps"].toArray() : QJsonArray()) {
                steps << step;
            }
            QCOMPARE(QString("turn %1: ").arg(number) + playSteps(game, steps), QString("turn %1: ").arg(number));
            std::vector<int> supply;
            for (const Seat seat : game.state().seats()) {
                supply.push_back(game.state().supply(seat, PieceKind::Follower));
            }
            QCOMPARE(turnText(number, cells, game.scoresWithoutEnd(), supply),
                     turnText(number, turn["cells"].toInt(), numbersIn(turn["scores"]), numbersIn(turn["supply"])));
        }
        QVERIFY(game.isOver());
        QCOMPARE(game.scores(), numbersIn(record["final"]["scores"]));
    }
};

QTEST_GUILESS_MAIN(MinisTest)
#include "minis_test.moc"
