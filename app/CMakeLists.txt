tilewright_layer(app FOLDER . HEADERS_FROM widget_headers MOC
    PUBLIC tilewright_catan_views tilewright_carcassonne_views)

function(tilewright_program name)
    add_executable(${name} main.cpp ${ARGN})
    target_link_libraries(${name} PRIVATE tilewright_app)
    target_compile_definitions(${name} PRIVATE TILEWRIGHT_VERSION="${PROJECT_VERSION}")
    tilewright_use_headers(${name} widget_headers)
    set_target_properties(${name} PROPERTIES OUTPUT_NAME tilewright RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()

if(WIN32)
    # A program either always has a console or never waits in one. A double click starts the .exe, and a prompt prefers
    # the .com.
    include(../packaging/cmake/WindowsResources.cmake)
    tilewright_program(tilewright "${windows_resources}")
    target_link_options(tilewright PRIVATE -mwindows)
    tilewright_program(tilewright_console "${windows_resources}")
    set_target_properties(tilewright_console PROPERTIES SUFFIX .com)
else()
    tilewright_program(tilewright)
endif()
