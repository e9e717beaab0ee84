#include "model/carcassonne/bots/survey.h"

namespace tilewright::carcassonne {
namespace {

// Sides and half-sides are surveyed alike.
Side sideAt(Side side) {
    return side;
}
Side sideAt(HalfSide half) {
    return sideOf(half);
}
Side across(Side side) {
    return opposite(side);
}
HalfSide across(HalfSide half) {
    return facing(half);
}
PartIndex partAt(const Face& face, Side side) {
    return face.sideParts[side];
}
PartIndex partAt(const Face& face, HalfSide half) {
    return face.fieldParts[half];
}

} // namespace

void Survey::begin(const State& state, Fits& fits) {
    state_ = &state;
    fits_ = &fits;
    earlier_ = nullptr;
    used_ = 0;
    ++number_;
    known_.resize(state.rules->most.nodes);
}

void Survey::begin(const State& state, Survey& earlier) {
    begin(state, *earlier.fits_);
    earlier_ = &earlier;
    changed_ = {};
    for (const Laid& tile : std::span<const Laid>(state.board.tiles()).subspan(earlier.state_->board.tiles().size())) {
        changed_.insert(tile.at);
        for (const Side side : every<Side>) {
            changed_.insert(neighbour(tile.at, side));
        }
    }
}

const Frontier* Survey::unchanged(const Region& region) {
    if (earlier_ == nullptr) {
        return nullptr;
    }
    const Board& before = earlier_->state_->board;
    const Laid& tile = state_->board.tileOf(region.root);
    const auto number = static_cast<std::size_t>(&tile - state_->board.tiles().begin());
    if (number >= before.tiles().size() || before.tiles()[number].table != tile.table ||
        before.region(region.root).nodes != region.nodes || before.region(region.root).open != region.open) {
        return nullptr;
    }
    const Frontier& frontier = earlier_->frontierOf(region.root);
    return frontier.cells.meets(changed_) ? nullptr : &frontier;
}

const Frontier& Survey::frontierOf(Node node) {
    const Region& region = state_->board.region(node);
    Known& known = known_[static_cast<std::size_t>(region.root)];
    if (std::exchange(known.number, number_) == number_ || (known.frontier = unchanged(region)) != nullptr) {
        return *known.frontier;
    }
    Frontier& frontier = used_++ < frontiers_.size() ? frontiers_[used_ - 1] : frontiers_.emplace_back();
    known.frontier = &frontier;
    frontier.gaps.clear();
    frontier.contacts.clear();
    frontier.cells = {};
    if (region.kind == FeatureKind::Cloister || region.isSite) {
        surveyRing(state_->board.tileOf(node).at, frontier);
    } else {
        state_->board.forEachNode(region.root, [&](Node each) { surveyEnds(each, frontier); });
    }
    return frontier;
}

void Survey::surveyRing(Cell centre, Frontier& frontier) {
    for (const Cell step : ringSteps) {
        if (const Cell cell = centre + step; state_->board.tileAt(cell) == nullptr) {
            const Opening* opening = state_->board.openingAt(cell);
            // The tiles that must come first will narrow the choice.
            const int tiles = opening != nullptr ? fits_->at(*opening).fitting() : fits_->tilesLeft() / 2;
            frontier.gaps.push_back({tiles, tiles});
            frontier.cells.insert(cell);
        }
    }
}

void Survey::surveyEnds(Node node, Frontier& frontier) {
    const Laid& tile = state_->board.tileOf(node);
    const auto surveyEnd = [&](auto edge) {
        const Opening* opening = state_->board.openingAt(neighbour(tile.at, sideAt(edge)));
        if (opening == nullptr) {
            return;
        }
        const Fits::Count& count = fits_->at(*opening);
        if (!frontier.cells.contains(opening->at)) {
            frontier.cells.insert(opening->at);
            frontier.gaps.push_back({count.fitting(), count.closing(opposite(sideAt(edge)))});
        }
        if (opening->neighbours > 1 && count.fitting() > 0) {
            addContacts(node, across(edge), *opening, count, frontier);
        }
    };
    const Feature& feature = state_->board.partOf(node).feature;
    for (const Side side : feature.sides) {
        surveyEnd(turned(side, tile.rotation));
    }
    for (const HalfSide half : feature.halves) {
        surveyEnd(turned(half, tile.rotation));
    }
}

template <typename Edge>
void Survey::addContacts(Node node, Edge entry, const Opening& opening, const Fits::Count& count,
                         Frontier& frontier) const {
    const Board& board = state_->board;
    for (const Edge exit : every<Edge>) {
        if (sideAt(exit) == sideAt(entry) || (opening.ruledOut & bitsOfSide(sideAt(exit))) == 0) {
            continue;
        }
        const Laid* beyond = board.tileAt(neighbour(opening.at, sideAt(exit)));
        const PartIndex part = beyond == nullptr ? noPart : partAt(beyond->face(), across(exit));
        if (part == noPart || board.areJoined(beyond->node(part), node) ||
            board.region(beyond->node(part)).kind != board.region(node).kind) {
            continue;
        }
        const Frontier::Contact contact{beyond->node(part), count.joining(entry, exit)};
        const auto same = std::ranges::find_if(frontier.contacts, [&](const Frontier::Contact& each) {
            return board.areJoined(each.other, contact.other);
        });
        if (same != frontier.contacts.end()) {
            same->tiles = std::max(same->tiles, contact.tiles);
        } else if (contact.tiles > 0) {
            frontier.contacts.push_back(contact);
        }
    }
}

} // namespace tilewright::carcassonne
