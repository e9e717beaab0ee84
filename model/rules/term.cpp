#include "model/rules/term.h"

#include <algorithm>

namespace tilewright::rules {
namespace {

std::vector<Term>& enter(Term& term, const Turning& turning) {
    if (term.word != turning.word) {
        // A bare name stood for the word that it now fills.
        term = term.word.empty() ? Term{turning.word} : termOf({{turning.word, {term}}});
    }
    return term[turning.key];
}

} // namespace

const std::vector<Term>* Term::find(std::string_view key) const {
    const auto found = std::ranges::find(blanks, key, &Filling::key);
    return found == blanks.end() ? nullptr : &found->terms;
}

std::vector<Term>& Term::operator[](std::string_view key) {
    if (blanks.empty() && key != word) {
        blanks.push_back({word});
    }
    const auto found = std::ranges::find(blanks, key, &Filling::key);
    return found != blanks.end() ? found->terms : blanks.emplace_back(Filling{std::string(key)}).terms;
}

Term termOf(std::initializer_list<Term::Filling> blanks) {
    return {blanks.begin()->key, blanks};
}

ItemPath itemAt(ItemPath sentence, const Term& root, const Path& path) {
    const Term* term = &root;
    for (const Turning& turning : path) {
        const std::vector<Term>* terms = term->find(turning.key);
        if (terms == nullptr) {
            break;
        }
        sentence = sentence / turning.key;
        if (turning.index >= terms->size()) {
            break;
        }
        sentence = terms->size() > 1 ? sentence / turning.index : sentence;
        term = &(*terms)[turning.index];
    }
    return sentence;
}

Term& reach(Term& root, const Path& path) {
    Term* term = &root;
    for (const Turning& turning : path) {
        std::vector<Term>& terms = enter(*term, turning);
        terms.resize(std::max(terms.size(), turning.index + 1));
        term = &terms[turning.index];
    }
    return *term;
}

void erase(Term& root, Path path) {
    const Turning last = path.back();
    path.pop_back();
    Term& holder = reach(root, path);
    std::vector<Term>& terms = enter(holder, last);
    if (last.index < terms.size()) {
        terms.erase(terms.begin() + static_cast<std::ptrdiff_t>(last.index));
    }
    std::erase_if(holder.blanks,
                  [&](const Term::Filling& blank) { return blank.terms.empty() && blank.key != holder.word; });
    if (holder.blanks.size() == 1 && holder.blanks.front().terms.empty()) {
        holder.blanks.clear();
    }
}

} // namespace tilewright::rules
