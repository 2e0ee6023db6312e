find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
target_link_libraries(${target} PRIVATE PkgConfig::libzip)
