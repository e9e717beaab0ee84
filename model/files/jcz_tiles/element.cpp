#include "model/files/jcz_tiles/element.h"

#include "model/common/limits.h"
#include "model/files/files.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

namespace tilewright::files::jcz {
namespace {

void parseContent(QXmlStreamReader& xml, Element& parent, int depth) {
    if (depth > limits::nesting) {
        throw Malformed{{static_cast<int>(xml.lineNumber()), 1},
                        Text("the XML is nested more than {} deep", limits::nesting)};
    }
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement()) {
            Element& child = parent.children.emplace_back(Element{xml.qualifiedName().toString()});
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                child.attributes.push_back({attribute.qualifiedName().toString(), attribute.value().toString()});
            }
            parseContent(xml, child, depth + 1);
        } else if (xml.isComment()) {
            parent.children.push_back({.name = "!", .text = xml.text().toString()});
        } else if (xml.isProcessingInstruction()) {
            parent.children.push_back({.name = '?' + xml.processingInstructionTarget().toString(),
                                       .text = xml.processingInstructionData().toString()});
        } else if (xml.isCharacters()) {
            parent.text += xml.text();
        }
    }
    if (parent.text.trimmed().isEmpty()) {
        parent.text.clear();
    }
}

} // namespace

QString Element::operator[](const QString& attribute) const {
    const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
    return found == attributes.end() ? QString() : found->value.trimmed();
}

void Element::set(const QString& attribute, const QString& value) {
    const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
    (found == attributes.end() ? attributes.emplace_back() : *found) = {attribute, value};
}

const Element* Element::find(const QString& child) const {
    const auto found = std::ranges::find(children, child, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

Element& Element::ensure(const QString& child) {
    const auto found = std::ranges::find(children, child, &Element::name);
    return found == children.end() ? children.emplace_back(Element{child}) : *found;
}

Element parseElements(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    xml.setNamespaceProcessing(false);
    Element file;
    parseContent(xml, file, 0);
    return file;
}

QByteArray bytesOf(const Element& file) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    writeElements(xml, file, {});
    xml.writeEndDocument();
    return bytes;
}

void writeElements(QXmlStreamWriter& xml, const Element& file,
                   const std::function<void(const carcassonne::Tile&)>& writeTile) {
    for (const Element& element : file.children) {
        if (element.tile != nullptr) {
            writeTile(*element.tile);
        } else if (element.name == "!") {
            xml.writeComment(element.text);
        } else if (element.name.startsWith('?')) {
            xml.writeProcessingInstruction(element.name.mid(1), element.text);
        } else {
            xml.writeStartElement(element.name);
            for (const Attribute& attribute : element.attributes) {
                xml.writeAttribute(attribute.name, attribute.value);
            }
            if (!element.text.isEmpty()) {
                xml.writeCharacters(element.text);
            }
            writeElements(xml, element, writeTile);
            xml.writeEndElement();
        }
    }
}

} // namespace tilewright::files::jcz
