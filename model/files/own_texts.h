#pragma once

#include "model/files/languages.h"
#include "model/files/scenario_file.h"

/// Finds what a designer has written in a scenario, wherever it stands.
namespace tilewright::files {

struct OwnText {
    /// What a translation knows it by, such as "things/oil/name".
    std::string key;
    /// What sort of text it is.
    Text label;
    Noun words;
    /// Sentences decline it.
    bool isName = false;
    bool isProse = false;
};

/// In the order of the file. What several places say alike is listed once.
std::vector<OwnText> ownTextsOf(const AnyScenario& scenario);

/// A template as if it had been written in that language. Its rules follow what they name, but its examples do not.
AnyScenario rewrittenIn(LanguageId language, AnyScenario scenario);

} // namespace tilewright::files
