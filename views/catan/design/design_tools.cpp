#include "views/catan/design/design_tools.h"

namespace tilewright::views {

void addDesignTools(CatanEditor&) {}

} // namespace tilewright::views
