find_package(PkgConfig REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json PkgConfig::stb)
