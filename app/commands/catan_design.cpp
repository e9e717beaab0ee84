#include "app/commands/catan_design.h"

#include "app/commands/playing.h"
#include "model/catan/design/balance.h"
#include "model/catan/design/generate.h"
#include "model/files/boxes_file.h"
#include "model/files/playtest_json.h"
#include "model/playtest/design/tune.h"

namespace tilewright::app {
namespace {

QStringList itemsOf(const Invocation& invocation, const QString& flag) {
    return invocation.value(flag).simplified().replace(',', ' ').split(' ', Qt::SkipEmptyParts);
}

void refuseChoice(const QString& flag, const QString& given, const QStringList& choices) {
    badUsage(QObject::tr("--%1 does not know \"%2\"; the choices are %3").arg(flag, given, choices.join(", ")));
}

template <Named E>
QStringList keysOf() {
    QStringList keys;
    for (const Word& word : wordsOf<E>()) {
        keys << QString::fromUtf8(word.key);
    }
    return keys;
}

template <Named E>
std::optional<E> chosen(const QString& flag, const QString& given) {
    const std::optional<E> value = parseWord<E>(given.toStdString());
    if (!value) {
        refuseChoice(flag, given, keysOf<E>());
    }
    return value;
}

QList<QCommandLineOption> outputFlags() {
    return {{{"o", "output"}, QObject::tr("Write the result here, as .yaml or .game."), "OUT"},
            {"seed", QObject::tr("The same seed gives the same map. Default: 1."), "N", "1"}};
}

QList<QCommandLineOption> designFlags() {
    return outputFlags() << boxesFlag(QObject::tr("Use no hex, token or harbour beyond these boxes"));
}

bool hasOutput(const Invocation& invocation) {
    if (invocation.value("output").isEmpty()) {
        badUsage(QObject::tr("say where the result goes, with -o OUT"));
    }
    return !invocation.value("output").isEmpty();
}

/// Fills in what `designFlags` say, or says what is wrong with them and gives false.
template <typename Request>
bool readDesignFlags(const Invocation& invocation, Request& request) {
    if (!hasOutput(invocation)) {
        return false;
    }
    catan::Library library;
    const auto seed = invocation.number("seed", 0, std::numeric_limits<long long>::max());
    if (!seed || !chooseBoxes(invocation, library)) {
        return false;
    }
    request.seed = static_cast<std::uint64_t>(*seed);
    request.within = library.owned();
    return true;
}

Status cannotBeMet(const Invocation& invocation, const QString& path, const Text& cause) {
    invocation.fail({path, {}, cause});
    return Status::BreaksRule;
}

void printScores(const catan::Score& before, const catan::Score& after) {
    const auto row = [](const QString& label, double first, double second, int decimals) {
        print(QString("%1%2%3").arg(label, -36).arg(decimalOf(first, decimals), 8).arg(decimalOf(second, decimals), 8));
    };
    print(QString("%1%2%3")
              .arg(QObject::tr("Lower is better"), -36)
              .arg(QObject::tr("before"), 8)
              .arg(QObject::tr("after"), 8));
    const std::vector<catan::ScoreLine> lines = linesOf(before);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        row(translated(lines[index].label), lines[index].value, linesOf(after)[index].value, lines[index].decimals);
    }
}

QCommandLineOption moveFlag() {
    QStringList usual;
    for (const catan::Movable part : catan::usuallyMovable) {
        usual << QString::fromUtf8(keyOf(part));
    }
    return {"move",
            QObject::tr("What may move: any of %1, with commas between. Default: %2.")
                .arg(keysOf<catan::Movable>().join(", "), usual.join(',')),
            "LIST", usual.join(',')};
}

bool readMovable(const Invocation& invocation, catan::Movables& movable) {
    movable = {};
    for (const QString& name : itemsOf(invocation, "move")) {
        const auto part = chosen<catan::Movable>("move", name);
        if (!part) {
            return false;
        }
        movable.insert(*part);
    }
    return true;
}

Status runBalance(const Invocation& invocation) {
    catan::BalanceRequest request;
    std::optional<Input> input;
    if (!readDesignFlags(invocation, request) || !readMovable(invocation, request.movable) ||
        !(input = invocation.load(invocation.files().front()))) {
        return Status::Unusable;
    }
    auto* scenario = std::get_if<catan::Scenario>(&input->file.scenario);
    if (scenario == nullptr) {
        return invocation.fail({input->path, {}, Text("only a Catan map can be balanced")});
    }
    const auto balanced = balance(*scenario, request);
    if (!balanced) {
        return cannotBeMet(invocation, input->path, balanced.error());
    }
    *scenario = balanced->scenario;
    QJsonArray lopsided;
    for (const Text& fault : balanced->lopsided) {
        tell(
            QObject::tr("%1: warning: no arrangement can mend a lopsided set: %2").arg(input->path, translated(fault)));
        lopsided << translated(fault);
    }
    const Status status = invocation.save(*input, invocation.value("output"),
                                          {{"file", input->path},
                                           {"before", balanced->before.total()},
                                           {"after", balanced->after.total()},
                                           {"measures_before", measuresOf(balanced->before)},
                                           {"measures_after", measuresOf(balanced->after)},
                                           {"lopsided", lopsided}});
    if (status == Status::Fine) {
        if (!invocation.wantsJson()) {
            printScores(balanced->before, balanced->after);
        }
        input->path = invocation.value("output");
        warnIfIllegal(*input);
    }
    return status;
}

Status runTune(const Invocation& invocation) {
    playtest::TuneRequest request{{.games = playtest::usualTuningBudget}};
    std::optional<Input> input;
    if (!hasOutput(invocation) || !readMovable(invocation, request.movable) ||
        !readNumber(invocation, "games", playtest::tuningBudget, request.settings.games) ||
        !(input = invocation.load(invocation.files().front())) ||
        !readPlayingFlags(invocation, *input, request.settings, request.threads)) {
        return Status::Unusable;
    }
    auto* scenario = std::get_if<catan::Scenario>(&input->file.scenario);
    if (scenario == nullptr) {
        return invocation.fail({input->path, {}, Text("only a Catan map can be tuned")});
    }
    if (!request.settings.areAll(request.settings.bots.front())) {
        return badUsage(QObject::tr("seats can be evened only between bots of one kind"));
    }
    const auto tuned = tune(*scenario, input->library.forCatan, request, {}, [&](int games) {
        showProgress(QObject::tr("%1 of at most %2 games").arg(games).arg(request.settings.games));
    });
    showProgress({});
    if (!tuned) {
        return failFor(invocation, input->path, "cannot be tuned: {}", tuned.error());
    }
    *scenario = tuned->scenario;
    const playtest::Report report = reportOf(*tuned);
    const Status status = invocation.save(*input, invocation.value("output"),
                                          {{"file", input->path},
                                           {"games", tuned->games},
                                           {"before", files::toJson(tuned->before)},
                                           {"after", files::toJson(tuned->after)},
                                           {"report", files::toJson(report)}});
    if (status == Status::Fine && !invocation.wantsJson()) {
        printReport(report);
    }
    return status;
}

bool readGenerateFlags(const Invocation& invocation, catan::GenerateRequest& request) {
    for (const QString& name : itemsOf(invocation, "modules")) {
        const auto module = chosen<catan::Module>("modules", name);
        if (!module) {
            return false;
        }
        request.modules.insert(*module);
    }
    if (invocation.has("volcanoes")) {
        request.modules.insert(catan::Module::Volcano);
    }
    const auto style = chosen<catan::Style>("style", invocation.value("style"));
    request.style = style.value_or(request.style);
    return style && readNumber(invocation, "players", catan::generatedPlayers, request.players) &&
           readNumber(invocation, "size", catan::generatedLand, request.land) &&
           readNumber(invocation, "volcanoes", limits::count, request.volcanoes);
}

bool readOutline(const Invocation& invocation, catan::GenerateRequest& request) {
    if (!invocation.has("shape")) {
        return true;
    }
    if (invocation.has("size") || invocation.has("style")) {
        badUsage(QObject::tr("--shape settles the size and the style, so it goes with neither"));
        return false;
    }
    const std::optional<Input> input = invocation.load(invocation.value("shape"));
    if (input && gameOf(input->file.scenario) != Game::Catan) {
        invocation.fail({input->path, {}, Text("only a Catan map has a shape to fill")});
    } else if (input) {
        request.outline = std::get<catan::Scenario>(input->file.scenario).hexes;
    }
    return request.outline.has_value();
}

Status runGenerate(const Invocation& invocation) {
    catan::GenerateRequest request;
    if (!readDesignFlags(invocation, request) || !readGenerateFlags(invocation, request) ||
        !readOutline(invocation, request)) {
        return Status::Unusable;
    }
    const QString path = invocation.value("output");
    const auto scenario = generate(request);
    if (!scenario) {
        return cannotBeMet(invocation, path, scenario.error());
    }
    const catan::Score score = scoreOf(*scenario);
    const QString title = QString::fromStdString(scenario->about.title);
    Input made{.file = {*scenario}, .album = files::Album()};
    const Status status =
        invocation.save(made, path, {{"title", title}, {"score", score.total()}, {"measures", measuresOf(score)}});
    if (status == Status::Fine && !invocation.wantsJson()) {
        print(QObject::tr("%1: %2, unevenness %3").arg(path, title, QString::number(score.total(), 'f', 1)));
    }
    return status;
}

} // namespace

QCommandLineOption boxesFlag(const QString& purpose) {
    return {"boxes", QObject::tr("%1: ids with commas between, or \"owned\".").arg(purpose), "LIST"};
}

bool chooseBoxes(const Invocation& invocation, catan::Library& library) {
    if (!invocation.has("boxes")) {
        return true;
    }
    const files::Result<catan::Library> shelf = files::loadBoxes();
    if (!shelf) {
        invocation.fail(shelf.error());
        return false;
    }
    QStringList choices("owned");
    for (const catan::Box& box : shelf->boxes) {
        choices << QString::fromStdString(box.id);
    }
    // A box that is named twice counts twice.
    library.boxes.clear();
    for (const QString& id : itemsOf(invocation, "boxes")) {
        if (!choices.contains(id, Qt::CaseInsensitive)) {
            refuseChoice("boxes", id, choices);
            return false;
        }
        for (const catan::Box& box : shelf->boxes) {
            if (const std::string wanted = folded(id.toStdString());
                wanted == "owned" ? box.owned : wanted == folded(box.id)) {
                library.boxes.emplace_back(box).owned = true;
            }
        }
    }
    if (library.boxes.empty()) {
        badUsage(QObject::tr("--boxes names no box; tick yours in the editor, or choose from %1")
                     .arg(choices.mid(1).join(", ")));
    }
    return !library.boxes.empty();
}

QJsonObject measuresOf(const catan::Score& score) {
    QJsonObject measures;
    for (const catan::ScoreLine& line : linesOf(score)) {
        measures[QString::fromUtf8(line.key)] = line.value;
    }
    return measures;
}

Command balanceCommand() {
    return {.name = "balance",
            .summary = QObject::tr("Deal a Catan map's unlocked hexes, numbers and harbours more evenly."),
            .arguments = "FILE -o OUT",
            .options = designFlags() << moveFlag(),
            .run = runBalance};
}

Command tuneCommand() {
    const QCommandLineOption games(
        "games", QObject::tr("How many games it may play in all (%1).").arg(playtest::usualTuningBudget), "N");
    return {.name = "tune",
            .summary = QObject::tr("Rearrange a Catan map's unlocked parts until bots find the seats even."),
            .arguments = "FILE -o OUT",
            .options = outputFlags() << games << moveFlag() << playingFlags(),
            .run = runTune};
}

Command generateCommand() {
    const QList<QCommandLineOption> own{
        {"players", QObject::tr("The most players, from 2 to 8. Default: 4."), "N"},
        {"size", QObject::tr("Land hexes. Default: enough for the players."), "N"},
        {"style", QObject::tr("One of %1. Default: island.").arg(keysOf<catan::Style>().join(", ")), "STYLE", "island"},
        {"shape", QObject::tr("Fill this map's land afresh, keeping its locked hexes."), "FILE"},
        {"modules", QObject::tr("Any of %1, with commas between.").arg(keysOf<catan::Module>().mid(1).join(", ")),
         "LIST"},
        {"volcanoes", QObject::tr("How many; switches their module on. Default with it: 2."), "N"}};
    return {.name = "generate",
            .summary = QObject::tr("Make a new, legal and balanced Catan map."),
            .arguments = "-o OUT",
            .fileCount = {0, 0},
            .options = designFlags() + own,
            .run = runGenerate};
}

} // namespace tilewright::app
