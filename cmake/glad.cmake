# Generates the OpenGL 3.3 loader, as the target hullscope_glad. --reproducible keeps glad off the network.
find_program(HULLSCOPE_GLAD glad REQUIRED)
set(glad_folder ${PROJECT_BINARY_DIR}/generated/glad)
add_custom_command(
    OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${HULLSCOPE_GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_folder} c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_library(hullscope_glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(hullscope_glad SYSTEM PUBLIC ${glad_folder}/include)
