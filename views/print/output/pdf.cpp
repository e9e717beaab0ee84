#include "views/art/painted/showing.h"
#include "views/art/strokes.h"
#include "views/print/output/jpeg.h"
#include "views/print/output/output.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QUuid>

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

#include <algorithm>
#include <cmath>
#include <cstring>
#include <deque>
#include <exception>
#include <future>
#include <map>
#include <new>

// QPdfWriter writes a picture out in full each time that it is drawn, and rounds pages to whole points. So each stamp
// is drawn once, on a spare page at the end, and a tiny bitmap stands in wherever it is shown. qpdf then turns the
// spare pages into forms, puts those in the bitmaps' places, and gives every page its exact size.
namespace tilewright::print {
namespace {

constexpr double pointsPerMillimetre = 72 / inch;

/// A stand-in is one row of grey pixels that spell a random key, which no designer's picture can be made to match.
/// None is left in the finished file, which is therefore the same every time.
constexpr int keyLength = 16;
/// What takes the place of each stand-in.
using ObjectsByKey = std::map<std::string, QPDFObjectHandle>;

struct StandIn {
    std::string key = QUuid::createUuid().toRfc4122().toStdString();
    QImage image{keyLength, 1, QImage::Format_Grayscale8};

    StandIn() { std::memcpy(image.bits(), key.data(), keyLength); }

    void draw(QPainter& painter, const QRectF& bounds) const {
        const bool wasLossless = painter.testRenderHint(QPainter::LosslessImageRendering);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.drawImage(bounds, image);
        painter.setRenderHint(QPainter::LosslessImageRendering, wasLossless);
    }
};

struct HeldStamp {
    art::Stamp stamp;
    StandIn standIn;
    /// The largest at which it is shown.
    double magnification = 0;
};

/// Qt would write it at a quality that takes three times the room.
struct HeldPainting {
    QSize size;
    std::shared_future<QByteArray> jpeg;
    StandIn standIn;
};

class StampingWriter : public QPdfWriter, public art::StampKeeper, public art::painted::PaintingKeeper {
public:
    using QPdfWriter::QPdfWriter;

    void place(QPainter& painter, const art::Stamp& stamp) override {
        HeldStamp*& held = byIdentity_[stamp.identity];
        if (held == nullptr) {
            held = &stamps.emplace_back(HeldStamp{stamp});
            undrawn_.push_back(held);
        }
        held->magnification = std::max(held->magnification, magnification(painter));
        held->standIn.draw(painter, stamp.bounds);
    }

    double magnification(const QPainter& painter) const override {
        const double scale = std::sqrt(std::abs(painter.worldTransform().determinant())) * inch / resolution();
        return drawn.empty() ? scale : scale * drawn.back()->magnification;
    }

    void hang(QPainter& painter, const QImage& image, const QPolygonF& outline) override {
        if (!paintings.empty()) {
            paintings.back().jpeg.wait();
        }
        paintings.push_back({image.size(), std::async(std::launch::async, jpegOf, image)});
        const art::PainterScope scope(painter);
        painter.setClipPath(art::closedPath(outline), Qt::IntersectClip);
        paintings.back().standIn.draw(painter, outline.boundingRect());
    }

    /// Draws a stamp on a spare page, unless all are drawn. The one that is shown largest goes first, since it may
    /// show others larger than they have been, and a painting is made as fine as its largest showing.
    bool drawNextStamp(QPainter& painter) {
        if (undrawn_.empty()) {
            return false;
        }
        const auto next = std::ranges::max_element(undrawn_, {}, &HeldStamp::magnification);
        const art::Stamp& stamp = drawn.emplace_back(*next)->stamp;
        undrawn_.erase(next);
        startPage(painter, stamp.bounds.size());
        drawItems(painter, {{stamp.drawing, -stamp.bounds.topLeft()}});
        return true;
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
    std::deque<HeldStamp> stamps;
    /// In the order of their spare pages.
    std::vector<const HeldStamp*> drawn;
    std::vector<HeldPainting> paintings;

private:
    std::map<const void*, HeldStamp*> byIdentity_;
    std::vector<HeldStamp*> undrawn_;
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

QPDFObjectHandle pdfImageOf(QPDF& pdf, const HeldPainting& painting) {
    QPDFObjectHandle picture = QPDFObjectHandle::newStream(&pdf);
    picture.replaceDict(
        QPDFObjectHandle::parse("<< /Type /XObject /Subtype /Image /ColorSpace /DeviceRGB /BitsPerComponent 8 >>"));
    picture.getDict().replaceKey("/Width", QPDFObjectHandle::newInteger(painting.size.width()));
    picture.getDict().replaceKey("/Height", QPDFObjectHandle::newInteger(painting.size.height()));
    picture.replaceStreamData(painting.jpeg.get().toStdString(), QPDFObjectHandle::newName("/DCTDecode"),
                              QPDFObjectHandle::newNull());
    return picture;
}

/// Empty unless the picture has a stand-in's shape.
std::string keyIn(QPDFObjectHandle picture) {
    QPDFObjectHandle facts = picture.getDict();
    const auto measures = [&](const char* side, int pixels) {
        return facts.getKey(side).isInteger() && facts.getKey(side).getIntValue() == pixels;
    };
    if (!measures("/Width", keyLength) || !measures("/Height", 1) ||
        facts.getKey("/Filter").unparse() == "/DCTDecode") {
        return {};
    }
    const std::shared_ptr<Buffer> samples = picture.getStreamData();
    const std::size_t channels = samples->getSize() / keyLength;
    std::string key;
    for (std::size_t pixel = 0; channels > 0 && pixel < keyLength; ++pixel) {
        key += static_cast<char>(samples->getBuffer()[pixel * channels]);
    }
    return key;
}

void replaceStandIns(QPDFObjectHandle resources, const ObjectsByKey& objects) {
    QPDFObjectHandle pictures = resources.getKey("/XObject");
    for (const std::string& name : pictures.getKeys()) {
        if (const auto found = objects.find(keyIn(pictures.getKey(name))); found != objects.end()) {
            pictures.replaceKey(name, found->second);
        }
    }
}

/// Without dates and random ids, the same scenario always gives the same bytes.
void removeWhatVaries(QPDF& pdf) {
    pdf.getTrailer().getKey("/Info").removeKey("/CreationDate");
    pdf.getTrailer().getKey("/Info").removeKey("/ModDate");
    pdf.getTrailer().removeKey("/ID");
    pdf.getRoot().removeKey("/Metadata");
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

/// Throws what qpdf does.
QByteArray finished(const QByteArray& draft, const Kit& kit, const std::vector<QSizeF>& sizes,
                    const StampingWriter& drafter) {
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processMemoryFile("kit", draft.constData(), static_cast<std::size_t>(draft.size()));
    std::vector<QPDFPageObjectHelper> pages = QPDFPageDocumentHelper(pdf).getAllPages();
    std::vector<QPDFObjectHandle> forms;
    ObjectsByKey objects;
    for (const HeldStamp* held : drafter.drawn) {
        forms.push_back(formOf(pages.at(sizes.size() + forms.size()), held->stamp.bounds.size()));
        objects[held->standIn.key] = forms.back();
    }
    for (const HeldPainting& painting : drafter.paintings) {
        objects[painting.standIn.key] = pdfImageOf(pdf, painting);
    }
    for (QPDFObjectHandle& form : forms) {
        replaceStandIns(form.getDict().getKey("/Resources"), objects);
    }
    QPDFObjectHandle kept = QPDFObjectHandle::newArray();
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        QPDFObjectHandle page = pages.at(index).getObjectHandle();
        replaceStandIns(page.getKey("/Resources"), objects);
        page.replaceKey("/MediaBox", boxOf(sizes[index]));
        page.replaceKey("/TrimBox", boxOf(sizes[index]));
        kept.appendItem(page);
    }
    QPDFObjectHandle tree = pdf.getRoot().getKey("/Pages");
    tree.replaceKey("/Kids", kept);
    tree.replaceKey("/Count", QPDFObjectHandle::newInteger(kept.getArrayNItems()));
    pdf.updateAllPagesCache();
    setViewerPreferences(pdf, kit);
    removeWhatVaries(pdf);

    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    writer.setDeterministicID(true);
    writer.write();
    const std::shared_ptr<Buffer> bytes = writer.getBufferSharedPointer();
    return {reinterpret_cast<const char*>(bytes->getBuffer()), static_cast<qsizetype>(bytes->getSize())};
}

} // namespace

tl::expected<QByteArray, Text> pdfOf(const Kit& kit, const Progress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    StampingWriter writer(&buffer);
    writer.setTitle(kit.title);
    writer.setCreator("Tilewright");
    QPainter painter;
    std::vector<QSizeF> sizes;
    const auto goesOn = [&] {
        // The stamps are drawn last and take about half of the time.
        const std::size_t share = writer.stamps.empty() ? 0 : writer.drawn.size() * sizes.size() / writer.stamps.size();
        return !progress || progress(static_cast<int>((sizes.size() + share) / 2));
    };
    for (const Page& page : kit.pages) {
        if (!goesOn()) {
            return QByteArray();
        }
        if (kit.prints(page)) {
            writer.startPage(painter, page.size);
            drawPage(painter, page);
            sizes.push_back(page.size);
        }
    }
    // The progress is told in the window's language.
    const auto drawsStamp = [&] {
        const Speaking speaking(kit.pages.front().speaks());
        return writer.drawNextStamp(painter);
    };
    while (!kit.pages.empty() && drawsStamp()) {
        if (!goesOn()) {
            return QByteArray();
        }
    }
    if (painter.isActive()) {
        painter.end();
    }
    try {
        return finished(buffer.data(), kit, sizes, writer);
    } catch (const std::bad_alloc&) {
        return tl::unexpected(Text("there is not enough memory to put the PDF together"));
    } catch (const std::exception& failure) {
        return tl::unexpected(Text("the PDF could not be put together: {}", failure.what()));
    }
}

} // namespace tilewright::print
