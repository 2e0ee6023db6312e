# Built only on request, by ./run bench.
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON)
set(CGAL_DATA_DIR unused)
find_package(CGAL REQUIRED)
find_package(X11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET qhull_r bullet)

# The peers are compiled as the engine is, not as the tests are.
set_property(DIRECTORY PROPERTY COMPILE_OPTIONS "")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hullscope_bench EXCLUDE_FROM_ALL ${sources} ../app/window/desktop.cpp ../engine/hull/cgal_peer.cpp)
hullscope_compile_options(hullscope_bench)
target_link_libraries(hullscope_bench PRIVATE test_harness CGAL::CGAL PkgConfig::peers X11::X11)
set_source_files_properties(peers.cpp PROPERTIES COMPILE_OPTIONS -w)
set_source_files_properties(../engine/hull/cgal_peer.cpp PROPERTIES COMPILE_OPTIONS "-O1;-w")
set_property(SOURCE decompose_bench.cpp PROPERTY COMPILE_DEFINITIONS
    HULLSCOPE_COACD_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/run_coacd.py")
add_dependencies(hullscope_bench hullscope)
