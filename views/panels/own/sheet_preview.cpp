#include "views/panels/own/sheet_preview.h"

#include "views/print/kit.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>

namespace tilewright::views {

SheetPreview::SheetPreview(const Document& document)
    : document_(document), area_(new QScrollArea), paper_(new QLabel), warnings_(new QLabel), number_(new QSpinBox) {
    paper_->setAccessibleName(tr("A page of the rulebook"));
    area_->setWidget(paper_);
    area_->setFrameShape(QFrame::NoFrame);
    area_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    warnings_->setObjectName("sheet-warnings");
    warnings_->setTextFormat(Qt::PlainText);
    warnings_->setWordWrap(true);
    warnings_->setMargin(4);
    warnings_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    warnings_->hide();
    number_->setAccessibleName(tr("Page"));
    number_->setPrefix(tr("Page "));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->addWidget(area_);
    layout->addWidget(warnings_);
    layout->addWidget(number_, 0, Qt::AlignHCenter);

    delay_.setSingleShot(true);
    delay_.setInterval(200);
    connect(&delay_, &QTimer::timeout, this, &SheetPreview::layOut);
    connect(number_, &QSpinBox::valueChanged, this, &SheetPreview::drawPage);
    connect(&document, &Document::changed, this, [this] {
        outOfDate_ = true;
        delay_.start();
    });
}

void SheetPreview::follow(const QString& words, bool fullRules) {
    outOfDate_ |= std::exchange(fullRules_, fullRules) != fullRules;
    words_ = words;
    delay_.start();
}

int SheetPreview::shownPage() const {
    return pages_.empty() ? 0 : number_->value();
}

void SheetPreview::showEvent(QShowEvent*) {
    delay_.start();
}

void SheetPreview::resizeEvent(QResizeEvent*) {
    delay_.start();
}

const print::Item* SheetPreview::followedOn(const print::Page& page) const {
    const auto found = std::ranges::find_if(page.items, [&](const print::Item& item) {
        return !words_.isEmpty() &&
               (item.words.startsWith(words_) || item.words.endsWith(words_) || item.words.contains(words_ + '\n'));
    });
    return found == page.items.end() ? nullptr : &*found;
}

void SheetPreview::layOut() {
    if (!isVisible()) {
        return;
    }
    if (std::exchange(outOfDate_, false)) {
        const auto kit = print::kitOf(document_.scenario(), document_.library(),
                                      {.parts = {print::Part::Rules}, .fullRules = fullRules_});
        pages_ = kit ? kit->pages : std::vector<print::Page>();
        warnings_->setText(kit ? print::warningLines(kit->warnings, 3).join('\n') : QString());
        warnings_->setVisible(!warnings_->text().isEmpty());
    }
    const QSignalBlocker quiet(number_);
    number_->setRange(1, static_cast<int>(pages_.size()));
    number_->setSuffix(tr(" of %1").arg(pages_.size()));
    const auto holder =
        std::ranges::find_if(pages_, [&](const print::Page& page) { return followedOn(page) != nullptr; });
    if (holder != pages_.end()) {
        number_->setValue(static_cast<int>(holder - pages_.begin()) + 1);
    }
    drawPage();
}

void SheetPreview::drawPage() {
    if (pages_.empty()) {
        return;
    }
    print::Page page = pages_[static_cast<std::size_t>(number_->value() - 1)];
    const double scale = area_->viewport()->width() / page.size.width();
    const print::Item* followed = followedOn(page);
    const QPointF at = followed != nullptr ? followed->at : QPointF();
    if (followed != nullptr) {
        page.guides.push_back(
            {[](QPainter& painter) { painter.fillRect(QRectF(-2.4, 0, 1, 5), QColor(0x1f, 0x6f, 0xeb)); }, at});
    }
    QPixmap picture = QPixmap::fromImage(imageOf(page, scale * devicePixelRatio()));
    picture.setDevicePixelRatio(devicePixelRatio());
    paper_->setPixmap(picture);
    paper_->adjustSize();
    area_->ensureVisible(0, qRound(at.y() * scale), 0, area_->height() / 3);
}

} // namespace tilewright::views
