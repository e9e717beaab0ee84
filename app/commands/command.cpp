#include "app/commands/command.h"

#include "app/commands/console.h"
#include "app/commands/language_flag.h"
#include "views/print/carcassonne/tile_portrait.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace tilewright::app {
namespace {

std::unique_ptr<QCoreApplication> startQt(bool draws, int& argc, char** argv) {
    if (!draws) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
#ifdef Q_OS_WIN
    // There the offscreen platform has no system fonts, and the usual one needs no display.
    qputenv("QT_QPA_PLATFORM", "windows");
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

std::span<const Command> commands() {
    static const std::array all{
        checkCommand(), infoCommand(),     convertCommand(), exportCommand(),   balanceCommand(),
        tuneCommand(),  generateCommand(), replayCommand(),  playtestCommand(), changesCommand(),
        postCommand(),  publishCommand(),  optionsCommand(), packsCommand(),    schemaCommand(),
    };
    return all;
}

void print(const QString& line) {
    writeTo(stdout, line + '\n');
}

void print(const QJsonObject& object) {
    print(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

void tell(const QString& line) {
    std::fflush(stdout);
    writeTo(stderr, line + '\n');
    std::fflush(stderr);
}

void showProgress(const QString& line) {
    if (isTerminal(stderr)) {
        writeTo(stderr, '\r' + line.leftJustified(40) + '\r');
    }
}

Status badUsage(const QString& reason) {
    tell("tilewright: " + reason);
    return Status::Unusable;
}

void warnIfIllegal(const Input& input) {
    if (const auto errors = std::ranges::count_if(input.findings(), &files::Finding::makesIllegal); errors > 0) {
        tell(QObject::tr("%1: warning: the scenario is not legal; \"tilewright check\" shows its %2")
                 .arg(input.path, translated(Text::counted(errors, "{} error", "{} errors"))));
    }
}

QCommandLineOption allowFlag() {
    return {"allow",
            QObject::tr("Let in this picture or set, or those in this folder, from outside the scenario's folder. May "
                        "be repeated."),
            "PATH"};
}

QJsonArray warnOf(const Input& input, const std::vector<Text>& warnings) {
    QJsonArray all;
    for (const Text& warning : warnings) {
        tell(QObject::tr("%1: warning: %2").arg(input.path, translated(warning)));
        all.append(translatedForJson(warning));
    }
    return all;
}

QJsonArray tellOfPacking(const QString& path, const std::vector<Text>& packed) {
    QJsonArray all;
    for (const Text& item : packed) {
        tell(QObject::tr("%1: packing %2").arg(path, translated(item)));
        all.append(translated(item));
    }
    return all;
}

std::optional<long long> Invocation::number(const QString& flag, long long lowest, long long highest) const {
    bool isNumber = false;
    const long long number = value(flag).toLongLong(&isNumber);
    if (isNumber && number >= lowest && number <= highest) {
        return number;
    }
    badUsage(QObject::tr("--%1 takes a whole number from %2 to %3, not \"%4\"")
                 .arg(flag, QString::number(lowest), QString::number(highest), value(flag)));
    return std::nullopt;
}

std::optional<Input> Invocation::load(const QString& path) const {
    files::Result<files::ScenarioFile> loaded = files::loadScenario(path);
    if (!loaded) {
        fail(loaded.error());
        return std::nullopt;
    }
    files::Album album(loaded->enclosed);
    if (parser_.optionNames().contains("allow")) {
        for (const QString& allowed : values("allow")) {
            album.reach().allow(allowed);
        }
    }
    files::Library library = files::libraryFor(loaded->scenario, path, album);
    album.listInputs(loaded->scenario, path, inputs_);
    return Input{path, std::move(*loaded), std::move(library), std::move(album)};
}

bool Invocation::mayPassOn(const Input& input) const {
    const files::Result<void> admitted =
        input.album.reach().admit(input.album.filesNamedBy(input.file.scenario, input.path), input.path);
    if (!admitted) {
        fail(admitted.error());
    }
    return admitted.has_value();
}

Status Invocation::fail(const files::FileError& error) const {
    tell(error.describe());
    if (wantsJson()) {
        print(QJsonObject{
            {"file", error.file}, {"error", translatedForJson(error.cause)}, {"line", error.position.line}});
    }
    return Status::Unusable;
}

Status Invocation::save(Input& input, const QString& path, QJsonObject result) const {
    const files::Result<files::ScenarioCopy> copy =
        input.album.copyFor(input.file, input.path, path, tilewright::print::portraitOf);
    if (!copy) {
        return fail(copy.error());
    }
    if (const QJsonArray packed = tellOfPacking(path, copy->packed); !packed.isEmpty()) {
        result["packed"] = packed;
    }
    if (const files::Result<void> saved = copy->write(inputs_); !saved) {
        return fail(saved.error());
    }
    QJsonArray losses;
    for (const Text& loss : copy->written.losses) {
        tell(QObject::tr("%1: warning: left out: %2").arg(path, translated(loss)));
        losses.append(translated(loss));
    }
    if (wantsJson()) {
        result["files"] = QJsonArray{path};
        result["left_out"] = losses;
        print(result);
    }
    return Status::Fine;
}

Status runCommand(const Command& command, QStringList arguments, int argc, char** argv) {
    const bool draws =
        command.draws || (arguments.size() > 3 && std::ranges::any_of(arguments.mid(3), files::isAddOnFormat));
    const std::unique_ptr<QCoreApplication> application = startQt(draws, argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOptions({{"json", QObject::tr("Print one JSON object for each input file, one a line.")},
                       languageFlag(),
                       {{"h", "help"}, QObject::tr("Show this help.")},
                       {"version", QObject::tr("Show the version.")}});

    arguments.removeAt(1);
    const QString usage = QObject::tr("Usage: tilewright %1 %2 [options]").arg(command.name, command.arguments);
    if (!parser.parse(arguments)) {
        return badUsage(parser.errorText() + '\n' + usage);
    }
    if (parser.isSet("help")) {
        print(usage + '\n' + parser.helpText().section('\n', 1).trimmed());
        return Status::Fine;
    }
    if (parser.isSet("version")) {
        print(QCoreApplication::applicationName() + ' ' + QCoreApplication::applicationVersion());
        return Status::Fine;
    }
    if (const qsizetype given = parser.positionalArguments().size(); !command.fileCount.contains(given)) {
        return badUsage((given < command.fileCount.lowest ? QObject::tr("a file name is missing")
                                                          : QObject::tr("there are too many file names")) +
                        '\n' + usage);
    }
    const Status status = command.run(Invocation(parser));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return badUsage(QObject::tr("the results could not be written to standard output"));
    }
    return status;
}

} // namespace tilewright::app
