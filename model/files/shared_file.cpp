#include "model/files/shared_file.h"

#include "model/files/archive.h"
#include "model/files/named_pictures.h"
#include "model/files/reach.h"
#include "model/files/yaml/bounds.h"
#include "model/files/yaml/scenario_format.h"

namespace tilewright::files {
namespace {

constexpr auto scenarioEntry = "scenario.yaml";

/// Holds a shared file and all those inside it to the limits of one.
class NestedLimits {
public:
    std::optional<Enclosure> unpack(const QByteArray& bytes, int depth = 0) {
        if (depth > limits::setFiles) {
            throw Malformed{{}, Text("it holds shared files inside each other more than {} deep", limits::setFiles)};
        }
        std::optional<Enclosure> contents = unpackArchive(bytes, allowance_);
        for (const auto& [path, entry] : contents.value_or(Enclosure())) {
            if (isSharedFormat(path) || isAddOnFormat(path)) {
                unpack(entry, depth + 1);
            } else if (isOwnFormat(path) && (values_ += valuesAnnounced(entry.toStdString())) > limits::values) {
                throw tooManyValues({});
            }
        }
        return contents;
    }

private:
    Allowance allowance_;
    std::size_t values_ = 0;
};

void refuseWhatLeadsOutside(const carcassonne::Scenario& scenario) {
    const auto admit = [](const std::string& path) {
        if (!staysInFolder(QString::fromStdString(path))) {
            throw Malformed{{}, Text("a shared scenario may not name “{}”, which lies outside it", path)};
        }
    };
    for (const carcassonne::Picture& picture : picturesOf(scenario)) {
        admit(picture.file.text);
    }
    for (const carcassonne::SetName& set : scenario.sets) {
        admit(set.text);
    }
}

} // namespace

ScenarioFile readShared(const QByteArray& bytes) {
    std::optional<Enclosure> contents = NestedLimits().unpack(bytes);
    if (!contents) {
        throw Malformed{{}, Text("this is not a shared scenario, or it is damaged or cut short")};
    }
    const auto scenario = contents->extract(scenarioEntry);
    if (scenario.empty()) {
        throw Malformed{{}, Text("the archive holds no {}", scenarioEntry)};
    }
    ScenarioFile file = readYaml(scenario.mapped());
    if (const auto* tileSet = std::get_if<carcassonne::Scenario>(&file.scenario)) {
        refuseWhatLeadsOutside(*tileSet);
    }
    file.enclosed = std::move(contents);
    return file;
}

Written writeShared(const ScenarioFile& file) {
    Written written = writeYaml(file);
    Enclosure contents = file.enclosed.value_or(Enclosure());
    contents[scenarioEntry] = written.bytes;
    written.bytes = packArchive(contents);
    return written;
}

} // namespace tilewright::files
