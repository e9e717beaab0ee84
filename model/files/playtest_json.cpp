#include "model/files/playtest_json.h"

#include "model/files/files.h"

#include <QJsonArray>

namespace tilewright::files {
namespace {

QString jsonKeyOf(auto value) {
    return QString::fromUtf8(keyOf(value));
}

QJsonObject figuresIn(const playtest::Results& results) {
    QJsonObject figures;
    for (const playtest::Quantity quantity : every<playtest::Quantity>) {
        QJsonObject items;
        for (const auto& [measure, estimate] : results.figuresOf(quantity)) {
            const QJsonObject figure{{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
            if (measure.item.empty()) {
                items = figure;
            } else {
                items[QString::fromStdString(measure.item)] = figure;
            }
        }
        if (!items.isEmpty()) {
            figures[jsonKeyOf(quantity)] = items;
        }
    }
    return figures;
}

QJsonObject spreadsIn(const playtest::Tally& tally) {
    QJsonObject spreads;
    for (const playtest::Spread spread : every<playtest::Spread>) {
        QJsonArray counts;
        for (const auto& [value, count] : tally.spreads[spread]) {
            counts.append(QJsonArray{value, count});
        }
        spreads[jsonKeyOf(spread)] = counts;
    }
    return spreads;
}

} // namespace

QJsonObject toJson(const playtest::Results& results) {
    using playtest::Quantity;
    QJsonArray wins;
    QJsonArray bots;
    for (const long long won : results.amountsOf(Quantity::Wins)) {
        bots.append(jsonKeyOf(results.settings.botAt(static_cast<std::size_t>(wins.size()))));
        wins.append(won);
    }
    QJsonObject unfinished;
    for (const playtest::Stall stall : every<playtest::Stall>) {
        if (results.tally.stalls[stall] > 0) {
            unfinished[jsonKeyOf(stall)] = results.tally.stalls[stall];
        }
    }
    QJsonObject notable;
    for (const playtest::Notable kind : every<playtest::Notable>) {
        if (const auto& record = results.tally.records[kind]) {
            notable[jsonKeyOf(kind)] = QJsonObject{{"game", record->game}, {"size", record->size}};
        }
    }
    QJsonArray rules;
    const std::vector<long long> fired = results.amountsOf(Quantity::RuleFired);
    const std::vector<long long> points = results.amountsOf(Quantity::RulePoints);
    for (const playtest::Measure& measure : results.measures) {
        if (const auto index = static_cast<std::size_t>(rules.size()); measure.quantity == Quantity::RuleFired) {
            rules.append(QJsonObject{{"name", translatedForJson(measure.label)},
                                     {"id", QString::fromStdString(measure.item)},
                                     {"fired", fired[index]},
                                     {"points", points[index]}});
        }
    }
    QJsonArray unplayed;
    for (const playtest::Unplayed& part : results.unplayed) {
        std::ranges::transform(part.names, std::back_inserter(unplayed), QString::fromStdString);
    }
    const auto finished = static_cast<double>(results.finished());
    const auto turns = static_cast<double>(results.amountsOf(Quantity::Turns).front());
    const std::optional<std::size_t> favoured = favouredSeat(results);
    return {{"games", results.tally.games},
            {"finished", results.finished()},
            {"wins", wins},
            {"mean_turns", finished > 0 ? QJsonValue(turns / finished) : QJsonValue()},
            {"players", results.settings.players},
            {"bots", bots},
            {"favoured_seat", favoured ? QJsonValue(static_cast<int>(*favoured) + 1) : QJsonValue()},
            {"unfinished", unfinished},
            {"rules", rules},
            {"unplayed", unplayed},
            {"trades", results.totalOf(Quantity::Trades)},
            {"notable", notable},
            {"figures", figuresIn(results)},
            {"spreads", spreadsIn(results.tally)}};
}

QJsonObject toJson(const playtest::Findings& findings) {
    QJsonObject json = toJson(findings.results);
    json["seconds"] = findings.seconds;
    json["report"] = toJson(reportOf(findings));
    if (findings.second) {
        json["second"] = toJson(findings.second->results);
    }
    if (findings.plain && findings.plain->results) {
        json["plain"] = toJson(*findings.plain->results);
    }
    if (findings.knob) {
        QJsonArray values;
        for (const auto& [value, results] : findings.swept) {
            QJsonObject played =
                results ? toJson(*results) : QJsonObject{{"refused", translatedForJson(results.error())}};
            played["value"] = value;
            values.append(played);
        }
        json["sweep"] = QJsonObject{{"key", QString::fromStdString(findings.knob->key)}, {"values", values}};
    }
    return json;
}

QJsonObject toJson(const playtest::Report& report) {
    QJsonArray sections;
    for (const playtest::Section& section : report.sections) {
        QJsonArray sentences;
        for (const Text& sentence : section.sentences) {
            sentences.append(translatedForJson(sentence));
        }
        sections.append(QJsonObject{{"title", translatedForJson(section.title)}, {"sentences", sentences}});
    }
    return {{"method", translatedForJson(report.method)}, {"sections", sections}};
}

} // namespace tilewright::files
