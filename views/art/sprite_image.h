#pragma once

#include "views/art/stamp.h"

#include <QImage>

namespace tilewright::art {

/// A picture for the screen. Small stamps are drawn once for each size and then copied, which is ten times as fast.
/// Their identities must last as long as the program, and only the window's thread may paint on it.
class SpriteImage : public QImage, public StampKeeper {
public:
    using QImage::QImage;

    void place(QPainter& painter, const Stamp& stamp) override;
};

} // namespace tilewright::art
