find_package(tomlplusplus REQUIRED)
target_link_libraries(hullscope_engine PRIVATE tomlplusplus::tomlplusplus)
hullscope_embed(hullscope_engine ${PROJECT_SOURCE_DIR}/assets/rules.toml)
