#include "app/window/start_page.h"

#include "app/window/file_dialogs.h"
#include "app/window/templates.h"
#include "model/document/labels.h"
#include "model/files/playtests.h"
#include "views/art/strokes.h"
#include "views/panels/flow_layout.h"
#include "views/panels/help/manual_window.h"
#include "views/panels/icons.h"
#include "views/panels/parts.h"
#include "views/print/text/markup.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace tilewright::app {

class TemplateButton : public QAbstractButton {
public:
    explicit TemplateButton(const AnyScenario& scenario) : scenario_(scenario) {
        const PlayerRange players = files::playersOf(scenario);
        players_ = players.fewest == players.most
                       ? StartPage::tr("%1 players").arg(players.most)
                       : StartPage::tr("%1 to %2 players").arg(players.fewest).arg(players.most);
        setAccessibleName(titleOfTemplate(scenario));
        const std::string description = spokenWords(Text::own(aboutOf(scenario).description));
        setToolTip(description.empty() ? StartPage::tr("A bare table to paint on")
                                       : print::htmlOf(print::markdown::read(description)));
        setFocusPolicy(Qt::StrongFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override {
        return thumbnailSize + QSize(2 * padding, 2 * padding + 3 * fontMetrics().lineSpacing());
    }

    void drawPicture() {
        picture_ = QPixmap(thumbnailSize * devicePixelRatio());
        picture_.setDevicePixelRatio(devicePixelRatio());
        picture_.fill(Qt::transparent);
        QPainter painter(&picture_);
        painter.setRenderHint(QPainter::Antialiasing);
        drawThumbnail(painter, scenario_);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isLit = underMouse() || hasFocus();
        const QColor ink = palette().color(QPalette::Text);
        painter.setPen(isLit ? QPen(palette().highlight(), 2) : QPen(art::faded(ink, 0.16F), 1));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
        painter.drawPixmap(padding, padding, picture_);
        const QRect words = rect().adjusted(4, padding + thumbnailSize.height() + 3, -4, 0);
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(ink);
        QRect title;
        painter.drawText(words, Qt::AlignHCenter | Qt::TextWordWrap, accessibleName(), &title);
        painter.setFont(font());
        painter.setPen(art::faded(ink, 0.7F));
        painter.drawText(words.adjusted(0, title.height(), 0, 0), Qt::AlignHCenter, players_);
    }

    void keyPressEvent(QKeyEvent* event) override {
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? click()
                                                                        : QAbstractButton::keyPressEvent(event);
    }

private:
    static constexpr int padding = 6;

    const AnyScenario& scenario_;
    QString players_;
    QPixmap picture_;
};

namespace {

constexpr int startSideWidth = 290;

QToolButton* makeEntry(const QString& icon, const QString& text, const QString& tip) {
    auto* entry = new QToolButton;
    entry->setIcon(views::themedIcon(icon));
    entry->setText(menuText(entry->fontMetrics().elidedText(text, Qt::ElideMiddle, startSideWidth - 64)));
    entry->setAccessibleName(text);
    entry->setToolTip(plainToolTip(tip));
    entry->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    entry->setIconSize({24, 16});
    entry->setAutoRaise(true);
    entry->setFocusPolicy(Qt::TabFocus);
    return entry;
}

} // namespace

QString titleOfTemplate(const AnyScenario& scenario) {
    const std::string& title = aboutOf(scenario).title;
    return title.empty() ? StartPage::tr("Empty Map") : translatedOwn(title);
}

StartPage::StartPage() : recent_(new QVBoxLayout) {
    setObjectName("start");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(buildSide());
    layout->addWidget(buildTemplates(), 1);
    setFocusProxy(undrawn_.front());
    connect(&drawing_, &QTimer::timeout, this, [this] {
        drawing_.setInterval(0);
        undrawn_.isEmpty() ? drawing_.stop() : undrawn_.takeFirst()->drawPicture();
    });
}

QWidget* StartPage::buildSide() {
    auto* open = new QPushButton(views::themedIcon("folder2-open"), tr("Open…"));
    open->setObjectName("open");
    open->setToolTip(tr("Open a scenario, a Pioneers map or JCloisterZone tiles (Ctrl+O)"));
    open->setMinimumHeight(36);
    connect(open, &QPushButton::clicked, this, &StartPage::openWanted);
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(18, 14, 14, 10);
    column->setSpacing(2);
    column->addWidget(views::makeHeading("Tilewright", 2.2));
    column->addWidget(views::makeParagraph(
        tr("Design your own Catan maps and Carcassonne tiles, let bots try them, and print them at true size.")));
    column->addSpacing(12);
    column->addWidget(open);
    column->addSpacing(14);
    column->addWidget(views::makeHeading(tr("Tutorials"), 1.15));
    for (const views::ManualPage& page : views::manualPages()) {
        if (page.file.endsWith("-tutorial.md")) {
            const QString title = translatedOwn(page.title.toStdString());
            QToolButton* entry = makeEntry("book", title.section(',', 0, 0), title);
            connect(entry, &QToolButton::clicked, this, [this, &page] { views::showManual(*this, page.file); });
            column->addWidget(entry);
        }
    }
    column->addSpacing(14);
    column->addWidget(views::makeHeading(tr("Recent files"), 1.15));
    column->addLayout(recent_);
    column->addStretch();
    auto* area = new views::ScrollingColumn(sheet);
    area->setBackgroundRole(QPalette::Base);
    area->setFixedWidth(startSideWidth);
    return area;
}

QWidget* StartPage::buildTemplates() {
    const EnumMap<Game, QString> purposes{{tr("Click a map to start your own from it."),
                                           tr("Click a set of tiles to start your own expansion from it.")}};
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(18, 10, 4, 8);
    for (const Game game : every<Game>) {
        QLabel* name = views::makeHeading(titleOf(game), 1.7);
        name->setWordWrap(false);
        auto* heading = new QHBoxLayout;
        heading->setSpacing(14);
        heading->addWidget(name);
        heading->addWidget(views::makeParagraph(purposes[game]), 1);
        column->addLayout(heading);
        auto* cards = new views::FlowLayout(8);
        column->addLayout(cards);
        column->addSpacing(6);
        for (const AnyScenario& scenario : allTemplates()) {
            if (gameOf(scenario) == game) {
                TemplateButton* button = undrawn_.emplace_back(new TemplateButton(scenario));
                connect(button, &QAbstractButton::clicked, this, [this, &scenario] { emit templateChosen(scenario); });
                cards->addWidget(button);
            }
        }
    }
    column->addStretch();
    return new views::ScrollingColumn(sheet);
}

void StartPage::listRecentFiles() {
    while (const std::unique_ptr<QLayoutItem> old{recent_->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const QString& path : recentFiles()) {
        QToolButton* entry = makeEntry("clock-history", QFileInfo(path).fileName(), path);
        connect(entry, &QToolButton::clicked, this, [this, path] { emit fileChosen(path); });
        recent_->addWidget(entry);
    }
    if (recent_->count() == 0) {
        recent_->addWidget(views::makeParagraph(tr("What you open or save will be listed here.")));
    }
}

void StartPage::showEvent(QShowEvent*) {
    listRecentFiles();
    // Long enough for the page to be painted first.
    drawing_.start(std::chrono::milliseconds(20));
}

} // namespace tilewright::app
