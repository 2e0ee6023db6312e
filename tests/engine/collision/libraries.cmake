find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet-float64)
target_link_libraries(${target} PRIVATE PkgConfig::bullet)
