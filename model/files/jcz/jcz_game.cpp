#include "model/files/jcz/jcz_game.h"

#include "model/files/jcz/hidden_draws.h"
#include "model/files/jcz/json.h"
#include "model/files/jcz/messages.h"
#include "model/files/jcz/setup.h"

#include <QJsonDocument>
#include <QVersionNumber>

namespace tilewright::files {
namespace jcz {
namespace {

QJsonObject parseGame(const QByteArray& bytes) {
    const QByteArray text = QByteArray::fromStdString(decodeText(bytes));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isObject()) {
        return document.object();
    }
    const QByteArray before = text.left(error.offset);
    const LineAndColumn position{static_cast<int>(before.count('\n')) + 1,
                                 static_cast<int>(before.size() - before.lastIndexOf('\n'))};
    if (!document.isNull() || !text.trimmed().startsWith('{')) {
        throw Malformed{{}, Text("this is not a JCloisterZone game, which is one JSON object")};
    }
    throw Malformed{position, Text("the game is cut off or damaged: {}", error.errorString().toStdString())};
}

JczGame playGame(const QJsonObject& file) {
    const std::shared_ptr<carcassonne::Rulebook> rules = rulesFor(objectAt(file, "setup"));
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
    std::vector<carcassonne::TileId> drawOrder;
    for (const QJsonValue& id : annotations["drawOrder"].toArray()) {
        drawOrder.push_back({id.toString().toStdString()});
    }
    const std::vector<Message> messages = readMessages(listAt(file, "replay"));

    const QString title = file["test"]["description"].toString(file["name"].toString());
    const carcassonne::Game start(rules, static_cast<int>(players.size()));
    return {title.toStdString(), players, replayMessages(start, messages, drawOrder)};
}

/// Older saves are laid out otherwise, so their version says more than the first key that is missing.
JczGame playGameOfAnyVersion(const QJsonObject& file) {
    try {
        return playGame(file);
    } catch (const Malformed&) {
        const QVersionNumber oldestRead(5, 7);
        const auto version = QVersionNumber::fromString(file["appVersion"].toString());
        if (version.isNull() || version >= oldestRead) {
            throw;
        }
        throw Malformed{{},
                        Text("this is a save of JCloisterZone version {}; Tilewright reads those of {} and later",
                             version.toString().toStdString(), oldestRead.toString().toStdString())};
    }
}

} // namespace
} // namespace jcz

bool isJczGame(const QString& path) {
    return path.endsWith(".jcz", Qt::CaseInsensitive);
}

Result<JczGame> replayJcz(const QByteArray& bytes, const QString& path) {
    return naming(path, [&] { return jcz::playGameOfAnyVersion(jcz::parseGame(bytes)); });
}

} // namespace tilewright::files
