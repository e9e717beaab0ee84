#include "views/panels/rules/thing_form.h"

#include "model/document/labels.h"
#include "views/panels/rules/icon_picker.h"
#include "views/panels/rules/problem_list.h"
#include "views/panels/rules/rule_form.h"
#include "views/panels/rules/sentence_view.h"
#include "views/panels/rules/stencil_grid.h"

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
using Choices = std::vector<std::pair<QString, std::string>>;

QString purposeOf(Nature nature) {
    constexpr std::array purposes{
        QT_TRANSLATE_NOOP("ThingForm", "A number that rules raise and spend, such as sacks or coins."),
        QT_TRANSLATE_NOOP("ThingForm", "Something that rules put on a tile, a feature or a corner. There can be many."),
        QT_TRANSLATE_NOOP("ThingForm", "A figure that belongs to nobody. There is one, and putting it down moves it."),
        QT_TRANSLATE_NOOP("ThingForm", "A piece that each player has in their own colour."),
        QT_TRANSLATE_NOOP("ThingForm", "Cards or chips with numbers. One that is drawn stays out until all are used."),
        QT_TRANSLATE_NOOP("ThingForm", "A die with any numbers on its sides."),
        QT_TRANSLATE_NOOP("ThingForm", "An honour for the player with the most or the least of something."),
        QT_TRANSLATE_NOOP("ThingForm",
                          "Something new to claim and finish: a shape of cells round a symbol, or the rivers. For one "
                          "with edges of its own, such as a forest, add an edge on the Tiles page."),
        QT_TRANSLATE_NOOP("ThingForm", "A number or a choice that those who use your rules as a pack can set."),
        QT_TRANSLATE_NOOP("ThingForm", "A sign that is printed on tiles. Drop it on one on the Tiles page.")};
    return QCoreApplication::translate("ThingForm", purposes.at(indexOf(nature)));
}

Choices choicesOf(std::span<const Word> words) {
    Choices choices;
    for (const Word& word : words) {
        choices.emplace_back(capitalised(translated(Text(word.label))), word.key);
    }
    return choices;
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
    auto* purpose = new QLabel(capitalised(translated(Text("{}", nature))) + ": " + purposeOf(nature));
    purpose->setWordWrap(true);
    form_->addRow(purpose);
    addText(tr("Name"), &Thing::name, tr("For one of them"));
    if (nature != Nature::Option) {
        if (nature != Nature::Sign && nature != Nature::Figure && nature != Nature::Title) {
            addText(tr("Plural"), &Thing::plural, tr("If it is not the name with an s"));
        }
        auto* icon = new IconPicker;
        form_->addRow(tr("Icon"), icon);
        connect(icon, &IconPicker::picked, this,
                [this, icon] { store([&](Thing& next) { next.emblem = icon->emblem(); }); });
        fillers_.emplace_back([icon](const Thing& thing) { icon->setEmblem(thing.emblem); });
    }
    addFieldsOfNature();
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

template <Named E>
void ThingForm::addChoice(const QString& label, E Thing::* member) {
    addChoice(
        label, [] { return choicesOf(words<E>); },
        [member](const Thing& thing) { return std::string(keyOf(thing.*member)); },
        [member](Thing& next, const std::string& key) { next.*member = *parseWord<E>(key); });
}

void ThingForm::addPartners(const QString& label, Nature partner, const QString& usual) {
    auto* button = new QPushButton;
    button->setAccessibleName(label);
    button->setMenu(new QMenu(button));
    form_->addRow(label, button);
    connect(button->menu(), &QMenu::aboutToShow, this, [this, partner, menu = button->menu()] {
        menu->clear();
        const rules::Kinds& kinds = host_.program().kinds;
        const std::vector<std::string> chosen = host_.things()[index_].partners;
        for (const rules::KindId id : kinds.of({partner})) {
            if (const std::string key = kinds[id].id; kinds[id].members.empty() && !kinds[id].isToken) {
                QAction* action =
                    menu->addAction(menuText(translated(kinds[id].name)), this, [this, key](bool isChosen) {
                        store([&](Thing& next) {
                            isChosen ? next.partners.push_back(key) : void(std::erase(next.partners, key));
                        });
                    });
                action->setCheckable(true);
                action->setChecked(std::ranges::count(chosen, key) > 0);
            }
        }
    });
    fillers_.emplace_back([this, button, usual](const Thing& thing) {
        std::vector<Text> names;
        for (const std::string& key : thing.partners) {
            const auto id = host_.program().kinds.find(key);
            names.push_back(id ? host_.program().kinds[*id].name : Text::verbatim(key));
        }
        button->setText(names.empty() ? usual : menuText(translated(Text::list(names))));
    });
}

void ThingForm::addFaces() {
    auto* table = new QTableWidget(0, 3);
    table->setAccessibleName(tr("Faces"));
    table->setMaximumHeight(16 * fontMetrics().lineSpacing());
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

void ThingForm::addFeatureFields() {
    const auto places = [this] {
        Choices choices{{tr("At a symbol of its own"), ""}, {tr("Along the rivers"), " river"}};
        for (const rules::KindId id : host_.program().kinds.of({Nature::Sign})) {
            const rules::Kind& sign = host_.program().kinds[id];
            choices.emplace_back(tr("At each %1").arg(translated(sign.name)), sign.id);
        }
        return choices;
    };
    addChoice(
        tr("Lies"), places, [](const Thing& thing) { return thing.edge.empty() ? thing.sign : ' ' + thing.edge; },
        [](Thing& next, const std::string& key) {
            next.edge = key.starts_with(' ') ? key.substr(1) : "";
            next.sign = key.starts_with(' ') ? "" : key;
        });
    auto* grid = new StencilGrid;
    form_->addRow(tr("Finished by"), grid);
    connect(grid, &StencilGrid::edited, this, [this, grid] {
        store([&](Thing& next) { next.cells = grid->stencil().cells.empty() ? "" : spellingOf(grid->stencil()); });
    });
    fillers_.emplace_back([grid](const Thing& thing) {
        grid->setStencil(rules::parseStencil(thing.cells).value_or(rules::Stencil()));
        grid->setEnabled(thing.edge.empty());
    });
    addNumber(
        tr("A tile, finished"), {0, 100},
        [](const Thing& thing) { return thing.points ? std::optional(thing.points->finished) : std::nullopt; },
        [](Thing& next, std::optional<int> points) {
            next.points =
                points ? std::optional(rules::TilePoints{*points, next.points.value_or(rules::TilePoints()).unfinished})
                       : std::nullopt;
        },
        tr("It is not scored"));
    addNumber(
        tr("A tile, at the end"), {0, 100},
        [](const Thing& thing) { return thing.points.value_or(rules::TilePoints{0, 0}).unfinished; },
        [](Thing& next, std::optional<int> points) {
            next.points = {next.points.value_or(rules::TilePoints()).finished, *points};
        });
    addPartners(tr("Claimed by"), Nature::Piece, tr("Any follower"));
}

void ThingForm::addFieldsOfNature() {
    const auto optional = [this](const QString& label, std::optional<int> Thing::* member, const QString& none) {
        addNumber(
            label, limits::count, member, [member](Thing& next, std::optional<int> value) { next.*member = value; },
            none);
    };
    const auto plain = [this](const QString& label, int Thing::* member, Range range) {
        addNumber(label, range, member, [member](Thing& next, std::optional<int> value) { next.*member = *value; });
    };
    const QString stockHint = tr("A number, or one for each number of players from 1: 6, 3, 2");
    switch (nature_) {
    case Nature::Counter:
        addChoice(tr("Kept by"), &Thing::keeper);
        plain(tr("At the start"), &Thing::start, limits::count);
        optional(tr("At most"), &Thing::cap, tr("No limit"));
        addScale(tr("Points for each"), &Thing::worth, rules::limits::amount,
                 tr("At the end. Or by how many you have: 1, 1, 2"));
        return optional(tr("Tokens to print"), &Thing::count, tr("Enough"));
    case Nature::Token:
        addScale(tr("Each player has"), &Thing::stock, rules::limits::stock, stockHint);
        optional(tr("Or all share"), &Thing::count, tr("No limit"));
        return addChoice(tr("Features are joined by"), &Thing::joining);
    case Nature::Piece:
        addScale(tr("Each player has"), &Thing::stock, rules::limits::stock, stockHint);
        addNumber(
            tr("Counts in a majority"), {1, rules::limits::stock.highest}, &Thing::strength,
            [](Thing& next, std::optional<int> value) { next.strength = value.value_or(0); }, tr("It is no follower"));
        return addPartners(tr("May claim"), Nature::Feature, tr("Any feature"));
    case Nature::Deck:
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
    case Nature::Feature:
        return addFeatureFields();
    case Nature::Option:
        addLine(
            tr("Choices"), [](const Thing& thing) { return fmt::format("{}", fmt::join(thing.choices, ", ")); },
            [](Thing& next, const std::string& text) { next.choices = itemsIn(text); },
            tr("With commas between them, or none for a number"));
        return addText(tr("Default"), &Thing::preset);
    case Nature::Sign:
        for (const auto& [label, words, member] : {std::tuple(tr("Sits on"), host_.homesOfSigns(), &Thing::home),
                                                   {tr("Arrow"), host_.arrowsOfSigns(), &Thing::arrow}}) {
            addChoice(
                label, [known = words] { return choicesOf(known); }, member,
                [field = member](Thing& next, const std::string& key) { next.*field = key; });
        }
        return;
    default:
        return;
    }
}

} // namespace tilewright::views
