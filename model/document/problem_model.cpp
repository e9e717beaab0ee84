#include "model/document/problem_model.h"

#include "model/document/labels.h"

namespace tilewright {

ProblemModel::ProblemModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(document) {
    connect(&document, &Document::findingsAboutToChange, this, &ProblemModel::beginResetModel);
    connect(&document, &Document::findingsChanged, this, &ProblemModel::endResetModel);
}

int ProblemModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(document_.findings().size());
}

const files::Finding* ProblemModel::findingAt(const QModelIndex& index) const {
    const bool exists = index.isValid() && index.row() < rowCount();
    return exists ? &document_.findings()[static_cast<std::size_t>(index.row())] : nullptr;
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const {
    const files::Finding* finding = findingAt(index);
    if (finding == nullptr) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return capitalised(translated(finding->message()));
    case Qt::ToolTipRole:
        return plainToolTip(data(index, Qt::DisplayRole).toString());
    case RuleRole:
        return QString::fromUtf8(finding->rule().id);
    case SeverityRole:
        return QVariant::fromValue(finding->rule().severity);
    case WaivedRole:
        return finding->waived().has_value();
    default:
        return {};
    }
}

} // namespace tilewright
