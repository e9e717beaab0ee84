#include "views/carcassonne/art/art_tool.h"

#include "model/common/overloaded.h"
#include "model/document/labels.h"
#include "views/art/strokes.h"
#include "views/carcassonne/art/art_handles.h"

#include <QKeyEvent>

#include <algorithm>
#include <cmath>

namespace tilewright::views {
namespace {

using carcassonne::Pose;

/// With Shift, a turn goes in these steps, as it does by the keys.
constexpr int turnStep = 15;

std::optional<carcassonne::Side> sideOfArrowKey(int key) {
    using carcassonne::Side;
    static const std::map<int, Side> sides{
        {Qt::Key_Up, Side::N}, {Qt::Key_Right, Side::E}, {Qt::Key_Down, Side::S}, {Qt::Key_Left, Side::W}};
    return sides.contains(key) ? std::optional(sides.at(key)) : std::nullopt;
}

bool isScenery(const art::ArtItem& item) {
    return !item.isCourse() && !std::holds_alternative<carcassonne::MarkName>(item.target);
}

} // namespace

ArtTool::ArtTool(Document& document, const Workbench& bench, LookOf lookOf)
    : document_(document), bench_(bench), lookOf_(std::move(lookOf)) {}

const Workbench::Piece* ArtTool::piece() const {
    const auto found = std::ranges::find(bench_.pieces(), position_, &Workbench::Piece::position);
    return found != bench_.pieces().end() && found->row.isOwn() ? &*found : nullptr;
}

const carcassonne::Tile* ArtTool::tile() const {
    return piece() != nullptr ? &piece()->tile() : nullptr;
}

bool ArtTool::hasPicture() const {
    const auto& pictures = document_.library().forCarcassonne.pictures;
    const auto file = tile() != nullptr && tile()->picture ? pictures.find(tile()->picture->file) : pictures.end();
    return file != pictures.end() && file->second.usable();
}

const art::ArtLayout& ArtTool::layoutOf(const Workbench::Piece& piece) const {
    return layouts_.try_emplace(piece.position, piece.tile(), lookOf_(piece)).first->second;
}

void ArtTool::followBench(std::size_t current) {
    layouts_.clear();
    drag_.reset();
    hovered_.reset();
    const bool staysOnTile = std::exchange(position_, current) == current && piece() != nullptr;
    if (staysOnTile && selected_) {
        using enum art::ArtLayout::Detail;
        const bool isGrown = std::holds_alternative<carcassonne::GrownProp>(selected_->target);
        selected_ = art::ArtLayout(*tile(), lookOf_(*piece()), isGrown ? WithScenery : Quick).find(selected_->target);
    } else {
        selected_.reset();
    }
    if (inHand_ && lookalikesIn(document_.library().forCarcassonne).contains(*inHand_)) {
        inHand_.reset();
    }
    emit selectionChanged();
}

void ArtTool::putDown() {
    drag_.reset();
    hovered_.reset();
    inHand_.reset();
    cursor_ = Qt::ArrowCursor;
    selected_ ? select(std::nullopt) : emit changed();
}

void ArtTool::select(std::optional<art::ArtItem> item) {
    selected_ = std::move(item);
    emit selectionChanged();
    emit picked();
    emit changed();
}

void ArtTool::takeUp(carcassonne::Prop prop) {
    inHand_ = prop;
    select(std::nullopt);
}

QString ArtTool::titleOf(const art::ArtItem& item) const {
    using namespace carcassonne;
    const auto ofMark = [&](const MarkName& name) {
        const Scenario glossary{.symbols =
                                    availableSymbols(document_.as<Scenario>(), document_.library().forCarcassonne)};
        return titleOfMark(glossary, name.what);
    };
    const Tile& shown = drag_ && drag_->preview ? *drag_->preview : *tile();
    const auto ofPlaced = [&](PlacedIndex placed) {
        // In the middle of an edit the bench is behind the selection.
        const std::vector<PlacedProp>& props = directionOf(shown).props;
        const auto* kind = placed.index < props.size() ? std::get_if<Prop>(&props[placed.index].what) : nullptr;
        return kind != nullptr ? Text("{}", *kind) : Text("building");
    };
    return translated(
        std::visit(Overloaded{ofMark, ofPlaced, [](const GrownProp& grown) { return Text("{}", grown.kind); },
                              [&](const Bend& bend) { return Text("{}", kindOn(shown, bend.from)); }},
                   item.target));
}

QString ArtTool::labelFor(Grip grip, const art::ArtItem& item) const {
    const QString pattern = item.isCourse()      ? tr("Bend the %1")
                            : grip == Grip::Body ? tr("Move the %1")
                            : grip == Grip::Knob ? tr("Turn the %1")
                                                 : tr("Size the %1");
    return pattern.arg(titleOf(item));
}

std::optional<ArtTool::Grip> ArtTool::handleAt(QPointF point, double zoom) const {
    if (!selected_ || selected_->isCourse()) {
        return std::nullopt;
    }
    const ArtHandles handles(*selected_, zoom);
    const QPointF within = point - piece()->square.topLeft();
    if (handles.isOnKnob(within)) {
        return Grip::Knob;
    }
    return handles.isOnCorner(within) ? std::optional(Grip::Corner) : std::nullopt;
}

void ArtTool::hover(QPointF point, double zoom) {
    hovered_.reset();
    const Workbench::Piece* under = bench_.pieceAt(point);
    if (const std::optional<Grip> handle = handleAt(point, zoom)) {
        cursor_ = handle == Grip::Knob ? Qt::PointingHandCursor : Qt::SizeFDiagCursor;
        return;
    }
    if (under != nullptr && under->row.isOwn() && !inHand_) {
        if (std::optional<art::ArtItem> item = layoutOf(*under).at(point - under->square.topLeft())) {
            hovered_.emplace(under->position, std::move(*item));
        }
    }
    cursor_ = inHand_ ? Qt::CrossCursor : hovered_ ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

void ArtTool::press(QPointF point, double zoom) {
    pointer_ = point;
    if (const std::optional<Grip> handle = handleAt(point, zoom)) {
        drag_ = {*handle, point, *selected_};
        return;
    }
    if (const Workbench::Piece* under = bench_.pieceAt(point); under != nullptr && under->position != position_) {
        // The bench is laid out anew for the other half.
        emit tileTouched(under->position);
    }
    if (piece() == nullptr) {
        return;
    }
    const QPointF within = point - piece()->square.topLeft();
    if (inHand_ && piece()->square.contains(point) && !hasPicture()) {
        place({*inHand_, {layoutOf(*piece()).onTile(within)}});
        return;
    }
    inHand_.reset();
    select(layoutOf(*piece()).at(within));
    if (selected_) {
        drag_ = {Grip::Body, point, *selected_};
    }
}

void ArtTool::move(QPointF point, Qt::KeyboardModifiers modifiers, double zoom) {
    constexpr double pixelsOfAClick = 3;
    pointer_ = point;
    if (!drag_) {
        hover(point, zoom);
    } else if (drag_->preview || QLineF(drag_->from, point).length() * zoom > pixelsOfAClick) {
        dragTo(point, modifiers);
    }
    emit changed();
}

void ArtTool::leave() {
    if (!drag_) {
        pointer_.reset();
        hovered_.reset();
        emit changed();
    }
}

Pose ArtTool::poseDraggedTo(QPointF point, Qt::KeyboardModifiers modifiers) const {
    const art::ArtItem& start = drag_->start;
    const QPointF middle = start.middle + piece()->square.topLeft();
    const QLineF was(middle, drag_->from);
    const QLineF now(middle, point);
    Pose pose = start.pose;
    if (drag_->grip == Grip::Body) {
        pose.at = layoutOf(*piece()).onTile(start.middle + point - drag_->from);
    } else if (drag_->grip == Grip::Corner) {
        pose.size = qRound(pose.size * now.length() / was.length());
    } else {
        // Upright is easy to find again.
        constexpr double nearlyUpright = 3;
        const double turn = std::remainder(pose.turn + now.angleTo(was), 360);
        pose.turn = modifiers.testFlag(Qt::ShiftModifier) ? turnStep * qRound(turn / turnStep)
                    : std::abs(turn) < nearlyUpright      ? 0
                                                          : qRound(turn);
    }
    return pose;
}

std::optional<art::ArtItem> ArtTool::apply(carcassonne::Tile& tile, const art::ArtItem& item, Pose pose,
                                           bool& isLimited) const {
    carcassonne::ArtTarget target = item.target;
    if (const auto* bend = std::get_if<carcassonne::Bend>(&item.target)) {
        isLimited = !art::bendWithinReason(
            tile, *bend, {bend->by.x + pose.at.x - item.pose.at.x, bend->by.y + pose.at.y - item.pose.at.y});
    } else {
        target = carcassonne::repose(tile, item.target, pose);
    }
    std::optional<art::ArtItem> after =
        art::ArtLayout(tile, lookOf_(*piece()), art::ArtLayout::Detail::Quick).find(target);
    if (after && !after->isCourse() && after->pose != pose) {
        // The file says where it is drawn, which is wholly on the tile.
        carcassonne::repose(tile, target, after->pose);
    }
    return after;
}

void ArtTool::dragTo(QPointF point, Qt::KeyboardModifiers modifiers) {
    carcassonne::Tile next = *tile();
    if (std::optional<art::ArtItem> after =
            apply(next, drag_->start, poseDraggedTo(point, modifiers), drag_->isLimited)) {
        drag_->preview = std::move(next);
        selected_ = std::move(after);
        hovered_.reset();
        cursor_ = drag_->grip == Grip::Body ? Qt::ClosedHandCursor : cursor_;
    }
}

void ArtTool::release() {
    const std::optional<Drag> done = std::exchange(drag_, std::nullopt);
    if (done && done->preview) {
        cursor_ = Qt::ArrowCursor;
        commit(labelFor(done->grip, done->start), *done->preview, selected_, Gesture::None);
    }
}

void ArtTool::commit(const QString& label, const carcassonne::Tile& next, const std::optional<art::ArtItem>& item,
                     Gesture gesture) {
    selected_ = item;
    document_.edit<carcassonne::Scenario>(
        label, [&](carcassonne::Scenario& scenario) { scenario.tiles.at(position_) = next; }, gesture);
    emit changed();
}

void ArtTool::edit(const QString& label, const std::function<void(carcassonne::Tile&)>& change, Gesture gesture) {
    if (tile() != nullptr) {
        carcassonne::Tile next = *tile();
        change(next);
        commit(label, next, selected_, gesture);
    }
}

void ArtTool::repose(const QString& label, const std::function<void(Pose&)>& change, Gesture gesture) {
    if (!selected_) {
        return;
    }
    Pose pose = selected_->pose;
    change(pose);
    if (!selected_->turns) {
        pose = {pose.at, pose.size};
    }
    carcassonne::Tile next = *tile();
    bool isLimited = false;
    if (const auto after = pose != selected_->pose ? apply(next, *selected_, pose, isLimited) : std::nullopt) {
        commit(label, next, after, gesture);
    }
}

void ArtTool::flip() {
    if (selected_) {
        repose(tr("Flip the %1").arg(titleOf(*selected_)), [](Pose& pose) { pose.mirrored = !pose.mirrored; });
    }
}

void ArtTool::chooseVariant(int variant) {
    if (selected_ && !selected_->variants.empty()) {
        const auto name = std::get<carcassonne::MarkName>(selected_->target);
        edit(tr("Choose another %1").arg(titleOf(*selected_)),
             [&](carcassonne::Tile& next) { carcassonne::chooseVariant(next, name, variant); });
    }
}

void ArtTool::undirect() {
    if (!selected_) {
        return;
    }
    const art::ArtItem item = *selected_;
    const QString pattern = item.isCourse()   ? tr("Straighten the %1")
                            : isScenery(item) ? tr("Remove the %1")
                                              : tr("Reset the %1");
    carcassonne::Tile next = *tile();
    carcassonne::undirect(next, item.target);
    commit(pattern.arg(titleOf(item)), next, isScenery(item) ? std::nullopt : selected_, Gesture::None);
}

void ArtTool::place(const carcassonne::PlacedProp& prop) {
    carcassonne::Tile next = *tile();
    const carcassonne::PlacedIndex placed = carcassonne::place(next, prop);
    const auto* kind = std::get_if<carcassonne::Prop>(&prop.what);
    if (next != *tile()) {
        commit(kind != nullptr ? translated(Text("Place the {}", *kind)) : tr("Add a building"), next,
               inHand_ ? std::nullopt : std::optional(art::ArtItem{placed}), Gesture::None);
    }
}

void ArtTool::addBuilding(const Artwork& picture) {
    if (piece() != nullptr) {
        inHand_.reset();
        place({picture, {layoutOf(*piece()).roomiestSpot()}});
    }
}

bool ArtTool::wants(const QKeyEvent& event) const {
    constexpr std::array keysOfSelection{Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Minus,
                                         Qt::Key_Comma,  Qt::Key_Period,    Qt::Key_N,    Qt::Key_X};
    if (piece() == nullptr || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    return event.key() == Qt::Key_Space || event.key() == Qt::Key_Escape || sideOfArrowKey(event.key()) ||
           (selected_ && std::ranges::count(keysOfSelection, event.key()) > 0) ||
           // Whoever has scenery in hand does not mean to delete the tile.
           event.key() == Qt::Key_Delete;
}

void ArtTool::pressKey(const QKeyEvent& event) {
    if (drag_) {
        if (event.key() == Qt::Key_Escape) {
            select(std::exchange(drag_, std::nullopt)->start);
        }
    } else if (event.key() == Qt::Key_Escape) {
        putDown();
    } else if (event.key() == Qt::Key_Space && inHand_ && !hasPicture()) {
        place({*std::exchange(inHand_, std::nullopt), {layoutOf(*piece()).roomiestSpot()}});
    } else if (event.key() == Qt::Key_Space || (!selected_ && sideOfArrowKey(event.key()))) {
        selectNext(event.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (selected_) {
        adjustByKey(event);
    }
}

void ArtTool::selectNext(int step) {
    const std::vector<art::ArtItem> items = layoutOf(*piece()).items();
    const auto isSelected = [&](const art::ArtItem& item) {
        return selected_ && (item.isCourse() ? item.outline == selected_->outline : item.target == selected_->target);
    };
    const auto now = std::ranges::find_if(items, isSelected) - items.begin();
    const auto count = std::ssize(items);
    if (count > 0) {
        select(items[static_cast<std::size_t>(now == count && step > 0 ? 0 : (now + step + count) % count)]);
    }
}

void ArtTool::adjustByKey(const QKeyEvent& event) {
    constexpr int sizeStep = 10;
    keyGesture_ = event.isAutoRepeat() ? keyGesture_ : document_.newGesture();
    const auto change = [&](Grip grip, const std::function<void(Pose&)>& adjust) {
        if (grip == Grip::Body || !selected_->isCourse()) {
            repose(labelFor(grip, *selected_), adjust, keyGesture_);
        }
    };
    switch (event.key()) {
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return undirect();
    case Qt::Key_N:
        return chooseVariant(selected_->variant % std::max(1, static_cast<int>(selected_->variants.size())) + 1);
    case Qt::Key_X:
        return flip();
    case Qt::Key_Comma:
    case Qt::Key_Period:
        return change(Grip::Knob,
                      [&](Pose& pose) { pose.turn += event.key() == Qt::Key_Comma ? -turnStep : turnStep; });
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        return change(Grip::Corner,
                      [&](Pose& pose) { pose.size += event.key() == Qt::Key_Minus ? -sizeStep : sizeStep; });
    default:
        const double millimetres = event.modifiers().testFlag(Qt::ShiftModifier) ? 2.5 : 0.5;
        const QPointF step =
            stepTowards(turned(*sideOfArrowKey(event.key()), inverse(piece()->rotation))) * millimetres;
        change(Grip::Body,
               [&](Pose& pose) { pose.at = {pose.at.x + qRound(10 * step.x()), pose.at.y + qRound(10 * step.y())}; });
    }
}

const carcassonne::Tile* ArtTool::previewOf(const Workbench::Piece& piece) const {
    return drag_ && drag_->preview && piece.position == position_ ? &*drag_->preview : nullptr;
}

void ArtTool::paint(QPainter& painter, double zoom) const {
    for (const Workbench::Piece& each : bench_.pieces()) {
        const art::PainterScope scope(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(each.square.topLeft());
        if (hovered_ && hovered_->first == each.position) {
            ArtHandles(hovered_->second, zoom).paintFaintly(painter);
        }
        if (selected_ && each.position == position_) {
            ArtHandles(*selected_, zoom).paint(painter);
        }
        if (inHand_ && pointer_ && each.row.isOwn() && each.square.contains(*pointer_)) {
            painter.setOpacity(0.75);
            art::drawPropAt(painter, *inHand_, *pointer_ - each.square.topLeft());
        }
    }
}

QString ArtTool::hint() const {
    if (inHand_) {
        return translated(Text("Click to place the {}, as often as you like. Esc ends it", *inHand_));
    }
    if (!selected_) {
        return tr("Drag a mark, a road or a piece of scenery. Space picks the next");
    }
    if (selected_->isCourse()) {
        return tr("Drag the %1, or bend it with the arrow keys. Delete straightens it").arg(titleOf(*selected_));
    }
    QStringList keys{tr("Arrows move the %1").arg(titleOf(*selected_)), tr("+ and − size it")};
    if (selected_->turns) {
        keys << tr("comma and full stop turn it") << tr("X flips");
    }
    if (!selected_->variants.empty()) {
        keys << tr("N next variant");
    }
    return (keys << (isScenery(*selected_) ? tr("Delete removes") : tr("Delete resets"))).join("  ·  ");
}

std::optional<ArtTool::Caption> ArtTool::caption() const {
    if (piece() == nullptr) {
        return std::nullopt;
    }
    if (!drag_ || !drag_->preview) {
        const bool isBare = hasPicture() && !tile()->picture->showsMarks;
        return isBare ? std::optional(Caption{tr("Its picture leaves nothing to direct.")}) : std::nullopt;
    }
    if (drag_->isLimited) {
        return Caption{tr("Any further, and it would run into something or kink"), Severity::Warning};
    }
    if (selected_->isAstray) {
        return Caption{tr("The %1 is off its feature here").arg(titleOf(*selected_)), Severity::Warning};
    }
    if (drag_->grip == Grip::Body) {
        return std::nullopt;
    }
    return Caption{drag_->grip == Grip::Knob ? tr("%1°").arg(selected_->pose.turn)
                                             : tr("%1 %").arg(selected_->pose.size)};
}

} // namespace tilewright::views
