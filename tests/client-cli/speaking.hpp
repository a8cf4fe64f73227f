// Sets the process's language, or its locale, for the length of a scope.
#pragma once

#include <clocale>

#include "sebaris/cli/text/language.hpp"

namespace sebaris::cli {

class Speaking {
public:
    explicit Speaking(Language spoken) { set_language(spoken); }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
    ~Speaking() { set_language(Language::english); }
};

// NOLINTBEGIN(concurrency-mt-unsafe): these tests have one thread.
class InUnicodeLocale {
public:
    InUnicodeLocale() { std::setlocale(LC_CTYPE, "C.UTF-8"); }
    InUnicodeLocale(const InUnicodeLocale&) = delete;
    InUnicodeLocale& operator=(const InUnicodeLocale&) = delete;
    ~InUnicodeLocale() { std::setlocale(LC_CTYPE, "C"); }
};
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace sebaris::cli
