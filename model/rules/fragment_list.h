#pragma once

#include "model/rules/wording.h"

namespace tilewright::rules {

/// The words of a sentence as they are written: in lines for the editor, or run together for print.
class FragmentList {
public:
    FragmentList(const Language& language, bool isForEditor) : language_(language), isForEditor_(isForEditor) {}

    /// `node` is null for words that only join others.
    void add(std::string_view words, const Node* node);
    /// Only the editor has lines.
    void startLine(int depth);
    /// Only print has such capitals, since each effect has a line in the editor.
    void capitaliseNext() { wantsCapital_ = !isForEditor_; }
    /// Unless it is a word that is not understood, which must be seen as it was typed.
    void capitaliseFirst();

    bool endsWith(std::string_view fragment) const { return !all_.empty() && all_.back().text == fragment; }
    std::string joined() const;
    std::vector<Fragment> inLines() &&;

private:
    /// Gives what is left of the words, if their first melts into the last that was written.
    std::string_view contracted(std::string_view words);

    const Language& language_;
    bool isForEditor_;
    std::vector<Fragment> all_;
    std::optional<int> indent_;
    bool wantsCapital_ = false;
};

} // namespace tilewright::rules
