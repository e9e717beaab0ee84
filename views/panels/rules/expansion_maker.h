#pragma once

#include "model/common/options.h"
#include "model/document/property_builder.h"
#include "model/files/bundled.h"
#include "model/rules/program.h"
#include "views/panels/rules/expansion.h"

#include <QCoreApplication>

namespace tilewright::views {

/// The part of a gallery's entries that is the same for both games. What it makes holds a copy of it.
template <typename Scenario>
class ExpansionMaker : public PropertyBuilder<Scenario> {
    Q_DECLARE_TR_FUNCTIONS(ExpansionMaker)
    using Module = typename Scenario::Module;

public:
    using PropertyBuilder<Scenario>::PropertyBuilder;
    /// Puts something into a scenario, or takes it out.
    using Switching = std::function<void(Scenario&, bool on)>;

    /// `alongside` does whatever else goes with ticking it, such as mixing in its tiles.
    Expansion ofModule(Module module, std::vector<Vignette> picture, const Switching& alongside = {}) const {
        const ModuleFacts& facts = factsOf(module);
        const auto choose = [*this, module, alongside](const QString& label, bool on, const Edit<Scenario>& change) {
            Scenario asked = this->scenario();
            if (module != Module::Base && asked.modules.contains(module) != on) {
                asked.modules.set(module, on);
                alongside ? alongside(asked, on) : void();
            }
            change ? change(asked) : void();
            Scenario next = asked;
            on&& module != Module::Base ? switchOn(next, module) : void();
            this->document().commitChoice(tr("Change “%1”").arg(label), std::move(next), asked);
        };
        Expansion made{.card = {titleOf(module), module == Module::Base ? tr("Always on") : tr("Module"),
                                translated(Text(facts.summary)), sideBySide(std::move(picture))},
                       .credit = facts.credit != nullptr ? translated(Text(facts.credit)) : QString(),
                       .isOn = [*this, module] { return this->scenario().uses(module); }};
        if (module != Module::Base) {
            made.setOn = [choose, module](bool on) { choose(titleOf(module), on, {}); };
        }
        made.options = [*this, choose, &facts] {
            std::vector<Property> rows;
            for (const OptionSpec* spec : facts.options) {
                const QString label = capitalised(translated(Text(spec->label)));
                rows.push_back(rowFor(label, *spec, [=](int value) {
                    choose(label, true, [&](Scenario& next) { next.options.setValue(*spec, value); });
                }));
            }
            return rows;
        };
        return made;
    }

    Expansion ofPack(const std::string& id, const Scenario& pack, std::vector<Vignette> picture,
                     const std::function<bool(const Scenario&)>& isIn, const Switching& mix) const {
        const QString title = translatedOwn(pack.about.title);
        for (const Shared<rules::Thing>& thing : pack.own.things) {
            if (!thing->emblem.empty()) {
                picture.push_back(vignetteOf(thing->emblem));
            }
        }
        Expansion made{.card = {title, tr("Pack"), translatedOwn(pack.about.description).simplified(),
                                sideBySide(std::move(picture)), QString::fromStdString(id)},
                       .credit = pack.about.author.empty() ? QString()
                                                           : tr("The rules are by %1.").arg(pack.about.author.c_str()),
                       .pack = id,
                       .isOn = [*this, isIn] { return isIn(this->scenario()); },
                       .setOn = this->changing(title, mix)};
        made.options = [*this, id, things = pack.own.things, isIn, mix] {
            std::vector<Property> rows;
            for (const Shared<rules::Thing>& thing : things) {
                if (thing->nature == rules::Nature::Option) {
                    rows.push_back(rowFor(id, *thing, [=](Scenario& next) { isIn(next) ? void() : mix(next, true); }));
                }
            }
            return rows;
        };
        return made;
    }

    /// Each is read once.
    static const std::map<std::string, Scenario>& bundledPacks(Game game) {
        static const std::map<std::string, Scenario> packs = [game] {
            std::map<std::string, Scenario> read;
            for (const std::string& id : files::packIdsOf(game)) {
                read[id] = std::get<Scenario>(files::loadBundled(files::pathOfPack(game, id)).scenario);
            }
            return read;
        }();
        return packs;
    }

private:
    Property rowFor(const QString& label, const OptionSpec& spec, const std::function<void(int)>& set) const {
        const int value = this->scenario().options.valueOf(spec);
        if (spec.kind == OptionKind::Switch) {
            return {label, Property::Switch{value != 0, set}};
        }
        if (spec.kind == OptionKind::Number) {
            return {label, Property::Number{value, spec.range, set}, tr("Usually %1.").arg(spec.fallback)};
        }
        QStringList choices;
        for (const Word& word : spec.choices) {
            choices << capitalised(translated(Text(word.label)));
        }
        return {label, Property::Choice{value, choices, set}};
    }

    Property rowFor(const std::string& pack, const rules::Thing& option, const Edit<Scenario>& bringIn) const {
        const std::vector<rules::Setting>& settings = this->scenario().settings;
        const auto given = std::ranges::find_if(settings, [&](const rules::Setting& setting) {
            return setting.pack == pack && setting.option == folded(option.id);
        });
        const std::optional<int> value = parseSetting(option, given == settings.end() ? option.preset : given->value);
        const auto change = [=](Scenario& next, int chosen) {
            bringIn(next);
            rules::apply(next.settings, {pack, folded(option.id),
                                         option.choices.empty() ? std::to_string(chosen)
                                                                : option.choices.at(static_cast<std::size_t>(chosen))});
        };
        const QString label = capitalised(translatedOwn(nameOf(option)));
        QStringList choices;
        std::ranges::transform(option.choices, std::back_inserter(choices), &QString::fromStdString);
        return choices.isEmpty() ? this->number(label, value.value_or(0), rules::limits::amount, change)
                                 : this->choice(label, value.value_or(0), choices, change);
    }
};

} // namespace tilewright::views
