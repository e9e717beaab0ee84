#pragma once

#include "model/common/shared.h"
#include "model/common/words.h"

#include <optional>
#include <string>

namespace tilewright {

/// The pictures that a designer can give a symbol, a token or a card without drawing one.
enum class Icon : std::uint8_t {
    Well,
    Windmill,
    Tower,
    Stones,
    Oak,
    Fir,
    Vines,
    Sheaf,
    Sheep,
    Cow,
    Duck,
    Fish,
    Boat,
    Anchor,
    Coin,
    Ore,
    Logs,
    Scroll,
    Bones,
    Storm,
    Sack,
    Garden,
    Abbot,
    Acrobat,
    Circus,
    Tent,
    TopHat,
    Elephant,
    CropCircle,
    CropClub,
    CropShield,
    CropFork,
    RedBanner,
    BlankShield,
    Shield,
    BrokenShield,
    Ferry,
    Jetty,
    Festival,
    Wings,
    Die,
    Monastery,
    Ingot,
    Mine,
    Hill,
    Crook,
    Wolf,
    Crown,
    Mask,
    Shed,
    House,
    Turret,
    WizardHat,
    WitchHat,
    Spell,
    Crater,
    Obelisk,
    Ghost,
    Shrine,
    Tunnel,
    Lantern,
    Compass,
    CompassBlue,
    Manor,
    Donkey,
    Key,
    Gem,
    Star,
    Flag,
    Sword,
    Barrel,
    WatchFollower,
    WatchPennant,
    WatchCloister,
    WatchRoad,
    WatchCity,
};

constexpr auto wordsFor(Icon) {
    return std::to_array<Word>({{"well", "well"},
                                {"windmill", "windmill"},
                                {"tower", "tower"},
                                {"stones", "standing stones"},
                                {"oak", "oak"},
                                {"fir", "fir"},
                                {"vines", "vines"},
                                {"sheaf", "sheaf"},
                                {"sheep", "sheep"},
                                {"cow", "cow"},
                                {"duck", "duck"},
                                {"fish", "fish"},
                                {"boat", "boat"},
                                {"anchor", "anchor"},
                                {"coin", "coin"},
                                {"ore", "ore"},
                                {"logs", "logs"},
                                {"scroll", "scroll"},
                                {"bones", "bones"},
                                {"storm", "storm"},
                                {"sack", "sack"},
                                {"garden", "garden"},
                                {"abbot", "abbot"},
                                {"acrobat", "acrobat"},
                                {"circus", "circus ring"},
                                {"tent", "tent"},
                                {"top-hat", "top hat"},
                                {"elephant", "elephant"},
                                {"crop-circle", "crop circle"},
                                {"crop-club", "crop circle with club"},
                                {"crop-shield", "crop circle with shield"},
                                {"crop-fork", "crop circle with pitchfork"},
                                {"red-banner", "red banner"},
                                {"blank-shield", "blank shield"},
                                {"shield", "chequered shield"},
                                {"broken-shield", "broken shield"},
                                {"ferry", "ferry"},
                                {"jetty", "jetty"},
                                {"festival", "festival"},
                                {"wings", "flying machine"},
                                {"die", "die"},
                                {"monastery", "monastery"},
                                {"ingot", "ingot"},
                                {"mine", "mine"},
                                {"hill", "hill"},
                                {"crook", "shepherd's crook"},
                                {"wolf", "wolf"},
                                {"crown", "crown"},
                                {"mask", "mask"},
                                {"shed", "shed"},
                                {"house", "house"},
                                {"turret", "turret"},
                                {"wizard-hat", "wizard's hat"},
                                {"witch-hat", "witch's hat"},
                                {"spell", "spell"},
                                {"crater", "crater"},
                                {"obelisk", "obelisk"},
                                {"ghost", "ghost"},
                                {"shrine", "shrine"},
                                {"tunnel", "tunnel"},
                                {"lantern", "lantern"},
                                {"compass", "wind rose"},
                                {"compass-blue", "blue wind rose"},
                                {"manor", "manor"},
                                {"donkey", "donkey"},
                                {"key", "key"},
                                {"gem", "gem"},
                                {"star", "star"},
                                {"flag", "flag"},
                                {"sword", "sword"},
                                {"barrel", "barrel"},
                                {"watch-follower", "watchtower for followers"},
                                {"watch-pennant", "watchtower for pennants"},
                                {"watch-cloister", "watchtower for cloisters"},
                                {"watch-road", "watchtower for roads"},
                                {"watch-city", "watchtower for cities"}});
}

/// A small picture of the designer's own, which is kept inside the scenario.
struct Artwork {
    /// A PNG or JPEG file, or nothing.
    Shared<std::string> bytes;

    bool empty() const { return bytes->empty(); }
    bool operator==(const Artwork&) const = default;
};

/// What stands for something of the designer's own. A picture takes the icon's place.
struct Emblem {
    std::optional<Icon> icon;
    Artwork picture;

    bool empty() const { return !icon && picture.empty(); }
    bool operator==(const Emblem&) const = default;
};

} // namespace tilewright
