if(EMSCRIPTEN)
    set(system web)
elseif(WIN32)
    set(system windows)
elseif(LINUX)
    set(system linux)
else()
    message(FATAL_ERROR "The program is built for Linux, Windows and the browser. -DHULLSCOPE_APP=OFF builds the engine.")
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)

# All but main(), so that tests can link to it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/app/(main\\.cpp$|platform/)")
file(GLOB system_sources CONFIGURE_DEPENDS platform/${system}/*.cpp)
add_library(hullscope_app STATIC ${sources} ${system_sources})
hullscope_compile_options(hullscope_app)
hullscope_precompile_headers(hullscope_app)
if(NOT EMSCRIPTEN)
    include(platform/desktop/build.cmake)
endif()
include(${PROJECT_SOURCE_DIR}/cmake/imgui.cmake)
target_link_libraries(hullscope_app
    PUBLIC hullscope::engine fmt::fmt hullscope_imgui
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json meshoptimizer::meshoptimizer)
target_compile_definitions(hullscope_app PRIVATE GLFW_INCLUDE_NONE)
set_source_files_properties(cli/parser.cpp PROPERTIES COMPILE_DEFINITIONS HULLSCOPE_VERSION="${PROJECT_VERSION}")

# All but what draws, simulates or goes through every point of an asset.
file(GLOB light_sources cli/*.cpp document/*.cpp ui/*.cpp viewer/*.cpp workbench/*.cpp)
list(FILTER light_sources EXCLUDE REGEX "/document/(draft|drawable|hull_run|smoothing)\\.cpp$")
file(GLOB_RECURSE light_views *_caption.cpp *_card.cpp *_mode.cpp *_panel.cpp outline*.cpp subject.cpp)
hullscope_optimise_lightly(${light_sources} ${light_views})

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
hullscope_embed(hullscope_app ${shaders})

add_executable(hullscope main.cpp)
hullscope_compile_options(hullscope)
target_link_libraries(hullscope PRIVATE hullscope_app)

include(platform/${system}/build.cmake)
