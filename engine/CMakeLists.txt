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

# A folder that needs more libraries names them in its own libraries.cmake.
file(GLOB folder_libraries CONFIGURE_DEPENDS */libraries.cmake)
foreach(file IN LISTS folder_libraries)
    include(${file})
endforeach()
