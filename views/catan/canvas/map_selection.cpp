#include "views/catan/canvas/map_selection.h"

#include "model/catan/editing/tools.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tilewright::views {
namespace {

/// The clipboard holds a scenario's text, so it works between windows and with a text editor.
constexpr auto clipName = "clipboard.yaml";
constexpr std::size_t longestTrail = 64;

} // namespace

MapSelection::MapSelection(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &MapSelection::followDocument);
}

void MapSelection::select(catan::Cells cells) {
    std::erase_if(cells, [&](catan::Cell cell) { return scenario().hexes.find(cell) == nullptr; });
    if (cells != cells_) {
        floating_.reset();
        cells_ = std::move(cells);
        emit changed();
    }
}

void MapSelection::followDocument() {
    floating_.reset();
    const auto known = std::ranges::find(trail_, scenario(), [](const auto& step) -> auto& { return step.first; });
    select(known == trail_.end() || empty() ? cells_ : known->second);
}

catan::Cell MapSelection::pivot() const {
    return floating_ ? floating_->pivot() : middleOf(withoutLocked(scenario().hexes, cells_));
}

void MapSelection::move(const catan::Motion& motion, const QString& label, Gesture gesture) {
    catan::FloatingClip clip = floating_ ? *floating_ : catan::FloatingClip::lifted(scenario(), cells_);
    clip.move(motion);
    land(clip, clip.landed(), label, gesture);
}

void MapSelection::land(catan::FloatingClip clip, catan::Scenario landed, const QString& label, Gesture gesture) {
    trail_.emplace_front(scenario(), cells_);
    settle(scenario(), landed);
    trail_.emplace_front(landed, clip.cells());
    trail_.resize(std::min(trail_.size(), longestTrail));
    document_.commit(label, std::move(landed), gesture);
    cells_ = clip.cells();
    floating_ = std::move(clip);
    emit changed();
}

void MapSelection::copy() const {
    if (const auto written = files::encodeScenario({copyOf(scenario(), cells_)}, clipName)) {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(written->bytes));
    }
}

void MapSelection::erase(const QString& label) {
    document_.edit<catan::Scenario>(label,
                                    [&](catan::Scenario& next) { remove(next, withoutLocked(next.hexes, cells_)); });
}

bool MapSelection::paste(std::optional<catan::Cell> middle) {
    const auto read = files::decodeScenario(QGuiApplication::clipboard()->text().toUtf8(), clipName);
    const auto* pasted = read ? std::get_if<catan::Scenario>(&read->scenario) : nullptr;
    if (pasted == nullptr || pasted->hexes.empty()) {
        return false;
    }
    catan::FloatingClip clip(scenario(), *pasted);
    clip.move(catan::Motion::between(clip.pivot(), middle.value_or(clip.pivot())));
    land(clip, clip.landed(), tr("Paste"), Gesture::None);
    return true;
}

void MapSelection::editEach(const QString& label, const std::function<void(catan::Scenario&, catan::Cell)>& change) {
    document_.edit<catan::Scenario>(label, [&](catan::Scenario& next) {
        for (const catan::Cell cell : cells_) {
            change(next, cell);
        }
        settle(scenario(), next);
    });
}

} // namespace tilewright::views
