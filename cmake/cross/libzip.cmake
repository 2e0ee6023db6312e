# libzip with deflate alone. Its own build would spend longer on testing the compiler than this does on compiling.
block()
    foreach(feature HAVE_FILENO HAVE_FSEEKO HAVE_FTELLO HAVE_SNPRINTF HAVE_STDBOOL_H HAVE_STRCASECMP HAVE_STRDUP
            HAVE_STRINGS_H HAVE_STRTOLL HAVE_STRTOULL HAVE_UNISTD_H ZIP_STATIC)
        set(${feature} ON)
    endforeach()
    set(SIZEOF_OFF_T 8)
    set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
    set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
    set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
    foreach(bits 8 16 32 64)
        set(ZIP_INT${bits}_T int${bits}_t)
        set(ZIP_UINT${bits}_T uint${bits}_t)
    endforeach()
    configure_file(${source}/cmake-config.h.in generated/libzip/config.h)
    configure_file(${source}/cmake-zipconf.h.in include/zipconf.h)
    file(CREATE_LINK ${source}/lib/zip.h ${prefix}/include/zip.h SYMBOLIC)

    # The end of its build script writes zip_err_str.c.
    set(PROJECT_SOURCE_DIR ${source})
    file(READ ${source}/lib/CMakeLists.txt script)
    string(REGEX MATCH "# create zip_err_str.*" script "${script}")
    cmake_language(EVAL CODE "${script}")
endblock()

if(WIN32)
    set(other_systems "uwp|unix|mkstempm|stdio_named")
else()
    set(other_systems "uwp|win32")
endif()
library(zip SOURCES lib/*.c ${prefix}/zip_err_str.c WITHOUT "${other_systems}|crypto|aes|bzip2|xz"
    INCLUDE lib ${prefix}/generated/libzip DEFINE _FILE_OFFSET_BITS=64 LINK z)
pkg_config_module(libzip ${prefix}/include "-lzip -lz")
