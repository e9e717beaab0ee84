#pragma once

#include "views/print/sheets/packing.h"

/// What is printed round the pieces. None of it needs coloured ink.
namespace tilewright::print {

inline constexpr QColor guideGrey{0x40, 0x40, 0x40};

/// Home printers leave this much of the paper's edge blank.
inline constexpr double printableInset = 5;
/// Rulers and captions have the strips from `printableInset` to here, along the left and the foot.
inline constexpr double rulerReach = 8.6;
inline constexpr double cutterMarkReach = 17;

/// How far down a sheet so many lines of advice reach.
constexpr double adviceReach(qsizetype lines) {
    return printableInset + 3.3 * static_cast<double>(lines);
}

Item hairlines(const QPainterPath& path, Qt::PenStyle style = Qt::SolidLine);

QPainterPath cropMarksFor(const Sheet& sheet, const Settings& settings, const QRectF& within);

/// Rulers along both axes, with the kit's name and the page's place in it.
/// `moved` says where the strips go on a page of backs.
void addRulers(Page& page, const QString& name, const QString& place, const QTransform& moved = {});

void addAdvice(Page& page, const QStringList& lines);

void addCutterMarks(Page& page);

} // namespace tilewright::print
