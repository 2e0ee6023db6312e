# The toolchain for WebAssembly: the Emscripten that `./run web` installs in the build folder.
if(NOT HULLSCOPE_EMSCRIPTEN)
    message(FATAL_ERROR "HULLSCOPE_EMSCRIPTEN must name Emscripten's folder, which holds emcc")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES HULLSCOPE_EMSCRIPTEN)
include(${HULLSCOPE_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_C_FLAGS_INIT -fwasm-exceptions)
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)
include(${CMAKE_CURRENT_LIST_DIR}/prefix.cmake)
