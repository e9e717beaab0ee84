#pragma once

#include "views/panels/rules/thing_form.h"

/// What the form of a thing says and asks in Carcassonne.
namespace tilewright::views {

QString purposeOnTiles(rules::Nature nature);
void addFieldsOnTiles(ThingForm& form, rules::Nature nature);

} // namespace tilewright::views
