#include "app/window/language_menu.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace tilewright::app {
namespace {

constexpr auto languageKey = "window/language";

std::optional<LanguageId> chosenLanguage() {
    return languageCoded(QSettings().value(languageKey).toString());
}

/// In the language that was chosen, which the user may read better.
void tellOfRestart(QWidget* owner) {
    auto* box = new QMessageBox(QMessageBox::Information, {}, {}, QMessageBox::Ok, owner);
    {
        const std::shared_ptr<const Language> next = languageOf(savedLanguage());
        const Speaking speaking(*next);
        box->setWindowTitle(QObject::tr("Language"));
        box->setText(QObject::tr("Tilewright will speak English when you next start it.",
                                 "name your own language in place of English"));
        box->setInformativeText(creditOfTranslation());
    }
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

LanguageId savedLanguage() {
    return chosenLanguage().value_or(systemLanguage());
}

QMenu* makeLanguageMenu(QWidget* owner) {
    auto* menu = new QMenu(QObject::tr("&Language"), owner);
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& title, const QString& code) {
        QAction* action = group->addAction(menu->addAction(title, menu, [owner, code] {
            QSettings().setValue(languageKey, code);
            if (savedLanguage() != spokenLanguage()) {
                tellOfRestart(owner);
            }
        }));
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [=] { action->setChecked(languageCoded(code) == chosenLanguage()); });
    };
    add(QObject::tr("As the system"), {});
    for (const Word& language : wordsOf<LanguageId>()) {
        add(language.label, QString::fromUtf8(language.key));
    }
    return menu;
}

} // namespace tilewright::app
