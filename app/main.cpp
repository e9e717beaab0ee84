#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/language_flag.h"
#include "app/window/language_menu.h"
#include "app/window/main_window.h"
#include "views/art/carcassonne/directing/inspector.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>

namespace tilewright::app {
namespace {

QString overview() {
    QString text = QObject::tr("Usage: tilewright [FILE...]           opens the editor\n"
                               "       tilewright COMMAND [options]   works without a display\n\nCommands:\n");
    for (const Command& command : commands()) {
        text += QString("  %1 %2\n").arg((command.name + ' ' + command.arguments).leftJustified(22), command.summary);
    }
    return text + QObject::tr(
                      "\nEach command takes --help, --json and --language; --version shows the version.\n"
                      "Exit status: 0 fine, 1 a rule is broken, 2 bad usage or a file that cannot be read or written.");
}

/// Answers what needs no window. Gives nothing if the editor should open.
std::optional<Status> runWithoutWindow(int argc, char** argv) {
    // A GUI application would take out the arguments that it thinks are its own, such as --style. On Windows `argv`
    // itself lacks the letters of other code pages.
    std::optional<QCoreApplication> early(std::in_place, argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const auto language = takeLanguageFlag(arguments);
    if (!language) {
        return badUsage(language.error());
    }
    speak(language->value_or(LanguageId::English));
    const QString first = arguments.value(1);
    std::vector<std::string> names;
    for (const Command& command : commands()) {
        if (command.name == first) {
            early.reset();
            return runCommand(command, arguments, argc, argv);
        }
        names.push_back(command.name.toStdString());
    }
    for (const QString& argument : arguments.mid(1)) {
        if (argument == "--help" || argument == "-h" || argument == "--version") {
            print(argument == "--version" ? "tilewright " TILEWRIGHT_VERSION : overview());
            return Status::Fine;
        }
        if (argument.startsWith("--")) {
            return badUsage(QObject::tr("unknown option \"%1\"; a command comes first (see --help)").arg(argument));
        }
    }
    // Qt's own options, such as -style, have one dash.
    if (!first.isEmpty() && !first.startsWith('-') && !first.contains('.') && !QFileInfo::exists(first)) {
        const std::vector<std::string_view> known(names.begin(), names.end());
        return badUsage(QObject::tr("\"%1\" is neither a command nor a file; the nearest command is \"%2\"")
                            .arg(first, QString::fromUtf8(nearestWord(known, first.toStdString()))));
    }
#ifdef Q_OS_LINUX
    // Qt would abort.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        return badUsage(QObject::tr("the editor needs a display; --help lists the commands that do not"));
    }
#endif
    return std::nullopt;
}

} // namespace
} // namespace tilewright::app

int main(int argc, char** argv) {
    // Qt writes a PDF's fonts in the order of a hash table, and the same design should give the same file.
    QHashSeed::setDeterministicGlobalSeed();
    QCoreApplication::setOrganizationName("Tilewright");
    QCoreApplication::setApplicationName("tilewright");
    QCoreApplication::setApplicationVersion(TILEWRIGHT_VERSION);
    tilewright::carcassonne::enlistArtInspector(tilewright::art::inspectArt);
    tilewright::app::joinCallersConsole();
    // Qt would remark on the locale, and on desktop folders that a command has no use for.
    QLoggingCategory::setFilterRules("default.warning=false");
    if (const auto status = tilewright::app::runWithoutWindow(argc, argv)) {
        return static_cast<int>(*status);
    }
    QLoggingCategory::setFilterRules({});
    tilewright::app::leaveCallersConsole();
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    tilewright::speak(tilewright::app::takeLanguageFlag(arguments)->value_or(tilewright::app::savedLanguage()));
    tilewright::app::openWindow(arguments.mid(1));
    return QApplication::exec();
}
