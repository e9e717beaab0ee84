#pragma once

#include <memory>
#include <typeindex>
#include <utility>
#include <vector>

namespace tilewright::engine {

/// What the modules of one rulebook keep for themselves: their slots, ids and resolved options, each under its type.
class Parts {
public:
    /// Installs the part, unless another module has done so already.
    template <typename Part, typename... Arguments>
    Part& need(Arguments&&... arguments) {
        if (find<Part>() == nullptr) {
            std::shared_ptr<void> part = std::make_shared<Part>(std::forward<Arguments>(arguments)...);
            parts_.emplace_back(typeid(Part), std::move(part));
        }
        return *static_cast<Part*>(find(typeid(Part)));
    }

    /// Null if its module is off.
    template <typename Part>
    const Part* find() const {
        return static_cast<const Part*>(find(typeid(Part)));
    }

private:
    void* find(std::type_index type) const {
        for (const auto& [kind, part] : parts_) {
            if (kind == type) {
                return part.get();
            }
        }
        return nullptr;
    }

    std::vector<std::pair<std::type_index, std::shared_ptr<void>>> parts_;
};

} // namespace tilewright::engine
