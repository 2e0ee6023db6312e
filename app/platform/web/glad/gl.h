// Stands in for the loader that glad generates. WebGL 2's functions are linked, so there is nothing to load.
#pragma once

#include <GLES3/gl3.h>

#define GLAD_GL_VERSION_3_3 1
#define GL_PROGRAM_POINT_SIZE 0x8642

inline int gladLoadGL(void (*(* /*find*/)(const char*))()) {
    return 1;
}

/// Browsers need not wait in glFinish, but to read a pixel they must.
inline void finish_by_reading() {
    GLubyte pixel[4];
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
}

#define glFinish finish_by_reading
