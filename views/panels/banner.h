#pragma once

#include <QFrame>

#include <functional>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace tilewright::views {

/// A line that tells or offers something without stopping the work.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Offer {
        QString label;
        std::function<void()> accept;
    };

    explicit Banner(const QString& name, QWidget* parent = nullptr);

    /// Replaces what is shown. Any button takes the banner away.
    void tell(const QString& text, const std::vector<Offer>& offers = {});
    /// It is, unless this says otherwise.
    void setDismissible(bool dismissible);

signals:
    void told();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
    QBoxLayout* buttons_;
    QToolButton* dismiss_;
};

} // namespace tilewright::views
