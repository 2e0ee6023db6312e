find_package(Python3 REQUIRED COMPONENTS Interpreter)
target_compile_definitions(${target} PRIVATE HULLSCOPE_PYTHON="${Python3_EXECUTABLE}"
    HULLSCOPE_UNREAL_STAND_IN="${CMAKE_CURRENT_LIST_DIR}/stand_in")
