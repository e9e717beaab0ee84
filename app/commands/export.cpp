#include "app/commands/catan_design.h"
#include "app/commands/command.h"
#include "app/commands/export_for_painting.h"
#include "model/files/boxes_file.h"
#include "views/print/advice.h"
#include "views/print/kit_choice.h"
#include "views/print/output/output.h"

#include <QJsonArray>

#include <csignal>

namespace tilewright::app {
namespace {

// In this namespace `print` alone is the function that writes a line of results.
namespace printing = tilewright::print;

bool isSwitch(const printing::Setting& setting) {
    return std::holds_alternative<printing::Setting::Switch>(setting.kind);
}

QCommandLineOption flagFor(const printing::Setting& setting) {
    const QString help = translated(Text(setting.help));
    if (isSwitch(setting)) {
        return {setting.key, help};
    }
    const QString usual =
        setting.key == std::string_view("format") ? QObject::tr("that of OUT's ending") : setting.textIn({});
    const auto* measure = std::get_if<printing::Setting::Measure>(&setting.kind);
    return {setting.key, QObject::tr("%1 Takes %2; the default is %3.").arg(help, translated(setting.allowed()), usual),
            QString(measure ? measure->unit : setting.key).section('-', -1).toUpper()};
}

tl::expected<printing::Settings, QString> exportSettings(const Invocation& invocation, printing::Format format,
                                                         const AnyScenario& scenario) {
    printing::Settings settings;
    if (invocation.has("kit")) {
        const auto choice = parseWord<printing::KitChoice>(invocation.value("kit").toStdString());
        if (!choice) {
            return tl::unexpected(
                QObject::tr("--kit takes one of new, whole and rules, not \"%1\"").arg(invocation.value("kit")));
        }
        settings = withChoice(printing::suggestedSettings(), *choice, scenario);
    }
    settings.format = format;
    for (const printing::Setting& setting : printing::allSettings()) {
        if (!invocation.has(setting.key)) {
            continue;
        }
        const QString text = isSwitch(setting) ? "yes" : invocation.value(setting.key);
        if (!setting.assign(settings, text)) {
            return tl::unexpected(
                QObject::tr("--%1 takes %2, not \"%3\"").arg(setting.key, translated(setting.allowed()), text));
        }
    }
    settings.onlyMissing = settings.onlyMissing || invocation.has("boxes");
    if (settings.format == printing::Format::Images && !invocation.has("parts") && !invocation.has("kit")) {
        settings.parts = {printing::Part::Tiles};
    }
    return settings;
}

volatile std::sig_atomic_t interruption = 0;

/// Ctrl-C takes effect between two pages, once the unfinished files are gone.
files::Result<QStringList> writeWithProgress(const printing::Kit& kit, const QString& path,
                                             const files::Inputs& inputs) {
    const auto usual = std::signal(SIGINT, [](int number) { interruption = number; });
    const auto written = printing::writeKit(kit, path, inputs, [&](int done) {
        showProgress(translated(Text("page {} of {}", done + 1, kit.pages.size())));
        return interruption == 0 || usual == SIG_IGN;
    });
    showProgress({});
    std::signal(SIGINT, usual);
    if (interruption != 0) {
        std::raise(SIGINT);
    }
    return written;
}

Status runExport(const Invocation& invocation) {
    if (!invocation.has("output")) {
        return badUsage(QObject::tr("export needs a file to write, such as -o kit.pdf"));
    }
    const QString path = invocation.value("output");
    if (invocation.has("paint-tile")) {
        return exportForPainting(invocation, path);
    }
    const auto format = printing::formatOf(path);
    if (!format) {
        return invocation.fail(format.error());
    }
    std::optional<Input> input = invocation.load(invocation.files().front());
    if (!input || !invocation.mayPassOn(*input) || !chooseBoxes(invocation, input->library.forCatan)) {
        return Status::Unusable;
    }
    const auto settings = exportSettings(invocation, *format, input->file.scenario);
    if (!settings) {
        return badUsage(settings.error());
    }
    if (settings->onlyMissing && gameOf(input->file.scenario) == Game::Catan) {
        // Without the user's own file, the kit would be made for other boxes than theirs.
        if (const files::Result<catan::Library> boxes = files::loadBoxes(); !boxes) {
            return invocation.fail(boxes.error());
        }
    }
    warnIfIllegal(*input);
    std::optional<printing::Edition> printed;
    if (invocation.has("since")) {
        const std::optional<Input> earlier = invocation.load(invocation.value("since"));
        if (!earlier) {
            return Status::Unusable;
        }
        printed = {earlier->file.scenario, {input->library.forCatan, earlier->library.forCarcassonne}};
    }
    const auto kit = printing::kitOf(input->file.scenario, input->library, *settings, printed);
    if (!kit) {
        return invocation.fail({input->path, {}, kit.error()});
    }
    for (const Text& advice : printing::adviceOn(input->file.scenario, input->library, *kit, printed.has_value())) {
        tell(QObject::tr("%1: note: %2").arg(input->path, translated(advice)));
    }
    const files::Result<QStringList> written = writeWithProgress(*kit, path, invocation.inputs());
    if (!written) {
        return invocation.fail(written.error());
    }
    const QJsonArray warnings = warnOf(*input, kit->warnings);
    const QStringList stale = printing::staleFilesBeside(*kit, path, invocation.inputs());
    if (!stale.isEmpty()) {
        tell(QObject::tr("%1: warning: these files are no part of this export, and may be left from an earlier one: %2")
                 .arg(path, stale.join(", ")));
    }
    if (invocation.wantsJson()) {
        print(QJsonObject{{"file", input->path},
                          {"stale", QJsonArray::fromStringList(stale)},
                          {"warnings", warnings},
                          {"files", QJsonArray::fromStringList(*written)},
                          {"sheets", isOnPaper(settings->format) ? kit->sheets() : 0},
                          {"duplex", kit->isDuplex()}});
    } else {
        print(written->join('\n'));
    }
    return Status::Fine;
}

} // namespace

Command exportCommand() {
    QList<QCommandLineOption> options{
        {{"o", "output"},
         QObject::tr("The file to write: .pdf, .svg, .png, or .json for Tabletop Simulator. Several SVG or PNG sheets "
                     "are numbered OUT-1, OUT-2, ..."),
         "OUT"}};
    options << QCommandLineOption(
        "kit",
        QObject::tr("Start from one of the Print page's choices, which other flags then change: new (only the new "
                    "pieces), whole (a whole game) or rules (the rules alone)."),
        "KIT");
    std::ranges::transform(printing::allSettings(), std::back_inserter(options), flagFor);
    options << QCommandLineOption("since",
                                  QObject::tr("Leave out the pieces that a kit of this earlier version holds."), "OLD");
    options << boxesFlag(QObject::tr("Print only what these Catan boxes lack")) << allowFlag() << paintTileFlag();
    return {.name = "export",
            .summary = QObject::tr("Write a kit to print, cut out and play from."),
            .arguments = "FILE -o OUT",
            .options = options,
            .draws = true,
            .run = runExport};
}

} // namespace tilewright::app
