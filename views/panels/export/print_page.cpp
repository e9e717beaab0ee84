#include "views/panels/export/print_page.h"

#include "model/document/labels.h"
#include "views/panels/banner.h"
#include "views/panels/export/back_chooser.h"
#include "views/panels/export/kit_chooser.h"
#include "views/panels/export/kit_output.h"
#include "views/panels/export/kit_preview.h"
#include "views/panels/export/publish_dialog.h"
#include "views/panels/export/remembered_settings.h"
#include "views/panels/export/settings_form.h"
#include "views/panels/icons.h"
#include "views/panels/outside_files.h"
#include "views/panels/parts.h"
#include "views/print/advice.h"
#include "views/print/output/output.h"

#include <QBoxLayout>
#include <QDir>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>
#include <utility>

namespace tilewright::views {

PrintPage::PrintPage(Editor& editor)
    : Page(editor), form_(new SettingsForm(gameOf(document().scenario()), print::suggestedSettings())),
      chooser_(new KitChooser), backs_(new BackChooser(document())), preview_(new KitPreview),
      notice_(new Banner("print-notice")), summary_(makeParagraph()),
      export_(new QPushButton(themedIcon("save"), tr("Export…"))),
      print_(new QPushButton(themedIcon("printer"), tr("Print…"))) {
    const std::optional<print::Settings> tailored = rememberedKit(document().path(), form_->settings());
    isTailored_ = tailored.has_value();
    adopt(withRememberedSettings(tailored.value_or(form_->settings())));
    followed_ = tailored ? std::nullopt : std::optional(usualChoiceFor(form_->settings().format));
    follow();

    form_->addFirst(print::SettingGroup::Backs, backs_);
    notice_->setDismissible(false);
    auto* middle = new QVBoxLayout;
    middle->addWidget(notice_);
    middle->addWidget(preview_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 8, 0, 4);
    layout->addWidget(buildSettings());
    layout->addLayout(middle, 1);
    layout->addWidget(buildOffers());
    setFocusProxy(export_);

    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &PrintPage::refresh);
    connect(&document(), &Document::checked, this, &PrintPage::invalidate);
    connect(&document(), &Document::fileStateChanged, this, [this, path = document().path()]() mutable {
        if (std::exchange(path, document().path()) != document().path() && isTailored_) {
            rememberKit(path, form_->settings());
        }
    });
    connect(form_, &SettingsForm::changed, this, &PrintPage::settingsChanged);
    connect(chooser_, &KitChooser::chosen, this, &PrintPage::choose);
    connect(backs_, &BackChooser::chosen, this, &PrintPage::printBacks);
    connect(backs_, &BackChooser::swatchesWanted, this, [this] {
        showExcerpt({{document().scenario(), document().library()},
                     tr("Print this sheet, and lay a tile of yours on it face down."),
                     print::Part::Swatches});
    });
    connect(export_, &QPushButton::clicked, this, &PrintPage::exportFiles);
    connect(print_, &QPushButton::clicked, this, &PrintPage::printSheets);
    shelve(Shelf::DesignMenu, tr("&Export the Kit…"), "save", {}, export_->toolTip(), [this] { exportFiles(); });
    shelve(Shelf::DesignMenu, tr("P&rint the Kit…"), "printer", QKeySequence::Print, print_->toolTip(),
           [this] { printSheets(); });
}

PrintPage::~PrintPage() {
    // Its pages draw on the scenario that is kept here.
    delete preview_;
}

QWidget* PrintPage::buildSettings() {
    summary_->setObjectName("summary");
    export_->setObjectName("export");
    export_->setToolTip(tr("Write these pages to files"));
    export_->setAutoDefault(true);
    print_->setObjectName("print");
    print_->setToolTip(tr("Send these pages to a printer"));
    auto* defaults = new QPushButton(tr("Reset"));
    defaults->setToolTip(tr("Go back to the usual settings"));
    connect(defaults, &QPushButton::clicked, this, [this] {
        form_->setSettings(print::suggestedSettings());
        choose(print::KitChoice::NewPieces);
    });
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {export_, print_, defaults}) {
        button->setMinimumHeight(34);
        buttons->addWidget(button, button == defaults ? 0 : 1);
    }
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->addLayout(buttons);
    column->addWidget(chooser_);
    column->addWidget(form_);
    column->addWidget(summary_);
    column->addStretch();
    auto* area = new ScrollingColumn(holder);
    area->setFixedWidth(holder->minimumSizeHint().width() + 16);
    return area;
}

QWidget* PrintPage::buildOffers() {
    auto* sheet = new QWidget;
    offers_ = new QVBoxLayout(sheet);
    offers_->setContentsMargins(6, 0, 10, 0);
    offers_->setSpacing(3);
    offers_->addStretch();
    auto* area = new ScrollingColumn(sheet);
    area->setFixedWidth(38 * fontMetrics().averageCharWidth());
    return area;
}

void PrintPage::offer(const QString& heading, const QList<QAction*>& actions) {
    const auto add = [this](QWidget* widget) { offers_->insertWidget(offers_->count() - 1, widget); };
    add(makeHeading(heading, 1.25));
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), menuText(action->iconText()));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        QLabel* purpose = makeParagraph(action->toolTip());
        purpose->setContentsMargins(2, 0, 0, 8);
        add(button);
        add(purpose);
    }
}

void PrintPage::offerBackPicture(std::function<void()> choose) {
    backs_->offerPicture(std::move(choose));
}

void PrintPage::adopt(const print::Settings& settings) {
    const QSignalBlocker quiet(form_);
    form_->setSettings(lastSettings_ = settings);
    chooser_->showChoice(choiceIn(settings));
}

void PrintPage::follow() {
    if (!followed_) {
        return;
    }
    // Showing them again would wipe a number that is being typed.
    if (const print::Settings next = withChoice(form_->settings(), *followed_, document().scenario());
        next != form_->settings()) {
        adopt(next);
    }
}

void PrintPage::choose(print::KitChoice choice) {
    form_->setSettings(withChoice(form_->settings(), choice, document().scenario()));
    followed_ = choice;
    putSwatchesAway();
}

void PrintPage::settingsChanged() {
    const print::Settings& settings = form_->settings();
    const print::Settings before = std::exchange(lastSettings_, settings);
    if (std::ranges::any_of(print::allSettings(), [&](const print::Setting& setting) {
            return setting.isForOneScenario && setting.textIn(before) != setting.textIn(settings);
        })) {
        followed_.reset();
        isTailored_ = true;
        rememberKit(document().path(), settings);
    }
    if (const bool isTable = settings.format == print::Format::Tabletop;
        isTable != (before.format == print::Format::Tabletop) && choiceIn(settings) == usualChoiceFor(before.format)) {
        followed_ = usualChoiceFor(settings.format);
        follow();
    }
    rememberSettings(settings);
    chooser_->showChoice(choiceIn(settings));
    invalidate();
}

void PrintPage::showTable() {
    emit wanted();
    print::Settings settings = form_->settings();
    settings.format = print::Format::Tabletop;
    form_->setSettings(settings);
    form_->setCurrentIndex(static_cast<int>(print::SettingGroup::Kit));
}

void PrintPage::publish() {
    if (!mayPassOn(this, document())) {
        return;
    }
    PublishDialog dialog(this, document(), form_->settings());
    if (dialog.exec() == QDialog::Accepted) {
        print::Settings settings = form_->settings();
        settings.urlBase = dialog.settings().urlBase;
        form_->setSettings(settings);
        emit hintChanged(tr("Published into %1").arg(QDir::toNativeSeparators(dialog.folder())));
    }
}

void PrintPage::printBacks() {
    print::Settings settings = form_->settings();
    settings.stickers = false;
    settings.parts.set(print::Part::Backs,
                       settings.parts.contains(print::Part::Backs) || settings.parts.contains(print::Part::Tiles));
    form_->setSettings(settings);
    putSwatchesAway();
}

void PrintPage::putSwatchesAway() {
    if (excerpt_ && excerpt_->part == print::Part::Swatches) {
        excerpt_.reset();
        notice_->hide();
    }
}

void PrintPage::showExcerpt(Excerpt excerpt) {
    emit wanted();
    notice_->tell(excerpt.notice, {{tr("Show the Whole Kit"), [this] {
                                        excerpt_.reset();
                                        invalidate();
                                    }}});
    excerpt_ = std::move(excerpt);
    invalidate();
}

void PrintPage::showEvent(QShowEvent*) {
    // Another tab may have changed them.
    if (const print::Settings settings = withRememberedSettings(form_->settings()); settings != form_->settings()) {
        adopt(settings);
        isStale_ = true;
    }
    if (isStale_) {
        preview_->setPages({});
        summary_->setText(tr("Laying out the pages…"));
        // Long enough for the rest of the page to be painted first.
        delay_.start(std::chrono::milliseconds(30));
    }
}

void PrintPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && excerpt_) {
        excerpt_.reset();
        notice_->hide();
        isStale_ = true;
    }
}

void PrintPage::invalidate() {
    isStale_ = true;
    if (isVisible()) {
        delay_.start(std::chrono::milliseconds(120));
    }
}

std::shared_ptr<const PrintPage::LaidOut> PrintPage::layOut(print::Settings settings) const {
    if (excerpt_ && excerpt_->part) {
        settings.parts = (settings.parts & EnumSet{print::Part::Backs}) | EnumSet{*excerpt_->part};
    }
    if (settings.parts.contains(print::Part::Swatches) && excerpt_ && !isOnPaper(settings.format)) {
        settings.format = print::Format::Pdf;
    }
    auto made = std::make_shared<LaidOut>(LaidOut{{document().scenario(), document().library()}});
    made->kit = print::kitOf(made->edition.scenario, made->edition.library, settings,
                             excerpt_ ? std::optional(excerpt_->printed) : std::nullopt);
    return made;
}

void PrintPage::refresh() {
    if (!isVisible() || !std::exchange(isStale_, false)) {
        return;
    }
    follow();
    const std::shared_ptr<const LaidOut> old = std::exchange(shown_, layOut(form_->settings()));
    const auto& kit = shown_->kit;
    preview_->setPages(kit ? kit->pages : std::vector<print::Page>());
    chooser_->count(shown_->edition, form_->settings());
    summary_->setText(summary());
    summary_->setToolTip(plainToolTip(kit ? print::warningLines(kit->warnings, 30).join('\n') : QString()));
    export_->setEnabled(kit.has_value());
    print_->setEnabled(kit && isOnPaper(kit->settings.format));
}

QString PrintPage::summary() const {
    const auto& kit = shown_->kit;
    if (!kit) {
        return translated(Text("This cannot be printed: {}.", kit.error()));
    }
    const print::Settings& settings = kit->settings;
    const Text files = Text::counted(filesFor(*kit, "kit.").size(), "{} file", "{} files");
    const Text sheets = Text::counted(kit->sheets(), "{} sheet", "{} sheets");
    QStringList lines{translated(!isOnPaper(settings.format) ? files
                                 : kit->isDuplex()
                                     ? Text("{} of {}, printed on both sides; {}", sheets, settings.paper, files)
                                     : Text("{} of {}; {}", sheets, settings.paper, files))};
    for (const Text& advice :
         print::adviceOn(shown_->edition.scenario, shown_->edition.library, *kit, excerpt_.has_value())) {
        lines << translated(Text("Note: {}.", advice));
    }
    lines << print::warningLines(kit->warnings, 3);
    if (const auto errors = std::ranges::count_if(document().findings(), &files::Finding::makesIllegal); errors > 0) {
        lines << translated(Text("The scenario has {}.", Text::counted(errors, "{} error", "{} errors")));
    }
    return lines.join('\n');
}

void PrintPage::exportFiles() {
    refresh();
    // Held, since the file may be reloaded while the pages are drawn.
    const std::shared_ptr<const LaidOut> held = shown_;
    if (!held->kit || !mayPassOn(this, document())) {
        return;
    }
    if (const QStringList written = exportKit(this, document(), *held->kit); !written.isEmpty()) {
        const std::string first = QDir::toNativeSeparators(written.front()).toStdString();
        const QString done =
            translated(written.size() == 1 ? Text("Exported {}", first)
                                           : Text("Exported {} and {} more", first, written.size() - 1));
        summary_->setText(summary() + "\n\n" + done);
        emit hintChanged(done);
    }
}

void PrintPage::printSheets() {
    follow();
    print::Settings settings = form_->settings();
    settings.format = print::Format::Pdf;
    const std::shared_ptr<const LaidOut> held = layOut(settings);
    if (held->kit && mayPassOn(this, document()) && printKit(this, document(), *held->kit)) {
        emit hintChanged(tr("The printer has the pages"));
    }
}

std::vector<Findable> PrintPage::findables() {
    std::vector<Findable> all = form_->findables();
    std::ranges::move(chooser_->findables(), std::back_inserter(all));
    all.push_back({tr("Tone or picture of the backs"), tr("Print setting"), backs_->toolTip(), [this] {
                       form_->setCurrentWidget(backs_->parentWidget());
                       backs_->setFocus(Qt::ShortcutFocusReason);
                   }});
    for (const print::Format format : every<print::Format>) {
        all.push_back({tr("Export as %1").arg(translated(Text("{}", format))), tr("Export format"),
                       tr("Writes .%1 files").arg(extensionOf(format)), [this, format] {
                           print::Settings settings = form_->settings();
                           settings.format = format;
                           form_->setSettings(settings);
                       }});
    }
    return all;
}

} // namespace tilewright::views
