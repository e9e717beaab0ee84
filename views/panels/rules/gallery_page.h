#pragma once

#include "views/panels/page.h"
#include "views/panels/rules/expansion.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tilewright::views {

class PropertyPanel;

/// The modules and bundled packs of a game, to tick, with the options of the one that is chosen.
class GalleryPage : public Page {
    Q_OBJECT

public:
    /// `expansions` is asked once, when they are first needed.
    GalleryPage(Editor& editor, std::function<std::vector<Expansion>()> expansions);

    std::vector<Findable> findables() override;

signals:
    void rulesWanted(const std::string& pack);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildDetail();
    void load();
    const Expansion* chosen() const;
    void choose(const Expansion& expansion);
    void follow();

    std::function<std::vector<Expansion>()> source_;
    std::vector<Expansion> expansions_;
    /// Those that were on when the page came into sight are first. None moves while it is shown.
    std::vector<const Expansion*> listed_;
    QLineEdit* search_;
    CardList* list_;
    QLabel* title_;
    QLabel* summary_;
    QCheckBox* on_;
    QPushButton* read_;
    PropertyPanel* options_;
    QWidget* detail_;
};

} // namespace tilewright::views
