#include "views/catan/rules/hex_rule_host.h"

#include "model/catan/editing/marking.h"
#include "model/catan/editing/rule_edits.h"
#include "model/catan/games.h"
#include "model/catan/modules/own/own.h"
#include "model/common/overloaded.h"
#include "model/files/catan_packs.h"
#include "model/rules/checks.h"
#include "model/rules/edits.h"
#include "views/art/catan/landscape.h"
#include "views/art/catan/looks.h"
#include "views/art/catan/tracks.h"
#include "views/catan/canvas/map_page.h"
#include "views/catan/canvas/sprite_icon.h"
#include "views/catan/rules/hex_menus.h"
#include "views/catan/rules/hex_thing_fields.h"
#include "views/catan/table/island_icons.h"
#include "views/panels/rules/icon_picker.h"
#include "views/panels/rules/scenario_rule_host.h"

namespace tilewright::views {
namespace {

class HexRuleHost : public ScenarioRuleHost<catan::Scenario, Game::Catan> {
    Q_DECLARE_TR_FUNCTIONS(HexRuleHost)

    using Scenario = catan::Scenario;
    using Nature = rules::Nature;
    using Thing = rules::Thing;

public:
    explicit HexRuleHost(MapPage& map) : ScenarioRuleHost(map.editor()), map_(map) {}

    void follow() override {
        design_ = catan::own::designOf(scenario());
        contents_ = contentsOf(scenario());
        const std::vector<rules::Flaw> flaws = flawsOf(scenario(), *design_);
        setProblems(flaws);
        for (std::size_t index = 0; index < flaws.size(); ++index) {
            for (const Thing* thing : flaws[index].rule.id == rules::neverEnters.id ? placeableThings(scenario())
                                                                                    : std::vector<const Thing*>()) {
                if (flaws[index].item == itemOf(*thing)) {
                    offerInstead(index, tr("Place it on the map"), [this, thing = *thing] { map_.place(thing); });
                }
            }
        }
        // What is wrong with a thing's markers shows on its form too.
        addProblems([this](const Problem<Scenario>& problem) -> std::optional<ItemPath> {
            const std::vector<catan::Marker>& markers = scenario().markers;
            const auto marker = problem.items.front().isWithin(ItemPath("markers")) && !problem.places.empty()
                                    ? std::ranges::find(markers, problem.places.front(), &catan::Marker::place)
                                    : markers.end();
            return marker == markers.end() ? std::nullopt : std::optional(ItemPath("things") / marker->thing);
        });
    }

    const rules::Program& program() const override { return *design_->program; }
    QString purposeOf(Nature nature) const override { return purposeOnHexes(nature); }
    void addFields(ThingForm& form, Nature nature) override { addFieldsOnHexes(form, nature, map_); }
    bool isInExamples(const rules::PlayedRule& rule) const override { return namesRule(scenario(), rule.id); }
    bool makesSense(const rules::Node& node, const rules::Kind& kind) const override {
        return makesSenseOnHexes(*design_, node, kind);
    }
    QString headingOf(const rules::Offer& offer) const override { return headingOnHexes(*design_, offer); }

    std::vector<QPixmap> previewsOf(const Thing& thing, int pixels) const override {
        if (const auto id = program().kinds.find(thing.id); id && thing.nature == Nature::Good) {
            return {iconOf(program().kinds[*id]).pixmap({pixels, pixels}, 1)};
        }
        std::vector<QPixmap> pictures;
        const Thing* declared = catan::own::thingNamed(scenario(), thing.id);
        art::OwnMarker look = art::sampleLookOf(scenario(), declared != nullptr ? *declared : thing);
        const bool isPlayers = catan::isPlayersOwn(thing);
        for (int player = isPlayers ? 1 : 0; player <= (isPlayers ? scenario().players.most : 0); ++player) {
            look.player = player;
            pictures.push_back(
                painted(pixels, art::sampleBounds, [&](QPainter& painter) { art::drawSample(painter, thing, look); }));
        }
        return pictures;
    }

    QIcon iconOf(const rules::Kind& kind) const override {
        const auto ofCard = [this](catan::Card id) {
            const catan::CardFacts& card = contents_.cards[id];
            const bool hasLook = !std::holds_alternative<std::monostate>(card.look);
            return views::iconOf(hasLook ? card.look : contents_.decks[card.deck].look);
        };
        if (kind.thing && kind.nature != Nature::Good) {
            return views::iconOf(kind.emblem);
        }
        return std::visit(Overloaded{[&](catan::Good id) { return views::iconOf(contents_.goods[id]); },
                                     [&](catan::PieceId id) { return views::iconOf(contents_.pieces[id].look, 1); },
                                     [&](catan::FigureId id) { return views::iconOf(contents_.figures[id].look); },
                                     [&](catan::Trade trade) { return spriteIcon(art::HarbourToken{trade}); },
                                     [&](const catan::HexKind& hex) {
                                         return spriteIcon(art::faceOf(hex, {}), scenario().about.art);
                                     },
                                     ofCard, [](const auto&) { return QIcon(); }},
                          design_->meanings[indexOf(program().kinds.find(kind.id).value())]);
    }

    void copyRule(const rules::PlayedRule& rule) override {
        change(tr("Copy a rule"), [&](Scenario& next) { adoptRule(next.own, program(), program(), rule); });
    }

    PackEntry packOf(std::size_t source) const override {
        const Shared<catan::Pack>& pack = *design_->packs[source];
        return entryFor(pack->id(), pack->about, true);
    }

    QString mixInFile(const QString& path) override {
        const files::Result<catan::Pack> pack = files::packFrom(path, document().path());
        if (!pack) {
            return pack.error().describe();
        }
        change(tr("Mix in a pack"), [&](Scenario& next) { mixIn(next, *pack); });
        return {};
    }

    void takeOutPack(std::size_t source) override {
        change(tr("Take out a pack"), [&](Scenario& next) { takeOut(next, *design_->packs[source]); });
    }

    void adoptPack(std::size_t source) override {
        change(tr("Copy a pack"), [&](Scenario& next) { catan::adoptPack(next, *design_->packs[source]); });
    }

private:
    void followThings(Scenario& next, const std::vector<Thing>&) const override {
        removeMarkersOfLostThings(next, scenario());
    }

    Lender lenderFor(const files::ScenarioFile& file) const override {
        const auto design = catan::own::designOf(std::get<Scenario>(file.scenario));
        return {{design, design->program.get()}, [this, design](Scenario& next, const rules::PlayedRule& rule) {
                    adoptRule(next.own, program(), *design->program, rule);
                }};
    }

    Trial trialOf(rules::RuleIndex rule, int seats) const override {
        return trialFrom(catan::play::newGame(scenario(), {.players = seats}), rule, catan::own::movesUntilFired);
    }

    MapPage& map_;
    std::shared_ptr<const catan::own::Design> design_;
    catan::Contents contents_;
};

} // namespace

std::unique_ptr<RuleHost> hexRuleHost(MapPage& map) {
    return std::make_unique<HexRuleHost>(map);
}

} // namespace tilewright::views
