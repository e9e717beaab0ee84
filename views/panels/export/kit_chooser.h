#pragma once

#include "views/panels/findable.h"
#include "views/print/kit.h"
#include "views/print/kit_choice.h"

#include <QButtonGroup>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QWidget>

#include <optional>
#include <vector>

class QLabel;

namespace tilewright::views {

/// The three choices of kit, each with the paper that it would take.
class KitChooser : public QWidget {
    Q_OBJECT

public:
    explicit KitChooser(QWidget* parent = nullptr);
    ~KitChooser() override;

    /// None is marked while the settings are the user's own mixture.
    void showChoice(std::optional<print::KitChoice> choice);
    /// Lays out on another thread what a click on each choice would give, and shows the counts as they come.
    void count(const print::Edition& edition, const print::Settings& settings);
    std::vector<Findable> findables();

signals:
    void chosen(print::KitChoice choice);

private:
    struct Count {
        print::KitChoice choice{};
        Text amount;
        Text remark;
    };
    struct Row {
        QLabel* amount = nullptr;
        QLabel* remark = nullptr;
    };

    static Count countFor(print::KitChoice choice, const print::Edition& edition, print::Settings settings);
    void showCount(const Count& count);

    QButtonGroup buttons_;
    EnumMap<print::KitChoice, Row> rows_;
    QFutureWatcher<Count> counting_;
    /// Of its own, so that its thread and the fonts that it holds end with the page.
    QThreadPool pool_;
};

} // namespace tilewright::views
