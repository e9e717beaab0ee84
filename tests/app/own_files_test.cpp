#include "model/carcassonne/editing/set_edits.h"
#include "model/document/document.h"
#include "model/files/archive.h"
#include "tests/support/program.h"
#include "tests/support/scenario_text.h"
#include "tests/support/window_driver.h"

#include <QBuffer>
#include <QClipboard>
#include <QDirIterator>
#include <QImage>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray head = "format: 1\ngame: carcassonne\n";

/// Blue, with a red square of 32 pixels at the top left, and a note of where it was taken.
QByteArray photograph(const char* format = "png") {
    QImage image(64, 48, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, 32, 32, Qt::red);
    image.setText("Place", "HOME-ADDRESS");
    QBuffer file;
    image.save(&file, format);
    return file.data();
}

/// Every file in an archive, and in those inside it.
files::Enclosure allIn(const QByteArray& archive) {
    files::Allowance allowance;
    files::Enclosure all;
    const files::Enclosure outer = files::unpackArchive(archive, allowance).value();
    for (const auto& [path, bytes] : outer) {
        for (const auto& [inner, content] :
             files::isSharedFormat(path) ? allIn(bytes) : files::Enclosure{{{}, bytes}}) {
            all[inner.isEmpty() ? path : path + '/' + inner] = content;
        }
    }
    return all;
}

QByteArray joined(const files::Enclosure& files) {
    QByteArray all;
    for (const auto& [path, bytes] : files) {
        all += bytes;
    }
    return all;
}

QStringList rulesBroken(const Document& document) {
    QStringList rules;
    for (const files::Finding& finding : document.findings()) {
        rules << QString::fromUtf8(finding.rule().id);
    }
    return rules;
}

} // namespace

/// The user's own files neither leak into what is passed on, nor are replaced by it.
class OwnFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;
    std::optional<QTemporaryDir> folder_;

    QString at(const QString& name) const { return folder_->filePath(name); }

    QString put(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(at(name)).path());
        return fileWith(at(name), bytes);
    }

    files::Enclosure everyFile() const {
        files::Enclosure all;
        for (QDirIterator each(folder_->path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString path = each.next();
            all[path] = contentsOf(path);
        }
        return all;
    }

    /// Arguments that hold a slash or a dot are paths in the folder.
    Run run(const QString& command) const {
        QStringList arguments = command.split(' ');
        for (QString& argument : arguments) {
            argument = argument.contains('/') || argument.contains('.') ? at(argument) : argument;
        }
        return Run(arguments);
    }

    void putPrivateFiles(const QString& folder) const {
        put(folder + "/photo.png", photograph());
        put(folder + "/secret.yaml", head + "title: SECRET\ntiles: [{id: secret}]\n");
    }

    static void choose(const WindowDriver& driver, const QString& text) {
        const auto actions = driver.window.findChildren<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(action != actions.end(), qPrintable(text));
        (*action)->trigger();
    }

    /// Answers the boxes that come up in turn, and keeps what they said.
    static void answerInTurn(const QList<QMessageBox::StandardButton>& buttons, QStringList& said) {
        whenAsked<QMessageBox>([buttons, &said](QMessageBox& box) {
            said << box.text();
            QTest::mouseClick(box.button(buttons.front()), Qt::LeftButton);
            if (buttons.size() > 1) {
                answerInTurn(buttons.sliced(1), said);
            }
        });
    }

private slots:
    void initTestCase() { useHome(home_); }

    void init() {
        folder_.emplace();
        QDir().mkpath(at("out"));
    }

    void aFileFromOutsideTheFolderIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("name");
        QTest::newRow("a picture") << QByteArray("tiles: [{id: a, count: 0, picture: {file: ../dl-private/photo.png}}]")
                                   << "photo.png";
        QTest::newRow("a whole path") << QByteArray("back: {file: \"FOLDER/dl-private/photo.png\"}") << "photo.png";
        QTest::newRow("a set") << QByteArray("sets: [../dl-private/secret.yaml]") << "secret.yaml";
        QTest::newRow("a link") << QByteArray("back: {file: link.png}") << "photo.png";
        QTest::newRow("a linked folder") << QByteArray("sets: [art/secret.yaml]") << "secret.yaml";
        QTest::newRow("through a set") << QByteArray("sets: [friend.yaml]") << "photo.png";
    }

    void aFileFromOutsideTheFolderIsRefusedByName() {
        QFETCH(QByteArray, keys);
        QFETCH(QString, name);
        putPrivateFiles("dl-private");
        put("dl/friend.yaml", head + "tiles: [{id: b, picture: {file: ../dl-private/photo.png}}]\n");
        QVERIFY(QFile::link(at("dl-private/photo.png"), at("dl/link.png")) &&
                QFile::link(at("dl-private"), at("dl/art")));
        put("dl/s.yaml", head + keys.replace("FOLDER", folder_->path().toUtf8()) + '\n');
        const files::Enclosure before = everyFile();
        for (const char* command : {"convert dl/s.yaml dl/s.tilewright", "convert dl/s.yaml out/s.yaml",
                                    "convert dl/s.yaml s.yaml", "export dl/s.yaml -o out/kit.pdf",
                                    "post dl/s.yaml -o out/post.png", "playtest dl/s.yaml -o out/report.pdf"}) {
            const Run refused = run(command);
            QVERIFY2(refused.status == 2 && refused.messages.contains("dl-private/" + name.toUtf8()) &&
                         refused.messages.contains("--allow"),
                     command + refused.messages);
        }
        QCOMPARE(everyFile(), before);

        // Nothing leaves when it is only read, or saved where it lies.
        QCOMPARE(run("info dl/s.yaml").status, 0);
        QCOMPARE(run("convert dl/s.yaml dl/t.yaml").status, 0);
        QCOMPARE(run("convert dl/s.yaml out/s.tilewright --allow dl-private/" + name).status, 0);
        QCOMPARE(run("post dl/s.yaml --allow dl-private/").status, 0);
    }

    void theWindowAsksBeforeAFileFromOutsideLeaves() {
        putPrivateFiles("private");
        WindowDriver driver(
            Document::open(put("dl/s.yaml", head + "sets: [base]\nback: {file: ../private/photo.png}\n")).value());
        QGuiApplication::clipboard()->setText("untouched");
        QStringList said;
        answerInTurn({QMessageBox::Cancel}, said);
        driver.press(Qt::Key_E, Qt::ControlModifier);
        driver.pick("Export…");
        answerInTurn({QMessageBox::Cancel}, said);
        choose(driver, "Copy a &Picture");
        for (const char* name : {"out/s.yaml", "out/s.tilewright"}) {
            answerWithFile(at(name));
            answerInTurn({QMessageBox::Cancel}, said);
            driver.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        }
        QCOMPARE(said.filter("private/photo.png").size(), 4);
        QCOMPARE(QGuiApplication::clipboard()->text(), "untouched");
        QVERIFY(QDir(at("out")).isEmpty());

        answerWithFile(at("out/s.tilewright"));
        answerInTurn({QMessageBox::Ok, QMessageBox::Ok}, said);
        choose(driver, "S&hare as One File…");
        QVERIFY2(said.back().contains("a square of 48 pixels from the picture"), qPrintable(said.back()));
        QCOMPARE(allIn(contentsOf(at("out/s.tilewright"))).size(), 2U);
        choose(driver, "Copy a &Picture");
        QVERIFY(!QGuiApplication::clipboard()->image().isNull());
    }

    void aTileCopiedFromASetKeepsItsPicture() {
        put("theirs/photo.png", photograph());
        put("theirs/friend.yaml", head + "tiles: [{id: a, picture: {file: photo.png}}]\n");
        const auto document =
            std::move(Document::open(put("s.yaml", head + "sets: [base, theirs/friend.yaml]\n")).value());
        const carcassonne::Library library = document->library().forCarcassonne;
        document->edit<carcassonne::Scenario>(
            "Copy", [&](carcassonne::Scenario& next) { adoptSet(next, library, library.sets.back()); });
        QVERIFY(document->save(at("s.yaml")));
        QVERIFY(QDir(at("theirs")).removeRecursively());
        const auto saved = std::move(Document::open(at("s.yaml")).value());
        QCOMPARE(saved->library().forCarcassonne.pictures.size(), 1U);
        QCOMPARE(saved->library().forCarcassonne.pictures.begin()->second.width, 64);
    }

    void allowingOneFileAllowsNoOther() {
        putPrivateFiles("private");
        put("dl/s.yaml", head + "sets: [../private/secret.yaml]\nback: {file: ../private/photo.png}\n");
        const Run refused = run("convert dl/s.yaml out/s.tilewright --allow private/photo.png");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.messages.contains("secret.yaml") && !refused.messages.contains("photo.png"));
    }

    void whatAnArchiveLacksStaysMissing() {
        putPrivateFiles("dl");
        put("dl/absent.tilewright",
            files::packArchive({{"scenario.yaml", head + "sets: [base, secret.yaml]\nback: {file: photo.png}\n"}}));
        QCOMPARE(run("convert dl/absent.tilewright dl/a.yaml").status, 0);
        const QByteArray problems = run("check dl/a.yaml").output;
        QVERIFY2(problems.contains("[set-missing]") && problems.contains("[picture-missing]"), problems);
        QCOMPARE(run("convert dl/a.yaml out/back.tilewright").status, 2);

        const auto document = std::move(Document::open(at("dl/absent.tilewright")).value());
        QVERIFY(document->save(at("dl/b.yaml")));
        document->history().undo();
        QCOMPARE(document->as<carcassonne::Scenario>().back->file.text, "photo.png");
        QVERIFY(rulesBroken(*document).contains("set-missing") && rulesBroken(*document).contains("picture-missing"));
        QVERIFY(document->save(at("dl/b.yaml")));
        QVERIFY(rulesBroken(**Document::open(at("dl/b.yaml"))).contains("picture-missing"));
    }

    void onlyTheChosenSquareLeaves_data() {
        QTest::addColumn<QByteArray>("format");
        QTest::newRow("PNG") << QByteArray("png");
        QTest::newRow("JPEG") << QByteArray("jpeg");
    }

    void onlyTheChosenSquareLeaves() {
        QFETCH(QByteArray, format);
        QVERIFY(photograph(format).contains("HOME-ADDRESS"));
        put("photo." + format, photograph(format));
        put("s.yaml", head + "tiles: [{id: a, picture: {file: photo." + format + ", crop: [2, 4, 20]}}]\n" +
                          "back: {file: photo." + format + ", crop: [40, 36, 10]}\n");
        const Run shared = run("convert s.yaml s.tilewright --json");
        QCOMPARE(shared.json()["packed"].toArray().size(), 3);
        QVERIFY(shared.messages.contains("a square of 20 pixels from the picture “photo." + format));

        const files::Enclosure packed = allIn(contentsOf(at("s.tilewright")));
        QCOMPARE(packed.size(), 3U);
        QVERIFY(!joined(packed).contains("HOME-ADDRESS"));
        const auto set = std::get<carcassonne::Scenario>(fileFrom(packed.at("scenario.yaml")).scenario);
        const QImage face = QImage::fromData(packed.at(set.tiles[0]->picture->file.text.c_str()));
        const QImage back = QImage::fromData(packed.at(set.back->file.text.c_str()));
        QVERIFY(!set.tiles[0]->picture->crop && !set.back->crop);
        QCOMPARE(face.size(), QSize(20, 20));
        QCOMPARE(back.size(), QSize(10, 10));
        QVERIFY(face.pixelColor(19, 19).red() > 240 && back.pixelColor(0, 0).blue() > 240);
    }

    void whatTransparencyHidesDoesNotLeave() {
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(qRgba(200, 100, 50, 0));
        QVERIFY(image.save(at("erased.png")));
        put("s.yaml", head + "back: {file: erased.png}\n");
        QCOMPARE(run("convert s.yaml s.tilewright").status, 0);
        QCOMPARE(QImage::fromData(allIn(contentsOf(at("s.tilewright"))).begin()->second).pixel(0, 0), 0U);
    }

    void aPictureInsideTheScenarioLeavesWithoutItsNotes() {
        put("s.yaml", smallIsland + "components: [{name: Map, picture: " + photograph().toBase64() + "}]\n");
        QCOMPARE(run("convert s.yaml s.tilewright").status, 0);
        const AnyScenario shared = files::loadScenario(at("s.tilewright"))->scenario;
        const QByteArray picture = QByteArray::fromStdString(*aboutOf(shared).components[0].emblem.picture.bytes);
        QVERIFY(!picture.contains("HOME-ADDRESS"));
        QCOMPARE(QImage::fromData(picture).pixel(63, 47), QColor(Qt::blue).rgb());
    }

    void ofAnotherDesignersSetOnlyWhatIsUsedLeaves() {
        put("photo.png", photograph());
        put("friend.yaml", head + R"(title: Wells
author: A Friend
description: PRIVATE # PRIVATE
rules: [{title: PRIVATE, text: PRIVATE}]
ideas: PRIVATE
back: {file: photo.png}
symbols: [{id: well, feature: road}, {id: lent, feature: road}, {id: idle, feature: road, text: PRIVATE}]
tiles:
  - {id: a, count: 2, features: [{kind: road, edges: [W, E], marks: [well]}]}
  - {id: draft, name: PRIVATE, count: 0, picture: {file: photo.png}}
)");
        put("s.yaml", head + "sets: [base, friend.yaml]\ntiles: [{id: b, features: [{kind: road, edges: [N, S], marks: "
                             "[lent]}]}]\n");
        QCOMPARE(run("convert s.yaml s.tilewright").status, 0);
        const files::Enclosure packed = allIn(contentsOf(at("s.tilewright")));
        QCOMPARE(packed.size(), 2U);
        QVERIFY2(!joined(packed).contains("PRIVATE") && joined(packed).contains("A Friend"), joined(packed));
        const QByteArray post = run("post s.yaml").output;
        QVERIFY2(post.contains("A symbol on a road") && !post.contains("PRIVATE"), post);
        QCOMPARE(run("check s.tilewright").status, 0);
        QCOMPARE(run("info s.tilewright --json").json()["tiles"], 72 + 2 + 1);
    }

    void aCopyInAnotherFolderCanStillBeShared() {
        put("a/friend.yaml", head + "tiles: [{id: a}]\n");
        put("a/s.yaml", head + "sets: [base, friend.yaml]\n");
        QCOMPARE(run("convert a/s.yaml out/s.yaml").status, 0);
        QCOMPARE(run("convert out/s.yaml out/s.tilewright").status, 0);
        QCOMPARE(run("info out/s.tilewright --json").json()["tiles"], 73);
    }

    void noOutputReplacesAnInput_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"export mill.yaml -o art/mill.png --parts tiles --dpi 30", "export mill.yaml -o art/mill.json",
              "export mill.yaml -o art/wheel.png --parts map --dpi 30", "post mill.yaml -o art/mill-1.png",
              "export isle.yaml --since mill.yaml -o art/mill-1.png --parts map --dpi 30", "post mill.yaml -o link.png",
              "convert mill.yaml friend.yaml", "generate --shape isle.yaml -o isle.yaml", "convert i.xml i.xml",
              "convert i.game i.game", "balance i.game -o i.game", "convert notes.tilewright notes.tilewright"}) {
            QTest::newRow(command) << command;
        }
    }

    void noOutputReplacesAnInput() {
        QFETCH(QString, command);
        for (const char* name : {"art/mill-1.png", "art/mill-backs.png", "art/wheel.png", "art/mill.json"}) {
            put(name, photograph());
        }
        QVERIFY(QFile::link(at("art/wheel.png"), at("link.png")));
        put("friend.yaml", head + "tiles: [{id: wheel, picture: {file: art/wheel.png}}]\n");
        put("mill.yaml", head + "sets: [base, friend.yaml]\nback: {file: art/mill.json}\n"
                                "tiles: [{id: mill, picture: {file: art/mill-1.png}}]\n");
        put("isle.yaml", smallIsland);
        put("i.game", files::encodeScenario(fileFrom(smallIsland), "i.game")->bytes);
        put("i.xml", files::encodeScenario(fileFrom(head + "tiles: [{id: a}]\n"), "i.xml")->bytes);
        put("notes.tilewright", files::packArchive({{"scenario.yaml", head}, {"notes.txt", "mine"}}));
        const files::Enclosure before = everyFile();
        const Run refused = run(command);
        QVERIFY2(refused.status == 2 && refused.messages.contains("would be lost"), refused.messages);
        QCOMPARE(everyFile(), before);
    }

    void aScenarioIsRewrittenInPlaceWhenAllOfItIsKept() {
        put("isle.yaml", "# mine\n" + smallIsland + "notes: {\"a: b\": c}\n");
        QCOMPARE(run("convert isle.yaml isle.tilewright").status, 0);
        for (const QString name : {"isle.yaml", "isle.tilewright"}) {
            QCOMPARE(run("balance " + name + " -o " + name).status, 0);
            QCOMPARE(run("convert " + name + ' ' + name).status, 0);
            const QByteArray text = textOf(files::loadScenario(at(name)).value());
            QVERIFY(text.startsWith("# mine\n") && text.endsWith("notes: {\"a: b\": c}\n"));
        }
    }

    void saveAsReplacesNoFileThatTheScenarioUses() {
        const QByteArray friends = head + "tiles: [{id: a}]\n";
        put("friend.yaml", friends);
        const auto document = std::move(Document::open(put("s.yaml", head + "sets: [friend.yaml]\n")).value());
        QVERIFY(!document->save(at("friend.yaml")));
        QCOMPARE(contentsOf(at("friend.yaml")), friends);
    }

    void sheetsOfAnEarlierExportAreNamed() {
        put("s.yaml", head + "tiles: [{id: a, count: 20}]\n");
        for (const char* name : {"out/kit-2.png", "out/kit-3.png", "out/kit.png", "out/kit-3.svg", "out/kit-old.png"}) {
            put(name, "old");
        }
        const Run exported = run("export s.yaml -o out/kit.png --parts tiles --dpi 30 --json");
        QCOMPARE(exported.json()["files"].toArray().size(), 2);
        QCOMPARE(exported.json()["stale"].toArray(), QJsonArray({at("out/kit-3.png"), at("out/kit.png")}));
        QVERIFY(exported.messages.contains("kit-3.png"));
    }

    void aSheetIsWrittenThroughALinkAndKeepsItsMode() {
        put("s.yaml", head + "tiles: [{id: a, count: 20}]\n");
        QVERIFY(QFile::link(put("site/first.png", "old"), at("out/kit-1.png")));
        QVERIFY(QFile::setPermissions(put("out/kit-2.png", "old"), QFile::ReadOwner | QFile::WriteOwner));
        QCOMPARE(run("export s.yaml -o out/kit.png --parts tiles --dpi 30").status, 0);
        QVERIFY(QFileInfo(at("out/kit-1.png")).isSymLink() && !QImage(at("site/first.png")).isNull());
        QVERIFY(!QImage(at("out/kit-2.png")).isNull() && !QFileInfo(at("out/kit-2.png")).permission(QFile::ReadOther));
    }

    void anInterruptedExportLeavesNothingBehind() {
        put("s.yaml", head + "tiles: [{id: a, count: 3000}]\n");
        QProcess program;
        program.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        program.start(qEnvironmentVariable("TILEWRIGHT_PROGRAM"),
                      {"export", at("s.yaml"), "-o", at("out/kit.png"), "--parts", "tiles", "--dpi", "100"});
        QVERIFY(program.waitForStarted());
        const auto hasASheetWaiting = [&] {
            const QFileInfoList open =
                QDir(QString("/proc/%1/fd").arg(program.processId())).entryInfoList(QDir::System | QDir::Files);
            return std::ranges::any_of(open,
                                       [](const QFileInfo& file) { return file.symLinkTarget().contains("/out/"); });
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasASheetWaiting(), 120'000);
        kill(static_cast<pid_t>(program.processId()), SIGINT);
        QVERIFY(program.waitForFinished(120'000));
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);
        QCOMPARE(QDir(at("out")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), QStringList());
    }
};

QTEST_MAIN(OwnFilesTest)
#include "own_files_test.moc"
