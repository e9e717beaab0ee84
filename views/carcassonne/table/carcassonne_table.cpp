#include "views/carcassonne/table/carcassonne_table.h"

#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/scene.h"
#include "model/document/labels.h"
#include "model/files/jcz/jcz_game.h"
#include "views/carcassonne/table/move_spots.h"
#include "views/carcassonne/table/referee_on_tiles.h"
#include "views/carcassonne/table/squares.h"
#include "views/carcassonne/table/table_pieces.h"
#include "views/panels/icons.h"
#include "views/panels/messages.h"

#include <QAction>
#include <QFileDialog>
#include <QInputDialog>

namespace tilewright::views {
namespace {

using carcassonne::Move;
using carcassonne::MoveKind;
using carcassonne::Step;

/// Whether they are one choice with two amounts.
bool differInAmountOnly(Move one, const Move& other) {
    one.amount = other.amount;
    return one == other;
}

QString toolNameOf(const Move& move, const carcassonne::State& state) {
    if (const auto& label = state.rules->moves[move.kind].label) {
        return capitalised(translated(label(state, move)));
    }
    const Text name =
        move.piece == carcassonne::noPiece ? state.rules->moves[move.kind].title : state.rules->pieces[move.piece].name;
    const bool movesFigure = move.piece != carcassonne::noPiece && move.figure != carcassonne::noFigure;
    return capitalised(translated(movesFigure ? Text("{} at {}", name, state.figure(move.figure).at) : name));
}

} // namespace

CarcassonneTable::CarcassonneTable(Editor& editor) : PlayTable(editor, new TileBoard, tr("&Pick Tiles")) {
    turning_ = {makeAction(this, tr("Turn Tile &Right"), "arrow-clockwise", Qt::Key_R,
                           tr("Turn the tile in hand clockwise"), [this] { turnTile(1); }),
                makeAction(this, tr("Turn Tile &Left"), "arrow-counterclockwise", Qt::SHIFT | Qt::Key_R,
                           tr("Turn the tile in hand anticlockwise"), [this] { turnTile(-1); })};
    for (QAction* action : std::as_const(turning_)) {
        addTableAction(action, false);
    }
    connect(&board(), &TileBoard::turnWanted, turning_.front(), &QAction::trigger);
    const auto askForGame = [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open a JCloisterZone Game"), QFileInfo(document().path()).path(),
                                         tr("JCloisterZone games (*.jcz)"));
        if (!path.isEmpty()) {
            openJcz(path);
        }
    };
    QAction* openSaved = makeAction(this, tr("Open .&jcz…"), "folder2-open", Qt::CTRL | Qt::Key_J,
                                    tr("Go through a game that JCloisterZone saved"), askForGame);
    openSaved->setPriority(QAction::LowPriority);
    addTableAction(openSaved, true);
}

void CarcassonneTable::openJcz(const QString& path) {
    const files::Result<files::JczGame> game =
        files::readFile(path).and_then([&](const QByteArray& bytes) { return files::replayJcz(bytes, path); });
    if (!game) {
        reportFailure(this, tr("The game cannot be opened."), game.error());
        return;
    }
    const TilesOnTable first(game->replay.start);
    const Replayed moves = TilesOnTable::movesOf(game->replay);
    openForeign(first.clone(), moves);
    if (moves.refusal.isEmpty()) {
        notify(tr("%1 is played with its own tiles and rules. New Game goes back to this scenario.")
                   .arg(QFileInfo(path).fileName()));
    }
}

std::unique_ptr<GameOnTable> CarcassonneTable::firstPosition(int seats, const AnyExample*) const {
    return std::make_unique<TilesOnTable>(
        carcassonne::Game(compile(document().as<carcassonne::Scenario>(), document().library().forCarcassonne), seats));
}

void CarcassonneTable::showPosition() {
    wantedTurn_ = carcassonne::Rotation::None;
    armed_.reset();
    picked_ = 0;
    for (QAction* action : std::as_const(turning_)) {
        action->setEnabled(!isRefereeing() && now().game().step() == Step::Place);
    }
    board().showPosition(now(), document().library().forCarcassonne, aboutOf(document().scenario()).art);
}

std::unique_ptr<RefereeDesk> CarcassonneTable::refereeDesk() const {
    return refereeDeskFor(now().game(), board().landmarks());
}

QString CarcassonneTable::situation() const {
    const carcassonne::State& state = now().state();
    std::vector<Text> facts{Text::counted(state.pack.tilesToDraw(), "{} tile left", "{} tiles left")};
    if (!state.pack.setAside.empty()) {
        facts.emplace_back("{} set aside", state.pack.setAside.size());
    }
    std::ranges::move(sceneOf(state).facts, std::back_inserter(facts));
    return translated(Text::list(facts));
}

QString CarcassonneTable::labelOf(std::size_t move) const {
    return translated(describe(now().state(), legalMoves()[move]));
}

Spot CarcassonneTable::spotOf(std::size_t move) {
    Spot spot = spotFor(now().state(), board().landmarks(), legalMoves()[move]);
    spot.choose = playing(legalMoves()[move]);
    return spot;
}

Choice CarcassonneTable::pictureOf(carcassonne::TileKind kind, int pixels, carcassonne::Rotation rotation) const {
    const Shared<carcassonne::Tile>& tile = now().game().rules()[kind].tile;
    return {.label = translatedOwn(nameOf(*tile)),
            .choose = [] {},
            .look = Choice::Look::Picture,
            .icon = squares::iconOf(tile, board().landmarks().lookOfNext(kind, rotation)),
            .iconSize = {pixels, pixels}};
}

Question CarcassonneTable::question() {
    Question asked{.prompt = translated(prompt(now().state())), .isForBuying = now().game().step() == Step::Act};
    if (const auto& topic = rules().steps[now().game().step()].topic) {
        const auto [tile, heading] = topic(now().state());
        asked.choices.emplace_back(pictureOf(tile, 84)).heading = translated(heading);
    }
    if (now().game().isChance() && legalMoves().front().tile != carcassonne::noTile) {
        offerDraws(asked);
    } else if (now().game().step() == Step::Place) {
        offerPlacements(asked);
    } else {
        offerButtons(asked);
        offerTilesAndAmounts(asked);
        offerActions(asked);
    }
    return asked;
}

void CarcassonneTable::offerDraws(Question& asked) {
    for (std::size_t move = 0; move < legalMoves().size(); ++move) {
        Choice choice = pictureOf(legalMoves()[move].tile, 46);
        choice.heading = tr("Or pick a tile");
        choice.caption = QString("×%1").arg(now().game().weightOf(legalMoves()[move]));
        choice.choose = playing(legalMoves()[move]);
        asked.choices.push_back(std::move(choice));
    }
}

std::map<carcassonne::Cell, std::size_t> CarcassonneTable::placements() const {
    const auto turnsAway = [&](std::size_t move) {
        return stepped(legalMoves()[move].rotation, -static_cast<int>(wantedTurn_));
    };
    std::map<carcassonne::Cell, std::size_t> best;
    for (std::size_t move = 0; move < legalMoves().size(); ++move) {
        if (legalMoves()[move].kind == MoveKind::PlaceTile) {
            std::size_t& chosen = best.try_emplace(legalMoves()[move].at, move).first->second;
            chosen = turnsAway(move) < turnsAway(chosen) ? move : chosen;
        }
    }
    return best;
}

// Over a lit cell, it goes straight to the next turn that fits there.
void CarcassonneTable::turnTile(int steps) {
    const std::optional<carcassonne::Cell> aimed = board().aimedCell();
    const auto shownThere = [&] { return aimed ? legalMoves()[placements().at(*aimed)].rotation : wantedTurn_; };
    wantedTurn_ = shownThere();
    do {
        wantedTurn_ = stepped(wantedTurn_, steps);
    } while (shownThere() != wantedTurn_);
    ask();
}

void CarcassonneTable::offerPlacements(Question& asked) {
    for (const auto& [cell, move] : placements()) {
        asked.spots.push_back(spotOf(move));
    }
    Choice tile = pictureOf(now().state().held, 112, wantedTurn_);
    asked.prompt =
        (asked.spots.empty() ? tr("%1: %2 has no place") : tr("%1: place %2")).arg(seatName(now().seat()), tile.label);
    tile.tip = tr("Turn it with a click here, the right button on the table, or R");
    tile.caption = tr("R turns it");
    tile.choose = [this] { turnTile(1); };
    asked.choices.push_back(std::move(tile));
    offerButtons(asked);
}

void CarcassonneTable::offerAmounts(Question& asked, std::size_t lowest) {
    const Move least = legalMoves()[lowest];
    const carcassonne::MoveRule& rule = rules().moves[least.kind];
    const QString heading = translated(rule.amountHeading ? rule.amountHeading(now().state(), least) : rule.title);
    for (std::size_t move = lowest; move < legalMoves().size() && differInAmountOnly(legalMoves()[move], least);
         ++move) {
        asked.choices.push_back({.heading = heading,
                                 .label = QString::number(legalMoves()[move].amount),
                                 .choose = playing(legalMoves()[move]),
                                 .tip = labelOf(move)});
    }
    const auto askAmount = [this, least, heading] {
        Move move = least;
        bool given = false;
        move.amount = QInputDialog::getInt(this, heading, tr("Points:"), least.amount, least.amount,
                                           limits::number.highest, 1, &given);
        if (given) {
            playing(move)();
        }
    };
    asked.choices.push_back({heading, tr("More…"), askAmount});
}

void CarcassonneTable::offerTilesAndAmounts(Question& asked) {
    for (std::size_t index = 0; index < legalMoves().size(); ++index) {
        const Move& move = legalMoves()[index];
        const bool isOpen = rules().moves[move.kind].amount == carcassonne::Amount::OrMore;
        if (rules().hasCell(move) || (isOpen && index > 0 && differInAmountOnly(move, legalMoves()[index - 1]))) {
            continue;
        }
        const bool showsAmounts = isOpen && (move.tile == carcassonne::noTile || index == picked_);
        if (move.tile != carcassonne::noTile) {
            const auto pick = [this, index] {
                picked_ = index;
                ask();
            };
            asked.choices.emplace_back(pictureOf(move.tile, showsAmounts ? 76 : 54)).choose =
                isOpen ? pick : playing(move);
        }
        if (showsAmounts) {
            offerAmounts(asked, index);
        }
    }
}

void CarcassonneTable::offerButtons(Question& asked) {
    for (std::size_t index = 0; index < legalMoves().size(); ++index) {
        const Move& move = legalMoves()[index];
        const carcassonne::MoveRule& rule = rules().moves[move.kind];
        if (rules().hasCell(move) || move.tile != carcassonne::noTile || rule.amount == carcassonne::Amount::OrMore) {
            continue;
        }
        const Text& passTitle = rules().steps[now().game().step()].passTitle;
        const bool passes = move.kind == MoveKind::Pass;
        Choice choice{.label = translated(passes && !passTitle.empty() ? passTitle
                                          : rule.label                 ? rule.label(now().state(), move)
                                                                       : rule.title),
                      .choose = playing(move),
                      .tip = labelOf(index),
                      .move = move};
        if (passes || (move.kind == MoveKind::SetAside && legalMoves().size() == 1)) {
            choice.look = Choice::Look::Main;
        } else if (move.piece != carcassonne::noPiece) {
            const carcassonne::PieceRule& piece = rules().pieces[move.piece];
            const QString name = capitalised(translated(piece.name));
            choice.heading = choice.label;
            choice.label = move.seat == carcassonne::nobody ? name : tr("%1 from %2").arg(name, seatName(move.seat));
            choice.icon = iconOf(piece.look, now().seat());
        }
        asked.choices.push_back(std::move(choice));
    }
}

void CarcassonneTable::offerActions(Question& asked) {
    std::vector<Tool> tools;
    for (std::size_t index = 0; index < legalMoves().size(); ++index) {
        const Move& move = legalMoves()[index];
        if (!rules().hasCell(move)) {
            continue;
        }
        // Each of the designer's rules is a tool of its own.
        const Tool tool = move.piece == carcassonne::noPiece || rules().moves[move.kind].label
                              ? Tool{move.kind, move.piece, carcassonne::noFigure, move.amount}
                              : Tool{MoveKind::PlaceFigure, move.piece, move.figure, 0};
        armed_ = armed_.value_or(tool);
        if (tool == armed_) {
            asked.spots.push_back(spotOf(index));
        }
        if (std::ranges::find(tools, tool) == tools.end()) {
            tools.push_back(tool);
            const carcassonne::PieceKind piece = rules().pieceOf(move);
            const auto arm = [this, tool] {
                armed_ = tool;
                ask();
            };
            asked.choices.push_back(
                {tr("Or click a lit place with"), toolNameOf(move, now().state()), arm,
                 tool == armed_ ? Choice::Look::Armed : Choice::Look::Plain,
                 piece == carcassonne::noPiece ? QIcon() : iconOf(rules().pieces[piece].look, now().seat())});
            asked.choices.back().move = move;
        }
    }
    if (asked.choices.size() == tools.size()) {
        for (Choice& choice : asked.choices) {
            choice.heading = tr("Click a lit place with");
        }
    }
}

} // namespace tilewright::views
