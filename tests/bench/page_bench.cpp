// Times the first click on each tab of each template until the window has repainted, and the pages' pictures after it.

#include "app/window/templates.h"
#include "model/files/bundled.h"
#include "tests/bench/edit_times.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QTabWidget>

using namespace tilewright;

namespace {

using Times = std::map<QString, std::vector<double>>;

void timeTemplate(const QString& path, Times& times) {
    const testing::WindowDriver driver(app::documentFromTemplate(path), {1366, 768});
    QTest::qWaitFor([&] { return !driver.window.document().deepChecksPending(); }, 60'000) ? void() : qFatal("Stuck");
    const auto time = [&](const QString& name, const std::function<void()>& step) {
        QElapsedTimer timer;
        timer.start();
        step();
        times[name].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    };
    const auto visit = [&](const QString& tab) {
        time(tab, [&] { driver.clickTab(tab); });
        if (const auto* summary = driver.find<QLabel>("summary"); tab == "Print") {
            time("Print, until the kit is laid out", [&] {
                while (!summary->text().contains("sheet")) {
                    QTest::qWait(1);
                }
            });
        }
        QTest::qWait(300);
    };
    const QTabBar& jobs = *driver.find<QTabBar>("jobs");
    for (int job = 1; job <= jobs.count(); ++job) {
        visit(jobs.tabText(job % jobs.count()));
    }
    driver.clickTab("Rules");
    const QTabWidget& sections = *driver.find<QTabWidget>("sections");
    for (int section = 1; section < sections.count(); ++section) {
        visit(sections.tabText(section));
    }
}

} // namespace

int main(int argc, char** argv) {
    const testing::OffscreenProgram program(argc, argv);
    Times times;
    for (const QString& path : files::templatePaths()) {
        timeTemplate(path, times);
    }
    for (auto& [name, each] : times) {
        std::ranges::sort(each);
        fmt::print("{}: median {:.0f} ms, slowest {:.0f} ms\n", name.toStdString(), each[each.size() / 2], each.back());
    }
}
