#include "app/commands/command.h"
#include "model/carcassonne/modules/modules.h"
#include "model/catan/modules/modules.h"

#include <QJsonArray>

namespace tilewright::app {
namespace {

QJsonValue defaultOf(const OptionSpec& option) {
    if (option.kind == OptionKind::Choice) {
        return QString::fromUtf8(option.choices[static_cast<std::size_t>(option.fallback)].key);
    }
    return option.kind == OptionKind::Switch ? QJsonValue(option.fallback != 0) : QJsonValue(option.fallback);
}

QString allowedFor(const OptionSpec& option) {
    if (option.kind == OptionKind::Number) {
        return QObject::tr("%1 to %2").arg(option.range.lowest).arg(option.range.highest);
    }
    QStringList choices = option.kind == OptionKind::Switch ? QStringList{"true", "false"} : QStringList();
    for (const Word& word : option.choices) {
        choices << QString::fromUtf8(word.key);
    }
    return choices.join(", ");
}

template <typename Module>
void listModules(const Invocation& invocation, Game game) {
    QJsonArray modules;
    QStringList lines{"# " + translated(Text("{}", game))};
    for (const Module module : everyModule<Module>()) {
        const ModuleFacts& facts = factsOf(module);
        const QString name = QString::fromUtf8(keyOf(module));
        lines << QString("%1: # %2").arg(name, translated(Text(facts.summary)));
        QJsonArray options;
        for (const OptionSpec* option : facts.options) {
            const QString key = QString::fromUtf8(option->key);
            const QString label = translated(Text(option->label));
            options << QJsonObject{
                {"option", key}, {"label", label}, {"default", defaultOf(*option)}, {"allowed", allowedFor(*option)}};
            lines << QString("  %1: %2 # %3 (%4)")
                         .arg(key, defaultOf(*option).toVariant().toString(), label, allowedFor(*option));
        }
        modules << QJsonObject{{"module", name}, {"options", options}};
    }
    if (invocation.wantsJson()) {
        print(QJsonObject{{"game", QString::fromUtf8(keyOf(game))}, {"modules", modules}});
    } else {
        print(lines.join('\n') + '\n');
    }
}

Status listOptions(const Invocation& invocation) {
    const QString typed = invocation.files().value(0);
    const std::optional<Game> game = parseWord<Game>(typed.toStdString());
    if (!game && !typed.isEmpty()) {
        return badUsage(QObject::tr("the game is \"catan\" or \"carcassonne\", not \"%1\"").arg(typed));
    }
    if (game != Game::Carcassonne) {
        listModules<catan::Module>(invocation, Game::Catan);
    }
    if (game != Game::Catan) {
        listModules<carcassonne::Module>(invocation, Game::Carcassonne);
    }
    return Status::Fine;
}

} // namespace

Command optionsCommand() {
    return {.name = "options",
            .summary = QObject::tr("List the rule modules, with each option's key and default."),
            .arguments = "[GAME]",
            .fileCount = {0, 1},
            .run = listOptions};
}

} // namespace tilewright::app
