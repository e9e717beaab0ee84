#include "views/print/tabletop/saved_game.h"

#include "model/common/random.h"
#include "views/art/catan/pieces.h"
#include "views/art/palette.h"
#include "views/print/text/markup.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tilewright::print {
namespace {

// In the simulator's units, which are about an inch. Its large table is 88 by 52 of them, with its top near height 1.
constexpr double tableTop = 1;
constexpr QSizeF roomForMap(60, 34);
constexpr double cardHeight = 3.06;
constexpr double tokenWidth = 2;
constexpr double thickness = 0.1;

/// The simulator's names for the colours nearest to the seats'.
constexpr std::array seatColours{"Red", "Blue", "Yellow", "Green", "Brown", "White", "Orange", "Purple"};

/// Where something lies, with y growing towards the first seat as it does on the map.
struct Pose {
    QPointF at;
    double degrees = 0;
    bool isFaceDown = false;
    double lift = 0.5;
};

QJsonObject colourOf(const QColor& colour) {
    return {{"r", colour.redF()}, {"g", colour.greenF()}, {"b", colour.blueF()}};
}

QJsonObject transformOf(const Pose& pose, double scale, double upwards = 1) {
    return {{"posX", pose.at.x()},
            {"posY", tableTop + pose.lift},
            {"posZ", -pose.at.y()},
            {"rotX", 0},
            {"rotY", std::fmod(540 + pose.degrees, 360)},
            {"rotZ", pose.isFaceDown ? 180 : 0},
            {"scaleX", scale},
            {"scaleY", upwards},
            {"scaleZ", scale}};
}

QJsonObject merged(QJsonObject object, const QJsonObject& more) {
    for (auto entry = more.begin(); entry != more.end(); ++entry) {
        object[entry.key()] = entry.value();
    }
    return object;
}

/// Makes an object, once it is known where that goes.
using Placeable = std::function<QJsonObject(Pose)>;

class SavedGame {
public:
    SavedGame(const Spread& spread, const Textures& textures, const AddressOf& addressOf)
        : spread_(spread), textures_(textures), addressOf_(addressOf) {
        const QRectF extent = spread.extent();
        // A map has the table to itself, where tiles need room to spread.
        scale_ = std::min({(spread.grid > 0 ? 1 : 1.5) / inch, roomForMap.width() / std::max(extent.width(), 1.0),
                           roomForMap.height() / std::max(extent.height(), 1.0)});
        middle_ = spread.grid > 0 ? QPointF((extent.center() / spread.grid).toPoint()) * spread.grid : extent.center();
    }

    QJsonObject whole(const QString& title, bool hasRulebook) {
        std::map<int, std::vector<Placeable>> bySeat = piles();
        addExtras(bySeat, hasRulebook);
        arrange(bySeat[0], sharedSpots());
        for (int seat = 1; seat <= spread_.seats; ++seat) {
            arrange(bySeat[seat], spotsOf(seat));
            addHand(seat);
        }
        layOut();
        const double grid = spread_.grid * scale_;
        return {{"SaveName", withoutBbCode(title)},
                {"GameMode", withoutBbCode(title)},
                {"Note", withoutBbCode(spread_.remarks.join('\n'))},
                {"Gravity", 0.5},
                {"PlayArea", 1},
                {"Table", "Table_Custom"},
                {"TableURL", addressOf_(textures_.cloth)},
                {"Sky", "Sky_Museum"},
                {"Hands", QJsonObject{{"Enable", true}}},
                {"Grid", grid > 0 ? QJsonObject{{"Type", 0}, {"Snapping", true}, {"xSize", grid}, {"ySize", grid}}
                                  : QJsonObject{{"Snapping", false}, {"xSize", 2}, {"ySize", 2}}},
                {"ObjectStates", objects_}};
    }

private:
    QJsonObject object(const char* type, const QString& name, const QJsonObject& transform, const QJsonObject& more) {
        return merged({{"GUID", QString::number(0x100000 + ++made_, 16)},
                       {"Name", type},
                       {"Nickname", withoutBbCode(name)},
                       {"Transform", transform},
                       {"ColorDiffuse", colourOf(Qt::white)},
                       {"Grid", false}},
                      more);
    }

    QJsonObject sheetOf(const Cutout& card) const {
        const std::size_t index = textures_.cards.at(&card).sheet;
        const Textures::Sheet& sheet = textures_.sheets[index];
        // Type 1 has square corners.
        return {{QString::number(index + 1), QJsonObject{{"FaceURL", addressOf_(sheet.pictures.front)},
                                                         {"BackURL", addressOf_(sheet.pictures.back)},
                                                         {"NumWidth", sheet.columns},
                                                         {"NumHeight", sheet.rows},
                                                         {"BackIsHidden", true},
                                                         {"UniqueBack", true},
                                                         {"Type", 1}}}};
    }

    QJsonObject objectOf(const Cutout& piece, Pose pose) {
        const QSizeF size = pictureSizeOf(piece.outline) * scale_;
        if (piece.isCard) {
            const Textures::Cell cell = textures_.cards.at(&piece);
            const bool isTile = size.width() == size.height();
            const double height = isTile ? size.height() : piece.outline.height / inch;
            return object("Card", piece.name, transformOf(pose, height / cardHeight),
                          {{"CardID", 100 * static_cast<int>(cell.sheet + 1) + cell.index},
                           {"CustomDeck", sheetOf(piece)},
                           {"HideWhenFaceDown", true},
                           {"Hands", !isTile},
                           {"Grid", isTile}});
        }
        const Textures::Sides& sides = textures_.tokens.at(&piece);
        pose.degrees -= piece.outline.shape == Shape::Hexagon ? Textures::turnOfHexagons : 0;
        // Its numbers for a box, a hexagon and a circle are in the order of Shape.
        const QJsonObject cut{{"Type", static_cast<int>(piece.outline.shape)},
                              {"Thickness", thickness},
                              {"Stackable", false},
                              {"Stretch", piece.outline.shape == Shape::Rectangle}};
        return object("Custom_Tile", piece.name, transformOf(pose, std::min(size.width(), size.height()) / tokenWidth),
                      {{"CustomImage", QJsonObject{{"ImageURL", addressOf_(sides.front)},
                                                   {"ImageSecondaryURL", addressOf_(sides.back)},
                                                   {"CustomTile", cut}}},
                       {"HideWhenFaceDown", pose.isFaceDown},
                       {"Hands", piece.pile.isShuffled}});
    }

    QJsonObject bagOf(const QString& name, const QJsonArray& contents, const Pose& pose, const Pile& pile = {}) {
        constexpr double size = 0.7;
        // Order 2 draws at random.
        return object(
            "Bag", name, transformOf({pose.at}, size, size),
            {{"ContainedObjects", contents},
             {"Bag", QJsonObject{{"Order", pile.isShuffled ? 2 : 0}}},
             {"ColorDiffuse", colourOf(pile.seat > 0 ? art::colourOfPlayer(pile.seat) : art::palette::sand)}});
    }

    QJsonObject pileOf(const QString& name, const std::vector<const Cutout*>& copies, Pose pose) {
        const Cutout& first = *copies.front();
        pose.isFaceDown = first.pile.isShuffled;
        // A deck of one card does not load.
        if (copies.size() == 1) {
            return objectOf(first, pose);
        }
        QJsonArray contents;
        QJsonArray ids;
        QJsonObject sheets;
        for (const Cutout* piece : copies) {
            contents << objectOf(*piece, pose);
            ids << contents.last()[u"CardID"];
            sheets = merged(sheets, contents.last()[u"CustomDeck"].toObject());
        }
        if (!first.isCard) {
            return bagOf(name, contents, pose, first.pile);
        }
        return object("DeckCustom", name, contents.first()[u"Transform"].toObject(),
                      {{"DeckIDs", ids},
                       {"CustomDeck", sheets},
                       {"ContainedObjects", contents},
                       // Or every game would have the order of the file.
                       {"LuaScript", first.pile.isShuffled ? "function onLoad() self.shuffle() end" : ""}});
    }

    /// Seat 0 has those that all share.
    std::map<int, std::vector<Placeable>> piles() {
        using Key = std::tuple<QString, int, bool, bool>;
        std::vector<Key> order;
        std::map<Key, std::vector<const Cutout*>> piles;
        for (const std::shared_ptr<Cutout>& piece : spread_.stock) {
            const Pile& pile = piece->pile;
            const Key key(pile.name.isEmpty() ? piece->name : pile.name, pile.seat, pile.isShuffled, piece->isCard);
            for (int copy = 0; copy < piece->copies; ++copy) {
                if (!piles.contains(key)) {
                    order.push_back(key);
                }
                piles[key].push_back(piece.get());
            }
        }
        std::map<int, std::vector<Placeable>> bySeat;
        Random random(spread_.seed);
        for (const Key& key : order) {
            if (piles[key].front()->pile.isShuffled) {
                random.shuffle(piles[key]);
            }
            bySeat[std::get<int>(key)].emplace_back(
                std::bind_front(&SavedGame::pileOf, this, std::get<QString>(key), piles[key]));
        }
        return bySeat;
    }

    void addExtras(std::map<int, std::vector<Placeable>>& bySeat, bool hasRulebook) {
        if (hasRulebook) {
            objects_ << object("Custom_PDF", QObject::tr("Rulebook"), transformOf({{-37, 0}}, 2),
                               {{"CustomPDF", QJsonObject{{"PDFUrl", addressOf_(rulebookSuffix)}, {"PDFPage", 0}}}});
        }
        for (double x = 0; const Spread::Die& die : spread_.dice) {
            objects_ << object("Die_6_Rounded", die.name, transformOf({{-39 + 2 * x++, 12}}, 1),
                               {{"ColorDiffuse", colourOf(die.colour)}, {"Description", die.remark}});
        }
        for (int seat = 1; spread_.keepsScore && seat <= spread_.seats; ++seat) {
            bySeat[seat].insert(bySeat[seat].begin(), [this, seat](const Pose& pose) {
                return object("Counter", QObject::tr("Points of player %1").arg(seat),
                              transformOf({pose.at, pose.degrees - 180}, 0.8, 0.8),
                              {{"Counter", QJsonObject{{"value", 0}}}});
            });
        }
    }

    /// What has no spot of its own goes into a bag on the last.
    void arrange(const std::vector<Placeable>& things, const std::vector<Pose>& spots) {
        const std::size_t apart = things.size() > spots.size() ? spots.size() - 1 : things.size();
        QJsonArray rest;
        for (std::size_t index = 0; index < things.size(); ++index) {
            (index < apart ? objects_ : rest) << things[index](index < apart ? spots[index] : spots.back());
        }
        if (!rest.isEmpty()) {
            objects_ << bagOf(QObject::tr("More pieces"), rest, spots.back());
        }
    }

    static std::vector<Pose> sharedSpots() {
        std::vector<Pose> spots;
        for (const double x : {32.5, 35.5, 38.5, 41.5}) {
            for (int row = -4; row <= 4; ++row) {
                spots.push_back({{x, 3.9 * row}});
            }
        }
        return spots;
    }

    /// Clockwise along the two long sides, facing the middle.
    Pose placeOf(int seat) const {
        const int near = (spread_.seats + 1) / 2;
        const bool isNear = seat <= near;
        const int inRow = isNear ? near : spread_.seats - near;
        const double along = 21 * ((isNear ? seat : seat - near) - (inRow + 1) / 2.0);
        return isNear ? Pose{{-along, 29}} : Pose{{along, -29}, 180};
    }

    std::vector<Pose> spotsOf(int seat) const {
        const Pose place = placeOf(seat);
        const double facing = place.at.y() > 0 ? 1 : -1;
        std::vector<Pose> spots;
        for (const double ahead : {5.5, 8.5}) {
            for (int column = -3; column <= 3; ++column) {
                spots.push_back({place.at + facing * QPointF(2.8 * column, -ahead), place.degrees});
            }
        }
        return spots;
    }

    void addHand(int seat) {
        const Pose place = placeOf(seat);
        const QJsonObject zone =
            merged(transformOf({place.at, place.degrees - 180, false, 2.5}, 15, 6), {{"scaleZ", 5}});
        objects_ << object("HandTrigger", {}, zone,
                           {{"FogColor", seatColours.at(static_cast<std::size_t>(seat - 1))},
                            {"ColorDiffuse", merged(colourOf(art::colourOfPlayer(seat)), {{"a", 0}})},
                            {"Locked", true}});
    }

    void layOut() {
        std::vector<QPointF> tokens;
        for (const Spread::Laid& each : spread_.laid) {
            const QPointF at = (each.at - middle_) * scale_;
            double lift = each.isFaceDown ? thickness : 0;
            // Tokens drop onto the map, and onto each other.
            if (each.piece->outline.shape != Shape::Hexagon && !each.piece->isCard) {
                const auto isBelow = [&](QPointF other) { return QLineF(other, at).length() < 20 * scale_; };
                lift = 2 * thickness * static_cast<double>(2 + std::ranges::count_if(tokens, isBelow));
                tokens.push_back(at);
            }
            objects_ << merged(objectOf(*each.piece, {at, each.degrees, each.isFaceDown, lift}),
                               {{"Locked", each.isFixed}});
        }
    }

    const Spread& spread_;
    const Textures& textures_;
    const AddressOf& addressOf_;
    /// Units to a millimetre.
    double scale_ = 1;
    QPointF middle_;
    int made_ = 0;
    QJsonArray objects_;
};

} // namespace

QByteArray savedGameOf(const QString& title, const Spread& spread, const Textures& textures, bool hasRulebook,
                       const AddressOf& addressOf) {
    return QJsonDocument(SavedGame(spread, textures, addressOf).whole(title, hasRulebook)).toJson();
}

} // namespace tilewright::print
