# Makes hullscope::NAME from FOLDERS. A folder that needs more libraries names them in its own libraries.cmake, for the
# target ${target}. HEADERS are the public ones: they are installed, and code that uses them keeps compiling in later
# releases.
function(hullscope_library name)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "" "FOLDERS;HEADERS")
    set(target hullscope_${name})
    add_library(${target} STATIC)
    add_library(hullscope::${name} ALIAS ${target})
    hullscope_compile_options(${target})
    hullscope_precompile_headers(${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    if(NOT EMSCRIPTEN)
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()
    target_sources(${target} INTERFACE FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${library_HEADERS})
    foreach(folder IN LISTS library_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        target_sources(${target} PRIVATE ${sources})
        file(GLOB libraries CONFIGURE_DEPENDS ${folder}/libraries.cmake)
        if(libraries)
            include(${libraries})
        endif()
    endforeach()
endfunction()

find_package(glm REQUIRED)
find_package(fmt REQUIRED)

set(geometry_headers
    core/deprecated.hpp core/error.hpp core/progress.hpp core/vec.hpp
    mesh/appearance.hpp mesh/cutouts.hpp mesh/material.hpp mesh/mesh.hpp mesh/seams.hpp mesh/soup.hpp
    shapes/bounds.hpp shapes/pose.hpp shapes/shape.hpp
    hull/checks.hpp hull/coarse_hull.hpp hull/convex_hull.hpp hull/history.hpp hull/quickhull.hpp
    hull/refining_hull.hpp hull/steps.hpp
    topology/loops.hpp topology/near_seam.hpp topology/openings.hpp topology/topology.hpp
    collision/broad_phase.hpp collision/detection.hpp collision/gjk.hpp collision/time_of_impact.hpp
    debug_draw/draw_list.hpp)
hullscope_library(geometry FOLDERS core mesh shapes hull topology collision decompose debug_draw
    HEADERS ${geometry_headers})
target_include_directories(hullscope_geometry PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(hullscope_geometry PUBLIC glm::glm PRIVATE fmt::fmt)

if(HULLSCOPE_GEOMETRY_ONLY)
    return()
endif()

hullscope_library(engine FOLDERS io export lod report HEADERS ${geometry_headers}
    io/import.hpp io/load.hpp
    lod/lod.hpp lod/rules.hpp lod/shading.hpp
    report/measures.hpp report/report.hpp report/units.hpp)
target_link_libraries(hullscope_engine PUBLIC hullscope::geometry PRIVATE fmt::fmt)

file(GLOB_RECURSE light_sources export/*.cpp lod/*.cpp report/*.cpp)
list(FILTER light_sources EXCLUDE REGEX # these go through every triangle or texel
    "/(lod/(reduce|detail/stencil)|report/(measures|thumbnail|weld_trial)|export/png)\\.cpp$")
hullscope_optimise_lightly(${light_sources} io/formats/gltf/materials.cpp io/formats/obj/materials.cpp
    io/formats/points/code.cpp)
