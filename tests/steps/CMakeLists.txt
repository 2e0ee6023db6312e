# Built only on request, by ./run check steps.
find_package(fmt REQUIRED)
add_executable(print_steps print_steps.cpp)
hullscope_compile_options(print_steps)
target_link_libraries(print_steps PRIVATE hullscope::geometry fmt::fmt)
if(EMSCRIPTEN)
    target_link_options(print_steps PRIVATE -O1 -sENVIRONMENT=node -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)
endif()
