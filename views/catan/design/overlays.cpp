#include "views/catan/design/overlays.h"

#include "model/catan/analysis/figures.h"
#include "model/catan/editing/shapes.h"
#include "model/catan/modules/volcano/volcano.h"
#include "model/catan/placement.h"
#include "model/document/labels.h"
#include "views/art/catan/geometry.h"
#include "views/art/palette.h"
#include "views/catan/canvas/markings.h"
#include "views/catan/design/overlay_marks.h"
#include "views/panels/icons.h"

#include <QCoreApplication>

namespace tilewright::views {
namespace {

constexpr QColor mutedColour{0x8a, 0x8f, 0x98};
constexpr QColor amberColour{0xf2, 0xa9, 0x2b};
constexpr QColor hotColour{0xd6, 0x2f, 0x27};
constexpr QColor coolColour{0x2a, 0x6f, 0xd6};

/// One overlay's marks and words for one scenario.
class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    Figures(Overlay overlay, const catan::Scenario& scenario) : scenario_(scenario), board_(scenario.hexes) {
        constexpr EnumMap<Overlay, void (Figures::*)()> parts{{nullptr, &Figures::addCorners, &Figures::addResources,
                                                               &Figures::addLava, &Figures::addBarbarians,
                                                               &Figures::addIslands}};
        legend_.title = titleOf(overlay);
        (this->*parts[overlay])();
    }

    void paint(QPainter& painter, const QRectF& visible) const {
        for (const Wash& wash : washes_) {
            markPlaces(painter, wash.cells, visible, wash.colour, 1.5, wash.opacity);
        }
        drawChips(painter, chips_, visible);
    }

    const Legend& legend() const { return legend_; }
    QString describe(QPointF point) const { return describe_(point); }

private:
    static QString decimal(double value) { return QLocale().toString(value, 'f', 1); }
    static QString percent(double chance) { return tr("%1 %").arg(decimal(100 * chance)); }

    static std::optional<catan::Corner> cornerUnder(QPointF point) {
        const catan::Corner corner = art::cornerNear(point);
        return QLineF(point, art::positionOf(corner)).length() < 16 ? std::optional(corner) : std::nullopt;
    }

    /// Above the number token.
    static QPointF overToken(catan::Cell cell) { return art::positionOf(cell) + art::towards(0, 25); }

    static QColor yieldColour(const catan::CornerYield& yield) {
        constexpr std::array<QColor, 6> ramp{{{0xf4, 0xf1, 0xe8},
                                              {0xf4, 0xf1, 0xe8},
                                              {0xfb, 0xe3, 0x9a},
                                              {0xf9, 0xb2, 0x4e},
                                              {0xd9, 0x48, 0x1c},
                                              {0x8f, 0x12, 0x2e}}};
        const std::size_t step = std::min(static_cast<std::size_t>(yield.pips / 3), ramp.size() - 1);
        return yield.isStartSite ? ramp[step] : mutedColour;
    }

    void addCorners() {
        std::vector<catan::CornerYield> yields = cornerYields(scenario_, board_);
        for (const catan::CornerYield& yield : yields) {
            chips_.push_back({art::positionOf(yield.corner), QString::number(yield.pips), yieldColour(yield)});
        }
        const catan::Openings openings = bestOpenings(scenario_, board_);
        const auto seatColour = [](int seat) { return art::palette::players[static_cast<std::size_t>(seat - 1)]; };
        for (const catan::Opening& pick : openings.picks) {
            chips_.push_back(
                {art::positionOf(pick.corner) + QPointF(0, -15), tr("Seat %1").arg(pick.seat), seatColour(pick.seat)});
        }
        for (int seat = 1; const double worth : openings.seats) {
            legend_.rows.push_back({seatColour(seat), tr("Seat %1").arg(seat), worth, {}, decimal(worth)});
            ++seat;
        }
        legend_.note = tr("Corners show pips: cards in 36 rolls. Bars show what each seat gets if all take the best "
                          "corner left.");
        describe_ = [yields = std::move(yields)](QPointF point) {
            const auto corner = cornerUnder(point);
            const auto found = corner ? std::ranges::find(yields, *corner, &catan::CornerYield::corner) : yields.end();
            return found == yields.end() ? QString() : wordsOn(*found);
        };
    }

    static QString wordsOn(const catan::CornerYield& yield) {
        QStringList words(translated(Text::counted(yield.pips, "A settlement here takes {} card in 36 rolls",
                                                   "A settlement here takes {} cards in 36 rolls")));
        if (yield.fishPips > 0) {
            words << translated(Text::counted(yield.fishPips, "and {} fish token", "and {} fish tokens"));
        }
        if (!yield.isStartSite) {
            words << tr("but nobody may start here");
        }
        return words.join(", ");
    }

    void addResources() {
        constexpr EnumMap<catan::Resource, QColor> colours{{art::palette::leaf, art::palette::roof,
                                                            QColor(0xb9, 0xdc, 0x78), art::palette::wheat,
                                                            art::palette::stone}};
        // A resource within a tenth of its share feels no different at the table.
        constexpr double tolerance = 0.1;
        const auto shares = resourceShares(board_);
        washes_ = {{.colour = hotColour}, {.colour = coolColour}};
        for (const catan::Board::Tile& tile : board_.tiles()) {
            if (const auto resource = resourceOf(tile.hex.terrain)) {
                chips_.push_back({overToken(tile.hex.at), QString::number(pipsOf(tile.hex)), colours[*resource]});
                const catan::ResourceShare& share = shares[*resource];
                if (std::abs(share.pips - share.fairPips) > tolerance * share.fairPips) {
                    washes_[share.pips > share.fairPips ? 0 : 1].cells.emplace_back(tile.hex.at);
                }
            }
        }
        for (const catan::Resource resource : every<catan::Resource>) {
            const catan::ResourceShare& share = shares[resource];
            legend_.rows.push_back({colours[resource], titleOf(resource), share.pips, share.fairPips,
                                    tr("%1 of %2").arg(share.pips).arg(qRound(share.fairPips))});
        }
        legend_.note = tr("Pips, against the fair share for so many hexes. Red hexes are over it by a tenth, and blue "
                          "ones under.");
        describe_ = [this, shares](QPointF point) {
            const catan::Hex* hex = scenario_.hexes.find(art::cellAt(point));
            const auto resource = hex != nullptr ? resourceOf(hex->terrain) : std::nullopt;
            return !resource ? QString()
                             : tr("%1 has %2 pips; its fair share is %3")
                                   .arg(titleOf(*resource), QString::number(shares[*resource].pips),
                                        decimal(shares[*resource].fairPips));
        };
    }

    void addLava() {
        // A corner between two volcanoes is struck by both.
        std::map<catan::Corner, double> chances;
        for (const catan::Lava& lava : lavaChances(scenario_, board_)) {
            for (const catan::CornerName name : every<catan::CornerName>) {
                chances[{lava.volcano.at, name}] += lava.chance[name];
            }
        }
        for (const auto& [corner, chance] : chances) {
            chips_.push_back({art::positionOf(corner), chance > 0 ? percent(chance) : tr("safe"),
                              chance > 0 ? hotColour : legalColour});
        }
        if (chances.empty()) {
            legend_.note = tr("The map has no volcano.");
        } else {
            legend_.rows = {{hotColour, tr("Chance of a strike, each roll")}, {legalColour, tr("Never struck")}};
            legend_.note = scenario_.options[catan::volcano::lavaDie] == catan::volcano::LavaDie::Red
                               ? tr("The red die picks the corner, so a 4 strikes only corners 1 to 3. Turn or "
                                    "renumber a volcano to move the danger.")
                               : tr("A fresh die picks the corner, so all six share the danger.");
        }
        describe_ = [chances](QPointF point) {
            const auto corner = cornerUnder(point);
            const auto found = corner ? chances.find(*corner) : chances.end();
            if (found == chances.end()) {
                return QString();
            }
            return found->second > 0 ? tr("Lava strikes here once in %1 rolls").arg(qRound(1 / found->second))
                                     : tr("No roll sends lava here");
        };
    }

    void addBarbarians() {
        std::vector<catan::BarbarianReach> reach = barbarianReach(scenario_, board_);
        washes_ = {{{}, QColor(0x5c, 0x0b, 0x1c), 0.35F}, {{}, hotColour, 0.35F}, {{}, amberColour, 0.25F}};
        int openToCamp = 0;
        for (const catan::BarbarianReach& hex : reach) {
            const auto steps = static_cast<std::size_t>(hex.steps.value_or(0));
            if (hex.steps && steps < washes_.size()) {
                washes_[steps].cells.emplace_back(hex.cell);
            }
            if (steps > 0 && steps < washes_.size()) {
                chips_.push_back({overToken(hex.cell), QString::number(steps), washes_[steps].colour});
            }
            openToCamp += hex.openToCamp ? 1 : 0;
        }
        if (std::ranges::none_of(scenario_.hexes, &catan::Hex::camp)) {
            legend_.note = tr("The map has no barbarian camp.");
        } else {
            const QStringList labels{tr("Held at the start"), tr("One barbarian away"), tr("Two away")};
            for (const Wash& wash : washes_) {
                legend_.rows.push_back(
                    {wash.colour, labels[std::ssize(legend_.rows)], {}, {}, QString::number(wash.cells.size())});
            }
            legend_.note = tr("Each 7 adds a barbarian to a chain from each camp, and may found a new camp on any of "
                              "%1 hexes.")
                               .arg(openToCamp);
        }
        describe_ = [this, reach = std::move(reach)](QPointF point) {
            const catan::Board::Index tile = board_.tileAt(art::cellAt(point));
            return tile == catan::Board::none ? QString() : wordsOn(reach[tile]);
        };
    }

    static QString wordsOn(const catan::BarbarianReach& hex) {
        QString words = tr("No chain of barbarians can lead here");
        if (hex.steps == 0) {
            words = tr("Barbarians hold this hex at the start");
        } else if (hex.steps) {
            words = translated(Text::counted(*hex.steps, "{} more barbarian brings a chain here",
                                             "{} more barbarians bring a chain here"));
        }
        return hex.openToCamp ? tr("%1; a new camp may go here").arg(words) : words;
    }

    void addIslands() {
        std::vector<catan::Island> islands = islandsOf(scenario_, board_, draftOf(scenario_, board_));
        washes_ = {{{}, legalColour, 0.15F}, {{}, amberColour, 0.25F}, {{}, hotColour, 0.35F}};
        legend_.rows = {{legalColour, tr("Players start here")},
                        {amberColour, tr("Reached over water")},
                        {hotColour, tr("Out of reach")}};
        std::array<int, 3> counts{};
        for (const catan::Island& island : islands) {
            const std::size_t kind = !island.reachable ? 2 : island.crossing == 0 ? 0 : 1;
            ++counts[kind];
            washes_[kind].cells.insert(washes_[kind].cells.end(), island.cells.begin(), island.cells.end());
            chips_.push_back({overToken(catan::middleOf({island.cells.begin(), island.cells.end()})),
                              capitalised(translated(accessTo(island))), washes_[kind].colour, 22});
        }
        for (std::size_t kind = 0; kind < counts.size(); ++kind) {
            legend_.rows[kind].figure = QString::number(counts[kind]);
        }
        legend_.note = tr("Ships are counted from the nearest corner where a player may start.");
        describe_ = [this, islands = std::move(islands)](QPointF point) {
            const catan::Board::Index tile = board_.tileAt(art::cellAt(point));
            if (tile == catan::Board::none || board_.tiles()[tile].island == catan::Board::none) {
                return QString();
            }
            const catan::Island& island = islands[board_.tiles()[tile].island];
            return translated(Text("An island of {}: {}", Text::counted(std::ssize(island.cells), "{} hex", "{} hexes"),
                                   accessTo(island)));
        };
    }

    catan::Scenario scenario_;
    catan::Board board_;
    std::vector<Wash> washes_;
    std::vector<Chip> chips_;
    Legend legend_;
    std::function<QString(QPointF)> describe_;
};

} // namespace

MapOverlay overlayOf(Overlay overlay, const catan::Scenario& scenario) {
    if (overlay == Overlay::None) {
        return {};
    }
    const auto figures = std::make_shared<const Figures>(overlay, scenario);
    return {[figures](QPainter& painter, const QRectF& visible) { figures->paint(painter, visible); },
            [figures](QPainter& painter, const QRect& canvas) { drawLegend(painter, figures->legend(), canvas); },
            [figures](QPointF point) { return figures->describe(point); }};
}

} // namespace tilewright::views
