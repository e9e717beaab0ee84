#include "model/files/scenario_copy.h"

#include <QDir>

namespace tilewright::files {

Result<void> ScenarioCopy::write(Inputs inputs) const {
    if (keepsAll) {
        inputs.remove(from);
    }
    Outputs outputs(inputs);
    Result<void> result = outputs.add(to, written.bytes);
    const QDir folder = QFileInfo(to).dir();
    for (auto file = beside.begin(); result && file != beside.end(); ++file) {
        folder.mkpath(QFileInfo(file->first).path());
        result = outputs.add(folder.filePath(file->first), file->second);
    }
    return result.and_then([&] { return outputs.commit(); });
}

} // namespace tilewright::files
