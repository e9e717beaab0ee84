#include "views/panels/own/translation_page.h"

#include "views/panels/icons.h"
#include "views/panels/parts.h"
#include "views/panels/typing.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTreeWidget>

namespace tilewright::views {
namespace {

using files::VersionState;

QString onOneLine(const std::string& words) {
    constexpr qsizetype longest = 200;
    return QString::fromStdString(words).left(longest).simplified();
}

QString remarkOn(const files::TextAndVersion& text) {
    switch (text.state) {
    case VersionState::Bundled:
        return TranslationPage::tr("This text came with Tilewright, and so does its translation. Type over it to use "
                                   "your own.");
    case VersionState::Outdated:
        return TranslationPage::tr("The original has changed since it was translated. Until you mend or confirm the "
                                   "translation, the original is printed.");
    case VersionState::Missing:
        return TranslationPage::tr("Without a translation, the original is printed.");
    default:
        return {};
    }
}

void offerLanguage(QComboBox& box, const std::string& code) {
    for (int index = 0; index < box.count(); ++index) {
        if (files::isSameLanguage(box.itemData(index).toString().toStdString(), code)) {
            return;
        }
    }
    box.addItem(translated(files::nameOfLanguage(code)), QString::fromStdString(code));
}

void chooseLanguage(QComboBox& box, const std::string& code) {
    for (int index = 0; index < box.count(); ++index) {
        if (files::isSameLanguage(box.itemData(index).toString().toStdString(), code)) {
            box.setCurrentIndex(index);
        }
    }
}

} // namespace

TranslationPage::TranslationPage(Editor& editor)
    : Page(editor), original_(new QComboBox), target_(new QComboBox), progress_(makeParagraph()),
      list_(new QTreeWidget), source_(new QPlainTextEdit), words_(new QPlainTextEdit), plural_(new QLineEdit),
      gender_(new QComboBox), remark_(makeParagraph()), holds_(new QPushButton(tr("The Translation Still Holds"))) {
    list_->setObjectName("own-texts");
    list_->setAccessibleName(tr("Texts"));
    list_->setHeaderLabels({tr("What"), tr("Original"), tr("Translation")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this] { isFilling_ ? void() : showCurrent(); });
    connect(list_, &QTreeWidget::itemActivated, words_, qOverload<>(&QWidget::setFocus));

    auto* body = new QHBoxLayout;
    body->addWidget(list_, 3);
    body->addWidget(makeForm(), 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 8);
    layout->addLayout(makeLanguageRow());
    layout->addWidget(makeParagraph(tr("Tilewright words its own rules in each language that it knows. Give your texts "
                                       "a version here, and choose the kit's language under Print.")));
    layout->addLayout(body, 1);
    setFocusProxy(list_);
    connect(&document(), &Document::changed, this, [this] { isVisible() ? refresh() : void(); });
}

QLayout* TranslationPage::makeLanguageRow() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& title, QComboBox* box, const char* name) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        row->addWidget(new QLabel(title));
        row->addWidget(box);
        row->addSpacing(12);
    };
    add(tr("Written in"), original_, "original-language");
    add(tr("Translate into"), target_, "target-language");
    row->addWidget(progress_, 1);
    connect(original_, &QComboBox::activated, this, [this] {
        document().editAbout(tr("Change the scenario's language"),
                             [&](About& next) { next.language = original_->currentData().toString().toStdString(); });
    });
    connect(target_, &QComboBox::activated, this, &TranslationPage::refresh);
    return row;
}

QWidget* TranslationPage::makeForm() {
    details_ = new QWidget;
    // In Qt 6.4 a QFormLayout with a hidden row and a wrapping label writes past its own memory.
    auto* form = new QVBoxLayout(details_);
    form->setContentsMargins(6, 0, 0, 0);
    grammar_ = new QWidget;
    auto* grammar = new QFormLayout(grammar_);
    grammar->setContentsMargins({});
    source_->setReadOnly(true);
    source_->setFocusPolicy(Qt::ClickFocus);
    words_->setTabChangesFocus(true);
    words_->setObjectName("translation");
    plural_->setObjectName("translation-plural");
    gender_->setObjectName("translation-gender");
    holds_->setObjectName("translation-holds");
    gender_->addItems(QStringList(tr("As the name suggests")) + titlesOf<Gender>());
    for (const auto& [title, field] : {std::pair(tr("Original"), source_), {tr("Translation"), words_}}) {
        field->setAccessibleName(title);
        field->setMinimumHeight(2 * fontMetrics().height());
        form->addWidget(new QLabel(title));
        form->addWidget(field, 1);
    }
    grammar->addRow(tr("Plural"), plural_);
    grammar->addRow(tr("Gender"), gender_);
    form->addWidget(grammar_);
    form->addWidget(remark_);
    form->addWidget(holds_, 0, Qt::AlignLeft);
    connect(words_, &QPlainTextEdit::textChanged, this, &TranslationPage::store);
    connect(plural_, &QLineEdit::textEdited, this, &TranslationPage::store);
    connect(gender_, &QComboBox::activated, this, &TranslationPage::store);
    connect(holds_, &QPushButton::clicked, this, &TranslationPage::store);
    return details_;
}

bool TranslationPage::canShowFinding(const files::Finding& finding) const {
    return finding.rule().id == files::textUntranslated.id || finding.rule().id == files::translationOutdated.id;
}

void TranslationPage::showFinding(const files::Finding* finding) {
    if (finding == nullptr) {
        return;
    }
    const ItemPath item = std::visit([](const auto& problem) { return problem.items.front(); }, finding->problem);
    fillLanguages();
    for (const Translation& translation : aboutOf(document().scenario()).translations) {
        if (item.isWithin(ItemPath("translations") / translation.language)) {
            chooseLanguage(*target_, translation.language);
        }
    }
    refresh();
    for (int row = 0; const files::TextAndVersion& text : texts_) {
        if (item == item.parent() / text.original.key) {
            list_->setCurrentItem(list_->topLevelItem(row));
        }
        ++row;
    }
}

void TranslationPage::showEvent(QShowEvent*) {
    refresh();
}

void TranslationPage::fillLanguages() {
    const About& about = aboutOf(document().scenario());
    const std::string original = files::originalLanguageOf(about);
    const std::string chosen = target();
    std::vector<std::string> codes{original};
    std::ranges::transform(about.translations, std::back_inserter(codes), &Translation::language);
    for (const Word& language : wordsOf<LanguageId>()) {
        codes.emplace_back(language.key);
    }
    original_->clear();
    target_->clear();
    for (const std::string& code : codes) {
        offerLanguage(*original_, code);
        files::isSameLanguage(code, original) ? void() : offerLanguage(*target_, code);
    }
    chooseLanguage(*target_, chosen);
}

void TranslationPage::refresh() {
    const bool isTyping = isFilling_;
    const QScopedValueRollback filling(isFilling_, true);
    fillLanguages();
    texts_ = files::versionsOf(document().scenario(), target());
    while (list_->topLevelItemCount() > std::ssize(texts_)) {
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    }
    for (int row = 0; const files::TextAndVersion& text : texts_) {
        QTreeWidgetItem* item =
            row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
        item->setText(0, translated(text.original.label));
        item->setText(1, onOneLine(text.original.words.singular));
        item->setText(2, onOneLine(text.version.singular));
        item->setIcon(2, text.printsOriginal()
                             ? iconOf(text.state == VersionState::Outdated ? Severity::Warning : Severity::Note)
                             : QIcon());
        item->setToolTip(2, plainToolTip(remarkOn(text)));
        ++row;
    }
    if (list_->currentItem() == nullptr) {
        list_->setCurrentItem(list_->topLevelItem(0));
    }
    const auto open = std::ranges::count_if(texts_, &files::TextAndVersion::printsOriginal);
    progress_->setText(texts_.empty() ? tr("This scenario has no texts of its own yet.")
                                      : tr("Translated: %1 of %2").arg(std::ssize(texts_) - open).arg(texts_.size()));
    isTyping ? showState() : showCurrent();
}

void TranslationPage::showCurrent() {
    const QScopedValueRollback filling(isFilling_, true);
    const files::TextAndVersion* text = current();
    const Noun version = text != nullptr ? text->version : Noun();
    typing_ = document().newGesture();
    source_->setPlainText(text != nullptr ? QString::fromStdString(text->original.words.singular) : QString());
    words_->setPlainText(QString::fromStdString(version.singular));
    plural_->setText(QString::fromStdString(version.plural));
    gender_->setCurrentIndex(version.gender ? static_cast<int>(*version.gender) + 1 : 0);
    showState();
}

void TranslationPage::showState() {
    const files::TextAndVersion* text = current();
    details_->setEnabled(text != nullptr);
    grammar_->setVisible(text != nullptr && text->original.isName);
    grammar_->setEnabled(text != nullptr && text->state != VersionState::Missing);
    remark_->setText(text != nullptr ? remarkOn(*text) : QString());
    holds_->setVisible(text != nullptr && text->state == VersionState::Outdated);
}

void TranslationPage::store() {
    if (isFilling_ || current() == nullptr) {
        return;
    }
    const QScopedValueRollback filling(isFilling_, true);
    const files::TextAndVersion text = *current();
    const std::string typed = typedText(*words_).toStdString();
    const Noun words{text.original.isProse ? typed : QString::fromStdString(typed).simplified().toStdString(),
                     plural_->text().trimmed().toStdString(),
                     gender_->currentIndex() > 0 ? std::optional(static_cast<Gender>(gender_->currentIndex() - 1))
                                                 : std::nullopt};
    document().editAbout(
        tr("Translate a text"),
        [&, language = target()](About& next) { files::setVersion(next, language, text, words); }, typing_);
}

std::string TranslationPage::target() const {
    return target_->currentData().toString().toStdString();
}

const files::TextAndVersion* TranslationPage::current() const {
    const int row = list_->indexOfTopLevelItem(list_->currentItem());
    return row >= 0 && row < std::ssize(texts_) ? &texts_[static_cast<std::size_t>(row)] : nullptr;
}

} // namespace tilewright::views
