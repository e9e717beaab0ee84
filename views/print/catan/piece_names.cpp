#include "model/common/overloaded.h"
#include "views/print/catan/supplies.h"

namespace tilewright::print {

QString nameOfOwnPiece(const Text& thing, int number, int player) {
    const Text name = number > 0 ? Text("{} {}", thing, number) : thing;
    return capitalised(player > 0 ? Text("{} of player {}", name, player) : name);
}

QString nameOfPiece(const art::Sprite& sprite, const catan::Contents& contents) {
    using catan::Extra;
    const auto ofFigure = [](art::HexMarker figure) {
        constexpr std::array extras{Extra::Camp, Extra::Barbarian, Extra::Robber, Extra::Pirate};
        return indexOf(figure) < extras.size() ? translated(Text("{}", extras[indexOf(figure)])) : QString();
    };
    const auto ofPlayers = [&](art::PlayerPiece piece) {
        for (const catan::PieceFacts& facts : contents.pieces.all()) {
            if (const auto* kind = std::get_if<catan::PieceKind>(&facts.look); kind && *kind == piece.kind) {
                return nameOfOwnPiece(facts.nameOfCopy ? facts.nameOfCopy(0) : facts.name, 0, piece.player);
            }
        }
        return QString();
    };
    const auto ofOwn = [](const art::OwnMarker& marker) {
        const bool isOfDeck = marker.form == art::OwnMarker::Form::FaceDown;
        return nameOfOwnPiece(Text::own(marker.sign.name), isOfDeck ? 0 : marker.number, isOfDeck ? 0 : marker.player);
    };
    return std::visit(Overloaded{[](art::NumberToken token) { return translated(Text("number {}", token.number)); },
                                 [](art::FishToken token) { return translated(Text("fishing {}", token.number)); },
                                 [](art::HarbourToken token) { return translated(Text("harbour {}", token.trade)); },
                                 [&](art::Tally) { return ofFigure(art::HexMarker::Barbarian); }, ofFigure, ofPlayers,
                                 ofOwn, [](const auto&) { return QString(); }},
                      sprite);
}

} // namespace tilewright::print
