#include "views/panels/module_notice.h"

#include "model/document/document.h"
#include "model/document/labels.h"
#include "views/panels/banner.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace tilewright::views {
namespace {

bool hasRobber(const catan::Scenario& scenario) {
    return robberStart(scenario).has_value();
}

bool hasRobber(const carcassonne::Scenario&) {
    return false;
}

template <typename Scenario>
class ModuleNotice : public QObject {
    using Modules = EnumSet<typename Scenario::Module>;

public:
    ModuleNotice(Document& document, Banner& banner) : QObject(&banner), document_(document), banner_(banner) {
        // Finding what is needed costs a run of the checks, so a stroke does not do it for every hex.
        pause_.setSingleShot(true);
        pause_.setInterval(std::chrono::milliseconds(120));
        connect(&pause_, &QTimer::timeout, this, &ModuleNotice::offerIdle);
        connect(&document, &Document::edited, this, &ModuleNotice::followEdit);
        connect(&document, &Document::changed, this, &ModuleNotice::followChange);
    }

private:
    const Scenario& scenario() const { return document_.as<Scenario>(); }

    Scenario without(Modules modules) const {
        Scenario bare = scenario();
        bare.modules = bare.modules - modules;
        return bare;
    }

    void followEdit(const AnyScenario& before, const AnyScenario& asked) {
        const Modules had = std::get<Scenario>(before).modules;
        const Modules wanted = std::get<Scenario>(asked).modules - had;
        const Modules came = scenario().modules - had - wanted;
        brought_ = (brought_ - wanted) | came;
        if (!came.empty()) {
            const bool robberLeft = hasRobber(std::get<Scenario>(before)) && !hasRobber(scenario());
            offer(came | wanted, Text(robberLeft ? "Switched on {}. The robber is out of the game." : "Switched on {}.",
                                      namesOf(came | wanted)));
            idle_ = {};
        }
    }

    void followChange() {
        // The designer has had time to read it, and has gone on to something else.
        const bool isOld =
            document_.history().index() != shownAtStep_ && shownFor_.isValid() && shownFor_.hasExpired(6000);
        if (isOld || !(offered_ - scenario().modules).empty()) {
            offered_ = {};
            banner_.hide();
        }
        if ((brought_ & scenario().modules).empty()) {
            idle_ = {};
        } else {
            pause_.start();
        }
    }

    /// Those of the modules that some problem's fix would switch on again.
    Modules neededOf(Modules modules) const {
        const Scenario bare = without(modules);
        Modules needed;
        std::set<std::string> tried;
        for (const files::Finding& finding : files::quickFindings(bare, {}, document_.library())) {
            const auto& fix = std::get<Problem<Scenario>>(finding.problem).fix;
            if (fix && tried.insert(fix->label.str()).second) {
                Scenario fixed = bare;
                fix->apply(fixed);
                needed = needed | fixed.modules;
            }
        }
        return needed & modules;
    }

    void offerIdle() {
        const Modules on = brought_ & scenario().modules;
        const Modules idle = on - neededOf(on);
        const Modules was = std::exchange(idle_, idle);
        if (!idle.empty() && idle != was) {
            const bool robberReturns = !hasRobber(scenario()) && hasRobber(without(idle));
            offer(idle, Text(robberReturns ? "Nothing needs {} now, and the robber is still out of the game."
                                           : "Nothing needs {} now.",
                             namesOf(idle)));
        } else if (idle.empty() && !was.empty() && offered_ == was) {
            banner_.hide();
        }
    }

    static Text namesOf(Modules modules) {
        std::vector<Text> names;
        for (const auto module : modules) {
            names.emplace_back(labelOf(module));
        }
        return Text::list(names);
    }

    void offer(Modules modules, const Text& news) {
        offered_ = modules;
        const QString label =
            translated(modules.size() == 1 ? Text("Switch {} Off", namesOf(modules)) : Text("Switch Them Off"));
        shownFor_.start();
        shownAtStep_ = document_.history().index();
        banner_.tell(translated(news), {{label, [this, modules] {
                                             document_.commit(translated(Text("Switch off {}", namesOf(modules))),
                                                              without(modules));
                                         }}});
    }

    Document& document_;
    Banner& banner_;
    QTimer pause_;
    QElapsedTimer shownFor_;
    int shownAtStep_ = 0;
    /// What came on unasked. It outlasts their going off, which can be undone.
    Modules brought_;
    Modules idle_;
    Modules offered_;
};

} // namespace

void noticeModules(Document& document, Banner& banner) {
    std::visit([&]<typename Scenario>(const Scenario&) { new ModuleNotice<Scenario>(document, banner); },
               document.scenario());
}

} // namespace tilewright::views
