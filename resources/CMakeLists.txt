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

# Each translation is compiled, and joined by Qt's own for that language and its hyphenation, where those are installed.
find_program(LRELEASE_PROGRAM lrelease HINTS /usr/lib/qt6/bin "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}"
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
function(tilewright_translation target source)
    get_filename_component(code "${source}" NAME_WE)
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${code}.qm")
    add_custom_command(OUTPUT "${compiled}" DEPENDS "${source}"
        COMMAND "${LRELEASE_PROGRAM}" -silent -nounfinished "${source}" -qm "${compiled}")
    qt_add_resources(${target} translation_${code} PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${compiled}")
endfunction()

function(tilewright_installed_resource prefix name)
    string(MAKE_C_IDENTIFIER "${name}" stem)
    find_file(FILE_${stem} "${name}" PATHS ${ARGN} NO_CMAKE_FIND_ROOT_PATH)
    if(FILE_${stem})
        get_filename_component(base "${FILE_${stem}}" DIRECTORY)
        qt_add_resources(tilewright_resources ${stem} PREFIX ${prefix} BASE "${base}" FILES "${FILE_${stem}}")
    endif()
endfunction()

file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
foreach(source IN LISTS translations)
    get_filename_component(code "${source}" NAME_WE)
    tilewright_translation(tilewright_resources "${source}")
    tilewright_installed_resource(/qt-translations qtbase_${code}.qm /usr/share/qt6/translations
        "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}")
    tilewright_installed_resource(/hyphenation hyph_${code}.dic /usr/share/hyphen)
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
