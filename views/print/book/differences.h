#pragma once

#include "views/print/book/book.h"

/// Finds what is new in a game by setting its rule text beside that of another.
namespace tilewright::print {

/// Gives the book its entries, and the rules that it drops. `usual` is the text of the official games.
void addEntries(Book& book, const std::vector<RuleSection>& usual);

/// The sentences that take a player from one game to the other. Where the section with the key `home` differs, the
/// passages of the others are taken to follow from it.
Text changesBetween(const std::vector<RuleSection>& before, const std::vector<RuleSection>& after,
                    std::string_view home);

} // namespace tilewright::print
