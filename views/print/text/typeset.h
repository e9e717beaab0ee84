#pragma once

#include "views/art/lettering.h"
#include "views/art/palette.h"
#include "views/print/page.h"

#include <QTextLayout>

namespace tilewright::print {

struct Style {
    art::Typeface face = art::Typeface::Body;
    /// The font's size in millimetres.
    double size = 3.15;
    QColor colour = art::palette::ink;
    Qt::Alignment alignment = Qt::AlignLeft;

    Style aligned(Qt::Alignment to) const { return {face, size, colour, to}; }
    double lineHeight() const { return size * (face == art::Typeface::Heading ? 1.25 : 1.42); }
};

/// Text that is never read as markup, with stretches that are bold, italic or struck out.
struct Prose {
    QString text;
    QList<QTextLayout::FormatRange> stresses;

    Prose() = default;
    explicit(false) Prose(QString plain) : text(std::move(plain)) {}

    void append(const QString& more, const QTextCharFormat& stress = {});
};

/// Translated, and with a capital first letter.
QString capitalised(const Text& text);

QTextCharFormat boldFormat();
Prose bold(const QString& text);
/// A paragraph that opens with its title in bold.
Prose headed(const QString& title, const QString& body, const QString& between = ". ");

/// Breaks the text into lines of `style.lineHeight()`, each drawn from its top left corner.
std::vector<Drawing> linesOf(const Prose& prose, const Style& style, double width);

/// One line, cut short with an ellipsis if need be.
Drawing label(const QString& text, const Style& style, double width);

} // namespace tilewright::print
