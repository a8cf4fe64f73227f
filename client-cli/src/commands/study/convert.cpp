#include <algorithm>
#include <array>
#include <iostream>

#include "sebaris/cli/phrases/records.hpp"
#include "sebaris/records/write.hpp"

#include "commands/command.hpp"
#include "commands/study/record_file.hpp"

namespace sebaris::cli {
namespace {

constexpr auto outputs = std::to_array<std::string_view>({"moves", "sgf", "psq", "rif", "json"});

/// Only SGF and JSON can tell set-up stones from moves.
void warn_of_setups(const std::string& name, const records::Reading& reading) {
    const auto count = std::ranges::count_if(
        reading.games, [](const records::Record& game) { return game.setup_plies > 0; });
    if (count > 0) warn_about(name, phrase::setup_as_moves(count));
}

Attempt<> convert(const Arguments& arguments) {
    const std::string name = *arguments.text("FILE");
    auto reading = read_record_file(name, arguments.text("--encoding").value_or(""));
    if (!reading) return reading.error();

    if (arguments.has("--legal")) {
        for (records::Record& game : reading->games) {
            game.misplays.clear();
        }
    }

    // The writers leave nothing in a name that a terminal would obey.
    const auto output = arguments.choice<records::Output>("--to");
    std::cout << (output ? records::write(reading->games, *output) : records::to_json(*reading));

    report_problems(name, *reading);
    if (output && output != records::Output::sgf) warn_of_setups(name, *reading);
    if (reading->errors.empty()) return Done{};
    return Failure{phrase::partly_converted(
        {.games = reading->games.size(), .errors = reading->errors.size()})};
}

}  // namespace

Command convert_command() {
    return {.name = "convert",
            .summary = phrase::convert_command(),
            .options = {{.name = "FILE", .help = phrase::record_argument(), .is_required = true},
                        required(choice_option("--to", phrase::to_option(), outputs)),
                        {.name = "--encoding", .help = phrase::encoding_option(), .value = "NAME"},
                        {.name = "--legal", .help = phrase::legal_option()}},
            .compute = convert};
}

}  // namespace sebaris::cli
