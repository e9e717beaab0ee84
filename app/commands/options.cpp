#include "app/commands/command.h"
#include "model/carcassonne/modules/modules.h"
#include "model/catan/modules/modules.h"
#include "model/files/bundled.h"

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

void listOptions(const Invocation& invocation, Game game) {
    game == Game::Catan ? listModules<catan::Module>(invocation, game)
                        : listModules<carcassonne::Module>(invocation, game);
}

void listPacks(const Invocation& invocation, Game game) {
    for (const std::string& id : files::packIdsOf(game)) {
        const AnyScenario pack = files::loadBundled(files::pathOfPack(game, id)).scenario;
        const QString name = QString::fromStdString(id);
        const QString title = translatedOwn(aboutOf(pack).title);
        QStringList lines{QString("%1: # %2 (%3)").arg(name, title, translated(Text("{}", game)))};
        QJsonArray options;
        for (const Shared<rules::Thing>& thing : std::visit([](const auto& any) { return any.own.things; }, pack)) {
            if (thing->nature == rules::Nature::Option) {
                QStringList choices;
                std::ranges::transform(thing->choices, std::back_inserter(choices), QString::fromStdString);
                const QString key = QString::fromStdString(thing->id);
                const QString label = translatedOwn(nameOf(*thing));
                const QString preset = QString::fromStdString(thing->preset);
                const QString allowed = choices.isEmpty() ? QObject::tr("a number") : choices.join(", ");
                options << QJsonObject{{"option", key}, {"label", label}, {"default", preset}, {"allowed", allowed}};
                lines << QString("  %1: %2 # %3 (%4)").arg(key, preset, label, allowed);
            }
        }
        if (invocation.wantsJson()) {
            print(QJsonObject{{"pack", name},
                              {"game", QString::fromUtf8(keyOf(game))},
                              {"title", title},
                              {"author", QString::fromStdString(aboutOf(pack).author)},
                              {"options", options}});
        } else {
            print(lines.join('\n'));
        }
    }
}

/// For the game that is named, or for both.
template <void (*list)(const Invocation&, Game)>
Status listForGames(const Invocation& invocation) {
    const QString typed = invocation.files().value(0);
    const std::optional<Game> named = parseWord<Game>(typed.toStdString());
    if (!named && !typed.isEmpty()) {
        return badUsage(QObject::tr("the game is \"catan\" or \"carcassonne\", not \"%1\"").arg(typed));
    }
    for (const Game game : every<Game>) {
        if (named.value_or(game) == game) {
            list(invocation, game);
        }
    }
    return Status::Fine;
}

} // namespace

Command optionsCommand() {
    return {.name = "options",
            .summary = QObject::tr("List the rule modules, with each option's key and default."),
            .arguments = "[GAME]",
            .fileCount = {0, 1},
            .run = listForGames<listOptions>};
}

Command packsCommand() {
    return {.name = "packs",
            .summary = QObject::tr("List the bundled packs, with their options."),
            .arguments = "[GAME]",
            .fileCount = {0, 1},
            .run = listForGames<listPacks>};
}

} // namespace tilewright::app
