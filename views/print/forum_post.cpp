#include "views/print/forum_post.h"

#include "model/carcassonne/modules/modules.h"
#include "model/catan/modules/modules.h"
#include "model/catan/modules/texts.h"
#include "model/catan/set_ups.h"
#include "views/art/misprints.h"
#include "views/print/own_art.h"
#include "views/print/own_rules.h"
#include "views/print/stock.h"
#include "views/print/text/credits.h"
#include "views/print/text/markup.h"
#include "views/print/text/rule_sheet.h"

#include <algorithm>
#include <iterator>

namespace tilewright::print {
namespace {

/// Gathers the blocks of one post. Only what `prose` is given is read as Markdown.
class PostWriter {
public:
    markdown::Blocks blocks;

    void heading(const QString& text) { blocks.push_back({markdown::Heading{2, text.simplified()}}); }

    void paragraph(const Text& text) {
        if (!text.empty()) {
            blocks.push_back({Prose(translated(text).simplified())});
        }
    }

    void list(const QString& title, const std::vector<Text>& items, bool numbered) {
        markdown::List list{numbered ? std::optional(1) : std::nullopt};
        for (const Text& item : items) {
            list.items.push_back({{{Prose(translated(item).trimmed())}}});
        }
        if (!items.empty()) {
            heading(title);
            blocks.push_back({std::move(list)});
        }
    }

    void passages(const QString& title, const std::vector<RuleText::Passage>& passages) {
        if (!passages.empty()) {
            heading(title);
        }
        for (const auto& [name, body, stage] : passages) {
            blocks.push_back({headed(translated(name).simplified(), translated(body).trimmed())});
        }
    }

    void prose(const std::string& source) { std::ranges::move(markdown::read(source), std::back_inserter(blocks)); }
};

Text valueInWords(const OptionSpec& option, int value) {
    if (option.kind == OptionKind::Switch) {
        return Text(value != 0 ? "yes" : "no");
    }
    return option.kind == OptionKind::Number ? Text("{}", value)
                                             : Text(option.choices[static_cast<std::size_t>(value)].label);
}

template <typename Scenario>
void writeFacts(PostWriter& post, const Scenario& scenario, Game game) {
    const About& about = scenario.about;
    Text facts("A {} scenario for {}", game, catan::nameOfPlayers(scenario.players));
    if constexpr (requires { scenario.victoryPoints; }) {
        facts = Text("{}, to {}", facts, catan::targetText(scenario));
    }
    post.paragraph(sentences({Text("{}.", facts), when(!about.author.empty(), Text("By {}.", about.author)),
                              when(!about.version.empty(), Text("Version {}.", about.version)),
                              when(!about.licence.empty(), Text("Licence: {}.", about.licence))}));
    post.prose(about.description);
    std::vector<Text> rules;
    for (const auto module : everyModule<typename Scenario::Module>()) {
        if (!scenario.uses(module)) {
            continue;
        }
        const ModuleFacts& known = factsOf(module);
        rules.push_back(sentences({Text("{}.", module), when(known.credit != nullptr, Text(known.credit))}));
        for (const OptionSpec* option : known.options) {
            if (const int value = scenario.options.valueOf(*option); value != option->fallback) {
                rules.back() =
                    sentences({rules.back(), Text("{}: {}.", Text(option->label), valueInWords(*option, value))});
            }
        }
    }
    post.list(QObject::tr("Rules in play"), rules, false);
}

Illustration oneBelowAnother(const std::vector<Portrait>& portraits) {
    double width = 45;
    for (const Portrait& each : portraits) {
        width = std::max(width, each.picture.bounds.width());
    }
    const Style style{art::Typeface::Heading, std::max(4.5, width / 35), art::palette::ink, Qt::AlignHCenter};
    std::vector<Item> items;
    double top = 0;
    for (const auto& [picture, caption] : portraits) {
        top += items.empty() ? 0 : style.lineHeight() / 2;
        if (!caption.empty()) {
            items.push_back({label(capitalised(caption), style, width), {0, top}});
            top += style.lineHeight() * 1.2;
        }
        items.push_back(
            {picture.drawing, QPointF(width / 2 - picture.bounds.center().x(), top - picture.bounds.top())});
        top += picture.bounds.height();
    }
    return {grouped(std::move(items)), {0, 0, width, top}};
}

} // namespace

QImage forumPicture(const AnyScenario& scenario, const files::Library& library) {
    constexpr double pixelsAcross = 1400;
    constexpr double finest = 6;
    const Settings settings;
    noteUnusablePictures(scenario, library, {Part::Map});
    noteArtLettering(scenario, library, {Part::Map});
    const Illustration picture = oneBelowAnother(partsOf(scenario, library, settings)->portraits());
    const QRectF bounds = grown(picture.bounds, 4);
    return imageOf({.size = bounds.size(), .items = {{picture.drawing, -bounds.topLeft()}}},
                   std::min({finest, pixelsAcross / bounds.width(), 3 * pixelsAcross / bounds.height()}));
}

QString forumText(const AnyScenario& scenario, const files::Library& library, Markup markup) {
    const About& about = aboutOf(scenario);
    const Settings settings;
    noteUnusablePictures(scenario, library, {Part::Rules});
    PostWriter post;
    post.heading(titleOf(about));
    std::visit([&](const auto& value) { writeFacts(post, value, gameOf(scenario)); }, scenario);
    std::vector<Text> components;
    for (const OwnComponent& component : about.components) {
        components.push_back(
            sentences({Text("{} × {}.", component.count, component.name), Text::verbatim(component.text)}));
    }
    post.list(QObject::tr("Made for this scenario"), components, false);
    post.list(QObject::tr("Setting up"), partsOf(scenario, library, settings)->setUpSteps(), true);
    post.passages(QObject::tr("Special rules"), ownRulesOf(scenario, library));
    for (const HouseRule& rule : about.rules) {
        post.heading(translated(rule.phase == Phase::Preparation ? Text("{} (in {})", headingOf(rule), *rule.phase)
                                                                 : headingOf(rule)));
        post.prose(rule.text);
        if (!rule.picture.empty()) {
            art::Misprints::note(Text("a post cannot hold the picture of the rule “{}”", headingOf({rule.title})));
        }
    }
    if (const Text credits = creditsOfSets(scenario, library); !credits.empty()) {
        post.heading(QObject::tr("Credits"));
        post.paragraph(credits);
    }
    return (markup == Markup::Markdown ? markdownOf(post.blocks) : bbCodeOf(post.blocks)) + '\n';
}

} // namespace tilewright::print
