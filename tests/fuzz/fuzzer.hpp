// What a fuzzer has to define, and how it says that a promise is broken.
#pragma once

#include <cstdlib>
#include <iostream>
#include <string_view>

namespace sebaris::fuzz {

void check(std::string_view input);

inline void require(bool holds, std::string_view promise, std::string_view evidence = "") {
    if (holds) return;

    std::cerr << "Broken: " << promise << '\n' << evidence << '\n';
    std::abort();
}

}  // namespace sebaris::fuzz
