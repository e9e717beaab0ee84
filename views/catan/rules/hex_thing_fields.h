#pragma once

#include "views/panels/rules/thing_form.h"

/// What the form of a thing says and asks in Catan.
namespace tilewright::views {

class MapPage;

QString purposeOnHexes(rules::Nature nature);
void addFieldsOnHexes(ThingForm& form, rules::Nature nature, MapPage& map);

} // namespace tilewright::views
