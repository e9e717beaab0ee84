#include "views/panels/rules/gallery_page.h"

#include "views/panels/parts.h"
#include "views/panels/property_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShowEvent>

namespace tilewright::views {

GalleryPage::GalleryPage(Editor& editor, std::function<std::vector<Expansion>()> expansions)
    : Page(editor), source_(std::move(expansions)),
      search_(makeSearchField(tr("Search the modules, packs and options"))),
      list_(new CardList(tr("Modules and packs"))), title_(makeHeading({}, 1.4)), summary_(makeParagraph()),
      on_(new QCheckBox(tr("Play with it"))), read_(new QPushButton(tr("Read Its Rules"))),
      options_(new PropertyPanel(
          document(), tr("Options"), [this] { return chosen() ? chosen()->options() : std::vector<Property>(); },
          tr("It has no options."))),
      detail_(buildDetail()) {
    list_->setObjectName("expansions");
    list_->searchWith(*search_);
    auto* choosing = new QVBoxLayout;
    choosing->addWidget(search_);
    choosing->addWidget(list_);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(14);
    layout->addLayout(choosing, 11);
    layout->addWidget(detail_, 9);
    setFocusProxy(search_);
    shelve(Shelf::EditMenu, tr("&Search the Modules and Packs"), "search", QKeySequence::Find,
           tr("Go to the search field"), [this] { search_->setFocus(Qt::ShortcutFocusReason); });

    connect(list_, &QListWidget::currentRowChanged, this, &GalleryPage::follow);
    connect(search_, &QLineEdit::returnPressed, list_, qOverload<>(&QWidget::setFocus));
    connect(list_, &CardList::toggled, this, [this](int row) {
        if (const Expansion& expansion = *listed_[static_cast<std::size_t>(row)]; expansion.setOn) {
            expansion.setOn(!expansion.isOn());
        }
    });
    connect(on_, &QCheckBox::clicked, this, [this](bool on) {
        chosen()->setOn(on);
        follow();
    });
    connect(read_, &QPushButton::clicked, this, [this] { emit rulesWanted(chosen()->pack); });
    connect(&document(), &Document::changed, this, &GalleryPage::follow);
}

QWidget* GalleryPage::buildDetail() {
    read_->setToolTip(tr("Once it is ticked: see, try and copy the sentences that it is made of"));
    options_->setObjectName("options");
    options_->setFrameShape(QFrame::StyledPanel);
    auto* row = new QHBoxLayout;
    row->addWidget(on_);
    row->addStretch();
    row->addWidget(read_);
    auto* detail = new QWidget;
    QSizePolicy steady(QSizePolicy::Ignored, QSizePolicy::Preferred);
    steady.setRetainSizeWhenHidden(true);
    detail->setSizePolicy(steady);
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins({});
    column->addWidget(title_);
    column->addWidget(summary_);
    column->addLayout(row);
    column->addWidget(makeHeading(tr("Options")));
    column->addWidget(options_, 1);
    return detail;
}

void GalleryPage::load() {
    if (!expansions_.empty()) {
        return;
    }
    expansions_ = source_();
    for (Expansion& expansion : expansions_) {
        for (const Property& option : expansion.options()) {
            expansion.card.keywords += ' ' + option.label;
        }
    }
}

void GalleryPage::showEvent(QShowEvent* event) {
    load();
    std::vector<const Expansion*> order;
    std::ranges::transform(expansions_, std::back_inserter(order), [](const Expansion& each) { return &each; });
    std::ranges::stable_partition(order, [](const Expansion* each) { return each->isOn(); });
    if (order != listed_ && (listed_.empty() || !event->spontaneous())) {
        const Expansion* was = chosen();
        std::vector<Card> cards;
        std::ranges::transform(order, std::back_inserter(cards), &Expansion::card);
        list_->setCards(std::move(cards));
        listed_ = order;
        choose(was != nullptr ? *was : *listed_.front());
    }
    follow();
}

const Expansion* GalleryPage::chosen() const {
    return list_->currentRow() < 0 ? nullptr : listed_[static_cast<std::size_t>(list_->currentRow())];
}

void GalleryPage::choose(const Expansion& expansion) {
    search_->clear();
    list_->setCurrentRow(static_cast<int>(std::ranges::find(listed_, &expansion) - listed_.begin()));
}

void GalleryPage::follow() {
    if (!isVisible()) {
        return;
    }
    for (int row = 0; row < list_->count(); ++row) {
        list_->setTicked(row, listed_[static_cast<std::size_t>(row)]->isOn());
    }
    const Expansion* expansion = chosen();
    detail_->setVisible(expansion != nullptr);
    if (expansion != nullptr) {
        title_->setText(expansion->card.title);
        summary_->setText((expansion->card.text + "\n\n" + expansion->credit).trimmed());
        on_->setChecked(expansion->isOn());
        on_->setEnabled(bool(expansion->setOn));
        read_->setVisible(!expansion->pack.empty());
        read_->setEnabled(expansion->isOn());
        options_->refresh();
    }
}

std::vector<Findable> GalleryPage::findables() {
    load();
    std::vector<Findable> all;
    for (const Expansion& expansion : expansions_) {
        all.push_back({expansion.card.title, expansion.pack.empty() ? tr("Module") : tr("Pack"), expansion.card.text,
                       [this, &expansion] {
                           choose(expansion);
                           list_->setFocus();
                       }});
        for (const Property& option : expansion.options()) {
            all.push_back({option.label, tr("Option of %1").arg(expansion.card.title), option.help,
                           [this, &expansion, label = option.label] {
                               choose(expansion);
                               options_->showRow(label);
                           }});
        }
    }
    return all;
}

} // namespace tilewright::views
