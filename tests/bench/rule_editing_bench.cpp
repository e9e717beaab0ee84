// Times an edit of a played rule in the real window until it is checked and repainted.

#include "model/files/bundled.h"
#include "tests/bench/edit_times.h"

#include <QMenu>
#include <QSpinBox>
#include <QTextBrowser>

using namespace tilewright;

namespace {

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
    testing::WindowDriver driver(std::make_unique<Document>(files::ScenarioFile{scenario}), {1920, 1080});
    driver.press(Qt::Key_5, Qt::ControlModifier);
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
    fmt::print("{} rules and {} packs: {}\n", ownRules, packs, testing::summaryOf(times));
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir home;
    testing::useHome(home);
    const QApplication application(argc, argv);
    measure(0, 3);
    measure(5, 20);
    measure(files::carcassonneLibrary().packIds.size(), 20);
}
