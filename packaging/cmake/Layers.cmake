# A layer is a folder and a static library. It can call only what it links, so the linker keeps the direction.

# A layer need not wait for those below it before it is compiled.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# Precompiles headers once, for every target that names them with HEADERS_FROM. Those targets are optimised as the
# headers are. LIGHTLY_OPTIMISED compiles a quarter sooner, and suits code that spends its time in libraries.
function(tilewright_shared_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "LIGHTLY_OPTIMISED" "" "LINKS;HEADERS")
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
    add_library(${name} OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
    target_link_libraries(${name} PRIVATE fmt::fmt tl::expected ${ARG_LINKS})
    target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
    if(ARG_LIGHTLY_OPTIMISED AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

function(tilewright_use_headers target headers)
    target_precompile_headers(${target} REUSE_FROM ${headers})
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:${headers},COMPILE_OPTIONS>)
endfunction()

set(STANDARD_HEADERS <algorithm> <array> <functional> <map> <memory> <numeric> <optional> <ranges> <set> <span>
    <stop_token> <string> <unordered_map> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)
set(CORE_HEADERS ${STANDARD_HEADERS} <QCoreApplication> <QDir> <QJsonArray> <QJsonObject>)
set(GUI_HEADERS ${CORE_HEADERS} <QAbstractItemModel> <QIcon> <QPainter> <QPainterPath> <QUndoStack>)
set(WIDGET_HEADERS ${GUI_HEADERS} <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMenu>
    <QMouseEvent> <QPushButton> <QTreeView>)

tilewright_shared_headers(standard_headers HEADERS ${STANDARD_HEADERS})
tilewright_shared_headers(core_headers LIGHTLY_OPTIMISED LINKS Qt6::Core HEADERS ${CORE_HEADERS})
tilewright_shared_headers(painting_headers LINKS Qt6::Gui HEADERS ${GUI_HEADERS})
tilewright_shared_headers(gui_headers LIGHTLY_OPTIMISED LINKS Qt6::Gui HEADERS ${GUI_HEADERS})
tilewright_shared_headers(widget_headers LIGHTLY_OPTIMISED LINKS Qt6::Widgets HEADERS ${WIDGET_HEADERS})

# Builds every source file under FOLDER into the library tilewright_<name>. Each subfolder under APART is a batch of its own.
function(tilewright_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "MOC" "FOLDER;HEADERS_FROM" "PUBLIC;PRIVATE;APART")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${ARG_FOLDER}/*.cpp" "${ARG_FOLDER}/*.h")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(tilewright_${name} STATIC ${sources})
    target_include_directories(tilewright_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(tilewright_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    tilewright_use_headers(tilewright_${name} ${ARG_HEADERS_FROM})
    if(ARG_MOC)
        list(FILTER sources INCLUDE REGEX "\\.h$")
        tilewright_moc(tilewright_${name} ${sources})
    endif()
    if(TILEWRIGHT_BATCHED)
        foreach(folder IN LISTS ARG_APART)
            tilewright_batch(tilewright_${name} "${ARG_FOLDER}/${folder}" "")
        endforeach()
        tilewright_batch(tilewright_${name} "${ARG_FOLDER}" "${moc_unit}")
    endif()
endfunction()

# Compiles as one unit the files under a folder that no earlier batch has. UNITY_BUILD would write absolute paths, which
# defeats the compiler cache.
function(tilewright_batch target folder moc_unit)
    get_filename_component(folder "${folder}" ABSOLUTE)
    get_target_property(sources ${target} SOURCES)
    set(includes "")
    foreach(source IN LISTS sources)
        get_source_file_property(isTaken "${source}" HEADER_FILE_ONLY)
        cmake_path(IS_PREFIX folder "${source}" isWithin)
        if(isWithin AND NOT isTaken AND NOT source STREQUAL moc_unit AND source MATCHES "\\.cpp$")
            set_source_files_properties("${source}" PROPERTIES HEADER_FILE_ONLY ON)
            file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${source}")
            string(APPEND includes "#include \"${path}\"\n")
        endif()
    endforeach()
    if(moc_unit)
        set_source_files_properties("${moc_unit}" PROPERTIES HEADER_FILE_ONLY ON)
        file(RELATIVE_PATH path "${PROJECT_BINARY_DIR}/batches" "${moc_unit}")
        # What moc writes is not for the linter.
        string(APPEND includes "#ifndef __clang_analyzer__\n#include \"${path}\"\n#endif\n")
    endif()
    file(RELATIVE_PATH batch "${PROJECT_SOURCE_DIR}" "${folder}")
    string(MAKE_C_IDENTIFIER "${batch}" batch)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/batches/${batch}.cpp" CONTENT "${includes}")
    target_sources(${target} PRIVATE "${PROJECT_BINARY_DIR}/batches/${batch}.cpp")
endfunction()

# Runs moc on each header and gathers the results in the file moc_unit. AUTOMOC would miss files that a glob finds later.
function(tilewright_moc target)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_moc")
    set(includes "")
    foreach(header IN LISTS ARGN)
        file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${header}")
        string(MAKE_C_IDENTIFIER "${path}" stem)
        add_custom_command(OUTPUT "${folder}/${stem}.moc" DEPENDS "${header}"
            COMMAND Qt6::moc --no-notes -f "${path}" "${header}" -o "${folder}/${stem}.moc")
        target_sources(${target} PRIVATE "${folder}/${stem}.moc")
        string(APPEND includes "#include \"${stem}.moc\"\n")
    endforeach()
    file(CONFIGURE OUTPUT "${folder}/all.cpp" CONTENT "${includes}")
    target_sources(${target} PRIVATE "${folder}/all.cpp")
    set(moc_unit "${folder}/all.cpp" PARENT_SCOPE)
endfunction()
