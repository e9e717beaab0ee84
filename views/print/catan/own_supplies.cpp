/// The designer's things in the kit, but for buildings and routes, which are cut out with the game's own.

#include "model/catan/editing/marking.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/set_ups.h"
#include "model/rules/checks.h"
#include "model/rules/printed_count.h"
#include "model/rules/wording.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/looks.h"
#include "views/art/catan/own_markers.h"
#include "views/art/catan/pieces.h"
#include "views/art/catan/rivers.h"
#include "views/art/catan/tracks.h"
#include "views/art/strokes.h"
#include "views/print/catan/supplies.h"
#include "views/print/own_components.h"
#include "views/print/sheets/figures.h"

#include <map>

namespace tilewright::print {
namespace {

using rules::Nature;
using rules::Thing;

/// How many lie on the map with each number and owner.
using LaidOut = std::map<std::pair<int, int>, int>;

int totalOf(const LaidOut& laidOut) {
    int total = 0;
    for (const auto& [kind, count] : laidOut) {
        total += count;
    }
    return total;
}

class OwnMaker {
public:
    explicit OwnMaker(Island& island)
        : island_(island), scenario_(island.scenario), settings_(island.settings),
          design_(catan::own::designOf(scenario_)), program_(*design_->program), contents_(contentsOf(scenario_)),
          maps_(everySetUp(scenario_)) {}

    std::vector<Supply> make() {
        std::vector<Supply> supplies;
        for (const Thing* thing : catan::own::thingsOf(scenario_)) {
            Supply supply{.picture = sampleOf(island_, *thing), .name = calledAs(*thing), .cutouts = cutoutsOf(*thing)};
            for (const Cutout& cutout : supply.cutouts) {
                supply.count += cutout.copies;
            }
            supply.shared = catan::isPlayersOwn(*thing);
            if (thing->nature == Nature::Die) {
                supply.name = Text("{} (chips)", supply.name);
            }
            if (supply.count > 0) {
                supplies.push_back(std::move(supply));
            }
        }
        return supplies;
    }

private:
    std::vector<Cutout> cutoutsOf(const Thing& thing) const {
        switch (thing.nature) {
        case Nature::Token:
        case Nature::Piece:
            return catan::own::isBuilt(thing) ? std::vector<Cutout>() : counters(thing, tokensOf(thing), smallCounter);
        case Nature::Figure:
            return counters(thing, {{{}, 1}}, 1);
        case Nature::Counter:
            return counters(thing, {{{}, chipsFor(thing, scenario_.players.most)}}, smallCounter);
        case Nature::Site:
            return sites(thing);
        case Nature::Track:
            return thing.style == rules::TrackStyle::River ? riverPieces(thing)
                                                           : counters(thing, laidOut(thing), smallCounter);
        case Nature::Deck:
        case Nature::Die:
            return faces(thing);
        case Nature::Title:
            return titleCard(thing);
        case Nature::Good:
        case Nature::Card:
            return ownCardCutouts(island_, contents_, thing);
        default:
            return {};
        }
    }

    /// Enough for any one set-up.
    LaidOut laidOut(const Thing& thing) const {
        LaidOut most;
        for (const catan::Scenario& map : maps_) {
            LaidOut here;
            for (const catan::Marker& marker : map.markers) {
                if (standsFor(marker, thing) && marker.player <= map.players.most) {
                    const std::pair kind(marker.number, marker.player);
                    most[kind] = std::max(most[kind], here[kind] += marker.count);
                }
            }
        }
        return most;
    }

    bool isPutByRule(const Thing& thing) const {
        const std::optional<rules::KindId> id = program_.kinds.find(thing.id);
        bool found = false;
        for (const rules::PlayedRule& rule : program_.rules) {
            if (id && rule.root != nullptr && rule.isPlayed()) {
                rule.root->forEach([&](const rules::Node& node) {
                    found = found || ((node.is("put") || node.is("take")) && std::ranges::count(node.kinds, *id) > 0);
                });
            }
        }
        return found;
    }

    /// Those on the map, and the rest of the supply.
    LaidOut tokensOf(const Thing& thing) const {
        LaidOut tokens = laidOut(thing);
        if (!catan::isPlayersOwn(thing)) {
            const int onMap = totalOf(tokens);
            const int all =
                thing.count.value_or(onMap + (onMap == 0 || isPutByRule(thing) ? rules::plentyOfTokens : 0));
            tokens[{}] += std::max(0, all - onMap);
            return tokens;
        }
        int stock = 0;
        for (int players = scenario_.players.fewest; players <= scenario_.players.most; ++players) {
            stock = std::max(stock, catan::eachPlayersStockOf(thing, players));
        }
        for (int player = 1; player <= scenario_.players.most; ++player) {
            int spare = stock;
            for (const auto& [kind, count] : tokens) {
                spare -= kind.second == player ? count : 0;
            }
            tokens[{0, player}] += std::max(0, spare);
        }
        return tokens;
    }

    Illustration signOf(const Thing& thing) const {
        if (thing.nature == Nature::Track && thing.emblem.empty()) {
            const art::TrackArrow arrow{90, 18, 0, art::sampleLookOf(scenario_, thing).track};
            return {island_.pictureOf(arrow).drawing, centred({20, 10})};
        }
        return island_.closeUpOf(thing.emblem, 0, nameOf(thing));
    }

    static QString nameOfCopy(const Thing& thing, int number, int player) {
        return nameOfOwnPiece(Text("{}", thing), number, player);
    }

    std::vector<Cutout> counters(const Thing& thing, const LaidOut& kinds, double size) const {
        const auto make = thing.nature == Nature::Figure || thing.nature == Nature::Piece ? figureOf : counterOf;
        std::vector<Cutout> cutouts;
        for (const auto& [kind, copies] : kinds) {
            const auto [number, player] = kind;
            const QColor plain = thing.nature == Nature::Figure ? art::palette::slate : art::palette::wheat;
            const QString shown = number > 0 ? QString::number(number) : nameOfCopy(thing, 0, 0);
            // The seat's number tells the players apart without colour.
            cutouts.push_back(make(nameOfCopy(thing, number, player), copies, size, settings_,
                                   {player > 0 ? art::colourOfPlayer(player) : plain, signOf(thing),
                                    player > 0 ? QString("%1 (%2)").arg(shown).arg(player) : shown},
                                   std::nullopt));
            cutouts.back().pile.seat = player;
        }
        return cutouts;
    }

    /// As the map shows them, on squares, so that nobody takes one for a token.
    std::vector<Cutout> sites(const Thing& thing) const {
        std::vector<Cutout> cutouts;
        for (const auto& [kind, copies] : laidOut(thing)) {
            const auto [number, player] = kind;
            const Outline outline = Outline::square(settings_.tokenSize);
            const Illustration site =
                island_.pictureOf(art::markerLookOf(&thing, {.number = number, .player = player}));
            const QRectF shown = number > 0 ? QRectF(-13, -13, 32, 32) : centred({26, 26});
            cutouts.push_back(
                {nameOfCopy(thing, number, player), outline, copies,
                 grouped({ground(outline, art::palette::sand), fitted({site.drawing, shown}, outline.bounds(), 4)})});
        }
        return cutouts;
    }

    /// Strips that reach from one step towards the next, and leave the number tokens free.
    std::vector<Cutout> riverPieces(const Thing& thing) const {
        if (settings_.format == Format::Tabletop) {
            // There the river is part of the hexes' pictures.
            return {};
        }
        const double scale = settings_.hexSize / art::hexWidth;
        const double length = thing.footing == rules::Footing::Hex ? 50 : 32;
        const Outline outline = Outline{Shape::Rectangle, length, 14}.scaled(scale);
        const Drawing water = [=, lowInk = settings_.lowInk, styling = island_.scenario.about.art](QPainter& painter) {
            art::drawRiverStrip(painter, length - 10, lowInk, styling);
        };
        return {{nameOfCopy(thing, 0, 0), outline, totalOf(laidOut(thing)),
                 grouped({ground(outline, art::palette::meadow), {water, {}, scale}})}};
    }

    Item ground(const Outline& outline, const QColor& colour) const {
        return {[box = outline.grownBy(settings_.bleed).bounds(), fill = settings_.lowInk ? QColor(Qt::white) : colour](
                    QPainter& painter) { painter.fillRect(box, fill); }};
    }

    /// A deck whose faces have names is one of cards, unless it is dealt onto the map.
    std::vector<Cutout> faces(const Thing& thing) const {
        const std::optional<rules::KindId> id = program_.kinds.find(thing.id);
        const bool isDealt = !laidOut(thing).empty();
        const std::vector<rules::Face> all = facesOf(thing);
        const auto isNamed = [](const rules::Face& face) { return !face.name.empty(); };
        const auto pictureOf = [&](std::optional<Icon> icon) {
            return icon ? island_.closeUpOf(Emblem{icon}) : signOf(thing);
        };
        if (!isDealt && !(id && rules::isNamed(program_, *id))) {
            return {};
        }
        if (thing.nature == Nature::Die || isDealt || std::ranges::none_of(all, isNamed)) {
            return faceCounters(Text("{}", thing), all, smallCounter, settings_, pictureOf);
        }
        const bool valuesDiffer = std::ranges::count(all, all.front().value, &rules::Face::value) < std::ssize(all);
        const auto [lowest, highest] = std::ranges::minmax(all, {}, &rules::Face::value);
        // Such a deck takes the place of the dice.
        const bool showsRoll = lowest.value == 2 && highest.value == 12;
        std::vector<std::pair<CardFace, int>> cards;
        for (const rules::Face& face : all) {
            const Text title = !isNamed(face) && showsRoll  ? Text("{}", thing)
                               : !isNamed(face)             ? Text("{}", face.value)
                               : valuesDiffer && !showsRoll ? Text("{} · {}", face.value, Text::own(face.name))
                                                            : Text::own(face.name);
            cards.push_back({{capitalised(title),
                              showsRoll ? island_.pictureOf(art::NumberToken{{face.value}}) : pictureOf(iconOf(face)),
                              translated(ruleCalled(face.name))},
                             face.count});
        }
        return cardsOf({nameOfCopy(thing, 0, 0), art::palette::pine, signOf(thing)}, cards, settings_);
    }

    /// A card says what the rules of its name do.
    Text ruleCalled(const std::string& name) const {
        Text words;
        for (const rules::PlayedRule& rule : program_.rules) {
            if (rule.root != nullptr && rule.isPlayed() && folded(rule.name) == folded(name)) {
                words = sentences({words, inWords(program_, *rule.root)});
            }
        }
        return words;
    }

    std::vector<Cutout> titleCard(const Thing& thing) const {
        const CardFace face{nameOfCopy(thing, 0, 0), signOf(thing),
                            translated(sentences({ruleCalled(nameOf(thing)), Text::own(thing.text)}))};
        return cardsOf({face.title, art::colourOf(catan::Tint::Wine), *face.picture, true}, {{face, 1}}, settings_);
    }

    Island& island_;
    const catan::Scenario& scenario_;
    const Settings& settings_;
    std::shared_ptr<const catan::own::Design> design_;
    const rules::Program& program_;
    catan::Contents contents_;
    std::vector<catan::Scenario> maps_;
};

} // namespace

Illustration sampleOf(Island& island, const rules::Thing& thing) {
    if (!catan::own::onMap.contains(thing.nature)) {
        return island.closeUpOf(thing.emblem, 0, nameOf(thing));
    }
    const art::OwnMarker look = art::sampleLookOf(island.scenario, thing);
    return {[=, lowInk = island.settings.lowInk](QPainter& painter) { art::drawSample(painter, thing, look, lowInk); },
            art::sampleBounds};
}

std::vector<Supply> ownSupplies(Island& island) {
    return catan::own::hasAny(island.scenario) ? OwnMaker(island).make() : std::vector<Supply>();
}

} // namespace tilewright::print
