#include "views/catan/canvas/tool_options.h"

#include "views/catan/canvas/tool_box.h"
#include "views/panels/parts.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>
#include <QVBoxLayout>

namespace tilewright::views {
namespace {

QComboBox* makeRegionChoice(ToolBox& tools) {
    auto* choices = new QComboBox;
    choices->setAccessibleName(ToolOptions::tr("Region"));
    choices->setToolTip(ToolOptions::tr("The region to paint. Pick the tool again for the next"));
    choices->setMinimumContentsLength(14);
    choices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto show = [choices, &tools] {
        choices->setVisible(tools.settings().tool == catan::Tool::Region);
        if (choices->isHidden()) {
            return;
        }
        choices->clear();
        for (const Shared<catan::Region>& region : tools.document().as<catan::Scenario>().regions) {
            choices->addItem(QString::fromStdString(region->name));
        }
        choices->addItem(ToolOptions::tr("A new region"));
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

QLabel* makeToolName(ToolBox& tools) {
    QLabel* name = makeHeading({});
    name->setWordWrap(false);
    const auto show = [name, &tools] {
        constexpr int widest = 150;
        name->setText(name->fontMetrics().elidedText(tools.title(), Qt::ElideRight, widest));
        name->setToolTip(plainToolTip(tools.title()));
    };
    QObject::connect(&tools, &ToolBox::changed, name, show);
    QObject::connect(&tools, &ToolBox::thingsChanged, name, show);
    show();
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

ToolOptions::ToolOptions(ToolBox& tools, const QList<QAction*>& selectionActions) : tools_(tools) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 0, 0);
    row->addWidget(makeToolName(tools));
    row->addWidget(makeRegionChoice(tools));
    row->addWidget(makeLabelField());
    addSettings();
    QToolBar* edits = makeToolBar();
    edits->addActions(selectionActions);
    row->addWidget(edits);
    row->addStretch();
    const auto show = [edits, &tools] { edits->setVisible(tools.settings().tool == catan::Tool::Select); };
    connect(&tools, &ToolBox::changed, edits, show);
    // As high for one tool as for another, or the map would move with each.
    setFixedHeight(edits->sizeHint().height());
}

QLineEdit* ToolOptions::makeLabelField() {
    auto* field = new QLineEdit;
    field->setAccessibleName(tr("Words of the label"));
    field->setPlaceholderText(tr("Words of the label"));
    field->hide();
    connect(field, &QLineEdit::textEdited, this, [this](const QString& text) {
        tools_.change([&](catan::ToolSettings& next) { next.label = text.simplified().toStdString(); });
    });
    connect(field, &QLineEdit::returnPressed, this, &ToolOptions::used);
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

void ToolOptions::addSettings() {
    using catan::Tool;
    using Settings = catan::ToolSettings;

    const auto add = [&](const QString& name, const QStringList& titles, auto applies, auto chosen, auto choose) {
        auto* choices = new QComboBox;
        choices->addItems(titles);
        choices->setAccessibleName(name);
        choices->setToolTip(name);
        choices->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        layout()->addWidget(choices);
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
    addMember(tr("Brush size"), sizes, catan::hasSize, &Settings::radius);
    addMember(tr("Numbers"), titlesOf<catan::Numbering>(), catan::paintsTerrain, &Settings::numbering);
    addMember(tr("Trade"), titlesOf<catan::Trade>(), only(Tool::Harbour), &Settings::trade);
    addMember(tr("Piece", "players"), titlesOf<catan::PieceKind>(), only(Tool::Piece), &Settings::piece);
    addMember(tr("Player"), players, only(Tool::Piece), &Settings::player, limits::players.lowest);
    addMember(tr("Owner"), QStringList(tr("Nobody's")) + players, only(Tool::Marker), &Settings::owner);
    add(
        tr("Symmetry"), titlesOf<catan::Symmetry>(), catan::edits, [](const Settings& now) { return now.symmetry; },
        [this](int index) { tools_.setSymmetry(static_cast<catan::Symmetry>(index)); });
}

} // namespace tilewright::views
