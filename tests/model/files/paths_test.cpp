#include "model/files/album.h"
#include "model/files/archive.h"
#include "model/files/picture_file.h"
#include "tests/support/scenario_text.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

using namespace tilewright;
using namespace testing;

namespace {

QByteArray smallPicture() {
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(Qt::red);
    QBuffer file;
    image.save(&file, "png");
    return file.data();
}

QByteArray tileWithPicture(const QByteArray& path) {
    return "format: 1\ngame: carcassonne\ntiles: [{id: a, picture: {file: '" + path + "'}}]\n";
}

bool showsItsPicture(const QString& path) {
    const auto pictures = libraryFor(files::loadScenario(path).value(), path).forCarcassonne.pictures;
    return pictures.size() == 1 && pictures.begin()->second.usable();
}

} // namespace

class PathsTest : public QObject {
    Q_OBJECT

private slots:
    void namesThatWindowsRefusesDoNotTravel() {
        for (const char* path :
             {"what?.png", "a*b.png", "a\"b.png", "a<b>.png", "a|b.png", "c:a.png", "art./a.png", "art /a.png",
              "con.png", "art/NUL.tile.png", "com1", "../a.png", "/a.png", "a\\b.png", "a\tb.png"}) {
            QVERIFY2(!files::travelsWell(path), path);
        }
        for (const char* path : {"a.png", "art/Mühle 2.png", "日本.png", "./a.png", "console.png", "com10.png"}) {
            QVERIFY2(files::travelsWell(path), path);
        }
    }

    void anyTitleGivesAFileName() {
        QCOMPARE(files::fileWordsOf("The Mill: what? <2>", "tile"), "the-mill-what-2");
        QCOMPARE(files::fileWordsOf("Überfahrt 日本", "tile"), "überfahrt-日本");
        QCOMPARE(files::fileWordsOf("???", "tile"), "tile");
        QCOMPARE(files::fileWordsOf("Aux.", "tile"), "aux-tile");
        QCOMPARE(files::fileWordsOf(QString(300, 'x'), "tile").size(), 50);
        for (const char* source : {"what?.png", "a\\b*c.png", "con.tile.png", "c:|<>\".png"}) {
            QVERIFY2(files::travelsWell(files::nameByContent(source, "bytes", "png")), source);
        }
    }

    void aPictureNamedWithBackslashesIsFound() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("art"));
        fileWith(folder.filePath("art/mill.png"), smallPicture());
        QVERIFY(showsItsPicture(fileWith(folder.filePath("a.yaml"), tileWithPicture("art\\mill.png"))));
    }

    void anArchiveMayHaveEitherSlashInItsEntriesAndItsScenario() {
        const QTemporaryDir folder;
        for (const auto& [entry, named] :
             {std::pair("art\\mill.png", "art/mill.png"), {"art/mill.png", "art\\mill.png"}}) {
            const QByteArray packed =
                files::packArchive({{"scenario.yaml", tileWithPicture(named)}, {entry, smallPicture()}});
            QVERIFY2(showsItsPicture(fileWith(folder.filePath("a.tilewright"), packed)), entry);
        }
    }

    void aChosenPictureWithSuchANameGetsAnother() {
        const QTemporaryDir folder;
        files::Album album;
        const carcassonne::PicturePath path =
            album.take(folder.filePath("what?.png"), files::decodedPicture(smallPicture()), folder.filePath("a.yaml"));
        QVERIFY(path.text.starts_with("pictures/what-") && files::travelsWell(QString::fromStdString(path.text)));
    }

    void aSharedFileWithSuchANameUnpacksIntoAFolder() {
        const QTemporaryDir folder;
        const QString shared = fileWith(
            folder.filePath("a.tilewright"),
            files::packArchive({{"scenario.yaml", tileWithPicture("what?.png")}, {"what?.png", smallPicture()}}));
        const files::ScenarioFile file = files::loadScenario(shared).value();
        const QString unpacked = folder.filePath("Mühle 日本.yaml");
        QVERIFY(files::Album(file.enclosed).copyFor(file, shared, unpacked).value().write({}));
        QVERIFY(showsItsPicture(unpacked) && !contentsOf(unpacked).contains('?'));
    }
};

QTEST_GUILESS_MAIN(PathsTest)
#include "paths_test.moc"
