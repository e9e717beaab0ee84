#include "model/carcassonne/checks/check.h"

namespace tilewright::carcassonne {

std::vector<Problem<Scenario>> check(const Scenario& scenario, const Library&) {
    return Problems<Scenario>().finish(scenario);
}

std::vector<Problem<Scenario>> checkDeep(const Scenario& scenario, const Library&, Budget&) {
    return Problems<Scenario>().finish(scenario);
}

} // namespace tilewright::carcassonne
