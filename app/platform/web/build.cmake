# Links the program as WebAssembly, and packs it with the page into one HTML file.
set(here ${CMAKE_CURRENT_LIST_DIR})
find_program(HULLSCOPE_ESBUILD esbuild REQUIRED)
foreach(style Regular SemiBold)
    find_file(HULLSCOPE_INTER_${style} Inter-${style}.otf PATHS /usr/share/fonts/opentype/inter
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
endforeach()
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
target_link_libraries(hullscope_app PRIVATE PkgConfig::stb)
target_include_directories(hullscope_app PRIVATE ${here})

# The page hands over its functions when it starts the program. The linker needs only their names.
file(READ ${here}/bridge.hpp bridge)
string(REGEX MATCHALL "page_[a-z_]+" imports "${bridge}")
list(JOIN imports "() {}, " imports)
file(CONFIGURE OUTPUT imports.js CONTENT "addToLibrary({@imports@() {}});\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${here}/bridge.hpp)
set_property(TARGET hullscope APPEND PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/imports.js)

# Above -O1 Binaryen would go over it all again, for minutes.
target_link_options(hullscope PRIVATE -O1 -fwasm-exceptions -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=64MB -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0
    -sMODULARIZE -sEXPORT_NAME=createHullscope -sENVIRONMENT=web,worker -sINVOKE_RUN=0
    -sEXPORTED_RUNTIME_METHODS=callMain,FS,ENV,HEAPU8,HEAP32,UTF8ToString,stackSave,stackRestore
    --js-library=${CMAKE_CURRENT_BINARY_DIR}/imports.js
    --embed-file=${HULLSCOPE_INTER_Regular}@/fonts/regular --embed-file=${HULLSCOPE_INTER_SemiBold}@/fonts/bold)

file(GLOB page CONFIGURE_DEPENDS ${here}/page/*)
set(html ${PROJECT_BINARY_DIR}/hullscope.html)
set(icon ${PROJECT_SOURCE_DIR}/assets/desktop/hullscope.svg)
add_custom_command(OUTPUT ${html}
    COMMAND ${HULLSCOPE_ESBUILD} ${here}/page/main.ts --bundle --target=es2022 --log-level=warning --outfile=page.js
    COMMAND ${here}/pack ${html} page.js $<TARGET_FILE:hullscope> ${icon} ${HULLSCOPE_NOTICES}
    DEPENDS hullscope ${page} ${here}/pack ${icon} ${HULLSCOPE_NOTICES}
    COMMENT "Packing hullscope.html"
    VERBATIM)
add_custom_target(hullscope_package DEPENDS ${html})
