#include "model/playtest/statistics.h"

#include "model/common/limits.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace tilewright::playtest {
namespace {

Estimate wilsonInterval(double share, double trials, double reach) {
    const double pull = reach * reach / trials;
    const double middle = (share + pull / 2) / (1 + pull);
    const double half = reach * std::sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
    return {share, std::clamp(middle - half, 0.0, share), std::clamp(middle + half, share, 1.0)};
}

/// Student's t for so many degrees of freedom, by the first terms of its series in the normal quantile.
double widened(double reach, double freedom) {
    return reach + (std::pow(reach, 3) + reach) / (4 * freedom) +
           (5 * std::pow(reach, 5) + 16 * std::pow(reach, 3) + 3 * reach) / (96 * freedom * freedom);
}

} // namespace

Confidence Confidence::forClaims(std::size_t claims) {
    const double missed = 0.05 / static_cast<double>(std::max<std::size_t>(claims, 1));
    double reach = 0;
    for (double step = 4; step > 1e-6; step /= 2) {
        reach += std::erfc((reach + step) / std::numbers::sqrt2) > missed ? step : 0;
    }
    return {reach};
}

Reading leadOf(std::size_t seat, std::span<const int> points) {
    return {std::ssize(points) * points[seat] - std::accumulate(points.begin(), points.end(), 0LL),
            std::ssize(points) - 1};
}

void Gauge::add(Reading reading) {
    if (reading.of > 0) {
        // A million games of the largest readings still fit the sums.
        const long long amount = std::clamp<long long>(reading.amount, limits::number.lowest, limits::number.highest);
        const long long of = std::min<long long>(reading.of, limits::number.highest);
        ++games_;
        amount_ += amount;
        of_ += of;
        amountSquared_ += amount * amount;
        ofSquared_ += of * of;
        product_ += amount * of;
    }
}

void Gauge::merge(const Gauge& other) {
    games_ += other.games_;
    amount_ += other.amount_;
    of_ += other.of_;
    amountSquared_ += other.amountSquared_;
    ofSquared_ += other.ofSquared_;
    product_ += other.product_;
}

std::optional<Estimate> Gauge::estimate(Unit unit, Confidence confidence) const {
    if (games_ < 2) {
        return std::nullopt;
    }
    const auto real = [](long long whole) { return static_cast<double>(whole); };
    const double ratio = real(amount_) / real(of_);
    const double scatter =
        std::max(0.0, real(amountSquared_) - 2 * ratio * real(product_) + ratio * ratio * real(ofSquared_));
    const double variance = scatter / real(of_) / real(of_);
    if (unit == Unit::Share) {
        // Draws within a game hang together, so they count as the trials that would scatter as much.
        const double trials = variance > 1e-18 ? std::min(ratio * (1 - ratio) / variance, real(of_)) : real(games_);
        return wilsonInterval(ratio, trials, confidence.reach);
    }
    const double freedom = real(games_ - 1);
    const double half = widened(confidence.reach, freedom) * std::sqrt(variance * real(games_) / freedom);
    return Estimate{ratio, ratio - half, ratio + half};
}

Estimate differenceOf(const Estimate& before, const Estimate& after) {
    const double change = after.value - before.value;
    return {change, change - std::hypot(after.value - after.low, before.high - before.value),
            change + std::hypot(after.high - after.value, before.value - before.low)};
}

int quantileOf(const Counts& counts, double share) {
    long long total = 0;
    for (const auto& [value, count] : counts) {
        total += count;
    }
    long long seen = 0;
    for (const auto& [value, count] : counts) {
        if (seen += count; static_cast<double>(seen) >= share * static_cast<double>(total)) {
            return value;
        }
    }
    return counts.rbegin()->first;
}

} // namespace tilewright::playtest
