#pragma once

#include "views/panels/rules/rule_host.h"

#include <QWidget>

namespace tilewright::views {

/// What a pack says of itself, its options, and how to make it one's own.
class PackForm : public QWidget {
    Q_OBJECT

public:
    PackForm(RuleHost& host, std::size_t source);

    bool isFor(const std::string& pack) const { return pack == pack_; }
    /// Call it after every `RuleHost::follow`.
    void show(std::size_t source);

private:
    QWidget* fieldFor(const rules::Thing& option);

    RuleHost& host_;
    std::string pack_;
    std::size_t source_;
    std::vector<std::function<void()>> fillers_;
};

} // namespace tilewright::views
