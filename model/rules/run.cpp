#include "model/rules/run.h"

#include "model/common/per_thread.h"

#include <ranges>

/// The course of rules: firing, waiting for answers, and the budgets that end them.
namespace tilewright::rules {
namespace {

constexpr std::size_t mostFrames = 2'000;
constexpr std::size_t mostArrivals = 64;
// A turn has so many steps, and so many more for every place on the table.
constexpr long long stepsOfATurn = 200'000;
constexpr long long turnStepsOfAPlace = 100;
constexpr std::size_t stepsOfAQuestion = 400;

std::vector<Answer>& trialAnswers() {
    return perThread([] { return std::vector<Answer>(); });
}

} // namespace

constinit const Frame Run::blankFrame;

Memory::Slots Memory::reserve(engine::BlockPlan& plan, const Program& program) {
    const engine::Slot<Memory> slot = plan.slot<Memory>();
    const bool hasTokens =
        std::ranges::any_of(program.kinds.of(lying), [&](KindId id) { return program.kinds[id].isToken; });
    const bool fires =
        std::ranges::any_of(program.rules, [](const PlayedRule& rule) { return rule.is("when") || rule.is("may"); });
    plan.reserve(slot, &Memory::tokens, hasTokens ? limits::tokens : 0);
    plan.reserve(slot, &Memory::arrivals, mostArrivals);
    plan.reserve(slot, &Memory::frames, fires ? mostFrames : 0);
    const engine::Slot<int> numbers{plan.row<int, int>(program.numbers.size() + 1).offset};
    std::ranges::copy(program.numbers, &plan[numbers]);
    return {slot, numbers};
}

void Run::addPlayers(SeatSet seats, Seat first) {
    for (int later = 0; later < table.players; ++later) {
        if (const auto seat = static_cast<Seat>((first + later) % table.players); seats.contains(seat)) {
            add(playerItem(seat));
        }
    }
}

SeatSet Run::players(std::span<const Node* const> selection) {
    SeatSet seats;
    if (selection.size() == 1 && selection.front()->is("you")) {
        seats.insert(scope.you);
        return seats;
    }
    // A player's item, too, has that player as its owner.
    const Node* only = selection.size() != 1                                              ? nullptr
                       : selection[0]->is("owner") && selection[0]->blanks[0].size() == 1 ? &(*selection[0])[0]
                                                                                          : selection[0];
    if (only != nullptr && only->word->refersTo) {
        if (const Seat owner = scope.referents[*only->word->refersTo].owner; owner != nobody) {
            seats.insert(owner);
        }
        return seats;
    }
    for (const Item player : Found(*this, selection)) {
        seats.insert(player.seat());
    }
    return seats;
}

void Run::fire(Signal signal, std::span<const Item> subjects, Seat you) {
    static constexpr Item none;
    const std::size_t waiting = memory.frames.size();
    // The frame that is pushed last runs first.
    for (const Listener& listener : std::views::reverse(program.listeners(signal))) {
        for (const Item& subject : std::views::reverse(subjects.empty() ? std::span(&none, 1) : subjects)) {
            if ((signal == Signal::Drawn && (listener.event->hint >> subject.face & 1U) == 0) ||
                (!listener.event->kinds.empty() && !matches(subject, *listener.event)) ||
                (listener.event->word->number != nullptr && !letsThrough(*listener.event, subject, you))) {
                continue;
            }
            if (memory.frames.size() == mostFrames) {
                report({Deed::What::RanOut, listener.rule});
                break;
            }
            memory.frames.push_back(blankFrame);
            Frame& frame = memory.frames.back();
            frame.node = program.rules[listener.rule].root->index;
            frame.scope.you = you == nobody ? table.inTurn : you;
            frame.scope.referents[Slot::Subject] = subject;
        }
    }
    if (!isRunning_ && waiting > 0) {
        std::rotate(memory.frames.begin(), memory.frames.begin() + waiting, memory.frames.end());
    }
}

bool Run::letsThrough(const Node& event, const Item& subject, Seat you) {
    const Item outer = std::exchange(scope.referents[Slot::Subject], subject);
    const Seat before = std::exchange(scope.you, you == nobody ? table.inTurn : you);
    const bool passes = guarded([&] { return number(event) != 0; });
    scope.referents[Slot::Subject] = outer;
    scope.you = before;
    return passes;
}

void Run::pause() {
    spend(stepsOfAQuestion);
    announce();
    isPaused_ = true;
}

void Run::push(const Node& node) {
    spend(memory.frames.size() < mostFrames ? 1 : static_cast<std::size_t>(stepsLeft_) + 1);
    memory.frames.push_back({node.index, scope});
}

bool Run::inTurnsBudget(const auto& work) {
    const long long budget = stepsOfATurn + turnStepsOfAPlace * table.size;
    stepsLeft_ = budget - memory.stepsInTurn;
    isRunning_ = true;
    const bool isDone = guarded([&] {
        work();
        return true;
    });
    isRunning_ = isAnswering_ = false;
    memory.stepsInTurn = isDone ? static_cast<int>(budget - stepsLeft_) : 0;
    if (!isDone) {
        memory.frames.clear();
    }
    return isDone;
}

[[gnu::flatten]] const Node* Run::proceed() {
    const Node* question = nullptr;
    inTurnsBudget([&] { question = runFrames(); });
    return question;
}

const Node* Run::runFrames() {
    while (!memory.frames.empty() && !isPaused_) {
        const Node& node = takeUpQuestion();
        const WordSpec& word = *node.word;
        if (word.offer == nullptr) {
            memory.frames.pop_back();
            if (word.isPossible == nullptr || word.isPossible(*this, node)) {
                goOn(node);
                word.act(*this, node);
            }
            continue;
        }
        trialAnswers().clear();
        enoughAnswers = 2;
        word.offer(*this, node, trialAnswers());
        if (trialAnswers().size() > (node.asks.isForegone || !(table.asksAnyway || node.asks.mayDecline) ? 1U : 0U)) {
            spend(stepsOfAQuestion);
            announce();
            return &node;
        }
        memory.frames.pop_back();
        if (trialAnswers().empty()) {
            pushAll(node.asks.otherwise);
        } else {
            word.answer(*this, node, Answer(trialAnswers().front()));
        }
    }
    return nullptr;
}

const Node& Run::takeUpQuestion() {
    const Node& node = program.node(memory.frames.back().node);
    scope = memory.frames.back().scope;
    rule = node.rule;
    return node;
}

void Run::listAnswers(const Node& question, std::vector<Answer>& answers) {
    answers.clear();
    rule = question.rule;
    enoughAnswers = everything;
    stepsLeft_ = stepsOfATurn + turnStepsOfAPlace * table.size;
    if (!guarded([&] {
            question.word->offer(*this, question, answers);
            return true;
        })) {
        answers.clear();
    }
}

Seat Run::askedBy(const Node& question) {
    if (std::ranges::all_of(question.asks.by, &Node::isFallback)) {
        return scope.you;
    }
    SeatSet asked;
    guarded([&] { return !(asked = players(question.asks.by)).empty(); });
    // Of several, the one whose turn comes first.
    for (int later = 0; later < table.players; ++later) {
        if (const auto seat = static_cast<Seat>((table.inTurn + later) % table.players); asked.contains(seat)) {
            return seat;
        }
    }
    return scope.you;
}

void Run::answerQuestion(const Answer* answer) {
    inTurnsBudget([&] {
        const Node& question = takeUpQuestion();
        // A May that is used stays, and is offered again until its limit is reached.
        if (answer == nullptr || question.type != Type::Sentence) {
            memory.frames.pop_back();
        }
        if (answer == nullptr) {
            pushAll(question.asks.otherwise);
        } else {
            isAnswering_ = true;
            question.word->answer(*this, question, *answer);
        }
    });
}

void Run::use(const Node& may, const Answer& answer) {
    rule = may.rule;
    isAnswering_ = true;
    inTurnsBudget([&] { may.word->answer(*this, may, answer); });
}

void Run::notePlaced(const Item& thing) {
    if (memory.arrivals.size() < mostArrivals) {
        memory.arrivals.push_back(thing);
    }
    fire(Signal::Placed, {&thing, 1}, thing.owner);
}

} // namespace tilewright::rules
