#include "views/catan/rules/hex_menus.h"

#include <QCoreApplication>

namespace tilewright::views {
namespace {

bool isAmong(const rules::WordSpec& word, std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, word.key) > 0;
}

class WordGroups {
    Q_DECLARE_TR_FUNCTIONS(WordGroups)

public:
    static QString ofName(const catan::own::Design& design, rules::KindId id) {
        using enum rules::Nature;
        switch (design.program->kinds[id].nature) {
        case Hex:
            return tr("Hexes");
        case Edge:
        case Corner:
            return tr("Corners and edges");
        case Good:
            return tr("Goods");
        case Card:
            return tr("Development cards");
        case Token:
            return tr("Harbours");
        case Piece:
        case Figure:
            return tr("Pieces");
        default:
            return {};
        }
    }

    /// Mostly by what its blanks take, so that a new word finds its group.
    static QString ofWord(const rules::WordSpec& word) {
        using rules::Type;
        const auto takes = [&](rules::Types types, rules::Natures natures = {}) {
            return std::ranges::any_of(word.blanks, [&](const rules::BlankSpec& blank) {
                return !blank.isOptional && (!(blank.accepts & types).empty() || !(blank.natures & natures).empty());
            });
        };
        if (word.gives.size() > 1) {
            return tr("Picked by a description");
        }
        if (isAmong(word, {"move-robber", "no-theft", "pay-number", "fix-roll"})) {
            return tr("The roll and the robber");
        }
        if (isAmong(word, {"joined", "open-ended", "active", "strength", "longest-route", "knights-played"})) {
            return tr("Routes and knights");
        }
        const bool isOnMap = takes(rules::places, rules::movable);
        if (word.gives.contains(Type::Effect)) {
            return takes({Type::Effect, Type::Branch})                    ? tr("Conditions, choices and repeats")
                   : takes({Type::Good})                                  ? QString()
                   : isOnMap                                              ? tr("On the map")
                   : takes({}, {rules::Nature::Deck, rules::Nature::Die}) ? tr("Your decks and dice")
                                                                          : QString();
        }
        if (word.gives.contains(Type::Number)) {
            return takes({Type::Number}) ? tr("Arithmetic")
                   : word.blanks.empty() ? tr("The dice and the game")
                                         : QString();
        }
        return {};
    }
};

} // namespace

QString headingOnHexes(const catan::own::Design& design, const rules::Offer& offer) {
    return offer.kind != rules::noKind ? WordGroups::ofName(design, offer.kind)
           : offer.word != nullptr     ? WordGroups::ofWord(*offer.word)
                                       : QString();
}

bool makesSenseOnHexes(const catan::own::Design& design, const rules::Node& node, const rules::Kind& kind) {
    using rules::Nature;
    // In "claim a token at ...", the name stands in a search, and the search in the word that it serves.
    const bool isSought = node.holder != nullptr && node.holder->is("all") && node.blank->key == "all";
    const rules::Node& served = isSought ? *node.holder : node;
    if (served.holder == nullptr) {
        return true;
    }
    const rules::WordSpec& word = *served.holder->word;
    const std::optional<rules::KindId> id = design.program->kinds.find(kind.id);
    if (word.key == "turn" && served.blank->key == "into") {
        const auto* hex = id ? design.meaningOf<catan::HexKind>(*id) : nullptr;
        return hex != nullptr && catan::own::canBeTurnedInto(hex->terrain);
    }
    if (served.blank != &word.blanks.front()) {
        return true;
    }
    if (word.key == "claim") {
        return !kind.isBuiltIn && kind.isToken && (rules::lying - rules::printed).contains(kind.nature) &&
               kind.nature != Nature::Figure;
    }
    if (isAmong(word, {"step-down", "yield-of", "open-ended", "active", "strength"})) {
        return kind.nature == Nature::Piece;
    }
    return word.key != "turn-up" || kind.nature == Nature::Deck;
}

} // namespace tilewright::views
