#include "views/carcassonne/tiles/tile_canvas.h"

#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/carcassonne/art/art_tool.h"
#include "views/carcassonne/pictures/choose_picture.h"
#include "views/carcassonne/tiles/tile_changes.h"
#include "views/carcassonne/tiles/tile_markings.h"
#include "views/carcassonne/tiles/tile_tool_box.h"

#include <QDropEvent>
#include <QMimeData>

namespace tilewright::views {

constexpr std::chrono::milliseconds restBeforePreparing(20);

TileCanvas::TileCanvas(const TileModel& tiles, const TileToolBox& tools)
    : tiles_(tiles), tools_(tools),
      art_(new ArtTool(tiles.document(), bench_, [this](const Workbench::Piece& piece) { return lookOf(piece); })) {
    art_->setParent(this);
    setObjectName("tile");
    setAccessibleName(tr("Tile designer"));
    setAccessibleDescription(tr("An arrow key points at a side and Space clicks. Shift with an arrow drags to that "
                                "side, and Ctrl with an arrow aims the quest arrow."));
    setAcceptDrops(true);
    connect(&tiles.document(), &Document::changed, this, &TileCanvas::rebuild);
    connect(&tools, &TileToolBox::changed, this, &TileCanvas::followTool);
    connect(art_, &ArtTool::changed, this, &TileCanvas::followArt);
    connect(art_, &ArtTool::tileTouched, this, &TileCanvas::tileTouched);
    resting_.setSingleShot(true);
    resting_.setInterval(restBeforePreparing);
    connect(&resting_, &QTimer::timeout, this, &TileCanvas::prepareComing);
}

double TileCanvas::mostZoomToFit() const {
    return 12;
}

bool TileCanvas::directsArt() const {
    return tools_.settings().tool == carcassonne::Tool::Art;
}

void TileCanvas::followTool() {
    if (!directsArt()) {
        art_->putDown();
    }
    aim(cursor_);
}

void TileCanvas::followArt() {
    setCursor(art_->cursor());
    aim(cursor_);
}

void TileCanvas::showTile(const QModelIndex& row) {
    row_ = row;
    // In the middle of an edit the rows are behind the scenario, and a rebuild follows when it is done.
    if (!tiles_.isChanging()) {
        rebuild();
    }
}

void TileCanvas::rebuild() {
    bench_ = row_.isValid() ? Workbench(tiles_.rows(), static_cast<std::size_t>(row_.row()),
                                        tiles_.document().library().forCarcassonne)
                            : Workbench();
    if (std::exchange(shownBounds_, bench_.bounds()) != bench_.bounds()) {
        zoomToFit();
    }
    dragStart_.reset();
    art_->followBench(static_cast<std::size_t>(row_.row()));
    aim(cursor_);
}

const Workbench::Piece* TileCanvas::aimedPiece() const {
    return cursor_ ? bench_.pieceAt(dragStart_.value_or(*cursor_)) : nullptr;
}

std::optional<carcassonne::Outcome> TileCanvas::outcome() const {
    const Workbench::Piece* piece = aimedPiece();
    if (piece == nullptr || !piece->row.isOwn()) {
        return std::nullopt;
    }
    const auto& scenario = tiles_.document().as<carcassonne::Scenario>();
    carcassonne::Outcome result = useTool(scenario, piece->position, tools_.settings(),
                                          piece->spotAt(dragStart_.value_or(*cursor_)), piece->spotAt(*cursor_));
    return result.refused || result.scenario != scenario ? std::optional(std::move(result)) : std::nullopt;
}

void TileCanvas::aim(std::optional<QPointF> point) {
    showingResult_ = showingResult_ && point == cursor_;
    cursor_ = point;
    coming_ = directsArt() ? std::nullopt : outcome();
    resting_.stop();
    if (directsArt()) {
        emit hintChanged(art_->hint());
        update();
        return;
    }
    const Workbench::Piece* piece = aimedPiece();
    const QString under = piece == nullptr ? QString() : describeSpot(piece->tile(), piece->spotAt(*cursor_));
    emit hintChanged(under.isEmpty() ? tools_.hint() : under + "  ·  " + tools_.hint());
    update();
}

void TileCanvas::use() {
    std::optional<carcassonne::Outcome> done = outcome();
    if (const Workbench::Piece* piece = aimedPiece(); done && !done->refused) {
        const std::size_t position = piece->position;
        tiles_.document().commit(capitalised(translated(done->label)), std::move(done->scenario));
        showingResult_ = true;
        emit tileTouched(position);
    }
    dragStart_.reset();
    aim(cursor_);
}

art::TileLook TileCanvas::lookOf(const Workbench::Piece& piece) const {
    return {.rotation = piece.rotation,
            .library = &tiles_.document().library().forCarcassonne,
            .tracing = true,
            .art = aboutOf(tiles_.document().scenario()).art};
}

const carcassonne::Tile* TileCanvas::comingTile() const {
    const Workbench::Piece* piece = aimedPiece();
    return piece != nullptr && coming_ && !coming_->refused ? &*coming_->scenario.tiles[piece->position] : nullptr;
}

void TileCanvas::prepareComing() const {
    if (const carcassonne::Tile* tile = comingTile()) {
        art::prepareCachedTile(art::tileSize * zoom() * devicePixelRatio(), *tile, lookOf(*aimedPiece()));
    }
}

std::vector<QPainterPath> TileCanvas::lit() const {
    const carcassonne::Tile* coming = comingTile();
    if (coming == nullptr) {
        return {};
    }
    const Workbench::Piece& piece = *aimedPiece();
    const QPointF corner = piece.square.topLeft();
    std::vector<QPainterPath> outlines = outlinesOfChange(piece.tile(), *coming, lookOf(piece), *cursor_ - corner);
    for (QPainterPath& outline : outlines) {
        outline.translate(corner);
    }
    return outlines;
}

void TileCanvas::paintAim(QPainter& painter, const Workbench::Piece& piece) const {
    using enum carcassonne::Tool;
    const carcassonne::Spot spot = piece.spotAt(*cursor_);
    const bool takesSides =
        EnumSet<carcassonne::Tool>{Draw, City, Road, River, Wall, Split, OwnEdge}.contains(tools_.settings().tool);
    // A mark may go elsewhere than on what is pointed at, which must not then look like its target.
    if (!dragStart_ && (takesSides || !coming_)) {
        markExtent(painter, piece, spot);
    }
    for (const QPainterPath& outline : lit()) {
        markChange(painter, outline);
    }
    if (takesSides && comingTile() != nullptr && spot.half && !spot.arrow) {
        markSide(painter, piece, *spot.side());
    }
}

void TileCanvas::paintScene(QPainter& painter, const QRectF&) {
    const Workbench::Piece* aimed = aimedPiece();
    const carcassonne::Tile* preview = dragStart_ || dropping_ ? comingTile() : nullptr;
    for (const Workbench::Piece& piece : bench_.pieces()) {
        const carcassonne::Tile* coming = preview != nullptr && &piece == aimed ? preview : art_->previewOf(piece);
        art::drawCachedTile(painter, piece.square, coming != nullptr ? *coming : piece.tile(), lookOf(piece),
                            art::Keeping::Briefly);
    }
    if (directsArt()) {
        art_->paint(painter, zoom());
        return;
    }
    for (const Workbench::Piece& piece : bench_.pieces()) {
        // A drag that only ends on a handle does not aim the arrow.
        const bool aims = &piece == aimed && comingTile() != nullptr && comingTile()->quest != piece.tile().quest;
        markHandles(painter, piece, aims ? piece.spotAt(*cursor_).arrow : std::nullopt, palette());
    }
    if (aimed != nullptr) {
        paintAim(painter, *aimed);
    }
    if (dragStart_ && cursor_) {
        markDrag(painter, {*dragStart_, *cursor_});
    }
    // The rest counts from here, so that working ahead never holds up the picture of an edit.
    resting_.start();
}

void TileCanvas::paintCaptions(QPainter& painter) {
    const QPointF foot(width() / 2.0, height());
    if (bench_.pieces().empty()) {
        if (!row_.isValid()) {
            drawCallout(painter, QRectF(rect()).center(), tr("Press New Tile to begin."), std::nullopt);
        }
        return;
    }
    const TileModel::Row& row = (aimedPiece() != nullptr ? *aimedPiece() : bench_.pieces().front()).row;
    if (const std::optional<ArtTool::Caption> caption = directsArt() ? art_->caption() : std::nullopt) {
        drawCallout(painter, foot, caption->text, caption->severity);
    } else if (coming_ && !showingResult_) {
        // A dragged mark hangs below the pointer.
        drawCallout(painter, toPixels(*cursor_) + QPointF(0, dropping_ ? 44 : 26),
                    capitalised(translated(coming_->label)),
                    coming_->refused ? std::optional(Severity::Error) : std::nullopt);
    } else if (!row.isOwn() && aimedPiece() != nullptr) {
        drawCallout(
            painter, foot,
            tr("This tile belongs to “%1”. Duplicate makes a copy to edit.").arg(QString::fromStdString(row.set)),
            std::nullopt);
    } else if (!row.remark.empty()) {
        drawCallout(painter, foot, capitalised(QString::fromStdString(row.remark)), row.severity);
    }
}

void TileCanvas::pointerPressed(const Pointer& pointer) {
    if (directsArt()) {
        art_->press(pointer.at, zoom());
        return;
    }
    dragStart_ = pointer.at;
    aim(pointer.at);
}

void TileCanvas::pointerReleased(const Pointer& pointer) {
    if (directsArt()) {
        art_->release();
    } else if (dragStart_) {
        cursor_ = pointer.at;
        use();
    }
}

void TileCanvas::pointerMoved(const Pointer& pointer) {
    aim(pointer.at);
    if (directsArt()) {
        art_->move(pointer.at, pointer.modifiers, zoom());
    }
}

void TileCanvas::pointerLeft() {
    art_->leave();
    if (!dragStart_) {
        aim(std::nullopt);
    }
}

void TileCanvas::pointerAskedForMenu(const Pointer& pointer) {
    emit menuWanted(mapToGlobal(toPixels(pointer.at).toPoint()));
}

bool TileCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && directsArt() && art_->wants(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return Canvas::event(event);
}

void TileCanvas::keyPressEvent(QKeyEvent* event) {
    if (directsArt()) {
        art_->wants(*event) ? art_->pressKey(*event) : Canvas::keyPressEvent(event);
        return;
    }
    using carcassonne::Side;
    static const std::map<int, Side> sides{
        {Qt::Key_Up, Side::N}, {Qt::Key_Right, Side::E}, {Qt::Key_Down, Side::S}, {Qt::Key_Left, Side::W}};
    if (sides.contains(event->key()) && !bench_.pieces().empty()) {
        aimWithKeys(sides.at(event->key()), event->modifiers());
    } else if (event->key() == Qt::Key_Space) {
        use();
    } else if (event->key() == Qt::Key_Escape) {
        dragStart_.reset();
        aim(cursor_);
    } else {
        Canvas::keyPressEvent(event);
    }
}

void TileCanvas::aimWithKeys(carcassonne::Side side, Qt::KeyboardModifiers modifiers) {
    const Workbench::Piece& piece = bench_.pieces().back().position == static_cast<std::size_t>(row_.row())
                                        ? bench_.pieces().back()
                                        : bench_.pieces().front();
    const carcassonne::Side own = turned(side, inverse(piece.rotation));
    const QPointF inside = piece.middleOf(own) - stepTowards(side);
    if (modifiers.testFlag(Qt::ControlModifier)) {
        cursor_ = piece.handleOf(own);
        use();
    } else if (modifiers.testFlag(Qt::ShiftModifier)) {
        dragStart_ = std::exchange(cursor_, inside);
        use();
    } else {
        // Pressed again, the key goes on to the fields on either hand.
        const QPointF along = stepTowards(stepped(side, 1)) * art::tileSize / 3;
        aim(cursor_ == inside ? inside + along : cursor_ == inside + along ? inside - along : inside);
    }
}

void TileCanvas::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(TileToolBox::markMimeType) ||
                       !droppedPicture(*event->mimeData()).isEmpty());
}

void TileCanvas::dragMoveEvent(QDragMoveEvent* event) {
    if (event->mimeData()->hasFormat(TileToolBox::markMimeType)) {
        dropping_ = true;
        aim(toScene(event->position()));
    }
}

void TileCanvas::dragLeaveEvent(QDragLeaveEvent*) {
    dropping_ = false;
    aim(std::nullopt);
}

void TileCanvas::dropEvent(QDropEvent* event) {
    dropping_ = false;
    cursor_ = toScene(event->position());
    if (event->mimeData()->hasFormat(TileToolBox::markMimeType)) {
        use();
    } else if (!bench_.pieces().empty()) {
        emit pictureDropped((aimedPiece() != nullptr ? *aimedPiece() : bench_.pieces().front()).position,
                            droppedPicture(*event->mimeData()));
    }
    event->acceptProposedAction();
}

} // namespace tilewright::views
