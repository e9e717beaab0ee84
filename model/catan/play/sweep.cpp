#include "model/catan/play/sweep.h"

#include "model/common/random.h"

#include <bit>
#include <cstring>
#include <tuple>

namespace tilewright::catan::play {
namespace {

/// How many ways the line may cut. The slots after those hold the near ends of the ways of the junction in hand.
constexpr std::uint8_t lineSlots = 28;
constexpr std::size_t allSlots = 32;
/// How many crossings are carried from one junction to the next. Each leads to at most seven.
constexpr std::size_t mostCrossings = 2048;

constexpr std::uint8_t unused = 0xff;
constexpr std::uint8_t trailEnd = 0xfe;

/// The stretches of a trail that lie behind the line.
struct Crossing {
    /// For each slot: `unused`, the slot at which its stretch comes out again, or `trailEnd` where the trail stops.
    std::array<std::uint8_t, allSlots> mates;
    int length;
    /// How many slots are in use, and how many of those lead to an end of the trail.
    std::uint8_t used;
    std::uint8_t ends;

    void link(std::uint8_t first, std::uint8_t second) {
        if (first != trailEnd) {
            mates[first] = second;
        }
        if (second != trailEnd) {
            mates[second] = first;
        }
    }

    std::uint8_t release(std::uint8_t slot) {
        --used;
        return std::exchange(mates[slot], unused);
    }

    std::size_t hash() const {
        std::array<std::uint64_t, allSlots / 8> words{};
        std::memcpy(words.data(), mates.data(), allSlots);
        return Random(((words[0] * 31 + std::rotl(words[1], 17)) * 31 + std::rotl(words[2], 34)) * 31 + words[3])
            .next();
    }
};

/// On the stack and left uninitialised, so that a small sweep pays only for what it uses.
struct SweepSpace {
    std::array<std::array<Crossing, 7 * mostCrossings>, 2> crossings;
    /// An open-addressed table of indices from 1.
    std::array<std::uint16_t, 16 * mostCrossings> table;
};

class Sweep {
    using Junction = Scratch::Junction;

public:
    Sweep(std::span<Junction> junctions, SweepSpace& space)
        : junctions_(junctions), space_(space), now_(space.crossings[0].data()), next_(space.crossings[1].data()) {
        now_[0] = {};
        now_[0].mates.fill(unused);
    }

    int longest() && {
        while (Junction* junction = nextJunction()) {
            pass(*junction);
        }
        return longest_;
    }

private:
    /// A way or tail at the junction in hand. One that comes from behind the line has no `far` end and no length.
    struct Arm {
        std::uint8_t near = unused;
        std::uint8_t far = unused;
        int length = 0;
    };

    /// A way that the line cuts.
    struct Cut {
        Junction* ahead = nullptr;
        int since = 0;
    };

    /// The one that widens the line least, and of those the one that has waited longest. The order in which the
    /// pieces were laid plays no part.
    Junction* nextJunction() const {
        Junction* best = nullptr;
        std::tuple<int, int, CornerId> bestRank;
        const auto consider = [&](Junction& junction, int since) {
            const auto cut = std::ranges::count_if(junction.ways, [](const auto& way) { return way.open && way.slot; });
            const std::tuple rank(junction.count - 2 * static_cast<int>(cut), since, junction.corner);
            if (best == nullptr || rank < bestRank) {
                best = &junction;
                bestRank = rank;
            }
        };
        for (const Cut& cut : line_) {
            if (cut.ahead != nullptr) {
                consider(*cut.ahead, cut.since);
            }
        }
        for (Junction& junction : best == nullptr ? junctions_ : std::span<Junction>()) {
            if (junction.count > 0 && !junction.swept) {
                consider(junction, static_cast<int>(junction.corner));
            }
        }
        return best;
    }

    /// Moves the line past a junction, and lists its arms.
    void takeArms(Junction& junction) {
        junction.swept = true;
        armCount_ = 0;
        const auto add = [&](std::uint8_t far, int length) {
            arms_[armCount_] = {static_cast<std::uint8_t>(lineSlots + armCount_), far, length};
            ++armCount_;
        };
        std::array<Junction::Way, 3> ways = junction.ways;
        std::ranges::sort(ways, {}, [&](const auto& way) { return std::pair(junctions_[way.to].corner, way.length); });
        bool looped = false;
        for (const Junction::Way& way : ways) {
            Junction& other = junctions_[way.to];
            const auto free = static_cast<std::uint8_t>(std::ranges::find(line_, nullptr, &Cut::ahead) - line_.begin());
            if (!way.open) {
                continue;
            }
            if (way.slot) {
                arms_[armCount_++] = {*way.slot};
            } else if (&other == &junction && !std::exchange(looped, true)) {
                add(static_cast<std::uint8_t>(lineSlots + armCount_ + 1), way.length);
                add(unused, 0);
            } else if (!other.swept && free < lineSlots) {
                line_[free] = {&other, ++clock_};
                other.ways[way.back].slot = free;
                add(free, way.length);
            }
        }
        if (junction.tail > 0) {
            add(trailEnd, junction.tail);
        }
        std::ranges::replace_if(line_, [&](const Cut& cut) { return cut.ahead == &junction; }, Cut());
    }

    void pass(Junction& junction) {
        takeArms(junction);
        tableSize_ = std::bit_ceil(8 * count_);
        std::fill_n(space_.table.begin(), tableSize_, 0);
        nextCount_ = 0;
        for (const Crossing& crossing : std::span(now_, count_)) {
            chooseArms(crossing, 0);
        }
        std::swap(now_, next_);
        count_ = nextCount_;
        if (count_ > mostCrossings) {
            thinOut();
        }
    }

    /// Goes on with and without each new arm from this one on.
    void chooseArms(const Crossing& crossing, std::size_t first) {
        for (std::size_t index = first; index < armCount_; ++index) {
            const Arm& arm = arms_[index];
            if (arm.far == unused || (arm.far == trailEnd && crossing.ends == 2)) {
                continue;
            }
            Crossing longer = crossing;
            longer.link(arm.near, arm.far);
            longer.length += arm.length;
            ++longer.used;
            ++(arm.far == trailEnd ? longer.ends : longer.used);
            chooseArms(longer, index + 1);
        }
        connectArms(crossing);
    }

    // A longest trail stops only where it has no arm left to go on by.
    void connectArms(const Crossing& crossing) {
        std::array<std::uint8_t, 3> taken{};
        std::size_t count = 0;
        for (const Arm& arm : std::span(arms_).first(armCount_)) {
            if (crossing.mates[arm.near] != unused) {
                taken[count++] = arm.near;
            }
        }
        if (count == 0) {
            keep(crossing);
        } else if (count == 2 && crossing.mates[taken[0]] == taken[1] && armCount_ == 2 && crossing.used == 2) {
            longest_ = std::max(longest_, crossing.length);
        } else if (count == 2) {
            join(crossing, taken[0], taken[1]);
        }
        for (std::size_t last = 0; count == 3 && crossing.ends < 2 && last < count; ++last) {
            Crossing stopped = crossing;
            const std::uint8_t mate = stopped.release(taken[last]);
            if (mate != trailEnd) {
                stopped.link(mate, trailEnd);
                ++stopped.ends;
                join(stopped, taken[(last + 1) % 3], taken[(last + 2) % 3]);
            }
        }
    }

    void join(Crossing crossing, std::uint8_t first, std::uint8_t second) {
        const std::uint8_t before = crossing.release(first);
        const std::uint8_t after = crossing.release(second);
        if (before == trailEnd && after == trailEnd) {
            longest_ = crossing.used == 0 ? std::max(longest_, crossing.length) : longest_;
        } else if (before != second) {
            crossing.link(before, after);
            keep(crossing);
        }
    }

    void keep(const Crossing& crossing) {
        // Each stretch is a trail by itself, which counts if the way on from it should be thinned out.
        if (crossing.used + crossing.ends == 2) {
            longest_ = std::max(longest_, crossing.length);
        }
        std::size_t place = crossing.hash() & (tableSize_ - 1);
        for (; space_.table[place] != 0; place = (place + 1) & (tableSize_ - 1)) {
            if (Crossing& known = next_[space_.table[place] - 1]; known.mates == crossing.mates) {
                known.length = std::max(known.length, crossing.length);
                return;
            }
        }
        next_[nextCount_++] = crossing;
        space_.table[place] = static_cast<std::uint16_t>(nextCount_);
    }

    /// Keeps an equal share of each kind of crossing, the longest first. Comparing kinds would keep only those with
    /// many stretches, which are longer so far but may never join up.
    void thinOut() {
        constexpr int furthest = 15;
        struct Kind {
            int longest = -1;
            /// By how far behind that one.
            std::array<std::size_t, furthest + 1> places{};
        };
        std::array<Kind, 3 * allSlots> kinds{};
        const std::span all(now_, count_);
        const auto kindOf = [&](const Crossing& each) -> Kind& { return kinds[3U * each.used + each.ends]; };
        const auto placesFor = [&](const Crossing& each) -> std::size_t& {
            return kindOf(each)
                .places[static_cast<std::size_t>(std::min(kindOf(each).longest - each.length, furthest))];
        };
        std::size_t present = 0;
        for (const Crossing& each : all) {
            present += kindOf(each).longest < 0 ? 1 : 0;
            kindOf(each).longest = std::max(kindOf(each).longest, each.length);
        }
        for (const Crossing& each : all) {
            ++placesFor(each);
        }
        const std::size_t share = mostCrossings / std::max<std::size_t>(present, 1);
        for (Kind& kind : kinds) {
            std::size_t left = share;
            for (std::size_t& places : kind.places) {
                places = std::min(places, left);
                left -= places;
            }
        }
        count_ = 0;
        for (const Crossing& each : all) {
            if (std::size_t& places = placesFor(each); places > 0) {
                --places;
                now_[count_++] = each;
            }
        }
    }

    std::span<Junction> junctions_;
    SweepSpace& space_;
    Crossing* now_;
    Crossing* next_;
    std::size_t count_ = 1;
    std::size_t nextCount_ = 0;
    std::size_t tableSize_ = 0;
    std::array<Cut, lineSlots> line_{};
    std::array<Arm, 3> arms_{};
    std::size_t armCount_ = 0;
    int clock_ = 0;
    int longest_ = 0;
};

} // namespace

int longestBySweep(std::span<Scratch::Junction> junctions) {
    SweepSpace space;
    return Sweep(junctions, space).longest();
}

} // namespace tilewright::catan::play
