#include "views/art/carcassonne/shaped_motif.h"

#include "model/carcassonne/foreign_marks.h"
#include "model/common/per_thread.h"
#include "model/common/random.h"
#include "views/art/lettering.h"
#include "views/art/strokes.h"

#include <map>

namespace tilewright::art::tiles {
namespace {

ShapedMotif badgeFor(const std::string& symbol) {
    constexpr std::array colours{palette::crimson,         palette::pine,           palette::slate, palette::timber,
                                 QColor(0x1f, 0x4f, 0xa0), QColor(0x6d, 0x3a, 0x96)};
    const QPointF centre(0, -3.3);
    QPainterPath letters = lettering(initialsOf(symbol), Typeface::Heading, 2.7);
    const double fit = std::min(1.0, 4.1 / std::max(letters.boundingRect().width(), 1.0));
    letters = QTransform::fromScale(fit, fit).map(letters).translated(centre);
    return measured({{disc(3.3, centre), palette::wheat, palette::ink},
                     {disc(2.75, centre), Random(seedFrom(symbol)).pick(colours)},
                     {letters, palette::parchment}});
}

} // namespace

const ShapedMotif& figureNamed(std::string_view name) {
    auto& figures = perThread([] { return std::map<std::string, ShapedMotif, std::less<>>(); });
    if (const auto found = figures.find(name); found != figures.end()) {
        return found->second;
    }
    return figures.emplace(name, shapesOf("carcassonne/" + QString::fromLatin1(name.data(), std::ssize(name))))
        .first->second;
}

const Emblem* emblemOf(const carcassonne::AnyMark& mark, const carcassonne::Library* library) {
    const auto* symbol = std::get_if<carcassonne::SymbolId>(&mark);
    if (symbol == nullptr || library == nullptr) {
        return nullptr;
    }
    const auto found = library->emblems.find(*symbol);
    return found == library->emblems.end() || found->second.empty() ? nullptr : &found->second;
}

std::optional<carcassonne::Bearing> arrowOf(const carcassonne::AnyMark& mark, const carcassonne::Library* library) {
    const auto* symbol = std::get_if<carcassonne::SymbolId>(&mark);
    return symbol != nullptr && library != nullptr && library->arrows.contains(*symbol)
               ? std::optional(library->arrows.at(*symbol))
               : std::nullopt;
}

const ShapedMotif& figureOf(const carcassonne::AnyMark& mark) {
    if (const auto* known = std::get_if<carcassonne::Mark>(&mark)) {
        return figureNamed(keyOf(*known));
    }
    auto& badges = perThread([] { return std::map<std::string, ShapedMotif>(); });
    const std::string symbol(shortNameOf(std::get<carcassonne::SymbolId>(mark)));
    const auto found = badges.find(symbol);
    return found != badges.end() ? found->second : badges[symbol] = badgeFor(symbol);
}

const ShapedMotif& counted(const ShapedMotif& figure, int count) {
    if (count == 1) {
        return figure;
    }
    auto& figures = perThread([] { return std::map<std::pair<const ShapedMotif*, int>, ShapedMotif>(); });
    const auto [entry, isNew] = figures.try_emplace({&figure, count});
    if (isNew) {
        const QPainterPath number = lettering("×" + QString::number(count), Typeface::BodyBold, 2.6);
        const QRectF label(figure.bounds.right() + 0.1, figure.bounds.center().y() - 2.1,
                           number.boundingRect().width() + 1.6, 4.2);
        QPainterPath plate;
        plate.addRoundedRect(label, 1.2, 1.2);
        std::vector<Shape> shapes = figure.shapes;
        shapes.push_back({plate, palette::ivory, palette::ink});
        shapes.push_back({number.translated(label.center()), palette::ink, palette::ink, 0.02});
        entry->second = measured(std::move(shapes));
    }
    return entry->second;
}

} // namespace tilewright::art::tiles
