#pragma once

#include "views/panels/rules/rule_host.h"

#include <QWidget>

class QFormLayout;

namespace tilewright::views {

/// The form of one thing. It has the fields of one nature, so another nature needs another form.
class ThingForm : public QWidget {
    Q_OBJECT

public:
    /// `index` is into `RuleHost::things`.
    ThingForm(RuleHost& host, std::size_t index, rules::Nature nature);

    bool isFor(std::size_t index, rules::Nature nature) const { return index == index_ && nature == nature_; }
    /// Call it after every `RuleHost::follow`.
    void show(const rules::Thing& thing);

    // What a host builds its game's fields with.
    using Thing = rules::Thing;
    /// Titles, and the keys that stand for them.
    using Choices = std::vector<std::pair<QString, std::string>>;

    const RuleHost& host() const { return host_; }
    Thing thing() const { return host_.things()[index_]; }
    void store(const std::function<void(Thing&)>& change);
    static Choices choicesOf(std::span<const Word> words);

    void addRow(const QString& label, QWidget* field, std::function<void(const Thing&)> fill);
    void showLastRowIf(std::function<bool(const Thing&)> applies);
    /// With `none`, one below the range stands for no number at all.
    void addNumber(const QString& label, Range range, std::function<std::optional<int>(const Thing&)> read,
                   std::function<void(Thing&, std::optional<int>)> write, const QString& none = {});
    void addNumber(const QString& label, int Thing::* member, Range range);
    void addNumber(const QString& label, std::optional<int> Thing::* member, const QString& none);
    void addChoice(const QString& label, std::function<Choices()> choices,
                   std::function<std::string(const Thing&)> read,
                   std::function<void(Thing&, const std::string&)> write);
    template <Named E>
    void addChoice(const QString& label, E Thing::* member) {
        addChoice(
            label, [] { return choicesOf(words<E>); },
            [member](const Thing& thing) { return std::string(keyOf(thing.*member)); },
            [member](Thing& next, const std::string& key) { next.*member = *parseWord<E>(key); });
    }
    /// A list of any of the program's names that fit.
    void addNames(const QString& label, std::vector<std::string> Thing::* member, rules::Natures natures,
                  std::function<bool(const rules::Kind&)> fits, const QString& none);
    void addStock();
    void addWorth();

private:
    void addGender();
    void addSharedFields();
    void addDeckFields();
    void addLine(const QString& label, std::function<std::string(const Thing&)> read,
                 std::function<void(Thing&, const std::string&)> write, const QString& hint = {});
    void addText(const QString& label, std::string Thing::* member, const QString& hint = {});
    void addScale(const QString& label, rules::Scale Thing::* member, Range range, const QString& hint);
    void addFaces();
    void addPreview();

    RuleHost& host_;
    std::size_t index_;
    rules::Nature nature_;
    /// All changes of one field are one undo step.
    std::pair<const QObject*, Gesture> typing_{nullptr, Gesture::None};
    bool isFilling_ = false;

    QFormLayout* form_;
    std::vector<std::function<void(const Thing&)>> fillers_;
};

} // namespace tilewright::views
