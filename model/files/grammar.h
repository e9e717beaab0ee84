#pragma once

#include "model/common/language.h"

#include <QRegularExpression>

namespace tilewright::files {

/// What a translation says of its language. `docs/translating.md` has the lines that it is read from.
class Grammar {
public:
    explicit Grammar(const QString& lines = {});

    /// Nothing if the language has no rules for nouns.
    std::optional<std::string> patternFor(const Noun& noun, bool isPlural) const;

    WordForms words;

private:
    struct Rewriting {
        QRegularExpression pattern;
        QString result;
    };

    std::vector<Rewriting> genders_;
    std::vector<Rewriting> plurals_;
    std::vector<Rewriting> declensions_;
};

} // namespace tilewright::files
