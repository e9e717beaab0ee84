#include "app/commands/command.h"
#include "app/commands/kit_flags.h"
#include "views/print/output/publication.h"

namespace tilewright::app {
namespace {

constexpr std::array<std::string_view, 3> publishingKeys{"paper", "style", "url-base"};

Status runPublish(const Invocation& invocation) {
    const QString folder = invocation.value("output");
    if (folder.isEmpty()) {
        return badUsage(QObject::tr("publish needs a folder to write into, such as -o release"));
    }
    const auto settings = withFlags({}, invocation);
    if (!settings) {
        return badUsage(settings.error());
    }
    std::optional<Input> input = invocation.load(invocation.files().front());
    if (!input || !invocation.mayPassOn(*input)) {
        return Status::Unusable;
    }
    warnIfIllegal(*input);
    const auto publication = publicationOf(input->file, input->path, input->album, input->library, *settings);
    if (!publication) {
        return invocation.fail(publication.error());
    }
    const files::Result<QStringList> written = withProgress(publication->pages(), [&](const auto& progress) {
        return publication->write(folder, invocation.inputs(), progress);
    });
    if (!written) {
        return invocation.fail(written.error());
    }
    const QJsonArray packed = tellOfPacking(folder, publication->packed);
    const QJsonArray warnings = warnOf(*input, publication->warnings);
    const QJsonArray stale = warnOfStale(folder, publication->staleFilesIn(folder, invocation.inputs()));
    if (invocation.wantsJson()) {
        print(QJsonObject{{"file", input->path},
                          {"files", QJsonArray::fromStringList(*written)},
                          {"packed", packed},
                          {"stale", stale},
                          {"warnings", warnings}});
    } else {
        print(written->join('\n'));
    }
    return Status::Fine;
}

} // namespace

Command publishCommand() {
    QList<QCommandLineOption> options{
        {{"o", "output"}, QObject::tr("The folder, which is made if need be."), "FOLDER"}};
    for (const tilewright::print::Setting& setting : tilewright::print::allSettings()) {
        if (std::ranges::count(publishingKeys, setting.key) > 0) {
            options << flagFor(setting);
        }
    }
    return {.name = "publish",
            .summary = QObject::tr("Write all that players need, on paper and online, into one folder."),
            .arguments = "FILE -o FOLDER",
            .options = options << allowFlag(),
            .draws = true,
            .run = runPublish};
}

} // namespace tilewright::app
