#pragma once

#include "tests/support/table_driver.h"
#include "views/panels/rules/gallery_dialog.h"
#include "views/panels/rules/own_rules_page.h"

#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

namespace tilewright::testing {

/// Works the page of own rules, and counts every click, shortcut and typed name.
template <typename Scenario, typename Table, Qt::Key pageKey>
class RulesDriver : public TableDriver<Table> {
public:
    explicit RulesDriver(const QByteArray& yaml) : TableDriver<Table>(yaml, pageKey) { this->clickTab("Own Rules"); }

    using WindowDriver::window;

    const Scenario& scenario() const { return window.document().template as<Scenario>(); }

    template <typename Widget>
    Widget* shown(const QString& name) const {
        QCoreApplication::processEvents();
        for (Widget* widget : this->template find<views::OwnRulesPage>()->template findChildren<Widget*>()) {
            if (widget->isVisible() &&
                (widget->accessibleName() == name || widget->property("text").toString().startsWith(name))) {
                return widget;
            }
        }
        qFatal("Nothing is called “%s”", qPrintable(name));
    }

    void push(const QString& name) {
        ++gestures;
        QTest::mouseClick(shown<QAbstractButton>(name), Qt::LeftButton);
        QCoreApplication::processEvents();
    }

    /// Answers the next gallery.
    void search(const QString& words) {
        gestures += 2;
        whenAsked<views::GalleryDialog>([=](views::GalleryDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), words);
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
    }

    void fromGallery(const QString& words) {
        search(words);
        push("Rule");
    }

    /// The nth run of the sentence that has these words.
    void clickWords(const QString& words, int nth = 0) {
        ++gestures;
        auto* sentence = shown<QTextBrowser>("The rule");
        QTextCursor found(sentence->document());
        for (int each = 0; each <= nth; ++each) {
            found = sentence->document()->find(words, found);
        }
        QVERIFY2(!found.isNull(), qPrintable(sentence->toPlainText()));
        found.setPosition(found.selectionStart());
        QTest::mouseClick(sentence->viewport(), Qt::LeftButton, {},
                          sentence->cursorRect(found).center() + QPoint(3, 0));
    }

    static QMenu& menu() { return *qobject_cast<QMenu*>(QApplication::activePopupWidget()); }

    static QStringList entries() {
        QStringList texts;
        for (const QAction* action : menu().actions()) {
            texts << action->text();
        }
        return texts;
    }

    void pickEntry(const QString& text) {
        ++gestures;
        QVERIFY2(entries().contains(text), qPrintable(entries().join('|')));
        QAction* entry = menu().actions().at(entries().indexOf(text));
        const QMenu* submenu = entry->menu();
        QTest::mouseClick(&menu(), Qt::LeftButton, {}, menu().actionGeometry(entry).center());
        QVERIFY(submenu == nullptr || QTest::qWaitFor([=] { return submenu->isVisible(); }));
        QCoreApplication::processEvents();
    }

    void pickNew(const QString& entry, const QString& name) {
        gestures += 2;
        whenAsked<QInputDialog>([=](QInputDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), name);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        pickEntry(entry);
    }

    /// A button's menu runs a loop of its own, so `inMenu` is played inside that.
    void openMenuOf(const QString& button, const std::function<void()>& inMenu) {
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, [&] {
            if (QApplication::activePopupWidget() != nullptr) {
                timer.stop();
                inMenu();
                while (QWidget* left = QApplication::activePopupWidget()) {
                    left->close();
                }
            }
        });
        timer.start(1);
        push(button);
    }

    void selectRow(const QString& start) {
        ++gestures;
        auto* list = this->template find<QTreeWidget>("own-rules");
        const QTreeWidgetItem* row = list->findItems(start, Qt::MatchStartsWith).value(0);
        QVERIFY2(row != nullptr, qPrintable(start));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(row).center());
    }

    void type(const QString& field, const QString& text) {
        gestures += 2;
        QTest::mouseClick(shown<QLineEdit>(field), Qt::LeftButton);
        QTest::keyClicks(shown<QLineEdit>(field), text);
    }

    /// From the shortcut and the click that opened the page.
    int gestures = 2;
};

} // namespace tilewright::testing
