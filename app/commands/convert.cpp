#include "app/commands/command.h"

namespace tilewright::app {
namespace {

Status run(const Invocation& invocation) {
    const std::optional<Input> input = invocation.load(invocation.files()[0]);
    if (!input) {
        return Status::Unusable;
    }
    warnIfIllegal(*input);
    return invocation.save(input->file, invocation.files()[1], {{"file", input->path}});
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .summary = QObject::tr("Write a scenario in the format that OUT's ending names."),
            .arguments = "IN OUT",
            .fileCount = {2, 2},
            .run = run};
}

} // namespace tilewright::app
