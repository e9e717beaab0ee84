#include "tests/support/scenario_text.h"
#include "views/art/catan/arrangement.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/looks.h"
#include "views/art/catan/own_markers.h"
#include "views/art/palette.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::art;
using catan::Cell;
using catan::Corner;

namespace {

catan::Scenario islandWith(const QByteArray& markers) {
    return std::get<catan::Scenario>(testing::fileFrom(testing::smallIsland + R"(things:
  - {id: lamp, kind: token}
  - {id: well, kind: site}
  - {id: dragon, kind: figure}
  - {id: chest, kind: deck, faces: [1, 2]}
  - {id: course, kind: track}
  - {id: river, kind: track, drawn_as: river}
markers: )" + markers)
                                         .scenario);
}

template <typename Kind>
std::vector<std::pair<Kind, QPointF>> allOf(const std::vector<PlacedSprite>& sprites) {
    std::vector<std::pair<Kind, QPointF>> found;
    for (const auto& [sprite, at] : sprites) {
        if (const auto* kind = std::get_if<Kind>(&sprite)) {
            found.emplace_back(*kind, at);
        }
    }
    return found;
}

constexpr int pixelsAcross = 400;
constexpr double scale = 3;

QImage pictureOf(const std::function<void(QPainter&)>& drawing) {
    QImage image(pixelsAcross, pixelsAcross, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(pixelsAcross / 2.0, pixelsAcross / 2.0);
    painter.scale(scale, scale);
    drawing(painter);
    return image;
}

/// In millimetres from the origin.
std::vector<QPointF> inkOf(const Sprite& sprite) {
    const QImage image = pictureOf([&](QPainter& painter) { draw(painter, sprite); });
    std::vector<QPointF> ink;
    for (int y = 0; y < pixelsAcross; ++y) {
        for (int x = 0; x < pixelsAcross; ++x) {
            if (qAlpha(image.pixel(x, y)) > 64) {
                ink.push_back((QPointF(x + 0.5, y + 0.5) - QPointF(pixelsAcross, pixelsAcross) / 2) / scale);
            }
        }
    }
    return ink;
}

} // namespace

class MarkerArtTest : public QObject {
    Q_OBJECT

private slots:
    void markersOnOnePlaceHideNeitherEachOtherNorTheNumber() {
        const auto markers = allOf<OwnMarker>(arrangementOf(
            islandWith("[{thing: lamp, at: [1, 0]}, {thing: well, at: [1, 0]}, {thing: dragon, at: [1, 0]}]")));
        QCOMPARE(markers.size(), 3U);
        for (const auto& [marker, at] : markers) {
            QCOMPARE(cellAt(at), (Cell{1, 0}));
            QVERIFY(QLineF(at, positionOf(Cell{1, 0})).length() >= radiusOf(marker) + tokenSize / 2);
            for (const auto& [other, there] : markers) {
                QVERIFY(other == marker || QLineF(at, there).length() >= radiusOf(marker) + radiusOf(other) - 1);
            }
        }
    }

    void aMarkerMakesWayForAPieceInPlayAndIsFoundThere() {
        const catan::Scenario map = islandWith("[{thing: lamp, corner: [1, 0, N]}]");
        const std::array<catan::Place, 1> built{Corner{{1, 0}}};
        QCOMPARE(allOf<OwnMarker>(arrangementOf(map)).at(0).second, positionOf(built[0]));
        const QPointF aside = allOf<OwnMarker>(arrangementOf(map, {}, built)).at(0).second;
        QVERIFY(QLineF(aside, positionOf(built[0])).length() > 15);
        QVERIFY(markerAt(map, aside, built) == 0U);
        QVERIFY(!markerAt(map, aside));
    }

    void aDecksMarkerLiesFaceDownUntilItHasANumber() {
        const auto markers = allOf<OwnMarker>(
            arrangementOf(islandWith("[{thing: chest, at: [1, 0]}, {thing: chest, at: [2, 0], number: 2}]")));
        QVERIFY(markers.at(0).first.form == OwnMarker::Form::FaceDown);
        QVERIFY(markers.at(1).first.form == OwnMarker::Form::Token);
    }

    void aLoopHasAnArrowForEachStep() {
        const auto arrows = allOf<TrackArrow>(arrangementOf(islandWith(R"([{thing: course, at: [1, 0], number: 1},
  {thing: course, at: [2, 0], number: 2}, {thing: course, at: [1, 1], number: 3}])")));
        QCOMPARE(arrows.size(), 3U);
        QCOMPARE(arrows[0].first.degrees, 90);
    }

    void twoRiversThatTouchEachKeepTheirOwnCourseToTheSea() {
        const auto reaches = allOf<RiverReach>(arrangementOf(islandWith(R"([{thing: river, at: [0, 1], number: 1},
  {thing: river, at: [1, 0], number: 2}, {thing: river, at: [1, 1], number: 1}, {thing: river, at: [2, 1], number: 2}])")));
        // Each reach has its banks and its water.
        QCOMPARE(reaches.size(), 8U);
        QCOMPARE(reaches[2].first.to, 90);
        QVERIFY(reaches[1].first.end == RiverReach::End::Mouth && reaches[3].first.end == RiverReach::End::Mouth);
    }

    void aRiverLeavesTheNumberTokenFreeAndKeepsToItsBounds() {
        for (const std::optional<int> from : {std::optional<int>(), {30}, {90}, {150}, {210}}) {
            for (const RiverReach::End end : {RiverReach::End::Mouth, RiverReach::End::Pond}) {
                const RiverReach reach{.from = from,
                                       .to = 330,
                                       .headingOut = 330,
                                       .end = end,
                                       .step = 5,
                                       .isBank = end == RiverReach::End::Pond};
                for (const QPointF point : inkOf(reach)) {
                    QVERIFY(QLineF({}, point).length() > tokenSize / 2);
                    QVERIFY(boundsOf(reach).contains(point));
                }
            }
        }
    }

    void theFullestMarkersAndLongestLabelsKeepToTheirBounds() {
        std::vector<Sprite> sprites{PlaceName{std::string(300, 'W')}, PlaceName{"Åj"}};
        for (const OwnMarker::Form form : {OwnMarker::Form::Token, OwnMarker::Form::Site, OwnMarker::Form::Figure}) {
            sprites.emplace_back(OwnMarker{form, {.name = "Wide Wall"}, 12, 99, 8, 0, true});
            sprites.emplace_back(OwnMarker{form, {.name = "Wide Wall"}, 88, 99, 8});
        }
        for (const Sprite& sprite : sprites) {
            const QRectF bounds = boundsOf(sprite);
            QVERIFY(std::ranges::all_of(inkOf(sprite), [&](QPointF point) { return bounds.contains(point); }));
        }
    }

    void anOwnBuildingHasItsOwnersColour() {
        const QImage image = pictureOf([](QPainter& painter) { drawLook(painter, Emblem{Icon::Tower}, 2); });
        QCOMPARE(image.pixelColor(pixelsAcross / 2 + qRound(8.3 * scale), pixelsAcross / 2), palette::players[1]);
    }
};

QTEST_MAIN(MarkerArtTest)
#include "marker_art_test.moc"
