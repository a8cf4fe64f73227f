# Builds the WebAssembly modules and the app, and writes them out as C++ for sebaris::site.

# Nothing links this: it puts the modules' sources before the linter and the editor.
add_library(sebaris_wasm_sources OBJECT EXCLUDE_FROM_ALL)
target_link_libraries(sebaris_wasm_sources PRIVATE sebaris::learn sebaris::records)
sebaris_compile(sebaris_wasm_sources wasm)

if(NOT SEBARIS_WEB)
    return()
endif()

include(WebTools)

set(here "${CMAKE_CURRENT_SOURCE_DIR}")
set(out "${CMAKE_CURRENT_BINARY_DIR}")

file(GLOB_RECURSE wasm_inputs CONFIGURE_DEPENDS
    wasm/* "${PROJECT_SOURCE_DIR}/common/rules/*" "${PROJECT_SOURCE_DIR}/common/ai/*"
    "${PROJECT_SOURCE_DIR}/common/learn/*" "${PROJECT_SOURCE_DIR}/common/records/*"
    "${PROJECT_SOURCE_DIR}/cmake/*")

# sebaris_wasm_build(FOLDER SIMD MODULE...) builds wasm/ in a folder of its own. The flags that a
# user chose for the native compiler stay out of it.
function(sebaris_wasm_build folder simd)
    list(TRANSFORM ARGN PREPEND "${out}/wasm/" OUTPUT_VARIABLE modules)
    add_custom_command(
        OUTPUT ${modules}
        COMMAND "${CMAKE_COMMAND}" -S "${here}/wasm" -B "${out}/${folder}" -G "${CMAKE_GENERATOR}"
            --log-level=WARNING --toolchain "${here}/wasm/toolchain.cmake"
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS= -DCMAKE_EXE_LINKER_FLAGS=
            "-DCMAKE_CXX_COMPILER=${SEBARIS_WASM_COMPILER}"
            "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
            "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=${out}/wasm"
            -DSEBARIS_WASM_SIMD=${simd} -DSEBARIS_UNITY=${SEBARIS_UNITY}
            -DSEBARIS_WERROR=${SEBARIS_WERROR}
        COMMAND "${CMAKE_COMMAND}" --build "${out}/${folder}" --parallel 1
        COMMAND "${CMAKE_COMMAND}" -E touch_nocreate ${modules}
        DEPENDS ${wasm_inputs}
        COMMENT "Compiling to WebAssembly (${folder})"
        VERBATIM)
    set(wasm_modules ${wasm_modules} ${modules} PARENT_SCOPE)
endfunction()

sebaris_wasm_build(portable OFF rules.wasm engine.wasm records.wasm)
sebaris_wasm_build(simd ON engine-simd.wasm)

set(installed_packages "${here}/node_modules/.package-lock.json")
add_custom_command(
    OUTPUT "${installed_packages}"
    COMMAND "${SEBARIS_NPM}" ci --include=dev --ignore-scripts --no-audit --no-fund
    DEPENDS package-lock.json
    WORKING_DIRECTORY "${here}"
    COMMENT "Installing the browser app's packages"
    VERBATIM)

file(GLOB_RECURSE app_inputs CONFIGURE_DEPENDS src/* public/* vite/*
    "${PROJECT_SOURCE_DIR}/translations/*.json")
list(FILTER app_inputs EXCLUDE REGEX "\\.generated\\.ts$|/translations/[^/]+/terminal/")
add_custom_command(
    OUTPUT "${out}/bundle.cpp"
    COMMAND "${CMAKE_COMMAND}" -E env "SEBARIS_WEB_BUILD=${out}"
        "${SEBARIS_NPM}" run --silent build -- --logLevel warn
    DEPENDS ${app_inputs} ${wasm_modules} "${installed_packages}"
        index.html tsconfig.json vite.config.ts
    WORKING_DIRECTORY "${here}"
    COMMENT "Building the browser app"
    VERBATIM)

add_library(sebaris_web_bundle OBJECT "${out}/bundle.cpp")
target_include_directories(sebaris_web_bundle PRIVATE "${PROJECT_SOURCE_DIR}/server/site/include")
