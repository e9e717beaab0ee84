// Times an edit of a played rule in the real window until it is checked and repainted.

#include "model/files/bundled.h"
#include "tests/bench/edit_times.h"

#include <QMenu>
#include <QSpinBox>
#include <QTextBrowser>

using namespace tilewright;

namespace {

/// The first rule scores 100.
std::string timeEditsOf(const AnyScenario& scenario) {
    testing::WindowDriver driver(std::make_unique<Document>(files::ScenarioFile{scenario}), {1920, 1080});
    driver.showRules("Own Rules");
    auto* sentence = driver.find<QTextBrowser>("sentence");
    QTextCursor number = sentence->document()->find("100");
    number.setPosition(number.selectionStart() + 1);
    QTest::mouseClick(sentence->viewport(), Qt::LeftButton, {}, sentence->cursorRect(number).center());
    auto* field = QApplication::activePopupWidget()->findChild<QSpinBox*>();
    std::vector<double> times;
    for (int edit = 0; edit < 300; ++edit) {
        QTest::qWait(20);
        times.push_back(testing::millisecondsOfKey(field, Qt::Key_Up));
    }
    return testing::summaryOf(times);
}

void measure(std::size_t packs, int ownRules) {
    QByteArray keys = "sets: [base]\nplayed_rules:\n";
    for (int rule = 0; rule < ownRules; ++rule) {
        keys += "- {name: Rule " + QByteArray::number(rule) +
                ", when: {finished: road}, if: {any: follower, at: this-feature}, do: {score: 100}}\n";
    }
    carcassonne::Scenario scenario = testing::tileSetFrom(keys);
    for (const std::string& pack : std::span(files::carcassonneLibrary().packIds).first(packs)) {
        scenario.sets.push_back({pack, true});
    }
    fmt::print("{} rules and {} packs: {}\n", ownRules, packs, timeEditsOf(scenario));
}

void measureOn(catan::Scenario map) {
    QByteArray keys = "things: [{id: buoy, kind: token, lies_on: hex}]\nplayed_rules:\n";
    for (int rule = 0; rule < 30; ++rule) {
        keys += "- {name: Rule " + QByteArray::number(rule) +
                ", when: {built: road}, if: {any: buoy, at: this-piece}, do: {score: 100}}\n";
    }
    map.own = testing::mapFrom(keys).own;
    for (const catan::Hex& hex : map.hexes) {
        if (isLand(hex.terrain) && map.markers.size() < 100) {
            map.markers.push_back({"buoy", hex.at});
        }
    }
    fmt::print("30 rules and {} tokens on {}: {}\n", map.markers.size(), map.about.title, timeEditsOf(map));
}

} // namespace

int main(int argc, char** argv) {
    const testing::OffscreenProgram program(argc, argv);
    measure(0, 3);
    measure(5, 20);
    measure(files::carcassonneLibrary().packIds.size(), 20);
    if (const auto lorindol = files::loadScenario(argc > 1 ? argv[1] : "/usr/share/games/pioneers/lorindol.game")) {
        measureOn(std::get<catan::Scenario>(lorindol->scenario));
    }
}
