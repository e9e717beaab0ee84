#include "app/window/finder.h"

#include "model/document/labels.h"
#include "views/panels/page.h"
#include "views/panels/parts.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTextDocumentFragment>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tilewright::app {
namespace {

using views::Findable;
using views::matchesSearch;

/// The best first.
enum class Likeness { Name, StartOfName, InName, InPlace, InHelp, None };

Likeness likenessOf(const Findable& entry, const QString& typed) {
    if (entry.name.startsWith(typed, Qt::CaseInsensitive)) {
        return entry.name.size() == typed.size() ? Likeness::Name : Likeness::StartOfName;
    }
    const QString placed = entry.name + ' ' + entry.where;
    return matchesSearch(entry.name, typed)                  ? Likeness::InName
           : matchesSearch(placed, typed)                    ? Likeness::InPlace
           : matchesSearch(placed + ' ' + entry.help, typed) ? Likeness::InHelp
                                                             : Likeness::None;
}

class Finder : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Finder)

public:
    Finder(QWidget* parent, const std::vector<Findable>& all)
        : QDialog(parent), all_(all), list_(new QTreeWidget), help_(views::makeParagraph()) {
        setWindowTitle(tr("Find Anything"));
        QLineEdit* search = views::makeSearchField(tr("A command, module, pack, option, format or page of the manual"));
        list_->setAccessibleName(tr("What was found"));
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->setColumnWidth(1, 250);
        list_->setColumnWidth(2, 100);
        help_->setAlignment(Qt::AlignTop);
        help_->setFixedHeight(3 * fontMetrics().lineSpacing());
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(search);
        layout->addWidget(list_);
        layout->addWidget(help_);
        resize(760, 500);

        connect(list_, &QTreeWidget::currentItemChanged, this,
                [this] { help_->setText(chosen() != nullptr ? chosen()->help : QString()); });
        connect(search, &QLineEdit::textChanged, this, &Finder::narrow);
        connect(search, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(list_, &QTreeWidget::itemClicked, this, &QDialog::accept);
        narrow({});
    }

    /// Null if nothing matches.
    const Findable* chosen() const { return found_.value(list_->currentIndex().row()); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        constexpr std::array moves{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
        if (std::ranges::count(moves, event->key()) == 0) {
            return QDialog::keyPressEvent(event);
        }
        // Not sent, or a key that the list has no use for would come back here.
        static_cast<QObject*>(list_)->event(event);
    }

private:
    void narrow(const QString& typed) {
        std::multimap<Likeness, const Findable*> ranked;
        for (const Findable& entry : all_) {
            ranked.emplace(likenessOf(entry, typed.simplified()), &entry);
        }
        ranked.erase(Likeness::None);
        found_.clear();
        list_->clear();
        for (const auto& [likeness, entry] : ranked) {
            found_ << entry;
            auto* row =
                new QTreeWidgetItem(list_, {entry->name, entry->where, entry->keys.toString(QKeySequence::NativeText)});
            row->setToolTip(0, plainToolTip(entry->name));
            row->setToolTip(1, plainToolTip(entry->where));
        }
        list_->setCurrentItem(list_->topLevelItem(0));
        if (found_.isEmpty()) {
            help_->setText(tr("Nothing has these words. The manual, under F1, can be searched word by word."));
        }
    }

    const std::vector<Findable>& all_;
    QList<const Findable*> found_;
    QTreeWidget* list_;
    QLabel* help_;
};

QString helpOn(const QAction& action) {
    // An action without a tooltip gives its text, which may be a designer's.
    const QString tip = action.toolTip();
    return tip == action.iconText() ? QString()
           : tip.startsWith("<p>")  ? QTextDocumentFragment::fromHtml(tip).toPlainText()
                                    : tip;
}

void addCommands(std::vector<Findable>& all, const QList<QAction*>& actions, const QString& where,
                 views::Editor* editor, views::Page* within) {
    for (QAction* action : actions) {
        views::Page* page = within != nullptr || editor == nullptr ? within : editor->pageOf(*action);
        const QString place = page != within ? editor->nameOfPage(*page) + " › " + where : where;
        const QString name = QAction(action->text()).iconText().remove("…");
        if (QMenu* menu = QMenu::menuInAction(action)) {
            // Some menus are filled only now.
            emit menu->aboutToShow();
            addCommands(all, menu->actions(), place.isEmpty() ? name : place + " › " + name, editor, page);
        } else if (!action->isSeparator() && (editor != nullptr || action->isEnabled())) {
            const auto go = [=, command = QPointer(action)] {
                page != nullptr ? emit page->wanted() : void();
                if (command && command->isEnabled()) {
                    command->trigger();
                } else if (editor != nullptr) {
                    emit editor->hintChanged(Finder::tr("“%1” has nothing to work on now").arg(name));
                }
            };
            all.push_back({name, place, helpOn(*action), go, action->shortcut()});
        }
    }
}

} // namespace

std::vector<Findable> commandsIn(QMenuBar& menus, views::Editor* editor) {
    std::vector<Findable> all;
    addCommands(all, menus.actions(), {}, editor, nullptr);
    return all;
}

void runFinder(QWidget* parent, const std::vector<Findable>& all) {
    const auto choose = [&] {
        Finder finder(parent, all);
        return finder.exec() == QDialog::Accepted ? finder.chosen() : nullptr;
    };
    if (const Findable* chosen = choose()) {
        chosen->go();
    }
}

} // namespace tilewright::app
