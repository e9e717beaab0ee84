#include "views/print/output/output.h"

#include "views/print/output/svg.h"
#include "views/print/tabletop/saved_game.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImage>
#include <QRegularExpression>
#include <QUrl>

namespace tilewright::print {
namespace {

/// About 800 MB in memory.
constexpr double mostPixels = 200e6;

double resolutionOf(const Page& page, const Settings& settings) {
    return page.resolution.value_or(settings.dpi / inch);
}

QByteArray pngOf(const Page& page, const Settings& settings) {
    constexpr int quickCompression = 70;
    const bool ofPieces = !page.cuts.empty() || page.part == Part::Backs;
    const bool clear =
        settings.format == Format::Images || (settings.format == Format::Png && settings.transparent && ofPieces);
    QImage image = imageOf(page, resolutionOf(page, settings), clear);
    image.setDotsPerMeterX(qRound(1000 * resolutionOf(page, settings)));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    QBuffer buffer;
    return image.save(&buffer, "png", quickCompression) ? buffer.data() : QByteArray();
}

/// One file of an export. Its bytes are made only when its turn comes, so one sheet is in memory at a time.
struct Output {
    QString path;
    /// Empty if it was stopped.
    std::function<tl::expected<QByteArray, Text>(const Progress&)> make;
};

QString addressOf(const QString& urlBase, const QString& stem, const QString& suffix) {
    const QFileInfo file(stem + '-' + suffix + (suffix == rulebookSuffix ? ".pdf" : ".png"));
    return urlBase.isEmpty() ? QUrl::fromLocalFile(file.absoluteFilePath()).toString()
                             : urlBase + '/' + QUrl::toPercentEncoding(file.fileName());
}

void addTableFiles(std::vector<Output>& outputs, const Kit& kit, const QString& path) {
    const QString stem = path.left(path.lastIndexOf('.'));
    if (kit.rulebook) {
        const int last = static_cast<int>(kit.pages.size()) - 1;
        outputs.push_back({stem + '-' + rulebookSuffix + ".pdf", [&kit, last](const Progress& progress) {
                               return pdfOf(*kit.rulebook, [&](int) { return !progress || progress(last); });
                           }});
    }
    if (kit.savedGame) {
        outputs.push_back({path, [&kit, stem](const Progress&) {
                               return kit.savedGame(std::bind_front(addressOf, kit.settings.urlBase, stem));
                           }});
    }
}

std::vector<Output> outputsOf(const Kit& kit, const QString& path) {
    const Format format = kit.settings.format;
    const QString stem = path.left(path.lastIndexOf('.'));
    std::vector<Output> outputs;
    int done = 0;
    const auto add = [&](const QString& name, const std::function<QByteArray()>& make) {
        outputs.push_back({name, [make, done](const Progress& progress) -> tl::expected<QByteArray, Text> {
                               if (progress && !progress(done)) {
                                   return QByteArray();
                               }
                               if (QByteArray bytes = make(); !bytes.isEmpty()) {
                                   return bytes;
                               }
                               return tl::unexpected(Text("there is not enough memory to draw it"));
                           }});
    };
    if (format == Format::Pdf) {
        outputs.push_back({path, [&kit](const Progress& progress) { return pdfOf(kit, progress); }});
    }
    const auto printed = std::ranges::count_if(kit.pages, [&](const Page& page) { return kit.prints(page); });
    int cutFiles = 0;
    for (const Page& page : kit.pages) {
        const QString suffix = page.suffix.isEmpty() ? QString::number(done + 1) : page.suffix;
        const QString name = format == Format::Tabletop                 ? stem + '-' + suffix + ".png"
                             : printed == 1 && format != Format::Images ? path
                                                                        : stem + '-' + suffix + path.mid(stem.size());
        const bool isCut = page.part == Part::Cut;
        if (kit.prints(page) && format == Format::Svg) {
            add(name, [&page, isCut] { return isCut ? cutterSvgOf(page) : svgOf(page); });
        } else if (kit.prints(page) && format != Format::Pdf) {
            add(name, [&page, &kit] { return pngOf(page, kit.settings); });
        }
        if (isCut && !(kit.prints(page) && format == Format::Svg)) {
            add(stem + "-cut-" + QString::number(++cutFiles) + ".svg", [&page] { return cutterSvgOf(page); });
        }
        ++done;
    }
    addTableFiles(outputs, kit, path);
    return outputs;
}

std::optional<Text> tooManyPixels(const Kit& kit) {
    for (const Page& page : kit.pages) {
        const double area = page.size.width() * page.size.height();
        if (kit.settings.format > Format::Svg && area * std::pow(resolutionOf(page, kit.settings), 2) > mostPixels) {
            return Text("a page of {} by {} mm is too large a picture at {} dpi; the most that it can have is {} dpi",
                        qRound(page.size.width()), qRound(page.size.height()), qRound(kit.settings.dpi),
                        qFloor(std::sqrt(mostPixels / area) * inch));
        }
    }
    return std::nullopt;
}

} // namespace

files::Result<Format> formatOf(const QString& path) {
    for (const Format format : every<Format>) {
        if (QFileInfo(path).suffix().toLower() == extensionOf(format)) {
            return format;
        }
    }
    return tl::unexpected(
        files::FileError{path, {}, Text("a kit is written to a name that ends in .pdf, .svg, .png or .json")});
}

QStringList filesFor(const Kit& kit, const QString& path) {
    QStringList names;
    std::ranges::transform(outputsOf(kit, path), std::back_inserter(names), &Output::path);
    return names;
}

files::Result<bool> addKit(files::Outputs& waiting, const Kit& kit, const QString& path, const Progress& progress) {
    const auto failure = [&](const Text& cause) { return tl::unexpected(files::FileError{path, {}, cause}); };
    const Format format = kit.settings.format;
    if (QFileInfo(path).suffix().toLower() != extensionOf(format)) {
        return failure(Text("the format \"{}\" needs a name that ends in .{}", keyOf(format), extensionOf(format)));
    }
    if (const std::optional<Text> excess = tooManyPixels(kit)) {
        return failure(*excess);
    }
    for (const QString& name : filesFor(kit, path)) {
        if (const files::Result<void> spared = waiting.inputs().spare(name); !spared) {
            return tl::unexpected(spared.error());
        }
    }
    for (const Output& output : outputsOf(kit, path)) {
        const tl::expected<QByteArray, Text> bytes = output.make(progress);
        if (!bytes) {
            return failure(bytes.error());
        }
        if (bytes->isEmpty()) {
            return false;
        }
        if (const files::Result<void> written = waiting.add(output.path, *bytes); !written) {
            return tl::unexpected(written.error());
        }
    }
    return true;
}

files::Result<QStringList> writeKit(const Kit& kit, const QString& path, const files::Inputs& inputs,
                                    const Progress& progress) {
    files::Outputs waiting(inputs);
    return addKit(waiting, kit, path, progress).and_then([&](bool isWhole) -> files::Result<QStringList> {
        return isWhole ? waiting.commit().map([&] { return filesFor(kit, path); }) : QStringList();
    });
}

QStringList staleFilesBeside(const Kit& kit, const QString& path, const files::Inputs& inputs) {
    const QFileInfo first(path);
    const Format format = kit.settings.format;
    const bool named = format == Format::Images || format == Format::Tabletop;
    const QString own =
        named ? R"(-.+\.png)"
              : (format == Format::Pdf ? "" : R"((-\d+)?)") + QRegularExpression::escape('.' + first.suffix());
    const QRegularExpression alike(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(first.completeBaseName()) + '(' + own + R"(|-cut-\d+\.svg))"));
    const QStringList written = filesFor(kit, path);
    const QString folder = path.chopped(first.fileName().size());
    QStringList stale;
    for (const QString& name : first.dir().entryList(QDir::Files | QDir::Hidden, QDir::Name)) {
        if (alike.match(name).hasMatch() && !written.contains(folder + name) && !inputs.contains(folder + name)) {
            stale << folder + name;
        }
    }
    return stale;
}

} // namespace tilewright::print
