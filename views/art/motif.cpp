#include "views/art/motif.h"

#include "model/common/per_thread.h"
#include "views/art/stamp.h"
#include "views/art/strokes.h"

#include <QFile>
#include <QRegularExpression>
#include <QSvgRenderer>

#include <map>

namespace tilewright::art {
namespace {

/// A shape without an outline is only shading, so it goes.
QByteArray asLineArt(const QByteArray& svg) {
    static const QRegularExpression shading(R"(<[^<>]*stroke="none"[^<>]*/>)");
    static const QRegularExpression fill(R"(fill="(#|url)[^"]*")");
    static const QRegularExpression stroke(R"(stroke="#[^"]*")");
    return QString::fromUtf8(svg)
        .remove(shading)
        .replace(fill, R"(fill="#fff")")
        .replace(stroke, R"(stroke=")" + palette::ink.name() + '"')
        .toUtf8();
}

// Renderers keep state while they draw, so threads cannot share them.
QSvgRenderer& rendererFor(const QString& name, bool lowInk) {
    auto& renderers = perThread([] { return std::map<std::pair<QString, bool>, QSvgRenderer>(); });
    const auto [entry, isNew] = renderers.try_emplace({name, lowInk});
    if (isNew) {
        QFile file(":/motifs/" + name + ".svg");
        const QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        entry->second.load(lowInk ? asLineArt(svg) : svg);
    }
    return entry->second;
}

} // namespace

void drawMotif(QPainter& painter, const QString& name, QPointF at, double scale, bool lowInk) {
    QSvgRenderer* renderer = &rendererFor(name, lowInk);
    const QTransform before = painter.worldTransform();
    painter.setWorldTransform(QTransform(scale, 0, 0, scale, at.x(), at.y()), true);
    drawStamp(painter, {renderer, renderer->viewBoxF().adjusted(-1, -1, 1, 1),
                        [renderer](QPainter& onto) { renderer->render(&onto, renderer->viewBoxF()); }});
    painter.setWorldTransform(before);
}

QRectF motifBounds(const QString& name) {
    return rendererFor(name, false).viewBoxF();
}

} // namespace tilewright::art
