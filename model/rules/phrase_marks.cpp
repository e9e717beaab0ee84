#include "model/rules/phrase_marks.h"

#include "model/common/agreement.h"

#include <algorithm>

namespace tilewright::rules {

Bracket bracketOpening(std::string_view phrase) {
    std::size_t bar = std::string_view::npos;
    std::size_t end = 0;
    for (int depth = 0; end + 1 < phrase.size(); ++end) {
        end += phrase[end] == '{' ? endOfMark(phrase.substr(end)) : 0;
        depth += phrase[end] == '[' ? 1 : phrase[end] == ']' ? -1 : 0;
        bar = phrase[end] == '|' && depth == 1 ? end : bar;
        if (depth == 0) {
            break;
        }
    }
    end = std::min(end, phrase.size() - 1);
    return {phrase.substr(1, std::min(bar, end) - 1), bar < end ? phrase.substr(bar + 1, end - bar - 1) : "", end};
}

bool isOfGrammar(std::string_view mark) {
    return mark.find_first_of("?+=}0") == 1;
}

std::string_view firstBlankIn(std::string_view phrase) {
    for (std::size_t open = phrase.find('{'); open != std::string_view::npos; open = phrase.find('{', open + 1)) {
        if (const std::string_view mark = phrase.substr(open); !isOfGrammar(mark) && !mark.starts_with("{^")) {
            return mark.substr(1, mark.find_first_of(":#@}") - 1);
        }
    }
    return {};
}

SlotMark slotIn(std::string_view mark) {
    const std::string_view inside = mark.substr(1, mark.size() - 2);
    const std::size_t at = std::min(inside.find('@'), inside.size());
    return {inside.substr(0, at), inside.substr(std::min(at + 1, inside.size()))};
}

bool endsInSubject(std::string_view phrase) {
    const std::size_t open = phrase.rfind('{');
    return phrase.ends_with('}') && open != std::string_view::npos && slotIn(phrase.substr(open)).slot.ends_with(":a");
}

} // namespace tilewright::rules
