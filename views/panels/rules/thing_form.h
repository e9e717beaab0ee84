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

private:
    using Thing = rules::Thing;

    void addFieldsOfNature();
    void addFeatureFields();
    void store(const std::function<void(Thing&)>& change);

    void addLine(const QString& label, std::function<std::string(const Thing&)> read,
                 std::function<void(Thing&, const std::string&)> write, const QString& hint = {});
    void addText(const QString& label, std::string Thing::* member, const QString& hint = {});
    /// With `none`, one below the range stands for no number at all.
    void addNumber(const QString& label, Range range, std::function<std::optional<int>(const Thing&)> read,
                   std::function<void(Thing&, std::optional<int>)> write, const QString& none = {});
    void addScale(const QString& label, rules::Scale Thing::* member, Range range, const QString& hint);
    void addChoice(const QString& label, std::function<std::vector<std::pair<QString, std::string>>()> choices,
                   std::function<std::string(const Thing&)> read,
                   std::function<void(Thing&, const std::string&)> write);
    template <Named E>
    void addChoice(const QString& label, E Thing::* member);
    void addPartners(const QString& label, rules::Nature partner, const QString& usual);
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
