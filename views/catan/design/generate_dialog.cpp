#include "views/catan/design/generate_dialog.h"

#include "model/catan/modules/modules.h"
#include "model/document/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

namespace tilewright::views {
namespace {

QSpinBox* makeCounter(const QString& name, Range range, int value) {
    auto* counter = new QSpinBox;
    counter->setObjectName(name);
    counter->setRange(range.lowest, range.highest);
    counter->setValue(value);
    return counter;
}

/// The designer's words and rules stay on the new map.
void keepDesign(const catan::Scenario& old, catan::Scenario& next) {
    const std::string title = old.about.title.empty() ? next.about.title : old.about.title;
    next.about = old.about;
    next.about.title = title;
    next.terrains = old.terrains;
    next.prices = old.prices;
    next.own = old.own;
    next.packs = old.packs;
    next.settings = old.settings;
    for (const OptionSpec* option : factsOf(catan::Module::Base).options) {
        next.options.setValue(*option, old.options.valueOf(*option));
    }
    // The generator cannot know what such rules score.
    next.victoryPoints = old.own.empty() ? next.victoryPoints : old.victoryPoints;
}

} // namespace

GenerateDialog::GenerateDialog(Document& document, QWidget* parent)
    : ProposalDialog(document, tr("Generate"),
                     tr("Makes a new, legal and balanced map in place of this one and of all that lies on it. Your own "
                        "rules stay. Undo brings your map back."),
                     parent),
      players_(makeCounter("players", catan::generatedPlayers, document.as<catan::Scenario>().players.most)),
      style_(new QComboBox), land_(makeCounter("land", catan::generatedLand, 0)),
      volcanoes_(makeCounter("volcanoes", {1, 99}, catan::GenerateRequest().volcanoes)),
      chosen_(document.as<catan::Scenario>().modules) {
    style_->setObjectName("style");
    style_->addItems(titlesOf<catan::Style>() << tr("The shape that I drew"));
    addSetting(tr("&Players"), players_);
    addSetting(tr("&Style"), style_);
    addSetting(tr("&Land hexes"), land_);
    addSetting(tr("Modules"), makeModules());
    addSetting(tr("V&olcanoes"), volcanoes_);
    QList<QWidget*> order{players_, style_, land_};
    std::ranges::transform(modules_, std::back_inserter(order), [](const auto& entry) { return entry.second; });
    order << volcanoes_ << findChild<QWidget*>("seed") << findChild<QWidget*>("another")
          << findChild<QWidget*>("within-boxes");
    for (qsizetype index = 1; index < order.size(); ++index) {
        setTabOrder(order[index - 1], order[index]);
    }
    players_->setFocus();
    followSettings();

    const auto change = [this] {
        followSettings();
        propose();
    };
    connect(players_, &QSpinBox::valueChanged, this, change);
    connect(style_, &QComboBox::currentIndexChanged, this, change);
    connect(volcanoes_, &QSpinBox::valueChanged, this, change);
    connect(land_, &QSpinBox::valueChanged, this, [this] {
        sizeChosen_ = true;
        propose();
    });
    for (const auto& [module, box] : modules_) {
        connect(box, &QCheckBox::clicked, this, [this, change, ticked = module](bool on) {
            chosen_.set(ticked, on);
            change();
        });
    }
}

QWidget* GenerateDialog::makeModules() {
    auto* group = new QWidget;
    auto* layout = new QGridLayout(group);
    layout->setContentsMargins({});
    for (const catan::Module module : everyModule<catan::Module>().subspan(1)) {
        auto* box = new QCheckBox(menuText(titleOf(module)));
        box->setObjectName(QString::fromUtf8(keyOf(module)));
        box->setToolTip(plainToolTip(translated(Text(factsOf(module).summary))));
        layout->addWidget(box, layout->count() / 2, layout->count() % 2);
        modules_[module] = box;
    }
    return group;
}

catan::GenerateRequest GenerateDialog::request() const {
    catan::GenerateRequest request{.players = players_->value(), .modules = chosen_, .volcanoes = volcanoes_->value()};
    if (std::cmp_less(style_->currentIndex(), countOf<catan::Style>)) {
        request.style = static_cast<catan::Style>(style_->currentIndex());
        request.land = land_->value();
    } else {
        request.outline = document().as<catan::Scenario>().hexes;
    }
    return request;
}

void GenerateDialog::followSettings() {
    const catan::GenerateRequest wanted = request();
    EnumSet<catan::Module> needed;
    needed.set(catan::Module::Seafarers, wanted.style == catan::Style::Archipelago);
    for (const catan::Module module : chosen_) {
        needed = needed | ruleModule(module).needs;
    }
    for (const auto& [module, box] : modules_) {
        box->setChecked((chosen_ | needed).contains(module));
        box->setEnabled(!needed.contains(module));
    }
    volcanoes_->setEnabled(chosen_.contains(catan::Module::Volcano));
    land_->setEnabled(!wanted.outline);
    if (!sizeChosen_) {
        const QSignalBlocker quiet(land_);
        land_->setValue(usualLand(wanted));
    }
}

ProposalDialog::Work GenerateDialog::work(std::uint64_t seed, std::optional<catan::Inventory> within) const {
    catan::GenerateRequest wanted = request();
    wanted.seed = seed;
    wanted.within = std::move(within);
    return [wanted, old = document().as<catan::Scenario>()] {
        return generate(wanted).map([&](catan::Scenario scenario) {
            keepDesign(old, scenario);
            return Proposal{scenario, std::nullopt, scoreOf(scenario)};
        });
    };
}

} // namespace tilewright::views
