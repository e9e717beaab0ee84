#include "views/panels/job_tabs.h"

#include "views/panels/icons.h"

#include <QPainter>

namespace tilewright::views {
namespace {

constexpr int tabPadding = 14;
constexpr int tabIconGap = 7;
constexpr int underline = 3;

} // namespace

JobTabs::JobTabs() {
    setObjectName("jobs");
    setAccessibleName(tr("Pages"));
    setExpanding(false);
    setUsesScrollButtons(false);
    setAttribute(Qt::WA_Hover);
    setIconSize({18, 18});
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.12);
    setFont(large);
}

void JobTabs::setProgress(int tab, std::optional<double> done) {
    progress_[tab] = done;
    update(tabRect(tab));
}

QSize JobTabs::tabSizeHint(int tab) const {
    return {2 * tabPadding + iconSize().width() + tabIconGap + fontMetrics().horizontalAdvance(tabText(tab)),
            fontMetrics().height() + 20};
}

void JobTabs::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const int pointedAt = underMouse() ? tabAt(mapFromGlobal(QCursor::pos())) : -1;
    for (int tab = 0; tab < count(); ++tab) {
        const QRect area = tabRect(tab);
        const QRect line(area.left(), area.bottom() + 1 - underline, area.width(), underline);
        QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
        if (tab == currentIndex()) {
            painter.fillRect(line, accent);
        }
        accent.setAlphaF(tab == currentIndex() ? 0.2F : tab == pointedAt ? 0.09F : 0);
        painter.fillRect(area, accent);
        if (const std::optional<double> done = progress_[tab]) {
            painter.fillRect(QRectF(line.topLeft(), QSizeF(std::max(0.04, *done) * line.width(), underline)),
                             legalColour);
        }
        const QRect inside = area.adjusted(tabPadding, 0, 0, -1);
        tabIcon(tab).paint(&painter, {{inside.left(), inside.center().y() - iconSize().height() / 2 + 1}, iconSize()});
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(inside.adjusted(iconSize().width() + tabIconGap, 0, 0, 0), Qt::AlignVCenter, tabText(tab));
        if (hasFocus() && tab == currentIndex()) {
            painter.setPen(QPen(palette().highlight(), 1, Qt::DotLine));
            painter.drawRect(area.adjusted(3, 3, -4, -6));
        }
    }
}

} // namespace tilewright::views
