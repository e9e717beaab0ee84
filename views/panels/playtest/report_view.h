#pragma once

#include "model/files/scenario_file.h"
#include "model/playtest/report/report.h"

#include <QScrollArea>

class QLabel;

namespace tilewright::views {

/// A playtest's report as it is printed, set in one column.
class ReportView : public QScrollArea {
    Q_OBJECT

public:
    ReportView();

    /// `played` is the scenario that the report is about.
    void showReport(playtest::Report report, AnyScenario played);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void render();

    QLabel* sheet_;
    std::optional<playtest::Report> report_;
    AnyScenario played_;
    bool isDrawn_ = false;
};

} // namespace tilewright::views
