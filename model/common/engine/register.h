#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright::engine {

/// Every id below a count, for a range-based loop. It is its own iterator.
template <typename Id>
struct Ids {
    std::uint32_t next = 0;
    std::uint32_t count = 0;

    Ids begin() const { return *this; }
    Ids end() const { return {count, count}; }
    Id operator*() const { return static_cast<Id>(next); }
    void operator++() { ++next; }
    bool operator==(const Ids& other) const { return next == other.next; }
};

/// One table of a rulebook. `Id` is an enum that names the base game's entries and ends with `Added`; the ids from
/// there on are handed out as modules are installed. Files and other modules know an entry by its `key` alone.
template <typename Id, typename Entry>
class Register {
public:
    Id add(Entry entry) {
        if (entries_.size() >= std::numeric_limits<std::underlying_type_t<Id>>::max()) {
            throw std::length_error("the rulebook has no id left for " + entry.key);
        }
        entries_.push_back(std::move(entry));
        return static_cast<Id>(entries_.size() - 1);
    }

    Entry& operator[](Id id) { return entries_[static_cast<std::size_t>(id)]; }
    const Entry& operator[](Id id) const { return entries_[static_cast<std::size_t>(id)]; }

    std::optional<Id> find(std::string_view key) const {
        const auto found = std::ranges::find(entries_, key, &Entry::key);
        return found == entries_.end() ? std::nullopt : std::optional(static_cast<Id>(found - entries_.begin()));
    }

    /// For an entry that is sure to be there, such as one of a module that is needed.
    Id at(std::string_view key) const { return find(key).value(); }

    std::vector<std::string_view> keys() const {
        std::vector<std::string_view> all;
        for (const Entry& entry : entries_) {
            all.emplace_back(entry.key);
        }
        return all;
    }

    std::size_t size() const { return entries_.size(); }
    Ids<Id> ids() const { return {0, static_cast<std::uint32_t>(size())}; }
    std::span<const Entry> all() const { return entries_; }

private:
    std::vector<Entry> entries_ = std::vector<Entry>(static_cast<std::size_t>(Id::Added));
};

} // namespace tilewright::engine
