#include "model/common/rewording.h"

#include <algorithm>
#include <map>

namespace tilewright {
namespace {

/// The first words, without figures or punctuation.
std::string openingOf(const Text& text) {
    constexpr int mostWords = 4;
    std::string opening;
    int count = 0;
    bool inWord = false;
    for (const char letter : text.str()) {
        const bool isLetter = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
        if (isLetter && !inWord && count++ == mostWords) {
            break;
        }
        if (isLetter) {
            opening.append(!inWord && count > 1 ? " " : "").push_back(letter);
        }
        inWord = isLetter;
    }
    return opening;
}

/// Calls `visit(id, title, body)`, which may change both texts. A paragraph without a title gets a null one.
void forEachParagraph(RuleSection& section, const auto& visit) {
    std::map<std::string, int> namesakes;
    const auto offer = [&](const std::string& name, Text* title, Text& body) {
        if (!body.empty()) {
            const int number = ++namesakes[name];
            visit(section.key + '/' + name + (number > 1 ? ' ' + std::to_string(number) : ""), title, body);
        }
    };
    const auto offerAll = [&](const std::string& prefix, std::vector<RuleText::Passage>& passages) {
        for (auto& [title, body, stage] : passages) {
            offer(prefix + title.str(), &title, body);
        }
    };
    RuleText& text = section.text;
    for (Text& step : text.setUp) {
        offer("set-up/" + openingOf(step), nullptr, step);
    }
    offerAll("", text.passages);
    offerAll("house rule/", text.houseRules);
    for (auto& [name, first, second] : text.rows) {
        const std::string row = "table/" + name.str();
        offer(row, &name, first);
        offer(row, nullptr, second);
    }
    for (RuleText::TurnLine& line : text.turn) {
        offer("aid/" + openingOf(line.text), nullptr, line.text);
    }
    offerAll("aid/", text.reminders);
}

} // namespace

std::vector<Paragraph> paragraphsOf(std::vector<RuleSection> sections) {
    std::vector<Paragraph> paragraphs;
    for (RuleSection& section : sections) {
        forEachParagraph(section, [&](const std::string& id, const Text* title, const Text& body) {
            paragraphs.push_back({id, title != nullptr ? *title : Text(), body});
        });
    }
    return paragraphs;
}

const Rewording* rewordingOf(const About& about, std::string_view paragraph) {
    const auto found = std::ranges::find(about.rewordings, paragraph, &Rewording::paragraph);
    return found == about.rewordings.end() ? nullptr : &*found;
}

RuleText reworded(const About& about, RuleSection section) {
    forEachParagraph(section, [&](const std::string& id, Text* title, Text& body) {
        if (const Rewording* own = rewordingOf(about, id)) {
            body = own->text.empty() ? body : Text::verbatim(own->text);
            if (title != nullptr && !own->title.empty()) {
                *title = Text::verbatim(own->title);
            }
        }
    });
    return std::move(section.text);
}

void reword(About& about, const Paragraph& paragraph, const std::string& title, const std::string& text) {
    const std::string was = paragraph.body.str();
    const Rewording own{paragraph.id, was, title == paragraph.title.str() ? "" : title, text == was ? "" : text};
    const auto earlier = std::ranges::find(about.rewordings, own.paragraph, &Rewording::paragraph);
    if (own.title.empty() && own.text.empty()) {
        std::erase_if(about.rewordings, [&](const Rewording& each) { return each.paragraph == own.paragraph; });
    } else if (earlier == about.rewordings.end()) {
        about.rewordings.push_back(own);
    } else {
        *earlier = own;
    }
}

} // namespace tilewright
