#pragma once

#include "views/panels/findable.h"
#include "views/print/settings.h"

#include <QTabWidget>

namespace tilewright::views {

/// A control for each setting that the game has, named after the setting's key.
class SettingsForm : public QTabWidget {
    Q_OBJECT

public:
    SettingsForm(Game game, const print::Settings& settings, QWidget* parent = nullptr);

    const print::Settings& settings() const { return settings_; }
    void setSettings(const print::Settings& settings);
    /// Puts a control above those of a group.
    void addFirst(print::SettingGroup group, QWidget* control);
    /// One for each setting, which takes the keyboard to it.
    std::vector<Findable> findables();

signals:
    void changed();

private:
    struct Row {
        const print::Setting* setting;
        QWidget* control;
        QWidget* label;
    };

    QWidget* switchFor(const print::Setting& setting, print::Setting::Switch toggle);
    QWidget* boxFor(const print::Setting::Measure& measure);
    QWidget* listFor(const print::Setting::Choice& choice);
    QWidget* addressField();
    QWidget* partBoxes();
    void edited();

    print::Settings settings_;
    std::vector<Row> rows_;
    /// Each makes one control show its setting.
    std::vector<std::function<void()>> showers_;
};

} // namespace tilewright::views
