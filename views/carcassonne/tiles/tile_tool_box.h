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
    void takeArtTool();

signals:
    void changed();

private:
    void offer(QAction* action, const carcassonne::ToolSettings& settings);
    std::vector<Group> groups() const;
    void addTools();
    void addMarks();
    void addMakers();
    void followSymbols();
    void followEdgeKinds();
    QAction* markAction(const carcassonne::AnyMark& mark, const QString& help);
    /// Asks for a name, has `add` add something by it, and takes that in hand.
    void askForNew(const QString& title, void (*add)(carcassonne::Scenario&, const std::string&),
                   const QList<QAction*>& actions);
    /// After actions were made anew: if the one in hand went, takes up this one, or else the first tool.
    void replaceInHand(QAction* successor);
    void startDrag(QToolButton* button);

    CarcassonnePage& page_;
    carcassonne::ToolSettings settings_;
    QActionGroup* group_;
    QMenu* markMenu_;
    QList<QAction*> tools_;
    QList<QAction*> features_;
    EnumMap<carcassonne::Mark, QAction*> marks_;
    QList<QAction*> makers_;
    std::vector<carcassonne::Symbol> symbols_;
    QList<QAction*> symbolActions_;
    std::vector<Shared<carcassonne::EdgeKind>> edgeKinds_;
    QList<QAction*> edgeActions_;
};

} // namespace tilewright::views
