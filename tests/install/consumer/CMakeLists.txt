# Someone else's project. It fetches the engine from HULLSCOPE_GIT_URL if that is set, and else finds it installed.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(HULLSCOPE_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(hullscope GIT_REPOSITORY ${HULLSCOPE_GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(hullscope)
else()
    find_package(hullscope 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE hullscope::engine)

# Each installed header must compile with the installed ones alone.
if(NOT HULLSCOPE_GIT_URL)
    get_target_property(headers hullscope::engine HEADER_SET)
    if(NOT headers)
        message(FATAL_ERROR "hullscope::engine has no headers")
    endif()
    list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
    file(WRITE ${PROJECT_BINARY_DIR}/all_headers.cpp ${headers})
    target_sources(consumer PRIVATE ${PROJECT_BINARY_DIR}/all_headers.cpp)
endif()
