#pragma once

#include "model/files/jcz_tiles/vocabulary.h"

#include <QByteArray>

#include <functional>

class QXmlStreamWriter;

namespace tilewright::files::jcz {

/// A part of an XML file, with all that is in it. The file as a whole is one without a name.
struct Element {
    /// A comment is "!", and a processing instruction is "?" and its target.
    QString name;
    std::vector<Attribute> attributes;
    QString text;
    std::vector<Element> children;
    /// Where it is set, this tile is to be written in the element's place.
    const carcassonne::Tile* tile = nullptr;

    /// Empty if it has no such attribute.
    QString operator[](const QString& attribute) const;
    void set(const QString& attribute, const QString& value);

    /// The first child of this name. Null if there is none.
    const Element* find(const QString& child) const;
    /// The same, but one is added if there is none.
    Element& ensure(const QString& child);
};

/// For XML that is well formed. Throws Malformed if it is nested too deeply.
Element parseElements(const QByteArray& bytes);

/// For a file in which no element stands for a tile.
QByteArray bytesOf(const Element& file);

void writeElements(QXmlStreamWriter& xml, const Element& file,
                   const std::function<void(const carcassonne::Tile&)>& writeTile);

} // namespace tilewright::files::jcz
