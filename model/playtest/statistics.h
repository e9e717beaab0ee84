#pragma once

#include <map>
#include <optional>
#include <span>

namespace tilewright::playtest {

/// A share lies between 0 and 1.
enum class Unit { Mean, Share };

struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    bool excludes(double other) const { return other < low || other > high; }
};

/// How far an interval reaches, in standard errors.
struct Confidence {
    double reach;

    /// With a chance of 95 %, each of so many intervals holds its true value (Bonferroni).
    static Confidence forClaims(std::size_t claims = 1);
};

/// What one game adds to a ratio: 3 tiles set aside of 70 drawn, or 95 turns in 1 game.
struct Reading {
    long long amount = 0;
    long long of = 0;

    void operator+=(Reading other) { *this = {amount + other.amount, of + other.of}; }
};

/// How far a seat is ahead of its average rival.
Reading leadOf(std::size_t seat, std::span<const int> points);

/// Estimates a ratio from the readings of many games. Its sums are whole numbers, so their order does not matter.
class Gauge {
public:
    void add(Reading reading);
    void merge(const Gauge& other);

    long long amount() const { return amount_; }

    /// Nothing until two games have given a reading. Games are the independent trials, not the draws within one.
    std::optional<Estimate> estimate(Unit unit, Confidence confidence = Confidence::forClaims()) const;

    bool operator==(const Gauge&) const = default;

private:
    long long games_ = 0;
    long long amount_ = 0;
    long long of_ = 0;
    long long amountSquared_ = 0;
    long long ofSquared_ = 0;
    long long product_ = 0;
};

/// `after` less `before`, from their own intervals (Newcombe's method).
Estimate differenceOf(const Estimate& before, const Estimate& after);

/// How often each value came up.
using Counts = std::map<int, long long>;

/// The least value that this share of all does not exceed. `counts` must not be empty.
int quantileOf(const Counts& counts, double share);

} // namespace tilewright::playtest
