#include "views/print/own_components.h"

#include "views/art/emblem.h"

namespace tilewright::print {
namespace {

Cutout cutoutOf(const OwnComponent& component, const About& about, const Settings& settings) {
    const QString name = translatedOwn(component.name).simplified();
    const std::optional<Illustration> picture = illustrationOf(component.emblem, 20, settings.lowInk);
    if (component.shape == ComponentShape::Token) {
        return counterOf(name, component.count, 1, settings, {art::palette::wheat, picture, name});
    }
    const DeckStyle deck{translatedOwn(about.title).simplified(), art::palette::pine,
                         motifPicture("scroll", settings.lowInk)};
    const CardFace face{name, picture, translatedOwn(component.text).trimmed()};
    return cardsOf(deck, {{face, component.count}}, settings).front();
}

} // namespace

std::optional<Illustration> illustrationOf(const Emblem& emblem, double size, bool lowInk) {
    const QImage image = art::imageOf(emblem.picture);
    if (image.isNull() && !emblem.icon) {
        return std::nullopt;
    }
    const QRectF box =
        centred(QSizeF(image.isNull() ? QSize(1, 1) : image.size()).scaled(size, size, Qt::KeepAspectRatio));
    return Illustration{[=](QPainter& painter) { art::drawEmblem(painter, emblem, box, lowInk); }, box};
}

std::vector<Cutout> ownCutouts(const About& about, const Settings& settings) {
    std::vector<Cutout> cutouts;
    for (const OwnComponent& component : about.components) {
        cutouts.push_back(cutoutOf(component, about, settings));
    }
    return cutouts;
}

std::optional<Icon> iconOf(const rules::Face& face) {
    return parseWord<Icon>(rules::idFor(face.name));
}

std::vector<Cutout> faceCounters(const Text& name, std::span<const rules::Face> faces, double size,
                                 const Settings& settings,
                                 const std::function<Illustration(std::optional<Icon>)>& pictureOf) {
    const CounterFace back{art::palette::sand, pictureOf(std::nullopt), capitalised(name)};
    std::vector<Cutout> cutouts;
    for (const rules::Face& face : faces) {
        const QString shown = face.name.empty() ? QString::number(face.value) : translatedOwn(face.name).simplified();
        cutouts.push_back(counterOf(capitalised(Text("{} {}", name, shown.toStdString())), face.count, size, settings,
                                    {art::palette::sand, pictureOf(iconOf(face)), shown}, back));
        cutouts.back().pile = {capitalised(name), true};
    }
    return cutouts;
}

void writeOwnComponents(Flow& flow, const About& about, const Settings& settings) {
    if (about.components.empty()) {
        return;
    }
    flow.heading(QObject::tr("Made for this scenario"), 2);
    flow.setColumns(2);
    Settings unbled = settings;
    unbled.bleed = 0;
    for (const OwnComponent& component : about.components) {
        const Cutout cutout = cutoutOf(component, about, unbled);
        const Drawing rim = [edge = cutout.outline.path()](QPainter& painter) {
            painter.strokePath(edge, QPen(art::palette::ink, 0.3));
        };
        const Text title("{} × {} ({})", component.count, component.name, component.shape);
        flow.beside({grouped({{cutout.front}, {rim}}), cutout.outline.bounds()},
                    {16, component.shape == ComponentShape::Card ? 24.0 : 16.0},
                    headed(translated(title), translatedOwn(component.text).trimmed(), "\n"));
    }
    flow.setColumns(1);
}

} // namespace tilewright::print
