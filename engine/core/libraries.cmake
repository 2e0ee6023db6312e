find_package(TBB REQUIRED)
target_link_libraries(${target} PRIVATE TBB::tbb)

# utfcpp is all headers, so users of the installed library do not need it.
find_path(HULLSCOPE_UTFCPP utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(${target} SYSTEM PRIVATE ${HULLSCOPE_UTFCPP})
