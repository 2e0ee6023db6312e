target_compile_definitions(${target} PRIVATE HULLSCOPE_SOURCE="${PROJECT_SOURCE_DIR}")
