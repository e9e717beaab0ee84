#include "model/rules/naming.h"

#include "model/rules/wording.h"

namespace tilewright::rules {

Text nounOf(const Program& program, const Node& reference) {
    constexpr std::array usual{"player", "tile", "feature", "corner", "hex", "edge", "piece", "good"};
    if (!selections.contains(reference.type)) {
        return {};
    }
    if (reference.kinds.size() == 1) {
        return program.kinds[reference.kinds.front()].name;
    }
    for (const KindId id : reference.kinds.empty() ? KindIds() : program.kinds.of(findable)) {
        if (program.kinds[id].members == reference.kinds) {
            return program.kinds[id].name;
        }
    }
    const bool areSigns = !reference.kinds.empty() && program.kinds[reference.kinds.front()].nature == Nature::Sign;
    return Text(areSigns ? "symbol" : usual[indexOf(reference.type)]);
}

Text nameIn(const Kind& kind, std::string_view manner, Form form, bool isFirst, bool isForEditor) {
    const bool isUnique = kind.nature == Nature::Figure;
    if (manner == "value") {
        return isForEditor ? Text("the option “{}”", kind.name) : Text("{}", kind.setting);
    }
    if (manner == "your") {
        const bool isShared = kind.thing && (*kind.thing)->keeper == Keeper::Table;
        return Text(isShared ? "the number of {}" : "the number of your {}", kind.plural);
    }
    if (manner == "a" || (manner == "~" && (form == Form::One || isUnique))) {
        return withArticle(kind);
    }
    if (manner == "~" && isFirst) {
        return form == Form::Each ? Text("each {}", kind.name) : Text("the {}", kind.plural);
    }
    if (manner == "~" && form == Form::Each) {
        return Text("{}\vafter each", kind.name);
    }
    return manner == "s" || (manner == "~" && form == Form::Several) ? kind.plural : kind.name;
}

Text unitOf(std::string_view noun) {
    constexpr std::array units{translatable("point"), translatable("step"), translatable("card"), translatable("tile"),
                               translatable("cell"),  "extra tile",         "development card"};
    // A translation may have misspelt it.
    const auto* unit = std::ranges::find(units, noun);
    return unit != units.end() ? Text(*unit) : Text::verbatim(noun);
}

Text withArticle(const Kind& kind) {
    if (kind.nature == Nature::Figure || (kind.nature == Nature::Good && kind.members.empty())) {
        return Text(kind.nature == Nature::Figure ? "the {}" : "{}", kind.name);
    }
    return Text::worded([name = kind.name](const Language& language, const Tags& asked) {
        const bool startsWithVowel = folded(name.in(language).words).find_first_of("aeiou") == 0;
        return Text(startsWithVowel ? "an {}" : translatable("a {}"), name).in(language, asked);
    });
}

} // namespace tilewright::rules
