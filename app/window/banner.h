#pragma once

#include <QFrame>

#include <functional>

class QBoxLayout;
class QLabel;

namespace tilewright::app {

/// A line above the editor that tells or offers something without stopping the work.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Offer {
        QString label;
        std::function<void()> accept;
    };

    Banner();

    /// Replaces what is shown. Any button takes the banner away.
    void tell(const QString& text, const std::vector<Offer>& offers = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
    QBoxLayout* buttons_;
};

} // namespace tilewright::app
