// Gives any bytes to the Gomocup program, line by line.
#include <algorithm>
#include <array>
#include <sstream>

#include "brain.hpp"
#include "fuzzer.hpp"
#include "inbox.hpp"

namespace sebaris::fuzz {
namespace {

constexpr int most_lines = 200;

bool is_known_answer(const std::string& answer) {
    const pbrain::Words words = pbrain::words_of(answer);
    const auto is_coordinate = [](const std::string& word) {
        const std::int64_t number = pbrain::parse_number(word).value_or(-1);
        return number >= 0 && number < BoardSize::largest;
    };
    const auto begins = [&](std::string_view start) { return answer.starts_with(start); };
    const std::array starts{"OK", "ERROR ", "UNKNOWN ", "SWAP", "FORBID ", "name="};
    return std::ranges::any_of(starts, begins) ||
           (!words.empty() && words.size() % 2 == 0 && std::ranges::all_of(words, is_coordinate));
}

}  // namespace

void check(std::string_view input) {
    std::istringstream in{std::string(input)};
    pbrain::Inbox inbox(in);
    // It is always hurried and has little memory, so that the time goes into the protocol.
    pbrain::Brain brain(pbrain::Limits(0), [] { return true; });

    for (int lines = 0; lines < most_lines && !brain.has_ended(); ++lines) {
        const auto line = inbox.next();
        if (!line) break;

        if (const auto answer = brain.answer(*line)) {
            const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
            require(std::ranges::all_of(*answer, is_plain), "an answer is one plain line", *answer);
            require(is_known_answer(*answer), "an answer is one of the protocol's", *answer);
        }
    }
}

}  // namespace sebaris::fuzz
