#pragma once

#include "model/catan/contents.h"

#include <QIcon>

/// The small pictures of what players hold and throw.
namespace tilewright::views {

QIcon iconOf(const catan::GoodFacts& good);
/// `player` counts from 1. The initials of `name` stand in for an empty emblem.
QIcon iconOf(const catan::Look& look, int player = 0, const std::string& name = {});

/// The cards of a trade in a row, each with its count: first those that go, then those that come.
struct TermsPicture {
    QIcon icon;
    QSize size;
};
TermsPicture pictureOfTerms(const catan::Contents& contents, const catan::Goods& going, const catan::Goods& coming);

/// The red die, and beside it the yellow one unless that is 0.
QIcon diceIcon(int red, int yellow);

} // namespace tilewright::views
