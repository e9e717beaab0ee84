// Makes the two templates of own ideas in the window, and compares them with the bundled files. Examples aside.

#include "model/files/bundled.h"
#include "tests/support/property_rows.h"
#include "tests/support/window_driver.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

template <typename Scenario>
Scenario templateCalled(const QString& name) {
    return std::get<Scenario>(files::loadBundled(":/scenarios/" + name + ".yaml").scenario);
}

/// Rows of one label repeat, so this one is counted from the row that it belongs to.
QModelIndex rowUnder(const QTreeView& panel, const QString& parent, const QString& label) {
    return panel.model()
        ->match(panel.model()->index(0, 0, rowCalled(panel, parent)), Qt::DisplayRole, label, 1, Qt::MatchExactly)
        .at(0);
}

void setRowUnder(const WindowDriver& driver, const QString& parent, const QString& label, const QVariant& value) {
    const QTreeView& panel = panelWith(driver, parent);
    panel.model()->setData(rowUnder(panel, parent, label).siblingAtColumn(1), value);
}

void describe(const WindowDriver& driver, const About& about) {
    setRow(driver, "Title", QString::fromStdString(about.title));
    setRow(driver, "Description", QString::fromStdString(about.description));
}

void paint(MapDriver& driver, const catan::Hex& hex) {
    constexpr std::string_view terrainKeys = "WHPFMDGS";
    driver.press(terrainKeys.at(indexOf(hex.terrain)), Qt::ShiftModifier);
    driver.click(hex.at);
    if (hex.number) {
        QTest::keyClicks(&driver.canvas(), QString::number(hex.number->value));
    }
}

void paint(MapDriver& driver, const catan::Region& region) {
    pressRow(driver, "Add a region");
    for (const catan::Cell cell : region.cells) {
        driver.click(cell);
    }
}

/// A drag between the feature's sides, or a click if it has one.
void draw(WindowDriver& driver, const carcassonne::Feature& feature) {
    static const EnumMap<carcassonne::Side, QPointF> inside{{{{22.5, 1}, {44, 22.5}, {22.5, 44}, {1, 22.5}}}};
    const QPointF from = feature.sides.empty() ? QPointF(22.5, 22.5) : inside[feature.sides.front()];
    const QPointF to =
        feature.sides.size() < 2 ? from : inside[(feature.sides - carcassonne::Sides{feature.sides.front()}).front()];
    const QString tool = feature.own ? "Wood" : titleOf(feature.kind);
    driver.pick(tool);
    driver.drag(*driver.find<views::Canvas>("tile"), from, to);
    if (!feature.marks.empty()) {
        driver.pick("Well");
        driver.drag(*driver.find<views::Canvas>("tile"), to, to);
    }
}

} // namespace

class OwnTemplatesTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { useHome(home_); }

    void fogVoyageIsMadeWithTheWindowsTools() {
        const auto wanted = templateCalled<catan::Scenario>("fog-voyage");
        MapDriver driver("format: 1\ngame: catan\n");
        describe(driver, wanted.about);
        setRow(driver, "Points to win", 12);
        tickExpansion(driver, "Seafarers");
        driver.clickTab("Map");
        driver.showCells({0, 0}, {10, 8});
        driver.canvas().setFocus();
        for (const catan::Hex& hex : wanted.hexes) {
            paint(driver, hex);
        }
        for (const catan::Harbour& harbour : wanted.harbours) {
            for (int tries = 0; tries < 8 && std::ranges::count(driver.map().harbours, harbour) == 0; ++tries) {
                if (tries > 0) {
                    driver.undo();
                }
                driver.press(Qt::Key_H);
                // From the hex that the template names the edge by.
                const QPointF point = (9 * art::positionOf(harbour.edge) + art::positionOf(harbour.edge.cell)) / 10;
                driver.WindowDriver::drag(driver.canvas(), point, point);
            }
        }
        for (int count = 0; const Shared<catan::Region>& region : wanted.regions) {
            paint(driver, *region);
            const QString row = QString("Region %1").arg(++count);
            setRow(driver, row, QString::fromStdString(region->name));
            setRowUnder(driver, row, "Players", static_cast<int>(region->start));
            setRowUnder(driver, row, "Bonus", region->bonus);
        }
        QTreeView& panel = panelWith(driver, "Region 3");
        panel.setCurrentIndex(rowUnder(panel, "Region 3", "Fog"));
        QTest::keyClick(&panel, Qt::Key_Space);
        pressRow(driver, "Add a set-up");
        setRow(driver, "Its target", 13);
        QCOMPARE(textOf({driver.map()}).split('\n'), textOf({wanted}).split('\n'));
    }

    void theGreenwoodIsMadeWithTheWindowsTools() {
        auto wanted = templateCalled<carcassonne::Scenario>("the-greenwood");
        wanted.examples.clear();
        WindowDriver driver("format: 1\ngame: carcassonne\nsets: [base]\n");
        describe(driver, wanted.about);
        pressRow(driver, "Add a symbol of my own");
        setRow(driver, "Symbol 1", "Well");
        setRow(driver, "Sits on", 1);
        setRowUnder(driver, "Symbol 1", "Printed text", "Travellers pay to drink.");
        setRow(driver, "Points for each", 2);
        setRow(driver, "Icon", 1 + static_cast<int>(Icon::Well));
        pressRow(driver, "Add an edge of my own");
        setRow(driver, "Edge 1", "Wood");
        setRowUnder(driver, "Edge 1", "Printed text", "A follower there is a forester.");
        setRow(driver, "A tile, finished", 3);
        driver.clickTab("Tiles");
        for (const Shared<carcassonne::Tile>& tile : wanted.tiles) {
            driver.press(Qt::Key_T, Qt::ControlModifier);
            for (const carcassonne::Feature& feature : tile->features) {
                draw(driver, feature);
            }
            setRow(driver, "Name", QString::fromStdString(tile->name));
            setRow(driver, "Count", tile->count);
        }
        QCOMPARE(textOf(driver.window.document().file()).split('\n'), textOf({wanted}).split('\n'));
    }
};

QTEST_MAIN(OwnTemplatesTest)
#include "own_templates_test.moc"
