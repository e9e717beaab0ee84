#include "views/panels/rules/sentence_view.h"

#include "model/document/labels.h"
#include "model/rules/offers.h"
#include "model/rules/wording.h"
#include "views/panels/icons.h"
#include "views/panels/rules/blank_menu.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace tilewright::views {
namespace {

constexpr double sentenceScale = 1.3;
constexpr int indentOfALevel = 22;

QColor tinted(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

/// An empty blank's label has an article, which does not suit "pay 2" or "along the".
QString promptAfter(const QString& before, QString label) {
    static const QRegularExpression counted(R"((\d|\bthe) $)");
    const QRegularExpression article(SentenceView::tr(R"(\ban? )", "a regular expression for an indefinite article"));
    return (before.contains(counted) ? label.remove(article) : label) + "…";
}

} // namespace

void editRule(RuleHost& host, const rules::PlayedRule& rule, const std::function<void(rules::Term&)>& change,
              const std::optional<rules::Thing>& added, Gesture gesture) {
    const bool isThing = rule.thing != rules::noKind;
    host.edit(
        SentenceView::tr("Change “%1”").arg(QString::fromStdString(rule.name)),
        [&, position = rule.position](std::vector<rules::Thing>& things, rules::OwnRules& own) {
            if (isThing) {
                change(things[position].award);
            } else {
                own.sentences[position].edit([&](rules::Sentence& next) { change(next.body); });
            }
            if (added) {
                things.push_back(*added);
            }
        },
        gesture);
}

SentenceView::SentenceView(RuleHost& host) : host_(host) {
    setObjectName("sentence");
    setAccessibleName(tr("The rule"));
    setOpenLinks(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    document()->setDocumentMargin(14);
    document()->setUndoRedoEnabled(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
    connect(this, &QTextBrowser::anchorClicked, this, &SentenceView::openMenu);
}

QSize SentenceView::sizeHint() const {
    constexpr int least = 180;
    return {400, std::max(least, qCeil(document()->size().height()) + 2 * frameWidth() + 4)};
}

QTextCharFormat SentenceView::formatOf(const rules::Node* node) const {
    QTextCharFormat format;
    format.setFontPointSize(font().pointSizeF() * sentenceScale);
    if (node == nullptr) {
        return format;
    }
    const auto problem = std::ranges::find(host_.problems(), node, &RuleProblem::node);
    const bool isLeaf = node->word == nullptr || node->blanks.empty();
    if (node->text.empty()) {
        format.setBackground(tinted(colourOf(Severity::Warning), 90));
        format.setFontItalic(true);
    } else if (isLeaf) {
        format.setBackground(tinted(palette().color(QPalette::Highlight), 45));
        format.setFontWeight(QFont::DemiBold);
    }
    if (problem != host_.problems().end() && !node->text.empty()) {
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colourOf(problem->severity));
        format.setToolTip(plainToolTip(problem->message));
    } else if (host_.isOwn(rule_->source) && !isLeaf) {
        format.setUnderlineStyle(QTextCharFormat::DotLine);
        format.setUnderlineColor(palette().color(QPalette::PlaceholderText));
    }
    if (host_.isOwn(rule_->source)) {
        format.setAnchor(true);
        format.setAnchorHref("term:" + QString::number(node->index));
    }
    return format;
}

void SentenceView::show(const rules::PlayedRule& rule) {
    rule_ = &rule;
    worded_.clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    QTextBlockFormat line;
    line.setLineHeight(145, QTextBlockFormat::ProportionalHeight);
    cursor.setBlockFormat(line);
    for (const rules::Fragment& fragment : fragmentsOf(host_.program(), *rule.root)) {
        if (fragment.indent) {
            line.setLeftMargin(indentOfALevel * *fragment.indent);
            cursor.insertBlock(line);
        }
        // The spaces and signs round a word are no part of what is clicked.
        const QString text =
            QString::fromStdString(fragment.text).simplified().isEmpty() ? " " : QString::fromStdString(fragment.text);
        static const QRegularExpression parts(R"(\A([\s,;:.]*)(.*?)([\s,;:.]*)\z)",
                                              QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpressionMatch match = parts.match(text);
        const bool isWords = fragment.node != nullptr && fragment.node->word != nullptr;
        const QString core = isWords ? match.captured(2) : text;
        cursor.insertText(isWords ? match.captured(1) : QString(), formatOf(nullptr));
        cursor.insertText(
            fragment.node != nullptr && fragment.node->text.empty() ? promptAfter(cursor.block().text(), core) : core,
            formatOf(fragment.node));
        cursor.insertText(isWords ? match.captured(3) : QString(), formatOf(nullptr));
        if (!core.isEmpty()) {
            worded_.insert(fragment.node);
        }
    }
    if (host_.isOwn(rule.source)) {
        addRefinements(cursor, *rule.root);
    }
    cursor.endEditBlock();
}

void SentenceView::addRefinements(QTextCursor& cursor, const rules::Node& root) {
    QTextBlockFormat line;
    line.setTopMargin(12);
    cursor.insertBlock(line);
    for (int index = 0; const rules::Offer& offer : refinementsOf(root)) {
        QTextCharFormat link;
        link.setAnchor(true);
        link.setAnchorHref("refine:" + QString::number(index++));
        link.setForeground(palette().link());
        cursor.insertText(QString("+ " + translated(offer.label)).replace(' ', QChar::Nbsp), link);
        cursor.insertText("     ", QTextCharFormat());
    }
}

void SentenceView::openMenu(const QUrl& link) {
    const auto index = link.path().toUInt();
    if (link.scheme() == "refine") {
        return editRule(host_, *rule_, refinementsOf(*rule_->root).at(index).apply);
    }
    QRect words;
    for (QTextBlock block = document()->begin(); block.isValid() && words.isNull(); block = block.next()) {
        for (auto run = block.begin(); !run.atEnd() && words.isNull(); ++run) {
            if (run.fragment().charFormat().anchorHref() == link.toString()) {
                QTextCursor start(document());
                start.setPosition(run.fragment().position());
                words = cursorRect(start);
            }
        }
    }
    auto* menu = new BlankMenu(host_, *rule_, host_.program().node(index), worded_, this);
    menu->popup(viewport()->mapToGlobal(words.bottomLeft()));
}

} // namespace tilewright::views
