find_package(Qt6 REQUIRED COMPONENTS Test)

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Its QTRY macros narrow their own timeout.
    add_compile_options(-Wno-conversion)
endif()

# Qt would put this checkout's path on every command line, which defeats the compiler cache.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
tilewright_shared_headers(test_headers LINKS Qt6::Test Qt6::Widgets HEADERS ${WIDGET_HEADERS} <QTest>)
tilewright_shared_headers(bench_headers LINKS Qt6::Test Qt6::Widgets HEADERS ${WIDGET_HEADERS} <QTest>)

# Optimising a test's own code takes longer than it saves. The layers that it calls are optimised as usual.
set(unoptimised $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_compile_options(test_headers PRIVATE ${unoptimised})

# Whole games take many times as long in the unoptimised and sanitized builds.
if(CMAKE_BUILD_TYPE STREQUAL Debug)
    set(seconds_per_test 3600)
else()
    set(seconds_per_test 300)
endif()

# Builds one program from one file, and links it to the layer that its folder mirrors.
function(tilewright_test_program name source layer headers)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE tilewright_${layer} Qt6::Test Qt6::Widgets)
    target_precompile_headers(${name} REUSE_FROM ${headers})
endfunction()

add_custom_target(model_tests)

# Every *_test.cpp is a test, named after its path: model/catan/grid_test.cpp is model_catan_grid.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
if(WIN32)
    list(FILTER tests EXCLUDE REGEX "/posix_|/pseudo_language")
else()
    list(FILTER tests EXCLUDE REGEX "/windows_")
endif()
foreach(source IN LISTS tests)
    string(REGEX REPLACE "_test\\.cpp$" "" name ${source})
    string(REPLACE "/" "_" name ${name})
    if(source MATCHES "^(model/document|views/(art|print|panels))/")
        get_filename_component(layer ${CMAKE_MATCH_1} NAME)
    elseif(source MATCHES "^(model|conformance)/")
        set(layer files)
    else()
        set(layer app)
    endif()
    if(source MATCHES "(invariants|signature|random_games)_test")
        # These work by brute force at every move.
        tilewright_test_program(${name} ${source} ${layer} bench_headers)
    else()
        tilewright_test_program(${name} ${source} ${layer} test_headers)
        target_compile_options(${name} PRIVATE ${unoptimised})
    endif()
    if(layer STREQUAL art)
        # For the bundled tiles and maps.
        target_link_libraries(${name} PRIVATE tilewright_files)
    endif()

    get_filename_component(stem ${source} NAME_WE)
    set(moc "${CMAKE_CURRENT_BINARY_DIR}/moc/${name}")
    file(MAKE_DIRECTORY "${moc}")
    add_custom_command(OUTPUT "${moc}/${stem}.moc" DEPENDS ${source}
        COMMAND Qt6::moc "${CMAKE_CURRENT_SOURCE_DIR}/${source}" -o "${moc}/${stem}.moc")
    target_sources(${name} PRIVATE "${moc}/${stem}.moc")
    target_include_directories(${name} PRIVATE "${moc}")

    if(source MATCHES "^model/")
        add_dependencies(model_tests ${name})
    endif()

    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES TIMEOUT ${seconds_per_test}
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;TILEWRIGHT_PROGRAM=$<TARGET_FILE:tilewright>"
        # Qt Test has a five-minute limit of its own on each function.
        ENVIRONMENT_MODIFICATION "QTEST_FUNCTION_TIMEOUT=set:${seconds_per_test}000")
    if(source MATCHES "^conformance/")
        set_tests_properties(${name} PROPERTIES LABELS conformance SKIP_REGULAR_EXPRESSION "SKIP +: .*initTestCase")
    endif()
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
    # Debian's Python modules are installed for the system's interpreter only.
    find_program(PYTHON_PROGRAM python3 HINTS /usr/bin REQUIRED)
    add_test(NAME schema
        COMMAND "${PYTHON_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py" $<TARGET_FILE:tilewright>)

    add_test(NAME language_files COMMAND "${PYTHON_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/language_files_test.py")

    # One more language, which is nothing but a file. What stays in Latin letters there has bypassed translation.
    set(pseudo "${CMAKE_CURRENT_BINARY_DIR}/xx.ts")
    add_custom_command(OUTPUT "${pseudo}" DEPENDS pseudo_language.py ../resources/translations/de.ts
        COMMAND "${PYTHON_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/pseudo_language.py" "${pseudo}")
    tilewright_translation(app_pseudo_language "${pseudo}")

    # The program calls this for each thread_local that has a destructor, which `perThread` is there to replace.
    add_test(NAME thread_locals COMMAND "${CMAKE_NM}" --undefined-only $<TARGET_FILE:tilewright>)
    set_tests_properties(thread_locals PROPERTIES FAIL_REGULAR_EXPRESSION __cxa_thread_atexit)
endif()

# Every bench/*_bench.cpp is a program that prints figures. Those under bench/model need no window.
file(GLOB_RECURSE benchmarks CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" bench/*_bench.cpp)
foreach(source IN LISTS benchmarks)
    get_filename_component(name ${source} NAME_WE)
    if(source MATCHES "^bench/model/")
        tilewright_test_program(${name} ${source} files bench_headers)
    else()
        tilewright_test_program(${name} ${source} app bench_headers)
    endif()
endforeach()

# These work out the bots' weights by self-play, and write them into the source.
foreach(name IN ITEMS weights_tuner network_trainer)
    tilewright_test_program(${name} tuning/${name}.cpp files bench_headers)
endforeach()

# Only Clang can link the fuzzer, but every build compiles it, so that it keeps up with the code.
if(TILEWRIGHT_FUZZ)
    add_executable(readers_fuzz fuzz/readers_fuzz.cpp)
    target_link_options(readers_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(readers_fuzz OBJECT fuzz/readers_fuzz.cpp)
endif()
target_link_libraries(readers_fuzz PRIVATE tilewright_print Qt6::Test Qt6::Widgets)
target_compile_options(readers_fuzz PRIVATE ${unoptimised})
target_precompile_headers(readers_fuzz REUSE_FROM test_headers)
