#include "views/panels/own/rule_text_page.h"

#include "model/carcassonne/modules/texts.h"
#include "model/carcassonne/preparation.h"
#include "model/catan/modules/texts.h"
#include "model/common/overloaded.h"
#include "views/panels/icons.h"
#include "views/panels/own/choose_artwork.h"
#include "views/panels/own/sheet_preview.h"
#include "views/panels/typing.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTreeWidget>

namespace tilewright::views {
namespace {

std::vector<Paragraph> paragraphsIn(const Document& document) {
    const auto ofTiles = [&](const carcassonne::Scenario& set) {
        return ruleSectionsOf(set, prepare(set, document.library().of(set)));
    };
    return paragraphsOf(std::visit(Overloaded{[](const catan::Scenario& map) { return ruleSectionsOf(map); }, ofTiles},
                                   document.scenario()));
}

QString ownOrUsual(const std::string& own, const Text& usual) {
    return QString::fromStdString(own.empty() ? usual.str() : own);
}

} // namespace

RuleTextPage::RuleTextPage(Editor& editor)
    : Page(editor), list_(new QTreeWidget), title_(new QLineEdit), phase_(new QComboBox), text_(new QPlainTextEdit),
      note_(new QLabel), picture_(new QPushButton), remove_(new QPushButton), preview_(new SheetPreview(document())) {
    list_->setObjectName("paragraphs");
    list_->setAccessibleName(tr("Rules and paragraphs"));
    list_->setHeaderLabels({tr("Paragraph"), tr("Words")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* splitter = new QSplitter;
    splitter->addWidget(buildForm());
    splitter->addWidget(preview_);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({3600, 6400});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(list_);

    connect(list_, &QTreeWidget::currentItemChanged, this, [this] {
        typing_ = filling_ ? typing_ : document().newGesture();
        fillForm();
    });
    connect(title_, &QLineEdit::textEdited, this, &RuleTextPage::storeForm);
    connect(text_, &QPlainTextEdit::textChanged, this, &RuleTextPage::storeForm);
    connect(phase_, &QComboBox::activated, this, &RuleTextPage::storeForm);
    connect(picture_, &QPushButton::clicked, this, &RuleTextPage::togglePicture);
    connect(remove_, &QPushButton::clicked, this, &RuleTextPage::removeOrRestore);
    connect(&document(), &Document::changed, this, &RuleTextPage::followDocument);
}

QWidget* RuleTextPage::buildForm() {
    title_->setObjectName("rule-title");
    title_->setAccessibleName(tr("Title"));
    text_->setObjectName("rule-text");
    text_->setAccessibleName(tr("Text"));
    text_->setTabChangesFocus(true);
    phase_->setAccessibleName(tr("Applies to"));
    phase_->addItems(QStringList(tr("The whole game")) + titlesOf<Phase>());
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);
    remove_->setObjectName("remove-rule");

    QAction* adding = shelve(Shelf::EditMenu, tr("New &Rule"), "plus-square", Qt::CTRL | Qt::Key_T,
                             tr("Add a house rule"), [this] { addRule(); });
    auto* add = new QPushButton(adding->icon(), tr("New rule"));
    add->setObjectName("add-rule");
    connect(add, &QPushButton::clicked, adding, &QAction::trigger);

    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->addWidget(list_, 0, 0, 1, 3);
    grid->addWidget(title_, 1, 0, 1, 2);
    grid->addWidget(phase_, 1, 2);
    grid->addWidget(text_, 2, 0, 1, 3);
    grid->addWidget(note_, 3, 0, 1, 3);
    grid->addWidget(add, 4, 0);
    grid->addWidget(picture_, 4, 1);
    grid->addWidget(remove_, 4, 2);
    grid->setRowStretch(0, 3);
    grid->setRowStretch(2, 2);
    return form;
}

bool RuleTextPage::canShowFinding(const files::Finding& finding) const {
    return finding.rule().id == rewordingStale.id;
}

void RuleTextPage::showFinding(const files::Finding* finding) {
    for (std::size_t index = 0; finding != nullptr && index < paragraphs_.size(); ++index) {
        const ItemPath item = ItemPath("rewordings") / paragraphs_[index].id;
        if (std::visit([&](const auto& problem) { return problem.items.front() == item; }, finding->problem)) {
            choose(about().rules.size() + index);
        }
    }
}

void RuleTextPage::showEvent(QShowEvent*) {
    followDocument();
}

std::size_t RuleTextPage::row() const {
    return static_cast<std::size_t>(std::max(list_->currentIndex().row(), 0));
}

const HouseRule* RuleTextPage::chosenRule() const {
    return row() < about().rules.size() ? &about().rules[row()] : nullptr;
}

const Paragraph* RuleTextPage::chosenParagraph() const {
    const std::size_t index = row() - about().rules.size();
    return index < paragraphs_.size() ? &paragraphs_[index] : nullptr;
}

void RuleTextPage::choose(std::size_t row) {
    list_->setCurrentItem(list_->topLevelItem(static_cast<int>(row)));
}

void RuleTextPage::followDocument() {
    if (!isVisible()) {
        return;
    }
    paragraphs_ = paragraphsIn(document());
    const std::size_t count = about().rules.size() + paragraphs_.size();
    while (list_->topLevelItemCount() > static_cast<int>(count)) {
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    }
    int next = 0;
    const auto show = [&](const QString& name, const QString& words, const QIcon& icon) {
        QTreeWidgetItem* item =
            next < list_->topLevelItemCount() ? list_->topLevelItem(next) : new QTreeWidgetItem(list_);
        item->setText(0, name);
        item->setToolTip(0, plainToolTip(name));
        item->setText(1, words);
        item->setIcon(1, icon);
        ++next;
    };
    for (const HouseRule& rule : about().rules) {
        show(QString::fromStdString(rule.title), tr("house rule"), {});
    }
    for (const Paragraph& paragraph : paragraphs_) {
        const Rewording* own = rewordingOf(about(), paragraph.id);
        const bool stale = own != nullptr && own->was != paragraph.body.str();
        const QString section = QString::fromStdString(paragraph.id).section('/', 0, -2).replace('/', " › ");
        const QString title = translated(paragraph.title);
        show(capitalised(section) + " › " + (title.isEmpty() ? translated(paragraph.body).simplified() : title),
             stale            ? tr("check")
             : own != nullptr ? tr("reworded")
                              : QString(),
             stale ? iconOf(Severity::Warning) : QIcon());
    }
    choose(row());
    fillForm();
}

void RuleTextPage::fillForm() {
    const HouseRule* rule = chosenRule();
    const Paragraph* paragraph = chosenParagraph();
    if (rule == nullptr && paragraph == nullptr) {
        return;
    }
    const Rewording* reworded = paragraph != nullptr ? rewordingOf(about(), paragraph->id) : nullptr;
    const Rewording own = reworded != nullptr ? *reworded : Rewording();
    const QString title =
        rule != nullptr ? QString::fromStdString(rule->title) : ownOrUsual(own.title, paragraph->title);
    const QString text = rule != nullptr ? QString::fromStdString(rule->text) : ownOrUsual(own.text, paragraph->body);
    // What is being typed stays as it is, even while it is empty.
    if (!filling_) {
        const QScopedValueRollback filling(filling_, true);
        title_->setText(title);
        text_->setPlainText(text);
    }
    title_->setEnabled(rule != nullptr || !paragraph->title.empty());
    phase_->setEnabled(rule != nullptr);
    phase_->setCurrentIndex(rule != nullptr && rule->phase ? static_cast<int>(*rule->phase) + 1 : 0);
    picture_->setEnabled(rule != nullptr);
    picture_->setText(rule == nullptr || rule->picture.empty() ? tr("Picture…") : tr("No picture"));
    remove_->setEnabled(rule != nullptr || reworded != nullptr);
    remove_->setText(rule != nullptr ? tr("Remove") : tr("Usual words"));
    note_->setText(rule != nullptr       ? tr("Markdown: **bold**, *italic*, and “- ” for a list.")
                   : reworded == nullptr ? tr("Type over it to reword or translate it.")
                   : own.was == paragraph->body.str()
                       ? QString()
                       : tr("The rule has changed to: %1").arg(translated(paragraph->body)));
    preview_->follow(rule != nullptr ? title : text);
}

void RuleTextPage::storeForm() {
    if (filling_) {
        return;
    }
    const QScopedValueRollback filling(filling_, true);
    const std::string title = title_->text().toStdString();
    const std::string text = typedText(*text_).toStdString();
    const int phase = phase_->currentIndex();
    const auto store = [&](About& next) {
        if (const Paragraph* paragraph = chosenParagraph()) {
            reword(next, *paragraph, title, text);
        } else if (chosenRule() != nullptr) {
            HouseRule& rule = next.rules[row()];
            rule = {title, text, phase == 0 ? std::nullopt : std::optional(static_cast<Phase>(phase - 1)),
                    rule.picture};
        }
    };
    document().editAbout(tr("Write a rule"), store, typing_);
}

void RuleTextPage::addRule() {
    document().editAbout(tr("Add a rule"), [](About& next) { next.rules.push_back({tr("New rule").toStdString()}); });
    choose(about().rules.size() - 1);
    title_->setFocus();
    title_->selectAll();
}

void RuleTextPage::togglePicture() {
    // Enough for two thirds of a page at 250 dots an inch.
    constexpr int pixels = 1200;
    const std::size_t index = row();
    if (const auto picture = chosenRule()->picture.empty() ? chooseArtwork(this, pixels) : std::optional(Artwork());
        picture && index < about().rules.size()) {
        document().editAbout(tr("Change picture"), [&](About& next) { next.rules[index].picture = *picture; });
    }
}

void RuleTextPage::removeOrRestore() {
    document().editAbout(remove_->text(), [this](About& next) {
        if (const Paragraph* paragraph = chosenParagraph()) {
            reword(next, *paragraph, {}, {});
        } else {
            next.rules.erase(next.rules.begin() + static_cast<std::ptrdiff_t>(row()));
        }
    });
}

} // namespace tilewright::views
