#include "app/window/theme.h"

#include "model/document/labels.h"
#include "views/panels/icons.h"

#include <QActionGroup>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace tilewright::app {
namespace {

enum class Theme { Desktop, Light, Dark };

constexpr auto wordsFor(Theme) {
    return std::to_array<Word>({{"desktop", "as the desktop"}, {"light", "light"}, {"dark", "dark"}});
}

constexpr auto themeKey = "window/theme";

Theme savedTheme() {
    return parseWord<Theme>(QSettings().value(themeKey).toString().toStdString()).value_or(Theme::Desktop);
}

QPalette paletteOf(Theme theme) {
    const bool dark = theme == Theme::Dark;
    QPalette palette(dark ? QColor(0x3c, 0x3b, 0x3a) : QColor(0xef, 0xef, 0xef),
                     dark ? QColor(0x32, 0x31, 0x30) : QColor(0xef, 0xef, 0xef));
    const QColor text = dark ? QColor(0xec, 0xea, 0xe6) : QColor(0x1c, 0x1b, 0x1a);
    const QColor faint = dark ? QColor(0x96, 0x94, 0x90) : QColor(0x88, 0x86, 0x82);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Base, dark ? QColor(0x27, 0x26, 0x25) : Qt::white);
    palette.setColor(QPalette::AlternateBase, dark ? QColor(0x2e, 0x2d, 0x2c) : QColor(0xf7, 0xf7, 0xf7));
    palette.setColor(QPalette::Highlight, QColor(0x2f, 0x7c, 0xc4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? QColor(0x7d, 0xb8, 0xf5) : QColor(0x1a, 0x5f, 0xb4));
    return palette;
}

/// Fusion outlines a check box in a darker shade of the window, and marks a toolbar's overflow in black, neither of
/// which can be seen in dark colours. Some fonts also put the dots of a capital Ö above their own line.
class LegibleStyle : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    using QProxyStyle::polish;

    void polish(QWidget* widget) override {
        if (qobject_cast<QLabel*>(widget) != nullptr && widget->contentsMargins().isNull()) {
            widget->setContentsMargins(0, 1, 0, 0);
        }
        QProxyStyle::polish(widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
        return type == CT_ItemViewItem ? usual.expandedTo({0, option->fontMetrics.height() + 2}) : usual;
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        return icon == SP_ToolBarHorizontalExtensionButton ? views::themedIcon("chevron-double-right")
                                                           : QProxyStyle::standardIcon(icon, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool isBox = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton;
        if (!isBox || !button || button->palette.color(QPalette::Window).lightnessF() > 0.5F) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, Qt::lightGray);
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

} // namespace

void applySavedTheme() {
    if (!qobject_cast<QProxyStyle*>(QApplication::style())) {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        // The styles of those systems draw much in colours of their own, whatever the palette says.
        QApplication::setStyle(new LegibleStyle(R"(Fusion)"));
#else
        QApplication::setStyle(new LegibleStyle);
#endif
    }
    static const QPalette desktop = QApplication::palette();
    QApplication::setPalette(savedTheme() == Theme::Desktop ? desktop : paletteOf(savedTheme()));
}

QMenu* makeThemeMenu(QWidget* owner) {
    auto* menu = new QMenu(QObject::tr("&Colours"), owner);
    auto* group = new QActionGroup(menu);
    for (const Theme theme : every<Theme>) {
        QAction* action = group->addAction(menu->addAction(titleOf(theme), menu, [theme] {
            QSettings().setValue(themeKey, QString::fromUtf8(keyOf(theme)));
            applySavedTheme();
        }));
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action, [=] { action->setChecked(theme == savedTheme()); });
    }
    return menu;
}

} // namespace tilewright::app
