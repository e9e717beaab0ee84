#pragma once

#include "model/common/about.h"
#include "model/common/problem.h"
#include "model/common/rule_text.h"

/// Puts the designer's words in place of those that the rulebook writes, and notices when they fall behind.
namespace tilewright {

/// The text of one module, or of the steps that come before or after those of all modules.
struct RuleSection {
    RuleSection(std::string_view name, RuleText said) : key(name), text(std::move(said)) {}

    std::string key;
    RuleText text;
};

struct Paragraph {
    /// A row of the table is two paragraphs, of which the first has its name.
    enum class Form : std::uint8_t { Step, Passage, FirstCell, SecondCell, TurnLine, Reminder, Caption };

    /// Its section and its title or first words, such as "base/Building". An option's value is no part of it.
    std::string id;
    Text title;
    Text body;
    Form form = Form::Passage;
    /// Of a passage.
    Stage stage = Stage::Throughout;
    /// Of a line in the summary of a turn.
    Moment moment = Moment::Main;
};

/// A heading or a caption, which is known by its usual words. Only the pages know which of them are printed.
Paragraph captionFor(const Text& usual);
bool isCaption(const Rewording& own);

std::vector<Paragraph> paragraphsOf(const std::vector<RuleSection>& sections);

/// Null if the paragraph keeps its own words.
const Rewording* rewordingOf(const About& about, std::string_view paragraph);

Paragraph reworded(const About& about, Paragraph paragraph);

/// Whether the paragraph says something else than it did when it was reworded.
bool isStale(const Rewording& own, const Paragraph& paragraph);

/// Giving the paragraph's own title and text takes a rewording back.
void reword(About& about, const Paragraph& paragraph, const std::string& title, const std::string& text);

inline constexpr Rule rewordingStale{
    "rewording-stale", Severity::Warning,
    "The rulebook prints your words, which may no longer be the rule that is checked and played."};
inline constexpr Rule rewordingUnused{"rewording-unused", Severity::Warning,
                                      "Its module is off or its rule has changed, so these words are not printed."};

template <typename Scenario>
void checkRewordings(const About& about, const std::vector<Paragraph>& paragraphs, Problems<Scenario>& problems) {
    for (const Rewording& own : about.rewordings) {
        const ItemPath item = ItemPath("rewordings") / own.paragraph;
        const auto paragraph = std::ranges::find(paragraphs, own.paragraph, &Paragraph::id);
        if (isCaption(own)) {
            continue;
        }
        if (paragraph == paragraphs.end()) {
            problems.add(rewordingUnused, Text("The rulebook has no paragraph “{}” to reword", own.paragraph))
                .on(item)
                .fixedBy(Text("Remove my wording"), [own](Scenario& next) { std::erase(next.about.rewordings, own); });
        } else if (const std::string now = paragraph->body.str(); isStale(own, *paragraph)) {
            problems
                .add(rewordingStale,
                     Text("The rule behind your wording of “{}” has changed to: {}", own.paragraph, paragraph->body))
                .on(item)
                .fixedBy(Text("My wording still holds"), [own, now](Scenario& next) {
                    std::ranges::replace(next.about.rewordings, own,
                                         Rewording{own.paragraph, now, own.title, own.text});
                });
        }
    }
}

} // namespace tilewright
