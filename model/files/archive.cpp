#include "model/files/archive.h"

#include "model/files/paths.h"

#include <zip.h>

#include <array>
#include <cstring>
#include <memory>

namespace tilewright::files {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

ZipSource sourceOver(const QByteArray& bytes) {
    return {zip_source_buffer_create(bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr),
            zip_source_free};
}

ZipArchive archiveIn(const ZipSource& source, int flags) {
    ZipArchive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (archive) {
        zip_source_keep(source.get());
    }
    return archive;
}

/// The sizes that an archive states may be lies, so what comes out is counted.
std::optional<QByteArray> unpackEntry(zip_t& archive, zip_uint64_t index, Allowance& allowance) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(&archive, index, 0), zip_fclose);
    QByteArray bytes;
    std::array<char, 16384> piece{};
    for (zip_int64_t read = 1; read != 0; bytes.append(piece.data(), read)) {
        read = entry ? zip_fread(entry.get(), piece.data(), piece.size()) : -1;
        if (read < 0) {
            return std::nullopt;
        }
        if ((allowance.bytes -= read) < 0 || bytes.size() + read > limits::fileBytes) {
            throw Malformed{{},
                            Text("it unpacks to more than the limit of {} MB in all, or {} MB a file",
                                 limits::unpackedBytes >> 20, limits::fileBytes >> 20)};
        }
    }
    return bytes;
}

bool addEntry(zip_t& archive, const QString& path, const QByteArray& bytes) {
    // The first of January 2000.
    constexpr zip_uint16_t date = 20 << 9 | 1 << 5 | 1;
    ZipSource source = sourceOver(bytes);
    const zip_int64_t index = zip_file_add(&archive, qUtf8Printable(path), source.get(), ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        return false;
    }
    // libzip takes a source over only when it succeeds.
    std::ignore = source.release();
    return zip_file_set_dostime(&archive, static_cast<zip_uint64_t>(index), 0, date, 0) == 0;
}

Malformed notPacked(const char* cause) {
    return {{}, Text("the archive could not be packed: {}", std::string(cause))};
}

} // namespace

std::optional<Enclosure> unpackArchive(const QByteArray& bytes, Allowance& allowance) {
    const ZipSource source = sourceOver(bytes);
    const ZipArchive archive = archiveIn(source, ZIP_RDONLY);
    if (!archive) {
        return std::nullopt;
    }
    const zip_int64_t count = zip_get_num_entries(archive.get(), 0);
    if ((allowance.files -= count) < 0) {
        throw Malformed{{}, Text("it holds more than the limit of {} files", limits::enclosedFiles)};
    }
    Enclosure contents;
    for (zip_uint64_t index = 0; index < static_cast<zip_uint64_t>(count); ++index) {
        const std::optional<QByteArray> entry = unpackEntry(*archive, index, allowance);
        if (!entry) {
            return std::nullopt;
        }
        contents[tidyPath(zip_get_name(archive.get(), index, 0))] = *entry;
    }
    return contents;
}

QByteArray packArchive(const Enclosure& contents) {
    const QByteArray nothing;
    const ZipSource target = sourceOver(nothing);
    ZipArchive archive = archiveIn(target, ZIP_TRUNCATE);
    if (!archive) {
        throw notPacked(std::strerror(ENOMEM));
    }
    for (const auto& [path, bytes] : contents) {
        if (!addEntry(*archive, path, bytes)) {
            throw notPacked(zip_strerror(archive.get()));
        }
    }
    if (zip_close(archive.get()) != 0) {
        throw notPacked(zip_strerror(archive.get()));
    }
    // Closing has freed it, which a failure does not.
    std::ignore = archive.release();
    zip_stat_t packed;
    const bool opened = zip_source_stat(target.get(), &packed) == 0 && zip_source_open(target.get()) == 0;
    QByteArray bytes(opened ? static_cast<qsizetype>(packed.size) : 0, '\0');
    if (!opened || zip_source_read(target.get(), bytes.data(), packed.size) != bytes.size()) {
        throw notPacked(zip_error_strerror(zip_source_error(target.get())));
    }
    return bytes;
}

} // namespace tilewright::files
