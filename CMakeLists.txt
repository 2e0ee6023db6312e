cmake_minimum_required(VERSION 3.25)
project(hullscope VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Step through QuickHull, and inspect a mesh's topology and LOD Group")

option(HULLSCOPE_APP "Build the program; without it only the engine is built" ${PROJECT_IS_TOP_LEVEL})
option(HULLSCOPE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HULLSCOPE_GEOMETRY_ONLY "Build hullscope::geometry alone, which needs no file-format library" OFF)
option(HULLSCOPE_WERROR "Treat warnings as errors" OFF)
set(HULLSCOPE_SANITIZE "" CACHE STRING "Build with sanitizers: address (with undefined behaviour) or thread")

if(HULLSCOPE_GEOMETRY_ONLY)
    set(HULLSCOPE_APP OFF)
    set(HULLSCOPE_TESTS OFF)
endif()

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

include(cmake/compile_options.cmake)
include(cmake/embed.cmake)
include(cmake/sanitizers.cmake)

add_subdirectory(engine)
if(HULLSCOPE_APP)
    add_subdirectory(app)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT HULLSCOPE_NOTICES) # a build of cmake/cross makes its own package
    include(cmake/install.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL AND HULLSCOPE_APP)
    add_subdirectory(tests/steps EXCLUDE_FROM_ALL) # for all three systems, though the browser has no other test program
endif()
if(HULLSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
    if(HULLSCOPE_SANITIZE STREQUAL address AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
        add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
    endif()
endif()
