#pragma once

#include "model/files/album.h"
#include "model/files/findings.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QUndoStack>

#include <functional>
#include <optional>
#include <stop_token>

namespace tilewright {

/// Edits that carry the same gesture, one after another, are one undo step.
enum class Gesture { None = -1 };

/// An open scenario: its value, its history, its file and its problems.
class Document : public QObject {
    Q_OBJECT

public:
    /// An empty path means that it has never been saved.
    explicit Document(files::ScenarioFile file, QString path = {});
    ~Document() override;

    static files::Result<std::unique_ptr<Document>> open(const QString& path);

    /// Unsaved work that was kept aside. `digestOnDisk` is of the file as that work last saw it.
    static std::unique_ptr<Document> recovered(files::ScenarioFile file, QString path, QByteArray digestOnDisk);

    const AnyScenario& scenario() const { return file_.scenario; }
    const files::ScenarioFile& file() const { return file_; }
    const files::Library& library() const { return library_; }
    files::Album& album() { return album_; }
    const files::Album& album() const { return album_; }

    /// Its own file and all that it draws on, which nothing that is made from it may replace.
    files::Inputs inputs() const;

    template <typename Scenario>
    const Scenario& as() const {
        return std::get<Scenario>(file_.scenario);
    }

    /// Makes `next` the scenario, as one undo step. Does nothing if it is the same.
    void commit(const QString& label, AnyScenario next, Gesture gesture = Gesture::None);

    /// The same for an edit by which the designer chooses modules: those of `asked` are no news to them.
    void commitChoice(const QString& label, AnyScenario next, const AnyScenario& asked);

    /// Commits what `change` makes of a copy of the scenario.
    template <typename Scenario, typename Change>
    void edit(const QString& label, const Change& change, Gesture gesture = Gesture::None) {
        Scenario next = as<Scenario>();
        change(next);
        commit(label, std::move(next), gesture);
    }

    /// The same for what a scenario of either game says about itself.
    void editAbout(const QString& label, const std::function<void(About&)>& change, Gesture gesture = Gesture::None);

    /// Holds what is still being typed as unsaved work. `store` is run, but what it commits only becomes the draft.
    /// An empty function drops the draft.
    void setDraft(const std::function<void()>& store);
    /// The file as it would be with the draft committed.
    files::ScenarioFile fileWithDraft() const;

    Gesture newGesture() { return static_cast<Gesture>(gestures_++); }
    QUndoStack& history() { return history_; }

    /// The quick checks' findings at once after an edit, joined by the deep ones when they are ready.
    const std::vector<files::Finding>& findings() const { return findings_; }
    bool isLegal() const { return files::isLegal(findings_); }
    bool deepChecksPending() const { return deepPending_; }

    /// Loads the library and checks again, for when something outside the scenario has changed.
    void check();

    void fix(const files::Finding& finding);
    /// Those that are not waived yet, as one undo step.
    void waive(const std::vector<files::Finding>& findings, const QString& reason);

    const QString& path() const { return path_; }
    /// The scenario's title, or failing that its file's name.
    QString name() const;
    /// Names the template that it began as, to tell it from other documents with no title or file.
    void setOrigin(const QString& title) { origin_ = title; }
    bool hasEdits() const { return !history_.isClean() || draft_.has_value(); }
    /// Whether closing it would lose something.
    bool isModified() const { return hasEdits() || lastCopy_; }
    /// Its file is gone, or no longer opens.
    bool isLastCopy() const { return lastCopy_; }
    void setLastCopy(bool last);
    /// Whether another program has changed the file since it was opened or saved here.
    bool changedOnDisk() const;
    const QByteArray& digestOnDisk() const { return digestOnDisk_; }

    /// Takes on what the file holds now, as a step that can be undone.
    files::Result<void> reload();

    /// Saves in Tilewright's own format. After a failure the document is as it was.
    files::Result<void> save(const QString& path);

signals:
    /// The scenario has another value; `findings` is already up to date.
    void changed();
    /// Follows `changed` for a new edit, but not for undo or redo. `asked` has the modules that the designer chose.
    void edited(const AnyScenario& before, const AnyScenario& asked);
    /// The scenario or its library may be new. It comes before `changed`.
    void checked();
    void findingsAboutToChange();
    void findingsChanged();
    /// The path, the draft, or whether there is unsaved work.
    void fileStateChanged();

private:
    class Step;

    void push(const QString& label, AnyScenario next, Gesture gesture, const AnyScenario* asked);
    void become(const AnyScenario& scenario);
    void startDeepChecks();
    void addDeepFindings();

    files::ScenarioFile file_;
    QString path_;
    QString origin_;
    QByteArray digestOnDisk_;
    bool lastCopy_ = false;
    files::Album album_;
    files::Library library_;
    QUndoStack history_;
    int gestures_ = 0;
    std::optional<AnyScenario> draft_;
    bool drafting_ = false;

    std::vector<files::Finding> findings_;
    bool deepPending_ = false;
    std::stop_source deepStop_;
    QTimer deepDelay_;
    QFutureWatcher<std::vector<files::Finding>> deepWatcher_;
};

} // namespace tilewright
