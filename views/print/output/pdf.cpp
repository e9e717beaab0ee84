#include "views/print/output/output.h"

#include <QBuffer>
#include <QPdfWriter>

// Leaves out the smart pointer that qpdf 11 deprecates.
#define POINTERHOLDER_TRANSITION 4
#include <qpdf/DLL.h>

// Clang rejects this version's JSON.hh as C++20, and nothing here needs it.
#if defined(__clang__) && QPDF_MAJOR_VERSION == 11 && QPDF_MINOR_VERSION <= 3
#define JSON_HH
class JSON;
#endif

#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

#include <deque>
#include <map>

// QPdfWriter writes a picture out in full each time that it is drawn, and rounds pages to whole points. So each stamp
// is drawn once, on a spare page at the end, and a token bitmap stands in wherever it is shown. qpdf then turns the
// spare pages into forms, puts those in the bitmaps' places, and gives every page its exact size.
namespace tilewright::print {
namespace {

constexpr double pointsPerMillimetre = 72 / inch;

class StampingWriter : public QPdfWriter, public art::StampKeeper {
public:
    using QPdfWriter::QPdfWriter;

    /// A stand-in is one pixel high, which no real picture is, and its width tells which stamp it stands for.
    static constexpr int firstWidth = 2;

    void place(QPainter& painter, const art::Stamp& stamp) override {
        QImage& standIn = standIns_[stamp.identity];
        if (standIn.isNull()) {
            standIn = QImage(firstWidth + static_cast<int>(stamps.size()), 1, QImage::Format_Mono);
            standIn.setColorTable({qRgb(255, 255, 255), qRgb(0, 0, 0)});
            standIn.fill(0);
            stamps.push_back(stamp);
        }
        painter.drawImage(stamp.bounds, standIn);
    }

    /// Starts a page whose bottom left corner is the PDF's origin, and sets the painter to millimetres from its top.
    void startPage(QPainter& painter, QSizeF size) {
        const QSize points(qCeil(size.width() * pointsPerMillimetre), qCeil(size.height() * pointsPerMillimetre));
        setPageLayout({QPageSize(points, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        painter.isActive() ? newPage() : painter.begin(this);
        painter.setWorldTransform(QTransform::fromScale(resolution() / inch, resolution() / inch));
        painter.translate(0, points.height() / pointsPerMillimetre - size.height());
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    }

    /// Drawing one may add others, so they must not move.
    std::deque<art::Stamp> stamps;

private:
    std::map<const void*, QImage> standIns_;
};

QPDFObjectHandle boxOf(QSizeF size) {
    return QPDFObjectHandle::newFromRectangle(
        {0, 0, size.width() * pointsPerMillimetre, size.height() * pointsPerMillimetre});
}

/// A form that fills the unit square, as the bitmap did.
QPDFObjectHandle formOf(QPDFPageObjectHelper& page, QSizeF size) {
    QPDFObjectHandle form = page.getFormXObjectForPage(false);
    const auto inverse = [](double length) {
        return QPDFObjectHandle::newReal(1 / (length * pointsPerMillimetre), 10);
    };
    QPDFObjectHandle matrix = QPDFObjectHandle::parse("[1 0 0 1 0 0]");
    matrix.setArrayItem(0, inverse(size.width()));
    matrix.setArrayItem(3, inverse(size.height()));
    form.getDict().replaceKey("/Matrix", matrix);
    form.getDict().replaceKey("/BBox", boxOf(size));
    return form;
}

void replaceStandIns(QPDFObjectHandle resources, const std::vector<QPDFObjectHandle>& forms) {
    QPDFObjectHandle pictures = resources.getKey("/XObject");
    for (const std::string& name : pictures.getKeys()) {
        QPDFObjectHandle picture = pictures.getKey(name).getDict();
        const int index = picture.getKey("/Width").getIntValueAsInt() - StampingWriter::firstWidth;
        if (picture.getKey("/Height").getIntValue() == 1 && index >= 0 && index < std::ssize(forms)) {
            pictures.replaceKey(name, forms[static_cast<std::size_t>(index)]);
        }
    }
}

void setViewerPreferences(QPDF& pdf, const Kit& kit) {
    QPDFObjectHandle preferences = QPDFObjectHandle::parse("<< /PrintScaling /None >>");
    if (kit.isDuplex()) {
        const bool shortEdge = kit.settings.flip == Flip::ShortEdge;
        preferences.replaceKey("/Duplex",
                               QPDFObjectHandle::newName(shortEdge ? "/DuplexFlipShortEdge" : "/DuplexFlipLongEdge"));
    }
    pdf.getRoot().replaceKey("/ViewerPreferences", preferences);
}

QByteArray finished(const QByteArray& draft, const Kit& kit, const std::vector<QSizeF>& sizes,
                    const std::deque<art::Stamp>& stamps) {
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processMemoryFile("kit", draft.constData(), static_cast<std::size_t>(draft.size()));
    std::vector<QPDFPageObjectHelper> pages = QPDFPageDocumentHelper(pdf).getAllPages();
    std::vector<QPDFObjectHandle> forms;
    for (const art::Stamp& stamp : stamps) {
        forms.push_back(formOf(pages[sizes.size() + forms.size()], stamp.bounds.size()));
    }
    for (QPDFObjectHandle& form : forms) {
        replaceStandIns(form.getDict().getKey("/Resources"), forms);
    }
    QPDFObjectHandle kept = QPDFObjectHandle::newArray();
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        QPDFObjectHandle page = pages[index].getObjectHandle();
        replaceStandIns(page.getKey("/Resources"), forms);
        page.replaceKey("/MediaBox", boxOf(sizes[index]));
        page.replaceKey("/TrimBox", boxOf(sizes[index]));
        kept.appendItem(page);
    }
    QPDFObjectHandle tree = pdf.getRoot().getKey("/Pages");
    tree.replaceKey("/Kids", kept);
    tree.replaceKey("/Count", QPDFObjectHandle::newInteger(kept.getArrayNItems()));
    pdf.updateAllPagesCache();
    setViewerPreferences(pdf, kit);
    // Without a date, the same scenario always gives the same bytes.
    pdf.getTrailer().getKey("/Info").removeKey("/CreationDate");

    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    writer.setDeterministicID(true);
    writer.write();
    const std::shared_ptr<Buffer> bytes = writer.getBufferSharedPointer();
    return {reinterpret_cast<const char*>(bytes->getBuffer()), static_cast<qsizetype>(bytes->getSize())};
}

} // namespace

std::optional<QByteArray> pdfOf(const Kit& kit, const Progress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    StampingWriter writer(&buffer);
    writer.setTitle(kit.title);
    writer.setCreator("Tilewright");
    QPainter painter;
    std::vector<QSizeF> sizes;
    std::size_t stamped = 0;
    const auto goesOn = [&] {
        // The stamps are drawn last and take about half of the time.
        const std::size_t share = writer.stamps.empty() ? 0 : stamped * sizes.size() / writer.stamps.size();
        return !progress || progress(static_cast<int>((sizes.size() + share) / 2));
    };
    for (const Page& page : kit.pages) {
        if (!goesOn()) {
            return std::nullopt;
        }
        if (kit.prints(page)) {
            writer.startPage(painter, page.size);
            drawPage(painter, page);
            sizes.push_back(page.size);
        }
    }
    for (; stamped < writer.stamps.size(); ++stamped) {
        if (!goesOn()) {
            return std::nullopt;
        }
        const art::Stamp& stamp = writer.stamps[stamped];
        writer.startPage(painter, stamp.bounds.size());
        drawItems(painter, {{stamp.drawing, -stamp.bounds.topLeft()}});
    }
    painter.end();
    return finished(buffer.data(), kit, sizes, writer.stamps);
}

} // namespace tilewright::print
