#include "model/common/language.h"

#include "model/common/agreement.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace tilewright {
namespace {

std::atomic<const Language*> languageOfProgram = nullptr;
thread_local const Language* languageOfThread = nullptr;

} // namespace

std::string pluralOf(const std::string& name) {
    const auto endsWith = [&](std::initializer_list<const char*> endings) {
        return std::ranges::any_of(endings, [&](const char* ending) { return name.ends_with(ending); });
    };
    if (endsWith({"y"}) && !endsWith({"ay", "ey", "oy", "uy"})) {
        return name.substr(0, name.size() - 1) + "ies";
    }
    return name + (endsWith({"s", "x", "z", "ch", "sh"}) ? "es" : "s");
}

Tags::Tags(std::string_view list) {
    while (!list.empty()) {
        const std::size_t end = std::min(list.find(' '), list.size());
        if (end > 0) {
            all_.emplace_back(list.substr(0, end));
        }
        list.remove_prefix(std::min(end + 1, list.size()));
    }
}

bool Tags::has(std::string_view tag) const {
    return std::ranges::find(all_, tag) != all_.end();
}

Tags Tags::with(const Tags& more) const {
    Tags both = *this;
    both.all_.insert(both.all_.end(), more.begin(), more.end());
    return both;
}

const Language& Language::source() {
    static const Language english;
    return english;
}

std::optional<std::string> Language::lookUp(Catalogue /*catalogue*/, const std::string& /*english*/,
                                            const std::string& /*sense*/, int /*count*/) const {
    return std::nullopt;
}

std::string Language::patternFor(const Noun& noun, bool isPlural) const {
    return !isPlural ? withPlainBraces(noun.singular)
                     : withPlainBraces(noun.plural.empty() ? pluralOf(noun.singular) : noun.plural) + "{=many}";
}

std::string Language::capitalised(std::string words) const {
    if (!words.empty() && words.front() >= 'a' && words.front() <= 'z') {
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    }
    return words;
}

const Language& spoken() {
    const Language* language = languageOfThread != nullptr ? languageOfThread : languageOfProgram.load();
    return language != nullptr ? *language : Language::source();
}

void speakEverywhere(const Language& language) {
    languageOfProgram = &language;
}

Speaking::Speaking(const Language& language) : before_(std::exchange(languageOfThread, &language)) {}

Speaking::~Speaking() {
    languageOfThread = before_;
}

} // namespace tilewright
