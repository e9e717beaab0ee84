#include "model/files/reach.h"
#include "tests/support/scenario_text.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace tilewright;
using namespace testing;

class WindowsWritingTest : public QObject {
    Q_OBJECT

private slots:
    void aFileThatIsOpenElsewhereLeavesTheWholeExportUndone() {
        const QTemporaryDir folder;
        const QString first = fileWith(folder.filePath("kit-1.png"), "old");
        QFile viewer(fileWith(folder.filePath("kit-2.png"), "old"));
        QVERIFY(viewer.open(QIODevice::ReadOnly));
        {
            files::Outputs outputs({});
            QVERIFY(outputs.add(first, "new") && outputs.add(viewer.fileName(), "new"));
            const files::Result<void> written = outputs.commit();
            QVERIFY(!written &&
                    written.error().describe().contains("kit-2.png: cannot be written: it is open in another"));
        }
        QCOMPARE(contentsOf(first), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
        viewer.close();
        QVERIFY(files::writeFile(viewer.fileName(), "new"));
    }

    void anInputIsSparedInAnyCaseAndWithEitherSlash() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("Art"));
        files::Inputs inputs;
        inputs.add(fileWith(folder.filePath("Art/Mill.png"), "mill"));
        for (const char* name : {"art/MILL.PNG", "Art\\Mill.png", "art/../Art/Mill.png"}) {
            QVERIFY2(!files::writeFile(folder.filePath(name), "sheet", inputs), name);
        }
        QVERIFY(files::writeFile(folder.filePath("art/kit.png"), "sheet", inputs));
    }

    void aNameThatWindowsRefusesIsToldWhy() {
        const QTemporaryDir folder;
        for (const char* name : {"what?.pdf", "act 1: the mill.pdf"}) {
            QVERIFY(files::writeFile(folder.filePath(name), "x").error().describe().contains("Windows allows none of"));
        }
    }

    void aScenarioCannotNameAnotherComputer() {
        for (const char* name : {"//localhost/share/a.png", "\\\\localhost\\share\\a.png"}) {
            QCOMPARE(files::fileNamedBy("a.yaml", name).path, QString());
        }
    }
};

QTEST_GUILESS_MAIN(WindowsWritingTest)
#include "windows_writing_test.moc"
