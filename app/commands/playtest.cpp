#include "app/commands/playing.h"
#include "model/files/playtest_json.h"
#include "model/files/playtests.h"
#include "model/playtest/study.h"
#include "model/playtest/suggest.h"
#include "model/playtest/variant.h"
#include "views/print/playtest/report_pages.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace tilewright::app {
namespace {

/// One run of the command. Each step says what is wrong itself, and leaves the exit status in `failure_`.
class Playtest {
    Q_DECLARE_TR_FUNCTIONS(Playtest)

public:
    Playtest(const Invocation& invocation, Input input) : invocation_(invocation), input_(std::move(input)) {}

    Status run() {
        if (invocation_.value("sweep") == "list") {
            return listKnobs();
        }
        if (!readSettings() || !mayReportOn(input_) || !readSecond() || !readSweep()) {
            return failure_;
        }
        const auto study = playtest::Study::start(subjectOf(input_.file.scenario, input_.library), inquiry_);
        if (!study) {
            return failTo(study.error());
        }
        while (!(*study)->waitFor(std::chrono::milliseconds(250))) {
            showProgress(tr("%1 % of the games").arg(static_cast<int>(100 * (*study)->progress())));
        }
        showProgress({});
        const playtest::Findings findings = (*study)->findings();
        QJsonObject json = files::toJson(findings);
        json["file"] = input_.path;
        playtest::Report report = reportOf(findings);
        if (wantedTurns_) {
            addSuggestion(report, json);
        }
        if (const files::Result<void> written = write(report, json); !written) {
            return invocation_.fail(written.error());
        }
        invocation_.wantsJson() ? print(json) : printReport(report);
        return Status::Fine;
    }

private:
    bool refuse(const QString& reason) {
        failure_ = badUsage(reason);
        return false;
    }

    bool readSettings() {
        if (!readPlayingFlags(invocation_, input_, inquiry_.settings, inquiry_.threads) ||
            !readNumber(invocation_, "games", playtest::gamesRange, inquiry_.settings.games) ||
            !readNumber(invocation_, "suggest", playtest::turnsRange, wantedTurns_)) {
            return false;
        }
        if (wantedTurns_ && gameOf(input_.file.scenario) != Game::Catan) {
            return refuse(tr("--suggest finds a points target, and a Carcassonne game lasts as long as its tiles"));
        }
        if (invocation_.has("output") && !writes("pdf") && !writes("json")) {
            return refuse(tr("a report's name ends in .pdf or .json"));
        }
        return true;
    }

    bool mayReportOn(const Input& input) const { return !invocation_.has("output") || invocation_.mayPassOn(input); }

    Status failTo(const playtest::Study::Refusal& refusal) const {
        using enum playtest::Study::Refusal::Part;
        if (refusal.part == Sweep) {
            return badUsage(
                tr("--sweep: none of these values can be played: %1").arg(translated(refusal.reasons.front())));
        }
        return failFor(invocation_, refusal.part == First ? input_.path : translated(inquiry_.second->label),
                       "cannot be played: {}", refusal);
    }

    Status listKnobs() const {
        for (const playtest::Knob& knob : knobsOf(subjectOf(input_.file.scenario, input_.library))) {
            const QString key = QString::fromStdString(knob.key);
            invocation_.wantsJson()
                ? print(QJsonObject{{"key", key}, {"value", knob.value}, {"label", translated(knob.label)}})
                : print(QString("%1 %2  %3")
                            .arg(key.leftJustified(40), QString::number(knob.value).rightJustified(5),
                                 translated(knob.label)));
        }
        return Status::Fine;
    }

    bool readSweep() {
        if (!invocation_.has("sweep")) {
            return true;
        }
        const auto sweep =
            sweepOf(subjectOf(input_.file.scenario, input_.library), invocation_.value("sweep").toStdString());
        inquiry_.sweep = sweep ? std::optional(*sweep) : std::nullopt;
        return sweep || refuse("--sweep: " + translated(sweep.error()));
    }

    bool readSecond() {
        if (!invocation_.has("against") && !invocation_.has("change")) {
            return true;
        }
        std::optional<Input> other =
            invocation_.has("against") ? invocation_.load(invocation_.value("against")) : input_;
        if (!other) {
            return false;
        }
        if (gameOf(other->file.scenario) != gameOf(input_.file.scenario)) {
            return refuse(tr("%1 is of the other game").arg(other->path));
        }
        const QStringList changes = invocation_.values("change");
        for (const QString& change : changes) {
            const auto next = std::visit(
                [&](const auto& scenario) -> tl::expected<AnyScenario, Text> {
                    return playtest::changed(scenario, change.toStdString());
                },
                other->file.scenario);
            if (!next) {
                return refuse("--change: " + translated(next.error()));
            }
            other->file.scenario = *next;
        }
        other->path = changes.isEmpty() ? other->path : tr("%1 with %2").arg(other->path, changes.join(", "));
        inquiry_.second = {Text::verbatim(other->path.toStdString()), subjectOf(other->file.scenario, other->library)};
        return mayReportOn(*other);
    }

    void addSuggestion(playtest::Report& report, QJsonObject& json) const {
        const auto suggestion =
            playtest::suggestTarget(std::get<catan::Scenario>(input_.file.scenario), input_.library.forCatan,
                                    inquiry_.settings, *wantedTurns_, inquiry_.threads);
        json["suggested_target"] = suggestion ? QJsonValue(suggestion->target) : QJsonValue();
        const Text sentence =
            suggestion ? suggestion->sentence : Text("There is no suggestion: {}.", suggestion.error());
        report.sections.insert(report.sections.begin(), {Text("Points to win"), {sentence}});
        json["report"] = files::toJson(report);
    }

    bool writes(const QString& extension) const {
        return QFileInfo(invocation_.value("output")).suffix().toLower() == extension;
    }

    files::Result<void> write(const playtest::Report& report, const QJsonObject& json) const {
        if (!invocation_.has("output")) {
            return {};
        }
        const tl::expected<QByteArray, Text> bytes =
            writes("pdf") ? print::pdfOf(report, input_.file.scenario, print::Paper::A4) : QJsonDocument(json).toJson();
        if (!bytes) {
            return tl::unexpected(files::FileError{invocation_.value("output"), {}, bytes.error()});
        }
        return files::writeFile(invocation_.value("output"), *bytes, invocation_.inputs());
    }

    const Invocation& invocation_;
    Input input_;
    playtest::Inquiry inquiry_;
    std::optional<int> wantedTurns_;
    Status failure_ = Status::Unusable;
};

Status runPlaytest(const Invocation& invocation) {
    std::optional<Input> input = invocation.load(invocation.files().front());
    return input ? Playtest(invocation, std::move(*input)).run() : Status::Unusable;
}

} // namespace

Command playtestCommand() {
    const QList<QCommandLineOption> first{{"games", QObject::tr("How many games to play (1000)."), "N"},
                                          {"seed", QObject::tr("The same seed gives the same games (1)."), "N", "1"}};
    const QList<QCommandLineOption> last{
        {"against", QObject::tr("Compare with another version, on the same seeds."), "FILE"},
        {"change",
         QObject::tr("Compare with MODULE=on, MODULE=off, MODULE.OPTION=VALUE or victory_points=N. May be repeated."),
         "CHANGE"},
        {"sweep", QObject::tr("Play each value of a number, given as KEY=FROM..TO[:STEP]. \"list\" names the keys."),
         "SWEEP"},
        {"suggest", QObject::tr("Find the Catan points target for games of so many turns."), "TURNS"},
        {{"o", "output"}, QObject::tr("Write the report to a .pdf or .json file too."), "OUT"},
        allowFlag()};
    return {.name = "playtest",
            .summary = QObject::tr("Let bots play the scenario, and report on their games."),
            .arguments = "FILE",
            .options = first + playingFlags() + last,
            .draws = true,
            .run = runPlaytest};
}

} // namespace tilewright::app
