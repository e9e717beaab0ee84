#include "views/print/text/worked_example.h"

#include "model/common/engine/ruling.h"
#include "model/files/files.h"

namespace tilewright::print {

Text scoresInWords(const std::vector<int>& scores) {
    std::vector<Text> each;
    for (const int score : scores) {
        each.emplace_back(each.empty() ? "Player {} has {}" : "player {} has {}", each.size() + 1, score);
    }
    return Text("{}.", Text::list(each));
}

Prose refereeNoteFor(int steps) {
    return headed(QObject::tr("Refereed"), translated(engine::refereeNote(steps)));
}

void writeWorkedExample(Flow& flow, const std::string& title, const Illustration& diagram, double largest,
                        const std::vector<Prose>& story) {
    constexpr std::size_t shortStory = 14;
    flow.heading(title.empty() ? QObject::tr("An example") : QString::fromStdString(title), 2);
    const QSizeF room(flow.width() * 0.48, 80);
    const double scale = fitted(diagram, {{}, room}, largest).scale;
    if (story.size() > shortStory || scale < largest / 2) {
        flow.picture(diagram, std::min(diagram.bounds.height() * largest, flow.height() / 2));
        flow.setColumns(2);
        for (const Prose& line : story) {
            flow.paragraph(line, {.size = 3});
        }
        flow.setColumns(1);
        return;
    }
    Prose all;
    for (const Prose& line : story) {
        all.append(all.text.isEmpty() ? "" : "\n");
        all += line;
    }
    flow.beside(diagram, {room.width(), diagram.bounds.height() * scale}, all);
}

} // namespace tilewright::print
