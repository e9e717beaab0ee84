#include "views/panels/help/manual_view.h"

#include "views/art/strokes.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace tilewright::views {
namespace {

constexpr int pageMargin = 18;

void styleTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(art::faded(palette.color(QPalette::Text), 0.3F));
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
}

void styleBlock(const QTextBlock& block, const QPalette& palette) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 20);
        format.setBottomMargin(6);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette.alternateBase());
        format.setNonBreakableLines(false);
        format.setTopMargin(0);
        format.setBottomMargin(0);
    } else if (cursor.currentTable() == nullptr) {
        format.setTopMargin(4);
        format.setBottomMargin(8);
    }
    cursor.setBlockFormat(format);
}

} // namespace

ManualView::ManualView() {
    setObjectName("manual-page");
    setAccessibleName(tr("Page of the manual"));
    setOpenLinks(false);
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QFont reading = font();
    reading.setPointSizeF(reading.pointSizeF() * 1.1);
    setFont(reading);
    document()->setDocumentMargin(pageMargin);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.isRelative()) {
            const QString file = link.path().isEmpty() ? page_->file : QFileInfo(link.path()).fileName();
            emit addressWanted(file + '#' + link.fragment());
        } else {
            QDesktopServices::openUrl(link);
        }
    });
}

void ManualView::typeset() {
    // A picture under a step of a list would stand in its line.
    static const QRegularExpression picture(R"(\n( +!\[))");
    document()->setMarkdown(QString(page_->markdown).replace(picture, "\n\n\\1"),
                            QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                QTextDocument::MarkdownNoHTML);
    QTextCursor styling(document());
    styling.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        styleBlock(block, palette());
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, palette());
        }
    }
    styling.endEditBlock();
    fitPictures();
}

void ManualView::fitPictures() {
    const int room = viewport()->width() - 2 * pageMargin - qRound(document()->indentWidth());
    for (const QTextFormat& format : document()->allFormats()) {
        if (format.isImageFormat()) {
            const QString name = format.toImageFormat().name();
            QImage image(":/manual/docs/" + name);
            image = image.scaledToWidth(qRound(std::min(image.width(), std::max(room, 50)) * devicePixelRatio()),
                                        Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatio());
            document()->addResource(QTextDocument::ImageResource, name, image);
        }
    }
    document()->markContentsDirty(0, document()->characterCount());
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitPictures();
    }
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && page_ != nullptr) {
        typeset();
    }
}

QTextCursor ManualView::placeOf(const QString& anchor) const {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 ? anchorOf(block.text()) == anchor : block.text() == anchor) {
            QTextCursor whole(block);
            whole.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            return whole;
        }
    }
    return document()->find(anchor);
}

void ManualView::markAll(const QList<QTextCursor>& places) {
    QList<ExtraSelection> marks;
    for (const QTextCursor& place : places) {
        marks.emplace_back(ExtraSelection{place, {}}).format.setBackground(QColor(0xff, 0xc8, 0x2e, 110));
    }
    setExtraSelections(marks);
    const QAbstractTextDocumentLayout& layout = *document()->documentLayout();
    // Asking for the size finishes the layout, which is otherwise done bit by bit.
    const int last = qRound(layout.documentSize().height());
    const int top = places.isEmpty() ? 0 : qRound(layout.blockBoundingRect(places.front().block()).top());
    verticalScrollBar()->setValue(std::min(top - 2 * pageMargin, last));
}

void ManualView::showAddress(const QString& address) {
    if (const ManualPage* wanted = manualPageAt(address); wanted != nullptr && wanted != page_) {
        page_ = wanted;
        typeset();
    }
    const QString anchor = address.section('#', 1);
    const QTextCursor place = anchor.isEmpty() ? QTextCursor() : placeOf(anchor);
    markAll(place.isNull() ? QList<QTextCursor>() : QList{place});
}

void ManualView::mark(const QStringList& words) {
    QList<QTextCursor> places;
    for (const QString& word : words) {
        for (QTextCursor found = document()->find(word); !found.isNull(); found = document()->find(word, found)) {
            places << found;
        }
    }
    markAll(places);
}

} // namespace tilewright::views
