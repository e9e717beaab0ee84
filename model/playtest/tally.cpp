#include "model/playtest/tally.h"

namespace tilewright::playtest {

void Tally::note(Notable notable, Record record) {
    std::optional<Record>& held = records[notable];
    if (!held || std::pair(record.size, -record.game) > std::pair(held->size, -held->game)) {
        held = record;
    }
}

void Tally::merge(const Tally& other) {
    games += other.games;
    gauges.resize(std::max(gauges.size(), other.gauges.size()));
    for (std::size_t index = 0; index < other.gauges.size(); ++index) {
        gauges[index].merge(other.gauges[index]);
    }
    for (const Spread spread : every<Spread>) {
        for (const auto& [value, count] : other.spreads[spread]) {
            spreads[spread][value] += count;
        }
    }
    for (const Stall stall : every<Stall>) {
        stalls[stall] += other.stalls[stall];
    }
    for (const Notable notable : every<Notable>) {
        if (other.records[notable]) {
            note(notable, *other.records[notable]);
        }
    }
}

} // namespace tilewright::playtest
