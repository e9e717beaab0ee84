#pragma once

#include "views/art/carcassonne/directing/art_layout.h"
#include "views/carcassonne/tiles/workbench.h"

#include <QObject>

class QKeyEvent;

namespace tilewright::views {

/// Directs the art of the tiles on the workbench. Points are the scene's, in millimetres.
class ArtTool : public QObject {
    Q_OBJECT

public:
    using LookOf = std::function<art::TileLook(const Workbench::Piece&)>;

    ArtTool(Document& document, const Workbench& bench, LookOf lookOf);

    /// The bench has been laid out anew, and `current` is the row that is selected in the set.
    void followBench(std::size_t current);
    /// Drops all that it holds, as when another tool is taken.
    void putDown();

    /// `zoom` is in pixels to the millimetre, since a handle has its size on the screen.
    void press(QPointF point, double zoom);
    void move(QPointF point, Qt::KeyboardModifiers modifiers, double zoom);
    void release();
    void leave();
    /// Whether it has a use for the key now, which then goes before any shortcut.
    bool wants(const QKeyEvent& event) const;
    void pressKey(const QKeyEvent& event);

    /// The piece's tile as the drag would leave it. Null if it is not being dragged on.
    const carcassonne::Tile* previewOf(const Workbench::Piece& piece) const;
    void paint(QPainter& painter, double zoom) const;
    Qt::CursorShape cursor() const { return cursor_; }
    QString hint() const;

    struct Caption {
        QString text;
        std::optional<Severity> severity;
    };
    std::optional<Caption> caption() const;

    /// The scenario's own tile that is worked on. Null for a bundled one.
    const carcassonne::Tile* tile() const;
    /// Whether that tile's picture hides its landscape.
    bool hasPicture() const;
    const std::optional<art::ArtItem>& selected() const { return selected_; }
    QString titleOf(const art::ArtItem& item) const;

    /// Each of these is one undo step.
    void repose(const QString& label, const std::function<void(carcassonne::Pose&)>& change,
                Gesture gesture = Gesture::None);
    void flip();
    void chooseVariant(int variant);
    void undirect();
    void place(const carcassonne::PlacedProp& prop);
    void addBuilding(const Artwork& picture);
    void edit(const QString& label, const std::function<void(carcassonne::Tile&)>& change,
              Gesture gesture = Gesture::None);

    /// The next clicks place it.
    void takeUp(carcassonne::Prop prop);

signals:
    /// What is shown over the tile, or the preview.
    void changed();
    /// The tile, or what is picked on it, may be another.
    void selectionChanged();
    /// The user has picked something else, which no edit tells of.
    void picked();
    void tileTouched(std::size_t position);

private:
    enum class Grip { Body, Corner, Knob };

    struct Drag {
        Grip grip = Grip::Body;
        QPointF from;
        art::ArtItem start;
        /// Until the pointer has really moved, it is a click.
        std::optional<carcassonne::Tile> preview;
        bool isLimited = false;
    };

    const Workbench::Piece* piece() const;
    const art::ArtLayout& layoutOf(const Workbench::Piece& piece) const;
    std::optional<Grip> handleAt(QPointF point, double zoom) const;
    void hover(QPointF point, double zoom);
    void dragTo(QPointF point, Qt::KeyboardModifiers modifiers);
    carcassonne::Pose poseDraggedTo(QPointF point, Qt::KeyboardModifiers modifiers) const;
    /// Gives the item as it then is.
    std::optional<art::ArtItem> apply(carcassonne::Tile& tile, const art::ArtItem& item, carcassonne::Pose pose,
                                      bool& isLimited) const;
    void commit(const QString& label, const carcassonne::Tile& next, const std::optional<art::ArtItem>& item,
                Gesture gesture);
    void select(std::optional<art::ArtItem> item);
    void selectNext(int step);
    void adjustByKey(const QKeyEvent& event);
    QString labelFor(Grip grip, const art::ArtItem& item) const;

    Document& document_;
    const Workbench& bench_;
    LookOf lookOf_;
    /// Rows of the tile model.
    std::size_t position_ = 0;
    std::optional<art::ArtItem> selected_;
    std::optional<std::pair<std::size_t, art::ArtItem>> hovered_;
    std::optional<QPointF> pointer_;
    std::optional<Drag> drag_;
    std::optional<carcassonne::Prop> inHand_;
    Qt::CursorShape cursor_ = Qt::ArrowCursor;
    /// A key that is held down is one undo step.
    Gesture keyGesture_ = Gesture::None;
    mutable std::map<std::size_t, art::ArtLayout> layouts_;
};

} // namespace tilewright::views
