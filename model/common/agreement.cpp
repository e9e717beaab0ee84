#include "model/common/agreement.h"

#include <algorithm>
#include <charconv>
#include <functional>
#include <utility>

namespace tilewright {
namespace {

constexpr std::string_view capitalTag = "^";

bool endsWithStop(std::string_view words) {
    constexpr std::array stops{".", "!", "?", "…", "。", "！", "？", "؟", "۔", "।"};
    return std::ranges::any_of(stops, [&](const char* stop) { return words.ends_with(stop); });
}

std::optional<std::size_t> numberIn(std::string_view digits) {
    std::size_t number = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return fault == std::errc() && end == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

/// Takes off all up to the first such sign that stands in no inner mark, and the sign.
std::string_view takeUpTo(std::string_view& rest, char sign) {
    std::size_t end = 0;
    for (; end < rest.size() && rest[end] != sign; ++end) {
        end += rest[end] == '{' ? endOfMark(rest.substr(end)) : 0;
    }
    const std::string_view taken = rest.substr(0, end);
    rest.remove_prefix(std::min(end + 1, rest.size()));
    return taken;
}

/// "der/jeder many" holds for a plural that has either of the two.
bool allHold(const Tags& wanted, const Tags& given) {
    return std::ranges::all_of(wanted, [&](std::string_view either) {
        bool holds = numberIn(either).has_value();
        while (!holds && !either.empty()) {
            holds = given.has(takeUpTo(either, '/'));
        }
        return holds;
    });
}

bool isCase(const Language& language, std::string_view tag) {
    return std::ranges::find(language.grammar.cases, tag) != language.grammar.cases.end();
}

/// Nothing if the language has no such form. A capital in the name gives one to the word.
std::optional<std::string> formOf(const Language& language, std::string_view name, const Tags& tags) {
    const auto form = language.grammar.forms.find(folded(name));
    if (form == language.grammar.forms.end()) {
        return std::nullopt;
    }
    const std::string word = filledIn(form->second, {}, language, tags).words;
    return form->first == name ? word : language.capitalised(word);
}

class Filler {
public:
    Filler(std::span<const Text> arguments, const Language& language, const Tags& asked)
        : arguments_(arguments), language_(language), asked_(askedWithin(language, {}, asked)) {}

    Phrase fill(std::string_view pattern) && {
        // An adjective may stand before the tags that it agrees with.
        for (std::size_t at = pattern.find("{="); at != std::string_view::npos && own_.empty();
             at = pattern.find("{=", at + 1)) {
            const std::size_t opening = at - (at == 0 ? 0 : pattern.find_last_not_of('{', at - 1) + 1);
            own_ = opening % 2 == 0 ? Tags(pattern.substr(at + 2, pattern.find_first_of(":}", at) - at - 2)) : own_;
        }
        isPassingOn_ = pattern == "{}";
        expand(pattern);
        return {std::move(words_), own_.empty() ? std::move(inherited_) : std::move(own_)};
    }

private:
    void expand(std::string_view pattern) {
        while (!pattern.empty()) {
            const std::size_t plain = std::min(pattern.find_first_of("{}"), pattern.size());
            words_ += pattern.substr(0, plain);
            pattern.remove_prefix(plain);
            if (pattern.starts_with("{{") || pattern.starts_with("}}")) {
                words_ += pattern.front();
                pattern.remove_prefix(2);
            } else if (!pattern.empty()) {
                const std::string_view mark = pattern.substr(0, endOfMark(pattern) + 1);
                pattern.remove_prefix(mark.size());
                if (mark.size() < 2 || !mark.ends_with('}') || !obey(mark.substr(1, mark.size() - 2), pattern)) {
                    words_ += mark;
                }
            }
        }
    }

    bool obey(std::string_view mark, std::string_view& after) {
        if (mark.starts_with('?')) {
            choose(mark.substr(1));
        } else if (mark.starts_with('+')) {
            return addForm(mark.substr(1));
        } else if (mark.starts_with('=')) {
            addNoun(mark);
        } else {
            return addArgument(mark, after);
        }
        return true;
    }

    bool addArgument(std::string_view mark, std::string_view& after) {
        const std::string_view number = takeUpTo(mark, ':');
        const std::size_t index = number.empty() ? next_++ : numberIn(number).value_or(arguments_.size());
        if (index >= arguments_.size()) {
            return false;
        }
        Phrase phrase = isPassingOn_
                            ? arguments_[index].in(language_, asked_)
                            : agreeing(arguments_[index], language_, askedWithin(language_, asked_, Tags(mark)));
        // A user's words may bring their own stop, as "Acme Ltd." does, and then the sentence needs no other.
        if (after == "." || after.starts_with(". ")) {
            phrase.words.erase(phrase.words.find_last_not_of(" \t\r\n") + 1);
            after.remove_prefix(endsWithStop(phrase.words) ? 1 : 0);
        }
        words_ += phrase.words;
        inherited_ = inherited_.empty() ? std::move(phrase.tags) : inherited_;
        return true;
    }

    /// The tags of the argument that one of these names, if one does.
    std::optional<Tags> tagsOfArgumentIn(const Tags& tags) const {
        for (const std::string& tag : tags) {
            if (const std::size_t index = numberIn(tag).value_or(arguments_.size()); index < arguments_.size()) {
                return arguments_[index].in(language_).tags;
            }
        }
        return std::nullopt;
    }

    void choose(std::string_view choices) {
        Tags given = asked_.with(own_);
        while (!choices.empty()) {
            std::string_view choice = takeUpTo(choices, '|');
            const std::size_t colon = choice.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789/ ");
            const bool isConditional = colon > 0 && colon < choice.size() && choice[colon] == ':';
            const Tags wanted(isConditional ? takeUpTo(choice, ':') : "");
            if (const std::optional<Tags> ofArgument = tagsOfArgumentIn(wanted)) {
                given = askedWithin(language_, asked_).with(*ofArgument);
            }
            if (allHold(wanted, given)) {
                return expand(choice);
            }
        }
    }

    bool addForm(std::string_view mark) {
        const std::string_view name = takeUpTo(mark, ' ');
        const Tags given(mark);
        const bool isAboutThis = std::ranges::all_of(given, std::bind_front(isCase, std::cref(language_)));
        Tags tags = askedWithin(language_, asked_, given).with(tagsOfArgumentIn(given).value_or(Tags()));
        for (const std::string& tag : isAboutThis ? asked_.with(own_) : Tags()) {
            tags = isCase(language_, tag) ? tags : tags.with(Tags(tag));
        }
        const std::optional<std::string> form = formOf(language_, name, tags);
        words_ += form.value_or("");
        return form.has_value();
    }

    void addNoun(std::string_view mark) {
        if (mark.find(':') == std::string_view::npos) {
            return;
        }
        const Noun noun = nounIn('{' + std::string(mark) + '}');
        const bool isPluralAlready = Tags(takeUpTo(mark, ':')).has(manyTag);
        const Phrase phrase =
            filledIn(language_.patternFor({noun.singular, isPluralAlready ? noun.singular : noun.plural, noun.gender},
                                          isPluralAlready || asked_.has(manyTag)),
                     {}, language_, asked_);
        words_ += phrase.words;
        own_ = std::exchange(hasNoun_, true) ? own_ : phrase.tags;
    }

    std::span<const Text> arguments_;
    const Language& language_;
    Tags asked_;
    Tags own_;
    Tags inherited_;
    std::string words_;
    std::size_t next_ = 0;
    bool isPassingOn_ = false;
    bool hasNoun_ = false;
};

} // namespace

Phrase filledIn(std::string_view pattern, std::span<const Text> arguments, const Language& language,
                const Tags& asked) {
    return Filler(arguments, language, asked).fill(pattern);
}

Tags askedWithin(const Language& language, const Tags& asked, const Tags& given) {
    const auto namesCase = std::bind_front(isCase, std::cref(language));
    if (language.grammar.cases.empty() || std::ranges::any_of(given, namesCase)) {
        return given;
    }
    const auto inherited = std::ranges::find_if(asked, namesCase);
    return given.with(Tags(inherited != asked.end() ? *inherited : language.grammar.cases.front()));
}

Phrase agreeing(const Text& text, const Language& language, const Tags& asked) {
    // "Der" asks for "der", with a capital.
    Tags lowered;
    bool wantsCapital = asked.has(capitalTag);
    for (const std::string& tag : asked) {
        wantsCapital = wantsCapital || folded(tag) != tag;
        lowered = lowered.with(Tags(folded(tag)));
    }
    Phrase phrase = text.in(language, lowered);
    for (const std::string& tag : lowered) {
        if (const std::string form = formOf(language, tag, lowered.with(phrase.tags)).value_or(""); !form.empty()) {
            phrase.words.insert(0, form.ends_with("’") ? form : form + ' ');
        }
    }
    phrase.words = wantsCapital ? language.capitalised(std::move(phrase.words)) : std::move(phrase.words);
    return phrase;
}

std::size_t endOfMark(std::string_view pattern) {
    std::size_t end = 0;
    for (int depth = 0; end + 1 < pattern.size(); ++end) {
        depth += pattern[end] == '{' ? 1 : pattern[end] == '}' ? -1 : 0;
        if (depth <= 0) {
            break;
        }
    }
    return end;
}

std::string withPlainBraces(std::string_view words) {
    std::string pattern;
    for (const char letter : words) {
        pattern.append(letter == '{' || letter == '}' ? 2 : 1, letter);
    }
    return pattern;
}

std::string_view tagOf(Gender gender) {
    return keyOf(gender).substr(0, 1);
}

Noun nounIn(std::string_view translation) {
    if (!translation.starts_with("{=") || endOfMark(translation) + 1 != translation.size()) {
        return {std::string(translation)};
    }
    std::string_view entry = translation.substr(2, translation.size() - 3);
    const Tags tags(takeUpTo(entry, ':'));
    Noun noun{std::string(takeUpTo(entry, '|')), std::string(entry)};
    for (const Gender gender : every<Gender>) {
        noun.gender = tags.has(tagOf(gender)) ? gender : noun.gender;
    }
    return noun;
}

} // namespace tilewright
