#include "model/catan/design/boxes.h"
#include "model/catan/modules/fishermen/fishermen.h"
#include "model/catan/modules/gold/gold.h"
#include "model/common/overloaded.h"
#include "views/art/catan/looks.h"
#include "views/art/catan/pieces.h"
#include "views/art/catan/tokens.h"
#include "views/print/catan/supplies.h"
#include "views/print/sheets/counters.h"
#include "views/print/sheets/figures.h"

#include <ranges>

namespace tilewright::print {
namespace {

using catan::Extra;
using catan::PieceKind;
namespace palette = art::palette;

Illustration schoolOf(int fish, bool lowInk) {
    const Illustration one = motifPicture("fish", lowInk);
    std::vector<Item> items;
    for (int index = 0; index < fish; ++index) {
        items.push_back({one.drawing, {index % 2 * 2.5, index * 4.4}});
    }
    return {grouped(items), one.bounds.adjusted(0, 0, fish > 1 ? 2.5 : 0, (fish - 1) * 4.4 - 1)};
}

Illustration pictureOfExtra(Island& island, Extra extra) {
    static const std::map<Extra, const char*> motifs{
        {Extra::Robber, "robber"},       {Extra::Pirate, "pirate"},  {Extra::Storm, "storm"}, {Extra::Camp, "camp"},
        {Extra::Barbarian, "barbarian"}, {Extra::FishToken, "fish"}, {Extra::Coin, "coins"}};
    static const std::map<Extra, PieceKind> pieces{{Extra::Bridge, PieceKind::Road},
                                                   {Extra::EdgeKnight, PieceKind::Knight},
                                                   {Extra::CitadelMarker, PieceKind::Citadel},
                                                   {Extra::CapitalToken, PieceKind::City},
                                                   {Extra::Tower, PieceKind::Citadel}};
    if (pieces.contains(extra)) {
        const bool isColoured = extra == Extra::Bridge || extra == Extra::EdgeKnight;
        return island.closeUpOf(art::PlayerPiece{pieces.at(extra), isColoured ? 1 : 0});
    }
    if (extra == Extra::FishingGround) {
        return island.pictureOf(art::FishToken{{5}});
    }
    return motifPicture(motifs.contains(extra) ? motifs.at(extra) : "cards", island.settings.lowInk);
}

/// Each player's share of what the boxes lack. Boxes hold whole colours, so the last seats lack most.
std::vector<int> lackingBySeat(const Island& island, const catan::Component& component) {
    const int seats = island.scenario.players.most;
    const int each = countIn(island.needed, component) / seats;
    std::vector<int> lacking(static_cast<std::size_t>(seats), each);
    int held = each * seats - island.missing(component);
    for (const int share : {countInOneColour(component).value_or(each), each}) {
        for (int& lacks : lacking) {
            const int given = std::min({held, share, lacks});
            lacks -= given;
            held -= given;
        }
    }
    return lacking;
}

class TokenMaker {
public:
    explicit TokenMaker(Island& island)
        : island_(island), scenario_(island.scenario), settings_(island.settings), contents_(contentsOf(scenario_)) {}

    std::vector<Supply> make() {
        for (const catan::PieceCount& piece : piecesNeeded(scenario_)) {
            if (piece.group != catan::ComponentGroup::Hexes) {
                supplies_.push_back({.group = piece.group,
                                     .picture = pictureOf(island_, piece.component),
                                     .name = piece.name,
                                     .count = piece.count,
                                     .boxed = island_.isBoxed(piece.component)});
                std::visit([&](auto component) { cutOut(component, island_.missing(component)); }, piece.component);
            }
        }
        addUnboxedPieces();
        addChits();
        std::ranges::move(ownSupplies(island_), std::back_inserter(supplies_));
        return std::move(supplies_);
    }

private:
    void cutOut(catan::Terrain, int) {}

    void cutOut(catan::Number number, int copies) { addToken(art::NumberToken{number}, copies); }

    void cutOut(catan::Trade trade, int copies) { addToken(art::HarbourToken{trade}, copies); }

    void cutOut(PieceKind kind, int) { addBoxedPieces(kind); }

    void cutOut(Extra extra, int copies) {
        switch (extra) {
        case Extra::Robber:
        case Extra::Pirate:
        case Extra::Storm:
            return addFigure(extra, translated(Text("{}", extra)), 1, palette::slate);
        case Extra::Camp:
            return addFigure(extra, QObject::tr("Camp"), 1, palette::timber);
        case Extra::Barbarian:
            return addFigure(extra, {}, smallCounter, palette::timber);
        case Extra::CitadelMarker:
            return addMarker(extra, QObject::tr("Citadel"), palette::slate);
        case Extra::Tower:
            return addMarker(extra, QObject::tr("Tower +2"), palette::roof);
        case Extra::Bridge:
        case Extra::EdgeKnight:
            return addBoxedPieces(extra);
        case Extra::FishingGround:
            return addFishingMarkers();
        case Extra::FishToken:
            return addFish(copies > 0);
        case Extra::Coin:
            return addCoins(copies);
        case Extra::CapitalToken:
            return addCapitals(copies > 0);
        case Extra::ResourceCard:
        case Extra::CommodityCard:
        case Extra::DevelopmentCard:
        case Extra::ProgressCard:
        case Extra::BarbarianAttackCard:
        case Extra::DiceCard:
            return addCards(extra, copies);
        }
    }

    void add(const Text& name, int copies, double size, const CounterFace& front,
             const std::optional<CounterFace>& back = std::nullopt) {
        if (copies > 0) {
            supplies_.back().cutouts.push_back(counterOf(translated(name), copies, size, settings_, front, back));
        }
    }

    void addStanding(const Text& name, int copies, double size, const CounterFace& front,
                     const std::optional<CounterFace>& inactive = std::nullopt) {
        if (copies > 0) {
            supplies_.back().cutouts.push_back(figureOf(translated(name), copies, size, settings_, front, inactive));
        }
    }

    void addToken(auto token, int copies) {
        const double scale = settings_.tokenSize / art::tokenSize;
        const art::TokenFinish finish = counterFinish(1, settings_);
        const Illustration face = shared({[=](QPainter& painter) { drawToken(painter, token, finish); },
                                          Outline::square(art::tokenSize).grownBy(*finish.bleed).bounds()});
        supplies_.back().cutouts.push_back({nameOfPiece(token, contents_), counterOutline(1, settings_), copies,
                                            grouped({{face.drawing, {}, scale}})});
    }

    void addFigure(Extra figure, const QString& caption, double size, const QColor& rim) {
        addStanding(Text("{}", figure), island_.missing(figure), size, {rim, pictureOf(island_, figure), caption});
    }

    void addMarker(Extra marker, const QString& caption, const QColor& rim) {
        add(Text("{}", marker), island_.missing(marker), smallCounter, {rim, pictureOf(island_, marker), caption});
    }

    void addFishingMarkers() {
        supplies_.back().count = 0;
        for (const auto& [number, copies] : catan::fishermen::markersLacking(scenario_, 0)) {
            supplies_.back().count += copies;
        }
        for (const auto& [number, copies] :
             catan::fishermen::markersLacking(scenario_, island_.owned(Extra::FishingGround))) {
            addToken(art::FishToken{number}, copies);
        }
    }

    void addCoins(int coins) {
        const int large = catan::gold::largeCoinsAmong(coins);
        add(Text("1 gold"), coins - large, smallCounter,
            {palette::wheat, motifPicture("coin", settings_.lowInk), QObject::tr("1 gold")});
        add(Text("5 gold"), large, smallCounter,
            {palette::timber, motifPicture("coins", settings_.lowInk), QObject::tr("5 gold")});
    }

    void addCards(Extra kind, int missing) {
        Supply& supply = supplies_.back();
        if (supply.boxed && settings_.parts.contains(Part::Cards)) {
            supply.part = Part::Cards;
            missing = supply.count - island_.owned(kind);
        }
        if (kind == Extra::DevelopmentCard && !holdDevelopmentCards(island_.boxes, contents_)) {
            missing = supply.count;
        }
        supply.cutouts = cardCutouts(island_, kind, missing);
    }

    void addCapitals(bool missing) {
        const Illustration picture = supplies_.back().picture;
        // A track has the colour of its progress cards.
        for (const catan::DeckFacts& track : contents_.decks.all()) {
            if (track.boxedAs == Extra::ProgressCard) {
                add(Text("capital of {}", track.name), missing ? 1 : 0, smallCounter,
                    {art::colourOf(track.tint), picture, translated(track.name)});
            }
        }
    }

    void addChits() {
        // Seafarers, which is the box with the pirate, has plain chits that serve for any gain.
        const bool owned = island_.owned(Extra::Pirate) > 0;
        for (const auto& [points, count] : bonusChitsOf(scenario_)) {
            const CounterFace face{points > 0 ? palette::leaf : palette::crimson, std::nullopt,
                                   QString::asprintf("%+d", points)};
            const bool printed = !owned || points < 0;
            supplies_.push_back(
                {.picture = print::pictureOf(
                     face, {.lowInk = settings_.lowInk, .square = settings_.counters == CounterShape::Square}),
                 .name = Text(printed ? "{} bonus chits" : "{} in chits of Seafarers", face.caption.toStdString()),
                 .count = count});
            add(Text("bonus {}", points), printed ? count : 0, smallCounter, face);
        }
    }

    /// What each seat lacks is the last of its stock, where those differ.
    void addForSeats(const catan::PieceFacts& piece, const std::vector<int>& lacking) {
        supplies_.back().shared = true;
        for (int seat = 0; const int copies : lacking) {
            const QColor colour = art::colourOfPlayer(seat + 1);
            const Illustration picture = island_.closeUpOf(piece.look, ++seat, spokenWords(piece.name));
            const auto back = piece.turnsOver
                                  ? std::optional(CounterFace{palette::stone, picture, QObject::tr("Inactive")})
                                  : std::nullopt;
            std::map<QString, int> kinds;
            for (int copy = piece.stock - copies; copy < piece.stock; ++copy) {
                ++kinds[capitalised(piece.nameOfCopy ? piece.nameOfCopy(copy) : piece.name)];
            }
            std::vector<Cutout>& cutouts = supplies_.back().cutouts;
            const std::size_t before = cutouts.size();
            for (const auto& [name, count] : kinds) {
                const Text whose("{} of player {}", name.toStdString(), seat);
                if (piece.boxedAs == catan::Component(PieceKind::Road) && settings_.standsFigures()) {
                    supplies_.back().cutouts.push_back(stripOf(translated(whose), count, settings_, colour, seat));
                } else if (piece.boxedAs == catan::Component(PieceKind::Wall) ||
                           piece.boxedAs == catan::Component(Extra::Bridge)) {
                    add(whose, count, smallCounter, {colour, picture, name});
                } else {
                    addStanding(whose, count, smallCounter, {colour, picture, name}, back);
                }
            }
            for (Cutout& cutout : std::span(cutouts).subspan(before)) {
                cutout.pile.seat = seat;
            }
        }
    }

    void addBoxedPieces(const catan::Component& component) {
        addForSeats(*std::ranges::find(contents_.pieces.all(), component, &catan::PieceFacts::boxedAs),
                    lackingBySeat(island_, component));
    }

    void addUnboxedPieces() {
        const int seats = scenario_.players.most;
        for (const catan::PieceFacts& piece : contents_.pieces.all()) {
            if (!piece.boxedAs && piece.stock > 0) {
                supplies_.push_back({.group = catan::ComponentGroup::Pieces,
                                     .picture = island_.closeUpOf(piece.look, 1, spokenWords(piece.name)),
                                     .name = piece.name,
                                     .count = piece.stock * seats});
                addForSeats(piece, std::vector(static_cast<std::size_t>(seats), piece.stock));
            }
        }
    }

    /// They are drawn unseen, so they are printed all together or not at all.
    void addFish(bool missing) {
        const CounterFace back{palette::water, motifPicture("anchor", settings_.lowInk)};
        for (const catan::Card id : contents_.decks[contents_.decks.at("fish")].cards) {
            const catan::CardFacts& token = contents_.cards[id];
            const Text name = token.worth > 0 ? Text("{} fish", token.worth) : Text("old boot");
            const Illustration picture =
                token.worth > 0 ? schoolOf(token.worth, settings_.lowInk) : island_.closeUpOf(token.look);
            if (token.worth == 0 && token.copies > 0) {
                supplies_.push_back({.picture = picture, .name = name, .count = token.copies});
            }
            add(name, missing ? token.copies : 0, smallCounter, {palette::water, picture, capitalised(name)}, back);
            for (Cutout& cutout : supplies_.back().cutouts) {
                cutout.pile = {QObject::tr("Fish tokens"), true};
            }
        }
    }

    Island& island_;
    const catan::Scenario& scenario_;
    const Settings& settings_;
    catan::Contents contents_;
    std::vector<Supply> supplies_;
};

} // namespace

Illustration pictureOf(Island& island, const catan::Component& component) {
    return std::visit(Overloaded{[&](catan::Terrain terrain) { return island.pictureOf(art::TerrainFace{terrain}); },
                                 [&](catan::Number number) { return island.pictureOf(art::NumberToken{number}); },
                                 [&](catan::Trade trade) { return island.pictureOf(art::HarbourToken{trade}); },
                                 [&](PieceKind kind) { return island.closeUpOf(art::PlayerPiece{kind}); },
                                 [&](Extra extra) { return pictureOfExtra(island, extra); }},
                      component);
}

std::vector<Supply> pieceSupplies(Island& island) {
    return TokenMaker(island).make();
}

std::vector<Cutout> cutoutsIn(Part part, const std::vector<Supply>& supplies) {
    std::vector<Cutout> cutouts;
    for (const Supply& supply : supplies) {
        if (supply.part == part) {
            cutouts.insert(cutouts.end(), supply.cutouts.begin(), supply.cutouts.end());
        }
    }
    return cutouts;
}

} // namespace tilewright::print
