#include "views/panels/rules/own_rules_page.h"

#include "model/rules/edits.h"
#include "views/panels/icons.h"
#include "views/panels/rules/blank_menu.h"
#include "views/panels/rules/gallery_dialog.h"
#include "views/panels/rules/icon_picker.h"
#include "views/panels/rules/pack_form.h"
#include "views/panels/rules/problem_list.h"
#include "views/panels/rules/rule_form.h"
#include "views/panels/rules/thing_form.h"

#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace tilewright::views {
namespace {

using rules::Nature;

enum FormPage { WelcomePage, RulePage, OtherPage };

ItemPath itemOfThing(const rules::Thing& thing) {
    return ItemPath(thing.nature == Nature::Sign ? "symbols" : "things") / thing.id;
}

const std::vector<ItemPath>& itemsOf(const files::Finding& finding) {
    return std::visit([](const auto& problem) -> const std::vector<ItemPath>& { return problem.items; },
                      finding.problem);
}

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({22, 16});
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAccessibleName(action->iconText());
    return button;
}

} // namespace

OwnRulesPage::OwnRulesPage(Editor& editor, std::unique_ptr<RuleHost> host)
    : Page(editor), host_(std::move(host)), list_(new QTreeWidget), forms_(new QStackedWidget),
      ruleForm_(new RuleForm(*host_)), otherForm_(new QScrollArea) {
    otherForm_->setWidgetResizable(true);
    otherForm_->setFrameShape(QFrame::NoFrame);
    forms_->addWidget(buildWelcome());
    forms_->addWidget(ruleForm_);
    forms_->addWidget(otherForm_);
    auto* splitter = new QSplitter;
    splitter->addWidget(buildList());
    splitter->addWidget(forms_);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({2900, 7100});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(list_);

    connect(list_, &QTreeWidget::currentItemChanged, this, [this] {
        if (const int row = list_->currentIndex().row(); !isFilling_ && row >= 0) {
            chosen_ = rows_[static_cast<std::size_t>(row)];
            showChosen();
        }
    });
    connect(ruleForm_, &RuleForm::copied, this,
            [this] { choose({Row::Kind::Rule, {}, host_->own().sentences.size() - 1}); });
    connect(&document(), &Document::changed, this, &OwnRulesPage::followDocument);
}

// The forms use the host to the last.
OwnRulesPage::~OwnRulesPage() {
    list_->disconnect(this);
    delete forms_;
}

QWidget* OwnRulesPage::buildWelcome() {
    auto* welcome = new QLabel(
        tr("<h2>Rules that are played</h2>"
           "<p>What you build here is checked as you edit, played by the bots and on the table, and printed in the "
           "rulebook.</p>"
           "<p><b>Rule</b> starts from a pattern, such as a reward or a ban. Click any word of it to "
           "change that word.</p>"
           "<p><b>Thing</b> declares what rules speak of: a counter, a token, a figure, a deck and more.</p>"
           "<p><b>Pack</b> mixes in a ready-made expansion, which you can read, try and copy from.</p>"));
    welcome->setWordWrap(true);
    welcome->setAlignment(Qt::AlignTop);
    welcome->setMargin(24);
    return welcome;
}

QWidget* OwnRulesPage::buildList() {
    list_->setObjectName("own-rules");
    list_->setAccessibleName(tr("Rules, things and packs"));
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setIconSize(QSize(1, 1) * (fontMetrics().height() + 6));

    QAction* rule = shelve(Shelf::EditMenu, tr("New Played &Rule…"), "plus-square", Qt::CTRL | Qt::Key_T,
                           tr("Add a rule, from a gallery of patterns"), [this] { addRule(); });
    rule->setIconText(tr("Rule"));
    auto* things = new QMenu(tr("New T&hing"), this);
    for (const Nature nature : host_->natures()) {
        things->addAction(titleOf(nature) + "…", this, [this, nature] { addThing(nature); })
            ->setToolTip(tr("Add a %1 that rules can speak of").arg(translated(Text("{}", nature))));
    }
    auto* packs = new QMenu(tr("Mix in a Pac&k"), this);
    packs->addAction(tr("A Bundled Pack"), this, &OwnRulesPage::galleryWanted);
    packs->addAction(tr("Another Designer's File…"), this, &OwnRulesPage::addPackFile)
        ->setEnabled(!document().file().enclosed);
    auto* adding = new QHBoxLayout;
    adding->addWidget(buttonFor(rule));
    for (const auto& [menu, text, tip] :
         {std::tuple(things, tr("Thing"), tr("Declare something for rules to speak of")),
          {packs, tr("Pack"), tr("Mix in an expansion with its things and rules")}}) {
        menu->setIcon(rule->icon());
        menu->menuAction()->setIconText(text);
        menu->menuAction()->setToolTip(tip);
        shelve(Shelf::EditMenu, menu->menuAction());
        adding->addWidget(buttonFor(menu->menuAction()));
    }
    adding->addStretch();

    earlier_ = shelve(Shelf::EditMenu, tr("Fire Rule &Earlier"), "arrow-up", Qt::CTRL | Qt::Key_Up,
                      tr("Rules fire in the order listed"), [this] { moveChosen(-1); });
    later_ = shelve(Shelf::EditMenu, tr("Fire Rule &Later"), "arrow-down", Qt::CTRL | Qt::Key_Down,
                    tr("Rules fire in the order listed"), [this] { moveChosen(1); });
    remove_ = shelve(Shelf::EditMenu, tr("Re&move"), "trash", QKeySequence::Delete,
                     tr("Remove this rule, thing or pack"), [this] { removeChosen(); });
    try_ = shelve(Shelf::ToolsMenu, tr("&Try This Rule"), "play-fill", Qt::CTRL | Qt::Key_Return,
                  tr("Open a game at the moment when this rule first applies"),
                  [this] { ruleOf(chosen_) ? ruleForm_->tryRule() : void(); });
    remove_->setShortcutContext(Qt::WidgetShortcut);
    list_->addAction(remove_);
    earlier_->setIconText(tr("Earlier"));
    later_->setIconText(tr("Later"));
    auto* arranging = new QHBoxLayout;
    for (QAction* action : {earlier_, later_, remove_}) {
        arranging->addWidget(buttonFor(action));
    }
    arranging->addStretch();

    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->addLayout(adding);
    layout->addWidget(list_);
    layout->addLayout(arranging);
    return column;
}

void OwnRulesPage::showEvent(QShowEvent*) {
    followDocument();
}

void OwnRulesPage::followDocument() {
    if (isVisible()) {
        host_->follow();
        things_ = host_->things();
        fillList();
        showChosen();
    }
}

void OwnRulesPage::addRow(const Row& row, const QString& name, std::size_t source, const ItemPath& item,
                          const Emblem& emblem) {
    const std::size_t index = rows_.size();
    rows_.push_back(row);
    const bool isNew = index >= looks_.size();
    QTreeWidgetItem* line = isNew ? new QTreeWidgetItem(list_) : list_->topLevelItem(static_cast<int>(index));
    std::optional<Severity> worst;
    for (const RuleProblem* problem :
         row.kind == Row::Kind::Heading ? std::vector<const RuleProblem*>() : problemsOf(*host_, source, item)) {
        worst = std::min(worst.value_or(problem->severity), problem->severity);
    }
    if (const std::tuple look(row.kind, emblem, worst); isNew || looks_[index] != look) {
        (isNew ? looks_.emplace_back() : looks_[index]) = look;
        const QIcon plain = row.kind == Row::Kind::Rule    ? themedIcon("journal-text")
                            : row.kind == Row::Kind::Thing ? themedIcon("hexagon")
                                                           : QIcon();
        line->setIcon(0, worst && worst != Severity::Note ? iconOf(*worst) : emblem.empty() ? plain : iconOf(emblem));
    }
    QFont lettering = font();
    lettering.setBold(row.kind == Row::Kind::Heading || row.kind == Row::Kind::Pack);
    line->setFont(0, lettering);
    line->setFlags(row.kind == Row::Kind::Heading ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    line->setText(0, name.simplified());
    line->setToolTip(0, plainToolTip(name));
    line->setSizeHint(0, {0, list_->iconSize().height() + 4});
}

void OwnRulesPage::fillList() {
    const QScopedValueRollback filling(isFilling_, true);
    const rules::Program& program = host_->program();
    const std::size_t own = program.sources.size() - 1;
    const auto addRules = [&](std::size_t source) {
        for (const rules::PlayedRule& rule : program.rules) {
            if (rule.source == source && rule.thing == rules::noKind) {
                addRow({Row::Kind::Rule, program.sources[source].pack, rule.position},
                       rule.name.empty() ? QString::fromStdString(rule.id) : translated(rule.label), source,
                       program.itemOf(rule));
            }
        }
    };
    rows_.clear();
    if (!host_->own().sentences.empty()) {
        addRow({}, tr("My rules"), own, {});
        addRules(own);
    }
    for (std::size_t position = 0; position < std::min(things_.size(), 2 * rules::limits::things); ++position) {
        if (position == 0) {
            addRow({.position = 1}, tr("My things"), own, {});
        }
        const rules::Thing& thing = things_[position];
        addRow({Row::Kind::Thing, {}, position}, translated(Text("{} ({})", thing, thing.nature)), own,
               itemOfThing(thing), thing.emblem);
    }
    for (std::size_t source = 0; source < own; ++source) {
        if (!program.sources[source].isDerived) {
            addRow({Row::Kind::Pack, program.sources[source].pack}, tr("Pack: %1").arg(host_->packOf(source).title),
                   source, {});
            addRules(source);
        }
    }
    for (; looks_.size() > rows_.size(); looks_.pop_back()) {
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    }
    auto chosen = std::ranges::find(rows_, chosen_);
    if (chosen == rows_.end() || chosen->kind == Row::Kind::Heading) {
        chosen = std::ranges::find_if(rows_, [](const Row& row) { return row.kind != Row::Kind::Heading; });
    }
    chosen_ = chosen == rows_.end() ? Row() : *chosen;
    list_->setCurrentItem(list_->topLevelItem(static_cast<int>(chosen - rows_.begin())));
}

std::size_t OwnRulesPage::sourceOf(const Row& row) const {
    const std::vector<rules::Source>& sources = host_->program().sources;
    const auto isIt = [&](const rules::Source& source) { return source.pack == row.pack && !source.isDerived; };
    return static_cast<std::size_t>(std::ranges::find_if(sources, isIt) - sources.begin());
}

std::optional<rules::RuleIndex> OwnRulesPage::ruleOf(const Row& row) const {
    const std::vector<rules::PlayedRule>& all = host_->program().rules;
    const auto found = std::ranges::find_if(all, [&, source = sourceOf(row)](const rules::PlayedRule& rule) {
        return rule.source == source && rule.position == row.position && rule.thing == rules::noKind;
    });
    return row.kind == Row::Kind::Rule && found != all.end()
               ? std::optional(static_cast<rules::RuleIndex>(found - all.begin()))
               : std::nullopt;
}

void OwnRulesPage::showChosen() {
    const auto replaceForm = [this](QWidget* form) {
        if (QWidget* old = otherForm_->takeWidget()) {
            old->deleteLater();
        }
        otherForm_->setWidget(form);
    };
    const std::optional<rules::RuleIndex> rule = ruleOf(chosen_);
    if (rule) {
        ruleForm_->show(*rule);
    } else if (chosen_.kind == Row::Kind::Thing) {
        const rules::Thing& thing = things_[chosen_.position];
        auto* form = qobject_cast<ThingForm*>(otherForm_->widget());
        if (form == nullptr || !form->isFor(chosen_.position, thing.nature)) {
            replaceForm(form = new ThingForm(*host_, chosen_.position, thing.nature));
        }
        form->show(thing);
    } else if (chosen_.kind == Row::Kind::Pack) {
        auto* form = qobject_cast<PackForm*>(otherForm_->widget());
        if (form == nullptr || !form->isFor(chosen_.pack)) {
            replaceForm(form = new PackForm(*host_, sourceOf(chosen_)));
        }
        form->show(sourceOf(chosen_));
    }
    forms_->setCurrentIndex(rule ? RulePage : chosen_.kind == Row::Kind::Heading ? WelcomePage : OtherPage);
    const bool isOwnRule = rule && chosen_.pack.empty();
    earlier_->setEnabled(isOwnRule && chosen_.position > 0);
    later_->setEnabled(isOwnRule && chosen_.position + 1 < host_->own().sentences.size());
    remove_->setEnabled(isOwnRule || chosen_.kind == Row::Kind::Thing ||
                        (chosen_.kind == Row::Kind::Pack && host_->packOf(sourceOf(chosen_)).isNamed));
    try_->setEnabled(rule && host_->program().rules[*rule].isPlayed());
}

void OwnRulesPage::choose(const Row& row) {
    chosen_ = row;
    fillList();
    showChosen();
}

void OwnRulesPage::addRule() {
    const std::vector<RulePattern> patterns = host_->patterns();
    std::vector<Card> entries;
    for (const RulePattern& pattern : patterns) {
        entries.push_back({pattern.title, pattern.origin, pattern.text});
    }
    if (const auto picked = GalleryDialog(this, tr("Start a Rule"), tr("Add"), entries).pick()) {
        patterns[*picked].add();
        choose({Row::Kind::Rule, {}, host_->own().sentences.size() - 1});
    }
}

void OwnRulesPage::addThing(Nature nature) {
    if (const std::string name = askForName(this, nature); !name.empty()) {
        const rules::Thing thing = newThing(host_->program(), nature, name);
        host_->edit(tr("Add “%1”").arg(QString::fromStdString(name)),
                    [&](auto& things, auto&) { things.push_back(thing); });
        choose({Row::Kind::Thing,
                {},
                static_cast<std::size_t>(std::ranges::find(things_, thing.id, &rules::Thing::id) - things_.begin())});
    }
}

void OwnRulesPage::showPack(const std::string& pack) {
    emit wanted();
    choose({Row::Kind::Pack, pack});
}

void OwnRulesPage::addPackFile() {
    const QDir folder = QFileInfo(document().path()).absoluteDir();
    const QString path = QFileDialog::getOpenFileName(this, tr("Another Designer's Pack"), folder.path(),
                                                      tr("Scenarios (*.yaml *.yml *.tilewright)"));
    if (path.isEmpty()) {
        return;
    }
    if (const QString fault = host_->mixInFile(path); fault.isEmpty()) {
        choose({Row::Kind::Pack, rules::idOfPack(path.toStdString())});
    } else {
        QMessageBox box(QMessageBox::Warning, tr("Another Designer's Pack"), fault, QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

void OwnRulesPage::moveChosen(int steps) {
    const std::size_t from = chosen_.position;
    const std::size_t to = from + static_cast<std::size_t>(steps);
    if (ruleOf(chosen_) && chosen_.pack.empty() && to < host_->own().sentences.size()) {
        chosen_.position = to;
        host_->edit(tr("Move a rule"),
                    [&](auto&, rules::OwnRules& own) { std::swap(own.sentences[from], own.sentences[to]); });
    }
}

void OwnRulesPage::removeChosen() {
    const auto position = static_cast<std::ptrdiff_t>(chosen_.position);
    if (chosen_.kind == Row::Kind::Pack) {
        host_->takeOutPack(sourceOf(chosen_));
    } else if (chosen_.kind == Row::Kind::Thing) {
        host_->edit(tr("Remove a thing"), [&](auto& things, auto&) { things.erase(things.begin() + position); });
    } else if (ruleOf(chosen_) && chosen_.pack.empty()) {
        host_->edit(tr("Remove a rule"),
                    [&](auto&, rules::OwnRules& own) { own.sentences.erase(own.sentences.begin() + position); });
    }
}

bool OwnRulesPage::canShowFinding(const files::Finding& finding) const {
    return std::ranges::any_of(itemsOf(finding), [](const ItemPath& item) {
        return item.isWithin(ItemPath("things")) || item.isWithin(ItemPath("played_rules"));
    });
}

void OwnRulesPage::showFinding(const files::Finding* finding) {
    for (const Row& row : finding != nullptr ? std::vector(rows_) : std::vector<Row>()) {
        const std::optional<rules::RuleIndex> rule = row.pack.empty() ? ruleOf(row) : std::nullopt;
        if ((rule && itemsOf(*finding).front().isWithin(host_->program().itemOf(host_->program().rules[*rule]))) ||
            (row.kind == Row::Kind::Thing && itemsOf(*finding).front().isWithin(itemOfThing(things_[row.position])))) {
            return choose(row);
        }
    }
}

} // namespace tilewright::views
