# A sanitized library cannot be linked into an ordinary program.
if(SEBARIS_SANITIZE)
    return()
endif()

function(sebaris_packaging_test name)
    add_test(NAME packaging.${name}
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" "${PROJECT_BINARY_DIR}")
    set_tests_properties(packaging.${name} PROPERTIES
        LABELS packaging TIMEOUT 900 SKIP_RETURN_CODE 77 ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
endfunction()

sebaris_packaging_test(debian_package)
sebaris_packaging_test(fetch_content)
sebaris_packaging_test(find_package)

# Both write the build folder's install manifest.
set_tests_properties(packaging.debian_package packaging.find_package PROPERTIES
    RESOURCE_LOCK install_manifest)

# Never built here. It puts the consumer among the compile commands, for editors and clang-tidy.
add_library(packaging_consumer OBJECT EXCLUDE_FROM_ALL consumer/main.cpp)
target_link_libraries(packaging_consumer PRIVATE sebaris::ai)
