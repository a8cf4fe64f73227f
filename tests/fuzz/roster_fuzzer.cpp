// Reads any bytes as a class's roster.
#include "sebaris/clubs/real_name.hpp"
#include "sebaris/clubs/roster.hpp"
#include "sebaris/text/tidy.hpp"

#include "fuzzer.hpp"

namespace sebaris::fuzz {

void check(std::string_view input) {
    namespace clubs = server::clubs;

    for (const char* encoding : {"", "windows-1252"}) {
        const auto names = clubs::read_roster(input, encoding);
        if (!names) {
            const int line = names.error().line;
            require(line >= 1 && line <= std::ssize(input) + 1, "a fault names one of the lines");
            require(!names.error().sentence().empty(), "a fault has a sentence");
            continue;
        }

        require(!names->empty(), "a roster has a name");
        for (const std::string& name : *names) {
            require(clubs::is_real_name(name), "each name is a real name", name);
            require(text::tidied(name) == name, "each name is tidy", name);
        }
    }
}

}  // namespace sebaris::fuzz
