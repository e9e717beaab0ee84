#pragma once

#include "model/files/library.h"

#include <QString>

#include <functional>
#include <optional>
#include <vector>

/// Everything in a rulebook that a designer can write, reword, hide or move, as a tree.
namespace tilewright::views {

/// What is typed for one item. It has no field that is empty here.
struct BookFields {
    std::optional<std::string> title;
    /// A line between the title and the text, such as a date.
    std::optional<std::string> detail;
    std::optional<std::string> text;
};

struct BookItem {
    /// The same through any edit of its words.
    QString key;
    QString name;
    /// Whose words they are, in a word.
    QString state;
    bool needsChecking = false;
    QString note;
    BookFields fields;
    /// What the fields are called, if not Title and Text.
    QStringList labels;
    std::function<void(AnyScenario&, const BookFields&)> store;
    /// Removes it, or gives it its usual words back.
    Edit<AnyScenario> remove;
    bool isRewording = false;
    bool isTicked = false;
    std::function<void(About&, bool)> tick;
    /// Moves it up by -1 or down by 1, and gives its new key.
    std::function<QString(About&, int)> move;
    /// Its place in `About::rules`.
    std::optional<std::size_t> rule;
    bool startsOpen = true;
    /// It may be printed only with the official rules.
    bool needsFullRules = false;
    std::vector<BookItem> children;
};

/// Without `captions`, which take a layout to find, their group is left empty.
std::vector<BookItem> outlineOf(const AnyScenario& scenario, const files::Library& library,
                                const std::optional<std::vector<Text>>& captions);

enum class BookList : std::uint8_t { Rules, Rows, AidLines, History };

QString keyInList(BookList list, std::size_t index);
QString keyOfParagraph(const std::string& id);
inline const QString captionsKey = "captions";

} // namespace tilewright::views
