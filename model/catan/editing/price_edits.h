#pragma once

#include "model/catan/contents.h"

/// Reading and changing what things cost.
namespace tilewright::catan {

int countIn(const rules::Cost& cost, const std::string& good);
/// The good keeps its place in the list, and leaves it at 0.
void setCount(rules::Cost& cost, const std::string& good, int count);

/// Something that players buy, and whose price the scenario can change.
struct Purchase {
    /// What `Scenario::prices` calls it.
    std::string key;
    Text name;
    Price usual;
    Price price;
};

/// `contents` are the scenario's.
std::vector<Purchase> purchasesIn(const Scenario& scenario, Contents contents);

/// The scenario keeps a price only while it differs from the usual one.
void setPrice(Scenario& scenario, const Purchase& purchase, const std::string& good, int count);

} // namespace tilewright::catan
