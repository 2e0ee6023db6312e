# The Windows program: its system libraries, what is built into it, and its zip.
enable_language(RC)
find_program(HULLSCOPE_RSVG rsvg-convert REQUIRED)
find_program(HULLSCOPE_ICOTOOL icotool REQUIRED)
find_path(HULLSCOPE_INTER Inter-Regular.otf PATHS /usr/share/fonts/opentype/inter NO_CMAKE_FIND_ROOT_PATH REQUIRED)
target_link_libraries(hullscope_app PRIVATE dwrite)

set(drawing ${PROJECT_SOURCE_DIR}/assets/desktop/hullscope.svg)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/hullscope.ico)
foreach(size 16 20 24 32 40 48 64 256)
    add_custom_command(OUTPUT icon-${size}.png DEPENDS ${drawing} VERBATIM
        COMMAND ${HULLSCOPE_RSVG} -w ${size} -h ${size} -o icon-${size}.png ${drawing})
    list(APPEND pictures icon-${size}.png)
endforeach()
list(TRANSFORM pictures PREPEND --raw= AT -1 OUTPUT_VARIABLE icon_parts) # the largest stays a PNG
add_custom_command(OUTPUT ${icon} DEPENDS ${pictures} VERBATIM COMMAND ${HULLSCOPE_ICOTOOL} -c -o ${icon} ${icon_parts})

set(manifest ${CMAKE_CURRENT_LIST_DIR}/hullscope.manifest)
configure_file(${CMAKE_CURRENT_LIST_DIR}/resources.rc.in resources.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/resources.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
add_library(hullscope_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/resources.rc ${icon})

# Every thread gets the 8 MB of stack that it has on Linux, for which the readers' limits on nesting are set.
add_library(hullscope_windows_program INTERFACE)
target_link_options(hullscope_windows_program INTERFACE LINKER:--stack,8388608 $<$<CONFIG:Release>:-s>)
target_link_libraries(hullscope PRIVATE hullscope_windows_program hullscope_resources)

set(name hullscope-${PROJECT_VERSION}-windows)
set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/${name}.zip VERBATIM
    DEPENDS hullscope ${HULLSCOPE_NOTICES} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/assets/rules.toml ${manual}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/docs ${folder}/docs
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:hullscope> ${HULLSCOPE_NOTICES} ${PROJECT_SOURCE_DIR}/README.md
            ${PROJECT_SOURCE_DIR}/assets/rules.toml ${folder}
    COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_BINARY_DIR}/${name}.zip --format=zip ${name})
add_custom_target(hullscope_package DEPENDS ${PROJECT_BINARY_DIR}/${name}.zip)
