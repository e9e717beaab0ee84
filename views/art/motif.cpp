#include "views/art/motif.h"

#include <QSvgRenderer>

#include <map>

namespace tilewright::art {
namespace {

// Renderers keep state while they draw, so threads cannot share them.
QSvgRenderer& rendererFor(const QString& name) {
    thread_local std::map<QString, QSvgRenderer> renderers;
    return renderers.try_emplace(name, ":/motifs/" + name + ".svg").first->second;
}

} // namespace

void drawMotif(QPainter& painter, const QString& name, QPointF at, double scale) {
    QSvgRenderer& renderer = rendererFor(name);
    const QRectF box = renderer.viewBoxF();
    renderer.render(&painter, QRectF(at + box.topLeft() * scale, box.size() * scale));
}

QRectF motifBounds(const QString& name) {
    return rendererFor(name).viewBoxF();
}

} // namespace tilewright::art
