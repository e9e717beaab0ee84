#pragma once

#include "views/art/painted/grid.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <array>
#include <cstdint>
#include <span>

namespace tilewright::art::painted {

/// A picture in the making. A shader gives the paint for each place, in millimetres, and may run on several threads.
class Painting {
public:
    /// It starts clear. Without `hasAlpha` the first coat must cover all of it.
    Painting(const QRectF& area, double scale, bool hasAlpha = false);

    const QRectF& area() const { return area_; }
    /// Pixels to a millimetre.
    double scale() const { return scale_; }
    /// Works in millimetres.
    QPainter& painter() { return painter_; }
    QImage& image() { return image_; }
    QImage finished();

    /// Lays on `shader(x, y)`.
    void coat(const auto& shader) {
        forRows(image_.height(), image_.width(), [&](int row) { coatRun(row, 0, image_.width(), shader); });
    }

    /// Lays on `shader(x, y, value)` wherever the field's value is above `least`.
    void coat(const Field& field, float least, const auto& shader) {
        const auto valued = [&](float x, float y) {
            const float value = field.at(x, y);
            return value > least ? shader(x, y, value) : Paint{};
        };
        forRows(image_.height(), image_.width(), [&](int row) {
            for (Run run = nextRun(field, least, row, {}); run.first < run.end; run = nextRun(field, least, row, run)) {
                coatRun(row, run.first, run.end, valued);
            }
        });
    }

    /// Lays on `shader(x, y)` within the path.
    void coat(const QPainterPath& path, const auto& shader) {
        const QImage cover = coverOf(path);
        for (int row = 0; row < cover.height(); ++row) {
            const uchar* covered = cover.constScanLine(row);
            const int imageRow = row + cover.offset().y();
            for (int column = 0; column < cover.width(); ++column) {
                if (const int imageColumn = column + cover.offset().x(); covered[column] != 0) {
                    lay(rowOf(imageRow)[imageColumn],
                        thinned(shader(xOf(imageColumn), yOf(imageRow)), static_cast<float>(covered[column]) / 255));
                }
            }
        }
    }

private:
    using Channels = std::int32_t __attribute__((vector_size(16)));

    /// Some pixels of a row, and the column of the field at which the search for more goes on.
    struct Run {
        int first = 0;
        int end = 0;
        int searched = 0;
    };

    float xOf(int column) const { return left_ + static_cast<float>(column) * pixelWidth_; }
    float yOf(int row) const { return top_ + static_cast<float>(row) * pixelHeight_; }
    QRgb* rowOf(int row) const { return pixels_ + std::ptrdiff_t{row} * width_; }
    Run nextRun(const Field& field, float least, int row, const Run& last) const;
    /// Its offset is where it lies on the picture.
    QImage coverOf(const QPainterPath& path) const;

    [[gnu::flatten]] void coatRun(int row, int first, int end, const auto& shader) const {
        QRgb* pixels = rowOf(row);
        const float y = yOf(row);
        // With no pixel written in between, the compiler works out only once what depends on the row.
        constexpr int batch = 128;
        std::array<Paint, batch> paints;
        for (; first < end; first += batch) {
            const std::span some(paints.data(), static_cast<std::size_t>(std::min(batch, end - first)));
            for (int column = first; Paint & paint : some) {
                paint = shader(xOf(column++), y);
            }
            for (QRgb* pixel = pixels + first; const Paint paint : some) {
                lay(*pixel++, paint);
            }
        }
    }

    static void lay(QRgb& pixel, Paint paint) {
        const float opacity = paint[3];
        if (opacity <= 0) {
            return;
        }
        paint[3] = 1;
        paint = paint > 0 ? paint : 0;
        paint = (paint < 1 ? paint : 1) * 255;
        if (opacity < 1) {
            paint = mixed(
                __builtin_convertvector((Channels{qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)}), Paint),
                paint, opacity);
        }
        const Channels whole = __builtin_convertvector(paint + 0.5F, Channels);
        pixel = qRgba(whole[0], whole[1], whole[2], whole[3]);
    }

    QRectF area_;
    double scale_;
    QImage image_;
    QPainter painter_;
    QRgb* pixels_;
    int width_;
    float pixelWidth_;
    float pixelHeight_;
    /// Of the centre of the first pixel.
    float left_;
    float top_;
};

} // namespace tilewright::art::painted
