# Sets windows_resources to a script with the program's icon, version and manifest.
enable_language(RC)
find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)

set(drawing "${PROJECT_SOURCE_DIR}/resources/icons/tilewright.svg")
set(icon "${PROJECT_BINARY_DIR}/tilewright.ico")
foreach(size 16 24 32 48 64 256)
    list(APPEND renderings COMMAND "${RSVG_PROGRAM}" -w ${size} -h ${size} -o icon-${size}.png "${drawing}")
    list(APPEND pictures icon-${size}.png)
endforeach()
add_custom_command(OUTPUT "${icon}" DEPENDS "${drawing}" ${renderings}
    COMMAND "${ICOTOOL_PROGRAM}" --create -o "${icon}" ${pictures})

set(windows_resources "${CMAKE_CURRENT_BINARY_DIR}/tilewright.rc")
configure_file("${PROJECT_SOURCE_DIR}/packaging/windows/tilewright.rc.in" "${windows_resources}" @ONLY)
set_source_files_properties("${windows_resources}" PROPERTIES OBJECT_DEPENDS "${icon}")
