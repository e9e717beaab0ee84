#pragma once

#include "views/panels/page.h"
#include "views/print/kit.h"
#include "views/print/kit_choice.h"

#include <QTimer>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace tilewright::views {

class BackChooser;
class Banner;
class KitChooser;
class KitPreview;
class SettingsForm;

/// Shows the pages of the kit while its settings change, writes or prints them, and offers the other ways to pass a
/// scenario on.
class PrintPage : public Page {
    Q_OBJECT

public:
    /// A kit of only the pieces that another version lacks.
    struct Excerpt {
        print::Edition printed;
        /// Says so, as a sentence.
        QString notice;
        /// In place of the parts that are ticked, of which only the backs then count.
        std::optional<print::Part> part;
    };

    explicit PrintPage(Editor& editor);
    ~PrintPage() override;

    /// Comes forward. The excerpt ends when the page is left.
    void showExcerpt(Excerpt excerpt);
    /// Adds buttons for these actions beside the pages.
    void offer(const QString& heading, const QList<QAction*>& actions);
    /// For a game whose backs can be a picture. `choose` asks for one, and commits it.
    void offerBackPicture(std::function<void()> choose);
    /// Comes forward, set for a whole game in Tabletop Simulator.
    void showTable();
    /// Asks where to, and writes all that players need with this page's paper and style.
    void publish();
    std::vector<Findable> findables() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// A kit with the copy of the scenario that its pages draw on.
    struct LaidOut {
        print::Edition edition;
        tl::expected<print::Kit, Text> kit;
    };

    QWidget* buildSettings();
    QWidget* buildOffers();
    std::shared_ptr<const LaidOut> layOut(print::Settings settings) const;
    void choose(print::KitChoice choice);
    /// Changes the settings without taking that for the user's doing.
    void adopt(const print::Settings& settings);
    void follow();
    void settingsChanged();
    void printBacks();
    void putSwatchesAway();
    void invalidate();
    void refresh();
    QString summary() const;
    void exportFiles();
    void printSheets();

    std::optional<Excerpt> excerpt_;
    std::shared_ptr<const LaidOut> shown_;
    /// The choice that sets the kit's contents as the scenario changes, until the user sets one of them by hand.
    std::optional<print::KitChoice> followed_;
    /// Whether the user has said what this scenario's kit holds.
    bool isTailored_ = false;
    print::Settings lastSettings_;
    bool isStale_ = true;
    QTimer delay_;
    SettingsForm* form_;
    KitChooser* chooser_;
    BackChooser* backs_;
    KitPreview* preview_;
    Banner* notice_;
    QLabel* summary_;
    QPushButton* export_;
    QPushButton* print_;
    QBoxLayout* offers_ = nullptr;
};

} // namespace tilewright::views
