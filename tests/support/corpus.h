#pragma once

#include <QDirIterator>
#include <QTest>

namespace tilewright::testing {

/// Fills the column "path" with whatever the corpus has in this folder, and skips the test if that is nothing.
inline void addCorpusFiles(const QString& folder, const QString& pattern) {
    QTest::addColumn<QString>("path");
    const QDir root(qEnvironmentVariable("TILEWRIGHT_CORPUS") + '/' + folder);
    QDirIterator files(root.path(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
    if (!files.hasNext()) {
        QSKIP(qPrintable("The corpus has no such files in " + folder));
    }
    while (files.hasNext()) {
        const QString path = files.next();
        QTest::newRow(qPrintable(root.relativeFilePath(path))) << path;
    }
}

/// For initTestCase(). A mistyped folder must not pass as an empty one.
inline void requireCorpus() {
    if (qEnvironmentVariableIsEmpty("TILEWRIGHT_CORPUS")) {
        QSKIP("TILEWRIGHT_CORPUS is not set");
    }
    QVERIFY2(QDir(qEnvironmentVariable("TILEWRIGHT_CORPUS")).exists(), "TILEWRIGHT_CORPUS names no folder");
}

} // namespace tilewright::testing
