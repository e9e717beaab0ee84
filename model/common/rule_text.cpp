#include "model/common/rule_text.h"

namespace tilewright {
namespace {

void addPassage(std::vector<RuleText::Passage>& passages, const char* title, Text body, Stage stage) {
    if (!body.empty()) {
        passages.push_back({Text(title), std::move(body), stage});
    }
}

} // namespace

Text sentences(std::initializer_list<Text> parts) {
    Text all;
    for (const Text& part : parts) {
        if (!part.empty()) {
            all = all.empty() ? part : Text("{} {}", all, part);
        }
    }
    return all;
}

Text alternatives(std::vector<Text> choices) {
    std::erase(choices, Text());
    Text all;
    for (const Text& choice : choices) {
        all = all.empty() ? choice : Text(&choice == &choices.back() ? "{} or {}" : "{}, {}", all, choice);
    }
    return all;
}

void RuleText::say(const char* title, std::initializer_list<Text> body) {
    addPassage(passages, title, sentences(body), stage);
}

void RuleText::settle(const char* title, std::initializer_list<Text> body) {
    addPassage(houseRules, title, sentences(body), stage);
}

void RuleText::remind(const char* title, std::initializer_list<Text> body) {
    addPassage(reminders, title, sentences(body), stage);
}

void RuleText::prepare(std::initializer_list<Text> step) {
    if (Text text = sentences(step); !text.empty()) {
        setUp.push_back(std::move(text));
    }
}

void RuleText::inTurn(Moment moment, std::initializer_list<Text> line) {
    if (Text text = sentences(line); !text.empty()) {
        turn.push_back({moment, std::move(text)});
    }
}

} // namespace tilewright
