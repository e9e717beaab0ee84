#pragma once

#include "model/files/scenario_file.h"
#include "views/art/photograph.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace tilewright::views {

/// Shows a photograph as large as fits, and a ring where a colour was taken.
class PhotographView : public QWidget {
    Q_OBJECT

public:
    PhotographView();

    void setImage(const QImage& image);
    void mark(std::optional<QPoint> place);
    /// Where the image lies in the widget.
    QRectF frame() const;

signals:
    /// In the image's pixels.
    void picked(QPoint place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QImage image_;
    std::optional<QPoint> mark_;
};

/// Matches a palette to a photograph, which it forgets when it is closed. It then deletes itself.
class PhotographDialog : public QDialog {
    Q_OBJECT

public:
    PhotographDialog(QWidget* parent, const QImage& image, Game game, const Styling& before);

    Styling styling() const;

private:
    /// Nothing while white is chosen.
    std::optional<Surface> chosenSurface() const;
    void pick(QPoint place);
    void leaveOut();
    void followChoice();
    void refresh();

    art::Photograph photograph_;
    Game game_;
    Styling before_;
    /// A surface has the colour at the place that was clicked for it, or else the proposed one, unless it is left out.
    EnumMap<Surface, std::optional<QPoint>> clicked_;
    decltype(Styling::palette) proposed_;
    EnumSet<Surface> leftOut_;
    std::optional<QPoint> white_;
    PhotographView* view_;
    QListWidget* list_;
    QLabel* advice_;
    QLabel* sample_;
    QPushButton* leaveOut_;
};

} // namespace tilewright::views
