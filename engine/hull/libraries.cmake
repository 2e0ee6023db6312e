find_package(hwy REQUIRED)
target_link_libraries(${target} PRIVATE hwy::hwy)

# After a precompiled header, GCC 12 cannot compile Highway's intrinsics without optimisation.
set_property(SOURCE hull/detail/direction_map.cpp hull/detail/point_block.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)

# On Windows GCC aligns the stack to 16 bytes only, and yet spills wider vectors with aligned moves (GCC bug 54412).
if(MINGW)
    set_property(SOURCE hull/detail/direction_map.cpp hull/detail/point_block.cpp APPEND PROPERTY COMPILE_OPTIONS
        -Wa,-muse-unaligned-vector-move)
endif()

# Highway 1.0 has no vectors of doubles for WebAssembly. The compiler makes real ones of those that it emulates.
if(EMSCRIPTEN)
    set_property(SOURCE hull/detail/direction_map.cpp APPEND PROPERTY COMPILE_OPTIONS -msimd128)
    set_property(SOURCE hull/detail/point_block.cpp APPEND PROPERTY COMPILE_OPTIONS -msimd128 -DHWY_COMPILE_ONLY_EMU128)
endif()
