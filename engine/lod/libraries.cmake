find_package(tomlplusplus REQUIRED)
target_link_libraries(${target} PRIVATE tomlplusplus::tomlplusplus)
hullscope_embed(${target} ${PROJECT_SOURCE_DIR}/assets/rules.toml)
