# utfcpp is all headers, so users of the engine do not need it.
find_path(HULLSCOPE_UTFCPP utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(hullscope_engine SYSTEM PRIVATE ${HULLSCOPE_UTFCPP})
