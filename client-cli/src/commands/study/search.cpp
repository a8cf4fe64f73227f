#include "sebaris/records/search.hpp"

#include <map>

#include "sebaris/cli/phrases/records.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"
#include "commands/study/record_file.hpp"

namespace sebaris::cli {
namespace {

void warn_of_other_sizes(const std::string& name, const records::Reading& reading, BoardSize size) {
    std::map<int, std::size_t> counts;
    for (const records::Record& record : reading.games) {
        if (record.size != size) ++counts[record.size.lines()];
    }
    for (const auto& [lines, count] : counts) {
        warn_about(name, phrase::other_size({.size = lines, .count = count}));
    }
}

Attempt<> search(const Arguments& arguments) {
    const auto game = arguments.position();
    if (!game) return game.error();

    const std::string name = *arguments.text("FILE");
    const auto reading = read_record_file(name, arguments.text("--encoding").value_or(""));
    if (!reading) return reading.error();

    const auto rule = arguments.choice<Rule>("--rule");
    records::PositionSearch found(game->board(), game->next_stone());
    for (const records::Record& record : reading->games) {
        if (!rule || record.rule.value_or(*rule) == rule) found.visit(record);
    }

    print_json(records::to_json(found));
    report_problems(name, *reading);
    warn_of_other_sizes(name, *reading, game->variant().size);
    return reading->games.empty() ? Attempt<>(Failure{phrase::no_game_searched()}) : Done{};
}

}  // namespace

Command search_command() {
    return {.name = "search",
            .summary = phrase::search_command(),
            .options = {{.name = "FILE", .help = phrase::record_argument(), .is_required = true},
                        choice_option("--rule", phrase::search_rule_option(), names_of(Rule{})),
                        size_option(),
                        {.name = "--encoding", .help = phrase::encoding_option(), .value = "NAME"},
                        moves_argument()},
            .compute = search};
}

}  // namespace sebaris::cli
