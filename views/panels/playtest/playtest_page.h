#pragma once

#include "model/playtest/suggest.h"
#include "views/panels/page.h"
#include "views/panels/playtest/playtesting.h"

#include <QDeadlineTimer>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLayout;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace tilewright::views {

class ReportView;

/// Lets bots play a copy of the scenario while the designer goes on editing, and shows the report as it fills in.
class PlaytestPage : public Page {
    Q_OBJECT

public:
    explicit PlaytestPage(Editor& editor);
    ~PlaytestPage() override;

    void startOrCancel();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Suggested = tl::expected<playtest::Suggestion, Text>;

    QLayout* makeSettings();
    QWidget* makeControls();
    QPushButton* addOffer(QBoxLayout& column, const QString& text, const QString& tip,
                          const std::function<void()>& run);
    playtest::Settings settings() const;
    bool isBusy() const;

    void followScenario();
    void start();
    void poll();
    void showState();
    void tell(const QString& notice);

    void exportReport();
    void suggest();
    void offerSuggestion();
    void useTarget();

    std::unique_ptr<Playtesting> playtest_;
    std::vector<Version> versions_;
    /// The last scenario that was playtested and differs from the present one.
    std::optional<AnyScenario> earlier_;
    QTimer polling_;
    QDeadlineTimer nextReport_;
    QFutureWatcher<Suggested> suggesting_;
    std::stop_source stopSuggesting_;
    AnyScenario suggestedFor_;

    QSpinBox* games_;
    QSpinBox* players_;
    QSpinBox* seed_;
    QComboBox* bots_;
    QComboBox* compared_;
    QPushButton* start_;
    EnumMap<playtest::Notable, QPushButton*> notable_;
    QPushButton* export_ = nullptr;
    QPushButton* suggest_ = nullptr;
    QProgressBar* progress_;
    QLabel* notice_;
    QPushButton* useTarget_;
    ReportView* report_;
};

} // namespace tilewright::views
