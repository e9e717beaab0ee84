#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/modules/texts.h"
#include "views/art/carcassonne/tile_painter.h"
#include "views/print/carcassonne/tile_box.h"

#include <ranges>
#include <set>

namespace tilewright::print {
namespace {

using carcassonne::PreparedTile;

/// The mark's name and effect, if it has one in this scenario.
std::optional<RuleText::Passage> meaningOf(const TileBox& box, const carcassonne::AnyMark& any) {
    if (const auto* mark = std::get_if<carcassonne::Mark>(&any)) {
        const Text effect = effectOf(box.inPlay, *mark);
        return effect.empty() ? std::nullopt : std::optional(RuleText::Passage{Text("{}", *mark), effect});
    }
    const auto symbol = std::ranges::find(box.symbols, std::get<carcassonne::SymbolId>(any), &carcassonne::Symbol::id);
    if (symbol == box.symbols.end()) {
        return std::nullopt;
    }
    return RuleText::Passage{Text::verbatim(symbol->name.empty() ? symbol->id.text : symbol->name),
                             effectOf(box.inPlay, *symbol)};
}

void appendMeaning(Prose& prose, const RuleText::Passage& meaning) {
    QTextCharFormat italic;
    italic.setFontItalic(true);

    prose.append((prose.text.isEmpty() ? "" : "\n") + capitalised(meaning.title) + ": ", italic);
    prose.append(translated(meaning.body));
}

std::vector<RuleText::Passage> effectsOf(const TileBox& box, const carcassonne::Tile& tile) {
    std::vector<RuleText::Passage> effects = traitsOf(box.inPlay, tile);
    for (const carcassonne::AnyMark& mark : allMarksOf(tile)) {
        if (auto meaning = meaningOf(box, mark)) {
            effects.push_back(std::move(*meaning));
        }
    }
    return effects;
}

Card cardOf(TileBox& box, const PreparedTile& tile, bool named) {
    return {box.framed(tile.tile), QString::number(tile.count) + " ×",
            named ? QString::fromStdString(nameOf(*tile.tile)) : QString()};
}

/// The tiles in play, set by set, with the scenario's own first.
std::vector<std::vector<const PreparedTile*>> bySet(const TileBox& box) {
    std::vector<std::vector<const PreparedTile*>> sets;
    for (const PreparedTile& each : box.preparation.tiles) {
        if (each.count > 0 && (sets.empty() || sets.back().front()->set != each.set)) {
            sets.emplace_back();
        }
        if (each.count > 0) {
            sets.back().push_back(&each);
        }
    }
    return sets;
}

Text headingOf(const std::vector<const PreparedTile*>& set) {
    int count = 0;
    for (const PreparedTile* each : set) {
        count += each->count;
    }
    return Text("{}: {}", set.front()->set ? Text::verbatim(set.front()->set->title) : Text("New in this scenario"),
                Text::counted(count, "{} tile", "{} tiles"));
}

void writeSet(Flow& flow, TileBox& box, const std::vector<const PreparedTile*>& set) {
    const bool official = isOfficial(*set.front());
    std::vector<Card> cards;
    for (const PreparedTile* each : set) {
        cards.push_back(cardOf(box, *each, !official));
    }
    flow.heading(translated(headingOf(set)), 2);
    flow.gallery(cards, official ? 15.5 : 19, official ? 17.5 : 22);
}

} // namespace

Illustration showcaseOf(TileBox& box) {
    constexpr std::size_t most = 96;
    constexpr QSizeF pitch(49, 56);
    const std::vector<PreparedTile>& tiles = box.preparation.tiles;
    const bool allOfficial = std::ranges::all_of(tiles, carcassonne::isOfficial);
    std::vector<const PreparedTile*> shown;
    for (const PreparedTile& each : tiles) {
        if (each.count > 0 && (allOfficial || !isOfficial(each)) && shown.size() < most) {
            shown.push_back(&each);
        }
    }
    const int columns = std::clamp(qCeil(std::sqrt(1.5 * static_cast<double>(shown.size()))), 1, 12);
    std::vector<Item> items;
    QRectF bounds = centred(pitch);
    for (int index = 0; const PreparedTile* each : shown) {
        const std::div_t place = std::div(index++, columns);
        const QPointF at(place.rem * pitch.width(), place.quot * pitch.height());
        const QString caption = translated(Text("{} × {}", each->count, *each->tile));
        items.push_back({box.framed(each->tile).drawing, at - QPointF(0, 3)});
        items.push_back(
            {label(caption, Style().aligned(Qt::AlignHCenter), pitch.width()), at + QPointF(-pitch.width() / 2, 20.5)});
        bounds |= centred(pitch).translated(at);
    }
    return {grouped(items), bounds};
}

void writeCover(Flow& flow, TileBox& box) {
    constexpr std::size_t most = 5;
    constexpr double pitch = 49;
    std::vector<const PreparedTile*> shown;
    for (const PreparedTile& each : box.preparation.tiles) {
        if (each.count > 0) {
            shown.push_back(&each);
        }
    }
    std::ranges::stable_sort(shown, {}, [&](const PreparedTile* each) {
        return std::pair(isOfficial(*each), effectsOf(box, *each->tile).empty());
    });
    std::vector<Item> items;
    const PreparedTile* previous = nullptr;
    for (const PreparedTile* each : shown | std::views::take(most)) {
        const bool joined = previous != nullptr && previous->tile->pair == each->tile->id;
        const double x = items.empty() ? 0 : items.back().at.x() + (joined ? art::tileSize : pitch);
        const double tilt = each->tile->pair ? 0 : items.size() % 2 == 0 ? -3 : 3;
        items.push_back({box.framed(each->tile).drawing, {x, 0}, 1, tilt});
        previous = each;
    }
    if (!items.empty()) {
        flow.picture({grouped(items), {-25, -26, items.back().at.x() + 50, 52}}, 44);
    }
}

void writeComponents(Flow& flow, TileBox& box) {
    flow.chapter(QObject::tr("What you need"), 1);
    std::vector<Text> official;
    for (const auto& set : bySet(box)) {
        if (isOfficial(*set.front())) {
            official.push_back(Text("{}.", headingOf(set)));
        } else {
            writeSet(flow, box, set);
        }
    }
    flow.heading(official.empty() ? QObject::tr("Pieces") : QObject::tr("Other tiles, and pieces"), 2);
    Text text("Take the followers and the score track from Carcassonne.");
    for (const Text& set : official) {
        text = sentences({text, set});
    }
    std::vector<Card> cards;
    EnumSet<carcassonne::Module> boxes;
    for (const carcassonne::Accessory& each : accessoriesOf(box.inPlay)) {
        const carcassonne::PieceRule& piece = *each.piece;
        cards.push_back({piece.tile ? box.framed(*piece.tile) : box.pictureOf(piece.look),
                         translated(Text(each.perPlayer ? "{} each" : "{} ×", each.count)), capitalised(each.name)});
        boxes.insert(piece.box.value_or(carcassonne::Module::Base));
    }
    std::vector<Text> expansions;
    for (const carcassonne::Module module : boxes) {
        if (module != carcassonne::Module::Base) {
            expansions.emplace_back("{}", module);
        }
    }
    const bool fromBoxes = box.settings.onlyMissing;
    flow.paragraph(translated(sentences(
        {text,
         when(!official.empty(), fromBoxes ? Text("Those tiles are not printed: use the ones from your boxes.")
                                           : Text("Use those from your boxes, or the copies in this kit.")),
         when(fromBoxes && !expansions.empty(),
              Text("Take the pieces that are not printed from {}.", Text::list(expansions)))})));
    flow.keepWithNext();
    flow.gallery(cards, 10, 17.5);
}

void writeSpecialTiles(Flow& flow, TileBox& box) {
    std::vector<std::pair<Illustration, Prose>> entries;
    std::set<std::string> told;
    for (const PreparedTile& each : box.preparation.tiles) {
        const std::vector<RuleText::Passage> effects = effectsOf(box, *each.tile);
        const bool official = isOfficial(each);
        // Of the official tiles, the first with each mark stands for all.
        const auto isNews = [&](const RuleText::Passage& effect) { return !told.contains(effect.title.str()); };
        if (each.count == 0 || effects.empty() || (official && std::ranges::none_of(effects, isNews))) {
            continue;
        }
        Prose prose =
            bold(translated(official ? Text::verbatim(each.set->title) : Text("{} ({} ×)", *each.tile, each.count)));
        for (const RuleText::Passage& effect : effects) {
            appendMeaning(prose, effect);
            told.insert(effect.title.str());
        }
        entries.emplace_back(box.framed(each.tile), prose);
    }
    if (!entries.empty()) {
        flow.chapter(QObject::tr("The special tiles"), 2);
    }
    for (const auto& [picture, prose] : entries) {
        flow.beside(picture, {23, 23}, prose);
    }
}

void writeMarkKey(Flow& flow, TileBox& box) {
    std::set<carcassonne::AnyMark> marks;
    for (const PreparedTile& each : box.preparation.tiles) {
        if (each.count > 0) {
            std::ranges::copy(allMarksOf(*each.tile), std::inserter(marks, marks.end()));
        }
    }

    bool begun = false;
    for (const carcassonne::AnyMark& mark : marks) {
        if (const auto meaning = meaningOf(box, mark)) {
            if (!std::exchange(begun, true)) {
                flow.chapter(QObject::tr("Signs on the tiles"), 2);
            }
            flow.beside(box.pictureOf(mark), {10, 10}, headed(capitalised(meaning->title), translated(meaning->body)));
        }
    }
}

void writeSetUpMap(Flow& flow, TileBox& box, const files::Library& library) {
    const Tableau start = box.tableauOf(box.preparation.layout);
    flow.heading(QObject::tr("On the table at the start"));
    if (start.things.empty()) {
        flow.paragraph(QObject::tr("Nothing: the first tile drawn begins the land."));
    } else {
        const MarkedMap map = markedMap(start.whole(), box.scenario, library);
        flow.picture(map.picture, start.things.size() == 1 ? 30 : flow.height() * 0.55);
        for (const Prose& line : map.legend) {
            flow.paragraph(line);
        }
    }
    if (const auto sets = bySet(box); !sets.empty()) {
        flow.heading(translated(Text("The {} tiles in play", box.preparation.tilesInPlay())));
        for (const auto& set : sets) {
            writeSet(flow, box, set);
        }
    }
}

} // namespace tilewright::print
