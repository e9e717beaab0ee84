#include "views/catan/canvas/tool_palette.h"

#include "views/catan/canvas/tool_box.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace tilewright::views {
namespace {

constexpr int buttonsInRow = 4;
constexpr int buttonSize = 44;

void addHeading(QBoxLayout& column, const QString& title) {
    auto* heading = new QLabel(title);
    QFont font = heading->font();
    font.setBold(true);
    heading->setFont(font);
    column.addSpacing(6);
    column.addWidget(heading);
}

void addButtons(QBoxLayout& column, const QString& title, const QList<QAction*>& actions, int iconSize) {
    addHeading(column, title);
    auto* grid = new QGridLayout;
    grid->setSpacing(1);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->text());
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setIconSize({iconSize, iconSize});
        button->setFixedSize(buttonSize, std::min(buttonSize, iconSize + 14));
        grid->addWidget(button, grid->count() / buttonsInRow, grid->count() % buttonsInRow);
    }
    column.addLayout(grid);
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
        (placesThing(tool) ? things : drawing) << tools.actionFor(tool);
    }
    QList<QAction*> terrains;
    for (const catan::Terrain terrain : every<catan::Terrain>) {
        terrains << tools.actionFor(terrain);
    }

    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(8, 2, 8, 8);
    column->setSpacing(3);
    addButtons(*column, tr("Tools"), drawing, 20);
    addButtons(*column, tr("Terrain"), terrains, 38);
    addButtons(*column, tr("Pieces"), things, 32);
    column->addWidget(makeSettings());
    column->addStretch();

    setObjectName("palette");
    setAccessibleName(tr("Tools"));
    setWidget(contents);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(buttonsInRow * (buttonSize + 1) + 28);
}

QWidget* ToolPalette::makeSettings() {
    using catan::Tool;
    using Settings = catan::ToolSettings;
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(0, 8, 0, 0);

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
    addMember(tr("Brush size"), sizes, catan::hasSize, &Settings::radius);
    addMember(tr("Numbers"), titlesOf<catan::Numbering>(), catan::paintsTerrain, &Settings::numbering);
    addMember(tr("Trade"), titlesOf<catan::Trade>(), only(Tool::Harbour), &Settings::trade);
    addMember(tr("Piece"), titlesOf<catan::PieceKind>(), only(Tool::Piece), &Settings::piece);
    addMember(tr("Player"), players, only(Tool::Piece), &Settings::player, limits::players.lowest);
    add(
        tr("Symmetry"), titlesOf<catan::Symmetry>(), catan::edits, [](const Settings& now) { return now.symmetry; },
        [this](int index) { tools_.setSymmetry(static_cast<catan::Symmetry>(index)); });
    return box;
}

} // namespace tilewright::views
