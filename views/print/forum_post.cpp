#include "views/print/forum_post.h"

#include "model/carcassonne/modules/modules.h"
#include "model/catan/modules/modules.h"
#include "model/catan/set_ups.h"
#include "views/print/stock.h"
#include "views/print/text/rule_sheet.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace tilewright::print {
namespace {

/// Writes one post. Nothing that it is given can turn into markup.
class PostWriter {
public:
    explicit PostWriter(Markup markup) : markdown_(markup == Markup::Markdown) {}

    void heading(const QString& text) { blocks_ << (markdown_ ? "## " + plain(text) : "[b]" + plain(text) + "[/b]"); }

    void paragraph(const Text& text) {
        if (!text.empty()) {
            blocks_ << plain(translated(text));
        }
    }

    void list(const QString& title, const std::vector<Text>& items, bool numbered) {
        QStringList lines;
        for (const Text& item : items) {
            lines << (!markdown_ ? "[*]"
                      : numbered ? QString("%1. ").arg(lines.size() + 1)
                                 : "- ") +
                         plain(translated(item));
        }
        if (!lines.isEmpty()) {
            heading(title);
            blocks_ << (markdown_ ? lines.join('\n')
                                  : (numbered ? "[list=1]\n" : "[list]\n") + lines.join('\n') + "\n[/list]");
        }
    }

    /// The designer's Markdown, with its paragraphs, list items, bold and italics.
    void prose(const std::string& source) {
        QTextDocument document;
        document.setMarkdown(QString::fromStdString(source),
                             {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            QString line = block.textList() == nullptr ? "" : markdown_ ? "- " : "• ";
            for (auto part = block.begin(); !part.atEnd(); ++part) {
                line += stressed(part.fragment());
            }
            blocks_ << line;
        }
    }

    QString finish() {
        blocks_.removeAll(QString());
        return blocks_.join("\n\n") + '\n';
    }

private:
    QString plain(QString text) const {
        static const QRegularExpression special(R"(([\\`*_\[\]<>#|~&]))");
        static const QRegularExpression breaks("[\r\n]+");
        text.replace(breaks, " ").remove(QChar::ObjectReplacementCharacter);
        // BBCode has no escape that all forums know, but none takes a bracket and a word joiner for a tag.
        return markdown_ ? text.replace(special, "\\\\1") : text.replace('[', QString('[') + QChar(0x2060));
    }

    QString stressed(const QTextFragment& fragment) const {
        QString text = plain(fragment.text());
        if (fragment.charFormat().fontItalic() ||
            fragment.charFormat().fontUnderline() != fragment.charFormat().isAnchor()) {
            text = markdown_ ? '*' + text + '*' : "[i]" + text + "[/i]";
        }
        if (fragment.charFormat().fontWeight() >= QFont::Bold) {
            text = markdown_ ? "**" + text + "**" : "[b]" + text + "[/b]";
        }
        return text;
    }

    bool markdown_;
    QStringList blocks_;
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
        facts = Text("{}, to {} points", facts, scenario.victoryPoints);
    }
    post.paragraph(sentences({Text("{}.", facts), when(!about.author.empty(), Text("By {}.", about.author)),
                              when(!about.version.empty(), Text("Version {}.", about.version)),
                              when(!about.licence.empty(), Text("Licence: {}.", about.licence))}));
    post.prose(about.description);
    std::vector<Text> rules;
    for (const auto module : every<typename Scenario::Module>) {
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

} // namespace

QImage forumPicture(const AnyScenario& scenario, const files::Library& library) {
    constexpr double pixelsAcross = 1400;
    constexpr double finest = 6;
    const Settings settings;
    const Illustration picture = partsOf(scenario, library, settings)->portrait();
    const QRectF bounds = grown(picture.bounds, 4);
    return imageOf({.size = bounds.size(), .items = {{picture.drawing, -bounds.topLeft()}}},
                   std::min(finest, pixelsAcross / std::max(bounds.width(), bounds.height())));
}

QString forumText(const AnyScenario& scenario, const files::Library& library, Markup markup) {
    const About& about = aboutOf(scenario);
    const Settings settings;
    PostWriter post(markup);
    post.heading(titleOf(about));
    std::visit([&](const auto& value) { writeFacts(post, value, gameOf(scenario)); }, scenario);
    std::vector<Text> components;
    for (const OwnComponent& component : about.components) {
        components.push_back(
            sentences({Text("{} × {}.", component.count, component.name), Text::verbatim(component.text)}));
    }
    post.list(QObject::tr("Made for this scenario"), components, false);
    post.list(QObject::tr("Setting up"), partsOf(scenario, library, settings)->setUpSteps(), true);
    for (const HouseRule& rule : about.rules) {
        post.heading(QString::fromStdString(rule.title));
        post.prose(rule.text);
    }
    return post.finish();
}

} // namespace tilewright::print
