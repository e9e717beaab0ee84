#include "app/commands/command.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace tilewright::app;
    QCoreApplication::setOrganizationName("Tilewright");
    QCoreApplication::setApplicationName("tilewright");
    QCoreApplication::setApplicationVersion(TILEWRIGHT_VERSION);

    for (const Command& command : commands()) {
        if (argc > 1 && command.name == argv[1]) {
            return static_cast<int>(runCommand(command, argc, argv));
        }
    }
    return static_cast<int>(Status::Unusable);
}
