#include "model/carcassonne/fields.h"
#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/record.h"
#include "model/common/overloaded.h"
#include "views/art/carcassonne/tile_regions.h"
#include "views/art/strokes.h"
#include "views/print/carcassonne/tile_box.h"
#include "views/print/text/rule_sheet.h"

namespace tilewright::print {
namespace {

using carcassonne::FeatureKind;
using carcassonne::RecordedTurn;

/// Of a longer game, only the turns that score are told.
constexpr std::size_t mostTurnsTold = 12;

bool isChosen(const carcassonne::Feature& feature, const carcassonne::FollowerChoice& choice,
              carcassonne::Rotation rotation) {
    const Overloaded reaches{
        [&](carcassonne::Side side) { return turned(feature.sides, rotation).contains(side); },
        [&](carcassonne::HalfSide half) { return turned(feature.halves, rotation).contains(half); }};
    return feature.kind == choice.feature && (!choice.edge || std::visit(reaches, *choice.edge));
}

class ExampleDiagram {
public:
    ExampleDiagram(TileBox& box, const carcassonne::Replay& replay) : box_(box), game_(replay.game) {
        for (const carcassonne::Laid& laid : game_.board().tiles()) {
            const QPointF centre = centreOf(laid.at);
            items_.push_back({box.framed(game_.rules()[laid.kind].tile, laid.rotation).drawing, centre});
            extent_ |= Outline::square(art::tileSize).bounds().translated(centre);
        }
    }

    void addTurn(const RecordedTurn& turn, int seat, int number) {
        if (turn.follower) {
            addFollower(*turn.follower, turn.follower->at.value_or(turn.at), seat);
        }
        for (const carcassonne::RecordedChoice& choice : turn.choices) {
            using enum carcassonne::MoveKind;
            if (choice.action == ClaimPaths || choice.action == EnterSection) {
                addFigure(art::TablePiece::Follower, seat, centreOf(choice.at.value_or(turn.at)));
            }
        }
        const QPointF corner = centreOf(turn.at) - QPointF(17, 17);
        items_.push_back({[](QPainter& painter) { art::fillOutlined(painter, art::disc(4.6), Qt::white); }, corner});
        addLettering(QString::number(number), 4.6, corner);
    }

    Illustration finish() {
        const QRectF cells(extent_.topLeft() / art::tileSize, extent_.size() / art::tileSize);
        for (int x = qCeil(cells.left()); x < cells.right() && cells.width() < 100; ++x) {
            addLettering(QString::number(x), 4, {x * art::tileSize, extent_.top() - 5}, quiet);
        }
        for (int y = qCeil(cells.top()); y < cells.bottom() && cells.height() < 100; ++y) {
            addLettering(QString::number(y), 4, {extent_.left() - 6, y * art::tileSize}, quiet);
        }
        return {grouped(std::move(items_)), extent_.adjusted(-11, -9, 1, 1)};
    }

private:
    void addLettering(const QString& text, double height, QPointF at, const QColor& colour = art::palette::ink) {
        items_.push_back({[colour, path = art::lettering(text, art::Typeface::BodyBold, height)](QPainter& painter) {
                              painter.fillPath(path, colour);
                          },
                          at});
    }

    void addFigure(art::TablePiece piece, int seat, QPointF at) {
        constexpr double enlarged = 1.3;
        items_.push_back({box_.pictureOf(piece, seat).drawing, at, enlarged});
        const QColor colour = art::palette::players[static_cast<std::size_t>(seat) % art::palette::players.size()];
        addLettering(QString::number(seat + 1), 3.4, at + QPointF(0, 0.6),
                     qGray(colour.rgb()) > 140 ? art::palette::ink : QColor(Qt::white));
    }

    void addFollower(const carcassonne::FollowerChoice& choice, carcassonne::Cell cell, int seat) {
        using enum art::TablePiece;
        static constexpr std::array pieces{Follower, BigFollower, Mayor, Wagon, Builder, Pig, Barn};
        const carcassonne::Laid* laid = game_.board().tileAt(cell);
        if (laid == nullptr) {
            return;
        }
        const carcassonne::Tile& tile = *game_.rules()[laid->kind].tile;
        const bool field = choice.feature == FeatureKind::Field;
        const std::vector<carcassonne::Feature> features = field ? fieldsOf(tile) : tile.features;
        const auto found = std::ranges::find_if(
            features, [&](const carcassonne::Feature& each) { return isChosen(each, choice, laid->rotation); });
        art::TablePiece piece = pieces[indexOf(choice.figure)];
        QPointF offset;
        if (found != features.end()) {
            const art::RegionIndex region{field, static_cast<std::size_t>(found - features.begin())};
            offset = art::regionsOf(tile, {.rotation = laid->rotation})[region].spot -
                     QPointF(art::tileSize, art::tileSize) / 2;
            const bool lord = has(found->marks, carcassonne::Mark::LordCastle) &&
                              isActive(box_.scenario, carcassonne::Mark::LordCastle);
            piece = piece != Follower ? piece : field ? Farmer : lord ? Lord : Follower;
        }
        addFigure(piece, seat, centreOf(cell) + offset);
    }

    TileBox& box_;
    const carcassonne::Game& game_;
    std::vector<Item> items_;
    QRectF extent_;
};

Text accountOf(const carcassonne::ReplayedTurn& turn) {
    Text account("{}:", carcassonne::playerName(turn.seat));
    for (const Text& line : turn.log) {
        account = Text("{} {}.", account, line);
    }
    return account;
}

void writeExample(Flow& flow, TileBox& box, const carcassonne::Example& example, const carcassonne::Replay& replay) {
    ExampleDiagram diagram(box, replay);
    std::vector<Prose> lines;
    for (std::size_t index = 0; index < std::min(replay.turns.size(), example.turns.size()); ++index) {
        const carcassonne::ReplayedTurn& turn = replay.turns[index];
        if (turn.at) {
            diagram.addTurn(example.turns[index], turn.seat, static_cast<int>(index) + 1);
        }
        const bool scores =
            std::ranges::count(turn.events, carcassonne::EventKind::Scored, &carcassonne::Event::kind) > 0;
        if (scores || replay.turns.size() <= mostTurnsTold) {
            lines.push_back(headed(QString::number(index + 1), translated(accountOf(turn))));
        }
    }
    if (replay.problem) {
        lines.push_back(headed(QObject::tr("Not allowed"), translated(Text("{}.", replay.problem->message)), ": "));
    }
    const std::vector<int> scores = replay.turns.empty() ? replay.game.scores() : replay.turns.back().scores;
    lines.push_back(headed(QObject::tr("Scores"), translated(scoresInWords(scores)), ": "));
    Text ending;
    for (const carcassonne::Event& event : replay.endEvents) {
        ending = sentences({ending, when(event.kind == carcassonne::EventKind::Scored,
                                         Text("{}.", describe(replay.game.state(), event)))});
    }
    if (!ending.empty()) {
        lines.push_back(headed(replay.game.isOver() ? QObject::tr("At the end") : QObject::tr("If the game ended now"),
                               translated(sentences({ending, Text("Totals: {}", scoresInWords(replay.finalScores))})),
                               ": "));
    }
    writeWorkedExample(flow, example.title, diagram.finish(), 0.55, lines);
}

} // namespace

void writeExamples(Flow& flow, TileBox& box) {
    if (box.scenario.examples.empty()) {
        return;
    }
    flow.chapter(QObject::tr("Examples"), 1);
    flow.paragraph(QObject::tr("White discs number the turns. Each follower is shown where it was first placed, with "
                               "its player's number. A place such as 2,0 is a column and a row."),
                   {.size = 2.7, .colour = quiet});
    flow.keepWithNext();
    const std::shared_ptr<const carcassonne::Rules> rules = compile(box.scenario, box.library);
    for (const Shared<carcassonne::Example>& example : box.scenario.examples) {
        writeExample(flow, box, *example, replay(rules, *example));
    }
}

} // namespace tilewright::print
