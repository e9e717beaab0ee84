#pragma once

#include "views/carcassonne/carcassonne_page.h"

class QSlider;
class QToolBar;

namespace tilewright::views {

class ArtTool;

/// The Art tool's commands: a bar to show above the designer, the same in the Tools menu, and rows of properties.
class ArtBar : public QObject {
    Q_OBJECT

public:
    ArtBar(CarcassonnePage& page, ArtTool& tool);

    QToolBar* bar() const { return bar_; }
    /// The way to a paint program and back.
    void offerPainting(const QList<QAction*>& actions);
    /// For what is picked, and for the tile's scenery.
    std::vector<Property> properties() const;

signals:
    /// A command was given, for which the Art tool has to be in hand.
    void used();

private:
    QAction* offer(const QString& text, const QString& icon, const QString& tip, const std::function<void()>& run);
    void addDensity();
    void fillProps();
    void fillVariants();
    void setDensity(int density, Gesture gesture) const;
    void followTool();

    CarcassonnePage& page_;
    ArtTool& tool_;
    QToolBar* bar_;
    QMenu* menu_;
    QMenu* props_;
    QMenu* variants_;
    QSlider* density_ = nullptr;
    Gesture sliding_ = Gesture::None;
    /// They need a tile of the designer's own whose landscape shows.
    QList<QAction*> ofLandscape_;
    QAction* variant_ = nullptr;
    QAction* flip_ = nullptr;
    QAction* undirect_ = nullptr;
    QAction* resetAll_ = nullptr;
};

} // namespace tilewright::views
