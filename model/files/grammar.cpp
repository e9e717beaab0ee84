#include "model/files/grammar.h"

#include "model/common/agreement.h"

namespace tilewright::files {

Grammar::Grammar(const QString& lines) {
    for (const QString& line : lines.split('\n')) {
        const QString kind = line.trimmed().section(' ', 0, 0);
        const QString rest = line.trimmed().section(' ', 1);
        if (kind == "cases") {
            const Tags all(rest.toStdString());
            words.cases.assign(all.begin(), all.end());
        } else if (kind == "form" || kind == "contract") {
            (kind == "form" ? words.forms : words.contractions)[rest.section(" = ", 0, 0).toStdString()] =
                rest.section(" = ", 1).toStdString();
        } else if (kind == "gender" || kind == "plural" || kind == "decline") {
            (kind == "gender"   ? genders_
             : kind == "plural" ? plurals_
                                : declensions_)
                .push_back(
                    {QRegularExpression(rest.section(" => ", 0, 0), QRegularExpression::UseUnicodePropertiesOption),
                     rest.section(" => ", 1)});
        }
    }
}

std::optional<std::string> Grammar::patternFor(const Noun& noun, bool isPlural) const {
    // Longer than any name, and short enough for any pattern to be quick.
    constexpr std::size_t longest = 200;
    if ((genders_.empty() && declensions_.empty()) || noun.singular.size() + noun.plural.size() > longest) {
        return std::nullopt;
    }
    const QString singular = QString::fromStdString(withPlainBraces(noun.singular));
    const auto firstFitting = [](const std::vector<Rewriting>& rules, const QString& name) {
        const auto found =
            std::ranges::find_if(rules, [&](const Rewriting& rule) { return name.contains(rule.pattern); });
        return found == rules.end() ? nullptr : &*found;
    };
    const Rewriting* guess = firstFitting(genders_, singular);
    const QString gender = noun.gender        ? QString::fromUtf8(tagOf(*noun.gender))
                           : guess != nullptr ? guess->result
                                              : QString();
    QString marked = singular + "{=" + gender + '}';
    if (isPlural) {
        const Rewriting* rule = noun.plural.empty() ? firstFitting(plurals_, marked) : nullptr;
        const std::string given = noun.plural.empty() ? pluralOf(noun.singular) : noun.plural;
        marked = rule != nullptr ? marked.replace(rule->pattern, rule->result)
                                 : QString::fromStdString(withPlainBraces(given));
        marked += "{=" + gender + ' ' + QString::fromUtf8(manyTag) + '}';
    }
    for (const Rewriting& rule : declensions_) {
        marked.replace(rule.pattern, rule.result);
    }
    return marked.toStdString();
}

} // namespace tilewright::files
