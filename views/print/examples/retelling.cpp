#include "views/print/examples/retelling.h"

#include "model/common/game_words.h"
#include "model/common/rule_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>

namespace tilewright::print {
namespace {

constexpr std::array colours{"Red", "Blue", "Yellow", "Green", "Black", "White", "Orange", "Purple"};
constexpr std::string_view underRule = "“{}”: {}";

/// A Text, taken apart.
struct Saying {
    Saying() = default;
    explicit Saying(const Text& text) : english(text.pattern()), whole(english.empty() ? text : Text()) {
        if (english == "{}") {
            *this = Saying(text.arguments().front());
        } else if (!english.empty()) {
            words = QString::fromStdString(text.patternIn(spoken()));
            for (const Text& argument : text.arguments()) {
                const qsizetype blank = words.indexOf("{}");
                words.insert(blank + 1, blank < 0 ? QString() : QString::number(arguments.size()));
                arguments.emplace_back(argument);
            }
        }
    }
    Saying(const char* pattern, std::vector<Saying> parts)
        : Saying(Text::patterned(pattern, std::vector<Text>(parts.size()))) {
        arguments = std::move(parts);
    }

    /// Empty if it has no pattern, and then it is `whole`.
    std::string english;
    Text whole;
    /// The pattern in the language that is spoken, with its arguments numbered.
    QString words;
    std::vector<Saying> arguments;

    bool is(std::string_view pattern) const { return english == pattern; }
    bool operator==(const Saying&) const = default;

    /// It is no longer a text that a translation knows, so its own words stand for it.
    void rewrite(const QString& changed) {
        words = changed;
        english = changed.toStdString();
        arguments.resize(std::max<std::size_t>(arguments.size(), 1));
    }

    Text text() const {
        std::vector<Text> parts;
        std::ranges::transform(arguments, std::back_inserter(parts), &Saying::text);
        return english.empty() ? whole : Text::patterned(english, std::move(parts));
    }
};

bool speaksEnglish() {
    return spoken().code == Language::source().code;
}

/// Takes out an argument with what the regular expression has round it, where `%1` is its mark.
void dropArgument(Saying& saying, std::size_t index, const QString& surroundings) {
    const QString mark = QString(R"(\{%1(:[^{}]*)?\})").arg(index);
    const QString shorter = QString(saying.words).remove(QRegularExpression(surroundings.arg(mark)));
    if (!shorter.contains(QRegularExpression(mark))) {
        saying.arguments[index] = {};
        saying.rewrite(shorter);
    }
}

void reword(Saying& saying, const PlaceNaming& naming, const std::string& implied) {
    static const QRegularExpression place(R"(^(-?\d+),(-?\d+)(?: ([NESW]{1,2}))?$)");
    if (saying.english.empty()) {
        if (const auto found = place.match(QString::fromStdString(saying.whole.str())); found.hasMatch()) {
            saying =
                Saying(naming(found.captured(1).toInt(), found.captured(2).toInt(), found.captured(3).toStdString()));
        }
        return;
    }
    if (saying.is("Player {}")) {
        saying = Saying(colourName(QString::fromStdString(saying.arguments[0].whole.str()).toInt() - 1));
        return;
    }
    // The picture shows which of a tile's roads is meant.
    const bool namesSide = saying.english.ends_with(R"( at {} ({}))");
    const bool endsInPlace = namesSide || saying.english.ends_with(R"( at {})");
    if (namesSide) {
        dropArgument(saying, saying.arguments.size() - 1, R"( \(%1\))");
    }
    if (const std::size_t at = saying.arguments.size() - (namesSide ? 2 : 1);
        endsInPlace && !implied.empty() && saying.arguments[at].whole.str() == implied) {
        dropArgument(saying, at, R"( \p{L}+ %1)");
    }
    for (Saying& argument : saying.arguments) {
        reword(argument, naming, implied);
    }
}

/// "Red moves Red's follower" becomes "Red moves their follower".
void referBack(Saying& saying, const Saying& subject) {
    if (saying.is("{}'s {}") && saying.arguments.front() == subject) {
        saying = Saying("their {}", {saying.arguments.back()});
    } else if (const QString owned = R"({0}'s )"; saying.words.startsWith(owned) && saying.arguments[0] == subject) {
        saying.rewrite(R"(their )" + saying.words.mid(owned.size()));
    }
    for (Saying& argument : saying.arguments) {
        referBack(argument, subject);
    }
}

/// English does it by rule. A translation spells out what it is asked for with "done".
void conjugate(Saying& command, const Saying& subject) {
    static const QRegularExpression verb(R"(^[A-Za-z][^ :,]*)");
    static const QRegularExpression hissing(R"((s|o|sh|ch)$)");
    if (command.is(underRule)) {
        conjugate(command.arguments[1], subject);
    } else if (const QString word = verb.match(command.words).captured(); !word.isEmpty() && speaksEnglish()) {
        command.rewrite(word.toLower() + (word.contains(hissing) ? "es" : "s") + command.words.mid(word.size()));
        command = Saying("{} {}", {subject, command});
    } else {
        command = Saying(command.words.contains(R"(done)") ? R"({0} {1:done})" : "{} chooses “{}”", {subject, command});
    }
}

/// The player, referee or rule that a clause opens with, and what follows that.
struct Opened {
    Saying head;
    Saying rest;
};

std::optional<Opened> openingOf(const Saying& clause) {
    static const QRegularExpression subject(R"(^\{0(:[^{}]*)?\} )");
    if (clause.is(underRule)) {
        return Opened{clause.arguments[0], clause.arguments[1]};
    }
    if (clause.is("The referee {}")) {
        return Opened{Saying(Text("The referee")), clause.arguments[0]};
    }
    if (!clause.words.contains(subject) ||
        std::ranges::none_of(colours, [&](const char* colour) { return clause.arguments[0].is(colour); })) {
        return std::nullopt;
    }
    Opened opened{clause.arguments[0], clause};
    opened.rest.rewrite(QString(clause.words).remove(subject));
    if (!opened.rest.words.contains("{0")) {
        opened.rest.arguments[0] = {};
    }
    if (opened.rest.words == "{1}") {
        opened.rest = clause.arguments[1];
    }
    return opened;
}

/// A clause that is repeated is said once, and a rule that has just been named is not named again.
std::vector<Saying> abridged(std::span<const Saying> clauses) {
    std::vector<Saying> kept;
    while (!clauses.empty()) {
        const auto times =
            std::ranges::find_if_not(clauses, std::bind_front(std::equal_to(), clauses.front())) - clauses.begin();
        Saying clause = clauses.front();
        clauses = clauses.subspan(static_cast<std::size_t>(times));
        if (clause.is(underRule) && !kept.empty() && !kept.back().is(underRule) &&
            std::ranges::count(kept.back().arguments, clause.arguments[0]) > 0) {
            clause = Saying(clause.arguments[1]);
        }
        if (Saying& said = clause.is(underRule) ? clause.arguments[1] : clause; times > 1 && !said.english.empty()) {
            said.arguments.emplace_back(times == 2 ? Text("twice") : Text("{} times", times));
            said.rewrite(said.words + QString(" ({%1})").arg(said.arguments.size() - 1));
        }
        kept.push_back(std::move(clause));
    }
    return kept;
}

/// "Red takes 1 gold" and "Blue takes 1 gold" become "Red and Blue each take 1 gold", if they come first. A translation
/// is given the deed as one player does it.
std::optional<Text> takeSharedDeed(std::span<const Saying>& clauses) {
    static const QRegularExpression verb(R"(^(?!has\b|does\b)(\w*[^\Ws])s\b)");
    std::optional<Opened> first = openingOf(clauses.front());
    if (!first || clauses.front().is(underRule)) {
        return std::nullopt;
    }
    std::vector<Text> players;
    for (const Saying& clause : clauses) {
        const std::optional<Opened> next = openingOf(clause);
        if (!next || clause.is(underRule) || next->rest != first->rest) {
            break;
        }
        players.push_back(next->head.text());
    }
    if (players.size() < 2 || (speaksEnglish() && !first->rest.words.contains(verb))) {
        return std::nullopt;
    }
    clauses = clauses.subspan(players.size());
    if (speaksEnglish()) {
        first->rest.rewrite(QString(first->rest.words).replace(verb, "\\1"));
    }
    return Text("{} each {}.", Text::list(players), first->rest.text());
}

/// Takes as many clauses from the front as go into one sentence.
Text takeSentence(std::span<const Saying>& clauses) {
    constexpr std::size_t mostClauses = 4;
    if (const std::optional<Text> shared = takeSharedDeed(clauses)) {
        return *shared;
    }
    const std::optional<Opened> opened = openingOf(clauses.front());
    // Under a rule's name, a player may head several clauses in turn.
    std::optional<Opened> within = opened ? openingOf(opened->rest) : std::nullopt;
    std::vector<Text> run{clauses.front().text()};
    for (clauses = clauses.subspan(1); opened && !clauses.empty() && run.size() < mostClauses;
         clauses = clauses.subspan(1)) {
        const std::optional<Opened> next = openingOf(clauses.front());
        if (!next || next->head != opened->head) {
            break;
        }
        const std::optional<Opened> before = std::exchange(within, openingOf(next->rest));
        run.push_back((before && within && before->head == within->head ? within->rest : next->rest).text());
    }
    return Text("{0:^}.", Text::list(run));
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
    Saying saying(logged);
    const bool hasStop = saying.english.ends_with('.');
    if (hasStop) {
        saying.english.pop_back();
        saying.words.chop(saying.words.endsWith('.') ? 1 : 0);
    }
    reword(saying, naming, implied);
    if (saying.is("{}")) {
        return saying.arguments.front().text();
    }
    // These two are known by their English, and a translation has them without a stop too.
    if (hasStop && !saying.is(underRule) && !saying.is("The referee {}")) {
        saying.rewrite(saying.words);
    }
    return saying.text();
}

Text doneBy(int seat, const Text& command) {
    Saying saying(command);
    const Saying subject(colourName(seat));
    referBack(saying, subject);
    conjugate(saying, subject);
    return saying.text();
}

Text narrated(const std::vector<Text>& clauses) {
    std::vector<Saying> all;
    for (const Text& clause : clauses) {
        if (!clause.empty()) {
            all.emplace_back(clause);
        }
    }
    all = abridged(all);
    Text paragraph;
    for (std::span<const Saying> rest = all; !rest.empty();) {
        paragraph = sentences({paragraph, takeSentence(rest)});
    }
    return paragraph;
}

bool needsCompass(const Text& text) {
    static const QRegularExpression direction(R"(\b(north|east|south|west)\b)");
    return QString::fromUtf8(text.pattern()).contains(direction) || std::ranges::any_of(text.arguments(), needsCompass);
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
