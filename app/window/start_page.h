#pragma once

#include "model/files/scenario_file.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;

namespace tilewright::app {

class TemplateButton;

/// What the window shows before a scenario is open: each game's templates, the recent files and the tutorials.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

    bool hasAllPictures() const { return undrawn_.isEmpty(); }

signals:
    void templateChosen(const AnyScenario& scenario);
    void fileChosen(const QString& path);
    void openWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildSide();
    QWidget* buildTemplates();
    void listRecentFiles();

    QBoxLayout* recent_;
    /// Pictures are drawn one at a time after the page is up.
    QList<TemplateButton*> undrawn_;
    QTimer drawing_;
};

/// "Empty Map" for the one without a title.
QString titleOfTemplate(const AnyScenario& scenario);

} // namespace tilewright::app
