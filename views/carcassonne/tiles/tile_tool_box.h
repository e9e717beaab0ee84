#pragma once

#include "model/carcassonne/editing/tile_tools.h"
#include "views/carcassonne/carcassonne_page.h"
#include "views/panels/palette.h"

class QActionGroup;

namespace tilewright::views {

/// The tile designer's tools and marks, as a palette and in the Tools menu. A mark can be dragged out of the palette.
class TileToolBox : public Palette {
    Q_OBJECT

public:
    /// A drag of this kind means the mark in hand.
    static constexpr auto markMimeType = "application/x-tilewright-mark";

    explicit TileToolBox(CarcassonnePage& page);

    const carcassonne::ToolSettings& settings() const { return settings_; }
    QString hint() const;

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offer(QAction* action, const carcassonne::ToolSettings& settings);
    void addTools();
    void addMarks();
    void followSymbols();
    void followEdgeKinds();
    QAction* markAction(const carcassonne::AnyMark& mark, const QString& help, QObject* owner);
    QWidget* addMarkButtons(const QString& title, const QList<QAction*>& actions);

    CarcassonnePage& page_;
    carcassonne::ToolSettings settings_;
    QActionGroup* group_;
    QMenu* markMenu_;
    std::vector<carcassonne::Symbol> symbols_;
    QWidget* symbolButtons_ = nullptr;
    std::vector<Shared<carcassonne::EdgeKind>> edgeKinds_;
    QWidget* edgeButtons_ = nullptr;
};

} // namespace tilewright::views
