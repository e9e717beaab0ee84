#pragma once

#include "model/catan/editing/tools.h"
#include "views/panels/page.h"

class QMenu;

namespace tilewright::views {

/// The tool in hand and its settings, and the actions that choose them.
class ToolBox : public QObject {
    Q_OBJECT

public:
    explicit ToolBox(GamePage<catan::Scenario>& page);

    const catan::ToolSettings& settings() const { return settings_; }
    void change(const std::function<void(catan::ToolSettings&)>& edit);

    void take(catan::Tool tool);
    /// Takes up a painting tool too, if none is in hand.
    void take(const catan::HexKind& kind);
    void take(catan::Terrain terrain) { take(catan::HexKind{terrain}); }
    void take(const rules::Thing& thing);
    /// Centres the symmetry on the map, unless one was in force already.
    void setSymmetry(catan::Symmetry symmetry);

    QAction* actionFor(catan::Tool tool) const { return tools_[tool]; }
    QAction* actionFor(catan::Terrain terrain) const { return terrains_[terrain]; }
    const QList<QAction*>& ownTerrainActions() const { return ownTerrainActions_; }
    /// One for each thing of the designer's that can lie on the map.
    const QList<QAction*>& thingActions() const { return thingActions_; }
    QAction* newThingAction() const { return newThing_; }
    QAction* newTerrainAction() const { return newTerrain_; }
    Document& document() const { return page_.document(); }

    /// What the tool in hand is called, and how it is used.
    QString title() const;
    QString hint() const;

    static constexpr int largestRadius = 5;

signals:
    void changed();
    void ownTerrainsChanged();
    void thingsChanged();

private:
    void shelveTools();
    void shelveTerrains();
    void shelveSettings();
    void shelveThings();
    void followScenario();
    void followThings();
    void takeNextThing();
    void askForThing();
    void askForTerrain();
    void showChoices();

    GamePage<catan::Scenario>& page_;
    catan::ToolSettings settings_{.tool = catan::Tool::Select};
    catan::Tool lastPainter_ = catan::Tool::Brush;
    EnumMap<catan::Tool, QAction*> tools_;
    EnumMap<catan::Terrain, QAction*> terrains_;
    EnumMap<catan::Symmetry, QAction*> symmetries_;
    QAction* dealing_ = nullptr;
    QMenu* terrainMenu_ = nullptr;
    std::vector<Shared<catan::OwnTerrain>> ownTerrains_;
    /// Of the terrains' icons.
    Styling styling_;
    QList<QAction*> ownTerrainActions_;
    QMenu* thingMenu_ = nullptr;
    QAction* newThing_ = nullptr;
    QAction* newTerrain_ = nullptr;
    std::vector<rules::Thing> things_;
    QList<QAction*> thingActions_;
};

} // namespace tilewright::views
