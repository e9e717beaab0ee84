#pragma once

#include "model/files/file_system.h"
#include "model/files/files.h"

#include <QSaveFile>
#include <QStringList>

#include <list>
#include <set>

/// The one way that anything is written.
namespace tilewright::files {

/// The files that a job reads, and so must not replace.
class Inputs {
public:
    void add(const QString& path);
    void remove(const QString& path) { realPaths_.erase(realPathOf(path)); }
    bool contains(const QString& path) const { return realPaths_.contains(realPathOf(path)); }

    /// Refuses an output that is one of them, by whatever name.
    Result<void> spare(const QString& output) const;

private:
    std::set<QString> realPaths_;
};

/// Files that take their places together, once all are whole. Until then no earlier file is touched, and where the
/// system can keep a file without a name, not even a killed program leaves one behind.
/// A link is written through, and a file keeps its mode.
class Outputs {
public:
    explicit Outputs(Inputs inputs) : inputs_(std::move(inputs)) {}

    const Inputs& inputs() const { return inputs_; }

    Result<void> add(const QString& path, const QByteArray& bytes);
    Result<void> commit();

private:
    Inputs inputs_;
    std::list<QSaveFile> waiting_;
};

/// The same for one file. Only the program's own files, and tests, are written without `inputs`.
Result<void> writeFile(const QString& path, const QByteArray& bytes, const Inputs& inputs = {});

} // namespace tilewright::files
