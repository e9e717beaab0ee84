#include "views/print/examples/retelling.h"

#include "model/common/game_words.h"
#include "model/common/rule_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cctype>
#include <span>
#include <string_view>
#include <utility>

namespace tilewright::print {
namespace {

constexpr std::array colours{"Red", "Blue", "Yellow", "Green", "Black", "White", "Orange", "Purple"};
constexpr std::string_view underRule = "“{}”: {}";

/// A Text, taken apart.
struct Phrase {
    std::string words;
    bool isPattern = false;
    std::vector<Phrase> arguments;

    bool is(std::string_view pattern) const { return isPattern && words == pattern; }
    bool operator==(const Phrase&) const = default;
};

/// A Text shows its patterns only to a translator, which here brackets them with bytes that UTF-8 never has.
class PhraseReader {
public:
    static Phrase read(const Text& text) {
        PhraseReader reader;
        const std::string marked = text.str([&](const char* pattern) { return reader.bracket(pattern); });
        reader.rest_ = marked;
        return reader.readRun();
    }

private:
    static constexpr char opens = '\xfd';
    static constexpr char parts = '\xfe';
    static constexpr char closes = '\xff';

    std::string bracket(const std::string& pattern) {
        patterns_.push_back(pattern);
        std::string marked(1, opens);
        for (std::size_t at = pattern.find("{}"); at != std::string::npos; at = pattern.find("{}", at + 2)) {
            marked += parts + std::string("{}");
        }
        return marked + closes;
    }

    bool take(char mark) {
        const bool found = rest_.starts_with(mark);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    Phrase readOne() {
        if (next_ < patterns_.size() && take(opens)) {
            Phrase phrase{patterns_[next_++], true};
            while (take(parts)) {
                phrase.arguments.push_back(readRun());
            }
            take(closes);
            return phrase.is("{}") ? Phrase(phrase.arguments.front()) : phrase;
        }
        const std::size_t length = std::min(rest_.find_first_of(std::string{opens, parts, closes}, 1), rest_.size());
        Phrase literal{std::string(rest_.substr(0, length))};
        rest_.remove_prefix(length);
        return literal;
    }

    Phrase readRun() {
        Phrase run;
        while (!rest_.empty() && rest_.front() != parts && rest_.front() != closes) {
            Phrase more = readOne();
            run = run == Phrase() ? std::move(more) : Phrase{"{}{}", true, {std::move(run), std::move(more)}};
        }
        return run;
    }

    std::vector<std::string> patterns_;
    std::size_t next_ = 0;
    std::string_view rest_;
};

template <typename... Given>
Text filledIn(const char* pattern, std::span<const Phrase> rest, const Given&... given);

Text textOf(const Phrase& phrase) {
    return phrase.isPattern ? filledIn(phrase.words.c_str(), phrase.arguments) : Text::verbatim(phrase.words);
}

template <typename... Given>
Text filledIn(const char* pattern, std::span<const Phrase> rest, const Given&... given) {
    constexpr std::size_t mostArguments = 12;
    if constexpr (sizeof...(Given) < mostArguments) {
        if (!rest.empty()) {
            return filledIn(pattern, rest.subspan(1), given..., textOf(rest.front()));
        }
    }
    return Text(pattern, given...);
}

/// Cuts the end off a pattern, with the arguments that it held.
bool dropEnding(Phrase& phrase, std::string_view ending) {
    if (!phrase.isPattern || !phrase.words.ends_with(ending)) {
        return false;
    }
    phrase.words.resize(phrase.words.size() - ending.size());
    phrase.arguments.resize(phrase.arguments.size() - static_cast<std::size_t>(std::ranges::count(ending, '{')));
    return true;
}

void reword(Phrase& phrase, const PlaceNaming& naming, const std::string& implied) {
    static const QRegularExpression place(R"(^(-?\d+),(-?\d+)(?: ([NESW]{1,2}))?$)");
    if (!phrase.isPattern) {
        if (const auto found = place.match(QString::fromStdString(phrase.words)); found.hasMatch()) {
            phrase = PhraseReader::read(
                naming(found.captured(1).toInt(), found.captured(2).toInt(), found.captured(3).toStdString()));
        }
        return;
    }
    if (phrase.is("Player {}")) {
        phrase = PhraseReader::read(colourName(QString::fromStdString(phrase.arguments[0].words).toInt() - 1));
        return;
    }
    // The picture shows which of a tile's roads is meant.
    if (phrase.words.ends_with(" at {} ({})")) {
        dropEnding(phrase, " ({})");
    }
    if (!implied.empty() && !phrase.arguments.empty() && phrase.arguments.back().words == implied) {
        dropEnding(phrase, " at {}");
    }
    for (Phrase& argument : phrase.arguments) {
        reword(argument, naming, implied);
    }
}

/// "Red moves Red's follower" becomes "Red moves their follower".
void referBack(Phrase& phrase, const Phrase& subject) {
    constexpr std::string_view owned = "{}'s ";
    if (phrase.isPattern && phrase.words.starts_with(owned) && phrase.arguments.front() == subject) {
        phrase.words.replace(0, owned.size(), "their ");
        phrase.arguments.erase(phrase.arguments.begin());
    }
    for (Phrase& argument : phrase.arguments) {
        referBack(argument, subject);
    }
}

void conjugate(Phrase& command, const Phrase& subject) {
    if (command.is(underRule)) {
        conjugate(command.arguments[1], subject);
        return;
    }
    std::string& words = command.words;
    if (!command.isPattern || words.empty() || std::isalpha(static_cast<unsigned char>(words.front())) == 0) {
        command = {"{} chooses “{}”", true, {subject, command}};
        return;
    }
    const std::size_t end = std::min(words.find_first_of(" :,"), words.size());
    const std::string verb = words.substr(0, end);
    const bool takesEs = verb.ends_with('s') || verb.ends_with('o') || verb.ends_with("sh") || verb.ends_with("ch");
    words.insert(end, takesEs ? "es" : "s");
    words.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(words.front())));
    words.insert(0, "{} ");
    command.arguments.insert(command.arguments.begin(), subject);
}

/// The player, referee or rule that a clause opens with, and what follows that.
struct Opened {
    Phrase head;
    Phrase rest;
};

std::optional<Opened> openingOf(const Phrase& clause) {
    if (clause.is(underRule)) {
        return Opened{clause.arguments[0], clause.arguments[1]};
    }
    if (clause.is("The referee {}")) {
        return Opened{{"The referee", true}, clause.arguments[0]};
    }
    if (!clause.isPattern || !clause.words.starts_with("{} ") ||
        std::ranges::none_of(colours, [&](const char* colour) { return clause.arguments[0].is(colour); })) {
        return std::nullopt;
    }
    return Opened{clause.arguments[0],
                  {clause.words.substr(3), true, {clause.arguments.begin() + 1, clause.arguments.end()}}};
}

void capitalise(Phrase& phrase) {
    if (phrase.isPattern && phrase.words.starts_with("{}")) {
        capitalise(phrase.arguments.front());
    } else if (phrase.isPattern && !phrase.words.empty()) {
        phrase.words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(phrase.words.front())));
    }
}

/// A clause that is repeated is said once, and a rule that has just been named is not named again.
std::vector<Phrase> abridged(std::span<const Phrase> clauses) {
    std::vector<Phrase> kept;
    while (!clauses.empty()) {
        const auto times =
            std::ranges::find_if_not(clauses, std::bind_front(std::equal_to(), clauses.front())) - clauses.begin();
        Phrase clause = clauses.front();
        clauses = clauses.subspan(static_cast<std::size_t>(times));
        if (clause.is(underRule) && !kept.empty() && !kept.back().is(underRule) &&
            std::ranges::count(kept.back().arguments, clause.arguments[0]) > 0) {
            clause = Phrase(clause.arguments[1]);
        }
        if (times > 1 && clause.isPattern) {
            Phrase& said = clause.is(underRule) ? clause.arguments[1] : clause;
            said.words += " ({})";
            said.arguments.push_back(PhraseReader::read(times == 2 ? Text("twice") : Text("{} times", times)));
        }
        kept.push_back(std::move(clause));
    }
    return kept;
}

/// "Red takes 1 gold" and "Blue takes 1 gold" become "Red and Blue each take 1 gold", if they come first.
std::optional<Text> takeSharedDeed(std::span<const Phrase>& clauses) {
    static const QRegularExpression verb(R"(^(?!has\b|does\b)(\w*[^\Ws])s\b)");
    std::optional<Opened> first = openingOf(clauses.front());
    if (!first || clauses.front().is(underRule)) {
        return std::nullopt;
    }
    std::vector<Text> players;
    for (const Phrase& clause : clauses) {
        const std::optional<Opened> next = openingOf(clause);
        if (!next || clause.is(underRule) || next->rest != first->rest) {
            break;
        }
        players.push_back(textOf(next->head));
    }
    QString deed = QString::fromStdString(first->rest.words);
    if (players.size() < 2 || !deed.contains(verb)) {
        return std::nullopt;
    }
    clauses = clauses.subspan(players.size());
    first->rest.words = deed.replace(verb, "\\1").toStdString();
    return Text("{} each {}.", Text::list(players), textOf(first->rest));
}

/// Takes as many clauses from the front as go into one sentence.
Text takeSentence(std::span<const Phrase>& clauses) {
    constexpr std::size_t mostClauses = 4;
    if (const std::optional<Text> shared = takeSharedDeed(clauses)) {
        return *shared;
    }
    Phrase first = clauses.front();
    const std::optional<Opened> opened = openingOf(first);
    // Under a rule's name, a player may head several clauses in turn.
    std::optional<Opened> within = opened ? openingOf(opened->rest) : std::nullopt;
    capitalise(first);
    std::vector<Text> run{textOf(first)};
    for (clauses = clauses.subspan(1); opened && !clauses.empty() && run.size() < mostClauses;
         clauses = clauses.subspan(1)) {
        const std::optional<Opened> next = openingOf(clauses.front());
        if (!next || next->head != opened->head) {
            break;
        }
        const std::optional<Opened> before = std::exchange(within, openingOf(next->rest));
        run.push_back(textOf(before && within && before->head == within->head ? within->rest : next->rest));
    }
    return Text("{}.", Text::list(run));
}

} // namespace

Text colourName(int seat) {
    return Text(colours[static_cast<std::size_t>(std::max(seat, 0)) % colours.size()]);
}

std::string letterFor(std::size_t index) {
    constexpr std::size_t letters = 26;
    return static_cast<char>('A' + index % letters) + (index < letters ? "" : std::to_string(index / letters + 1));
}

Text retold(const Text& logged, const PlaceNaming& naming, const std::string& implied) {
    Phrase phrase = PhraseReader::read(logged);
    dropEnding(phrase, ".");
    reword(phrase, naming, implied);
    return textOf(phrase);
}

Text doneBy(int seat, const Text& command) {
    Phrase phrase = PhraseReader::read(command);
    const Phrase subject = PhraseReader::read(colourName(seat));
    referBack(phrase, subject);
    conjugate(phrase, subject);
    return textOf(phrase);
}

Text narrated(const std::vector<Text>& clauses) {
    std::vector<Phrase> all;
    for (const Text& clause : clauses) {
        if (!clause.empty()) {
            all.push_back(PhraseReader::read(clause));
        }
    }
    all = abridged(all);
    Text paragraph;
    for (std::span<const Phrase> rest = all; !rest.empty();) {
        paragraph = sentences({paragraph, takeSentence(rest)});
    }
    return paragraph;
}

bool needsCompass(const Text& text) {
    static const QRegularExpression direction(R"(\b(north|east|south|west)\b)");
    bool found = false;
    text.str([&](const char* pattern) {
        found = found || direction.match(pattern).hasMatch();
        return pattern;
    });
    return found;
}

Text standingsOf(const std::vector<int>& scores, const char* first) {
    std::vector<Text> each;
    for (const int score : scores) {
        const Text player = colourName(static_cast<int>(each.size()));
        each.push_back(each.empty() ? Text(first, player, pointCount(score)) : Text("{} {}", player, score));
    }
    return Text::list(each);
}

} // namespace tilewright::print
