if(EMSCRIPTEN)
    # A page has no threads, so the program defines the loops of parallel.hpp.
    set_property(SOURCE core/parallel.cpp PROPERTY HEADER_FILE_ONLY ON)
    find_package(FastFloat REQUIRED)
    target_link_libraries(${target} PRIVATE FastFloat::fast_float)
else()
    find_package(TBB REQUIRED)
    target_link_libraries(${target} PRIVATE TBB::tbb)
endif()

# utfcpp is all headers, so users of the installed library do not need it.
find_path(HULLSCOPE_UTFCPP utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(${target} SYSTEM PRIVATE ${HULLSCOPE_UTFCPP})
