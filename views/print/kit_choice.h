#pragma once

#include "views/print/settings.h"

#include <optional>

/// The three kits that most people want. Each is no more than a way to set the settings.
namespace tilewright::print {

enum class KitChoice : std::uint8_t { NewPieces, WholeGame, RulesAlone };

constexpr auto wordsFor(KitChoice) {
    return std::to_array<Word>(
        {{"new", "Only the new pieces"}, {"whole", "A whole game"}, {"rules", "The rules alone"}});
}

/// What a choice starts from where the user has set nothing.
inline Settings suggestedSettings() {
    return {.figures = FigureForm::Standing};
}

/// In Tabletop Simulator nobody has a box.
inline KitChoice usualChoiceFor(Format format) {
    return format == Format::Tabletop ? KitChoice::WholeGame : KitChoice::NewPieces;
}

/// Sets what the kit holds, and leaves how it is printed.
Settings withChoice(Settings settings, KitChoice choice, const AnyScenario& scenario);

/// The choice whose pieces these settings print, if there is one.
std::optional<KitChoice> choiceIn(const Settings& settings);

/// Whether the designer has given the backs a tone or a picture.
bool hasOwnBack(const AnyScenario& scenario);

} // namespace tilewright::print
