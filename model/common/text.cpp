#include "model/common/text.h"

#include "model/common/agreement.h"

#include <algorithm>
#include <climits>

namespace tilewright {
namespace {

constexpr char beforeSense = '\v';

std::string withoutSense(const std::string& pattern) {
    return pattern.substr(0, pattern.find(beforeSense));
}

std::optional<std::string> lookUp(const Language& language, Catalogue catalogue, const std::string& pattern,
                                  int count = -1) {
    // Qt would answer for a bare "{} {}" with the translation that one sense of it has.
    if (pattern.find_first_not_of("{} ,.:;()") == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t sense = pattern.find(beforeSense);
    return language.lookUp(catalogue, pattern.substr(0, sense),
                           sense == std::string::npos ? "" : pattern.substr(sense + 1), count);
}

int countFor(long long number) {
    return static_cast<int>(std::abs(std::clamp<long long>(number, -INT_MAX, INT_MAX)));
}

} // namespace

void Text::keepPattern(const char* pattern) {
    isPattern_ = pattern != nullptr;
    text_ = isPattern_ ? pattern : "";
}

Text Text::verbatim(std::string_view text) {
    Text result;
    result.text_ = text;
    return result;
}

Text Text::number(std::string digits) {
    Text result;
    result.text_ = std::move(digits);
    result.isNumber_ = true;
    return result;
}

Text Text::patterned(const std::string& pattern, std::vector<Text> arguments) {
    Text result(pattern.c_str());
    result.arguments_ = std::move(arguments);
    return result;
}

Text Text::worded(Wording wording) {
    Text result;
    result.wording_ = std::make_shared<const Wording>(std::move(wording));
    return result;
}

Text Text::own(std::string_view text) {
    return text.empty() ? Text() : worded([own = Noun{std::string(text)}](const Language& language, const Tags&) {
        return Phrase{language.versionOf(own).singular};
    });
}

Text Text::named(const Noun& noun) {
    return noun.singular.empty() ? Text() : worded([noun](const Language& language, const Tags& asked) {
        return filledIn(language.patternFor(language.versionOf(noun), asked.has(manyTag)), {}, language, asked);
    });
}

Text Text::pluralOf(const Text& name) {
    return worded([name](const Language& language, const Tags& asked) {
        const Phrase phrase = name.in(language, asked.with(Tags(manyTag)));
        return phrase.tags.has(manyTag) ? phrase : Phrase{tilewright::pluralOf(phrase.words), Tags(manyTag)};
    });
}

Text Text::counted(long long count, const char* one, const char* several) {
    const Text plain(count == 1 ? one : several, count);
    return worded([plain, count, key = std::string(several)](const Language& language, const Tags& asked) {
        const std::optional<std::string> form = lookUp(language, Catalogue::Counted, key, countFor(count));
        return form ? filledIn(*form, plain.arguments_, language, asked) : plain.in(language, asked);
    });
}

Text Text::list(const std::vector<Text>& items) {
    if (items.size() < 2) {
        return items.empty() ? Text() : items.front();
    }
    // Flat, so that a long list does not become a deep tree.
    std::string commas = "{}";
    for (std::size_t index = 2; index < items.size(); ++index) {
        commas += ", {}";
    }
    return Text("{} and {}", patterned(commas, {items.begin(), items.end() - 1}), items.back());
}

Text Text::decimal(std::string digits) {
    return worded([digits = std::move(digits)](const Language& language, const Tags&) {
        return Phrase{language.decimal(digits), Tags(manyTag)};
    });
}

Text Text::capitalised(const Text& text) {
    return text.empty() ? text : worded([text](const Language& language, const Tags& asked) {
        Phrase phrase = text.in(language, asked);
        return Phrase{language.capitalised(std::move(phrase.words)), std::move(phrase.tags)};
    });
}

std::string Text::patternIn(const Language& language) const {
    if (std::optional<std::string> translation = lookUp(language, Catalogue::Text, text_)) {
        return *translation;
    }
    return arguments_.empty() ? withPlainBraces(withoutSense(text_)) : withoutSense(text_);
}

Phrase Text::in(const Language& language, const Tags& asked) const {
    if (wording_) {
        return (*wording_)(language, asked);
    }
    if (isPattern_) {
        return filledIn(patternIn(language), arguments_, language, asked);
    }
    return {text_, isNumber_ ? Tags(text_ == "1" ? "one" : manyTag) : Tags()};
}

} // namespace tilewright
