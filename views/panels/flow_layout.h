#pragma once

#include <QLayout>

namespace tilewright::views {

/// Sets widgets out like words on a page.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(int gap);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { items_ << item; }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {}; }
    void setGeometry(const QRect& area) override;

private:
    QList<QRect> placesIn(int width) const;

    QList<QLayoutItem*> items_;
};

} // namespace tilewright::views
