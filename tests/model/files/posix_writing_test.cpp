#include "tests/support/scenario_text.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QTemporaryDir>
#include <QTest>

#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

using namespace tilewright;
using namespace testing;

namespace {

/// While it lives, no file can grow beyond a few bytes, as on a full disk.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit tight{16, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};

bool libzipFails = false;

} // namespace

/// Takes the place of libzip's function in this program.
extern "C" int zip_close(void* archive) {
    return libzipFails ? -1 : reinterpret_cast<int (*)(void*)>(dlsym(RTLD_NEXT, "zip_close"))(archive);
}

class PosixWritingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString at(const QString& name) const { return folder_->filePath(name); }
    QStringList listing() const {
        return QDir(folder_->path()).entryList(QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void init() { folder_.emplace(); }

    void anArchiveThatLibzipCannotPackGivesItsReason() {
        const QScopedValueRollback failing(libzipFails, true);
        const auto written = files::encodeScenario({catan::Scenario()}, "a.tilewright");
        QVERIFY(!written && written.error().describe().contains("could not be packed"));
    }

    void aFullDiskIsNamedAndLeavesTheOldFileWhole() {
        const QString path = fileWith(at("map.yaml"), "old");
        // A short text fails only when it is flushed, and a long one as it is written.
        for (const qsizetype size : {100, 1'000'000}) {
            const files::Result<void> written = (FullDisk(), files::writeFile(path, QByteArray(size, 'x')));
            QVERIFY(!written);
            QVERIFY2(written.error().describe().contains("the disk is full"), qPrintable(written.error().describe()));
            QCOMPARE(contentsOf(path), "old");
        }
        QCOMPARE(listing(), {"map.yaml"});
    }

    void anInputIsSparedByAnyOfItsNames() {
        QVERIFY(QDir().mkdir(at("art")) && QFile::link(at("art"), at("same")));
        files::Inputs inputs;
        inputs.add(fileWith(at("art/mill.png"), "mill"));
        inputs.add(at("art/not-yet.png"));
        QVERIFY(QFile::link(at("art/mill.png"), at("link.png")));
        for (const char* name :
             {"art/mill.png", "same/mill.png", "art/../art/./mill.png", "link.png", "same/not-yet.png"}) {
            QVERIFY2(!files::writeFile(at(name), "sheet", inputs), name);
        }
        QCOMPARE(contentsOf(at("art/mill.png")), "mill");
        QVERIFY(files::writeFile(at("art/kit.png"), "sheet", inputs));
    }

    void onlyAnOrdinaryFileIsReplaced() {
        QCOMPARE(mkfifo(qPrintable(at("pipe.yaml")), 0600), 0);
        QVERIFY(!files::writeFile(at("pipe.yaml"), "x"));
        QVERIFY(!QFileInfo(at("pipe.yaml")).isFile());
    }

    void moreFilesCanWaitThanMayUsuallyBeOpen() {
        rlimit usual{};
        getrlimit(RLIMIT_NOFILE, &usual);
        const rlimit tight{128, usual.rlim_max};
        setrlimit(RLIMIT_NOFILE, &tight);
        files::Outputs outputs({});
        for (int index = 0; index < 200; ++index) {
            QVERIFY(outputs.add(at(QString::number(index)), "x"));
        }
        QVERIFY(!QFileInfo::exists(at("0")));
        QVERIFY(outputs.commit());
        QCOMPARE(listing().size(), 200);
    }
};

QTEST_GUILESS_MAIN(PosixWritingTest)
#include "posix_writing_test.moc"
