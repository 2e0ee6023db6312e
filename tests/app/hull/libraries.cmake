find_package(PkgConfig REQUIRED)
pkg_check_modules(test_stb REQUIRED IMPORTED_TARGET stb)
target_link_libraries(${target} PRIVATE PkgConfig::test_stb)
