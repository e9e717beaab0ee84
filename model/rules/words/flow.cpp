#include "model/common/per_thread.h"
#include "model/rules/words/words.h"

/// The effects that steer others. None can loop without end.
namespace tilewright::rules {
namespace {

void forEach(Run& run, const Node& node) {
    const Run::Found found(run, node.blanks[0]);
    for (std::size_t index = found.size(); index-- > 0;) {
        run.scope.referents[slotFor(found[index].type)] = found[index];
        run.push(node[1]);
    }
}

void repeat(Run& run, const Node& node) {
    for (int left = run.number(node[0]); left > 0; --left) {
        run.push(node[1]);
    }
}

void offerItems(Run& run, const Node& node, std::vector<Answer>& answers) {
    for (const Item item : Run::Found(run, node.blanks[0])) {
        run.spend(1 + answers.size() / 16);
        if (std::ranges::find(answers, item, &Answer::item) == answers.end()) {
            answers.push_back({item});
        }
    }
}

void takeItem(Run& run, const Node& node, const Answer& answer) {
    run.scope.referents[slotFor(answer.item.type)] = answer.item;
    run.goOn(node);
}

void offerBranches(Run& run, const Node& node, std::vector<Answer>& answers) {
    for (int index = 0; const Node* branch : node.blanks[0]) {
        if (run.holds(branch->blanks[1])) {
            answers.push_back({.number = index});
        }
        ++index;
    }
}

void takeBranch(Run& run, const Node& node, const Answer& answer) {
    run.goOn(node);
    run.pushAll(node.blanks[0][static_cast<std::size_t>(answer.number)]->blanks[2]);
}

struct Claim {
    Item item;
    SeatSet claimants;
    /// When it was taken, from 1, and by whom.
    int order = 0;
    Seat taker = nobody;
};

void addClaims(Run& run, const Node& node, Seat seat, std::vector<Claim>& claims) {
    run.scope.referents[Slot::Player] = playerItem(seat);
    for (const Item item : Run::Found(run, node.blanks[0])) {
        run.spend(1 + claims.size());
        // Things that are alike each get a claim of their own.
        const auto known = std::ranges::find_if(
            claims, [&](const Claim& claim) { return claim.item == item && !claim.claimants.contains(seat); });
        (known == claims.end() ? claims.emplace_back(Claim{item}) : *known).claimants.insert(seat);
    }
}

void shareOut(Run& run, const Node& node) {
    auto& claims = perThread([] { return std::vector<Claim>(); });
    claims.clear();
    for (const Seat seat : SeatSet::firstOf(static_cast<std::size_t>(run.table.players))) {
        addClaims(run, node, seat, claims);
    }
    int taken = 0;
    for (Seat seat = run.table.inTurn; taken < std::ssize(claims);
         seat = static_cast<Seat>((seat + 1) % run.table.players)) {
        run.spend(claims.size());
        const auto contest = [&](const Claim& claim) {
            return claim.order == 0 && claim.claimants.contains(seat) ? claim.claimants.size() : 0;
        };
        if (Claim& best = *std::ranges::max_element(claims, {}, contest); contest(best) > 0) {
            best.order = ++taken;
            best.taker = seat;
        }
    }
    std::ranges::sort(claims, std::greater<>(), &Claim::order);
    for (const Claim& claim : claims) {
        run.scope.referents[slotFor(claim.item.type)] = claim.item;
        run.scope.referents[Slot::Player] = playerItem(claim.taker);
        run.push(node[1]);
    }
}

} // namespace

std::vector<WordSpec> flowWords() {
    constexpr Types effect{Type::Effect};
    const BlankSpec optional = choice("optional", yesOrNo, "only if the player wishes");
    return {
        {.key = "choose",
         .gives = effect,
         .phrase =
             "[{optional:?}[{by}|you] {optional} choose|[{by} chooses|choose]] {choose:a}[; failing that, {otherwise}]",
         .title = "choose a place, piece or player",
         .blanks = {blank("choose", selections, translatable("what")).list(), someone("by", "by another player"),
                    optional, effects("otherwise", "what happens if none is chosen").optional()},
         .offer = offerItems,
         .answer = takeItem,
         .leaves = Slot::Subject},
        {.key = "either",
         .gives = effect,
         .phrase = "[{by} decides|decide] between {either}",
         .title = "decide between alternatives",
         .blanks = {blank("either", Type::Branch, "an alternative").list(), someone("by", "by another player")},
         .offer = offerBranches,
         .answer = takeBranch},
        {.key = "branch",
         .gives = {Type::Branch},
         .phrase = "“{branch}”[, if {if}]: [{do}|nothing happens]",
         .title = "an alternative",
         .blanks = {blank("branch", Type::Label, "a label"), conditions(), effects("do").optional()}},
        {.key = "each",
         .gives = effect,
         .phrase = "for {each}: {do}",
         .title = "do something for each of several",
         .blanks = {blank("each", selections, translatable("what")).list(), effects("do").seeing(Lends::That)},
         .act = forEach},
        {.key = "if",
         .gives = effect,
         .phrase = "if {if}: {then}[; otherwise: {else}]",
         .title = "do something only if a condition holds",
         .blanks = {blank("if", Type::Test, "a condition").list(), effects("then"),
                    effects("else", "what happens otherwise").optional()},
         .act = [](Run& run, const Node& node) { run.pushAll(node.blanks[run.holds(node.blanks[0]) ? 1 : 2]); }},
        {.key = "repeat",
         .gives = effect,
         .phrase = "{repeat} times over: {do}",
         .title = "do something several times",
         .blanks = {blank("repeat", Type::Number, "how often"), effects("do")},
         .act = repeat},
        {.key = "share",
         .gives = effect,
         .phrase =
             "each player has a claim to {share}. Starting with the player whose turn it is, the players pick one "
             "each in turn until none is left, the most contested first. For each pick: {do}",
         .title = "share things out round the table",
         .blanks = {blank("share", places, "what a player can claim").list().seeing(Lends::ThatPlayer),
                    effects("do").seeing(Lends::ThatAndPlayer)},
         .act = shareOut},
    };
}

} // namespace tilewright::rules
