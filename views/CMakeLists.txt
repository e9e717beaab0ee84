tilewright_layer(art FOLDER art HEADERS_FROM painting_headers
    PUBLIC tilewright_catan tilewright_carcassonne tilewright_resources tilewright_pixels Qt6::Svg)
tilewright_layer(print FOLDER print HEADERS_FROM gui_headers
    PUBLIC tilewright_art tilewright_files
    PRIVATE qpdf::libqpdf PkgConfig::cmark "${HYPHEN_LIBRARY}")
tilewright_layer(panels FOLDER panels HEADERS_FROM widget_headers MOC
    PUBLIC tilewright_document tilewright_manual tilewright_print Qt6::Widgets
    PRIVATE Qt6::PrintSupport)
tilewright_layer(catan_views FOLDER catan HEADERS_FROM widget_headers MOC
    PUBLIC tilewright_panels)
tilewright_layer(carcassonne_views FOLDER carcassonne HEADERS_FROM widget_headers MOC
    PUBLIC tilewright_panels)
