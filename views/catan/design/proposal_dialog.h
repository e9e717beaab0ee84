#pragma once

#include "model/catan/design/score.h"
#include "model/document/document.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QSpinBox;
class QTreeWidget;

namespace tilewright::views {

class MapPreview;

/// Shows the map that a tool would make, with its scores, and works it out again in the background whenever a setting
/// or the document changes. Accepting commits it as one undo step.
class ProposalDialog : public QDialog {
    Q_OBJECT

public:
    void accept() override;

protected:
    struct Proposal {
        catan::Scenario scenario;
        std::optional<catan::Score> before;
        catan::Score after;
        /// What is wrong with its set of numbers.
        std::vector<Text> lopsided;
    };
    using Answer = tl::expected<Proposal, Text>;
    /// It runs on another thread, and may outlive the dialog.
    using Work = std::function<Answer()>;

    /// `verb` names the button and the undo step.
    ProposalDialog(Document& document, const QString& verb, const QString& purpose, QWidget* parent);

    virtual Work work(std::uint64_t seed, std::optional<catan::Inventory> within) const = 0;

    /// Adds a row above the seed.
    void addSetting(const QString& label, QWidget* field);
    /// Call it when a setting has changed.
    void propose();

    const Document& document() const { return document_; }
    void showEvent(QShowEvent* event) override;

private:
    void addSeed();
    void showAnswer();
    void showScores();
    void showLopsided();

    Document& document_;
    QString verb_;
    QFormLayout* form_;
    QSpinBox* seed_;
    QCheckBox* withinBoxes_;
    QTreeWidget* scores_;
    QLabel* lopsided_;
    MapPreview* preview_;
    QLabel* verdict_;
    QPushButton* apply_ = nullptr;
    int settings_ = 0;

    QFutureWatcher<Answer> watcher_;
    bool working_ = false;
    /// The settings changed while the work ran, so its answer is to another question.
    bool outdated_ = false;
    std::optional<Proposal> proposal_;
};

} // namespace tilewright::views
