#include "views/print/text/hyphenation.h"

#include "model/common/language.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <hyphen.h>

#include <memory>
#include <mutex>

namespace tilewright::print {
namespace {

using Patterns = std::shared_ptr<HyphenDict>;

/// The library reads only real files.
Patterns loadPatterns(const std::string& code) {
    QFile bundled(QString(":/hyphenation/hyph_%1.dic").arg(QString::fromStdString(code)));
    const std::unique_ptr<QTemporaryFile> copy(bundled.exists() ? QTemporaryFile::createNativeFile(bundled) : nullptr);
    HyphenDict* patterns = copy ? hnj_hyphen_load(QFile::encodeName(copy->fileName()).constData()) : nullptr;
    return patterns != nullptr ? Patterns(patterns, hnj_hyphen_free) : nullptr;
}

Patterns patternsOf(const std::string& code) {
    static std::mutex guard;
    static std::map<std::string, Patterns> loaded;
    const std::scoped_lock lock(guard);
    return loaded.contains(code) ? loaded[code] : loaded[code] = loadPatterns(code);
}

/// For each letter, a digit that is odd if a hyphen may follow it.
QByteArray marksOf(const QString& word, HyphenDict& patterns) {
    constexpr int fewestLetters = 3;
    constexpr qsizetype roomToWork = 5;
    const QByteArray bytes = patterns.utf8 != 0 ? word.toLower().toUtf8() : word.toLower().toLatin1();
    QByteArray marks(bytes.size() + roomToWork, '0');
    char** replacements = nullptr;
    int* positions = nullptr;
    int* cuts = nullptr;
    hnj_hyphen_hyphenate3(&patterns, bytes.constData(), static_cast<int>(bytes.size()), marks.data(), nullptr,
                          &replacements, &positions, &cuts, fewestLetters, fewestLetters, fewestLetters, fewestLetters);
    // A break that respells its word is not taken.
    for (qsizetype index = 0; replacements != nullptr && index < bytes.size(); ++index) {
        marks[index] = replacements[index] != nullptr ? '0' : marks[index];
        std::free(replacements[index]);
    }
    std::free(static_cast<void*>(replacements));
    std::free(positions);
    std::free(cuts);
    return marks;
}

} // namespace

QList<qsizetype> hyphenationPointsIn(const QString& text) {
    // Ragged lines need no shorter word broken. One that touches a sign may be part of an address.
    static const QRegularExpression longWord(
        R"((?<![\p{L}\p{N}/._@])(?!Tilewright)\p{L}{10,60}(?![\p{L}\p{N}/_@]|\.\p{L}))");
    const Patterns patterns = patternsOf(spoken().code);
    QList<qsizetype> points;
    for (const QRegularExpressionMatch& word : longWord.globalMatch(patterns ? text : QString())) {
        const QByteArray marks = marksOf(word.captured(), *patterns);
        for (qsizetype letter = 0; letter + 1 < word.capturedLength(); ++letter) {
            if (marks[letter] % 2 == 1 && !word.captured()[letter].isSurrogate()) {
                points << word.capturedStart() + letter + 1;
            }
        }
    }
    return points;
}

} // namespace tilewright::print
