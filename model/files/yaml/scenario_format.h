#pragma once

#include "model/files/scenario_file.h"
#include "model/files/yaml/format.h"

/// Format 1, Tilewright's own.
namespace tilewright::files {

ScenarioFile readYaml(const QByteArray& bytes);
Written writeYaml(const ScenarioFile& file);

/// A JSON Schema of the whole format, made from the lists of keys that the reader follows.
Schema scenarioSchema();

void readKeys(RecordReader& reader, catan::Scenario& scenario);
void readKeys(RecordReader& reader, carcassonne::Scenario& scenario);
void writeKeys(RecordWriter& writer, const catan::Scenario& scenario);
void writeKeys(RecordWriter& writer, const carcassonne::Scenario& scenario);
void listKeys(RecordSchema& keys, const catan::Scenario& scenario);
void listKeys(RecordSchema& keys, const carcassonne::Scenario& scenario);

} // namespace tilewright::files
