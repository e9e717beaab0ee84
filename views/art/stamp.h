#pragma once

#include <QPainter>

#include <functional>

namespace tilewright::art {

/// Draws round the origin, in millimetres. It owns what it shows.
using Drawing = std::function<void(QPainter&)>;

/// A picture that is shown many times, which a file need hold only once.
struct Stamp {
    /// The same for each showing of one picture, and for no other picture.
    const void* identity = nullptr;
    /// Nothing is drawn outside it.
    QRectF bounds;
    Drawing drawing;
};

/// A paint device that can refer to a picture that it already holds.
class StampKeeper {
public:
    virtual ~StampKeeper() = default;
    virtual void place(QPainter& painter, const Stamp& stamp) = 0;
};

inline void drawStamp(QPainter& painter, const Stamp& stamp) {
    auto* keeper = dynamic_cast<StampKeeper*>(painter.device());
    if (keeper != nullptr && painter.opacity() == 1) {
        keeper->place(painter, stamp);
    } else {
        stamp.drawing(painter);
    }
}

} // namespace tilewright::art
