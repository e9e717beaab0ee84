#pragma once

#include "views/panels/canvas.h"

#include <QPainterPath>

namespace tilewright::views {

/// A lit place on the table, and what a click on it does.
struct Spot {
    /// In millimetres. Spots with the same shape share a menu.
    QPainterPath shape;
    QString label;
    std::function<void()> choose;
    /// Draws what the click would put there.
    std::function<void(QPainter&)> preview;
    /// Lets what lies under it show through.
    bool tinted = false;
};

/// A canvas on which the legal places are lit. The arrow keys go from one to the next, and Enter takes it.
class SpotCanvas : public Canvas {
    Q_OBJECT

public:
    const std::vector<Spot>& spots() const { return spots_; }
    void setSpots(std::vector<Spot> spots);
    /// Dims all of the table but this outline, unless it is empty.
    void spotlight(const QPainterPath& place);
    const QPainterPath& spotlit() const { return spotlit_; }
    /// Where the label about what is aimed at lies, in pixels. Empty if there is none.
    QRectF labelBox() const { return label().second; }

protected:
    /// Draws what lies under the spots.
    virtual void paintTable(QPainter& painter, const QRectF& visible) = 0;
    /// What to say about a point that is not lit, if anything.
    virtual QString remarkAt(QPointF) const { return {}; }
    /// Where the pointer is, or the spot that the keys have reached.
    std::optional<QPointF> aim() const;
    const Spot* aimedSpot() const;

    void paintScene(QPainter& painter, const QRectF& visible) final;
    void paintCaptions(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerLeft() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::pair<QString, QRectF> label() const;
    /// As near below `subject` as it can be without hiding a lit place. In pixels.
    QRectF clearBoxFor(const QString& text, const QRectF& subject) const;
    void paintSpotlight(QPainter& painter, const QRectF& visible) const;
    void takeAimedSpot();
    void stepTowards(QPointF direction);

    std::vector<Spot> spots_;
    QPainterPath spotlit_;
    /// In pixels, since the table may move and shrink under a pointer that rests.
    std::optional<QPointF> pointer_;
    /// The keys overrule the pointer until it moves.
    std::optional<QPointF> reached_;
};

} // namespace tilewright::views
