#include "model/files/shared_file.h"

#include "model/files/yaml/scenario_format.h"

#include <QDir>

#include <zip.h>

namespace tilewright::files {
namespace {

constexpr auto scenarioEntry = "scenario.yaml";

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Malformed damagedArchive() {
    return {{}, Text("this is not a shared scenario, or it is damaged or cut short")};
}

ZipSource sourceOver(const QByteArray& bytes) {
    return {zip_source_buffer_create(bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr),
            zip_source_free};
}

ZipArchive archiveIn(const ZipSource& source, int flags) {
    ZipArchive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (!archive) {
        throw damagedArchive();
    }
    zip_source_keep(source.get());
    return archive;
}

/// The sizes that an archive states may be lies, so what comes out is counted.
QByteArray unpacked(zip_t& archive, zip_uint64_t index, long long& room) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(&archive, index, 0), zip_fclose);
    QByteArray bytes;
    std::array<char, 16384> piece{};
    for (zip_int64_t read = 1; read != 0; bytes.append(piece.data(), read)) {
        read = entry ? zip_fread(entry.get(), piece.data(), piece.size()) : -1;
        if (read < 0) {
            throw damagedArchive();
        }
        if ((room -= read) < 0 || bytes.size() + read > limits::fileBytes) {
            throw Malformed{{},
                            Text("it unpacks to more than the limit of {} MB in all, or {} MB a file",
                                 limits::unpackedBytes >> 20, limits::fileBytes >> 20)};
        }
    }
    return bytes;
}

Enclosure contentsOfArchive(const QByteArray& bytes) {
    const ZipSource source = sourceOver(bytes);
    const ZipArchive archive = archiveIn(source, ZIP_RDONLY);
    const zip_int64_t count = zip_get_num_entries(archive.get(), 0);
    if (count > limits::enclosedFiles) {
        throw Malformed{{}, Text("it holds more than the limit of {} files", limits::enclosedFiles)};
    }
    Enclosure contents;
    long long room = limits::unpackedBytes;
    for (zip_uint64_t index = 0; index < static_cast<zip_uint64_t>(count); ++index) {
        contents[QDir::cleanPath(zip_get_name(archive.get(), index, 0))] = unpacked(*archive, index, room);
    }
    return contents;
}

void refuseWhatLeadsOutside(const carcassonne::Scenario& scenario) {
    const auto admit = [](const std::string& path) {
        if (!staysInFolder(QString::fromStdString(path))) {
            throw Malformed{{}, Text("a shared scenario may not name “{}”, which lies outside it", path)};
        }
    };
    for (const Shared<carcassonne::Tile>& tile : scenario.tiles) {
        admit(tile->picture.value_or(carcassonne::Picture()).file.text);
    }
    admit(scenario.back.value_or(carcassonne::Picture()).file.text);
    for (const carcassonne::SetName& set : scenario.sets) {
        admit(set.text);
    }
}

QByteArray archiveOf(const Enclosure& contents) {
    // A fixed date, so that the same scenario always packs to the same bytes: the first of January 2000.
    constexpr zip_uint16_t date = 20 << 9 | 1 << 5 | 1;
    const Malformed failure{{}, Text("the archive could not be packed")};
    const QByteArray nothing;
    const ZipSource target = sourceOver(nothing);
    ZipArchive archive = archiveIn(target, ZIP_TRUNCATE);
    for (const auto& [path, bytes] : contents) {
        const zip_int64_t index =
            zip_file_add(archive.get(), qUtf8Printable(path), sourceOver(bytes).release(), ZIP_FL_ENC_UTF_8);
        if (index < 0 || zip_file_set_dostime(archive.get(), static_cast<zip_uint64_t>(index), 0, date, 0) != 0) {
            throw Malformed(failure);
        }
    }
    zip_stat_t packed;
    if (zip_close(archive.release()) != 0 || zip_source_stat(target.get(), &packed) != 0 ||
        zip_source_open(target.get()) != 0) {
        throw Malformed(failure);
    }
    QByteArray bytes(static_cast<qsizetype>(packed.size), '\0');
    if (zip_source_read(target.get(), bytes.data(), packed.size) != bytes.size()) {
        throw Malformed(failure);
    }
    return bytes;
}

} // namespace

bool staysInFolder(const QString& path) {
    return QDir::isRelativePath(path) && !path.contains(':') &&
           !QString(path).replace('\\', '/').split('/').contains("..") && !path.startsWith('\\');
}

ScenarioFile readShared(const QByteArray& bytes) {
    Enclosure contents = contentsOfArchive(bytes);
    const auto scenario = contents.extract(scenarioEntry);
    if (scenario.empty()) {
        throw Malformed{{}, Text("the archive holds no {}", scenarioEntry)};
    }
    ScenarioFile file = readYaml(scenario.mapped());
    if (const auto* tileSet = std::get_if<carcassonne::Scenario>(&file.scenario)) {
        refuseWhatLeadsOutside(*tileSet);
    }
    file.enclosed = std::move(contents);
    return file;
}

Written writeShared(const ScenarioFile& file) {
    Written written = writeYaml(file);
    Enclosure contents = file.enclosed.value_or(Enclosure());
    contents[scenarioEntry] = written.bytes;
    written.bytes = archiveOf(contents);
    if (written.bytes.size() > limits::fileBytes) {
        throw Malformed{{},
                        Text("with its pictures it would be larger than the limit of {} MB; use smaller ones",
                             limits::fileBytes >> 20)};
    }
    return written;
}

} // namespace tilewright::files
