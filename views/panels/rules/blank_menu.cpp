#include "views/panels/rules/blank_menu.h"

#include "model/document/labels.h"
#include "model/rules/edits.h"
#include "model/rules/wording.h"
#include "views/panels/rules/offer_groups.h"
#include "views/panels/rules/sentence_view.h"
#include "views/panels/rules/stencil_grid.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QSpinBox>
#include <QWidgetAction>

namespace tilewright::views {
using rules::Nature;
using rules::Offer;
using rules::Type;

std::string askForName(QWidget* parent, Nature nature) {
    const QString title = BlankMenu::tr("New %1").arg(translated(Text("{}", nature)));
    return QInputDialog::getText(parent, title, BlankMenu::tr("What is one of them called?"))
        .simplified()
        .toStdString();
}

BlankMenu::BlankMenu(RuleHost& host, const rules::PlayedRule& rule, const rules::Node& node,
                     const std::set<const rules::Node*>& worded, QWidget* parent)
    : QMenu(parent), host_(host), rule_(rule), gesture_(host.document().newGesture()) {
    setObjectName("blank");
    setAttribute(Qt::WA_DeleteOnClose);
    addField(node);
    const bool isLeaf = node.word == nullptr || node.blanks.empty();
    if (isLeaf) {
        addReplacements(*this, node);
    } else {
        const std::vector<Offer> refinements = refinementsOf(node);
        addOffers(*this, refinements, "+ ");
        addSeparator();
        addReplacements(refinements.empty() ? *this : *addMenu(tr("Replace with")), node);
    }
    addUnworded(node, worded);
    addFurtherPrice(node);
    addOffers(*this, rearrangementsOf(node));
    for (const rules::Node* above = node.holder; above != nullptr && above->holder != nullptr; above = above->holder) {
        const bool isSilent = !worded.contains(above);
        if (isSilent || (above == node.holder && node.type == Type::Kind)) {
            addOffers(*this, refinementsOf(*above), "+ ");
            addUnworded(*above, worded);
        }
        if (!isSilent) {
            break;
        }
        addSeparator();
        QMenu* whole = addMenu(tr("The whole phrase"));
        addReplacements(*whole, *above);
        addOffers(*whole, rearrangementsOf(*above));
    }
}

// "A road with a mill" does not say where the mill is, but that can be changed too.
void BlankMenu::addUnworded(const rules::Node& node, const std::set<const rules::Node*>& worded) {
    for (const rules::Node* place :
         node.in(node.word != nullptr && node.word->find("at") != nullptr ? "at" : node.text)) {
        if (place->word != nullptr && place->word->refersTo && !worded.contains(place)) {
            QMenu* menu =
                addMenu(tr("Elsewhere than %1").arg(menuText(translated(clauseOf(host_.program(), {&place, 1})))));
            addReplacements(*menu, *place);
            addOffers(*menu, rearrangementsOf(*place));
        }
    }
}

// A price in two goods is two payments, which nobody would guess.
void BlankMenu::addFurtherPrice(const rules::Node& node) {
    const rules::Node* payment = node.holder;
    if (!node.blank->accepts.contains(Type::Kind) || payment == nullptr || !payment->is("pay") ||
        !payment->blank->isList) {
        return;
    }
    addSeparator();
    addAction(tr("+ and pay something else too"), this,
              [this, path = payment->path, good = node.path.back()]() mutable {
                  commit([&](rules::Term& root) {
                      std::vector<rules::Term>& effects =
                          reach(root, rules::Path(path.begin(), path.end() - 1))[path.back().key];
                      const auto place = effects.begin() + static_cast<std::ptrdiff_t>(path.back().index++);
                      effects.insert(place + 1, rules::Term(*place));
                      path.push_back(good);
                      reach(root, path) = {};
                  });
              });
}

void BlankMenu::commit(const Change& change, const std::optional<rules::Thing>& added) {
    editRule(host_, rule_, change, added, gesture_);
}

void BlankMenu::addField(const rules::Node& node) {
    const auto fill = [this, path = node.path](const std::string& text) {
        commit([&](rules::Term& root) { reach(root, path) = {text}; });
    };
    QWidget* field = nullptr;
    if (node.blank->accepts.contains(Type::Number)) {
        auto* number = new QSpinBox;
        number->setAccessibleName(tr("A number"));
        number->setRange(rules::limits::amount.lowest, rules::limits::amount.highest);
        number->setValue(node.word == nullptr && node.isUnderstood ? node.value : 1);
        number->selectAll();
        connect(number, &QSpinBox::valueChanged, this, [fill](int value) { fill(std::to_string(value)); });
        connect(number->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, [this, fill, number] {
            fill(std::to_string(number->value()));
            close();
        });
        field = number;
    } else if (node.blank->accepts.contains(Type::Label)) {
        auto* label = new QLineEdit(QString::fromStdString(node.text));
        label->setAccessibleName(tr("A label"));
        label->selectAll();
        connect(label, &QLineEdit::textEdited, this,
                [fill](const QString& text) { fill(text.simplified().toStdString()); });
        connect(label, &QLineEdit::returnPressed, this, &QMenu::close);
        field = label;
    } else if (node.blank->accepts.contains(Type::Stencil)) {
        auto* grid = new StencilGrid;
        grid->setStencil(node.stencil);
        connect(grid, &StencilGrid::edited, this, [fill, grid] { fill(spellingOf(grid->stencil())); });
        field = grid;
    }
    if (field != nullptr) {
        auto* action = new QWidgetAction(this);
        action->setDefaultWidget(field);
        addAction(action);
        addSeparator();
        QMetaObject::invokeMethod(field, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
    }
}

QAction* BlankMenu::addOffer(QMenu& menu, const Offer& offer) {
    const bool isName = offer.kind != rules::noKind;
    const QString label = translated(offer.label);
    QAction* action = menu.addAction(menuText(isName ? label : capitalised(label)), this,
                                     [this, apply = offer.apply] { commit(apply); });
    if (isName) {
        action->setIcon(host_.iconOf(host_.program().kinds[offer.kind]));
    }
    return action;
}

void BlankMenu::addOffers(QMenu& menu, const std::vector<Offer>& offers, const QString& prefix) {
    if (!offers.empty()) {
        menu.addSeparator();
    }
    for (const Offer& offer : offers) {
        QAction* action = addOffer(menu, offer);
        if (!prefix.isEmpty()) {
            action->setText(prefix + menuText(translated(offer.label)));
        }
    }
}

void BlankMenu::addReplacements(QMenu& menu, const rules::Node& node) {
    std::vector<Offer> offers = replacementsFor(host_.program(), node);
    std::erase_if(offers, [&](const Offer& offer) {
        return offer.kind != rules::noKind && !host_.makesSense(node, host_.program().kinds[offer.kind]);
    });
    addInGroups(menu, host_, offers, [this](QMenu& holder, const Offer& offer) { addOffer(holder, offer); });
    addNewThings(menu, node);
}

void BlankMenu::addNewThings(QMenu& menu, const rules::Node& node) {
    rules::Natures natures;
    for (const Nature nature : naturesFitting(host_.program(), node)) {
        natures.set(nature, host_.makesSense(node, {.nature = nature, .isBuiltIn = false, .isToken = true}));
    }
    if (natures.empty()) {
        return;
    }
    menu.addSeparator();
    // What is wanted most often comes first, and stays in sight.
    std::vector<Nature> offered(natures.begin(), natures.end());
    const Nature likeliest = natures.contains(Nature::Sign) ? Nature::Sign : Nature::Token;
    std::ranges::stable_partition(offered, [=](Nature nature) { return nature == likeliest; });
    QMenu* others = nullptr;
    for (const Nature nature : offered) {
        if (nature != likeliest && natures.size() > 3 && others == nullptr) {
            others = menu.addMenu(tr("Something else that is new"));
        }
        QMenu& holder = others != nullptr ? *others : menu;
        // The home that a new symbol most likely wants is the feature that the rule is about.
        const auto& subject = (*node.reach)[rules::Slot::Subject];
        const bool hasHome = subject && subject->type == Type::Feature && subject->kinds.size() == 1;
        const std::string home = hasHome ? host_.program().kinds[subject->kinds.front()].id : std::string();
        const auto create = [&host = host_, rule = rule_, parent = parentWidget(), nature, home, path = node.path] {
            if (const std::string name = askForName(parent, nature); !name.empty()) {
                rules::Thing thing = newThing(host.program(), nature, name);
                thing.home = nature == Nature::Sign ? home : "";
                editRule(host, rule, [&](rules::Term& root) { reach(root, path) = {thing.id}; }, thing);
            }
        };
        QAction* action = holder.addAction(tr("New %1…").arg(translated(Text("{}", nature))));
        connect(action, &QAction::triggered, parentWidget(), create, Qt::QueuedConnection);
    }
}

} // namespace tilewright::views
