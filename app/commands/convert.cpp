#include "app/commands/command.h"
#include "model/carcassonne/foreign_marks.h"
#include "model/files/album.h"

namespace tilewright::app {
namespace {

/// What another program's file has that is left out here, or kept without effect.
void tellWhatIsNotPlayed(const Input& input) {
    for (const files::Finding& finding :
         files::isOwnFormat(input.path) ? std::vector<files::Finding>() : input.findings()) {
        if (finding.fixedPosition || finding.rule().id == carcassonne::markNotPlayed.id) {
            tell(files::FileError{input.path, finding.positionIn(input.file.source),
                                  Text("{}: {}", finding.rule().severity, finding.message())}
                     .describe());
        }
    }
}

Status convertFile(const Invocation& invocation) {
    const std::optional<Input> input = invocation.load(invocation.files()[0]);
    if (!input) {
        return Status::Unusable;
    }
    warnIfIllegal(*input);
    tellWhatIsNotPlayed(*input);
    const QString target = invocation.files()[1];
    const files::Result<files::ScenarioFile> copy =
        files::Album(input->file.enclosed).copyBeside(input->file, input->path, target);
    return copy ? invocation.save(*copy, target, {{"file", input->path}}) : invocation.fail(copy.error());
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .summary = QObject::tr("Write a scenario in the format that OUT's ending names."),
            .arguments = "IN OUT",
            .fileCount = {2, 2},
            .run = convertFile};
}

} // namespace tilewright::app
