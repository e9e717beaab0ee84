#include "model/files/jcz/messages.h"

#include "model/files/files.h"
#include "model/files/jcz/json.h"

#include <algorithm>

namespace tilewright::files::jcz {

using carcassonne::FeatureKind;
using carcassonne::FigureKind;
using carcassonne::MoveKind;
using carcassonne::RecordedChoice;

namespace {

// Each list is in the order of our enum.
constexpr auto figureWords =
    std::to_array<std::string_view>({"small", "big", "mayor", "wagon", "builder", "pig", "barn"});
constexpr auto halfWords = std::to_array<std::string_view>({"NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"});

Malformed unknown(const char* key, const std::string& value) {
    return {{}, Text("its {} is \"{}\", which Tilewright does not play", key, value)};
}

/// Looks up a key's text, and throws if it is not among those given.
template <typename T>
T meaningAt(const QJsonObject& parent, const char* key,
            std::initializer_list<std::pair<std::string_view, T>> meanings) {
    const std::string word = textAt(parent, key);
    for (const auto& [known, meaning] : meanings) {
        if (known == word) {
            return meaning;
        }
    }
    throw unknown(key, word);
}

/// Any one side or half-side names a segment.
void readLocation(RecordedChoice& choice, const std::string& location) {
    const auto half = std::ranges::find(halfWords, location.substr(0, 2));
    const bool isAllBut = location.starts_with('_');
    if (location == "I" || location == "II") {
        choice.inner = static_cast<int>(location.size());
    } else if (half != halfWords.end()) {
        choice.edge = static_cast<carcassonne::HalfSide>(half - halfWords.begin());
    } else if (const auto side = parseWord<carcassonne::Side>(location.substr(isAllBut ? 1 : 0, 1))) {
        choice.edge = isAllBut ? opposite(*side) : *side;
    } else {
        throw unknown("location", location);
    }
}

/// A tower is no feature.
void readPointer(RecordedChoice& choice, const QJsonObject& pointer) {
    choice.at = cellAt(pointer, "position");
    choice.feature = meaningAt<std::optional<FeatureKind>>(pointer, "feature",
                                                           {{"City", FeatureKind::City},
                                                            {"Castle", FeatureKind::City},
                                                            {"Road", FeatureKind::Road},
                                                            {"Field", FeatureKind::Field},
                                                            {"Monastery", FeatureKind::Cloister},
                                                            {"Tower", std::nullopt}});
    readLocation(choice, textAt(pointer, "location"));
}

/// Sets the figure, and gives its owner, from 1.
int readMeeple(RecordedChoice& choice, const QJsonObject& holder) {
    const std::string id = textAt(holder, "meepleId");
    const QByteArrayList parts = QByteArray::fromStdString(id).split('.');
    const auto kind = std::ranges::find(figureWords, parts.value(1).toStdString());
    bool hasSeat = false;
    const int seat = parts.value(0).toShort(&hasSeat);
    if (!hasSeat || kind == figureWords.end()) {
        throw unknown("meepleId", id);
    }
    choice.figure = static_cast<FigureKind>(kind - figureWords.begin());
    return seat + 1;
}

void readMeeplePointer(RecordedChoice& choice, const QJsonObject& pointer) {
    readPointer(choice, objectAt(pointer, "featurePointer"));
    choice.owner = readMeeple(choice, pointer);
}

void readDeployment(RecordedChoice& choice, const QJsonObject& payload) {
    readPointer(choice, objectAt(payload, "pointer"));
    choice.player = readMeeple(choice, payload);
    if (choice.figure == FigureKind::Barn) {
        choice = {.action = MoveKind::PlaceBarn, .player = choice.player, .at = choice.at};
    } else {
        choice.action = choice.feature ? MoveKind::PlaceFigure : MoveKind::ManTower;
    }
}

void readToken(RecordedChoice& choice, const QJsonObject& payload) {
    choice.action = meaningAt<MoveKind>(
        payload, "token",
        {{"TOWER_PIECE", MoveKind::BuildTower}, {"BRIDGE", MoveKind::BuildBridge}, {"CASTLE", MoveKind::BuildCastle}});
    readPointer(choice, objectAt(payload, "pointer"));
    if (choice.action == MoveKind::BuildBridge) {
        choice.feature.reset();
    }
}

void readNeutralMove(RecordedChoice& choice, const QJsonObject& payload) {
    choice.action = meaningAt<MoveKind>(payload, "figureId",
                                        {{"dragon.1", MoveKind::MoveDragon}, {"fairy.1", MoveKind::MoveFairy}});
    if (payload["to"].isObject()) {
        readMeeplePointer(choice, objectAt(payload, "to"));
    } else {
        choice.at = cellAt(payload, "to");
    }
}

Message readMessage(const std::string& type, const QJsonObject& payload) {
    Message message{.isCommit = type == "COMMIT"};
    RecordedChoice& choice = message.choice;
    if (type == "PLACE_TILE") {
        choice.tile = {textAt(payload, "tileId")};
        choice.action = choice.tile->text == "AM/A" ? MoveKind::PlaceAbbey : MoveKind::PlaceTile;
        choice.at = cellAt(payload, "position");
        message.rotation = rotationAt(payload, "rotation");
    } else if (type == "DEPLOY_MEEPLE") {
        readDeployment(choice, payload);
    } else if (type == "PLACE_TOKEN") {
        readToken(choice, payload);
    } else if (type == "MOVE_NEUTRAL_FIGURE") {
        readNeutralMove(choice, payload);
    } else if (type == "RETURN_MEEPLE") {
        choice.action = meaningAt<MoveKind>(payload, "source",
                                            {{"PRINCESS", MoveKind::Dismiss}, {"SIEGE_ESCAPE", MoveKind::Escape}});
        readMeeplePointer(choice, objectAt(payload, "pointer"));
    } else if (type == "CAPTURE_FOLLOWER") {
        choice.action = MoveKind::Capture;
        readMeeplePointer(choice, objectAt(payload, "pointer"));
        message.prisoner = textAt(objectAt(payload, "pointer"), "meepleId");
    } else if (type == "PAY_RANSOM" || type == "EXCHANGE_FOLLOWER") {
        choice.action = type == "PAY_RANSOM" ? MoveKind::PayRansom : MoveKind::Exchange;
        message.prisoner = textAt(payload, "meepleId");
        choice.player = readMeeple(choice, payload);
    } else if (type == "BAZAAR_BID") {
        choice.action = MoveKind::Bid;
        choice.price = numberAt(payload, "price", limits::number);
        message.lot = numberAt(payload, "supplyIndex", limits::count);
    } else if (type == "BAZAAR_BUY_OR_SELL") {
        choice.action = meaningAt<MoveKind>(payload, "value", {{"BUY", MoveKind::Buy}, {"SELL", MoveKind::Sell}});
    } else if (type != "PASS" && !message.isCommit) {
        throw unknown("type", type);
    }
    return message;
}

} // namespace

std::vector<Message> readMessages(const QJsonArray& replay) {
    std::vector<Message> messages;
    for (qsizetype index = 0; index < replay.size(); ++index) {
        try {
            const QJsonObject entry = replay[index].toObject();
            if (const std::string type = textAt(entry, "type"); type != "UNDO") {
                messages.push_back(readMessage(type, entry["payload"].toObject()));
            } else if (!messages.empty()) {
                messages.pop_back();
            }
        } catch (const Malformed& fault) {
            throw Malformed{{}, Text("message {} of the replay: {}", index + 1, fault.cause)};
        }
    }
    return messages;
}

} // namespace tilewright::files::jcz
