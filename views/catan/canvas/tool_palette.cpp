#include "views/catan/canvas/tool_palette.h"

#include "model/catan/editing/marking.h"
#include "views/catan/canvas/tool_box.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace tilewright::views {
namespace {

QComboBox* makeRegionChoice(ToolBox& tools) {
    auto* choices = new QComboBox;
    choices->setAccessibleName(ToolPalette::tr("Region"));
    choices->setToolTip(ToolPalette::tr("The region to paint. Pick the tool again for the next"));
    choices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto show = [choices, &tools] {
        choices->setVisible(tools.settings().tool == catan::Tool::Region);
        if (choices->isHidden()) {
            return;
        }
        choices->clear();
        for (const Shared<catan::Region>& region : tools.document().as<catan::Scenario>().regions) {
            choices->addItem(QString::fromStdString(region->name));
        }
        choices->addItem(ToolPalette::tr("A new region"));
        choices->setCurrentIndex(std::min(static_cast<int>(tools.settings().region), choices->count() - 1));
    };
    QObject::connect(&tools, &ToolBox::changed, choices, show);
    QObject::connect(&tools.document(), &Document::changed, choices, show);
    QObject::connect(choices, &QComboBox::activated, &tools, [&tools](int index) {
        tools.change([&](catan::ToolSettings& next) { next.region = static_cast<std::size_t>(index); });
    });
    choices->hide();
    return choices;
}

QLabel* makeThingName(ToolBox& tools) {
    auto* name = new QLabel;
    name->setTextFormat(Qt::PlainText);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto show = [name, &tools] {
        const rules::Thing* thing = placeableThing(tools.document().as<catan::Scenario>(), tools.settings().thing);
        name->setVisible(tools.settings().tool == catan::Tool::Marker && thing != nullptr);
        name->setText(thing != nullptr ? capitalised(QString::fromStdString(nameOf(*thing))) : QString());
    };
    QObject::connect(&tools, &ToolBox::changed, name, show);
    QObject::connect(&tools, &ToolBox::thingsChanged, name, show);
    name->hide();
    return name;
}

QStringList countedTitles(Range range, const std::function<QString(int)>& title) {
    QStringList titles;
    for (int value = range.lowest; value <= range.highest; ++value) {
        titles << title(value);
    }
    return titles;
}

} // namespace

ToolPalette::ToolPalette(ToolBox& tools) : tools_(tools) {
    QList<QAction*> drawing;
    QList<QAction*> things;
    for (const catan::Tool tool : every<catan::Tool>) {
        if (tool != catan::Tool::Marker) {
            (placesThing(tool) ? things : drawing) << tools.actionFor(tool);
        }
    }
    things << tools.newThingAction();
    QList<QAction*> terrains;
    for (const catan::Terrain terrain : every<catan::Terrain>) {
        terrains << tools.actionFor(terrain);
    }

    addButtons(tr("Tools"), drawing, IconSize::Glyph);
    QWidget* faces = addButtons(tr("Terrain"), terrains + tools.ownTerrainActions(), IconSize::Face);
    connect(&tools, &ToolBox::ownTerrainsChanged, this,
            [=, this] { setButtons(*faces, terrains + tools_.ownTerrainActions(), IconSize::Face); });
    addButtons(tr("Pieces"), things, IconSize::Piece);
    QWidget* own = addButtons(tr("Own things"), {}, IconSize::Face);
    const auto showThings = [own, this] {
        setButtons(*own, tools_.thingActions(), IconSize::Face);
        own->setVisible(!tools_.thingActions().empty());
    };
    connect(&tools, &ToolBox::thingsChanged, this, showThings);
    showThings();
}

QLineEdit* ToolPalette::makeLabelField() {
    auto* field = new QLineEdit;
    field->setAccessibleName(tr("Words of the label"));
    field->setPlaceholderText(tr("Words of the label"));
    field->hide();
    connect(field, &QLineEdit::textEdited, this, [this](const QString& text) {
        tools_.change([&](catan::ToolSettings& next) { next.label = text.simplified().toStdString(); });
    });
    connect(field, &QLineEdit::returnPressed, this, &ToolPalette::used);
    connect(&tools_, &ToolBox::changed, this, [field, this] {
        const bool wasHidden = field->isHidden();
        field->setVisible(tools_.settings().tool == catan::Tool::Label);
        if (field->isHidden()) {
            emit used();
        } else if (wasHidden) {
            field->setFocus();
            field->selectAll();
        }
    });
    return field;
}

QWidget* ToolPalette::makeSettings() {
    using catan::Tool;
    using Settings = catan::ToolSettings;
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(8, 4, 8, 8);
    box->setFixedWidth(width());

    const auto add = [&](const QString& name, const QStringList& titles, auto applies, auto chosen, auto choose) {
        auto* choices = new QComboBox;
        choices->addItems(titles);
        choices->setAccessibleName(name);
        choices->setToolTip(name);
        choices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(choices);
        const auto show = [=, this] {
            choices->setVisible(applies(tools_.settings().tool));
            choices->setCurrentIndex(static_cast<int>(chosen(tools_.settings())));
        };
        connect(&tools_, &ToolBox::changed, choices, show);
        connect(choices, &QComboBox::activated, this, [=, this](int index) {
            choose(index);
            emit used();
        });
        show();
    };
    const auto addMember = [&]<typename Value>(const QString& name, const QStringList& titles, auto applies,
                                               Value Settings::* member, int first = 0) {
        add(
            name, titles, applies, [=](const Settings& now) { return static_cast<int>(now.*member) - first; },
            [=, this](int index) {
                tools_.change([&](Settings& next) { next.*member = static_cast<Value>(index + first); });
            });
    };
    const auto only = [](Tool wanted) { return [wanted](Tool tool) { return tool == wanted; }; };

    const QStringList sizes = countedTitles({0, ToolBox::largestRadius}, [](int radius) {
        return radius == 0 ? tr("One hex wide") : tr("%1 hexes wide").arg(2 * radius + 1);
    });
    const QStringList players = countedTitles(limits::players, [](int player) { return tr("Player %1").arg(player); });
    column->addWidget(makeRegionChoice(tools_));
    column->addWidget(makeThingName(tools_));
    column->addWidget(makeLabelField());
    addMember(tr("Brush size"), sizes, catan::hasSize, &Settings::radius);
    addMember(tr("Numbers"), titlesOf<catan::Numbering>(), catan::paintsTerrain, &Settings::numbering);
    addMember(tr("Trade"), titlesOf<catan::Trade>(), only(Tool::Harbour), &Settings::trade);
    addMember(tr("Piece"), titlesOf<catan::PieceKind>(), only(Tool::Piece), &Settings::piece);
    addMember(tr("Player"), players, only(Tool::Piece), &Settings::player, limits::players.lowest);
    addMember(tr("Owner"), QStringList(tr("Nobody's")) + players, only(Tool::Marker), &Settings::owner);
    add(
        tr("Symmetry"), titlesOf<catan::Symmetry>(), catan::edits, [](const Settings& now) { return now.symmetry; },
        [this](int index) { tools_.setSymmetry(static_cast<catan::Symmetry>(index)); });
    return box;
}

} // namespace tilewright::views
