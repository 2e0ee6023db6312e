# Compiles text files into a target. For shaders/mesh.vert, `#include "embedded/shaders/mesh.vert.inc"` expands to a
# string literal of the file's text.
function(hullscope_embed target)
    foreach(file IN LISTS ARGN)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${file})
        file(READ ${file} text)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${name}.inc
             CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    endforeach()
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
