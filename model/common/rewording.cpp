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

constexpr std::string_view captionPrefix = "caption/";

void addParagraphs(const RuleSection& section, std::vector<Paragraph>& paragraphs) {
    using enum Paragraph::Form;
    std::map<std::string, int> namesakes;
    const auto add = [&](Paragraph paragraph) {
        if (!paragraph.body.empty()) {
            const int number = ++namesakes[paragraph.id];
            paragraph.id = section.key + '/' + paragraph.id + (number > 1 ? ' ' + std::to_string(number) : "");
            paragraphs.push_back(std::move(paragraph));
        }
    };
    const auto addAll = [&](const std::string& prefix, const std::vector<RuleText::Passage>& all,
                            Paragraph::Form form) {
        for (const auto& [title, body, stage] : all) {
            add({prefix + title.str(), title, body, form, stage});
        }
    };
    const RuleText& text = section.text;
    for (const Text& step : text.setUp) {
        add({"set-up/" + openingOf(step), {}, step, Step});
    }
    addAll("", text.passages, Passage);
    addAll("house rule/", text.houseRules, Passage);
    for (const auto& [name, first, second] : text.rows) {
        add({"table/" + name.str(), name, first, FirstCell});
        add({"table/" + name.str(), {}, second, SecondCell});
    }
    for (const auto& [moment, line] : text.turn) {
        add({.id = "aid/" + openingOf(line), .body = line, .form = TurnLine, .moment = moment});
    }
    addAll("aid/", text.reminders, Reminder);
}

/// Marking a sentence as a reading does not change the rule.
std::string unmarked(std::string words) {
    const std::string mark = "†";
    for (std::size_t at = words.find(mark); at != std::string::npos; at = words.find(mark, at)) {
        words.erase(at, mark.size());
    }
    return words;
}

} // namespace

Paragraph captionFor(const Text& usual) {
    return {std::string(captionPrefix) + usual.str(), {}, usual, Paragraph::Form::Caption};
}

bool isCaption(const Rewording& own) {
    return own.paragraph.starts_with(captionPrefix);
}

std::vector<Paragraph> paragraphsOf(const std::vector<RuleSection>& sections) {
    std::vector<Paragraph> paragraphs;
    for (const RuleSection& section : sections) {
        addParagraphs(section, paragraphs);
    }
    return paragraphs;
}

const Rewording* rewordingOf(const About& about, std::string_view paragraph) {
    const auto found = std::ranges::find(about.rewordings, paragraph, &Rewording::paragraph);
    return found == about.rewordings.end() ? nullptr : &*found;
}

Paragraph reworded(const About& about, Paragraph paragraph) {
    if (const Rewording* own = rewordingOf(about, paragraph.id)) {
        paragraph.body = own->text.empty() ? paragraph.body : Text::own(own->text);
        paragraph.title = own->title.empty() || paragraph.title.empty() ? paragraph.title : Text::own(own->title);
    }
    return paragraph;
}

bool isStale(const Rewording& own, const Paragraph& paragraph) {
    return !isCaption(own) && unmarked(own.was) != unmarked(paragraph.body.str());
}

void reword(About& about, const Paragraph& paragraph, const std::string& title, const std::string& text) {
    const std::string was = paragraph.body.str();
    const auto isUsual = [](const std::string& typed, const Text& usual) { return typed == spokenWords(usual); };
    const Rewording own{paragraph.id, paragraph.form == Paragraph::Form::Caption ? "" : was,
                        isUsual(title, paragraph.title) ? "" : title, isUsual(text, paragraph.body) ? "" : text};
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
