#include "views/panels/playtest/report_view.h"

#include "views/print/playtest/report_pages.h"

#include <QLabel>
#include <QPainter>
#include <QResizeEvent>

namespace tilewright::views {

ReportView::ReportView() : sheet_(new QLabel) {
    setObjectName("report");
    setAccessibleName(tr("Playtest report"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setWidget(sheet_);
}

void ReportView::showReport(playtest::Report report, AnyScenario played) {
    QStringList words(translated(report.method));
    for (const playtest::Section& section : report.sections) {
        words << translated(section.title);
        std::ranges::transform(section.sentences, std::back_inserter(words), translated);
    }
    setAccessibleDescription(words.join('\n'));
    report_ = std::move(report);
    played_ = std::move(played);
    render();
}

void ReportView::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        render();
    }
}

void ReportView::render() {
    if (!report_) {
        return;
    }
    // At this scale the report's text is as large as the window's.
    const double scale = fontInfo().pixelSize() / 3.05;
    constexpr double margin = 2.5;
    const print::Illustration column =
        print::columnOf(*report_, played_, std::max(viewport()->width() / scale - 2 * margin, 40.0));
    const QRectF shown = print::grown(column.bounds, margin);
    const QSize size = (shown.size() * scale).toSize();
    QPixmap picture(size * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(-shown.topLeft());
    column.drawing(painter);
    painter.end();
    sheet_->setPixmap(picture);
    sheet_->resize(size);
}

} // namespace tilewright::views
