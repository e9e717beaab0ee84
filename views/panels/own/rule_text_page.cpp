#include "views/panels/own/rule_text_page.h"

#include "model/common/rewording.h"
#include "views/panels/icons.h"
#include "views/panels/own/choose_artwork.h"
#include "views/panels/own/sheet_preview.h"
#include "views/panels/parts.h"
#include "views/panels/typing.h"
#include "views/print/book/reading_matter.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>

namespace tilewright::views {
namespace {

/// Where a rule of the designer's can be put.
struct RulePlace {
    std::optional<Phase> phase;
    std::optional<BookSection> section;
};

std::vector<RulePlace> rulePlaces() {
    using enum BookSection;
    std::vector<RulePlace> places(1);
    for (const Phase phase : every<Phase>) {
        places.push_back({phase});
    }
    for (const BookSection section : {Story, Contents, Variants, Expansions, Examples, Credits, Aid}) {
        places.push_back({.section = section});
    }
    return places;
}

int placeOf(const HouseRule& rule) {
    const std::vector<RulePlace> places = rulePlaces();
    const auto found = std::ranges::find_if(places, [&](const RulePlace& place) {
        return rule.section ? place.section == rule.section : place.phase == rule.phase;
    });
    return found == places.end() ? 0 : static_cast<int>(found - places.begin());
}

QString keyOfRow(const QTreeWidgetItem* row) {
    return row != nullptr ? row->data(0, Qt::UserRole).toString() : QString();
}

} // namespace

RuleTextPage::RuleTextPage(Editor& editor)
    : Page(editor), list_(new QTreeWidget), up_(new QToolButton), down_(new QToolButton), title_(new QLineEdit),
      detail_(new QLineEdit), place_(new QComboBox), text_(new QPlainTextEdit), note_(makeParagraph()),
      picture_(new QPushButton), remove_(new QPushButton), preview_(new SheetPreview(document())) {
    list_->setObjectName("paragraphs");
    list_->setAccessibleName(tr("Sections and paragraphs"));
    list_->setHeaderLabels({tr("Rulebook"), tr("Words")});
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

    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (!filling_) {
            choose(keyOfRow(row));
        }
    });
    connect(list_, &QTreeWidget::itemChanged, this, &RuleTextPage::storeTick);
    for (const auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed}) {
        connect(list_, signal, this, [this](const QTreeWidgetItem* row) {
            if (!filling_) {
                opened_[keyOfRow(row)] = row->isExpanded();
                keyOfRow(row) == captionsKey ? fillList() : void();
            }
        });
    }
    connect(title_, &QLineEdit::textEdited, this, &RuleTextPage::storeForm);
    connect(detail_, &QLineEdit::textEdited, this, &RuleTextPage::storeForm);
    connect(text_, &QPlainTextEdit::textChanged, this, &RuleTextPage::storeForm);
    connect(place_, &QComboBox::activated, this, &RuleTextPage::storePlace);
    connect(picture_, &QPushButton::clicked, this, &RuleTextPage::togglePicture);
    connect(remove_, &QPushButton::clicked, this, &RuleTextPage::removeOrRestore);
    connect(&document(), &Document::changed, this, &RuleTextPage::followDocument);
}

QLayout* RuleTextPage::buildListButtons() {
    QAction* adding = shelve(Shelf::EditMenu, tr("New &Rule"), "plus-square", Qt::CTRL | Qt::Key_T,
                             tr("Add a rule in your own words"), [this] { add(BookList::Rules); });
    auto* addRule = new QPushButton(adding->icon(), tr("New rule"));
    addRule->setObjectName("add-rule");
    connect(addRule, &QPushButton::clicked, adding, &QAction::trigger);

    auto* addOther = new QPushButton(tr("Add"));
    addOther->setObjectName("add-to-rulebook");
    auto* menu = new QMenu(addOther);
    menu->addAction(tr("A &row of the table"), this, [this] { add(BookList::Rows); });
    menu->addAction(tr("A line on the player &aid"), this, [this] { add(BookList::AidLines); });
    menu->addAction(tr("A &version to the history"), this, [this] { add(BookList::History); });
    addOther->setMenu(menu);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(addRule);
    buttons->addWidget(addOther);
    buttons->addStretch();
    for (QToolButton* button : {up_, down_}) {
        const int by = button == up_ ? -1 : 1;
        button->setObjectName(by < 0 ? "move-up" : "move-down");
        button->setText(by < 0 ? tr("Move up") : tr("Move down"));
        button->setToolTip(button->text());
        button->setArrowType(by < 0 ? Qt::UpArrow : Qt::DownArrow);
        connect(button, &QToolButton::clicked, this, [this, by] { move(by); });
        buttons->addWidget(button);
    }
    return buttons;
}

QWidget* RuleTextPage::buildForm() {
    title_->setObjectName("rule-title");
    detail_->setObjectName("rule-detail");
    text_->setObjectName("rule-text");
    text_->setTabChangesFocus(true);
    place_->setObjectName("rule-place");
    place_->setAccessibleName(tr("Where it is printed"));
    for (const auto& [phase, section] : rulePlaces()) {
        place_->addItem(phase     ? titleOf(*phase)
                        : section ? tr("Under “%1”").arg(titleOf(*section))
                                  : tr("The whole game"));
    }
    place_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    place_->setMinimumContentsLength(12);
    remove_->setObjectName("remove-rule");

    auto* head = new QHBoxLayout;
    head->addWidget(title_, 1);
    head->addWidget(detail_, 1);
    head->addWidget(place_, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(picture_);
    foot->addStretch();
    foot->addWidget(remove_);
    auto* form = new QWidget;
    auto* column = new QVBoxLayout(form);
    column->addWidget(list_, 5);
    column->addLayout(buildListButtons());
    column->addLayout(head);
    column->addWidget(text_, 2);
    column->addWidget(note_);
    column->addLayout(foot);
    return form;
}

bool RuleTextPage::canShowFinding(const files::Finding& finding) const {
    return finding.rule().id == rewordingStale.id || finding.rule().id == rewordingUnused.id;
}

void RuleTextPage::showFinding(const files::Finding* finding) {
    for (const Rewording& own : finding != nullptr ? about().rewordings : std::vector<Rewording>()) {
        const ItemPath item = ItemPath("rewordings") / own.paragraph;
        if (std::visit([&](const auto& problem) { return problem.items.front() == item; }, finding->problem)) {
            choose(keyOfParagraph(own.paragraph));
        }
    }
}

void RuleTextPage::showEvent(QShowEvent*) {
    followDocument();
}

const BookItem* RuleTextPage::chosen() const {
    const auto found = rows_.find(chosen_);
    return found == rows_.end() ? nullptr : found->second.first;
}

void RuleTextPage::choose(const QString& key) {
    chosen_ = key;
    typing_ = document().newGesture();
    if (const auto found = rows_.find(key); found != rows_.end()) {
        const QScopedValueRollback filling(filling_, true);
        list_->setCurrentItem(found->second.second);
    }
    fillForm();
}

void RuleTextPage::followDocument() {
    // A caption that is being typed must not be looked for again at each key.
    if (!storing_) {
        captions_.reset();
    }
    if (isVisible()) {
        fillList();
        fillForm();
    }
}

void RuleTextPage::fillList() {
    const QScopedValueRollback filling(filling_, true);
    if (!captions_ && (opened_[captionsKey] || (!storing_ && std::ranges::any_of(about().rewordings, isCaption)))) {
        captions_ = print::captionsOf(document().scenario(), document().library());
    }
    rows_.clear();
    outline_ = outlineOf(document().scenario(), document().library(), captions_);
    fillRows(*list_->invisibleRootItem(), outline_);
    if (!rows_.contains(chosen_)) {
        const QString firstRule = keyInList(BookList::Rules, 0);
        chosen_ = chosen_.isEmpty() && rows_.contains(firstRule) ? firstRule : keyOfRow(list_->currentItem());
    }
    if (!rows_.contains(chosen_)) {
        const BookItem& first = outline_.front();
        chosen_ = first.children.empty() ? first.key : first.children.front().key;
    }
    QTreeWidgetItem* row = rows_.at(chosen_).second;
    if (row->parent() != nullptr) {
        row->parent()->setExpanded(true);
    }
    list_->setCurrentItem(row);
}

/// Rows are used again, since this may be called while the list is handling a click on one.
void RuleTextPage::fillRows(QTreeWidgetItem& parent, const std::vector<BookItem>& items) {
    while (parent.childCount() > std::ssize(items)) {
        delete parent.child(parent.childCount() - 1);
    }
    for (int index = 0; const BookItem& item : items) {
        QTreeWidgetItem* row = index < parent.childCount() ? parent.child(index) : new QTreeWidgetItem(&parent);
        ++index;
        rows_[item.key] = {&item, row};
        row->setData(0, Qt::UserRole, item.key);
        row->setText(0, item.name);
        row->setToolTip(0, plainToolTip(item.name));
        row->setData(0, Qt::CheckStateRole,
                     item.tick ? QVariant(item.isTicked ? Qt::Checked : Qt::Unchecked) : QVariant());
        row->setText(1, item.state);
        row->setIcon(1, item.needsChecking ? iconOf(Severity::Warning) : QIcon());
        row->setChildIndicatorPolicy(item.key == captionsKey ? QTreeWidgetItem::ShowIndicator
                                                             : QTreeWidgetItem::DontShowIndicatorWhenChildless);
        if (&parent == list_->invisibleRootItem()) {
            QFont bold = list_->font();
            bold.setBold(true);
            row->setFont(0, bold);
            fillRows(*row, item.children);
            row->setExpanded(opened_.contains(item.key) ? opened_[item.key] : item.startsOpen);
        }
    }
}

void RuleTextPage::fillForm() {
    const BookItem* item = chosen();
    if (item == nullptr) {
        return;
    }
    const QScopedValueRollback filling(filling_, true);
    const auto& [title, detail, text] = item->fields;
    // What is being typed stays as it is, even while it is empty.
    if (!storing_) {
        title_->setText(QString::fromStdString(title.value_or("")));
        detail_->setText(QString::fromStdString(detail.value_or("")));
        text_->setPlainText(QString::fromStdString(text.value_or("")));
    }
    const QStringList labels = item->labels.isEmpty() ? QStringList{tr("Title"), {}, tr("Text")} : item->labels;
    for (QLineEdit* line : {title_, detail_}) {
        line->setPlaceholderText(labels[line == title_ ? 0 : 1]);
        line->setAccessibleName(line->placeholderText());
        line->setReadOnly(!item->store);
    }
    title_->setVisible(title.has_value());
    detail_->setVisible(detail.has_value());
    text_->setPlaceholderText(text ? labels[2] : QString());
    text_->setAccessibleName(labels[2]);
    text_->setEnabled(text.has_value());
    text_->setReadOnly(!item->store);

    const HouseRule* rule = item->rule ? &about().rules.at(*item->rule) : nullptr;
    place_->setVisible(rule != nullptr);
    place_->setCurrentIndex(rule != nullptr ? placeOf(*rule) : 0);
    picture_->setVisible(rule != nullptr);
    picture_->setText(rule == nullptr || rule->picture.empty() ? tr("Picture…") : tr("No picture"));
    remove_->setEnabled(bool(item->remove));
    remove_->setText(item->isRewording ? tr("Usual words") : tr("Remove"));
    up_->setEnabled(bool(item->move));
    down_->setEnabled(bool(item->move));
    note_->setText(item->note);
    preview_->follow(rule != nullptr || !text ? item->name : QString::fromStdString(*text).section('\n', 0, 0),
                     item->needsFullRules);
}

void RuleTextPage::storeForm() {
    const BookItem* item = chosen();
    if (filling_ || item == nullptr || !item->store) {
        return;
    }
    const QScopedValueRollback storing(storing_, true);
    BookFields typed = item->fields;
    for (const auto& [field, words] : {std::pair{&typed.title, title_->text()},
                                       {&typed.detail, detail_->text()},
                                       {&typed.text, typedText(*text_)}}) {
        *field = *field ? std::optional(words.toStdString()) : std::nullopt;
    }
    AnyScenario next = document().scenario();
    item->store(next, typed);
    document().commit(tr("Write the rulebook"), std::move(next), typing_);
}

void RuleTextPage::storeTick(const QTreeWidgetItem* row) {
    const auto found = rows_.find(keyOfRow(row));
    if (filling_ || found == rows_.end() || !found->second.first->tick) {
        return;
    }
    const BookItem& item = *found->second.first;
    const bool on = row->checkState(0) == Qt::Checked;
    document().editAbout((on ? tr("Print “%1”") : tr("Leave out “%1”")).arg(item.name),
                         [tick = item.tick, on](About& next) { tick(next, on); });
}

void RuleTextPage::storePlace(int place) {
    const auto [phase, section] = rulePlaces().at(static_cast<std::size_t>(place));
    if (const std::optional<std::size_t> index = chosen()->rule) {
        document().editAbout(tr("Move a rule"), [&](About& next) {
            next.rules.at(*index).phase = phase;
            next.rules.at(*index).section = section;
        });
    }
}

void RuleTextPage::add(BookList list) {
    std::size_t index = 0;
    const auto append = [&](auto& items, auto item) {
        index = items.size();
        items.push_back(std::move(item));
    };
    document().editAbout(list == BookList::Rules ? tr("Add a rule") : tr("Add to the rulebook"), [&](About& next) {
        switch (list) {
        case BookList::Rules:
            return append(next.rules, HouseRule{tr("New rule").toStdString()});
        case BookList::Rows:
            return append(next.book.rows, OwnRow{tr("New row").toStdString()});
        case BookList::AidLines:
            return append(next.book.aid, AidLine{tr("Remember").toStdString()});
        case BookList::History:
            // The newest is read first.
            next.history.insert(next.history.begin(), Revision{next.version.empty() ? "1.0" : next.version});
            return;
        }
    });
    choose(keyInList(list, index));
    title_->setFocus();
    title_->selectAll();
}

void RuleTextPage::move(int by) {
    QString key;
    document().editAbout(by < 0 ? up_->text() : down_->text(),
                         [&, shift = chosen()->move](About& next) { key = shift(next, by); });
    choose(key);
}

void RuleTextPage::togglePicture() {
    // Enough for two thirds of a page at 250 dots an inch.
    constexpr int pixels = 1200;
    const std::size_t index = chosen()->rule.value_or(0);
    if (const auto picture =
            about().rules.at(index).picture.empty() ? chooseArtwork(this, pixels) : std::optional(Artwork());
        picture && index < about().rules.size()) {
        document().editAbout(tr("Change picture"), [&](About& next) { next.rules[index].picture = *picture; });
    }
}

void RuleTextPage::removeOrRestore() {
    AnyScenario next = document().scenario();
    chosen()->remove(next);
    document().commit(remove_->text(), std::move(next));
}

} // namespace tilewright::views
