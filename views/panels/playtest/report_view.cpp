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
    setBackgroundRole(QPalette::Midlight);
    setAlignment(Qt::AlignHCenter);
    sheet_->setText(tr("<h2>No games yet</h2><p>Bots play your scenario many times. The report says how long a game "
                       "takes, whether a seat is favoured, and what your own pieces and rules are worth.</p>"
                       "<p>Press <b>Start the Playtest</b>, or F5 on any page. You can go on editing meanwhile.</p>"));
    sheet_->setWordWrap(true);
    sheet_->setAlignment(Qt::AlignVCenter);
    sheet_->resize(460, 360);
    setWidget(sheet_);
    sheet_->setAutoFillBackground(false);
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

void ReportView::showEvent(QShowEvent*) {
    if (!isDrawn_) {
        render();
    }
}

void ReportView::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        render();
    }
}

void ReportView::render() {
    isDrawn_ = isVisible();
    if (!report_ || !isDrawn_) {
        return;
    }
    // At this scale the report's text is a little larger than the window's. Longer lines would be hard to follow.
    const double scale = fontInfo().pixelSize() / 2.4;
    constexpr double margin = 8;
    constexpr double widest = 150;
    const print::Illustration column =
        print::columnOf(*report_, played_, std::clamp(viewport()->width() / scale - 2 * margin, 40.0, widest));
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
