#pragma once

#include "model/files/library.h"
#include "views/print/settings.h"

#include <vector>

/// What designers put into a kit's art: their pictures, and the names that are lettered on maps and tiles.
namespace tilewright::print {

struct OwnPicture {
    /// Such as "the tile “Old Mill”".
    Text subject;
    /// Why it cannot be shown. Empty if it can.
    Text fault;
    EnumSet<Part> shownIn;
    /// Of the other designer's set or pack that brought it, if any.
    const About* source = nullptr;
};

std::vector<OwnPicture> ownPicturesOf(const AnyScenario& scenario, const files::Library& library);

/// Art is drawn only when a page is shown, so these note beforehand the misprints that it will have in those parts.
void noteUnusablePictures(const AnyScenario& scenario, const files::Library& library, EnumSet<Part> parts);
void noteArtLettering(const AnyScenario& scenario, const files::Library& library, EnumSet<Part> parts);

} // namespace tilewright::print
