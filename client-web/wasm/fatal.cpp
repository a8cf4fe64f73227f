// Ends a module on a fatal error. The libraries' own way would bring in all of `printf`, which is a
// third of the smallest module, to write a message that has nowhere to go.
#include <string>

#ifdef _LIBCPP_VERSION

// The name is libc++'s, which lets a program replace it, and some versions declare it `noexcept`.
void std::__libcpp_verbose_abort(const char*,
                                 ...) noexcept(noexcept(std::__libcpp_verbose_abort(""))) {
    __builtin_trap();
}

/// The same for libc++abi.
extern "C" void abort_message(const char*, ...) {
    __builtin_trap();
}

#endif
