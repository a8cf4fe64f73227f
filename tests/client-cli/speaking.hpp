// Sets the process's language for the length of a scope.
#pragma once

#include "sebaris/cli/text/language.hpp"

namespace sebaris::cli {

class Speaking {
public:
    explicit Speaking(Language spoken) { set_language(spoken); }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
    ~Speaking() { set_language(Language::english); }
};

}  // namespace sebaris::cli
