#include "app/commands/catan_design.h"
#include "app/commands/command.h"
#include "app/commands/export_for_painting.h"
#include "app/commands/kit_flags.h"
#include "model/files/boxes_file.h"
#include "views/print/advice.h"
#include "views/print/kit_choice.h"
#include "views/print/output/output.h"

#include <QJsonArray>

namespace tilewright::app {
namespace {

// In this namespace `print` alone is the function that writes a line of results.
namespace printing = tilewright::print;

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
    } else if (format == printing::Format::Tabletop && !invocation.has("parts")) {
        settings = withChoice(settings, usualChoiceFor(format), scenario);
    }
    settings.format = format;
    const auto flagged = withFlags(settings, invocation);
    if (!flagged) {
        return flagged;
    }
    settings = *flagged;
    if (settings.format != printing::Format::Tabletop && invocation.has("url-base")) {
        return tl::unexpected(QObject::tr("--url-base is for Tabletop Simulator, whose file ends in .json"));
    }
    settings.onlyMissing = settings.onlyMissing || invocation.has("boxes");
    if (settings.format == printing::Format::Images && !invocation.has("parts") && !invocation.has("kit")) {
        settings.parts = {printing::Part::Tiles};
    }
    return settings;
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
    const files::Result<QStringList> written =
        withProgress(static_cast<int>(kit->pages.size()), [&](const auto& progress) {
            return printing::writeKit(*kit, path, invocation.inputs(), progress);
        });
    if (!written) {
        return invocation.fail(written.error());
    }
    const QJsonArray warnings = warnOf(*input, kit->warnings);
    const QJsonArray stale = warnOfStale(path, printing::staleFilesBeside(*kit, path, invocation.inputs()));
    if (invocation.wantsJson()) {
        print(QJsonObject{{"file", input->path},
                          {"stale", stale},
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
    for (const printing::Setting& setting : printing::allSettings()) {
        if (setting.key != std::string_view(printing::languageSetting)) {
            options << flagFor(setting);
        }
    }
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
