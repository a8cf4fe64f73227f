#include <algorithm>
#include <array>
#include <iostream>

#include <unistd.h>

#include "sebaris/cli/phrases/records.hpp"
#include "sebaris/records/write.hpp"
#include "sebaris/rules/notation.hpp"

#include "commands/command.hpp"
#include "commands/study/record_file.hpp"

namespace sebaris::cli {
namespace {

constexpr auto outputs =
    std::to_array<std::string_view>({"moves", "sgf", "psq", "rif", "renlib", "json"});

/// A line at a time, as a large library has more moves in its lines than memory would hold.
void print_all_lines(const records::Record& game) {
    if (!game.tree) {
        std::cout << records::write({&game, 1}, records::Output::moves);
        return;
    }
    for (const records::Tree::Node end : game.tree->line_ends()) {
        std::cout << to_string(game.tree->line_to(end)) << '\n';
    }
}

/// The writers leave nothing in a text that a terminal would obey.
void print_converted(records::Reading& reading, records::Output output, bool wants_all_lines) {
    if (wants_all_lines) {
        std::ranges::for_each(reading.games, print_all_lines);
    } else {
        std::cout << records::write(reading.games, output);
    }

    for (records::Problem& loss : records::losses(reading.games, output)) {
        if (wants_all_lines && loss.cause == records::Cause::variations_left_out) continue;
        reading.warnings.push_back(std::move(loss));
    }
}

Attempt<> convert(const Arguments& arguments) {
    const auto output = arguments.choice<records::Output>("--to");
    if (arguments.has("--all-lines") && output != records::Output::moves) {
        return Failure{.message = phrase::all_lines_needs_moves(), .is_usage = true};
    }
    if (output == records::Output::renlib && ::isatty(STDOUT_FILENO) == 1) {
        return Failure{.message = phrase::renlib_needs_file(), .is_usage = true};
    }

    const std::string name = *arguments.text("FILE");
    auto reading = read_record_file(name, arguments.text("--encoding").value_or(""));
    if (!reading) return reading.error();

    if (arguments.has("--legal")) {
        for (records::Record& game : reading->games) {
            game.misplays.clear();
        }
    }

    if (output) {
        print_converted(*reading, *output, arguments.has("--all-lines"));
    } else {
        std::cout << records::to_json(*reading);
    }

    report_problems(name, *reading);
    const auto is_left_out = [&](const records::Record& game) {
        return output == records::Output::renlib && game.size != BoardSize();
    };
    const auto left_out =
        static_cast<std::size_t>(std::ranges::count_if(reading->games, is_left_out));
    if (reading->errors.empty() && left_out == 0) return Done{};
    return Failure{phrase::partly_converted(
        {.games = reading->games.size() - left_out, .errors = reading->errors.size() + left_out})};
}

}  // namespace

Command convert_command() {
    return {.name = "convert",
            .summary = phrase::convert_command(),
            .options = {{.name = "FILE", .help = phrase::record_argument(), .is_required = true},
                        required(choice_option("--to", phrase::to_option(), outputs)),
                        {.name = "--encoding", .help = phrase::encoding_option(), .value = "NAME"},
                        {.name = "--legal", .help = phrase::legal_option()},
                        {.name = "--all-lines", .help = phrase::all_lines_option()}},
            .compute = convert};
}

}  // namespace sebaris::cli
