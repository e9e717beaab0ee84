# The hyphenation library comes without a CMake file.
cmake_minimum_required(VERSION 3.25)
project(hyphen C)
add_library(hyphen SHARED hyphen.c hnjalloc.c)
install(TARGETS hyphen)
install(FILES hyphen.h TYPE INCLUDE)
