#include "app/commands/catan_design.h"
#include "model/common/overloaded.h"

#include <QJsonArray>

namespace tilewright::app {
namespace {

QString keyText(auto value) {
    return QString::fromUtf8(keyOf(value));
}

QJsonObject toJson(const catan::Place& place) {
    using namespace catan;
    return std::visit(
        Overloaded{[](Cell cell) { return QJsonObject{{"hex", QJsonArray{cell.column, cell.row}}}; },
                   [](Edge edge) {
                       return QJsonObject{{"edge", QJsonArray{edge.cell.column, edge.cell.row, keyText(edge.side)}}};
                   },
                   [](Corner corner) {
                       return QJsonObject{
                           {"corner", QJsonArray{corner.cell.column, corner.cell.row, keyText(corner.name)}}};
                   }},
        place);
}

QJsonObject toJson(const carcassonne::Place& place) {
    using namespace carcassonne;
    return std::visit(
        Overloaded{[](Cell cell) { return QJsonObject{{"cell", QJsonArray{cell.x, cell.y}}}; },
                   [](const TileId& id) { return QJsonObject{{"tile", QString::fromStdString(id.text)}}; }},
        place);
}

QJsonObject toJson(const files::Finding& finding, files::LineAndColumn position) {
    QJsonArray places;
    std::visit(
        [&](const auto& problem) {
            for (const auto& place : problem.places) {
                places.append(toJson(place));
            }
        },
        finding.problem);
    QJsonObject object{{"rule", QString::fromUtf8(finding.rule().id)},
                       {"severity", keyText(finding.rule().severity)},
                       {"message", translated(finding.message())},
                       {"line", position.line},
                       {"column", position.column},
                       {"at", places},
                       {"waived", finding.waived().has_value()}};
    if (finding.waived()) {
        object["reason"] = QString::fromStdString(*finding.waived());
    }
    return object;
}

QString toLine(const QString& path, const files::Finding& finding, files::LineAndColumn position) {
    const Text message =
        finding.waived() ? Text("{} (waived: {})", finding.message(), *finding.waived()) : finding.message();
    return QString("%1:%2:%3: %4: %5 [%6]")
        .arg(path, QString::number(position.line), QString::number(position.column),
             translated(Text("{}", finding.rule().severity)), translated(message).replace('\n', ' '),
             QString::fromUtf8(finding.rule().id));
}

Status checkFile(const Invocation& invocation, const QString& path) {
    std::optional<Input> input = invocation.load(path);
    if (!input || !chooseBoxes(invocation, input->library.forCatan)) {
        return Status::Unusable;
    }
    std::vector<files::Finding> findings = input->findings();
    if (invocation.has("deep")) {
        Budget budget;
        mergeFindings(findings, deepFindings(input->file.scenario, input->library, budget));
    }
    std::multimap<files::LineAndColumn, const files::Finding*> inFileOrder;
    for (const files::Finding& finding : findings) {
        inFileOrder.emplace(std::max(finding.positionIn(input->file.source), files::LineAndColumn{1, 1}), &finding);
    }

    const bool legal = isLegal(findings);
    if (invocation.wantsJson()) {
        QJsonArray problems;
        for (const auto& [position, finding] : inFileOrder) {
            problems.append(toJson(*finding, position));
        }
        print(QJsonObject{{"file", path}, {"legal", legal}, {"problems", problems}});
    } else {
        for (const auto& [position, finding] : inFileOrder) {
            print(toLine(path, *finding, position));
        }
        tell((legal ? QObject::tr("%1 is legal") : QObject::tr("%1 is not legal")).arg(path));
    }
    return legal ? Status::Fine : Status::BreaksRule;
}

Status checkFiles(const Invocation& invocation) {
    Status worst = Status::Fine;
    for (const QString& path : invocation.files()) {
        worst = std::max(worst, checkFile(invocation, path));
    }
    return worst;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .summary = QObject::tr("List a scenario's problems, each with its line."),
            .arguments = "FILE...",
            .fileCount = {1, std::numeric_limits<int>::max()},
            .options = {{"deep", QObject::tr("Add the checks that search or simulate.")},
                        boxesFlag(QObject::tr("Compare the pieces with these Catan boxes"))},
            .run = checkFiles};
}

} // namespace tilewright::app
