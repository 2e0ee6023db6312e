# The functions with which CMakeLists.txt lists the libraries. The build folder itself is the prefix, so nothing is installed.
set(prefix ${PROJECT_BINARY_DIR})
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${prefix}/lib)
file(MAKE_DIRECTORY ${prefix}/include)

# Fetches a Debian source package, and sets ${source} to its folder.
function(debian_source package)
    set(source ${prefix}/sources/${package})
    if(NOT EXISTS ${source})
        message(NOTICE "Fetching Debian's source of ${package}")
        execute_process(COMMAND ${PROJECT_SOURCE_DIR}/fetch_source ${package} ${prefix}/sources COMMAND_ERROR_IS_FATAL ANY)
    endif()
    add_notice(${package} ${source}/debian/copyright)
    set(source ${source} PARENT_SCOPE)
endfunction()

# Takes these files or folders of /usr/include from an installed package, whose headers suit any system.
function(debian_headers package)
    foreach(name IN LISTS ARGN)
        file(CREATE_LINK /usr/include/${name} ${prefix}/include/${name} SYMBOLIC)
    endforeach()
    add_notice(${package} /usr/share/doc/${package}/copyright)
endfunction()

# Makes the target NAME, which find_package(NAME) offers as the target AS. Its sources are those in ${source} that match
# a pattern of SOURCES and not the expression WITHOUT, or else the text CODE. With neither, it is all headers.
function(library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "AS;WITHOUT;CODE" "SOURCES;INCLUDE;DEFINE;LINK;OPTIONS")
    list(TRANSFORM arg_SOURCES PREPEND ${source}/ REGEX "^[^/]")
    list(TRANSFORM arg_INCLUDE PREPEND ${source}/ REGEX "^[^/]")
    if(arg_SOURCES)
        file(GLOB files ${arg_SOURCES})
    elseif(arg_CODE)
        set(files ${prefix}/generated/${name}.cpp)
        file(CONFIGURE OUTPUT ${files} CONTENT "${arg_CODE}\n")
    endif()
    if(arg_WITHOUT)
        list(FILTER files EXCLUDE REGEX "(${arg_WITHOUT})[^/]*$")
    endif()

    if(files)
        add_library(${name} STATIC ${files})
        target_compile_definitions(${name} PRIVATE ${arg_DEFINE})
        target_compile_options(${name} PRIVATE ${arg_OPTIONS})
        target_include_directories(${name} PUBLIC ${arg_INCLUDE} ${prefix}/include)
        target_link_libraries(${name} PUBLIC ${arg_LINK})
    else()
        add_library(${name} INTERFACE)
        target_include_directories(${name} INTERFACE ${prefix}/include)
    endif()
    if(NOT arg_AS)
        set(arg_AS ${name}::${name})
    endif()
    set_target_properties(${name} PROPERTIES EXPORT_NAME ${arg_AS})
    set_property(GLOBAL APPEND PROPERTY libraries ${name})
    file(CONFIGURE OUTPUT lib/cmake/${name}/${name}Config.cmake CONTENT "include(\"${prefix}/targets.cmake\")\n")
    file(CONFIGURE OUTPUT lib/cmake/${name}/${name}ConfigVersion.cmake CONTENT "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
endfunction()

# Offers a library to pkg_check_modules too.
function(pkg_config_module name include_folder libraries)
    file(CONFIGURE OUTPUT lib/pkgconfig/${name}.pc CONTENT
         "Name: ${name}\nDescription:\nVersion: 0\nCflags: \"-I${include_folder}\"\nLibs: \"-L${prefix}/lib\" ${libraries}\n")
endfunction()
