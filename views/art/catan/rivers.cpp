#include "views/art/catan/rivers.h"

#include "views/art/catan/geometry.h"
#include "views/art/pigments.h"
#include "views/art/strokes.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace tilewright::art {
namespace {

constexpr int courseSteps = 36;
constexpr double mouthLength = 11;
constexpr double bankWidth = 1.1;
constexpr QColor riverBlue{0x7e, 0xc6, 0xd8};
constexpr QColor deepRiverBlue{0x68, 0xb4, 0xd2};

struct Sounding {
    QPointF at;
    /// Half the width.
    double half = 0;
    bool hasBanks = true;
};

using Course = std::vector<Sounding>;

double halfWidthAt(int step) {
    return 2.1 + 0.42 * std::min(step, widestStep);
}

double eased(double part) {
    return part * part * (3 - 2 * part);
}

/// In a wide bend round the number token, and square to each edge that it crosses.
QPointF roundTheToken(const RiverReach& reach, double part) {
    constexpr double rim = hexWidth / 2;
    constexpr double inner = 21.5;
    const double hand = reach.step % 2 == 0 ? 1 : -1;
    const double from = reach.from ? *reach.from : reach.to + 125 * hand;
    double turn = std::remainder(reach.to - from, 360);
    turn = std::abs(turn) > 179 ? 180 * hand : turn;
    const bool pools = reach.end == RiverReach::End::Pond;
    turn *= pools ? 0.7 : 1;
    // It keeps to the inner circle at a spring and at a pond.
    const double arc = std::sin(std::numbers::pi * part);
    const double depth = (part < 0.5 ? !reach.from : pools) ? 1 : 1 - (1 - arc) * (1 - arc) * (1 - 0.4 * arc);
    const double sway = 1.7 * arc * arc * std::sin(std::numbers::pi * part * std::abs(turn) / 36 + reach.step);
    return towards(from + turn * eased(part), rim - (rim - inner - (std::abs(turn) < 70 ? 4 : 0)) * depth + sway);
}

/// Between the ends of an edge, or from the middle of one edge round a corner to the next.
QPointF alongTheEdges(const RiverReach& reach, double part) {
    const bool isCorner = reach.footing == rules::Footing::Corner;
    const QPointF end = towards(reach.to, isCorner && reach.end != RiverReach::End::Onward ? 1 : hexRadius / 2);
    const QPointF start = reach.from ? towards(*reach.from, hexRadius / 2) : towards(reach.to + 180, isCorner ? 6 : 17);
    const double pull = QLineF(start, end).length() * 0.42;
    const QPointF first = start + towards(reach.from ? reach.headingIn : reach.to + 30, pull);
    const QPointF second = end - towards(reach.headingOut, pull);
    const double rest = 1 - part;
    return start * rest * rest * rest + 3 * rest * part * (first * rest + second * part) + end * part * part * part;
}

Course courseOf(const RiverReach& reach) {
    const double first = reach.from ? halfWidthAt(reach.step - 1) : 1.1;
    Course course;
    for (int step = 0; step <= courseSteps; ++step) {
        const double part = 1.0 * step / courseSteps;
        const double swell = 0.35 * std::sin(2 * std::numbers::pi * part) * std::sin(5 * part + reach.step);
        course.push_back(
            {reach.footing == rules::Footing::Hex ? roundTheToken(reach, part) : alongTheEdges(reach, part),
             std::lerp(first, halfWidthAt(reach.step), part) + swell});
    }
    const Sounding last = course.back();
    for (int step = 1; reach.end == RiverReach::End::Mouth && step <= 8; ++step) {
        const double part = step / 8.0;
        course.push_back(
            {last.at + towards(reach.headingOut, mouthLength * 0.6 * part), last.half + 3.6 * part * part, false});
    }
    return course;
}

QPointF acrossAt(const Course& course, std::size_t index) {
    const QLineF way(course[index == 0 ? 0 : index - 1].at, course[std::min(index + 1, course.size() - 1)].at);
    return way.length() == 0 ? QPointF() : QPointF(way.dy(), -way.dx()) / way.length();
}

void fillCourse(QPainter& painter, const Course& course, double margin, const QColor& colour) {
    QPolygonF outline;
    for (std::size_t index = 0; index < course.size(); ++index) {
        const QPointF across = acrossAt(course, index) * (course[index].half + margin);
        outline.append(course[index].at + across);
        outline.prepend(course[index].at - across);
    }
    QPainterPath path = closedPath(outline);
    path.setFillRule(Qt::WindingFill);
    painter.fillPath(path, colour);
    for (const Sounding& end : {course.front(), course.back()}) {
        if (end.hasBanks) {
            painter.fillPath(disc(end.half + margin, end.at), colour);
        }
    }
}

void drawBanks(QPainter& painter, Course course, bool lowInk, const Pigments& pigments) {
    std::erase_if(course, [](const Sounding& each) { return !each.hasBanks; });
    if (pigments.isPainted()) {
        // Thin washes, which fade into the land.
        for (int wash = 5; wash > 0; --wash) {
            fillCourse(painter, course, 0.3 * wash, faded(palette::sand.darker(112), 0.3F));
        }
        fillCourse(painter, course, 0.25, pigments.of(Surface::Water).darker(125));
        return;
    }
    if (!lowInk) {
        fillCourse(painter, course, bankWidth, palette::sand);
    }
    fillCourse(painter, course, 0.4, pigments.of(Surface::Water).darker(135));
}

void drawWater(QPainter& painter, const Course& course, bool lowInk, const Pigments& pigments) {
    fillCourse(painter, course, 0, lowInk ? QColor(Qt::white) : pigments.as(Surface::Water, riverBlue));
    if (!lowInk) {
        Course channel = course;
        std::erase_if(channel, [](const Sounding& each) { return !each.hasBanks; });
        std::ranges::for_each(channel, [](Sounding& each) { each.half *= 0.5; });
        fillCourse(painter, channel, 0, pigments.as(Surface::Water, deepRiverBlue));
    }
    // Small waves, as the sea has.
    QPainterPath ripples;
    for (std::size_t index = 6; index + 3 < course.size(); index += 12) {
        const auto& [at, half, hasBanks] = course[index];
        const QPointF crest(0, -0.15 * half);
        for (const double side : {-0.3 * half, 0.3 * half}) {
            ripples.moveTo(at + crest);
            ripples.quadTo(at + QPointF(side, 0.3 * half), at + crest + QPointF(2 * side, 0.1 * half));
        }
    }
    painter.strokePath(ripples, roundPen(lowInk ? palette::water : palette::foam, 0.4));
}

} // namespace

void drawRiver(QPainter& painter, const RiverReach& reach, bool lowInk, const Styling& styling) {
    const Pigments pigments(lowInk ? Styling() : styling);
    const Course course = courseOf(reach);
    std::vector<Course> waters;
    if (!reach.from) {
        waters.push_back({{course.front().at, 2.6}});
    }
    if (reach.end == RiverReach::End::Pond) {
        waters.push_back({{course.back().at, 6.5}});
    }
    waters.push_back(course);
    for (const Course& water : waters) {
        reach.isBank ? drawBanks(painter, water, lowInk, pigments) : drawWater(painter, water, lowInk, pigments);
    }
}

double radiusOf(const RiverReach& reach) {
    return (reach.footing == rules::Footing::Hex ? hexWidth : hexRadius) / 2 + mouthLength;
}

void drawRiverStrip(QPainter& painter, double length, bool lowInk, const Styling& styling) {
    const Pigments pigments(lowInk ? Styling() : styling);
    Course course;
    for (int step = 0; step <= courseSteps; ++step) {
        const double part = 1.0 * step / courseSteps;
        course.push_back({{length * (part - 0.5), 2 * std::sin(2 * std::numbers::pi * part)}, halfWidthAt(3)});
    }
    drawBanks(painter, course, lowInk, pigments);
    drawWater(painter, course, lowInk, pigments);
}

} // namespace tilewright::art
