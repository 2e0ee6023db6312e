# The libraries that only Linux has.
find_package(Fontconfig REQUIRED)
find_package(OpenGL COMPONENTS EGL)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)
target_link_libraries(hullscope_app PRIVATE Fontconfig::Fontconfig PkgConfig::pango PkgConfig::cgif)
set_property(SOURCE render/gif.cpp APPEND PROPERTY COMPILE_DEFINITIONS HULLSCOPE_HAS_CGIF)
if(TARGET OpenGL::EGL)
    target_link_libraries(hullscope_app PRIVATE OpenGL::EGL)
    set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/offscreen_context.cpp
        PROPERTIES COMPILE_DEFINITIONS HULLSCOPE_HAS_EGL)
endif()
