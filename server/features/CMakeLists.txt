# sebaris_feature(NAME [PUBLIC ...] [PRIVATE ...]) makes sebaris::NAME. A feature sees the core and
# the features that it names, and no driver of the store.
function(sebaris_feature name)
    sebaris_library(${name} PUBLIC sebaris::core ${ARGN})
    target_include_directories(sebaris_${name} PRIVATE src)
    sebaris_join_across_folders(sebaris_${name})
    target_link_libraries(sebaris_features PUBLIC sebaris::${name})
endfunction()

include(headings.cmake)

sebaris_library(features SOURCES features.cpp)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt$" "")
foreach(folder IN LISTS folders)
    add_subdirectory("${folder}")
endforeach()
