# Warnings, and the tools that shorten a build where they are installed.

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave out fields on purpose, and contraction would make results depend on the processor.
    add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers -ffp-contract=off)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports overlaps inside std::string that cannot happen (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC reports reads of an empty std::optional that cannot happen (GCC bug 80635).
    add_compile_options(-Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND TILEWRIGHT_BATCHED)
    # In a batch GCC takes each source file for a header.
    add_compile_options(-Wno-subobject-linkage)
endif()

if(APPLE AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # Before version 20, libc++ keeps jthread and stop_token behind this flag.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()
if(MINGW)
    # A batch has more sections than an ordinary object file can hold, and a thread gets the stack that it has on Linux.
    add_compile_options(-Wa,-mbig-obj)
    add_link_options(-Wl,--stack,8388608)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_HOST_UNIX)
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE_PROGRAM}")
    add_compile_options(-fpch-preprocess)
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()
