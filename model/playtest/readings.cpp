#include "model/playtest/readings.h"

namespace tilewright::playtest {

void Readings::declare(Measure measure) {
    firsts_[measure.quantity] = firsts_[measure.quantity].value_or(measures_.size());
    ++sizes_[measure.quantity];
    measures_.push_back(std::move(measure));
    readings_.emplace_back();
}

void Readings::declare(std::initializer_list<Quantity> quantities) {
    declare(quantities, std::array{Measure()});
}

void Readings::declare(std::initializer_list<Quantity> quantities, std::span<const Measure> items) {
    for (const Quantity quantity : quantities) {
        for (Measure item : items) {
            item.quantity = quantity;
            declare(std::move(item));
        }
    }
}

void Readings::declareSeats(Quantity quantity, std::size_t seats) {
    for (std::size_t seat = 0; seat < seats; ++seat) {
        declare({.quantity = quantity, .item = std::to_string(seat + 1), .label = Text("seat {}", seat + 1)});
    }
}

void Readings::declareBySeat(Quantity quantity, std::size_t seats, std::span<const Measure> items) {
    for (const Measure& item : items) {
        for (std::size_t seat = 0; seat < seats; ++seat) {
            declare({.quantity = quantity, .item = item.item + '/' + std::to_string(seat + 1), .label = item.label});
        }
    }
}

std::span<Reading> Readings::readingsOf(Quantity quantity) {
    return std::span(readings_).subspan(firsts_[quantity].value_or(0), sizes_[quantity]);
}

void Readings::countOnce(std::initializer_list<Quantity> quantities) {
    for (const Quantity quantity : quantities) {
        for (Reading& each : readingsOf(quantity)) {
            each.of = 1;
        }
    }
}

} // namespace tilewright::playtest
