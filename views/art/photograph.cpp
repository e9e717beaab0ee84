#include "views/art/photograph.h"

#include "views/art/pigments.h"

#include <QPainter>
#include <QVector3D>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace tilewright::art {
namespace {

constexpr int largestPhotograph = 1400;
constexpr int samplesAcross = 200;
/// Distances between colours, in the units of `toneOf`.
constexpr float sameTone = 9;
constexpr float furthestTone = 26;
/// Of the pixels, the fewest that a surface may have.
constexpr double leastShare = 0.006;

double linearOf(int channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

int channelOf(double linear) {
    return qRound(255 *
                  std::min(1.0, linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055));
}

/// CIELAB with lightness at a discount, since shading varies more than hue.
QVector3D toneOf(QRgb colour) {
    const double red = linearOf(qRed(colour));
    const double green = linearOf(qGreen(colour));
    const double blue = linearOf(qBlue(colour));
    const auto seen = [](double value) {
        return static_cast<float>(value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16.0 / 116);
    };
    const float x = seen(0.4339 * red + 0.3762 * green + 0.1899 * blue);
    const float y = seen(0.2126 * red + 0.7152 * green + 0.0722 * blue);
    const float z = seen(0.0177 * red + 0.1095 * green + 0.8728 * blue);
    return {0.8F * (116 * y - 16), 500 * (x - y), 200 * (y - z)};
}

class MeanColour {
public:
    void add(QRgb colour) {
        sum_ += QVector3D(static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
                          static_cast<float>(qBlue(colour)));
        ++count_;
    }
    int count() const { return count_; }
    QRgb value() const {
        const QVector3D mean = sum_ / static_cast<float>(std::max(count_, 1));
        return qRgb(qRound(mean.x()), qRound(mean.y()), qRound(mean.z()));
    }

private:
    QVector3D sum_;
    int count_ = 0;
};

QRgb patchAt(const QImage& image, QPoint place) {
    const int reach = std::max(1, std::max(image.width(), image.height()) / 280);
    const QRect patch = QRect(place, place).adjusted(-reach, -reach, reach, reach) & image.rect();
    MeanColour mean;
    for (int y = patch.top(); y <= patch.bottom(); ++y) {
        for (int x = patch.left(); x <= patch.right(); ++x) {
            mean.add(image.pixel(x, y));
        }
    }
    return mean.value();
}

struct Sample {
    QRgb colour;
    QVector3D tone;
    bool isAtRim;
};

std::vector<Sample> samplesOf(const QImage& image) {
    const int step = std::max(1, std::max(image.width(), image.height()) / samplesAcross);
    std::vector<Sample> samples;
    for (int y = 0; y < image.height(); y += step) {
        for (int x = 0; x < image.width(); x += step) {
            const int fromRim = std::min({x, y, image.width() - 1 - x, image.height() - 1 - y});
            samples.push_back({image.pixel(x, y), toneOf(image.pixel(x, y)), fromRim < 3 * step});
        }
    }
    return samples;
}

/// The table or the paper: a colour that has nearly all of the rim, and much less of the rest.
std::optional<QRgb> backdropOf(std::span<const Sample> samples) {
    std::vector<Sample> rim;
    std::ranges::copy_if(samples, std::back_inserter(rim), &Sample::isAtRim);
    const auto middle = rim.begin() + std::ssize(rim) / 2;
    std::ranges::nth_element(rim, middle, {}, [](const Sample& sample) { return sample.tone.x(); });
    const auto isAlike = [&](const Sample& sample) {
        return sample.tone.distanceToPoint(middle->tone) < 1.5F * sameTone;
    };
    MeanColour mean;
    for (const Sample& sample : rim) {
        if (isAlike(sample)) {
            mean.add(sample.colour);
        }
    }
    const double ofRim = mean.count() / static_cast<double>(rim.size());
    const double ofAll =
        static_cast<double>(std::ranges::count_if(samples, isAlike)) / static_cast<double>(samples.size());
    return ofRim > 0.85 && ofAll < ofRim - 0.12 ? std::optional(mean.value()) : std::nullopt;
}

/// Whether a tone is anywhere near the hue that a surface usually has. Much may be grey, but not water.
bool mayBe(Surface surface, QVector3D usual, QVector3D tone) {
    constexpr float grey = 6;
    usual.setX(0);
    tone.setX(0);
    if (tone.length() < grey) {
        return surface != Surface::Water;
    }
    return usual.length() < grey || QVector3D::dotProduct(usual.normalized(), tone.normalized()) > 0.7F;
}

struct Cluster {
    Surface surface;
    QVector3D usual;
    QVector3D tone = usual;
    MeanColour mean;
};

/// Gives each sample to the nearest cluster within reach, and moves each cluster to the mean of what it got.
void gather(std::vector<Cluster>& clusters, std::span<const Sample> samples, float reach) {
    std::ranges::for_each(clusters, [](Cluster& cluster) { cluster.mean = {}; });
    for (const Sample& sample : samples) {
        const auto distance = [&](const Cluster& cluster) { return (cluster.tone - sample.tone).lengthSquared(); };
        if (const auto nearest = std::ranges::min_element(clusters, {}, distance);
            nearest != clusters.end() && distance(*nearest) < reach * reach &&
            mayBe(nearest->surface, nearest->usual, sample.tone)) {
            nearest->mean.add(sample.colour);
        }
    }
    for (Cluster& cluster : clusters) {
        cluster.tone = cluster.mean.count() > 0 ? toneOf(cluster.mean.value()) : cluster.tone;
    }
}

} // namespace

Photograph::Photograph(const QImage& whole) {
    const QSize size = whole.size()
                           .scaled(whole.size().boundedTo({largestPhotograph, largestPhotograph}), Qt::KeepAspectRatio)
                           .expandedTo({1, 1});
    taken_ = QImage(size, QImage::Format_RGB32);
    taken_.fill(Qt::white);
    QPainter(&taken_).drawImage(0, 0, whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    balanced_ = taken_;
    // A pale table could be white paper under a warm lamp, so only a click can say that of it.
    if (const std::optional<QRgb> backdrop = backdropOf(samplesOf(taken_));
        backdrop && QColor(*backdrop).value() > 170 && QColor(*backdrop).hsvSaturationF() < 0.24F) {
        balanceOn(*backdrop);
    }
}

bool Photograph::takeAsWhite(QPoint place) {
    return balanceOn(patchAt(taken_, place));
}

bool Photograph::balanceOn(QRgb white) {
    if (QColor(white).value() < 110 || QColor(white).hsvSaturationF() > 0.42F) {
        return false;
    }
    const auto curveFor = [](int brightest) {
        std::array<int, 256> curve{};
        for (int channel = 0; int& value : curve) {
            value = channelOf(linearOf(channel++) / linearOf(brightest));
        }
        return curve;
    };
    const std::array curves{curveFor(qRed(white)), curveFor(qGreen(white)), curveFor(qBlue(white))};
    balanced_ = taken_;
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(balanced_.bits()),
                                 static_cast<std::size_t>(balanced_.sizeInBytes()) / sizeof(QRgb))) {
        pixel = qRgb(curves[0][pixel >> 16 & 255], curves[1][pixel >> 8 & 255], curves[2][pixel & 255]);
    }
    knowsWhite_ = true;
    return true;
}

Colour Photograph::colourAt(QPoint place) const {
    return {patchAt(balanced_, place) & RGB_MASK};
}

decltype(Styling::palette) Photograph::proposalFor(EnumSet<Surface> surfaces) const {
    std::vector<Sample> samples = samplesOf(balanced_);
    if (const std::optional<QRgb> backdrop = backdropOf(samples)) {
        std::erase_if(samples, [tone = toneOf(*backdrop)](const Sample& sample) {
            return sample.tone.distanceToPoint(tone) < sameTone;
        });
    }
    std::vector<Cluster> clusters;
    for (const Surface surface : surfaces) {
        clusters.push_back({surface, toneOf(Pigments({ArtStyle::Painted}).of(surface).rgb())});
    }
    // The reach narrows, so that outlines and blurred edges do not count in the end.
    for (const float reach : {furthestTone, furthestTone, 20.0F, 16.0F, 13.0F, 13.0F}) {
        gather(clusters, samples, reach);
    }
    decltype(Styling::palette) palette;
    for (const Cluster& cluster : clusters) {
        // A surface that is not there may have taken the shadows of one that is.
        const bool isPartOfAnother = std::ranges::any_of(clusters, [&](const Cluster& other) {
            return other.mean.count() > cluster.mean.count() && other.tone.distanceToPoint(cluster.tone) < sameTone / 2;
        });
        if (cluster.mean.count() > leastShare * static_cast<double>(samples.size()) && !isPartOfAnother) {
            palette[cluster.surface] = Colour{cluster.mean.value() & RGB_MASK};
        }
    }
    return palette;
}

} // namespace tilewright::art
