// `puzzle`, and `lesson` beside it.
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/lessons.hpp"
#include "sebaris/cli/phrases/progress.hpp"
#include "sebaris/learn/lessons.hpp"
#include "sebaris/learn/puzzles.hpp"

#include "commands/command.hpp"
#include "screens/learning/lesson_screen.hpp"
#include "screens/learning/puzzle_screen.hpp"
#include "screens/online/lookout.hpp"

namespace sebaris::cli {
namespace {

Option number_argument(const std::string& help, std::size_t most) {
    Option option = number_option("NUMBER", help, 1, static_cast<std::int64_t>(most));
    option.value.clear();
    return option;
}

Attempt<> puzzle(Client& client, const Arguments& arguments) {
    if (auto apart = arguments.keep_apart("--grade", {"NUMBER", "--mine"}); !apart) return apart;
    if (auto apart = arguments.keep_apart("--daily", {"--rated"}); !apart) return apart;
    for (const char* chosen : {"--daily", "--rated"}) {
        if (auto apart = arguments.keep_apart(chosen, {"NUMBER", "--grade", "--mine"}); !apart)
            return apart;
    }

    client.refresh_progress();
    if (arguments.has("--list")) {
        print(describe_puzzle_progress(client.progress()));
        return Done{};
    }

    client.open_screens();
    Lookout lookout(client, Lookout::Answered::by_command);
    if (arguments.has("--daily")) return solve_daily_puzzle(client);
    if (arguments.has("--rated")) return solve_rated_puzzles(client);
    return solve_puzzles(client, {.is_own = arguments.has("--mine"),
                                  .grade = arguments.number("--grade"),
                                  .number = arguments.number("NUMBER")});
}

Attempt<> lesson(Client& client, const Arguments& arguments) {
    client.refresh_progress();
    if (arguments.has("--list")) {
        print(describe_lesson_progress(client.progress()));
        return Done{};
    }

    client.open_screens();
    Lookout lookout(client, Lookout::Answered::by_command);
    return take_lessons(client, arguments.number("NUMBER"));
}

}  // namespace

Command puzzle_command() {
    // Counting the puzzles would cost every command the time to read them.
    constexpr std::size_t highest_number = 9999;
    return {.name = "puzzle",
            .summary = phrase::puzzle_command(),
            .options = {number_argument(phrase::puzzle_argument(), highest_number),
                        number_option("--grade", phrase::grade_option(), 1, learn::highest_grade),
                        {.name = "--mine", .help = phrase::mine_option()},
                        {.name = "--daily", .help = phrase::daily_option()},
                        {.name = "--rated", .help = phrase::rated_puzzles_option()},
                        {.name = "--list", .help = phrase::list_option()}},
            .run = puzzle};
}

Command lesson_command() {
    return {.name = "lesson",
            .summary = phrase::lesson_command(),
            .options = {number_argument(phrase::lesson_argument(), names_of(learn::Tip{}).size()),
                        {.name = "--list", .help = phrase::list_option()}},
            .run = lesson};
}

}  // namespace sebaris::cli
