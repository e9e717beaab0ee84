#include "views/print/stock.h"

#include "views/print/own_components.h"

#include <QCryptographicHash>

namespace tilewright::print {
namespace {

constexpr long long mostPieces = 5000;
/// More than these are worth a sheet, where they are found together.
constexpr long long fewTokens = 10;

std::vector<Cutout> allCutouts(GameParts& game, const About& about, const Settings& settings, Part part) {
    std::vector<Cutout> cutouts = part == Part::Tiles    ? game.tiles()
                                  : part == Part::Tokens ? game.tokens()
                                                         : game.cards();
    if (part == Part::Tokens) {
        std::ranges::move(ownCutouts(about, settings), std::back_inserter(cutouts));
    }
    return cutouts;
}

/// Equal for two pieces of which either could be used for the other.
QByteArray likenessOf(const Cutout& cutout) {
    if (cutout.design) {
        return cutout.name.toUtf8() + '\0' + *cutout.design;
    }
    constexpr double pixelsAcross = 160;
    const QRectF bounds = cutout.outline.bounds();
    const QImage face =
        imageOf({.size = bounds.size(), .items = {{cutout.front, -bounds.topLeft()}}}, pixelsAcross / bounds.width());
    return QCryptographicHash::hash({face.constBits(), face.sizeInBytes()}, QCryptographicHash::Sha256);
}

void leaveOut(std::vector<Cutout>& wanted, const std::vector<Cutout>& printed) {
    std::map<QByteArray, int> onHand;
    for (const Cutout& cutout : printed) {
        onHand[likenessOf(cutout)] += std::max(cutout.copies, 0);
    }
    for (Cutout& cutout : wanted) {
        int& spare = onHand[likenessOf(cutout)];
        const int used = std::clamp(cutout.copies, 0, spare);
        spare -= used;
        cutout.copies -= used;
    }
}

long long copiesIn(const std::vector<Cutout>& cutouts) {
    long long count = 0;
    for (const Cutout& cutout : cutouts) {
        count += cutout.copies;
    }
    return count;
}

tl::expected<std::vector<Cutout>, Text> withinLimit(std::vector<Cutout> cutouts, Part part) {
    std::erase_if(cutouts, [](const Cutout& cutout) { return cutout.copies <= 0; });
    if (const long long count = copiesIn(cutouts); count > mostPieces) {
        return tl::unexpected(Text("the part \"{}\" would have {} pieces, and the most that can be printed is {}",
                                   keyOf(part), count, mostPieces));
    }
    return cutouts;
}

} // namespace

std::unique_ptr<GameParts> partsOf(const AnyScenario& scenario, const files::Library& library,
                                   const Settings& settings) {
    return std::visit([&](const auto& value) { return partsOf(value, library, settings); }, scenario);
}

Stock::Stock(GameParts& game, const About& about, const Settings& settings, const std::optional<Edition>& printed)
    : game_(game), about_(about), settings_(settings), printed_(printed) {}

const tl::expected<std::vector<Cutout>, Text>& Stock::ownCutoutsOf(Part part) const {
    if (const auto found = known_.find(part); found != known_.end()) {
        return found->second;
    }
    std::vector<Cutout> cutouts = allCutouts(game_, about_, settings_, part);
    if (printed_) {
        const std::unique_ptr<GameParts> earlier = partsOf(printed_->scenario, printed_->library, settings_);
        leaveOut(cutouts, allCutouts(*earlier, aboutOf(printed_->scenario), settings_, part));
    }
    return known_[part] = withinLimit(std::move(cutouts), part);
}

tl::expected<std::vector<Cutout>, Text> Stock::cutoutsOf(Part part) const {
    const EnumSet<Part> both{Part::Tiles, Part::Tokens};
    if (!isOnPaper(settings_.format) || settings_.stickers || !both.contains(part) ||
        (settings_.parts & both) != both) {
        return ownCutoutsOf(part);
    }
    const auto& tiles = ownCutoutsOf(Part::Tiles);
    const auto& tokens = ownCutoutsOf(Part::Tokens);
    if (!tiles || !tokens || tiles->empty() || copiesIn(*tokens) > fewTokens) {
        return ownCutoutsOf(part);
    }
    std::vector<Cutout> together = *tiles;
    together.insert(together.end(), tokens->begin(), tokens->end());
    if (countSheets(together, settings_) != countSheets(*tiles, settings_)) {
        return ownCutoutsOf(part);
    }
    return part == Part::Tiles ? together : std::vector<Cutout>();
}

} // namespace tilewright::print
