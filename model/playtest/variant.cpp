#include "model/playtest/variant.h"

#include "model/carcassonne/modules/modules.h"
#include "model/catan/modules/modules.h"

#include <charconv>

namespace tilewright::playtest {
namespace {

void clearFrom(catan::Hex& hex, catan::Module module) {
    using catan::Module;
    if (module == Module::Districts) {
        hex.camp = false;
        hex.barbarians = 0;
    } else if (module == Module::Fishermen) {
        hex.fish.reset();
    }
    if ((module == Module::Volcano && hex.terrain == catan::Terrain::Volcano) ||
        (module == Module::Fishermen && hex.terrain == catan::Terrain::Lake)) {
        hex.terrain = catan::Terrain::Desert;
        hex.number.reset();
    }
}

bool goesWith(catan::PieceKind kind, catan::Module module) {
    using enum catan::PieceKind;
    const bool armed = kind == Knight || kind == Wall;
    return (module == catan::Module::Seafarers && kind == Ship) ||
           (module == catan::Module::CitiesAndKnights && armed) ||
           (module == catan::Module::Districts && (armed || kind == District));
}

Text unknownWord(const Text& kind, std::string_view typed, const std::vector<std::string_view>& known) {
    return Text("there is no {} \"{}\"; the nearest is \"{}\"", kind, typed, nearestWord(known, typed));
}

tl::expected<int, Text> valueFor(const OptionSpec& option, const std::string& typed) {
    constexpr auto switches = std::to_array<Word>({{"off"}, {"on"}, {"false"}, {"true"}});
    if (option.kind == OptionKind::Number) {
        int number = 0;
        const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), number);
        if (error == std::errc() && end == typed.data() + typed.size() && option.range.contains(number)) {
            return number;
        }
        return tl::unexpected(Text("\"{}\" takes a number from {} to {}, not \"{}\"", option.key, option.range.lowest,
                                   option.range.highest, typed));
    }
    const std::span<const Word> words = option.kind == OptionKind::Switch ? switches : option.choices;
    if (const std::optional<std::size_t> index = findWord(words, typed)) {
        return static_cast<int>(option.kind == OptionKind::Switch ? *index % 2 : *index);
    }
    std::vector<Text> allowed;
    std::ranges::transform(words, std::back_inserter(allowed),
                           [](const Word& word) { return Text::verbatim(word.key); });
    return tl::unexpected(Text("\"{}\" takes one of {}, not \"{}\"", option.key, Text::list(allowed), typed));
}

template <typename Scenario>
tl::expected<Scenario, Text> withChange(Scenario scenario, std::string_view change) {
    using Module = typename Scenario::Module;
    const std::size_t equals = change.find('=');
    if (equals == std::string_view::npos) {
        return tl::unexpected(Text("a change is MODULE=on, MODULE=off or MODULE.OPTION=VALUE, not \"{}\"", change));
    }
    scenario.examples.clear();
    const std::string name = folded(change.substr(0, equals));
    const std::string typed = folded(change.substr(equals + 1));
    if constexpr (requires { scenario.victoryPoints; }) {
        if (name == "victory_points") {
            return valueFor(numberOption({}, name, "", 0, {1, limits::count.highest}), typed).map([&](int points) {
                scenario.victoryPoints = points;
                return scenario;
            });
        }
    }
    const std::size_t dot = name.find('.');
    const std::optional<Module> module = parseWord<Module>(name.substr(0, dot));
    std::vector<std::string_view> known;
    if (!module) {
        std::ranges::transform(wordsOf<Module>(), std::back_inserter(known), &Word::key);
        return tl::unexpected(unknownWord(Text("module"), name.substr(0, dot), known));
    }
    if (dot == std::string::npos) {
        return valueFor(switchOption({}, name, "", false), typed).map([&](int on) {
            return withModule(scenario, *module, on != 0);
        });
    }
    for (const OptionSpec* option : factsOf(*module).options) {
        if (option->key == name.substr(dot + 1)) {
            return valueFor(*option, typed).map([&](int value) {
                scenario.options.setValue(*option, value);
                return scenario;
            });
        }
        known.push_back(option->key);
    }
    return tl::unexpected(unknownWord(Text("option"), name.substr(dot + 1), known));
}

} // namespace

catan::Scenario withModule(catan::Scenario scenario, catan::Module module, bool on) {
    scenario.examples.clear();
    if (on) {
        switchOn(scenario, module);
        return scenario;
    }
    scenario.modules.erase(module);
    std::vector<catan::Hex> hexes(scenario.hexes.begin(), scenario.hexes.end());
    std::ranges::for_each(hexes, [&](catan::Hex& hex) { clearFrom(hex, module); });
    scenario.hexes = catan::HexMap(std::move(hexes));
    std::erase_if(scenario.pieces, [&](const catan::Piece& piece) { return goesWith(piece.kind, module); });
    if (module == catan::Module::Fishermen) {
        scenario.fishingGrounds.clear();
    } else if (module == catan::Module::Seafarers) {
        scenario.pirate.reset();
    }
    return scenario;
}

carcassonne::Scenario withModule(carcassonne::Scenario scenario, carcassonne::Module module, bool on) {
    scenario.examples.clear();
    scenario.modules.set(module, on);
    return scenario;
}

tl::expected<catan::Scenario, Text> changed(const catan::Scenario& scenario, std::string_view change) {
    return withChange(scenario, change);
}

tl::expected<carcassonne::Scenario, Text> changed(const carcassonne::Scenario& scenario, std::string_view change) {
    return withChange(scenario, change);
}

} // namespace tilewright::playtest
