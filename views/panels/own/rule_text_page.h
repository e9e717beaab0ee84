#pragma once

#include "views/panels/own/book_outline.h"
#include "views/panels/page.h"

#include <map>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace tilewright::views {

class SheetPreview;

/// Where the rulebook is written, reworded and arranged, beside the page that it makes.
class RuleTextPage : public Page {
    Q_OBJECT

public:
    explicit RuleTextPage(Editor& editor);

    bool canShowFinding(const files::Finding& finding) const override;
    void showFinding(const files::Finding* finding) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildForm();
    QLayout* buildListButtons();
    const About& about() const { return aboutOf(document().scenario()); }

    const BookItem* chosen() const;
    void choose(const QString& key);

    void followDocument();
    void fillList();
    void fillRows(QTreeWidgetItem& parent, const std::vector<BookItem>& items);
    void fillForm();
    void storeForm();
    void storeTick(const QTreeWidgetItem* row);
    void storePlace(int place);
    void add(BookList list);
    void move(int by);
    void togglePicture();
    void removeOrRestore();

    std::vector<BookItem> outline_;
    /// By key.
    std::map<QString, std::pair<const BookItem*, QTreeWidgetItem*>> rows_;
    /// The groups that the user has opened or closed.
    std::map<QString, bool> opened_;
    std::optional<std::vector<Text>> captions_;
    QString chosen_;
    /// All typing in one row is one undo step.
    Gesture typing_ = Gesture::None;
    bool filling_ = false;
    bool storing_ = false;

    QTreeWidget* list_;
    QToolButton* up_;
    QToolButton* down_;
    QLineEdit* title_;
    QLineEdit* detail_;
    QComboBox* place_;
    QPlainTextEdit* text_;
    QLabel* note_;
    QPushButton* picture_;
    QPushButton* remove_;
    SheetPreview* preview_;
};

} // namespace tilewright::views
