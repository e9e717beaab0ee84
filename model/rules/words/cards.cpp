/// Dice, decks and bags.

#include "model/rules/run.h"
#include "model/rules/words/words.h"

#include <algorithm>
#include <numeric>

namespace tilewright::rules {
namespace {

using Counts = std::array<int, limits::faces>;

std::span<const Face> facesIn(const Run& run, KindId id) {
    static const std::vector<Face> usual = facesOf({.nature = Nature::Die});
    const Thing& thing = **run.program.kinds[id].thing;
    return thing.faces.empty() && thing.nature == Nature::Die
               ? std::span(usual)
               : std::span(thing.faces).first(std::min(thing.faces.size(), limits::faces));
}

/// How many cards of each face could come next. Those that lie face down are among them, but leave fewer to draw. A
/// deck that is used up is made anew in `anew`, from all that do not lie open on the table.
std::span<const int> cardsToDraw(Run& run, KindId id, bool isTurnedUp, Counts& anew) {
    const Kind& kind = run.program.kinds[id];
    const std::span<const Face> faces = facesIn(run, id);
    const std::span<int> fresh = std::span(anew).first(faces.size());
    if (kind.nature == Nature::Die) {
        std::ranges::transform(faces, fresh.begin(), &Face::count);
        return fresh;
    }
    const std::span<int> left = run.numbersOf(id, faces.size());
    const auto isDealt = [&](const Item& card) { return card.kind == id && card.face == faceDown; };
    const auto dealt = kind.laidOut > 0 ? std::ranges::count_if(run.memory.tokens, isDealt) : 0;
    if (isTurnedUp || std::reduce(left.begin(), left.end()) > dealt + (*kind.thing)->unseen) {
        return left;
    }
    run.spend(run.memory.tokens.size());
    std::ranges::transform(faces, fresh.begin(), &Face::count);
    for (const Item& card : run.memory.tokens) {
        if (card.kind == id && !isDealt(card)) {
            --fresh[card.face];
        }
    }
    return (*kind.thing)->reshuffles && std::reduce(fresh.begin(), fresh.end()) > dealt ? fresh : fresh.first(0);
}

[[gnu::flatten]] void offerFacesOf(Run& run, KindId id, bool isTurnedUp, std::vector<Answer>& answers) {
    const std::span<const Face> faces = facesIn(run, id);
    Counts anew;
    const std::span<const int> counts = cardsToDraw(run, id, isTurnedUp, anew);
    for (std::size_t face = 0; face < counts.size() && answers.size() < run.enoughAnswers; ++face) {
        if (counts[face] > 0) {
            answers.push_back({{.place = faces[face].value}, id, static_cast<int>(face), counts[face]});
        }
    }
}

void offerFaces(Run& run, const Node& node, std::vector<Answer>& answers) {
    offerFacesOf(run, node.kinds.front(), false, answers);
}

/// Takes the card out of its deck, and leaves its value for the effects after this one.
Item takeCard(Run& run, const Node& node, const Answer& answer, bool isTurnedUp) {
    const auto face = static_cast<std::uint8_t>(answer.number);
    run.scope.referents[Slot::Drawn] = {.place = facesIn(run, answer.kind)[face].value};
    run.goOn(node);
    if (run.program.kinds[answer.kind].nature == Nature::Deck) {
        Counts anew;
        const std::span<const int> counts = cardsToDraw(run, answer.kind, isTurnedUp, anew);
        const std::span<int> left = run.numbersOf(answer.kind, counts.size());
        if (counts.data() != left.data()) {
            std::ranges::copy(counts, left.begin());
            run.tell(Deed::What::Reshuffled, {.type = Type::Thing, .kind = answer.kind});
        }
        --left[face];
    }
    Item card = lyingOn(playerItem(run.scope.you), answer.kind, nobody);
    card.face = face;
    return card;
}

void takeFace(Run& run, const Node& node, const Answer& answer) {
    const Item drawn = takeCard(run, node, answer, false);
    run.tell(Deed::What::Drew, drawn);
    run.fire(Signal::Drawn, {&drawn, 1}, run.scope.you);
    if (const Run::Found onto(run, node.in("onto")); !onto.empty() && run.inHand(answer.kind, run.scope.you) > 0) {
        Item card = lyingOn(onto[0], answer.kind, run.scope.you);
        card.face = drawn.face;
        run.put(card);
    }
}

std::optional<Item> firstFaceDown(Run& run, const Node& node) {
    for (const Item thing : Run::Found(run, node.blanks[0])) {
        if (thing.face == faceDown && run.program.kinds[thing.kind].nature == Nature::Deck &&
            run.memory.tokens.contains(thing)) {
            return thing;
        }
    }
    return std::nullopt;
}

void offerHiddenFaces(Run& run, const Node& node, std::vector<Answer>& answers) {
    if (const std::optional<Item> card = firstFaceDown(run, node)) {
        offerFacesOf(run, card->kind, true, answers);
    }
}

void turnUp(Run& run, const Node& node, const Answer& answer) {
    const std::optional<Item> hidden = firstFaceDown(run, node);
    const Item drawn = takeCard(run, node, answer, true);
    run.tell(Deed::What::Drew, drawn);
    run.fire(Signal::Drawn, {&drawn, 1}, run.scope.you);
    run.remove(hidden.value());
}

bool hasFace(const Item& card, const Node& word) {
    const auto isShown = [&](const Node* name) { return card.face != faceDown && (name->hint >> card.face & 1U) != 0; };
    return word.names(card.kind) && std::ranges::any_of(word.blanks[1], isShown);
}

int anyShows(Run& run, const Node& node) {
    for (const Item card : Run::Found(run, node.blanks[2])) {
        if (hasFace(card, node)) {
            return 1;
        }
    }
    return 0;
}

} // namespace

WordSpec turnUpWord() {
    return {.key = "turn-up",
            .gives = {Type::Effect},
            .phrase = "turn up {turn-up:a} and take it off the map",
            .title = "turn up what was dealt face down",
            .blanks = {blank("turn-up", Type::Thing, "something face down").which(Use::Draws)},
            .offer = offerHiddenFaces,
            .answer = turnUp,
            .asksChance = true,
            .leaves = Slot::Drawn};
}

std::vector<WordSpec> cardWords() {
    constexpr Natures faced{Nature::Deck, Nature::Die};
    return {
        {.key = "roll",
         .gives = {Type::Effect},
         .phrase = "roll the {roll}",
         .title = "roll a die",
         .blanks = {named("roll", {Nature::Die}, "a die").which(Use::Draws)},
         .offer = offerFaces,
         .answer = takeFace,
         .asksChance = true,
         .leaves = Slot::Drawn},
        {.key = "draw",
         .gives = {Type::Effect},
         .phrase = "draw {draw:a}[ and lay it {onto:onto}]",
         .title = "draw from a deck or bag",
         .blanks = {named("draw", {Nature::Deck}, "a deck").which(Use::Draws),
                    blank("onto", places, "and lay it on the table").optional()},
         .offer = offerFaces,
         .answer = takeFace,
         .asksChance = true,
         .leaves = Slot::Drawn},
        {.key = "drew",
         .gives = {Type::Event},
         .phrase = "when [{showing:?}your {drew} shows “{showing: or }”|you draw or roll {drew:a}]",
         .title = "when a card is drawn or a die is rolled",
         .blanks = {named("drew", faced, "a deck or die").which(Use::Hears),
                    blank("showing", Type::Choice, "only with some face").list().optional()},
         .signal = Signal::Drawn,
         .subject = Type::Thing},
        WordSpec{"shows",
                 {Type::Test},
                 "{at:a} is {shows:a} that shows “{showing: or }”",
                 "a card on the table has some face",
                 {named("shows", {Nature::Deck}, "a deck"), blank("showing", Type::Choice, "a face").list(),
                  blank("at", Type::Thing, "a card")},
                 anyShows}
            .orDescribing("showing “{showing: or }”"),
    };
}

} // namespace tilewright::rules
