#pragma once

#include <cstddef>

namespace tilewright {

/// Both ends count.
struct Range {
    int lowest;
    int highest;

    constexpr bool contains(long long value) const { return value >= lowest && value <= highest; }
};

/// Bounds on what a file may hold, far above real use, so that arithmetic cannot overflow nor memory run out.
namespace limits {

inline constexpr long long fileBytes = 16LL * 1024 * 1024;
/// All that a shared file unpacks to, and how many files that may be.
inline constexpr long long unpackedBytes = 64LL * 1024 * 1024;
inline constexpr long long enclosedFiles = 4096;
/// How many files of other designers one scenario may draw on, through theirs too.
inline constexpr int setFiles = 16;
inline constexpr int nesting = 64;
inline constexpr std::size_t values = 2'000'000;
inline constexpr Range number{-1'000'000, 1'000'000};
inline constexpr Range coordinate{-100'000, 100'000};
inline constexpr Range count{0, 9'999};
inline constexpr Range players{1, 8};

} // namespace limits
} // namespace tilewright
