#include "views/print/examples/worked_example.h"

#include "model/common/engine/ruling.h"
#include "views/print/examples/retelling.h"

#include <QRegularExpression>

#include <algorithm>

namespace tilewright::print {
namespace {

constexpr Style captionStyle{.size = 3};
constexpr Style asideStyle{.size = 2.6, .colour = quiet};

/// The players and the sums are bold, in the designer's words too, and a sum stays on one line.
Prose stressed(const QString& caption) {
    QStringList sought{R"(\(?\d[\d +×÷−…()]* = \d+)"};
    for (std::size_t seat = 0; seat < art::palette::players.size(); ++seat) {
        sought << "\\b" + QRegularExpression::escape(translated(colourName(static_cast<int>(seat)))) + "\\b";
    }
    Prose prose;
    for (const QRegularExpressionMatch& found :
         QRegularExpression(sought.join('|'), QRegularExpression::UseUnicodePropertiesOption).globalMatch(caption)) {
        prose.append(caption.sliced(prose.text.size(), found.capturedStart() - prose.text.size()));
        prose.append(found.captured().replace(' ', QChar::Nbsp), boldFormat());
    }
    prose.append(caption.sliced(prose.text.size()));
    return prose;
}

void writePanel(Flow& flow, const ExamplePanel& panel, bool isAlone) {
    constexpr double narrowestCaption = 40;
    const Prose caption =
        stressed((panel.isLater ? flow.worded(Text("Later:")) + ' ' : QString()) + flow.worded(panel.caption));
    if (panel.picture.bounds.isEmpty()) {
        flow.paragraph(caption, captionStyle);
        return;
    }
    const QSizeF room(flow.width() * (isAlone ? 0.6 : 1), isAlone ? 75 : 62);
    const double scale = fitted(panel.picture, {{}, room}, panel.scale * (isAlone ? 1.15 : 1)).scale;
    const QSizeF size = panel.picture.bounds.size() * scale;
    if (flow.width() - size.width() >= narrowestCaption) {
        flow.beside(panel.picture, size, caption);
        return;
    }
    const QRectF line(0, 0, flow.width(), size.height());
    flow.picture({grouped({fitted(panel.picture, {{}, size})}), line}, size.height());
    flow.keepWithNext();
    flow.paragraph(caption, captionStyle);
}

void writeExample(Flow& flow, const WorkedExample& example, bool isAlone) {
    flow.heading(example.title, 3);
    if (example.refereeSteps > 0) {
        flow.paragraph(flow.worded(engine::refereeNote(example.refereeSteps)), asideStyle);
        flow.keepWithNext();
    }
    for (const ExamplePanel& panel : example.panels) {
        flow.together([&] { writePanel(flow, panel, isAlone); });
    }
}

/// Three small pictures would leave a quarter of two columns empty.
int columnsFor(const Flow& flow, const std::vector<WorkedExample>& examples) {
    const auto isSmall = [&](const WorkedExample& example) {
        return example.panels.size() == 1 &&
               example.panels.front().picture.bounds.width() * example.panels.front().scale < flow.width() * 0.32;
    };
    if (examples.size() == 1 && examples.front().panels.size() == 1) {
        return 1;
    }
    return examples.size() == 3 && std::ranges::all_of(examples, isSmall) ? 3 : 2;
}

} // namespace

QString titleOfExample(const Flow& flow, const std::string& given) {
    return given.empty() ? flow.worded(Text("An example")) : translatedOwn(given);
}

void writeWorkedExamples(Flow& flow, const Text& key, const std::vector<WorkedExample>& examples) {
    if (examples.empty()) {
        return;
    }
    flow.setColumns(1);
    if (!key.empty()) {
        flow.paragraph(flow.worded(key), asideStyle);
        flow.keepWithNext();
    }
    const int columns = columnsFor(flow, examples);
    flow.setColumns(columns);
    for (const WorkedExample& example : examples) {
        writeExample(flow, example, columns == 1);
    }
    flow.setColumns(1);
}

} // namespace tilewright::print
