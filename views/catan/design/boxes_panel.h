#pragma once

#include "model/document/document.h"
#include "model/document/stock_model.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace tilewright::views {

/// The boxes that the designer owns, and how far they go towards the map.
class BoxesPanel : public QWidget {
    Q_OBJECT

public:
    explicit BoxesPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeButtons();
    void refresh();
    void listBoxes();
    void followChoice();
    void editBox(const catan::Box& box);
    void addBox();
    void keep(const catan::Box& box);
    void save(const catan::Library& library);

    Document& document_;
    /// As listed.
    catan::Library shelf_;
    QString saveFailure_;
    StockModel stock_;
    QListWidget* boxes_;
    QPushButton* edit_;
    QPushButton* remove_;
    QLabel* summary_;
    QLabel* failure_;
};

} // namespace tilewright::views
