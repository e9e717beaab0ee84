#pragma once

#include "model/catan/checks/findings.h"
#include "model/catan/contents.h"
#include "model/catan/modules/modules.h"
#include "model/rules/explaining.h"
#include "model/rules/program.h"
#include "model/rules/run.h"

#include <stop_token>

namespace tilewright::catan::play {
class Game;
class State;
struct Event;
struct Move;
enum class Happening : std::uint8_t;
} // namespace tilewright::catan::play

/// What plays the things and rules that designers and packs declare. It is installed after every module.
namespace tilewright::catan::own {

/// The packs' things and then the scenario's, each id once. The scenario's own takes the place of a pack's.
std::vector<const rules::Thing*> thingsOf(const Scenario& scenario);
/// Null if there is none.
const rules::Thing* thingNamed(const Scenario& scenario, std::string_view id);

/// The things that can lie on the map at the start.
inline constexpr rules::Natures onMap{rules::Nature::Token, rules::Nature::Figure, rules::Nature::Piece,
                                      rules::Nature::Deck,  rules::Nature::Site,   rules::Nature::Track};

/// A piece that is a building or part of a route, and so is the game's to keep.
inline bool isBuilt(const rules::Thing& thing) {
    return thing.nature == rules::Nature::Piece &&
           (thing.likeness != rules::Likeness::Marker || !thing.replaces.empty());
}

/// Whether markers of it can be put on the map.
inline bool isPlaceable(const rules::Thing& thing) {
    return onMap.contains(thing.nature) && !isBuilt(thing);
}

/// Its key in the tables of `Contents`, which no module's can be.
std::string keyFor(const rules::Thing& thing);
/// An own good wins over a module's of the same name.
std::optional<Good> goodNamed(const Contents& contents, std::string_view name);
/// What a price calls the good.
std::string nameInPrices(const GoodFacts& good);
/// Without the goods that the game lacks.
Price priceFrom(const Contents& contents, const rules::Cost& cost);
/// What `prices` can name, each with its price.
std::vector<std::pair<std::string, Price*>> pricedIn(Contents& contents);

/// The step that follows this one on its track: one higher and next to it, or else the first if that closes a loop.
/// Null at its end.
const Marker* stepAfter(std::span<const Marker> markers, const Marker& step);
/// Two hexes that share an edge, two edges that share a corner, or the two ends of an edge.
bool areNeighbours(const Place& one, const Place& other);

/// Where on the map a hex, an edge or a corner lies.
enum class Lie : std::uint8_t { Anywhere, Land, Coast, Inland, Water };

/// What a name stands for. Nothing for a token, a site or a group, and for what this scenario lacks.
using Meaning = std::variant<std::monostate, PieceId, FigureId, Good, Card, Trade, Lie, HexKind, Shared<Region>>;

/// A scenario's own rules and those of its packs, and what their names stand for in this game.
struct Design {
    std::unique_ptr<rules::Program> program;
    /// By source.
    std::vector<std::optional<Shared<Pack>>> packs;
    /// By KindId.
    std::vector<Meaning> meanings;

    template <typename T>
    const T* meaningOf(rules::KindId id) const {
        return std::get_if<T>(&meanings[indexOf(id)]);
    }
};

inline bool hasAny(const Scenario& scenario) {
    return !scenario.own.empty() || !scenario.packs.empty();
}

/// Whether a rule can turn a hex into it.
inline bool canBeTurnedInto(Terrain terrain) {
    return terrain != Terrain::Lake && terrain != Terrain::Volcano;
}

/// Whether a rule turns land into sea.
bool floods(const Scenario& scenario);

const rules::Vocabulary& vocabulary();
std::shared_ptr<const Design> designOf(const Scenario& scenario);

/// The designer's goods, buildings and cards, and the prices that the scenario changes.
void addContents(const Scenario& scenario, Contents& contents);
void install(play::Rulebook& book);

/// The moves by which a saved game uses a rule, answers one, and says what chance gave it.
inline constexpr std::array moveKeys{"use", "answer", "chance"};

/// Null if the game has no such rules.
const rules::Program* programOf(const play::Rulebook& book);
/// What an event says that its rule has done, if it is one of the designer's.
std::optional<rules::Deed::What> deedIn(const play::Rulebook& book, const play::Event& event);

/// The rule that a move uses, if it is a May of the designer's.
std::optional<rules::RuleIndex> ruleUsedBy(const play::Rulebook& book, const play::Move& move);

/// Whether events of this kind say that a rule has fired, has scored or has been stopped.
bool isForReport(const play::Rulebook& book, play::Happening event);

/// Whether one of the designer's rules has ended the game, which is then no stall however few points the winner has.
bool hasEndedByRule(const play::State& state);

/// The moves of a game up to the one that first fires the rule, in which seeded bots play.
std::optional<std::vector<play::Move>> movesUntilFired(const play::Game& start, rules::RuleIndex rule,
                                                       const std::stop_token& stop);

/// One for each pack that has anything to say, and one for the scenario.
std::vector<rules::Chapter> chaptersOf(const Scenario& scenario);
/// What the rules that name a card or a piece say of it, for its face in print.
Text rulesAbout(const Scenario& scenario, const rules::Thing& thing);
/// The names of the rules that a flaw keeps out of play, and of the packs' prose.
std::vector<std::string> unplayedIn(const Scenario& scenario);

std::vector<rules::Flaw> flawsOf(const Scenario& scenario, const Design& design);
void checkRules(const Scenario& scenario, Findings& findings);
void checkMarkers(const Scenario& scenario, Findings& findings);
/// Adds the most that a player could score by the designer's things and rules.
void addPoints(const Scenario& scenario, std::vector<PointSource>& sources);

} // namespace tilewright::catan::own
