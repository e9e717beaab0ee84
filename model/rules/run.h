#pragma once

#include "model/common/engine/block.h"
#include "model/common/per_thread.h"
#include "model/rules/arithmetic.h"
#include "model/rules/program.h"

namespace tilewright::rules {

/// What one firing of a rule knows. Each has its own, so a rule that waits for a player is not spoilt by firing again.
struct Scope {
    EnumMap<Slot, Item> referents;
    /// The player whom the sentence calls "you".
    Seat you = 0;

    bool operator==(const Scope& other) const { return referents.values == other.referents.values && you == other.you; }
};

/// An effect that is still to happen, with the rest of its list.
struct Frame {
    std::uint32_t node = 0;
    Scope scope;

    bool operator==(const Frame&) const = default;
};

/// The part of a game's state that the designer's rules keep.
struct Memory {
    struct Slots {
        engine::Slot<Memory> lists;
        /// The first of the counters, decks, holders of titles and uses of rules, which `Program` lays out.
        engine::Slot<int> numbers;
    };

    static Slots reserve(engine::BlockPlan& plan, const Program& program);

    engine::List<Item> tokens;
    /// What was put on the table in this turn.
    engine::List<Item> arrivals;
    /// The last is the next.
    engine::List<Frame> frames;
    int stepsInTurn = 0;

    void beginTurn() {
        arrivals.clear();
        stepsInTurn = 0;
    }
    bool operator==(const Memory&) const = default;
};

/// What a rule has done, for the log and the playtest.
struct Deed {
    enum class What : std::uint8_t {
        Fired,
        Counted,
        Put,
        PutAsChosen,
        Removed,
        Claimed,
        Drew,
        Reshuffled,
        TookTitle,
        Forbade,
        Spared,
        HeldOpen,
        Won,
        RanOut
    };

    What what = What::Fired;
    RuleIndex rule = 0;
    /// The thing, or the counter or title with its player as the owner.
    Item item;
    int amount = 0;
};

constexpr auto wordsFor(Deed::What) {
    return std::to_array<Word>({{"fired"},
                                {"counted"},
                                {"put"},
                                {"put-as-chosen"},
                                {"removed"},
                                {"claimed"},
                                {"drew"},
                                {"reshuffled"},
                                {"took-title"},
                                {"forbade"},
                                {"spared"},
                                {"held-open"},
                                {"won"},
                                {"ran-out"}});
}

/// Evaluates and carries out rules on one state of a game. Each game supplies what only it knows.
class Run {
public:
    static constexpr std::size_t everything = std::numeric_limits<std::uint32_t>::max();

    /// Where something is looked for, and how much is enough.
    struct Search {
        const Node& what;
        /// Empty for anywhere.
        std::span<const Item> on;
        /// The size of `items` at which it may stop.
        std::size_t enough;
    };

    /// The items that a selection gave. They lie on a stack, from which they go when this does.
    class Found {
    public:
        explicit Found(Run& run) : items_(run.items), first_(items_.size()) {}
        Found(Run& run, std::span<const Node* const> selection) : Found(run) {
            for (const Node* node : selection) {
                run.gather(*node);
            }
            close();
        }
        Found(const Found&) = delete;
        Found& operator=(const Found&) = delete;
        ~Found() {
            if (!isKept_) {
                items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(first_), items_.end());
            }
        }

        /// It holds what was gathered since it was made.
        void close() { size_ = items_.size() - first_; }
        /// What was gathered after it stays, and moves down to its place.
        void giveWay() {
            const auto first = items_.begin() + static_cast<std::ptrdiff_t>(first_);
            items_.erase(first, first + static_cast<std::ptrdiff_t>(size_));
            isKept_ = true;
        }

        // Gathering more may move the items, so they are reached by index.
        struct Iterator {
            const std::vector<Item>* items;
            std::size_t index;

            Item operator*() const { return (*items)[index]; }
            void operator++() { ++index; }
            bool operator==(const Iterator& other) const { return index == other.index; }
        };
        Iterator begin() const { return {&items_, first_}; }
        Iterator end() const { return {&items_, first_ + size_}; }
        Item operator[](std::size_t index) const { return items_[first_ + index]; }
        std::size_t size() const { return size_; }
        bool empty() const { return size_ == 0; }

    private:
        std::vector<Item>& items_;
        std::size_t first_;
        std::size_t size_ = 0;
        bool isKept_ = false;
    };

    struct Table {
        int players;
        Seat inTurn;
        /// From 1.
        int turn;
        /// How many places there are, which the budgets grow with.
        int size;
        /// Whether a player who has only one answer is asked for it all the same.
        bool asksAnyway = true;
    };

    Run(const Program& played, Memory& kept, int* firstNumber, Table seen)
        : program(played), memory(kept), numbers(firstNumber), table(seen), scope(blankFrame.scope), items(gathered()),
          stepsLeft_(stepsOfAQuery + queryStepsOfAPlace * seen.size) {
        scope.you = seen.inTurn;
    }
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    virtual ~Run() = default;

    // Evaluating, for the words.
    int number(const Node& node) { return node.word == nullptr ? node.value : node.word->number(*this, node); }
    bool holds(std::span<const Node* const> tests) {
        spend(tests.size());
        return std::ranges::all_of(tests, [&](const Node* test) { return test->word->number(*this, *test) != 0; });
    }
    void add(const Item& item) { items.push_back(item); }
    void gather(const Node& node) { node.word->gather(*this, node); }
    /// Gathers what a word's first four blanks name: which kinds, on what, whose, and where a test holds. It
    /// may stop once it has enough.
    void find(const Node& node, std::size_t enough = everything) {
        node.has(2) || node.has(3) ? findFiltered(node, enough) : findUnfiltered(node, enough);
    }
    std::size_t count(const Node& node, std::size_t enough = everything) {
        const std::size_t first = items.size();
        find(node, enough);
        const std::size_t found = items.size() - first;
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(first), items.end());
        return found;
    }
    /// Round the table.
    void addPlayers(SeatSet seats, Seat first);
    SeatSet players(std::span<const Node* const> selection);
    /// Counts steps against the budget, and throws once that is spent.
    void spend(std::size_t steps) {
        if ((stepsLeft_ -= static_cast<long long>(steps)) < 0) [[unlikely]] {
            throw OutOfSteps();
        }
    }

    // Things.
    int counter(KindId id, Seat seat);
    void setCounter(KindId id, Seat seat, long long value);
    std::span<int> numbersOf(KindId id, std::size_t count) { return {numbers + program.kinds[id].memory, count}; }
    /// How many more of a kind the player could put on the table.
    int inHand(KindId id, Seat seat);
    void put(Item thing);
    /// Back to its supply or deck. It does nothing if the thing has left already.
    void remove(const Item& thing);
    /// For the pieces that the game moves itself, too.
    void notePlaced(const Item& thing);
    void noteGain(KindId id, Seat seat, int before);
    void noteRemoved(const Item& thing) { fire(Signal::Removed, {&thing, 1}, thing.owner); }
    /// What a card shows. Any other thing counts 1.
    int valueOf(const Item& thing) const;

    // The course of rules.
    /// Sets off the rules that listen, in their order, each for every subject that it names. Without a seat, "you" is
    /// the player in turn. Nothing happens until `proceed`.
    void fire(Signal signal, std::span<const Item> subjects = {}, Seat you = nobody);
    void push(const Node& node);
    void pushAll(std::span<const Node* const> effects) {
        if (!effects.empty()) {
            push(*effects.front());
        }
    }
    void goOn(const Node& node) {
        if (node.next != nullptr && node.type == Type::Effect) {
            push(*node.next);
        }
    }
    /// Runs until nothing is left, or to an effect that asks, which it gives.
    const Node* proceed();

    /// For an effect that has set the game a task. `proceed` stops, and a later `Run` goes on once that is done.
    void pause();
    bool isPaused() const { return isPaused_; }
    /// These take the effect that `proceed` gave, or a May whose moment it is. Each answer is listed once.
    const Node& takeUpQuestion();
    void listAnswers(const Node& question, std::vector<Answer>& answers);
    Seat askedBy(const Node& question);
    /// Null declines it.
    void answerQuestion(const Answer* answer);
    void use(const Node& may, const Answer& answer);

    /// Whether an event, a value or a deed means this subject, which must be the scope's.
    bool isAbout(const Node& event, const Item& subject) {
        return (event.kinds.empty() || matches(subject, event)) &&
               (event.word->number == nullptr || number(event) != 0);
    }
    /// Asks a standing rule, with a small budget for all that one `Run` asks. False if it does not apply.
    bool applies(const Listener& listener, const Item& subject, Seat you, const auto& then) {
        scope.referents[Slot::Subject] = subject;
        scope.you = you;
        rule = listener.rule;
        return guarded([&] {
            const Node& root = *program.rules[rule].root;
            const bool holding = listener.event == &root ? holds(root.blanks[0])
                                                         : isAbout(*listener.event, subject) && holds(root.blanks[1]);
            if (holding) {
                then();
            }
            return holding;
        });
    }
    /// The same for some of a rule's conditions, as "you" stands.
    bool holdsFor(RuleIndex asked, std::span<const Node* const> tests, const Item& subject) {
        scope.referents[Slot::Subject] = subject;
        rule = asked;
        return guarded([&] { return holds(tests); });
    }
    /// Gives what the work does, or false if that runs out of steps.
    bool guarded(const auto& work) {
        const std::size_t kept = items.size();
        try {
            return work();
        } catch (const OutOfSteps&) {
            items.resize(kept);
            tell(Deed::What::RanOut);
            return false;
        }
    }
    void allowSteps(long long more) { stepsLeft_ += more; }

    void awardTitles();
    SeatSet holdersOf(const PlayedRule& title);
    /// Pays for counters and titles, at the end of the game.
    void scoreHoldings();

    /// A When counts as fired once it changes or asks something.
    void startFiring() { unannounced_ = rule; }
    void announce() {
        if (const std::optional<RuleIndex> fired = std::exchange(unannounced_, std::nullopt); fired == rule) {
            report({Deed::What::Fired, rule, playerItem(scope.you)});
        }
    }
    void tell(Deed::What what, const Item& item = {}, int amount = 0) {
        announce();
        report({what, rule, item, amount});
    }
    void award(Seat seat, int points) {
        if (points != 0) {
            announce();
            score(seat, points);
        }
    }

    // What each game supplies.
    /// Gathers what is on the table. It asks no other word.
    virtual void search(const Search& search) = 0;
    /// Whether `find` would find anything, which a game may know without looking.
    virtual bool hasAny(const Node& node) = 0;
    /// Whether an event's subject is of one of the node's kinds or, if it is a tile, shows one.
    virtual bool matches(const Item& subject, const Node& node) const = 0;
    virtual bool areSame(const Item& one, const Item& other) const = 0;
    virtual bool mayPut(const Item& thing) = 0;
    /// What the game puts out of reach, such as a barn or a follower in a castle, stays where it is.
    virtual bool mayTake(const Item& thing) = 0;
    /// Of a piece or token of which each player has a stock.
    virtual int stockOf(KindId kind, Seat seat) const = 0;
    /// A token is in `Memory::tokens` by the time that it arrives, and out of it when it leaves.
    virtual void arrive(const Item& thing) = 0;
    virtual void leave(const Item& thing) = 0;
    virtual int pointsOf(Seat seat) const = 0;
    virtual void score(Seat seat, int points) = 0;
    virtual void endGame() = 0;
    virtual void report(const Deed& deed) const = 0;

    const Program& program;
    Memory& memory;
    int* numbers;
    const Table table;
    Scope scope;
    /// The one that is running.
    RuleIndex rule = 0;
    std::vector<Item>& items;
    /// From what to what a counter has just risen.
    std::pair<int, int> gain;
    /// A question that is only tried may stop at so many answers.
    std::size_t enoughAnswers = everything;

protected:
    void findTokens(const Search& search, const auto& isThere) {
        spend(memory.tokens.size() * (1 + search.on.size()) / 2);
        for (const Item& token : memory.tokens) {
            if (isThere(token) && search.what.names(token.kind)) {
                add(token);
                if (items.size() >= search.enough) {
                    return;
                }
            }
        }
    }

private:
    struct OutOfSteps {};

    static constexpr long long stepsOfAQuery = 5'000;
    static constexpr long long queryStepsOfAPlace = 20;
    static const Frame blankFrame;
    static std::vector<Item>& gathered() {
        return perThread([] { return std::vector<Item>(); });
    }

    bool inTurnsBudget(const auto& work);
    const Node* runFrames();
    void searchGathered(const Node& node, std::size_t enough);
    void findFiltered(const Node& node, std::size_t enough);
    void findUnfiltered(const Node& node, std::size_t enough);
    bool letsThrough(const Node& event, const Item& subject, Seat you);

    long long stepsLeft_;
    std::optional<RuleIndex> unannounced_;
    /// A player's answer is being carried out, whose move has said what goes where.
    bool isAnswering_ = false;
    bool isPaused_ = false;
    /// Where `fire` puts its frames: on top while rules run, and otherwise after all that waits.
    bool isRunning_ = false;
};

} // namespace tilewright::rules
