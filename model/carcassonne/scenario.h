#pragma once

#include "model/carcassonne/example.h"
#include "model/carcassonne/tile.h"
#include "model/common/about.h"
#include "model/common/item_path.h"
#include "model/common/options.h"
#include "model/common/shared.h"
#include "model/rules/own_rules.h"

namespace tilewright::carcassonne {

/// The bundled modules. `Base` is always on; it is listed because it has options.
enum class Module : std::uint8_t {
    Base,
    CastleLords,
    ArrowsAndPairs,
    ReturnOfTheKing,
    InnsAndCathedrals,
    TradersAndBuilders,
    River,
    River2,
    PrincessAndDragon,
    Tower,
    AbbeyAndMayor,
    BridgesCastlesBazaars,
    Siege,
    Mountains,
    Fishermen,
    LordOfTheManor,
    ApothecariesAndTithes,
    DualDragon,
    DragonRiders,
    Catapult,
};

/// Both come from the list in `modules/modules.cpp`.
std::span<const Word> wordsFor(Module);
std::span<const Module> listOf(Module);

/// Names a bundled tile set, or by its path another designer's file. One that is not there is kept, for the checks to
/// report.
struct SetName {
    std::string text;
    /// A pack brings its things and rules as well as its tiles.
    bool isPack = false;

    bool isFile() const { return text.find('.') != std::string::npos; }
    std::string id() const;
    /// Where the scenario's file names it.
    ItemPath item() const { return ItemPath(isPack ? "packs" : "sets") / text; }

    auto operator<=>(const SetName&) const = default;
};

/// A feature's value gains `add` for each symbol on it, and is then multiplied once by `times`.
struct SymbolScoring {
    int add = 0;
    int times = 1;

    bool operator==(const SymbolScoring&) const = default;
};

/// A mark of the designer's own.
struct Symbol {
    SymbolId id;
    std::string name;
    /// Nothing if it sits on the tile as a whole.
    std::optional<FeatureKind> feature = FeatureKind::City;
    std::string text;
    std::optional<SymbolScoring> finished;
    std::optional<SymbolScoring> unfinished;
    /// Without one, its initials are drawn.
    Emblem emblem;
    std::optional<Bearing> arrow;
    std::string plural;
    std::optional<Gender> gender;

    bool operator==(const Symbol&) const = default;
};

inline Text calledAs(const Symbol& symbol) {
    return Text::named({symbol.name.empty() ? symbol.id.text : symbol.name, symbol.plural, symbol.gender});
}

struct LaidTile {
    TileId tile;
    Cell at;
    Rotation rotation = Rotation::None;

    bool operator==(const LaidTile&) const = default;
};

using Place = std::variant<Cell, TileId>;

struct Scenario {
    using Place = carcassonne::Place;
    using Module = carcassonne::Module;
    using Example = carcassonne::Example;

    About about;
    PlayerRange players{2, 5};
    EnumSet<Module> modules;
    Options options;
    /// The sets, and after them the packs.
    std::vector<SetName> sets;
    std::vector<Symbol> symbols;
    std::vector<Shared<Tile>> tiles;
    /// In the order laid. When empty, play starts from the base game's start tile or the river's spring.
    std::vector<LaidTile> layout;
    std::vector<Shared<Example>> examples;
    std::vector<Waiver<Place>> waivers;
    std::vector<Shared<EdgeKind>> edgeKinds;
    /// What is printed on the back of every tile, in place of the usual pattern.
    std::optional<Picture> back;

    rules::OwnRules own;
    /// Sorted.
    std::vector<rules::Setting> settings;

    bool uses(Module module) const { return module == Module::Base || modules.contains(module) || hasPackFor(module); }
    /// A bundled pack with a companion module's name plays that module's rules, and switches it on.
    bool hasPackFor(Module module) const;
    EnumSet<Module> modulesInUse() const;
    bool operator==(const Scenario&) const = default;
};

std::string nameOf(const Place& place);

/// The item that a place stands for when a problem names no other: a laid tile or a tile's definition.
ItemPath itemAt(const Place& place);

} // namespace tilewright::carcassonne
