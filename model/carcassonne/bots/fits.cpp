#include "model/carcassonne/bots/fits.h"

namespace tilewright::carcassonne {
namespace {

constexpr std::uint64_t bitOfPair(std::size_t one, std::size_t other) {
    return std::uint64_t{1} << (one * countOf<HalfSide> + other);
}

template <typename Edge>
std::uint64_t joinsOf(const EnumMap<Edge, PartIndex>& parts) {
    std::uint64_t joins = 0;
    for (const Edge one : every<Edge>) {
        for (const Edge other : every<Edge>) {
            joins |= parts[one] != noPart && parts[one] == parts[other] ? bitOfPair(indexOf(one), indexOf(other)) : 0;
        }
    }
    return joins;
}

bool closesSide(const Face& face, Side side, EdgeBits ruledOut) {
    return face.sideParts[side] == noPart || std::ranges::none_of(every<Side>, [&](Side other) {
               return face.sideParts[other] == face.sideParts[side] && (ruledOut & bitsOfSide(other)) == 0;
           });
}

} // namespace

int Fits::Count::leftWith(std::uint64_t Fit::* joins, std::size_t one, std::size_t other) const {
    int tiles = 0;
    for (const Fit& fit : fits_) {
        tiles += (fit.*joins & bitOfPair(one, other)) != 0 ? fit.left : 0;
    }
    return tiles;
}

int Fits::Count::joining(Side one, Side other) const {
    return leftWith(&Fit::joinsSides, indexOf(one), indexOf(other));
}

int Fits::Count::joining(HalfSide one, HalfSide other) const {
    return leftWith(&Fit::joinsHalves, indexOf(one), indexOf(other));
}

void Fits::countFrom(const State& state) {
    state_ = &state;
    tilesLeft_ = state.pack.tilesToDraw();
    ++packNumber_;
}

std::vector<Fits::Count::Fit> Fits::fitsFor(EdgeBits ruledOut) const {
    std::vector<Count::Fit> fits;
    for (const TileTable& table : state_->rules->tiles) {
        for (const Face& face : table.faces.values) {
            if (table.count == 0 || (face.edges & ruledOut) != 0) {
                continue;
            }
            Count::Fit& fit =
                fits.empty() || fits.back().kind != table.kind ? fits.emplace_back(table.kind) : fits.back();
            for (const Side side : every<Side>) {
                fit.closes.set(side, fit.closes.contains(side) || closesSide(face, side, ruledOut));
            }
            fit.joinsSides |= joinsOf(face.sideParts);
            fit.joinsHalves |= joinsOf(face.fieldParts);
        }
    }
    return fits;
}

const Fits::Count& Fits::at(const Opening& opening) {
    // A reserved cell gets its tile in the end.
    const EdgeBits ruledOut = opening.ruledOut & ~anyTileBit;
    const auto [entry, isNew] = counts_.try_emplace(ruledOut);
    Count& count = entry->second;
    if (isNew) {
        count.fits_ = fitsFor(ruledOut);
    }
    if (std::exchange(count.packNumber_, packNumber_) != packNumber_) {
        count.fitting_ = 0;
        count.closing_ = {};
        for (Count::Fit& fit : count.fits_) {
            fit.left = tilesLeft_ > 0 ? state_->pack.leftOf(fit.kind) : 0;
            count.fitting_ += fit.left;
            for (const Side side : every<Side>) {
                count.closing_[side] += fit.closes.contains(side) ? fit.left : 0;
            }
        }
    }
    return count;
}

} // namespace tilewright::carcassonne
