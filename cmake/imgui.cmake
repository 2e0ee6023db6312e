# Finds Dear ImGui with its GLFW and OpenGL 3 back ends, as the target hullscope_imgui. Debian describes it to
# pkg-config; conda-forge and vcpkg describe it to CMake.
add_library(hullscope_imgui INTERFACE)
find_package(imgui CONFIG QUIET)
if(imgui_FOUND)
    target_link_libraries(hullscope_imgui INTERFACE imgui::imgui)
else()
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
    find_path(HULLSCOPE_IMGUI_BACKENDS imgui_impl_glfw.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
    target_include_directories(hullscope_imgui SYSTEM INTERFACE ${HULLSCOPE_IMGUI_BACKENDS})
    target_link_libraries(hullscope_imgui INTERFACE PkgConfig::imgui glfw ${CMAKE_DL_LIBS})
endif()
