#pragma once

#include "model/files/album.h"
#include "model/files/findings.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>

#include <span>

namespace tilewright::app {

/// The program's exit statuses. Of several, the highest counts.
enum class Status { Fine = 0, BreaksRule = 1, Unusable = 2 };

/// A scenario named on the command line.
struct Input {
    QString path;
    files::ScenarioFile file;
    files::Library library;
    files::Album album;

    std::vector<files::Finding> findings() const { return quickFindings(file.scenario, file.source, library); }
};

/// One run of a subcommand: its parsed arguments, and the way it answers.
class Invocation {
public:
    explicit Invocation(const QCommandLineParser& parser) : parser_(parser) {}

    QStringList files() const { return parser_.positionalArguments(); }
    bool has(const QString& flag) const { return parser_.isSet(flag); }
    QString value(const QString& flag) const { return parser_.value(flag); }
    QStringList values(const QString& flag) const { return parser_.values(flag); }
    bool wantsJson() const { return has("json"); }

    /// The flag's whole number, or its default. If it is not one in range, says so and gives nothing.
    std::optional<long long> number(const QString& flag, long long lowest, long long highest) const;

    /// If the file cannot be read, says why and gives nothing.
    std::optional<Input> load(const QString& path) const;

    /// Says why a file cannot be used, in JSON too if that was asked for.
    Status fail(const files::FileError& error) const;

    /// Every file that has been loaded, with all that those draw on.
    const files::Inputs& inputs() const { return inputs_; }

    /// Whether all that the scenario draws on may go into what is written. If not, says why.
    bool mayPassOn(const Input& input) const;

    /// Writes a scenario in the format of the path's extension, and lists what that cannot hold.
    Status save(Input& input, const QString& path, QJsonObject result = {}) const;

private:
    const QCommandLineParser& parser_;
    mutable files::Inputs inputs_;
};

/// A line of results, on standard output.
void print(const QString& line);
void print(const QJsonObject& object);

/// A line for the person, on standard error.
void tell(const QString& line);

/// Replaces the last line of progress, on a terminal only. An empty line clears it.
void showProgress(const QString& line);

Status badUsage(const QString& reason);

/// For commands that go ahead with an illegal scenario.
void warnIfIllegal(const Input& input);

/// Tells the person of each, and gives them as a list for JSON.
QJsonArray warnOf(const Input& input, const std::vector<Text>& warnings);

/// The same for what goes into a shared file.
QJsonArray tellOfPacking(const QString& path, const std::vector<Text>& packed);

/// For commands that pack, copy or print what a scenario draws on.
QCommandLineOption allowFlag();

struct Command {
    QString name;
    QString summary;
    /// As in "FILE..." or "IN OUT".
    QString arguments;
    Range fileCount{1, 1};
    /// Beside --json, --help and --version, which all have.
    QList<QCommandLineOption> options;
    /// Drawing needs fonts, and so one of Qt's platforms. Any command draws if it writes an add-on.
    bool draws = false;
    Status (*run)(const Invocation&) = nullptr;
};

Command checkCommand();
Command infoCommand();
Command convertCommand();
Command replayCommand();
Command optionsCommand();
Command packsCommand();
Command schemaCommand();
Command playtestCommand();
Command exportCommand();
Command balanceCommand();
Command tuneCommand();
Command generateCommand();
Command changesCommand();
Command postCommand();
Command publishCommand();

std::span<const Command> commands();

/// Runs the subcommand that follows the program's name in `arguments`. `argv` is only for Qt.
Status runCommand(const Command& command, QStringList arguments, int argc, char** argv);

} // namespace tilewright::app
