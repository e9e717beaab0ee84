#include "model/files/jcz/jcz_game.h"

#include "model/carcassonne/play/choices.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/refusals.h"
#include "model/files/jcz/json.h"
#include "model/files/jcz/messages.h"
#include "model/files/jcz/setup.h"

#include <QJsonDocument>

#include <map>

namespace tilewright::files {
namespace jcz {

using carcassonne::Move;
using carcassonne::MoveKind;
using carcassonne::RecordedChoice;
using carcassonne::Step;
using carcassonne::TileId;
using carcassonne::TileKind;

namespace {

/// The steps in which a message can be an answer.
EnumSet<Step> stepsAnsweredBy(const RecordedChoice& choice) {
    switch (choice.action) {
    case MoveKind::PlaceTile:
        return {Step::Draw, Step::Place};
    case MoveKind::PlaceAbbey:
        return {Step::Abbey, Step::LastAbbey};
    case MoveKind::PlaceFigure:
        return {Step::Act, Step::Wagon};
    case MoveKind::MoveDragon:
        return {Step::Dragon, Step::LateDragon};
    case MoveKind::Capture:
        return {Step::Capture};
    case MoveKind::BuildCastle:
        return {Step::Castle};
    case MoveKind::Escape:
        return {Step::Escape};
    case MoveKind::Bid:
        return {Step::ChooseLot, Step::Bid};
    default:
        return {Step::Act};
    }
}

/// Plays messages. Each function gives the reason why it cannot, or an empty text.
class MessagePlayer {
public:
    MessagePlayer(carcassonne::Replay& replay, std::vector<TileId> drawOrder)
        : replay_(replay), state_(replay.game.state()), drawOrder_(std::move(drawOrder)) {}

    Text play(std::span<const Message> messages) {
        Text problem = drawAsOrdered();
        for (std::size_t index = 0; problem.empty() && index < messages.size(); ++index) {
            problem = answer(messages[index]);
            if (problem.empty()) {
                problem = drawAsOrdered();
            }
        }
        return problem;
    }

private:
    bool tryMove(const std::optional<Move>& move) {
        if (!move || !replay_.game.isLegal(*move)) {
            return false;
        }
        replay_.play(*move);
        return true;
    }

    Text draw(const TileId& id) {
        const std::optional<TileKind> kind = state_.rules->find(id);
        if (!kind) {
            return Text("the tile \"{}\" is in none of the game's sets", id);
        }
        if (state_.step == Step::Deal) {
            dealt_.resize(state_.bazaar.lots.size());
            dealt_.push_back(id);
        }
        const Move move{.kind = state_.step == Step::Deal ? MoveKind::Deal : MoveKind::Draw, .value = *kind};
        return tryMove(move) ? Text() : whyNoDraw(state_, *kind);
    }

    /// Draws and discards have no messages.
    Text drawAsOrdered() {
        for (Text problem;;) {
            const bool isForced = state_.moves.size() == 1;
            if ((state_.step == Step::Draw && state_.player(state_.inTurn).lot) ||
                (isForced && state_.moves.front().kind == MoveKind::SetAside)) {
                replay_.play(state_.moves.front());
            } else if (!replay_.game.isChance() || drawn_ == drawOrder_.size()) {
                return {};
            } else if (problem = draw(drawOrder_[drawn_++]); !problem.empty()) {
                return problem;
            }
        }
    }

    Text answer(const Message& message) {
        if (message.isCommit) {
            while (state_.step >= Step::Act && state_.step <= Step::Castle && tryMove(Move{})) {
            }
            return {};
        }
        if (message.choice.action == MoveKind::Pass) {
            return tryMove(Move{}) || tryMove(Move{.kind = MoveKind::SetAside}) ? Text() : outOfTurn(message.choice);
        }
        // JCloisterZone takes a ransom at any time, and here it is paid once the tile is down.
        if (message.choice.action == MoveKind::PayRansom && state_.step < Step::Act && !earlyRansom_) {
            earlyRansom_ = message;
            return {};
        }
        while (!stepsAnsweredBy(message.choice).contains(state_.step) && state_.step != Step::Exchange &&
               tryMove(Move{})) {
            if (Text problem = drawAsOrdered(); !problem.empty()) {
                return problem;
            }
        }
        Text problem = choose(message);
        if (problem.empty() && earlyRansom_ && state_.step >= Step::Act) {
            problem = choose(*std::exchange(earlyRansom_, std::nullopt));
        }
        return problem;
    }

    Text outOfTurn(const RecordedChoice& choice) const {
        return Text("\"{}\" is no answer to what is asked ({})", choice.action, prompt(state_));
    }

    Text choose(const Message& message) {
        RecordedChoice choice = message.choice;
        if (choice.action == MoveKind::PlaceTile) {
            return place(*choice.tile, *choice.at, message.rotation);
        }
        if (choice.action == MoveKind::PlaceAbbey) {
            return tryMove(Move{.kind = MoveKind::PlaceAbbey, .at = *choice.at}) ? Text()
                                                                                 : whyNoAbbey(state_, *choice.at);
        }
        if (choice.action == MoveKind::PlaceFigure) {
            return deploy(choice);
        }
        if (choice.action == MoveKind::Capture) {
            jailers_[message.prisoner] = state_.inTurn + 1;
        } else if (const auto jailer = jailers_.find(message.prisoner); jailer != jailers_.end()) {
            choice.jailer = jailer->second;
        } else if (choice.action == MoveKind::Bid && state_.step == Step::ChooseLot) {
            choice.action = MoveKind::ChooseLot;
            choice.tile = message.lot < std::ssize(dealt_) ? dealt_[static_cast<std::size_t>(message.lot)] : TileId();
        }
        return tryMove(moveFor(replay_.game, choice)) ? Text() : whyNoChoice(choice);
    }

    Text place(const TileId& id, carcassonne::Cell at, carcassonne::Rotation rotation) {
        if (Text problem = state_.step == Step::Draw ? draw(id) : Text(); !problem.empty()) {
            return problem;
        }
        if (state_.step != Step::Place) {
            return outOfTurn({MoveKind::PlaceTile});
        }
        if (const TileId& held = (*state_.rules)[*state_.tile.held].tile->id; held != id) {
            return Text("the tile drawn is {}, not {}", held, id);
        }
        return tryMove(placementMove(replay_.game, at, rotation)) ? Text() : whyNoPlacement(state_, at, rotation);
    }

    Text deploy(RecordedChoice choice) {
        if (state_.step == Step::Wagon && choice.figure == carcassonne::FigureKind::Wagon) {
            choice.action = MoveKind::MoveWagon;
            choice.figure.reset();
            return tryMove(moveFor(replay_.game, choice)) ? Text() : whyNoChoice(choice);
        }
        if (state_.step != Step::Act || choice.player != state_.decider + 1) {
            return Text("{} may place no {} now", carcassonne::playerName(*choice.player - 1), *choice.figure);
        }
        const carcassonne::FollowerChoice follower{*choice.feature, choice.edge, *choice.figure, choice.at,
                                                   choice.inner};
        return tryMove(moveFor(replay_.game, follower)) ? Text() : whyNoFigure(state_, follower);
    }

    carcassonne::Replay& replay_;
    const carcassonne::State& state_;
    std::vector<TileId> drawOrder_;
    std::size_t drawn_ = 0;
    /// The bazaar's tiles, as they were turned up.
    std::vector<TileId> dealt_;
    /// Who last captured each follower, from 1.
    std::map<std::string, int> jailers_;
    std::optional<Message> earlyRansom_;
};

QJsonObject parseGame(const QByteArray& bytes) {
    const QByteArray text = QByteArray::fromStdString(decodeText(bytes));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isObject()) {
        return document.object();
    }
    const QByteArray before = text.left(error.offset);
    const Position position{static_cast<int>(before.count('\n')) + 1,
                            static_cast<int>(before.size() - before.lastIndexOf('\n'))};
    if (!document.isNull() || !text.trimmed().startsWith('{')) {
        throw Malformed{{}, Text("this is not a JCloisterZone game, which is one JSON object")};
    }
    throw Malformed{position, Text("the game is cut off or damaged: {}", error.errorString().toStdString())};
}

JczGame playGame(const QJsonObject& file) {
    const std::shared_ptr<carcassonne::Rules> rules = rulesFor(objectAt(file, "setup"));
    std::vector<std::string> players;
    for (const QJsonValue& player : listAt(file, "players")) {
        players.push_back(player["name"].toString().toStdString());
    }
    if (!limits::players.contains(std::ssize(players))) {
        throw Malformed{
            {}, Text("the game has {} players, and a table seats 1 to {}", players.size(), limits::players.highest)};
    }
    const QJsonObject annotations = file["gameAnnotations"].toObject();
    if (annotations.contains("endTurn")) {
        rules->mostDraws = numberAt(annotations, "endTurn", {0, limits::number.highest});
    }
    std::vector<TileId> drawOrder;
    for (const QJsonValue& id : annotations["drawOrder"].toArray()) {
        drawOrder.push_back({id.toString().toStdString()});
    }
    const std::vector<Message> messages = readMessages(listAt(file, "replay"));

    const QString title = file["test"]["description"].toString(file["name"].toString());
    JczGame game{title.toStdString(), players, carcassonne::Replay({rules, static_cast<int>(players.size())})};
    if (Text problem = MessagePlayer(game.replay, std::move(drawOrder)).play(messages); !problem.empty()) {
        game.replay.refuse(std::move(problem));
    }
    game.replay.conclude();
    return game;
}

} // namespace
} // namespace jcz

bool isJczGame(const QString& path) {
    return path.endsWith(".jcz", Qt::CaseInsensitive);
}

Result<JczGame> replayJcz(const QByteArray& bytes, const QString& path) {
    return naming(path, [&] { return jcz::playGame(jcz::parseGame(bytes)); });
}

} // namespace tilewright::files
