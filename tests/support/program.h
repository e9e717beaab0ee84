#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace tilewright::testing {

/// One run of the real program, with no display.
struct Run {
    explicit Run(const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(qEnvironmentVariable("TILEWRIGHT_PROGRAM"), arguments);
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        status = ended ? process.exitCode() : -1;
        output = process.readAllStandardOutput();
        messages = process.readAllStandardError();
    }

    QJsonObject json(int line = 0) const { return QJsonDocument::fromJson(output.split('\n').value(line)).object(); }

    int status;
    QByteArray output;
    QByteArray messages;
};

} // namespace tilewright::testing
