#pragma once

#include "model/playtest/study.h"
#include "views/panels/page.h"
#include "views/panels/playtest/errand.h"
#include "views/panels/playtest/versions.h"

#include <QDeadlineTimer>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLayout;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QToolBar;

namespace tilewright::views {

class ReportView;

/// Lets bots play a copy of the scenario while the designer goes on editing, and shows the report as it fills in.
class PlaytestPage : public Page {
    Q_OBJECT

public:
    explicit PlaytestPage(Editor& editor);

    void startOrCancel();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeSettings();
    QWidget* makeControls();
    QPushButton* addOffer(QBoxLayout& column, const QString& text, const QString& tip,
                          const std::function<void()>& run);
    playtest::Settings settings() const;
    bool isBusy() const;

    void followScenario();
    void start(std::optional<playtest::Sweep> sweep = {});
    void poll();
    void showState();
    void tell(const QString& notice);

    void exportReport();
    void sweep();
    void suggest();
    void tune();
    void startErrand(const QString& notice, Errand::Work work);
    void showOutcome();
    void propose(const QString& heading, std::vector<Proposal> proposals);
    void proposeSweptValues(const playtest::Findings& findings);
    void showProposals();

    std::unique_ptr<playtest::Study> study_;
    std::vector<Version> versions_;
    /// The last scenario that was playtested and differs from the present one.
    std::optional<AnyScenario> earlier_;
    QTimer polling_;
    QDeadlineTimer nextReport_;
    Errand errand_;
    /// What the bots last played, and the edits of it that they have found.
    AnyScenario played_;
    std::vector<Proposal> proposals_;

    QSpinBox* games_;
    QSpinBox* players_;
    QSpinBox* seed_;
    QComboBox* bots_;
    QSpinBox* effort_;
    QComboBox* compared_;
    QPushButton* start_;
    EnumMap<playtest::Notable, QPushButton*> notable_;
    QPushButton* export_ = nullptr;
    QList<QPushButton*> longJobs_;
    QProgressBar* progress_;
    QLabel* notice_;
    QToolBar* proposalBar_;
    ReportView* report_;
};

} // namespace tilewright::views
