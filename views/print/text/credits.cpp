#include "views/print/text/credits.h"

#include "model/common/rule_text.h"
#include "views/print/own_art.h"

#include <algorithm>

namespace tilewright::print {
namespace {

bool hasOwnText(const auto& things) {
    return std::ranges::any_of(things, [](const auto& thing) { return !thing.text.empty(); });
}

/// The kinds of text that the designer wrote.
std::vector<Text> ownWordsOf(const AnyScenario& scenario) {
    const About& about = aboutOf(scenario);
    const auto* tiles = std::get_if<carcassonne::Scenario>(&scenario);
    const auto explainsEdge = [](const Shared<carcassonne::EdgeKind>& kind) { return !kind->text.empty(); };
    const auto explainsPair = [](const Shared<carcassonne::Tile>& tile) {
        return tile->ownPair && !tile->ownPair->text.empty();
    };
    const auto explainsTile = [](const Shared<carcassonne::Tile>& tile) { return !tile->text.empty(); };
    const bool waives = std::visit([](const auto& value) { return !value.waivers.empty(); }, scenario);
    std::vector<Text> kinds{
        when(!about.description.empty(), Text("the description")),
        when(!about.rules.empty() || waives, Text("the scenario's own rules")),
        when(std::visit([](const auto& value) { return !value.own.empty(); }, scenario),
             Text("the scenario's played rules, which Tilewright put into words")),
        when(!about.rewordings.empty(),
             Text::counted(std::ssize(about.rewordings), "{} reworded paragraph", "{} reworded paragraphs")),
        when(!about.book.rows.empty() || !about.book.aid.empty(), Text("some lines of the table or the aid")),
        when(!about.history.empty(), Text("the version history")),
        when(tiles != nullptr && std::ranges::any_of(tiles->tiles, explainsTile), Text("the text of its tiles")),
        when(hasOwnText(about.components), Text("the text of its tokens and cards")),
        when(tiles != nullptr && hasOwnText(tiles->symbols), Text("the text of its symbols")),
        when(tiles != nullptr && std::ranges::any_of(tiles->tiles, explainsPair), Text("the text of its pairs")),
        when(tiles != nullptr && std::ranges::any_of(tiles->edgeKinds, explainsEdge), Text("the text of its edges"))};
    std::erase(kinds, Text());
    return kinds;
}

/// Those that one set or pack brought, or with null the scenario's own.
Text picturesFrom(const About* source, const std::vector<OwnPicture>& pictures) {
    constexpr std::size_t mostNamed = 8;
    std::vector<Text> subjects;
    for (const OwnPicture& picture : pictures) {
        if (picture.source == source && picture.fault.empty()) {
            subjects.push_back(picture.subject);
        }
    }
    if (const std::size_t count = subjects.size(); count > mostNamed) {
        subjects.resize(mostNamed - 1);
        subjects.emplace_back("{} more", count - subjects.size());
    }
    return when(!subjects.empty(),
                Text(subjects.size() == 1 ? "the picture of {}" : "the pictures of {}", Text::list(subjects)));
}

std::span<const Shared<catan::Pack>> packsOf(const AnyScenario& scenario) {
    const auto* map = std::get_if<catan::Scenario>(&scenario);
    return map != nullptr ? map->packs : std::span<const Shared<catan::Pack>>();
}

Text creditOfPack(const Text& title, const About& about) {
    return sentences({about.author.empty() ? Text("The pack “{}” names no author.", title)
                                           : Text("The rules of “{}” are by {}.", title, Text::own(about.author)),
                      when(!about.licence.empty(), Text("Its terms: {}.", Text::own(about.licence)))});
}

} // namespace

Text creditsOfSets(const AnyScenario& scenario, const files::Library& library) {
    Text credits;
    for (const Shared<catan::Pack>& pack : packsOf(scenario)) {
        credits =
            sentences({credits, when(pack->fault.empty(), creditOfPack(Text::own(pack->about.title), pack->about))});
    }
    for (const carcassonne::TileSet& set : library.forCarcassonne.sets) {
        const About& about = set.about;
        if (set.name.isPack) {
            credits = sentences({credits, creditOfPack(Text::own(set.title), about)});
        } else if (set.name.isFile()) {
            credits =
                sentences({credits,
                           about.author.empty()
                               ? Text("The tiles of “{}” come from a set that names no author.", Text::own(set.title))
                               : Text("The tiles of “{}” are by {}.", Text::own(set.title), Text::own(about.author)),
                           when(!about.licence.empty(), Text("Their licence: {}.", Text::own(about.licence)))});
        }
    }
    return credits;
}

Text sourcesOf(const AnyScenario& scenario, const files::Library& library) {
    const std::vector<Text> words = ownWordsOf(scenario);
    const std::vector<OwnPicture> pictures = ownPicturesOf(scenario, library);
    const Text supplied = picturesFrom(nullptr, pictures);
    Text theirs = sentences({when(!words.empty(), Text("The designer wrote {}.", Text::list(words))),
                             when(!supplied.empty(), Text("The designer supplied {}.", supplied)),
                             creditsOfSets(scenario, library)});
    for (const Shared<catan::Pack>& pack : packsOf(scenario)) {
        const Text brought = picturesFrom(&pack->about, pictures);
        theirs = sentences(
            {theirs, when(!brought.empty(), Text("From “{}” come {}.", Text::own(pack->about.title), brought))});
    }
    for (const carcassonne::TileSet& set : library.forCarcassonne.sets) {
        std::vector<Text> brought{when(set.name.isFile(), Text("the names and rules of its tiles")),
                                  picturesFrom(&set.about, pictures)};
        std::erase(brought, Text());
        theirs = sentences(
            {theirs, when(!brought.empty(), Text("From “{}” come {}.", Text::own(set.title), Text::list(brought)))});
    }
    return theirs.empty()
               ? Text("The pictures and the wording are Tilewright's own.")
               : sentences({theirs,
                            Text(pictures.empty() ? "Tilewright drew the pictures and wrote the other rules."
                                                  : "Tilewright drew the other pictures and wrote the other rules.")});
}

} // namespace tilewright::print
