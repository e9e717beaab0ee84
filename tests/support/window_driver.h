#pragma once

#include "app/window/main_window.h"
#include "tests/support/scenario_text.h"
#include "views/art/catan/geometry.h"
#include "views/catan/canvas/map_canvas.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

/// Works the real window with the mouse and the keyboard.
namespace tilewright::testing {

/// Keeps the settings and the autosaves of a test out of the user's home.
inline void useHome(const QTemporaryDir& folder) {
    qputenv("XDG_CONFIG_HOME", folder.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", folder.filePath("data").toUtf8());
    QCoreApplication::setOrganizationName("Tilewright");
    QCoreApplication::setApplicationName("tilewright");
}

/// Answers the next modal dialog of this kind.
template <typename Dialog>
void whenAsked(const std::function<void(Dialog&)>& answer) {
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, [=] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            timer->deleteLater();
            answer(*dialog);
        }
    });
    timer->start(5);
}

inline void answerWith(QMessageBox::StandardButton button, QString* question = nullptr) {
    whenAsked<QMessageBox>([=](QMessageBox& box) {
        if (question != nullptr) {
            *question = box.text();
        }
        QTest::mouseClick(box.button(button), Qt::LeftButton);
    });
}

inline void answerWithFile(const QString& path) {
    whenAsked<QFileDialog>([=](QFileDialog& dialog) {
        // A selected file would win over the name.
        dialog.findChild<QListView*>("listView")->clearSelection();
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

class WindowDriver {
public:
    explicit WindowDriver(std::unique_ptr<Document> document, QSize size = {1280, 800}) : window(std::move(document)) {
        window.resize(size);
        window.show();
        activate();
    }
    explicit WindowDriver(const QByteArray& yaml) : WindowDriver(std::make_unique<Document>(fileFrom(yaml))) {}

    /// On the start page.
    WindowDriver() {
        window.resize(1366, 768);
        window.show();
        activate();
    }

    app::MainWindow window;

    template <typename Widget>
    Widget* find(const QString& name = {}) const {
        return window.workspace().findChild<Widget*>(name);
    }

    void activate() {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window)) {
            qFatal("The window did not become active");
        }
    }

    void press(int key, Qt::KeyboardModifiers modifiers = {}) {
        activate();
        QTest::keyClick(QApplication::focusWidget(), static_cast<Qt::Key>(key), modifiers);
    }

    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }

    /// Clicks the tab of a page, a section or a panel that is in sight.
    void clickTab(const QString& title) const {
        for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
            for (int index = 0; index < tabs->count() && tabs->isVisible(); ++index) {
                if (tabs->tabText(index) == title) {
                    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
                    return QCoreApplication::processEvents();
                }
            }
        }
        qFatal("No tab is called %s", qPrintable(title));
    }

    void showRules(const QString& section) const {
        clickTab(QObject::tr("Rules"));
        clickTab(section);
    }

    /// The button in sight that has this name or text.
    QAbstractButton* buttonCalled(const QString& name) const {
        QCoreApplication::processEvents();
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && (button->accessibleName() == name || button->text() == name)) {
                return button;
            }
        }
        qFatal("No button is called %s", qPrintable(name));
    }

    /// Clicks a button, such as a tool, feature or mark in the palette.
    void pick(const QString& name) const { QTest::mouseClick(buttonCalled(name), Qt::LeftButton); }

    bool hasProblem(std::string_view rule) const {
        return std::ranges::any_of(window.document().findings(),
                                   [&](const files::Finding& finding) { return finding.rule().id == rule; });
    }

    /// Through the window system's own path, so that the widget under the pointer gets them.
    void hover(const views::Canvas& canvas, QPointF point) { QTest::mouseMove(handle(), pixelOf(canvas, point)); }

    void drag(const views::Canvas& canvas, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) {
        hover(canvas, from);
        QTest::mousePress(handle(), Qt::LeftButton, modifiers, pixelOf(canvas, from));
        hover(canvas, (from + to) / 2);
        hover(canvas, to);
        QTest::mouseRelease(handle(), Qt::LeftButton, modifiers, pixelOf(canvas, to));
    }

private:
    QWindow* handle() const { return window.windowHandle(); }
    QPoint pixelOf(const views::Canvas& canvas, QPointF point) const {
        return canvas.mapTo(&window, canvas.toPixels(point)).toPoint();
    }
};

class MapDriver : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    const catan::Scenario& map() const { return window.document().as<catan::Scenario>(); }
    views::MapCanvas& canvas() const { return *find<views::MapCanvas>("map"); }

    void showCells(catan::Cell first, catan::Cell last) const {
        canvas().reveal(QRectF(art::positionOf(first), art::positionOf(last)) + QMarginsF(1, 1, 1, 1) * art::hexWidth);
    }

    void hover(const catan::Place& place) { WindowDriver::hover(canvas(), art::positionOf(place)); }
    void click(const catan::Place& place, Qt::KeyboardModifiers modifiers = {}) { drag(place, place, modifiers); }
    void drag(const catan::Place& from, const catan::Place& to, Qt::KeyboardModifiers modifiers = {}) {
        WindowDriver::drag(canvas(), art::positionOf(from), art::positionOf(to), modifiers);
    }
};

} // namespace tilewright::testing
