#include "app/commands/catan_design.h"
#include "app/commands/info.h"
#include "model/catan/analysis/figures.h"
#include "model/catan/analysis/points.h"
#include "model/catan/set_ups.h"

#include <QJsonArray>

namespace tilewright::app {
namespace {

QString placeName(const catan::Place& place) {
    return QString::fromStdString(nameOf(place));
}

QString decimal(double value) {
    return decimalOf(value, 1);
}

void reportPieces(const catan::Scenario& scenario, const catan::Library& library, Report& report) {
    using catan::ComponentGroup;
    EnumMap<ComponentGroup, QJsonObject> counts;
    EnumMap<ComponentGroup, QStringList> items;
    for (const catan::PieceCount& piece : piecesNeeded(scenario)) {
        counts[piece.group][QString::fromStdString(boxKeyOf(piece.component))] = piece.count;
        items[piece.group] << QString("%1 × %2").arg(translated(piece.name)).arg(piece.count);
    }
    constexpr EnumMap<ComponentGroup, const char*> fields{{"terrain", "tokens", "harbours", "pieces", "other"}};
    const EnumMap<ComponentGroup, QString> labels{{QObject::tr("Hexes"), QObject::tr("Tokens"), QObject::tr("Harbours"),
                                                   QObject::tr("Pieces"), QObject::tr("Other")}};
    for (const ComponentGroup group : every<ComponentGroup>) {
        report.json[fields[group]] = counts[group];
        report.addLine(labels[group], items[group]);
    }
    if (const auto owned = library.owned()) {
        const catan::Inventory usable = usableIn(scenario, *owned);
        QJsonArray shortages;
        QStringList lacking;
        for (const auto& [component, needed] : neededFromBoxes(scenario)) {
            if (const int have = countIn(usable, component); have < needed) {
                shortages.append(QJsonObject{{"group", QString::fromUtf8(keyOf(groupOf(component)))},
                                             {"piece", QString::fromStdString(boxKeyOf(component))},
                                             {"needed", needed},
                                             {"owned", have}});
                lacking << QString("%1 × %2").arg(translated(fullNameOf(component))).arg(needed - have);
            }
        }
        report.json["short"] = shortages;
        report.addLine(QObject::tr("Short of"), lacking.isEmpty() ? QStringList(QObject::tr("nothing")) : lacking);
    }
}

void reportMap(const catan::Scenario& scenario, const catan::Board& board, Report& report) {
    QJsonObject numbers;
    for (const catan::Board::Tile& tile : board.tiles()) {
        if (tile.hex.number) {
            numbers[placeName(tile.hex.at)] = tile.hex.number->value;
        }
    }
    report.json["numbers"] = numbers;
    const catan::TableSize size = tableSize(scenario.hexes);
    report.json["table_mm"] = QJsonArray{qRound(size.width), qRound(size.height)};
    report.addLine(QObject::tr("Table"),
                   {QObject::tr("%1 × %2 cm").arg(qRound(size.width / 10)).arg(qRound(size.height / 10))});
}

void reportIslands(const catan::Scenario& scenario, const catan::Board& board, Report& report) {
    const std::vector<catan::Island> islands = islandsOf(scenario, board, draftOf(scenario, board));
    QJsonArray details;
    report.addLine(QObject::tr("Islands"), {QString::number(islands.size())});
    for (const catan::Island& island : islands) {
        details.append(QJsonObject{{"at", placeName(island.cells.front())},
                                   {"hexes", static_cast<int>(island.cells.size())},
                                   {"start_sites", island.startSites},
                                   {"crossing", island.crossing ? QJsonValue(*island.crossing) : QJsonValue()},
                                   {"reachable", island.reachable}});
        report.addLine(
            "  " + placeName(island.cells.front()),
            {translated(Text::counted(std::ssize(island.cells), "{} hex", "{} hexes")), translated(accessTo(island))});
    }
    report.json["islands"] = static_cast<int>(islands.size());
    report.json["island_details"] = details;

    const std::vector<catan::PointSource> sources = mostPoints(scenario, board, islands);
    report.json["victory_points"] = scenario.victoryPoints;
    report.json["most_points"] = totalOf(sources);
    report.json["points_are_endless"] = isEndless(sources);
    report.addLine(QObject::tr("Target"),
                   {translated(Text(isEndless(sources) ? "{} of {} or more: {}" : "{} of at most {}: {}",
                                    scenario.victoryPoints, totalOf(sources), sumOf(sources)))});
}

void reportCorners(const catan::Scenario& scenario, const catan::Board& board, Report& report) {
    std::vector<catan::CornerYield> yields = cornerYields(scenario, board);
    QJsonObject corners;
    for (const catan::CornerYield& yield : yields) {
        corners[placeName(yield.corner)] =
            QJsonObject{{"pips", yield.pips}, {"fish_pips", yield.fishPips}, {"start_site", yield.isStartSite}};
    }
    const auto sites = static_cast<int>(std::ranges::count_if(yields, &catan::CornerYield::isStartSite));
    report.json["corners"] = corners;
    report.json["land_corners"] = static_cast<int>(yields.size());
    report.json["start_sites"] = sites;
    report.addLine(QObject::tr("Corners"),
                   {QObject::tr("%1 on land").arg(yields.size()), QObject::tr("%1 open to set-up").arg(sites)});

    std::ranges::stable_sort(yields, std::greater(), &catan::CornerYield::pips);
    QStringList richest;
    for (const catan::CornerYield& yield : std::span(yields).first(std::min<std::size_t>(yields.size(), 6))) {
        richest << QObject::tr("%1 pips at %2").arg(yield.pips).arg(placeName(yield.corner));
    }
    report.addLine(QObject::tr("Richest"), richest);
}

void reportOpenings(const catan::Scenario& scenario, const catan::Board& board, Report& report) {
    const catan::Openings openings = bestOpenings(scenario, board);
    QJsonArray seats;
    for (int seat = 1; seat <= std::ssize(openings.seats); ++seat) {
        QStringList corners;
        for (const catan::Opening& pick : openings.picks) {
            if (pick.seat == seat) {
                corners << placeName(pick.corner);
            }
        }
        const double worth = openings.seats[static_cast<std::size_t>(seat - 1)];
        seats.append(QJsonObject{{"seat", seat}, {"worth", worth}, {"corners", QJsonArray::fromStringList(corners)}});
        const QString where =
            corners.isEmpty() ? QString() : QObject::tr(" at %1").arg(corners.join(QObject::tr(" and ")));
        report.addLine(QObject::tr("Seat %1").arg(seat), {QObject::tr("worth %1").arg(decimal(worth)) + where});
    }
    report.json["openings"] = seats;
}

void reportResources(const catan::Board& board, Report& report) {
    const auto shares = resourceShares(board);
    QJsonObject resources;
    QStringList items;
    for (const catan::Resource resource : every<catan::Resource>) {
        const catan::ResourceShare& share = shares[resource];
        resources[QString::fromUtf8(keyOf(resource))] =
            QJsonObject{{"hexes", share.hexes}, {"pips", share.pips}, {"fair_pips", share.fairPips}};
        items << translated(Text("{} {} (fair {})", resource, share.pips, decimal(share.fairPips).toStdString()));
    }
    report.json["resources"] = resources;
    report.addLine(QObject::tr("Pips"), items);
}

void reportLava(const catan::Scenario& scenario, const catan::Board& board, Report& report) {
    QJsonObject volcanoes;
    for (const catan::Lava& lava : lavaChances(scenario, board)) {
        QJsonObject chances;
        QStringList items;
        for (const catan::CornerName corner : every<catan::CornerName>) {
            const QString name = QString::fromUtf8(keyOf(corner));
            chances[name] = lava.chance[corner];
            items << QObject::tr("%1 %2 %").arg(name, decimal(100 * lava.chance[corner]));
        }
        volcanoes[placeName(lava.volcano.at)] = chances;
        report.addLine(QObject::tr("Lava %1").arg(placeName(lava.volcano.at)), items);
    }
    report.json["lava"] = volcanoes;
}

void reportBarbarians(const catan::Scenario& scenario, const catan::Board& board, Report& report) {
    QJsonObject steps;
    QJsonArray campSites;
    std::map<int, int> hexesAt;
    if (scenario.uses(catan::Module::Districts)) {
        for (const catan::BarbarianReach& reach : barbarianReach(scenario, board)) {
            if (reach.steps) {
                steps[placeName(reach.cell)] = *reach.steps;
                ++hexesAt[*reach.steps];
            }
            if (reach.openToCamp) {
                campSites.append(placeName(reach.cell));
            }
        }
        report.addLine(QObject::tr("Barbarians"),
                       {QObject::tr("on %1 hexes").arg(hexesAt[0]), QObject::tr("one step from %1").arg(hexesAt[1]),
                        QObject::tr("two from %1").arg(hexesAt[2]),
                        QObject::tr("%1 open to a new camp").arg(campSites.size())});
    }
    report.json["barbarian_steps"] = steps;
    report.json["camp_sites"] = campSites;
}

void reportRegions(const catan::Scenario& scenario, Report& report) {
    QJsonArray regions;
    for (const Shared<catan::Region>& region : scenario.regions) {
        const QString name = QString::fromStdString(region->name);
        regions.append(QJsonObject{{"name", name},
                                   {"hexes", static_cast<int>(region->cells.size())},
                                   {"start", QString::fromUtf8(keyOf(region->start))},
                                   {"bonus", region->bonus},
                                   {"dealt", !region->pool.empty()}});
        QStringList facts{translatedOwn(region->name).simplified(),
                          translated(Text::counted(std::ssize(region->cells), "{} hex", "{} hexes")),
                          translated(Text("players {}", region->start)), QObject::tr("bonus %1").arg(region->bonus)};
        report.addLine(QObject::tr("Region"), region->pool.empty() ? facts : facts << QObject::tr("dealt from a pool"));
    }
    report.json["regions"] = regions;
}

/// The figures are those of the game for the most players, so this says which others differ.
void reportSetUps(const catan::Scenario& scenario, Report& report) {
    QJsonArray ranges;
    QStringList names;
    for (const catan::SetUp& setUp : scenario.setUps) {
        ranges.append(QJsonArray{setUp.players.fewest, setUp.players.most});
        names << translated(catan::nameOfPlayers(setUp.players));
    }
    report.json["set_ups"] = ranges;
    report.addLine(QObject::tr("Set-ups"), names);
}

} // namespace

void reportOn(const catan::Scenario& whole, const catan::Library& library, Report& report) {
    reportSetUps(whole, report);
    const catan::Scenario scenario = forPlayers(whole, whole.players.most);
    const catan::Board board(scenario.hexes);
    reportPieces(scenario, library, report);
    reportMap(scenario, board, report);
    reportIslands(scenario, board, report);
    reportRegions(scenario, report);
    reportCorners(scenario, board, report);
    reportOpenings(scenario, board, report);
    reportResources(board, report);
    reportLava(scenario, board, report);
    reportBarbarians(scenario, board, report);

    const catan::Score score = scoreOf(scenario);
    report.json["score"] = score.total();
    report.json["measures"] = measuresOf(score);
    report.addLine(QObject::tr("Unevenness"), {QObject::tr("%1 (lower is better)").arg(decimal(score.total()))});
}

} // namespace tilewright::app
