#include "views/panels/rules/thing_form.h"

#include "model/document/labels.h"
#include "views/panels/rules/icon_picker.h"
#include "views/panels/rules/offer_groups.h"
#include "views/panels/rules/problem_list.h"
#include "views/panels/rules/rule_form.h"
#include "views/panels/rules/sentence_view.h"

#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTableWidget>

#include <fmt/ranges.h>

namespace tilewright::views {
namespace {

using rules::Nature;

QString sharedPurposeOf(Nature nature) {
    switch (nature) {
    case Nature::Counter:
        return ThingForm::tr("A number that rules raise and spend, such as sacks or coins.");
    case Nature::Figure:
        return ThingForm::tr("A figure that belongs to nobody. There is one, and putting it down moves it.");
    case Nature::Deck:
        return ThingForm::tr("Cards or chips with numbers. One that is drawn stays out until they are mixed anew.");
    case Nature::Die:
        return ThingForm::tr("A die with any numbers on its sides.");
    case Nature::Title:
        return ThingForm::tr("An honour for the player with the most or the least of something.");
    case Nature::Option:
        return ThingForm::tr("A number or a choice that those who use your rules as a pack can set.");
    default:
        return {};
    }
}

std::vector<std::string> itemsIn(const std::string& text) {
    std::vector<std::string> items;
    for (const QString& item : QString::fromStdString(text).split(',')) {
        if (!item.trimmed().isEmpty()) {
            items.push_back(item.trimmed().toStdString());
        }
    }
    return items;
}

} // namespace

ThingForm::ThingForm(RuleHost& host, std::size_t index, Nature nature)
    : host_(host), index_(index), nature_(nature), form_(new QFormLayout(this)) {
    form_->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    const QString inGame = host.purposeOf(nature);
    auto* purpose = new QLabel(titleOf(nature) + ": " + (inGame.isEmpty() ? sharedPurposeOf(nature) : inGame));
    purpose->setWordWrap(true);
    form_->addRow(purpose);
    addText(tr("Name"), &Thing::name, tr("For one of them"));
    if (nature != Nature::Option) {
        if (!rules::Natures{Nature::Figure, Nature::Title, Nature::Track}.contains(nature)) {
            addText(tr("Plural"), &Thing::plural,
                    nature == Nature::Good ? tr("If it is not the same as the name")
                                           : tr("If it is not the name with an s"));
        }
        if (!spoken().grammar.forms.empty()) {
            addGender();
        }
        auto* icon = new IconPicker;
        form_->addRow(tr("Icon"), icon);
        connect(icon, &IconPicker::picked, this,
                [this, icon] { store([&](Thing& next) { next.emblem = icon->emblem(); }); });
        fillers_.emplace_back([icon](const Thing& thing) { icon->setEmblem(thing.emblem); });
    }
    addSharedFields();
    host.addFields(*this, nature);
    if (nature != Nature::Option) {
        addText(tr("Remark"), &Thing::text, tr("Your own words, printed with it"));
        addPreview();
    }
    auto* problems = new ProblemList;
    form_->addRow(problems);
    fillers_.emplace_back([this, problems](const Thing& thing) {
        problems->show(problemsOf(host_, host_.program().sources.size() - 1,
                                  ItemPath(nature_ == Nature::Sign ? "symbols" : "things") / thing.id));
    });
}

void ThingForm::show(const Thing& thing) {
    const QScopedValueRollback filling(isFilling_, true);
    for (const auto& fill : fillers_) {
        fill(thing);
    }
}

void ThingForm::store(const std::function<void(Thing&)>& change) {
    if (isFilling_) {
        return;
    }
    if (typing_.first != QApplication::focusWidget() || typing_.second == Gesture::None) {
        typing_ = {QApplication::focusWidget(), host_.document().newGesture()};
    }
    host_.edit(
        tr("Change a thing"), [&](std::vector<Thing>& things, rules::OwnRules&) { change(things[index_]); },
        typing_.second);
}

void ThingForm::addRow(const QString& label, QWidget* field, std::function<void(const Thing&)> fill) {
    field->setAccessibleName(label);
    form_->addRow(label, field);
    fillers_.push_back(std::move(fill));
}

void ThingForm::showLastRowIf(std::function<bool(const Thing&)> applies) {
    fillers_.emplace_back([this, row = form_->rowCount() - 1, applies = std::move(applies)](const Thing& thing) {
        // Beside a wrapping label, Qt 6.4's setRowVisible makes the layout write past its own memory.
        for (const QFormLayout::ItemRole role : {QFormLayout::LabelRole, QFormLayout::FieldRole}) {
            if (const QLayoutItem* item = form_->itemAt(row, role); item != nullptr && item->widget() != nullptr) {
                item->widget()->setVisible(applies(thing));
            }
        }
    });
}

void ThingForm::addLine(const QString& label, std::function<std::string(const Thing&)> read,
                        std::function<void(Thing&, const std::string&)> write, const QString& hint) {
    auto* line = new QLineEdit;
    line->setPlaceholderText(hint);
    line->setToolTip(hint);
    line->setAccessibleName(label);
    form_->addRow(label, line);
    connect(line, &QLineEdit::textEdited, this, [this, write](const QString& text) {
        store([&](Thing& next) { write(next, text.trimmed().toStdString()); });
    });
    fillers_.emplace_back([line, read = std::move(read), write = std::move(write)](const Thing& thing) {
        // Half a list, such as "1, 2,", stays as it is typed.
        Thing typed = thing;
        write(typed, line->text().trimmed().toStdString());
        if (read(typed) != read(thing) || !line->hasFocus()) {
            showText(*line, read(thing));
        }
    });
}

void ThingForm::addText(const QString& label, std::string Thing::* member, const QString& hint) {
    addLine(label, member, [member](Thing& next, const std::string& text) { next.*member = text; }, hint);
}

void ThingForm::addNumber(const QString& label, Range range, std::function<std::optional<int>(const Thing&)> read,
                          std::function<void(Thing&, std::optional<int>)> write, const QString& none) {
    auto* number = new QSpinBox;
    number->setAccessibleName(label);
    number->setRange(range.lowest - (none.isEmpty() ? 0 : 1), range.highest);
    number->setSpecialValueText(none);
    form_->addRow(label, number);
    connect(number, &QSpinBox::valueChanged, this, [this, range, write = std::move(write)](int value) {
        store([&](Thing& next) { write(next, range.contains(value) ? std::optional(value) : std::nullopt); });
    });
    fillers_.emplace_back([number, read = std::move(read)](const Thing& thing) {
        if (const int value = read(thing).value_or(number->minimum()); value != number->value()) {
            number->setValue(value);
        }
    });
}

void ThingForm::addNumber(const QString& label, int Thing::* member, Range range) {
    addNumber(label, range, member, [member](Thing& next, std::optional<int> value) { next.*member = *value; });
}

void ThingForm::addNumber(const QString& label, std::optional<int> Thing::* member, const QString& none) {
    addNumber(
        label, limits::count, member, [member](Thing& next, std::optional<int> value) { next.*member = value; }, none);
}

void ThingForm::addStock() {
    addScale(tr("Each player has"), &Thing::stock, rules::limits::stock,
             nature_ == Nature::Piece ? tr("One, or a number, or one for each number of players from 1: 6, 3, 2")
                                      : tr("A number, or one for each number of players from 1: 6, 3, 2"));
    if (nature_ == Nature::Token) {
        addNumber(tr("Or all share"), &Thing::count, tr("No limit"));
    }
}

void ThingForm::addWorth() {
    addScale(tr("Points for each"), &Thing::worth, rules::limits::amount,
             tr("They count for whoever holds it. A list such as 1, 1, 2 makes it depend on how many"));
}

void ThingForm::addScale(const QString& label, rules::Scale Thing::* member, Range range, const QString& hint) {
    const auto read = [member](const Thing& thing) {
        return fmt::format("{}", fmt::join((thing.*member).steps, ", "));
    };
    const auto write = [member, range](Thing& next, const std::string& text) {
        (next.*member).steps.clear();
        for (const std::string& item : itemsIn(text)) {
            if (const std::optional<int> step = rules::parseAmount(item)) {
                (next.*member).steps.push_back(std::clamp(*step, range.lowest, range.highest));
            }
        }
    };
    addLine(label, read, write, hint);
    auto* line = static_cast<QLineEdit*>(form_->itemAt(form_->rowCount() - 1, QFormLayout::FieldRole)->widget());
    line->setValidator(new QRegularExpressionValidator(QRegularExpression(R"((-?\d{0,4}, ?)*-?\d{0,4})"), line));
}

void ThingForm::addGender() {
    const auto choices = [] {
        Choices all = choicesOf(words<Gender>);
        all.insert(all.begin(), {tr("As the name suggests"), ""});
        return all;
    };
    addChoice(
        tr("Gender"), choices, [](const Thing& thing) { return std::string(thing.gender ? keyOf(*thing.gender) : ""); },
        [](Thing& next, const std::string& key) { next.gender = parseWord<Gender>(key); });
}

void ThingForm::addChoice(const QString& label, std::function<Choices()> choices,
                          std::function<std::string(const Thing&)> read,
                          std::function<void(Thing&, const std::string&)> write) {
    auto* box = new QComboBox;
    box->setAccessibleName(label);
    form_->addRow(label, box);
    connect(box, &QComboBox::activated, this, [this, box, write = std::move(write)] {
        store([&](Thing& next) { write(next, box->currentData().toString().toStdString()); });
    });
    fillers_.emplace_back([box, choices = std::move(choices), read = std::move(read)](const Thing& thing) {
        box->clear();
        for (const auto& [title, key] : choices()) {
            box->addItem(title, QString::fromStdString(key));
        }
        box->setCurrentIndex(box->findData(QString::fromStdString(read(thing))));
    });
}

ThingForm::Choices ThingForm::choicesOf(std::span<const Word> words) {
    Choices choices;
    for (const Word& word : words) {
        choices.emplace_back(capitalised(translated(Text(word.label))), word.key);
    }
    return choices;
}

void ThingForm::addNames(const QString& label, std::vector<std::string> Thing::* member, rules::Natures natures,
                         std::function<bool(const rules::Kind&)> fits, const QString& none) {
    auto* button = new QPushButton;
    button->setMenu(new QMenu(button));
    connect(button->menu(), &QMenu::aboutToShow, this, [=, this, fits = std::move(fits), menu = button->menu()] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        const rules::Kinds& kinds = host_.program().kinds;
        const std::vector<std::string> chosen = thing().*member;
        std::vector<rules::Offer> offers;
        for (const rules::KindId id : kinds.of(natures)) {
            if (fits(kinds[id])) {
                offers.push_back({labelOf(kinds, id), kinds[id].nature, id});
            }
        }
        const auto addName = [&](QMenu& holder, const QString& name, const std::string& key) {
            QAction* action = holder.addAction(menuText(name), this, [=, this](bool isChosen) {
                store([&](Thing& next) {
                    isChosen ? (next.*member).push_back(key) : void(std::erase(next.*member, key));
                });
            });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(chosen, key) > 0);
        };
        // A name that stands for nothing any more can still be unticked.
        for (const std::string& key : chosen) {
            if (std::ranges::none_of(offers, [&](const rules::Offer& offer) { return kinds[offer.kind].id == key; })) {
                addName(*menu, QString::fromStdString(key), key);
            }
        }
        addInGroups(*menu, host_, offers, [&](QMenu& holder, const rules::Offer& offer) {
            addName(holder, translated(offer.label), kinds[offer.kind].id);
        });
    });
    addRow(label, button, [this, button, member, none](const Thing& thing) {
        std::vector<Text> names;
        for (const std::string& key : thing.*member) {
            const auto id = host_.program().kinds.find(key);
            names.push_back(id ? host_.program().kinds[*id].name : Text::verbatim(key));
        }
        button->setText(names.empty() ? none : menuText(translated(Text::list(names))));
    });
}

void ThingForm::addDeckFields() {
    addFaces();
    addChoice(
        tr("When it runs out"), [] { return Choices{{tr("It is mixed anew"), "mixed"}, {tr("It stays empty"), ""}}; },
        [](const Thing& thing) { return thing.reshuffles ? "mixed" : ""; },
        [](Thing& next, const std::string& key) { next.reshuffles = !key.empty(); });
    addNumber(tr("Left unseen by then"), &Thing::unseen, rules::limits::stock);
    showLastRowIf(&Thing::reshuffles);
}

void ThingForm::addFaces() {
    auto* table = new QTableWidget(0, 3);
    table->setAccessibleName(tr("Faces"));
    table->setFixedHeight(16 * fontMetrics().lineSpacing());
    table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    table->setToolTip(tr("Type a number in the last row to add one, or clear a number to remove its row"));
    table->setHorizontalHeaderLabels({tr("Number"), tr("How many"), tr("Name")});
    table->horizontalHeader()->setStretchLastSection(true);
    table->verticalHeader()->hide();
    form_->addRow(nature_ == Nature::Die ? tr("Sides") : tr("Cards"), table);
    connect(table, &QTableWidget::cellChanged, this, [this, table] {
        store([&](Thing& next) {
            next.faces.clear();
            const auto cell = [&](int row, int column) {
                return table->item(row, column)->text().trimmed().toStdString();
            };
            for (int row = 0; row < table->rowCount(); ++row) {
                if (const std::optional<int> value = rules::parseAmount(cell(row, 0))) {
                    const int count =
                        std::clamp(rules::parseAmount(cell(row, 1)).value_or(1), 0, rules::limits::stock.highest);
                    next.faces.push_back({*value, count, cell(row, 2)});
                }
            }
        });
    });
    fillers_.emplace_back([table](const Thing& thing) {
        const std::vector<rules::Face> faces = facesOf(thing);
        table->setRowCount(static_cast<int>(std::min(faces.size() + 1, rules::limits::faces)));
        for (int row = 0; row < table->rowCount(); ++row) {
            const rules::Face* face = row < std::ssize(faces) ? &faces[static_cast<std::size_t>(row)] : nullptr;
            const QStringList cells = face == nullptr
                                          ? QStringList(3, QString())
                                          : QStringList{QString::number(face->value), QString::number(face->count),
                                                        QString::fromStdString(face->name)};
            for (int column = 0; column < cells.size(); ++column) {
                if (table->item(row, column) == nullptr) {
                    table->setItem(row, column, new QTableWidgetItem);
                }
                table->item(row, column)->setText(cells[column]);
            }
        }
    });
}

void ThingForm::addPreview() {
    auto* preview = new QLabel;
    preview->setObjectName("thing-preview");
    form_->addRow(tr("Preview"), preview);
    fillers_.emplace_back([this, preview, shown = std::optional<Thing>()](const Thing& thing) mutable {
        if (std::exchange(shown, thing) == thing) {
            return;
        }
        const qreal ratio = devicePixelRatioF();
        const int side = qRound((nature_ == Nature::Sign || nature_ == Nature::Feature ? 150 : 64) * ratio);
        const std::vector<QPixmap> pictures = host_.previewsOf(thing, side);
        QPixmap strip(side * static_cast<int>(pictures.size()), side);
        strip.fill(Qt::transparent);
        QPainter painter(&strip);
        for (int left = 0; const QPixmap& picture : pictures) {
            painter.drawPixmap(std::exchange(left, left + side), 0, picture);
        }
        painter.end();
        strip.setDevicePixelRatio(ratio);
        preview->setPixmap(strip);
    });
}

void ThingForm::addSharedFields() {
    switch (nature_) {
    case Nature::Counter:
        addChoice(tr("Kept by"), &Thing::keeper);
        addNumber(tr("At the start"), &Thing::start, limits::count);
        addNumber(tr("At most"), &Thing::cap, tr("No limit"));
        addWorth();
        return addNumber(tr("Tokens to print"), &Thing::count, tr("Enough"));
    case Nature::Deck:
        return addDeckFields();
    case Nature::Die:
        return addFaces();
    case Nature::Title: {
        auto* award = new SentenceView(host_);
        form_->addRow(award);
        fillers_.emplace_back([this, award](const Thing&) {
            const auto isIt = [this](const rules::PlayedRule& rule) {
                return rule.thing != rules::noKind && host_.isOwn(rule.source) && rule.position == index_;
            };
            const auto rule = std::ranges::find_if(host_.program().rules, isIt);
            award->setVisible(rule != host_.program().rules.end());
            if (rule != host_.program().rules.end()) {
                award->show(*rule);
            }
        });
        return;
    }
    case Nature::Option:
        addLine(
            tr("Choices"), [](const Thing& thing) { return fmt::format("{}", fmt::join(thing.choices, ", ")); },
            [](Thing& next, const std::string& text) { next.choices = itemsIn(text); },
            tr("With commas between them, or none for a number"));
        return addText(tr("Default"), &Thing::preset);
    default:
        return;
    }
}

} // namespace tilewright::views
