#pragma once

#include <QListWidget>
#include <QTimer>

#include <functional>
#include <map>
#include <vector>

class QLineEdit;

namespace tilewright::views {

struct Card {
    QString title;
    /// Beside the title, in grey.
    QString origin;
    QString text;
    /// Fills `CardList::pictureBox`. All the cards of a list have a picture, or none has.
    std::function<void(QPainter&)> draw;
    /// Further words that a search finds it by.
    QString keywords;
};

/// Cards to choose among, each with a title and a sentence, and perhaps a picture and a box to tick.
class CardList : public QListWidget {
    Q_OBJECT

public:
    static constexpr QRectF pictureBox{0, 0, 120, 60};

    explicit CardList(const QString& title);

    void setCards(std::vector<Card> cards);
    /// Gives a card its box.
    void setTicked(int row, bool ticked);
    /// Hides the cards that lack one of the words, and chooses the first of the rest that has them in its title.
    void narrow(const QString& typed);
    /// Lets a field narrow the list, and its arrow keys go through it.
    void searchWith(QLineEdit& field);

signals:
    /// The box was clicked, and stays as it is until `setTicked`.
    void toggled(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Delegate;

    /// Null until it has been drawn, which is done between events so that the list shows at once.
    QPixmap pictureOf(int row);
    void drawNext();

    std::vector<Card> cards_;
    std::map<int, QPixmap> pictures_;
    QTimer drawing_;
};

} // namespace tilewright::views
