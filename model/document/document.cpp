#include "model/document/document.h"

#include "model/files/catan_packs.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QScopedValueRollback>
#include <QtConcurrentRun>

#include <utility>

namespace tilewright {
namespace {

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, AnyScenario after, Gesture gesture)
        : QUndoCommand(label), document_(document), before_(document.scenario()), after_(std::move(after)),
          gesture_(gesture) {}

    void undo() override { document_.become(before_); }
    void redo() override { document_.become(after_); }
    int id() const override { return static_cast<int>(gesture_); }

    bool mergeWith(const QUndoCommand* next) override {
        after_ = static_cast<const Step*>(next)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    AnyScenario before_;
    AnyScenario after_;
    Gesture gesture_;
};

Document::Document(files::ScenarioFile file, QString path)
    : file_(std::move(file)), path_(std::move(path)), album_(file_.enclosed) {
    // Deep checks wait for a pause, so that a stroke does not start one for every hex.
    deepDelay_.setSingleShot(true);
    deepDelay_.setInterval(std::chrono::milliseconds(250));
    connect(&deepDelay_, &QTimer::timeout, this, &Document::startDeepChecks);
    connect(&deepWatcher_, &QFutureWatcherBase::finished, this, &Document::addDeepFindings);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    check();
}

Document::~Document() {
    deepStop_.request_stop();
    // The stack signals as it is destroyed, when the rest of this is already gone.
    history_.disconnect(this);
}

files::Result<std::unique_ptr<Document>> Document::open(const QString& path) {
    return files::readFile(path).and_then([&](const QByteArray& bytes) {
        return files::decodeScenario(bytes, path).map([&](files::ScenarioFile file) {
            files::readPackFiles(file, path);
            auto document = std::make_unique<Document>(std::move(file), QFileInfo(path).absoluteFilePath());
            document->digestOnDisk_ = digestOf(bytes);
            return document;
        });
    });
}

std::unique_ptr<Document> Document::recovered(files::ScenarioFile file, QString path, QByteArray digestOnDisk) {
    if (files::isSharedFormat(path)) {
        file.enclosed = files::loadScenario(path).value_or(files::ScenarioFile()).enclosed.value_or(files::Enclosure());
    }
    files::readPackFiles(file, path);
    auto document = std::make_unique<Document>(std::move(file), std::move(path));
    document->digestOnDisk_ = std::move(digestOnDisk);
    document->history_.resetClean();
    return document;
}

files::Result<void> Document::reload() {
    return open(path_).and_then([&](const std::unique_ptr<Document>& read) -> files::Result<void> {
        if (const Game game = gameOf(read->scenario()); game != gameOf(scenario())) {
            return tl::unexpected(files::FileError{path_, {}, Text("the file now holds a {} scenario", game)});
        }
        file_.source = read->file_.source;
        if (read->file_.enclosed) {
            album_ = files::Album(read->file_.enclosed);
        }
        digestOnDisk_ = read->digestOnDisk_;
        commitChoice(tr("Reload"), read->scenario(), read->scenario());
        history_.setClean();
        check();
        return {};
    });
}

void Document::commit(const QString& label, AnyScenario next, Gesture gesture) {
    push(label, std::move(next), gesture, nullptr);
}

void Document::commitChoice(const QString& label, AnyScenario next, const AnyScenario& asked) {
    push(label, std::move(next), Gesture::None, &asked);
}

void Document::push(const QString& label, AnyScenario next, Gesture gesture, const AnyScenario* asked) {
    if (next == scenario()) {
        return;
    }
    if (drafting_) {
        draft_ = std::move(next);
        return;
    }
    const AnyScenario before = scenario();
    history_.push(new Step(*this, label, std::move(next), gesture));
    emit edited(before, asked != nullptr ? *asked : before);
}

void Document::setDraft(const std::function<void()>& store) {
    draft_.reset();
    if (store) {
        const QScopedValueRollback drafting(drafting_, true);
        store();
    }
    emit fileStateChanged();
}

files::ScenarioFile Document::fileWithDraft() const {
    files::ScenarioFile file = file_;
    if (draft_) {
        file.scenario = *draft_;
    }
    return file;
}

void Document::setLastCopy(bool last) {
    if (std::exchange(lastCopy_, last) != last) {
        emit fileStateChanged();
    }
}

void Document::editAbout(const QString& label, const std::function<void(About&)>& change, Gesture gesture) {
    AnyScenario next = scenario();
    std::visit([&](auto& value) { change(value.about); }, next);
    commit(label, std::move(next), gesture);
}

void Document::become(const AnyScenario& scenario) {
    file_.scenario = scenario;
    check();
    emit changed();
}

void Document::check() {
    deepStop_.request_stop();
    library_ = files::libraryFor(scenario(), path_, album_);
    deepPending_ = true;
    deepDelay_.start();
    emit findingsAboutToChange();
    findings_ = quickFindings(scenario(), file_.source, library_);
    emit findingsChanged();
    emit checked();
}

void Document::startDeepChecks() {
    deepStop_ = {};
    deepWatcher_.setFuture(QtConcurrent::run([copy = scenario(), library = library_, stop = deepStop_.get_token()] {
        Budget budget(Budget::aboutTwoSeconds, stop);
        return deepFindings(copy, library, budget);
    }));
}

void Document::addDeepFindings() {
    if (!deepStop_.stop_requested()) {
        emit findingsAboutToChange();
        mergeFindings(findings_, deepWatcher_.result());
        deepPending_ = false;
        emit findingsChanged();
    }
}

void Document::fix(const files::Finding& finding) {
    std::visit(
        [&]<typename Scenario>(const Problem<Scenario>& problem) {
            if (problem.fix) {
                edit<Scenario>(translated(problem.fix->label), problem.fix->apply);
            }
        },
        finding.problem);
}

void Document::waive(const std::vector<files::Finding>& findings, const QString& reason) {
    AnyScenario next = scenario();
    for (const files::Finding& finding : findings) {
        std::visit(
            [&]<typename Scenario>(const Problem<Scenario>& problem) {
                if (!problem.waived) {
                    std::get<Scenario>(next).waivers.push_back(
                        {std::string(problem.rule.id), reason.toStdString(), problem.places});
                }
            },
            finding.problem);
    }
    commit(findings.size() == 1 ? tr("Waive a problem") : tr("Waive several problems"), std::move(next));
}

QString Document::name() const {
    const QString title = translatedOwn(aboutOf(scenario()).title).simplified();
    if (!title.isEmpty()) {
        return title;
    }
    if (!path_.isEmpty()) {
        return QFileInfo(path_).completeBaseName();
    }
    return origin_.isEmpty() ? tr("Untitled") : tr("Untitled (%1)").arg(origin_);
}

bool Document::changedOnDisk() const {
    if (path_.isEmpty()) {
        return false;
    }
    const files::Result<QByteArray> bytes = files::readFile(path_);
    return bytes ? digestOf(*bytes) != digestOnDisk_ : QFileInfo::exists(path_);
}

files::Inputs Document::inputs() const {
    files::Inputs inputs;
    album_.listInputs(scenario(), path_, inputs);
    return inputs;
}

files::Result<void> Document::save(const QString& path) {
    files::Result<files::ScenarioCopy> saved = album_.copyFor(file_, path_, path);
    if (!saved) {
        return tl::unexpected(saved.error());
    }
    // A comment whose item the user has deleted is theirs to give up.
    saved->keepsAll = files::isOwnFormat(path_);
    return saved->write(inputs()).map([&] {
        file_.source = std::move(saved->written.source);
        path_ = QFileInfo(path).absoluteFilePath();
        digestOnDisk_ = digestOf(saved->written.bytes);
        file_.enclosed.reset();
        album_.settle(*saved);
        commit(tr("Move the pictures and sets"), saved->scenario);
        history_.setClean();
        check();
        emit fileStateChanged();
    });
}

} // namespace tilewright
