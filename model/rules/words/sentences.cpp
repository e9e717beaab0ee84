#include "model/rules/words/words.h"

/// The five kinds of sentence, the events of both games, changes and titles.
namespace tilewright::rules {
namespace {

enum class Period : std::uint8_t { Always, Turn, Player, Game };

constexpr auto onces = std::to_array<Word>({{"always", "every time"},
                                            {"a-turn", "at most once a turn"},
                                            {"a-player", "at most once for each player"},
                                            {"a-game", "only the first time in the game"}});
constexpr auto periods = std::to_array<Word>({{"turn", "a turn\vper"}, {"game", "in the game"}});

int& usesOf(Run& run, const Node& sentence, Period period) {
    const std::span uses(run.numbers + run.program.rules[sentence.rule].memory, engine::mostSeats + 1);
    if (period == Period::Turn && std::exchange(uses.back(), run.table.turn) != run.table.turn) {
        std::ranges::fill(uses.first(engine::mostSeats), 0);
    }
    return uses[period == Period::Game ? 0 : run.scope.you];
}

void fireWhen(Run& run, const Node& when) {
    const auto period = static_cast<Period>(when[3].value);
    if (run.holds(when.blanks[1]) && (period == Period::Always || usesOf(run, when, period)++ == 0)) {
        run.startFiring();
        run.push(when[2]);
    }
}

Period periodOfMay(const Node& may) {
    return may[4].value == 0 ? Period::Turn : Period::Player;
}

/// Whether a price that follows a choice cannot be met, whatever is chosen.
bool isBeyondMeans(Run& run, const Node* price) {
    const auto isPrice = [](const Node* effect) { return effect != nullptr && effect->word->isPossible != nullptr; };
    if (!isPrice(price) || isPrice(price->next) || price->in("amount").empty()) {
        return false;
    }
    const bool isFixed = (*price)[0].word == nullptr && price->in("amount").front()->word == nullptr &&
                         std::ranges::all_of(price->in("by"), &Node::isFallback);
    return isFixed && !price->word->isPossible(run, *price);
}

void offerMay(Run& run, const Node& may, std::vector<Answer>& answers) {
    if (usesSoFar(run.program, may, run.numbers, run.scope.you, run.table.turn) >= run.number(may[3]) ||
        !run.holds(may.blanks[1])) {
        return;
    }
    for (const Node* price = &may[2]; price != nullptr && price->word->isPossible != nullptr; price = price->next) {
        if (!price->word->isPossible(run, *price)) {
            return;
        }
    }
    if (const Node* opening = may.asks.opening; opening == nullptr) {
        answers.emplace_back();
    } else if (!opening->is("choose") || !isBeyondMeans(run, opening->next)) {
        opening->word->offer(run, *opening, answers);
    }
}

void useMay(Run& run, const Node& may, const Answer& answer) {
    ++usesOf(run, may, periodOfMay(may));
    run.tell(Deed::What::Fired, playerItem(run.scope.you));
    const Node* opening = may.asks.opening;
    if (opening == nullptr) {
        return run.push(may[2]);
    }
    for (const Node* price = &may[2]; price != opening; price = price->next) {
        price->word->act(run, *price);
    }
    opening->word->answer(run, *opening, answer);
}

enum class Ties : std::uint8_t { Holder, All, Nobody };

constexpr auto tieRules =
    std::to_array<Word>({{"holder", "stays where it is"}, {"all", "is shared in full"}, {"nobody", "goes to nobody"}});

void findHolders(Run& run, const Node& award) {
    const SeatSet all = SeatSet::firstOf(static_cast<std::size_t>(run.table.players));
    const std::span<int> held = run.numbersOf(run.program.rules[award.rule].thing, engine::mostSeats);
    engine::BySeat<int> counts{};
    SeatSet running;
    for (const Seat seat : all) {
        run.scope.you = seat;
        counts[seat] = run.number(award[0]);
        running.set(seat, counts[seat] >= run.number(award[1]));
    }
    const SeatSet leaders =
        engine::leadersAmong(running, [&](Seat seat) { return award.word->constant * counts[seat]; });
    const auto ties = static_cast<Ties>(award[2].value);
    for (const Seat seat : leaders) {
        if (leaders.size() == 1 || ties == Ties::All || (ties == Ties::Holder && held[seat] != 0)) {
            run.items.push_back(playerItem(seat));
        }
    }
}

WordSpec awardWord(std::string_view key, const char* phrase, const char* title, int sign) {
    return {.key = key,
            .gives = {Type::Award},
            .phrase = phrase,
            .title = title,
            .blanks = {blank(key, Type::Number, "a number"),
                       blank("minimum", Type::Number, "a minimum").orElse(sign > 0 ? "1" : "0"),
                       choice("ties", tieRules, "what a tie does"), blank("worth", Type::Number, "points").orElse("0")},
            .gather = findHolders,
            .constant = sign};
}

int passesMultiple(Run& run, const Node& gains) {
    const int step = gains.has(1) ? std::max(1, run.number(gains[1])) : 1;
    return divided(run.gain.second, step, false) > divided(run.gain.first, step, false) ? 1 : 0;
}

WordSpec eventWord(Signal signal, std::string_view key, const char* phrase, Phase phase) {
    return {.key = key,
            .gives = {Type::Event},
            .phrase = phrase,
            .title = phrase,
            .isSingle = true,
            .signal = signal,
            .phase = phase};
}

WordSpec thingEvent(Signal signal, std::string_view key, Natures natures, const char* phrase, const char* title) {
    return {.key = key,
            .gives = {Type::Event},
            .phrase = phrase,
            .title = title,
            .blanks = {named(key, natures, translatable("something")).list().which(Use::Hears)},
            .signal = signal,
            .subject = Type::Thing};
}

} // namespace

int usesSoFar(const Program& program, const Node& may, const int* numbers, Seat seat, int turn) {
    const int* uses = numbers + program.rules[may.rule].memory;
    return periodOfMay(may) != Period::Turn || uses[engine::mostSeats] == turn ? uses[seat] : 0;
}

WordSpec changeWord(Change change, std::string_view key, const char* phrase, const char* title) {
    WordSpec word{key, {Type::Change}, phrase, title, {blank(key, Type::Number, "a number")}};
    if (change == Change::Divide) {
        word.blanks.push_back(choice("round", roundings, "which way it rounds"));
    }
    word.constant = static_cast<int>(change);
    return word;
}

void Adjustment::add(Run& run, const Node& sentence) {
    for (const Node* change : sentence.blanks[2]) {
        const int amount = run.number((*change)[0]);
        switch (static_cast<Change>(change->word->constant)) {
        case Change::Add:
            extra = withinLimits(extra + amount);
            break;
        case Change::Times:
            times = withinLimits(times * amount);
            break;
        case Change::Divide:
            parts = withinLimits(parts * amount);
            roundsUp = roundsUp || (*change)[1].value == 1;
            break;
        case Change::Units:
            units = withinLimits(units + amount);
            break;
        case Change::Rate:
            rate = withinLimits(rate + amount);
            break;
        case Change::FixRate:
            fixedRate = std::min(fixedRate.value_or(amount), amount);
            break;
        case Change::Cap:
            cap = std::min(cap.value_or(amount), amount);
            break;
        }
    }
}

int Adjustment::of(int plain) const {
    const long long sum = withinLimits((plain + units) * (fixedRate.value_or(1) + rate) + extra);
    const int value = withinLimits(divided(sum * times, parts, roundsUp));
    return std::min(value, cap.value_or(value));
}

std::vector<WordSpec> sentenceWords() {
    const Natures placed = movable | Natures{Nature::Deck};
    return {
        {.key = "when",
         .gives = {Type::Sentence},
         .phrase = "{when}{if:if}[, {once}]: {do}",
         .title = "When something happens, something else does",
         .blanks = {blank("when", Type::Event, "an event").list(), conditions(), effects("do"),
                    choice("once", onces, "only once")},
         .act = fireWhen},
        {.key = "may",
         .gives = {Type::Sentence},
         .phrase = "{may}{if:if}, you may{limit:often} {do}",
         .title = "A player may do something",
         .blanks = {blank("may", {Type::Event, Type::Moment}, "a moment").list(), conditions(), effects("do"),
                    blank("limit", Type::Number, "more than once a turn").orElse("1"),
                    choice("per", periods, "a limit for the whole game")},
         .offer = offerMay,
         .answer = useMay},
        {.key = "counts",
         .gives = {Type::Sentence},
         .phrase = "{counts}{if:if}: {as}",
         .title = "Something counts as more or less",
         .blanks = {blank("counts", Type::Value, "a value").list(), conditions(),
                    blank("as", Type::Change, "a change").list()}},
        {.key = "never",
         .gives = {Type::Sentence},
         .phrase = "{never}[ if {if}]",
         .title = "Something is never allowed",
         .blanks = {blank("never", Type::Deed, "a move").list(), conditions()}},
        {.key = "wins",
         .gives = {Type::Sentence},
         .phrase = "you win, and the game ends, if at the end of any turn {wins}",
         .title = "A player wins at once",
         .blanks = {blank("wins", Type::Test, "a condition").list()},
         .signal = Signal::Wins,
         .phase = Phase::End},

        eventWord(Signal::GameStarts, "game-starts", "at the start of the game", Phase::Preparation),
        eventWord(Signal::TurnStarts, "turn-starts", "at the start of your turn", Phase::Turn),
        eventWord(Signal::TurnEnds, "turn-ends", "at the end of your turn", Phase::Turn),
        eventWord(Signal::GameEnds, "game-ends", "at the end of the game", Phase::End),
        thingEvent(Signal::Placed, "placed", placed, "when you put {placed:a} on the table",
                   "when a piece is put down"),
        thingEvent(Signal::Removed, "removed", placed, "when {removed:a} of yours leaves the table",
                   "when a piece leaves the table"),
        {.key = "gains",
         .gives = {Type::Event},
         .phrase = "when [{past:?}your {gains:s} reach or pass a multiple of {past}|you gain any {gains:s}]",
         .title = "when a player scores, or a counter rises",
         .blanks = {named("gains", {Nature::Counter}, "points or a counter").list().which(Use::Hears),
                    blank("past", Type::Number, "only past a multiple of some number").optional()},
         .number = passesMultiple,
         .signal = Signal::Gains},

        changeWord(Change::Add, "add", "add {add#}", translatable("add")),
        changeWord(Change::Times, "times", "multiply by {times}", translatable("multiply")),
        changeWord(Change::Divide, "divide", "divide by {divide}, rounding {round}", translatable("divide")),
        changeWord(Change::Cap, "cap", "count at most {cap}", "cap it"),

        awardWord("most",
                  "it goes to you if {most} is the highest of all, and at least {minimum}. In a tie it {ties}[. If you "
                  "hold it at the end, score {worth#point}]",
                  "the most of something", 1),
        awardWord("least",
                  "it goes to you if {least} is the lowest of all[, and at least {minimum}]. In a tie it {ties}[. If "
                  "you hold it at the end, score {worth#point}]",
                  "the least of something", -1),
    };
}

} // namespace tilewright::rules
