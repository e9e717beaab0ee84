tilewright_layer(common FOLDER common HEADERS_FROM standard_headers PUBLIC fmt::fmt tl::expected Threads::Threads)
tilewright_layer(rules FOLDER rules HEADERS_FROM standard_headers PUBLIC tilewright_common)
tilewright_layer(catan FOLDER catan APART modules HEADERS_FROM standard_headers PUBLIC tilewright_rules)
tilewright_layer(carcassonne FOLDER carcassonne APART modules HEADERS_FROM standard_headers PUBLIC tilewright_rules)
tilewright_layer(playtest FOLDER playtest HEADERS_FROM standard_headers PUBLIC tilewright_catan tilewright_carcassonne)
# It links fmt only to match the precompiled headers.
tilewright_layer(pixels FOLDER pixels HEADERS_FROM painting_headers PUBLIC Qt6::Gui PRIVATE fmt::fmt)
tilewright_layer(files FOLDER files APART yaml/catan yaml/carcassonne HEADERS_FROM core_headers
    PUBLIC tilewright_playtest tilewright_resources Qt6::Core
    PRIVATE yaml-cpp::yaml-cpp PkgConfig::libzip tilewright_pixels)
tilewright_layer(document FOLDER document HEADERS_FROM gui_headers MOC
    PUBLIC tilewright_files Qt6::Gui Qt6::Concurrent)
