# Each folder is compiled in under its own name, such as :/motifs/pine.svg or :/scenarios/classic-island.yaml.
add_library(tilewright_resources STATIC "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(tilewright_resources PUBLIC Qt6::Core)

foreach(folder boxes fonts icons motifs packs patterns sets ../scenarios)
    get_filename_component(name ${folder} NAME)
    get_filename_component(base ${folder} ABSOLUTE)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${base}/*")
    if(files)
        qt_add_resources(tilewright_resources ${name} PREFIX /${name} BASE "${base}" FILES ${files})
    endif()
endforeach()

if(WIN32)
    set(base "${PROJECT_SOURCE_DIR}/packaging/windows")
    qt_add_resources(tilewright_resources platform PREFIX /qt/etc BASE "${base}" FILES "${base}/qt.conf")
endif()

# Apart, so that a change to the docs does not link every program again.
add_library(tilewright_manual STATIC "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(tilewright_manual PUBLIC Qt6::Core)
file(GLOB_RECURSE pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*")
qt_add_resources(tilewright_manual manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}"
    FILES ${pages} "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md")
