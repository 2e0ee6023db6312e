find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)

# All but main(), so that tests can link to it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(hullscope_app STATIC ${sources})
hullscope_compile_options(hullscope_app)
target_link_libraries(hullscope_app PUBLIC hullscope::engine fmt::fmt PRIVATE CLI11::CLI11 TBB::tbb)
set_source_files_properties(cli/parser.cpp PROPERTIES COMPILE_DEFINITIONS HULLSCOPE_VERSION="${PROJECT_VERSION}")

add_executable(hullscope main.cpp)
hullscope_compile_options(hullscope)
target_link_libraries(hullscope PRIVATE hullscope_app)
