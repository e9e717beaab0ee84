#include "model/files/scenario_file.h"

#include "model/files/catan_packs.h"
#include "model/files/jcz_add_on/add_on.h"
#include "model/files/jcz_tiles/jcz_tiles.h"
#include "model/files/pioneers/pioneers.h"
#include "model/files/shared_file.h"
#include "model/files/yaml/scenario_format.h"

#include <QFileInfo>

namespace tilewright {

AnyScenario emptyScenario(Game game) {
    return game == Game::Catan ? AnyScenario(catan::Scenario()) : AnyScenario(carcassonne::Scenario());
}

const About& aboutOf(const AnyScenario& scenario) {
    return std::visit([](const auto& value) -> const About& { return value.about; }, scenario);
}

} // namespace tilewright

namespace tilewright::files {
namespace {

bool hasExtensionOf(const FileFormat& format, const QString& path) {
    return format.extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

const FileFormat& formatOf(const QString& path) {
    std::vector<Text> known;
    for (const FileFormat& format : fileFormats()) {
        if (hasExtensionOf(format, path)) {
            return format;
        }
        for (const QString& extension : format.extensions) {
            known.emplace_back(".{}", extension.toStdString());
        }
    }
    throw Malformed{
        {}, Text("the name does not show what kind of file this is; the known endings are {}", Text::list(known))};
}

} // namespace

std::span<const FileFormat> fileFormats() {
    static const std::array formats{
        FileFormat{"Tilewright scenario", {"yaml", "yml"}, readYaml, writeYaml},
        FileFormat{"Shared scenario with its pictures", {"tilewright"}, readShared, writeShared},
        FileFormat{"Pioneers map", {"game"}, readPioneers, writePioneers},
        FileFormat{"JCloisterZone tiles", {"xml"}, readJczTiles, writeJczTiles},
        FileFormat{"JCloisterZone add-on", {"jca"}, readAddOn, writeAddOn},
    };
    return formats;
}

bool isOwnFormat(const QString& path) {
    return hasExtensionOf(fileFormats().front(), path);
}

bool isSharedFormat(const QString& path) {
    return hasExtensionOf(fileFormats()[1], path);
}

bool isAddOnFormat(const QString& path) {
    return hasExtensionOf(fileFormats().back(), path);
}

Result<ScenarioFile> loadScenario(const QString& path) {
    return readFile(path)
        .and_then([&](const QByteArray& bytes) { return decodeScenario(bytes, path); })
        .map([&](ScenarioFile file) {
            readPackFiles(file, path);
            return file;
        });
}

Result<ScenarioFile> decodeScenario(const QByteArray& bytes, const QString& path) {
    return naming(path, [&] { return formatOf(path).read(bytes); });
}

Result<Written> encodeScenario(const ScenarioFile& file, const QString& path) {
    return naming(path, [&] {
        const FileFormat& format = formatOf(path);
        Written written = format.write(file);
        refuseBeyondFileLimit(written.bytes.size());
        written.source = provingItOpens([&] { return format.read(written.bytes).source; });
        if (const Unread& unread = file.source.unread(); unread.xml.isEmpty() || format.write != writeJczTiles) {
            written.losses.insert(written.losses.end(), unread.parts.begin(), unread.parts.end());
        }
        return written;
    });
}

} // namespace tilewright::files
