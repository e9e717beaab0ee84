// A libFuzzer target for every reader. `--as=NAME` gives the file name that the bytes are read under.

#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/play/game.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/scene.h"
#include "model/files/findings.h"
#include "model/files/jcz/jcz_game.h"
#include "views/print/kit.h"

#include <QGuiApplication>
#include <QImage>
#include <QTemporaryDir>

namespace {

using namespace tilewright;

QString fileName = "scenario.yaml";

/// In an empty folder, so that the pictures and sets that an input names are not found.
QString pathOf(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

void check(const files::ScenarioFile& file, const files::Library& library) {
    std::vector<files::Finding> findings = files::quickFindings(file.scenario, file.source, library);
    Budget budget(20'000);
    files::mergeFindings(findings, files::deepFindings(file.scenario, library, budget));
    for (const files::Finding& finding : findings) {
        translated(finding.message());
        finding.positionIn(file.source);
    }
}

/// Whatever was read must save in our own format and read back the same.
void save(const files::ScenarioFile& file) {
    const QString own = pathOf("saved.yaml");
    const files::Result<files::Written> written = files::encodeScenario(file, own);
    if (!written) {
        qFatal("Not saved: %s", qPrintable(written.error().describe()));
    }
    const files::Result<files::ScenarioFile> again = files::decodeScenario(written->bytes, own);
    if (!again || again->scenario != file.scenario) {
        qFatal("The saved file reads differently:\n%s", written->bytes.constData());
    }
    const QString foreign = pathOf(gameOf(file.scenario) == Game::Catan ? "saved.game" : "saved.xml");
    if (const files::Result<files::Written> converted = files::encodeScenario(file, foreign)) {
        if (const auto back = files::decodeScenario(converted->bytes, foreign); !back) {
            qFatal("The converted file does not open: %s", qPrintable(back.error().describe()));
        }
    }
}

/// The opening of a random game, with every move and event put into words.
void play(const files::ScenarioFile& file, const files::Library& library, std::size_t seed) {
    constexpr int mostMoves = 150;
    const auto* scenario = std::get_if<carcassonne::Scenario>(&file.scenario);
    if (scenario == nullptr || !files::isLegal(files::quickFindings(file.scenario, file.source, library))) {
        return;
    }
    carcassonne::Game game(compile(*scenario, library.forCarcassonne), scenario->players.most);
    Random random(seed);
    for (int moves = 0; moves < mostMoves && !game.isOver(); ++moves) {
        engine::EventLog<carcassonne::Event> heard;
        const std::size_t move = game.sample(random);
        describe(game.state(), game.moves()[move]).str();
        game.playListed(move, &heard);
        for (const carcassonne::Event& event : heard.events) {
            describe(game.state(), event).str();
        }
    }
    sceneOf(game.state());
    game.finish();
}

/// Drawing costs far more than reading, so each input gets one page of one part, which its size picks.
void draw(const files::ScenarioFile& file, const files::Library& library, std::size_t choice) {
    constexpr std::array parts{print::Part::Map, print::Part::Tiles, print::Part::Rules, print::Part::Tokens};
    if (const auto kit = print::kitOf(file.scenario, library, {.parts = {parts[choice % parts.size()]}})) {
        print::imageOf(kit->pages[choice / parts.size() % kit->pages.size()], 0.25);
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    new QGuiApplication(*count, *arguments);
    for (const QString& argument : QCoreApplication::arguments()) {
        if (argument.startsWith("--as=")) {
            fileName = argument.section('=', 1);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const QString path = pathOf(fileName);
    if (files::isJczGame(path)) {
        files::replayJcz(bytes, path).map_error(&files::FileError::describe);
        return 0;
    }
    const files::Result<files::ScenarioFile> file = files::decodeScenario(bytes, path);
    if (!file) {
        file.error().describe();
        return 0;
    }
    const files::Library library = files::libraryFor(*file, path);
    check(*file, library);
    save(*file);
    play(*file, library, size);
    draw(*file, library, size);
    return 0;
}
