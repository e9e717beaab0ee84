#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/modules/texts.h"
#include "views/art/carcassonne/tile_painter.h"
#include "views/print/book/book.h"
#include "views/print/carcassonne/tile_box.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <utility>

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
    return RuleText::Passage{titleOf(*symbol), effectOf(box.inPlay, *symbol)};
}

QString titleOfMeaning(const Flow& flow, const RuleText::Passage& meaning) {
    return capitalised(Text::verbatim(flow.worded(meaning.title).toStdString()));
}

void appendMeaning(const Flow& flow, Prose& prose, const RuleText::Passage& meaning) {
    QTextCharFormat italic;
    italic.setFontItalic(true);
    prose.append((prose.text.isEmpty() ? "" : "\n") + titleOfMeaning(flow, meaning) + ": ", italic);
    prose.append(flow.worded(meaning.body));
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
            named ? translatedOwn(nameOf(*tile.tile)) : QString()};
}

bool isInPlay(const PreparedTile& tile) {
    return tile.count > 0;
}

/// Set by set, with the scenario's own first.
std::vector<std::vector<const PreparedTile*>> bySet(const TileBox& box, bool (*test)(const PreparedTile&) = isInPlay) {
    std::vector<std::vector<const PreparedTile*>> sets;
    for (const PreparedTile& each : box.preparation.tiles | std::views::filter(test)) {
        if (sets.empty() || sets.back().front()->set != each.set) {
            sets.emplace_back();
        }
        sets.back().push_back(&each);
    }
    return sets;
}

int copiesOf(const PreparedTile& tile) {
    return tile.count > 0 ? tile.count : tile.tile->count;
}

int tilesIn(const std::vector<const PreparedTile*>& set) {
    int count = 0;
    for (const PreparedTile* each : set) {
        count += copiesOf(*each);
    }
    return count;
}

Text headingOf(const std::vector<const PreparedTile*>& set) {
    return Text("{}: {}", set.front()->set ? Text::own(set.front()->set->title) : Text("New in this scenario"),
                Text::counted(tilesIn(set), "{} tile", "{} tiles"));
}

void writeSet(Flow& flow, TileBox& box, const std::vector<const PreparedTile*>& set) {
    const bool official = isOfficial(*set.front());
    std::vector<Card> cards;
    for (const PreparedTile* each : set) {
        cards.push_back(cardOf(box, *each, !official));
    }
    flow.heading(flow.worded(headingOf(set)), 2);
    flow.gallery(cards, official ? 15.5 : 19, official ? 17.5 : 22);
}

/// Tiles of one set of which the same is said.
struct LikeTiles {
    std::vector<const PreparedTile*> tiles;
    Prose prose;
};

Prose accountOf(const Flow& flow, const TileBox& box, const PreparedTile& tile) {
    const Text own = Text::own(tile.tile->text);
    // A set's words are not the designer's to edit, only to reword.
    Prose prose((tile.set != nullptr && !own.empty() ? flow.worded(own) : translated(own)).trimmed());
    if (tile.count == 0) {
        appendMeaning(flow, prose, {Text("set aside"), Text("In this game it is left out, as {}.", tile.whySetAside)});
        return prose;
    }
    for (const RuleText::Passage& effect : effectsOf(box, *tile.tile)) {
        appendMeaning(flow, prose, effect);
    }
    return prose;
}

/// A tile that is set aside still belongs to the expansion.
bool isNew(const PreparedTile& tile) {
    return !isOfficial(tile) && (tile.count > 0 || (tile.isSetAside() && tile.tile->count > 0));
}

void writeLikeTiles(Flow& flow, TileBox& box, const LikeTiles& like) {
    const double size = like.tiles.size() > 1 ? 18 : 21;
    std::vector<Item> pictures;
    std::vector<Text> names;
    for (const PreparedTile* each : like.tiles) {
        pictures.push_back({box.framed(each->tile).drawing, {47.0 * static_cast<double>(pictures.size()), 0}});
        names.emplace_back("{} × {}", copiesOf(*each), *each->tile);
    }
    Prose prose = bold(translated(Text::list(names)));
    prose.append("\n");
    prose += like.prose;
    const auto count = static_cast<double>(pictures.size());
    flow.beside({grouped(pictures), {-23.5, -23.5, 47 * count, 47}}, {size * count, size}, prose);
}

void writeNewTiles(Flow& flow, TileBox& box, const std::vector<const PreparedTile*>& set) {
    constexpr std::size_t mostBeside = 2;
    constexpr std::size_t few = 5;
    std::vector<LikeTiles> groups;
    std::map<QString, std::size_t> known;
    for (const PreparedTile* each : set) {
        const Prose prose = accountOf(flow, box, *each);
        const auto [place, isFirst] = known.try_emplace(prose.text, groups.size());
        (isFirst ? groups.emplace_back(LikeTiles{{}, prose}) : groups[place->second]).tiles.push_back(each);
    }
    const auto isRow = [&](const LikeTiles& like) {
        return like.tiles.size() > mostBeside || like.prose.text.isEmpty();
    };
    for (const LikeTiles& like : groups | std::views::filter(isRow)) {
        std::vector<Card> cards;
        for (const PreparedTile* each : like.tiles) {
            cards.push_back(
                {box.framed(each->tile), QString::number(copiesOf(*each)) + " ×", translatedOwn(nameOf(*each->tile))});
        }
        const bool isLarge = set.size() <= few;
        flow.gallery(cards, isLarge ? 30 : 19,
                     isLarge ? flow.width() / static_cast<double>(std::max(cards.size(), few - 1)) - 0.01 : 22);
        if (!like.prose.text.isEmpty()) {
            flow.keepWithNext();
            flow.paragraph(like.prose, {.size = 3});
        }
    }
    for (const LikeTiles& like : groups | std::views::filter(std::not_fn(isRow))) {
        flow.setColumns(2);
        writeLikeTiles(flow, box, like);
    }
}

/// Of the official tiles, the first with each mark stands for all.
void writeOfficialMarks(Flow& flow, TileBox& box) {
    std::set<std::string> told;
    flow.setColumns(2);
    for (const PreparedTile& each : box.preparation.tiles) {
        const std::vector<RuleText::Passage> effects = effectsOf(box, *each.tile);
        const auto isNews = [&](const RuleText::Passage& effect) { return !told.contains(effect.title.str()); };
        if (each.count > 0 && isOfficial(each) && std::ranges::any_of(effects, isNews)) {
            Prose prose = bold(translatedOwn(each.set->title));
            for (const RuleText::Passage& effect : effects) {
                appendMeaning(flow, prose, effect);
                told.insert(effect.title.str());
            }
            flow.beside(box.framed(each.tile), {21, 21}, prose);
        }
    }
    flow.setColumns(1);
}

void writePieces(Flow& flow, TileBox& box) {
    std::vector<Card> cards;
    EnumSet<carcassonne::Module> boxes;
    const bool isWholeGame = box.settings.printsWoodenPieces();
    const carcassonne::Preparation printed = box.withSetAside();
    const carcassonne::InPlay game(box.scenario, printed);
    for (const carcassonne::Accessory& each : accessoriesOf(game)) {
        const carcassonne::PieceRule& piece = *each.piece;
        if (!piece.box || box.settings.fullRules || isWholeGame) {
            cards.push_back({piece.tile ? box.framed(*piece.tile) : box.pictureOf(piece.look),
                             translated(Text(each.perPlayer ? "{} each" : "{} ×", each.count)),
                             capitalised(each.name)});
        }
        boxes.insert(piece.box.value_or(carcassonne::Module::Base));
    }
    flow.gallery(cards, 10, 17.5);
    if (isWholeGame) {
        flow.paragraph(flow.worded(Text("You also need a score track, or paper and a pencil.")));
        return;
    }
    std::vector<Text> tiles;
    for (const auto& set : bySet(box)) {
        if (isOfficial(*set.front())) {
            tiles.push_back(Text("{} ({})", Text::own(set.front()->set->title), tilesIn(set)));
        }
    }
    std::vector<Text> expansions;
    for (const carcassonne::Module module : boxes - EnumSet{carcassonne::Module::Base}) {
        expansions.emplace_back("{}", module);
    }
    flow.paragraph(flow.worded(sentences(
        {Text("You also need the followers and the score track of Carcassonne."),
         when(!tiles.empty(), Text("Take these tiles from your boxes: {}.", Text::list(tiles))),
         when(!expansions.empty(), Text("Take the other figures and tokens from {}.", Text::list(expansions)))})));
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
    // So few are shown as large among the contents.
    if (const auto count = std::ranges::count_if(box.preparation.tiles, isNew);
        count > 0 && std::cmp_less_equal(count, most)) {
        return;
    }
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
        flow.picture({grouped(items), {-25, -26, items.back().at.x() + 50, 52}}, 36);
    }
}

void writeContents(Flow& flow, TileBox& box) {
    const auto sets = bySet(box, isNew);
    for (const auto& set : sets) {
        flow.setColumns(1);
        if (sets.size() > 1) {
            flow.heading(flow.worded(headingOf(set)), 2);
        } else {
            flow.paragraph(
                flow.worded(Text::counted(tilesIn(set), "There is {} new tile.", "There are {} new tiles.")));
            flow.keepWithNext();
        }
        writeNewTiles(flow, box, set);
    }
    writePieces(flow, box);
    flow.setColumns(1);
    if (box.settings.fullRules) {
        writeOfficialMarks(flow, box);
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
                flow.chapter(flow.worded(Text("Signs on the tiles")), 2);
            }
            flow.beside(box.pictureOf(mark), {10, 10},
                        headed(titleOfMeaning(flow, *meaning), flow.worded(meaning->body)));
        }
    }
}

void writeSetUpMap(Flow& flow, TileBox& box, const files::Library& library) {
    const Tableau start = box.tableauOf(box.preparation.layout);
    flow.heading(flow.worded(Text("On the table at the start")));
    if (start.things.empty()) {
        flow.paragraph(flow.worded(Text("Nothing: the first tile drawn begins the land.")));
    } else {
        const MarkedMap map = markedMap(start.whole(), box.scenario, library);
        flow.picture(map.picture, start.things.size() == 1 ? 30 : flow.height() * 0.55);
        for (const Prose& line : map.legend) {
            flow.paragraph(line);
        }
    }
    if (const auto sets = bySet(box); !sets.empty()) {
        flow.heading(flow.worded(Text("The {} tiles in play", box.preparation.tilesInPlay())));
        for (const auto& set : sets) {
            writeSet(flow, box, set);
        }
    }
}

} // namespace tilewright::print
