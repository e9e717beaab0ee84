#include "model/carcassonne/editing/ids.h"

#include "model/common/words.h"

namespace tilewright::carcassonne {
namespace {

std::string stemOf(std::string_view name, std::string_view fallback) {
    std::string stem;
    bool parted = false;
    for (const char letter : folded(name)) {
        // Bytes beyond ASCII are parts of other alphabets' letters.
        const bool kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                          static_cast<unsigned char>(letter) > 127;
        if (kept) {
            stem.append(parted && !stem.empty() ? "-" : "").push_back(letter);
        }
        parted = !kept && letter != '\'';
    }
    return stem.empty() ? std::string(fallback) : stem;
}

} // namespace

std::string idFrom(std::string_view name, std::string_view fallback,
                   const std::function<bool(const std::string&)>& isTaken) {
    const std::string stem = stemOf(name, fallback);
    std::string id = stem;
    for (int number = 2; isTaken(id); ++number) {
        id = stem + '-' + std::to_string(number);
    }
    return id;
}

bool isIdFrom(std::string_view id, std::string_view name, std::string_view fallback) {
    const std::string stem = stemOf(name, fallback);
    return id == stem ||
           (id.starts_with(stem + '-') && id.find_first_not_of("0123456789", stem.size() + 1) == std::string::npos);
}

} // namespace tilewright::carcassonne
