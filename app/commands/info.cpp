#include "app/commands/info.h"

#include "app/commands/catan_design.h"
#include "model/carcassonne/preparation.h"
#include "model/catan/set_ups.h"
#include "model/files/languages.h"

#include <QJsonArray>

namespace tilewright::app {
namespace {

void reportOn(const carcassonne::Scenario& scenario, const carcassonne::Library& library, Report& report) {
    const carcassonne::Preparation preparation = prepare(scenario, library);
    QJsonObject counts;
    QJsonArray setAside;
    QStringList reasons;
    for (const carcassonne::PreparedTile& prepared : preparation.tiles) {
        const QString id = QString::fromStdString(prepared.tile->id.text);
        if (prepared.isSetAside()) {
            setAside.append(id);
            reasons << QString("%1: %2").arg(id, translated(prepared.whySetAside));
        } else {
            counts[id] = prepared.count;
        }
    }
    report.json["tiles"] = preparation.tilesInPlay();
    report.json["counts"] = counts;
    report.json["laid_out"] = static_cast<int>(preparation.layout.size());
    report.json["set_aside"] = setAside;
    report.addLine(QObject::tr("Tiles"), {QObject::tr("%1 in play").arg(preparation.tilesInPlay()),
                                          translated(Text::counted(counts.size(), "{} kind", "{} kinds")),
                                          QObject::tr("%1 on the table at the start").arg(preparation.layout.size())});
    for (const QString& reason : reasons) {
        report.addLine(QObject::tr("Set aside"), {reason});
    }
}

template <typename Scenario>
void reportBasics(const Scenario& scenario, Report& report) {
    const PlayerRange players = scenario.players;
    QJsonArray keys;
    QStringList names;
    for (const auto module : scenario.modules) {
        keys.append(QString::fromUtf8(keyOf(module)));
        names << translated(Text("{}", module));
    }
    report.json["title"] = QString::fromStdString(scenario.about.title);
    report.json["players"] = QJsonArray{players.fewest, players.most};
    report.json["modules"] = keys;
    report.addLine(QObject::tr("Title"), {translatedOwn(scenario.about.title).simplified()});
    report.addLine(QObject::tr("Players"),
                   {players.fewest == players.most ? QString::number(players.most)
                                                   : QObject::tr("%1 to %2").arg(players.fewest).arg(players.most)});
    report.addLine(QObject::tr("Modules"), names);
}

Status describeFile(const Invocation& invocation, const QString& path) {
    std::optional<Input> input = invocation.load(path);
    if (!input || !chooseBoxes(invocation, input->library.forCatan)) {
        return Status::Unusable;
    }
    warnIfIllegal(*input);
    if (auto* map = std::get_if<catan::Scenario>(&input->file.scenario); map != nullptr && invocation.has("players")) {
        const auto players = invocation.number("players", map->players.fewest, map->players.most);
        if (!players) {
            return Status::Unusable;
        }
        *map = forPlayers(*map, static_cast<int>(*players));
    }
    Report report{{{"file", path}, {"game", QString::fromUtf8(keyOf(gameOf(input->file.scenario)))}}};
    report.addLine(QObject::tr("File"), {path});
    std::visit(
        [&](const auto& scenario) {
            reportBasics(scenario, report);
            reportOn(scenario, input->library.of(scenario), report);
        },
        input->file.scenario);
    invocation.wantsJson() ? print(report.json) : print(report.lines.join('\n'));
    return Status::Fine;
}

Status describeFiles(const Invocation& invocation) {
    Status worst = Status::Fine;
    for (const QString& path : invocation.files()) {
        worst = std::max(worst, describeFile(invocation, path));
    }
    return worst;
}

} // namespace

void Report::addLine(const QString& label, const QStringList& items) {
    const int labelWidth = spokenLanguage() == LanguageId::English ? 13 : 18;
    if (!items.isEmpty()) {
        lines << (label + ' ').leftJustified(labelWidth) + items.join(", ");
    }
}

Command infoCommand() {
    return {.name = "info",
            .summary = QObject::tr("Show a scenario's counts and figures."),
            .arguments = "FILE...",
            .fileCount = {1, std::numeric_limits<int>::max()},
            .options = {boxesFlag(QObject::tr("Compare the pieces with these Catan boxes")),
                        {"players", QObject::tr("Describe a Catan map as it is set up for so many."), "N"}},
            .run = describeFiles};
}

} // namespace tilewright::app
