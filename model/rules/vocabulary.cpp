#include "model/rules/vocabulary.h"

#include "model/rules/words/words.h"

namespace tilewright::rules {

const BlankSpec* WordSpec::find(std::string_view blankKey) const {
    const auto found = std::ranges::find(blanks, blankKey, &BlankSpec::key);
    return found == blanks.end() ? nullptr : &*found;
}

Vocabulary::Vocabulary(std::vector<WordSpec> ofGame, Dialect spoken) : dialect(spoken), words_(std::move(ofGame)) {
    for (const auto group :
         {sentenceWords, effectWords, cardWords, flowWords, selectionWords, testWords, numberWords}) {
        for (WordSpec& word : group()) {
            if (dialect.amend != nullptr) {
                dialect.amend(word);
            }
            words_.push_back(std::move(word));
        }
    }
    std::ranges::stable_sort(words_, {}, [&](const WordSpec& word) {
        return word.gives.contains(Type::Event) || word.gives.contains(Type::Moment)
                   ? std::ranges::find(dialect.course, word.key)
                   : dialect.course.end();
    });
    // Both games have corners and things, though only one has names for kinds of corner.
    Types foreign;
    for (const Nature nature : dialect.lacking) {
        foreign.set(typeOf(nature), typeOf(nature) != Type::Corner && typeOf(nature) != Type::Thing);
    }
    for (WordSpec& word : words_) {
        word.gives = word.gives - foreign;
        for (BlankSpec& blank : word.blanks) {
            blank.accepts = blank.accepts - foreign;
            blank.natures = blank.natures - dialect.lacking;
        }
        byKey_.emplace(word.key, &word);
    }
}

const WordSpec* Vocabulary::find(std::string_view key, Types wanted) const {
    const WordSpec* first = nullptr;
    for (auto [each, end] = byKey_.equal_range(key); each != end; ++each) {
        if (!(each->second->gives & wanted).empty() && (first == nullptr || each->second < first)) {
            first = each->second;
        }
    }
    return first;
}

const WordSpec* Vocabulary::impliedBy(Nature nature, Types wanted) const {
    const auto found = std::ranges::find_if(words_, [&](const WordSpec& word) {
        return word.isImplied && word.blanks.front().natures.contains(nature) &&
               !(wanted & (word.gives.size() > 1 ? Types{typeOf(nature)} : word.gives)).empty();
    });
    return found == words_.end() ? nullptr : &*found;
}

void Vocabulary::findHeads(Term& term) const {
    // How many of the term's keys a word of this name has. The first key wins a tie.
    const auto fit = [&](const Term::Filling& head) {
        std::ptrdiff_t best = 0;
        for (auto [each, end] = byKey_.equal_range(head.key); each != end; ++each) {
            best = std::max(best, std::ranges::count_if(term.blanks, [word = each->second](const auto& blank) {
                                return word->find(blank.key) != nullptr;
                            }));
        }
        return best;
    };
    constexpr std::size_t mostKeys = 16;
    if (term.blanks.size() > 1 && term.blanks.size() <= mostKeys) {
        const auto head = std::ranges::max_element(term.blanks, {}, fit);
        // A misspelt first key stays the word, unless another accounts for all the keys.
        if (fit(term.blanks.front()) > 0 || fit(*head) == std::ssize(term.blanks)) {
            std::rotate(term.blanks.begin(), head, head + 1);
            term.word = term.blanks.front().key;
        }
    }
    for (Term::Filling& blank : term.blanks) {
        for (Term& inner : blank.terms) {
            findHeads(inner);
        }
    }
}

} // namespace tilewright::rules
