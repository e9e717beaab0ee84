tilewright_layer(app FOLDER . HEADERS_FROM widget_headers MOC
    PUBLIC tilewright_catan_views tilewright_carcassonne_views)

add_executable(tilewright main.cpp)
target_link_libraries(tilewright PRIVATE tilewright_app)
target_compile_definitions(tilewright PRIVATE TILEWRIGHT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(tilewright REUSE_FROM widget_headers)
set_target_properties(tilewright PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
