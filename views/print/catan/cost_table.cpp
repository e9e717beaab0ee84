#include "views/print/catan/cost_table.h"

#include "views/art/catan/looks.h"
#include "views/art/strokes.h"

#include <QRegularExpression>

#include <algorithm>
#include <variant>

namespace tilewright::print {
namespace {

struct GoodIcon {
    QString name;
    Illustration picture;
    bool isUsed = false;
};

constexpr QRectF iconFrame(0, 0, 4.5, 5.8);
constexpr Style costStyle{.size = 2.9};

/// What is held as a card is shown as one, so the commodity coin does not look like gold.
Illustration iconFor(Island& island, const catan::GoodFacts& good) {
    const Illustration sign = island.closeUpOf(good.look, 0, translated(good.name).toStdString());
    if (!good.supply) {
        const QRectF wide = iconFrame.adjusted(0, 0, 1.4, 0);
        return shared({grouped({fitted(sign, wide, 9)}), wide});
    }
    const Drawing card = [tint = art::colourOf(good.tint), lowInk = island.settings.lowInk](QPainter& painter) {
        QPainterPath edge;
        edge.addRoundedRect(grown(iconFrame, -0.1), 0.6, 0.6);
        painter.fillPath(edge, lowInk ? QColor(Qt::white) : tint);
        painter.strokePath(edge, QPen(art::palette::ink, 0.15));
        painter.fillPath(art::disc(2, iconFrame.center()), lowInk ? QColor(Qt::white) : art::palette::ivory);
    };
    return shared({grouped({{card}, fitted(sign, grown(iconFrame, -0.35), 9)}), iconFrame});
}

std::vector<GoodIcon> iconsOf(Island& island) {
    std::vector<GoodIcon> icons;
    const catan::Contents contents = contentsOf(island.scenario);
    for (const catan::GoodFacts& good : contents.goods.all()) {
        icons.push_back({translated(good.name), iconFor(island, good)});
    }
    if (island.scenario.uses(catan::Module::Fishermen)) {
        icons.push_back({translated(Text("fish")), iconFor(island, {.look = catan::Motif{"fish"}})});
    }
    return icons;
}

using Token = std::variant<QString, Illustration>;

/// A few of one good are shown one by one, unless a word such as "or" makes the number count for several.
std::vector<Token> tokensOf(const QString& cost, std::vector<GoodIcon>& icons) {
    constexpr int mostRepeated = 3;
    QStringList names;
    for (const GoodIcon& icon : icons) {
        names << QRegularExpression::escape(icon.name);
    }
    const QRegularExpression part(QString(R"((?:\b(\d+)\s+)?\b(%1)\b(,?)|\S+)").arg(names.join('|')),
                                  QRegularExpression::CaseInsensitiveOption |
                                      QRegularExpression::UseUnicodePropertiesOption);
    std::vector<QRegularExpressionMatch> parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(cost)) {
        parts.push_back(match);
    }
    const bool isPlainList = std::ranges::all_of(parts, [](const auto& each) { return each.hasCaptured(2); });
    // Pictures side by side are all paid, so a choice keeps its commas.
    const QString either = translated(Text("{} or {}", Text(), Text()));
    std::vector<Token> tokens;
    for (const QRegularExpressionMatch& each : parts) {
        const auto icon = std::ranges::find_if(icons, [&](const GoodIcon& good) {
            return each.hasCaptured(2) && good.name.compare(each.captured(2), Qt::CaseInsensitive) == 0;
        });
        if (icon == icons.end()) {
            tokens.emplace_back(each.captured());
            continue;
        }
        icon->isUsed = true;
        const int count = each.hasCaptured(1) ? each.captured(1).toInt() : 1;
        const bool isRepeated = isPlainList && count > 0 && count <= mostRepeated && icon->picture.bounds == iconFrame;
        if (each.hasCaptured(1) && !isRepeated) {
            tokens.emplace_back(each.captured(1));
        }
        tokens.insert(tokens.end(), isRepeated ? static_cast<std::size_t>(count) : 1, icon->picture);
        if (!each.captured(3).isEmpty() && cost.contains(either)) {
            tokens.emplace_back(each.captured(3));
        }
    }
    return tokens;
}

/// Words and pictures in lines of that width.
Illustration inLines(const std::vector<Token>& tokens, const Style& style, double width) {
    std::vector<Item> items;
    QPointF at;
    double lineHeight = 0;
    std::size_t first = 0;
    const auto endLine = [&] {
        for (std::size_t index = first; index < items.size(); ++index) {
            const bool isWord = std::holds_alternative<QString>(tokens[index]);
            items[index].at.ry() += (lineHeight - (isWord ? style.lineHeight() : iconFrame.height())) / 2;
        }
        at = {0, at.y() + std::exchange(lineHeight, 0)};
        first = items.size();
    };
    for (const Token& token : tokens) {
        const auto* word = std::get_if<QString>(&token);
        const double length = word != nullptr ? std::min(lengthOf(*word, style) + 0.1, width)
                                              : std::get<Illustration>(token).bounds.width();
        at.rx() += at.x() > 0 && word != nullptr && *word != "," && tokens[items.size() - 1].index() == 1 ? 0.5 : 0;
        if (at.x() > 0 && at.x() + length > width) {
            endLine();
        }
        items.push_back({word != nullptr ? label(*word, style, length) : std::get<Illustration>(token).drawing, at});
        lineHeight = std::max(lineHeight, word != nullptr ? style.lineHeight() : iconFrame.height() + 0.3);
        at.rx() += length + (word != nullptr ? 0.65 : 0.45);
    }
    endLine();
    return {grouped(std::move(items)), {0, 0, width, at.y()}};
}

} // namespace

void writeCosts(Flow& flow, Island& island, Table table) {
    std::vector<GoodIcon> icons = iconsOf(island);
    for (TableRow& row : table.rows) {
        const QString cost = std::get<Prose>(row[1]).text;
        const std::vector<Token> tokens = tokensOf(cost, icons);
        if (std::ranges::any_of(tokens, [](const Token& token) { return token.index() == 1; })) {
            row[1] = Composed{cost, [tokens](double width) { return inLines(tokens, costStyle, width); }};
        }
    }
    flow.table(table);
    std::vector<Token> key;
    for (const GoodIcon& icon : icons) {
        if (icon.isUsed) {
            // As one picture, so that no line ends between the two.
            const Illustration pair = inLines({icon.picture, icon.name}, smallPrint, flow.width());
            const double length = icon.picture.bounds.width() + std::min(lengthOf(icon.name, smallPrint), 40.0) + 3;
            key.emplace_back(Illustration{pair.drawing, {0, 0, length, iconFrame.height()}});
        }
    }
    if (!key.empty()) {
        flow.keepWithNext();
        flow.picture(inLines(key, smallPrint, flow.width()), flow.height());
    }
}

} // namespace tilewright::print
