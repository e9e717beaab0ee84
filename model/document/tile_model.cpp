#include "model/document/tile_model.h"

#include "model/carcassonne/analysis/side_patterns.h"
#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/document/cells.h"
#include "model/document/labels.h"

#include <QScopedValueRollback>

#include <unordered_map>

namespace tilewright {
namespace {

using TileProblem = Problem<carcassonne::Scenario>;

/// Findings come worst first.
std::unordered_map<std::string_view, const TileProblem*> worstProblemsByTile(const Document& document) {
    std::unordered_map<std::string_view, const TileProblem*> worst;
    for (const files::Finding& finding : document.findings()) {
        const auto& problem = std::get<TileProblem>(finding.problem);
        for (const carcassonne::Place& place : problem.places) {
            const auto* id = std::get_if<carcassonne::TileId>(&place);
            if (id != nullptr && !problem.waived && problem.rule.severity != Severity::Note) {
                worst.try_emplace(id->text, &problem);
            }
        }
    }
    return worst;
}

std::vector<TileModel::Row> tileRowsOf(const Document& document) {
    const auto worst = worstProblemsByTile(document);
    std::vector<TileModel::Row> rows;
    for (const auto& each : prepare(document.as<carcassonne::Scenario>(), document.library().forCarcassonne).tiles) {
        TileModel::Row& row = rows.emplace_back(
            TileModel::Row{each.tile, each.set != nullptr ? each.set->title : "", each.count, each.isSetAside()});
        if (const auto found = worst.find(each.tile->id.text); found != worst.end()) {
            row.severity = found->second->rule.severity;
            row.remark = translated(found->second->message).toStdString();
        } else if (row.setAside) {
            row.remark = translated(Text("set aside: {}", each.whySetAside)).toStdString();
        }
    }
    return rows;
}

QString marksOn(const carcassonne::Scenario& scenario, const carcassonne::Tile& tile) {
    QStringList marks;
    if (std::ranges::any_of(tile.features, &carcassonne::Feature::pennants)) {
        marks << TileModel::tr("pennant");
    }
    for (const carcassonne::AnyMark& mark : allMarksOf(tile)) {
        marks << translated(titleOf(scenario, mark));
    }
    if (tile.quest) {
        marks << translated(Text("arrow {}", *tile.quest));
    }
    return marks.join(", ");
}

bool isInScope(const TileModel::Row& row, TileScope scope) {
    using carcassonne::FeatureKind;
    const auto has = [&](FeatureKind kind) {
        return std::ranges::count(row.tile->features, kind, &carcassonne::Feature::kind) > 0;
    };
    const EnumMap<TileScope, bool> within{{true, row.isOwn(), !row.isOwn(), row.severity.has_value(), row.setAside,
                                           has(FeatureKind::City), has(FeatureKind::Road), has(FeatureKind::River),
                                           has(FeatureKind::Cloister),
                                           row.tile->quest || !allMarksOf(*row.tile).empty()}};
    return within[scope];
}

} // namespace

TileModel::TileModel(Document& document) : document_(document), rows_(tileRowsOf(document)) {
    connect(&document, &Document::findingsChanged, this, &TileModel::follow);
}

// Rows keep their identity where they can, so that views keep their selection and repaint little.
void TileModel::follow() {
    const QScopedValueRollback changing(changing_, true);
    std::vector<Row> next = tileRowsOf(document_);
    const auto isSameTile = [](const Row& a, const Row& b) { return a.tile->id == b.tile->id && a.set == b.set; };
    const auto first = static_cast<int>(std::ranges::mismatch(rows_, next, isSameTile).in1 - rows_.begin());
    if (const auto added = static_cast<int>(std::ssize(next) - std::ssize(rows_)); added > 0) {
        beginInsertRows({}, first, first + added - 1);
        rows_.insert(rows_.begin() + first, next.begin() + first, next.begin() + first + added);
        endInsertRows();
    } else if (added < 0) {
        beginRemoveRows({}, first, first - added - 1);
        rows_.erase(rows_.begin() + first, rows_.begin() + first - added);
        endRemoveRows();
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (rows_[row] != next[row]) {
            rows_[row] = std::move(next[row]);
            emit dataChanged(index(static_cast<int>(row), 0), index(static_cast<int>(row), ColumnCount - 1));
        }
    }
}

const TileModel::Row& TileModel::rowAt(const QModelIndex& index) {
    if (const auto* filter = qobject_cast<const QAbstractProxyModel*>(index.model())) {
        return rowAt(filter->mapToSource(index));
    }
    return static_cast<const TileModel*>(index.model())->rows_.at(static_cast<std::size_t>(index.row()));
}

int TileModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int TileModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant TileModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Name"), tr("Count"), tr("Sides"), tr("Marks"), tr("Set"), tr("Remark")}.value(section);
    }
    if (section == SidesColumn && role == Qt::ToolTipRole) {
        return tr("Clockwise from the north: City, Road, Field, Water, X for a wall, Join");
    }
    return {};
}

Qt::ItemFlags TileModel::flags(const QModelIndex& index) const {
    const bool editable = index.isValid() && index.column() <= CountColumn && rowAt(index).isOwn();
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

QVariant TileModel::shownValue(const Row& row, int column) const {
    switch (column) {
    case NameColumn:
        return translated(calledAs(*row.tile));
    case CountColumn:
        return row.tile->count;
    case SidesColumn:
        return QString::fromStdString(lettersOf(patternOf(*row.tile)));
    case MarksColumn:
        return marksOn(document_.as<carcassonne::Scenario>(), *row.tile);
    case SetColumn:
        return row.isOwn() ? tr("My own") : QString::fromStdString(row.set);
    default:
        return capitalised(QString::fromStdString(row.remark));
    }
}

QVariant TileModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == Qt::EditRole && index.column() == NameColumn) {
        return QString::fromStdString(nameOf(*rowAt(index).tile));
    }
    if (index.isValid() && (role == Qt::DisplayRole || role == Qt::EditRole)) {
        return shownValue(rowAt(index), index.column());
    }
    if (index.column() == CountColumn && role == rangeRole) {
        return QVariant::fromValue(limits::count);
    }
    if (index.isValid() && role == Qt::ToolTipRole) {
        QStringList lines;
        for (const Column column : {NameColumn, SetColumn, MarksColumn, RemarkColumn}) {
            lines << capitalised(shownValue(rowAt(index), column).toString());
        }
        lines.removeAll(QString());
        return plainToolTip(lines.join('\n'));
    }
    return {};
}

bool TileModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    const auto tile = static_cast<std::size_t>(index.row());
    const bool names = index.column() == NameColumn;
    if (!names && !wholeNumberIn(value.toString(), limits::count)) {
        return false;
    }
    if (value != index.data(role)) {
        document_.edit<carcassonne::Scenario>(names ? tr("Rename tile") : tr("Change count"), [&](auto& next) {
            names ? rename(next, document_.library().forCarcassonne, tile, value.toString().toStdString())
                  : setCount(next, tile, value.toInt());
        });
    }
    return true;
}

TileFilter::TileFilter(TileModel& tiles) {
    setSortCaseSensitivity(Qt::CaseInsensitive);
    setSourceModel(&tiles);
}

void TileFilter::narrow(TileScope scope, const QString& search) {
    scope_ = scope;
    words_ = search.split(' ', Qt::SkipEmptyParts);
    invalidateRowsFilter();
}

bool TileFilter::filterAcceptsRow(int row, const QModelIndex&) const {
    const QModelIndex index = sourceModel()->index(row, 0);
    QString text;
    for (int column = 0; !words_.isEmpty() && column < TileModel::ColumnCount; ++column) {
        text += index.siblingAtColumn(column).data().toString() + ' ';
    }
    text += QString::fromStdString(TileModel::rowAt(index).tile->id.text);
    return isInScope(TileModel::rowAt(index), scope_) &&
           std::ranges::all_of(words_, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace tilewright
