#include "model/rules/fragment_list.h"

#include <utility>

namespace tilewright::rules {

void FragmentList::add(std::string_view words, const Node* node) {
    if (words == " " && !isForEditor_ && !all_.empty()) {
        all_.back().text += ' ';
    } else if (words = contracted(words); !words.empty()) {
        all_.push_back(
            {std::exchange(wantsCapital_, false) ? language_.capitalised(std::string(words)) : std::string(words), node,
             std::exchange(indent_, std::nullopt)});
    }
}

void FragmentList::startLine(int depth) {
    indent_ = isForEditor_ ? std::optional(depth) : std::nullopt;
}

void FragmentList::capitaliseFirst() {
    if (all_.empty()) {
        return;
    }
    if (Fragment& first = all_.front();
        first.node == nullptr || first.node->isUnderstood || first.node->word != nullptr) {
        first.text = language_.capitalised(first.text);
    }
}

std::string FragmentList::joined() const {
    std::string text;
    for (const Fragment& fragment : all_) {
        text += fragment.text;
    }
    return text;
}

std::vector<Fragment> FragmentList::inLines() && {
    for (Fragment& fragment : all_) {
        // A line needs no punctuation to part it from the last.
        fragment.text.erase(0, fragment.indent ? fragment.text.find_first_not_of(";,. ") : 0);
    }
    return std::move(all_);
}

std::string_view FragmentList::contracted(std::string_view words) {
    const auto& contractions = language_.grammar.contractions;
    if (isForEditor_ || contractions.empty() || all_.empty() || !all_.back().text.ends_with(' ')) {
        return words;
    }
    std::string& before = all_.back().text;
    const std::size_t start = before.find_last_of(" (", before.size() - 2) + 1;
    const std::size_t end = std::min(words.find(' '), words.size());
    const auto both = contractions.find(before.substr(start).append(words.substr(0, end)));
    if (both == contractions.end()) {
        return words;
    }
    before.replace(start, std::string::npos, both->second);
    return words.substr(end);
}

} // namespace tilewright::rules
