#pragma once

#include "views/art/catan/sprite.h"
#include "views/art/palette.h"

/// The flat, lettered things on a map, each centred on the origin.
namespace tilewright::art {

struct TokenFinish {
    bool lowInk = false;
    /// For a token that is to be cut out: it has no outline, and its rim goes on this far beyond the cut.
    std::optional<double> bleed;
    bool square = false;
    ArtStyle style = ArtStyle::Storybook;
};

/// A token with nothing on it.
void drawBlankToken(QPainter& painter, const QColor& rim, const TokenFinish& finish,
                    const QColor& face = palette::ivory);

void drawToken(QPainter& painter, NumberToken token, const TokenFinish& finish = {});
void drawToken(QPainter& painter, FishToken token, const TokenFinish& finish = {});
void drawToken(QPainter& painter, HarbourToken token, const TokenFinish& finish = {});
void drawToken(QPainter& painter, LavaCorners corners, const TokenFinish& finish = {});
void drawToken(QPainter& painter, Piers piers, const TokenFinish& finish = {});
void drawToken(QPainter& painter, Shoal shoal, const TokenFinish& finish = {});
void drawToken(QPainter& painter, Tally tally, const TokenFinish& finish = {});

} // namespace tilewright::art
