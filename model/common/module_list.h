#pragma once

#include "model/common/options.h"

#include <deque>
#include <initializer_list>
#include <stdexcept>
#include <utility>
#include <vector>

namespace tilewright {

/// One game's rule modules. `Module` names the bundled ones, and others get the ids after those.
template <typename Module, typename RuleModule>
class ModuleList {
public:
    ModuleList(std::initializer_list<std::pair<Module, RuleModule>> bundled)
        : rules_(bundled.size()), words_(bundled.size()) {
        for (const auto& [module, rules] : bundled) {
            rules_[indexOf(module)] = rules;
            words_[indexOf(module)] = rules.facts.word;
            order_.push_back(module);
        }
    }

    /// Before any other thread reads the list.
    Module add(RuleModule rules) {
        if (order_.size() == 64) {
            throw std::length_error("a set of modules has room for 64");
        }
        words_.push_back(rules.facts.word);
        rules_.push_back(std::move(rules));
        return order_.emplace_back(static_cast<Module>(order_.size()));
    }

    const RuleModule& operator[](Module module) const { return rules_[indexOf(module)]; }
    std::span<const Word> words() const { return words_; }
    /// As they are installed and shown.
    std::span<const Module> inOrder() const { return order_; }

private:
    std::deque<RuleModule> rules_;
    std::vector<Word> words_;
    std::vector<Module> order_;
};

} // namespace tilewright
