#include "model/common/text.h"

#include <fmt/args.h>
#include <fmt/format.h>

namespace tilewright {

Text Text::verbatim(std::string_view text) {
    Text result;
    result.verbatim_ = text;
    return result;
}

Text Text::counted(long long count, const char* one, const char* several) {
    return Text(count == 1 ? one : several, count);
}

Text Text::list(const std::vector<Text>& items) {
    if (items.size() < 2) {
        return items.empty() ? Text() : items.front();
    }
    // Flat, so that a long list does not become a deep tree.
    Text leading;
    for (std::size_t index = 0; index + 1 < items.size(); ++index) {
        leading.arguments_.push_back(index == 0 ? items[index] : Text(", {}", items[index]));
    }
    return Text("{} and {}", leading, items.back());
}

std::string Text::str(const Translator& translate) const {
    if (pattern_ == nullptr) {
        std::string joined = verbatim_;
        for (const Text& part : arguments_) {
            joined += part.str(translate);
        }
        return joined;
    }
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Text& argument : arguments_) {
        values.push_back(argument.str(translate));
    }
    return fmt::vformat(translate ? translate(pattern_) : pattern_, values);
}

} // namespace tilewright
