#pragma once

#include "model/common/styling.h"
#include "views/art/shapes.h"

#include <QColor>

namespace tilewright::art {

/// The colours that a style and a palette give to the art. All art is drawn in storybook's colours, which these shift.
class Pigments {
public:
    /// `shown` are the surfaces that the picture in hand can have, since a colour alone does not tell a roof from a
    /// hill of clay.
    explicit Pigments(const Styling& styling = {}, EnumSet<Surface> shown = {}) : styling_(styling), shown_(shown) {}

    const Styling& styling() const { return styling_; }
    bool isPainted() const { return styling_.style == ArtStyle::Painted; }
    Pigments showing(EnumSet<Surface> shown) const { return Pigments(styling_, shown); }

    /// How the surface looks from afar.
    QColor of(Surface surface) const;
    /// What becomes of one of the shades that storybook has for a surface.
    QColor as(Surface surface, const QColor& shade) const;
    /// The same for a colour in a motif, which may be of any of the shown surfaces or of none.
    QColor local(const QColor& shade) const;
    /// A storybook motif in the palette's colours. Both last as long as their thread.
    const ShapedMotif& recoloured(const ShapedMotif& figure) const;
    bool recolours() const;

    auto operator<=>(const Pigments&) const = default;

private:
    Styling styling_;
    EnumSet<Surface> shown_;
};

/// Whether storybook's motifs use such a colour for this surface.
bool isShadeOf(Surface surface, const QColor& shade);

} // namespace tilewright::art
