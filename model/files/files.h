#pragma once

#include "model/common/limits.h"
#include "model/common/text.h"

#include <QByteArray>
#include <QString>

#include <tl/expected.hpp>

#include <compare>

namespace tilewright {

/// A model text in the language that is spoken.
QString translated(const Text& text);
/// The same, with points in its numbers.
QString translatedForJson(const Text& text);
/// A designer's words, or their version in that language.
QString translatedOwn(const std::string& words);
QString decimalOf(double value, int decimals);

} // namespace tilewright

namespace tilewright::files {

/// Counted from 1. Line 0 means that there is no such place in the file.
struct LineAndColumn {
    int line = 0;
    int column = 0;

    auto operator<=>(const LineAndColumn&) const = default;
};

/// What a reader or writer throws. It never leaves this layer: callers get a FileError.
struct Malformed {
    LineAndColumn position;
    Text cause;
};

struct FileError {
    QString file;
    LineAndColumn position;
    Text cause;

    /// "file:line:column: cause".
    QString describe() const;
};

template <typename T>
using Result = tl::expected<T, FileError>;

/// Runs a reader or writer, and names the file if it throws.
template <typename Work>
auto naming(const QString& file, const Work& work) -> Result<decltype(work())> {
    try {
        return work();
    } catch (const Malformed& fault) {
        return tl::unexpected(FileError{file, fault.position, fault.cause});
    }
}

/// Runs a reader on what a writer has just made. If that throws, so does this, as the writer.
template <typename Read>
auto provingItOpens(const Read& read) {
    try {
        return read();
    } catch (const Malformed& fault) {
        throw Malformed{{}, Text("it was not written, because it would not open again: {}", fault.cause)};
    }
}

/// For a writer: throws if `readFile` would refuse so many bytes.
void refuseBeyondFileLimit(long long bytes);

/// Refuses a file beyond that size.
Result<QByteArray> readFile(const QString& path, long long mostBytes = limits::fileBytes);

/// UTF-8 without a byte order mark, with LF line ends. Throws Malformed for any other encoding.
std::string decodeText(const QByteArray& bytes);

} // namespace tilewright::files
