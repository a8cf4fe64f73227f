// The files of puzzles/, for the programs that have them compiled in.
#include <array>

#include "sebaris/learn/puzzle_bank.hpp"

namespace sebaris::learn {

std::string_view part_0();
std::string_view part_1();
std::string_view part_2();
std::string_view part_3();
std::string_view part_4();
std::string_view part_5();
std::string_view part_6();
std::string_view part_7();
std::string_view part_8();
std::string_view part_9();

std::string_view part_text(int part) {
    constexpr std::array texts{part_0, part_1, part_2, part_3, part_4,
                               part_5, part_6, part_7, part_8, part_9};
    static_assert(texts.size() == puzzle_part_count);
    return part >= 0 && part < puzzle_part_count ? texts[part]() : "";
}

}  // namespace sebaris::learn
