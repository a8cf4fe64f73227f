# Finds what the browser app's build needs: npm, and a clang that can link WebAssembly.

set(web_advice "scripts/build installs what is needed; -DSEBARIS_WEB=OFF builds without the app.")

find_program(SEBARIS_NPM npm)
if(NOT SEBARIS_NPM)
    message(FATAL_ERROR "The browser app needs Node.js 18 or later, and npm. ${web_advice}")
endif()

# Several versions of clang may be installed, and only some with their WebAssembly libraries.
function(sebaris_find_wasm_compiler)
    set(probe "${CMAKE_CURRENT_BINARY_DIR}/probe")
    file(WRITE "${probe}.cpp" "#include <string>\nint main() { return std::stoi(\"0\"); }\n")

    set(names clang++-19 clang++)
    foreach(version RANGE 16 30)
        list(INSERT names 1 clang++-${version})
    endforeach()

    foreach(name IN LISTS names)
        unset(clang)
        find_program(clang ${name} NO_CACHE)
        if(NOT clang)
            continue()
        endif()

        execute_process(
            COMMAND "${clang}" --target=wasm32-wasi -fno-exceptions
                "${probe}.cpp" -o "${probe}.wasm"
            RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)
        if(NOT failure)
            set(SEBARIS_WASM_COMPILER "${clang}" CACHE FILEPATH "The clang++ for WebAssembly")
            return()
        endif()
    endforeach()

    message(FATAL_ERROR
        "The browser app needs a clang++ that links for wasm32-wasi. On Debian: clang-19 lld-19 "
        "wasi-libc libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32. ${web_advice}")
endfunction()

if(NOT SEBARIS_WASM_COMPILER)
    sebaris_find_wasm_compiler()
endif()
