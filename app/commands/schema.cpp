#include "app/commands/command.h"
#include "model/files/yaml/scenario_format.h"

namespace tilewright::app {

Command schemaCommand() {
    return {.name = "schema",
            .summary = QObject::tr("Print a JSON Schema of the scenario format, for text editors."),
            .fileCount = {0, 0},
            .run = [](const Invocation&) {
                print(files::scenarioSchema());
                return Status::Fine;
            }};
}

} // namespace tilewright::app
