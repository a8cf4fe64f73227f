#include "sebaris/cli/text/verbs.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/text/plain.hpp"

namespace sebaris::cli {
namespace {

/// A verb's phrase lists its words, with commas between them. The first is the one shown.
std::vector<std::string> words_in(const std::string& list) {
    std::vector<std::string> words;
    std::istringstream stream(list);
    for (std::string word; std::getline(stream, word, ',');) {
        words.emplace_back(trimmed(word));
    }
    return words;
}

std::optional<TypedCommand> command_in(Language spoken, std::string_view typed) {
    const std::string whole = lowered(typed);
    const std::string first = whole.substr(0, whole.find(' '));

    for (const Verb verb : values_of<Verb>()) {
        const std::string& head = takes_text(verb) ? first : whole;
        const std::string key = "verb." + std::string(name_of(verb));
        const auto words = words_in(lowered(phrase_in(spoken, key).value_or("")));
        if (std::ranges::count(words, head) > 0) {
            return TypedCommand{.verb = verb,
                                .text = std::string(trimmed(typed.substr(head.size())))};
        }
    }
    return std::nullopt;
}

}  // namespace

Names names_of(Verb /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"yes",      "no",       "quit",      "back",  "help",     "board",   "next",
         "previous", "undo",     "resign",    "again", "hint",     "review",  "pass",
         "black",    "white",    "place_two", "keep",  "swap",     "declare", "propose",
         "pick",     "abort",    "claim",     "draw",  "takeback", "rematch", "accept",
         "decline",  "withdraw", "say",       "mute",  "unmute",   "block",   "report"});
    static_assert(names.size() == static_cast<std::size_t>(Verb::report) + 1);
    return names;
}

std::string word_for(Verb verb) {
    return words_in(phrase::for_verb(name_of(verb))).front();
}

std::optional<TypedCommand> parse_command(std::string_view typed) {
    auto languages = values_of<Language>();
    std::iter_swap(languages.begin(), std::ranges::find(languages, language()));

    for (const Language each : languages) {
        if (auto command = command_in(each, trimmed(typed))) return command;
    }
    return std::nullopt;
}

}  // namespace sebaris::cli
