#include "views/carcassonne/table/carcassonne_table.h"

#include "model/carcassonne/play/narration.h"
#include "model/files/jcz/jcz_game.h"
#include "views/carcassonne/table/move_spots.h"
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

bool seatsAFigure(MoveKind kind) {
    using enum MoveKind;
    return EnumSet<MoveKind>{PlaceFigure, ClaimPaths, EnterSection, ManTower, Reseat}.contains(kind);
}

QString toolNameOf(const Move& move, const carcassonne::State& state) {
    if (move.kind == MoveKind::Shift) {
        return capitalised(translated(Text("{} at {}", move.figure, state.figure(move.value).at)));
    }
    return seatsAFigure(move.kind) ? titleOf(move.figure) : titleOf(move.kind);
}

QString passNameIn(Step step) {
    switch (step) {
    case Step::Abbey:
        return CarcassonneTable::tr("Draw a tile");
    case Step::Act:
        return CarcassonneTable::tr("Place nothing");
    default:
        return CarcassonneTable::tr("Pass");
    }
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
    addTableAction(makeAction(this, tr("Open .&jcz…"), "folder2-open", Qt::CTRL | Qt::Key_J,
                              tr("Go through a game that JCloisterZone saved"), askForGame),
                   true);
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
    lot_ = 0;
    for (QAction* action : std::as_const(turning_)) {
        action->setEnabled(now().state().step == Step::Place);
    }
    board().showPosition(now(), document().library().forCarcassonne);
}

QString CarcassonneTable::situation() const {
    const carcassonne::State& state = now().state();
    std::vector<Text> facts{Text::counted(state.tilesToDraw(), "{} tile left", "{} tiles left")};
    if (!state.pack.setAside.empty()) {
        facts.emplace_back("{} set aside", state.pack.setAside.size());
    }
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
    return {.label = QString::fromStdString(nameOf(*tile)),
            .choose = [] {},
            .look = Choice::Look::Picture,
            .icon = squares::iconOf(tile, board().landmarks().lookOfNext(kind, rotation)),
            .iconSize = {pixels, pixels}};
}

Question CarcassonneTable::question() {
    Question asked{translated(prompt(now().state()))};
    switch (now().state().step) {
    case Step::Draw:
    case Step::Deal:
        offerDraws(asked);
        break;
    case Step::Place:
        offerPlacements(asked);
        break;
    case Step::ChooseLot:
    case Step::Bid:
    case Step::BuyOrSell:
        offerAuction(asked);
        break;
    default:
        offerButtons(asked);
        offerActions(asked);
    }
    return asked;
}

void CarcassonneTable::offerDraws(Question& asked) {
    for (std::size_t move = 0; move < legalMoves().size(); ++move) {
        Choice choice = pictureOf(legalMoves()[move].value, 46);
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
    Choice tile = pictureOf(*now().state().tile.held, 112, wantedTurn_);
    asked.prompt =
        (asked.spots.empty() ? tr("%1: %2 has no place") : tr("%1: place %2")).arg(seatName(now().seat()), tile.label);
    tile.tip = tr("Turn it with a click here, the right button on the table, or R");
    tile.choose = [this] { turnTile(1); };
    asked.choices.push_back(std::move(tile));
    offerButtons(asked);
}

void CarcassonneTable::offerPrices(Question& asked, const QString& heading, Move lowest) {
    for (std::size_t move = 0; move < legalMoves().size(); ++move) {
        if (const Move& listed = legalMoves()[move]; listed.kind == lowest.kind && listed.part == lowest.part) {
            asked.choices.push_back({.heading = heading,
                                     .label = QString::number(listed.value),
                                     .choose = playing(legalMoves()[move]),
                                     .tip = labelOf(move)});
        }
    }
    const auto askPrice = [this, lowest] {
        Move move = lowest;
        bool given = false;
        move.value = QInputDialog::getInt(this, tr("Bazaar"), tr("Points:"), lowest.value, lowest.value,
                                          limits::number.highest, 1, &given);
        if (given) {
            playing(move)();
        }
    };
    asked.choices.push_back({heading, tr("More…"), askPrice});
}

void CarcassonneTable::offerAuction(Question& asked) {
    const carcassonne::Bazaar& bazaar = now().state().bazaar;
    if (now().state().step != Step::ChooseLot) {
        Choice tile = pictureOf(bazaar.lots[static_cast<std::size_t>(bazaar.lot)], 84);
        tile.heading =
            tr("%1 offers %2")
                .arg(seatName(bazaar.bidder), translated(Text::counted(bazaar.price, "{} point", "{} points")));
        asked.choices.push_back(std::move(tile));
        offerButtons(asked);
        if (const auto bid = std::ranges::find(legalMoves(), MoveKind::Bid, &Move::kind); bid != legalMoves().end()) {
            offerPrices(asked, tr("Bid"), *bid);
        }
        return;
    }
    const auto lots = static_cast<carcassonne::PartIndex>(bazaar.lots.size());
    for (carcassonne::PartIndex lot = 0; lot < lots; ++lot) {
        const auto cheapest = std::ranges::find(legalMoves(), lot, &Move::part);
        if (cheapest == legalMoves().end()) {
            continue;
        }
        Choice tile =
            pictureOf(bazaar.lots[static_cast<unsigned char>(lot)], bazaar.takesBids && lot == lot_ ? 76 : 54);
        const auto showPrices = [this, lot] {
            lot_ = lot;
            ask();
        };
        tile.choose = bazaar.takesBids ? showPrices : playing(*cheapest);
        asked.choices.push_back(tile);
        if (bazaar.takesBids && lot == lot_) {
            offerPrices(asked, tr("Opening bid for %1").arg(tile.label), *cheapest);
        }
    }
}

void CarcassonneTable::offerButtons(Question& asked) {
    for (std::size_t index = 0; index < legalMoves().size(); ++index) {
        const Move& move = legalMoves()[index];
        if (move.hasCell() || move.kind == MoveKind::Bid) {
            continue;
        }
        Choice choice{.label = titleOf(move.kind), .choose = playing(legalMoves()[index]), .tip = labelOf(index)};
        if (move.kind == MoveKind::Pass || move.kind == MoveKind::SetAside) {
            choice.label = move.kind == MoveKind::Pass ? passNameIn(now().state().step) : choice.label;
            choice.look = legalMoves().size() == 1 || move.kind == MoveKind::Pass ? Choice::Look::Main : choice.look;
        } else if (const std::optional<art::TablePiece> prisoner = pieceMovedBy(move)) {
            choice.heading = choice.label;
            choice.label = tr("%1 from %2").arg(titleOf(move.figure), seatName(move.value));
            choice.icon = iconOf(*prisoner, now().seat());
        }
        asked.choices.push_back(std::move(choice));
    }
}

void CarcassonneTable::offerActions(Question& asked) {
    std::vector<Tool> tools;
    for (std::size_t index = 0; index < legalMoves().size(); ++index) {
        const Move& move = legalMoves()[index];
        if (!move.hasCell()) {
            continue;
        }
        const Tool tool = seatsAFigure(move.kind)        ? Tool{MoveKind::PlaceFigure, move.figure, 0}
                          : move.kind == MoveKind::Shift ? Tool{move.kind, move.figure, move.value}
                                                         : Tool{move.kind, {}, 0};
        armed_ = armed_.value_or(tool);
        if (tool == armed_) {
            asked.spots.push_back(spotOf(index));
        }
        if (std::ranges::find(tools, tool) == tools.end()) {
            tools.push_back(tool);
            const std::optional<art::TablePiece> piece = pieceMovedBy(move);
            const auto arm = [this, tool] {
                armed_ = tool;
                ask();
            };
            asked.choices.push_back({tr("Or click a lit place with"), toolNameOf(move, now().state()), arm,
                                     tool == armed_ ? Choice::Look::Armed : Choice::Look::Plain,
                                     piece ? iconOf(*piece, now().seat()) : QIcon()});
        }
    }
    if (asked.choices.size() == tools.size()) {
        for (Choice& choice : asked.choices) {
            choice.heading = tr("Click a lit place with");
        }
    }
}

} // namespace tilewright::views
