#include "model/catan/checks/check.h"

namespace tilewright::catan {

std::vector<Problem<Scenario>> check(const Scenario& scenario, const Library&) {
    return Problems<Scenario>().finish(scenario);
}

std::vector<Problem<Scenario>> checkPlacement(const Scenario& scenario) {
    return Problems<Scenario>().finish(scenario);
}

std::vector<Problem<Scenario>> checkDeep(const Scenario& scenario, const Library&, Budget&) {
    return Problems<Scenario>().finish(scenario);
}

} // namespace tilewright::catan
