#include "tests/support/photographs.h"
#include "tests/support/window_driver.h"
#include "views/panels/page.h"
#include "views/panels/style/photograph_dialog.h"
#include "views/panels/style/style_dialog.h"

#include <QColorDialog>
#include <QLabel>
#include <QListWidget>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray tileSet = "format: 1\ngame: carcassonne\nsets: [base]\ntiles: [{id: meadow}]\n";
constexpr QRgb grass = 0x6f9c3e;
constexpr QRgb purple = 0x7040a0;

struct Designer : WindowDriver {
    using WindowDriver::WindowDriver;

    const Styling& styling() const { return aboutOf(window.document().scenario()).art; }
    int steps() const { return window.document().history().count(); }

    void chooseStyle(const QString& name) {
        pick("Style…");
        pick("Sample of " + name);
        QTest::keyClick(find<views::StyleDialog>(), Qt::Key_Escape);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void openPhotograph(const QImage& image) {
        image.save(folder.filePath("set.png"));
        pick("Style…");
        answerWithFile(folder.filePath("set.png"));
        pick("&Match a Photograph…");
    }

    QListWidget& surfaces() const { return *find<views::PhotographDialog>()->findChild<QListWidget*>(); }

    void clickRow(int row) const {
        QTest::mouseClick(surfaces().viewport(), Qt::LeftButton, {},
                          surfaces().visualItemRect(surfaces().item(row)).center());
    }

    /// From 0 to 1 across the photograph.
    void clickPhotograph(double across) const {
        auto* view = find<views::PhotographView>();
        QTest::mouseClick(
            view, Qt::LeftButton, {},
            QPointF(view->frame().left() + across * view->frame().width(), view->frame().center().y()).toPoint());
    }

    QImage sample() const {
        const QList<QLabel*> labels = find<views::PhotographDialog>()->findChildren<QLabel*>();
        return (*std::ranges::find(labels, QString("Sample"), &QLabel::accessibleName))->pixmap().toImage();
    }

    QTemporaryDir folder;
};

} // namespace

class StyleTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { useHome(home_); }

    void aStyleIsOneUndoStepAndShowsOnThePagesOfBothGames() {
        for (const auto& [yaml, tab] : {std::pair{tileSet, "Tiles"},
                                        {tileSet, "Layout"},
                                        {tileSet, "Play"},
                                        {smallIsland, "Map"},
                                        {smallIsland, "Play"}}) {
            Designer user(yaml);
            user.clickTab(tab);
            views::Canvas& canvas = *user.window.workspace().editor().shownPage().canvas();
            const auto hasStorybookGreen = [&] {
                const QImage picture = canvas.grab().toImage().convertToFormat(QImage::Format_RGB32);
                const auto* first = reinterpret_cast<const QRgb*>(picture.constBits());
                // Its grass, and the rim of its hexes.
                return std::count_if(first, first + picture.sizeInBytes() / 4,
                                     [](QRgb pixel) { return pixel == 0xff9dbf5a || pixel == 0xffecd9a8; }) > 50;
            };
            QVERIFY2(hasStorybookGreen(), tab);
            user.chooseStyle("Painted");
            QVERIFY(user.styling().style == ArtStyle::Painted && user.steps() == 1);
            QVERIFY2(!hasStorybookGreen(), tab);
            user.window.document().history().undo();
            QVERIFY2(hasStorybookGreen(), tab);
        }
    }

    void aColourIsChosenByHandAndReset() {
        Designer user(smallIsland);
        user.pick("Style…");
        QVERIFY(!user.buttonCalled("&Reset the Colours")->isEnabled());
        whenAsked<QColorDialog>([](QColorDialog& dialog) {
            dialog.setCurrentColor(QColor::fromRgb(purple));
            dialog.accept();
        });
        user.pick("Hills: colour");
        QVERIFY(user.styling().palette[Surface::Hills] == Colour{purple});
        user.pick("&Reset the Colours");
        QVERIFY(user.styling() == Styling() && user.steps() == 2);
    }

    void aPhotographIsBalancedCorrectedAndAppliedAsOneStep() {
        Designer user(tileSet);
        user.openPhotograph(photographOf({grass, 0xffffff, purple}, 0x402818, warmLamp));
        QCOMPARE(user.surfaces().currentItem()->text(), "White: not found");
        user.clickPhotograph(0.5);
        QCOMPARE(user.surfaces().item(1)->text(), "Grass: found");
        const QImage proposed = user.sample();
        user.clickRow(4);
        user.clickPhotograph(0.8);
        QCOMPARE(user.surfaces().item(4)->text(), "Roofs: clicked");
        QVERIFY(user.sample() != proposed && user.steps() == 0);
        QTest::keyClick(&user.surfaces(), Qt::Key_Return);
        QVERIFY(isNear(user.styling().palette[Surface::Grass], grass) &&
                isNear(user.styling().palette[Surface::Roof], purple));
        QCOMPARE(user.steps(), 1);
        QVERIFY(!textOf(user.window.document().file()).contains("set.png"));
    }

    void aProposalCanBeLeftOutOrCancelled() {
        Designer user(tileSet);
        user.openPhotograph(photographOf({grass, 0xb8452e}, 0xffffff));
        user.clickRow(1);
        user.pick("&Keep the Old Colour");
        QVERIFY(!user.find<views::PhotographDialog>()->styling().palette[Surface::Grass]);
        QVERIFY(user.find<views::PhotographDialog>()->styling().palette[Surface::Roof]);
        QTest::keyClick(user.find<views::PhotographDialog>(), Qt::Key_Escape);
        QCOMPARE(user.steps(), 0);
    }

    void aBrokenOrHugePhotographIsRefusedWithTheCause() {
        Designer user(tileSet);
        user.pick("Style…");
        QImage huge(8000, 8000, QImage::Format_Mono);
        huge.fill(0);
        huge.save(user.folder.filePath("huge.png"));
        fileWith(user.folder.filePath("cut.png"), contentsOf(user.folder.filePath("huge.png")).left(20));
        for (const auto& [name, cause] : {std::pair{"huge.png", "megapixels"}, {"cut.png", "damaged or cut short"}}) {
            QString told;
            answerWithFile(user.folder.filePath(name));
            whenAsked<QMessageBox>([&](QMessageBox& box) {
                told = box.text() + box.informativeText();
                box.reject();
            });
            user.pick("&Match a Photograph…");
            QVERIFY2(told.contains(cause) && user.find<views::PhotographDialog>() == nullptr, qPrintable(told));
        }
    }
};

QTEST_MAIN(StyleTest)
#include "style_test.moc"
