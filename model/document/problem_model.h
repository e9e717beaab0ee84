#pragma once

#include "model/document/document.h"

#include <QAbstractListModel>

namespace tilewright {

/// The document's findings, one a row.
class ProblemModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { RuleRole = Qt::UserRole, SeverityRole, WaivedRole };

    explicit ProblemModel(const Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    /// Null for an invalid index. The pointer is good until the next edit.
    const files::Finding* findingAt(const QModelIndex& index) const;

private:
    const Document& document_;
};

} // namespace tilewright
