# Gathers notices.txt: the copyright and licence of all that a cross build links or embeds.
set(notices "hullscope includes the following works, each under its own terms.\n")
set_property(GLOBAL PROPERTY notices "${notices}")

function(add_notice title file)
    file(READ ${file} text)
    string(REPEAT "=" 80 rule)
    set_property(GLOBAL APPEND_STRING PROPERTY notices "\n${rule}\n${title}\n${rule}\n\n${text}")
endfunction()

# Debian's copyright files only refer to the commonest licences, so their texts follow.
function(write_notices)
    get_property(text GLOBAL PROPERTY notices)
    string(REGEX MATCHALL "/usr/share/common-licenses/[-+.A-Za-z0-9]*[A-Za-z0-9]" licences "${text}")
    list(REMOVE_DUPLICATES licences)
    list(SORT licences)
    foreach(licence IN LISTS licences)
        add_notice(${licence} ${licence})
    endforeach()
    get_property(text GLOBAL PROPERTY notices)
    file(CONFIGURE OUTPUT notices.txt CONTENT "@text@" @ONLY)
endfunction()
