cmake_minimum_required(VERSION 3.25)
project(Tilewright VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(TILEWRIGHT_BATCHED "Compile the files of each layer as one unit or a few, which shortens a full build" ON)
option(TILEWRIGHT_FUZZ "Link the fuzzer, which needs Clang" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Concurrent PrintSupport)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip) # Debian's CMake file for it asks for programs too
find_library(HYPHEN_LIBRARY hyphen REQUIRED)
find_package(qpdf REQUIRED) # 11 or later; naming a version would rule out the later ones
find_package(tl-expected REQUIRED)
find_package(yaml-cpp 0.7 REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

include(packaging/cmake/Toolchain.cmake)
include(packaging/cmake/Layers.cmake)

add_subdirectory(resources)
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)
include(packaging/cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
