#include "model/files/jcz/messages.h"

#include "model/files/files.h"
#include "model/files/jcz/json.h"

#include <algorithm>

namespace tilewright::files::jcz {

using carcassonne::FeatureKind;
using carcassonne::RecordedChoice;

namespace {

/// Theirs, and our key.
constexpr auto figureWords = std::to_array<std::pair<std::string_view, const char*>>({{"small", "follower"},
                                                                                      {"big", "big-follower"},
                                                                                      {"mayor", "mayor"},
                                                                                      {"wagon", "wagon"},
                                                                                      {"builder", "builder"},
                                                                                      {"pig", "pig"},
                                                                                      {"barn", "barn"}});
/// In the order of our enum.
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
    const auto kind =
        std::ranges::find(figureWords, parts.value(1).toStdString(), [](const auto& each) { return each.first; });
    bool hasSeat = false;
    const int seat = parts.value(0).toShort(&hasSeat);
    if (!hasSeat || kind == figureWords.end()) {
        throw unknown("meepleId", id);
    }
    choice.figure = {kind->second};
    return seat + 1;
}

void readMeeplePointer(RecordedChoice& choice, const QJsonObject& pointer) {
    readPointer(choice, objectAt(pointer, "featurePointer"));
    choice.owner = readMeeple(choice, pointer);
}

void readDeployment(RecordedChoice& choice, const QJsonObject& payload) {
    readPointer(choice, objectAt(payload, "pointer"));
    choice.player = readMeeple(choice, payload);
    if (choice.figure->text == "barn") {
        choice = {.action = {"place-barn"}, .player = choice.player, .at = choice.at};
    } else {
        choice.action.text = choice.feature ? "place-figure" : "man-tower";
    }
}

void readToken(RecordedChoice& choice, const QJsonObject& payload) {
    choice.action.text = meaningAt<const char*>(
        payload, "token", {{"TOWER_PIECE", "build-tower"}, {"BRIDGE", "build-bridge"}, {"CASTLE", "build-castle"}});
    readPointer(choice, objectAt(payload, "pointer"));
    if (choice.action.text == "build-bridge") {
        choice.feature.reset();
    }
}

void readNeutralMove(RecordedChoice& choice, const QJsonObject& payload) {
    choice.action.text =
        meaningAt<const char*>(payload, "figureId", {{"dragon.1", "move-dragon"}, {"fairy.1", "move-fairy"}});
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
        choice.action.text = choice.tile->text == "AM/A" ? "place-abbey" : "place-tile";
        choice.at = cellAt(payload, "position");
        message.rotation = rotationAt(payload, "rotation");
    } else if (type == "DEPLOY_MEEPLE") {
        readDeployment(choice, payload);
    } else if (type == "PLACE_TOKEN") {
        readToken(choice, payload);
    } else if (type == "MOVE_NEUTRAL_FIGURE") {
        readNeutralMove(choice, payload);
    } else if (type == "RETURN_MEEPLE") {
        choice.action.text =
            meaningAt<const char*>(payload, "source", {{"PRINCESS", "dismiss"}, {"SIEGE_ESCAPE", "escape"}});
        readMeeplePointer(choice, objectAt(payload, "pointer"));
    } else if (type == "CAPTURE_FOLLOWER") {
        choice.action.text = "capture";
        readMeeplePointer(choice, objectAt(payload, "pointer"));
        message.prisoner = textAt(objectAt(payload, "pointer"), "meepleId");
    } else if (type == "PAY_RANSOM" || type == "EXCHANGE_FOLLOWER") {
        choice.action.text = type == "PAY_RANSOM" ? "pay-ransom" : "exchange";
        message.prisoner = textAt(payload, "meepleId");
        choice.player = readMeeple(choice, payload);
    } else if (type == "BAZAAR_BID") {
        choice.action.text = "bid";
        choice.amount = numberAt(payload, "price", limits::number);
        message.lot = numberAt(payload, "supplyIndex", limits::count);
    } else if (type == "BAZAAR_BUY_OR_SELL") {
        choice.action.text = meaningAt<const char*>(payload, "value", {{"BUY", "buy"}, {"SELL", "sell"}});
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
