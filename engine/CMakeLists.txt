find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(hullscope_engine STATIC ${sources})
add_library(hullscope::engine ALIAS hullscope_engine)
hullscope_compile_options(hullscope_engine)
set_target_properties(hullscope_engine PROPERTIES EXPORT_NAME engine POSITION_INDEPENDENT_CODE ON)
target_include_directories(hullscope_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(hullscope_engine PUBLIC glm::glm PRIVATE fmt::fmt TBB::tbb)

# The public headers: these are installed, and code that uses them keeps compiling in later releases.
target_sources(hullscope_engine INTERFACE FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES
    core/error.hpp core/progress.hpp core/vec.hpp
    io/import.hpp io/load.hpp
    mesh/cutouts.hpp mesh/material.hpp mesh/mesh.hpp mesh/seams.hpp mesh/soup.hpp
    shapes/bounds.hpp shapes/pose.hpp shapes/shape.hpp
    hull/coarse_hull.hpp hull/convex_hull.hpp hull/quickhull.hpp hull/refining_hull.hpp hull/steps.hpp
    collision/broad_phase.hpp collision/detection.hpp collision/gjk.hpp collision/time_of_impact.hpp
    topology/loops.hpp topology/openings.hpp topology/topology.hpp
    lod/lod.hpp lod/rules.hpp lod/shading.hpp
    report/measures.hpp report/report.hpp report/units.hpp)

# A folder that needs more libraries names them in its own libraries.cmake.
file(GLOB folder_libraries CONFIGURE_DEPENDS */libraries.cmake)
foreach(file IN LISTS folder_libraries)
    include(${file})
endforeach()
