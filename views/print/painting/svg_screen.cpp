#include "views/print/painting/svg_screen.h"

#include "model/files/picture_file.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

namespace tilewright::print {
namespace {

constexpr int deepestSvg = 100;
/// With each clone counted as what it shows.
constexpr long long mostSvgShapes = 200'000;
constexpr long long mostSvgPixels = 64'000'000;

bool isAmong(QStringView name, std::initializer_list<const char*> names) {
    return std::ranges::any_of(names, [&](const char* each) { return name == QLatin1String(each); });
}

bool isShape(QStringView name) {
    return isAmong(name, {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "image", "use"});
}

bool isDrawnByQt(QStringView name) {
    return isShape(name) ||
           isAmong(name, {"g", "a", "defs", "switch", "tspan", "style", "linearGradient", "radialGradient", "stop"});
}

class Screen {
public:
    Screen(const QByteArray& svg, QString layerLeftOut)
        : in_(svg), out_(&result_.bytes), layerLeftOut_(std::move(layerLeftOut)) {}

    ScreenedSvg run() && {
        while (!in_.atEnd() && in_.readNext() != QXmlStreamReader::StartElement) {
            if (in_.isDTD() && !in_.entityDeclarations().empty()) {
                refuse(Text("it declares entities, which are not read; save it as a plain SVG"));
            }
        }
        if (in_.hasError() || in_.name() != u"svg") {
            throw files::Malformed{{}, Text("this is not an SVG file")};
        }
        copyElement(0);
        if (in_.hasError()) {
            refuse(Text("the SVG is damaged or cut short: {}", in_.errorString().toStdString()));
        }
        for (const auto& [id, position] : named_) {
            if (undrawable_.contains(id)) {
                throw files::Malformed{position, cannotDraw(undrawable_[id])};
            }
        }
        weigh(0, 0);
        return std::move(result_);
    }

private:
    struct Element {
        std::vector<std::size_t> children;
        /// The id of what it is a clone of, or takes its colours from.
        QString original;
        long long weight = 0;
    };

    files::LineAndColumn here() const {
        return {static_cast<int>(in_.lineNumber()), static_cast<int>(in_.columnNumber())};
    }

    [[noreturn]] void refuse(Text cause) const { throw files::Malformed{here(), std::move(cause)}; }

    static Text cannotDraw(const QString& what) {
        return Text("it uses “{}”, which Tilewright cannot draw; hide the guides, export the whole page as a PNG, and "
                    "bring that back",
                    what.toStdString());
    }

    QString attribute(const char* name) const { return in_.attributes().value(QLatin1String(name)).toString(); }

    /// Says whether it draws anything.
    bool copyElement(int depth) {
        if (depth > deepestSvg || std::ssize(elements_) > mostSvgShapes) {
            refuse(Text("it has more than {} shapes, or groups nested more than {} deep", mostSvgShapes, deepestSvg));
        }
        static const QRegularExpression hiding(R"(display\s*:\s*none)");
        const std::size_t index = elements_.size();
        const QString name = in_.name().toString();
        const QString id = attribute("id");
        const bool isHidden = attribute("display") == "none" || attribute("style").contains(hiding);
        elements_.emplace_back();
        if (!id.isEmpty()) {
            byId_.insert(id, index);
        }
        out_.writeStartElement(name == "a" ? "g" : name);
        if (depth == 0) {
            out_.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
            out_.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        }
        copyAttributes(index, name);
        bool draws = isShape(name);
        while (!in_.atEnd() && in_.readNext() != QXmlStreamReader::EndElement) {
            if (in_.isCharacters() && isAmong(name, {"text", "tspan", "style"})) {
                noteReferences(in_.text().toString());
                out_.writeCharacters(in_.text().toString());
            } else if (in_.isStartElement() && admits()) {
                elements_[index].children.push_back(elements_.size());
                draws = copyElement(depth + 1) || draws;
            }
        }
        out_.writeEndElement();
        draws = draws && !isHidden && name != "defs";
        if (draws && name == "g") {
            result_.shownGroups << id;
        }
        return draws;
    }

    /// Skips the element if not.
    bool admits() {
        const bool isSvg = in_.namespaceUri().empty() || in_.namespaceUri() == u"http://www.w3.org/2000/svg";
        const bool isLeftOut = attribute("id") == layerLeftOut_ ||
                               attribute("inkscape:label").compare(layerLeftOut_, Qt::CaseInsensitive) == 0;
        if (isSvg && !isLeftOut && isDrawnByQt(in_.name())) {
            return true;
        }
        if (isSvg && isAmong(in_.name(), {"svg", "flowRoot", "textPath", "foreignObject"})) {
            refuse(cannotDraw(in_.name().toString()));
        }
        if (!isLeftOut) {
            undrawable_[attribute("id")] = in_.name().toString();
        }
        in_.skipCurrentElement();
        return false;
    }

    void copyAttributes(std::size_t index, const QString& element) {
        std::optional<QString> link;
        for (const QXmlStreamAttribute& each : in_.attributes()) {
            const QString value = each.value().toString();
            if (each.name() == u"href") {
                link = value.trimmed();
            } else if (each.prefix().empty() || each.qualifiedName() == u"xml:space") {
                noteReferences(value);
                out_.writeAttribute(each.qualifiedName().toString(), value);
            }
        }
        if (!link || element == "a") {
            return;
        }
        if (element == "image" && link->startsWith("data:")) {
            out_.writeAttribute("xlink:href", checkedPicture(*link));
        } else if (element != "image" && link->startsWith('#')) {
            elements_[index].original = link->mid(1);
            named_.emplace_back(link->mid(1), here());
            out_.writeAttribute("xlink:href", *link);
        } else {
            refuse(Text("it links to “{}”, and other files are not read; embed the picture in the SVG",
                        link->left(80).toStdString()));
        }
    }

    void noteReferences(const QString& value) {
        static const QRegularExpression reference(R"re(url\(\s*['"]?#([^)'"\s]+))re");
        static const QRegularExpression blending(R"(mix-blend-mode\s*:\s*(?!normal)\w)");
        if (value.contains(blending)) {
            refuse(cannotDraw("mix-blend-mode"));
        }
        for (const QRegularExpressionMatch& match : reference.globalMatch(value)) {
            named_.emplace_back(match.captured(1), here());
        }
    }

    /// Written anew, so that Qt decodes exactly what was checked.
    QString checkedPicture(const QString& link) {
        const QByteArray bytes = QByteArray::fromBase64(link.section("base64,", 1).toLatin1());
        try {
            const carcassonne::PictureFile picture = files::decodedPicture(bytes);
            pixels_ += 1LL * picture.width * picture.height;
        } catch (const files::Malformed& fault) {
            refuse(Text("a picture in it cannot be used: {}", fault.cause));
        }
        if (pixels_ > mostSvgPixels) {
            refuse(Text("the pictures in it have more than {} megapixels together", mostSvgPixels / 1'000'000));
        }
        return "data:image/png;base64," + QString::fromLatin1(bytes.toBase64());
    }

    /// A clone of itself is too deep, and clones of clones are too many.
    long long weigh(std::size_t index, int depth) {
        if (elements_[index].weight > 0) {
            return elements_[index].weight;
        }
        long long weight = 1;
        std::vector<std::size_t> parts = elements_[index].children;
        if (!elements_[index].original.isEmpty()) {
            std::ranges::copy(byId_.values(elements_[index].original), std::back_inserter(parts));
        }
        for (const std::size_t part : parts) {
            weight += depth < 2 * deepestSvg ? weigh(part, depth + 1) : mostSvgShapes;
            if (weight > mostSvgShapes) {
                throw files::Malformed{
                    {}, Text("its clones repeat without end, or make more than {} shapes", mostSvgShapes)};
            }
        }
        return elements_[index].weight = weight;
    }

    ScreenedSvg result_;
    QXmlStreamReader in_;
    QXmlStreamWriter out_;
    QString layerLeftOut_;
    std::vector<Element> elements_;
    QMultiHash<QString, std::size_t> byId_;
    /// The ids that are referred to, and where.
    std::vector<std::pair<QString, files::LineAndColumn>> named_;
    /// The kinds of the elements that were skipped, by their ids.
    QHash<QString, QString> undrawable_;
    long long pixels_ = 0;
};

} // namespace

ScreenedSvg screenedSvg(const QByteArray& svg, const QString& layerLeftOut) {
    return Screen(svg, layerLeftOut).run();
}

} // namespace tilewright::print
