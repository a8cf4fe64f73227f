// The subcommands. Each is declared here, defined in a subfolder, and listed in main.cpp.
#pragma once

#include "sebaris/cli/phrases/usage.hpp"

#include "client.hpp"
#include "commands/arguments.hpp"

namespace sebaris::cli {

struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    std::function<Attempt<>(Client&, const Arguments&)> run;
    /// In place of `run`, for a command that needs neither this device's files nor a server.
    std::function<Attempt<>(const Arguments&)> compute;
    std::vector<Command> subcommands;
};

Command account_command();
Command analyse_command();
Command block_command();
Command bot_command();
Command club_command();
Command club_board_command();
Command convert_command();
Command games_command();
Command help_command();
Command history_command();
Command judge_command();
Command ladder_command();
Command leaderboard_command();
Command lesson_command();
Command login_command();
Command logout_command();
Command move_command();
Command online_command();
Command play_command();
Command profile_command();
Command puzzle_command();
Command register_command();
Command report_command();
Command review_command();
Command search_command();
Command solve_command();
Command sync_command();
Command token_command();
Command tournament_command();
Command unblock_command();
Command watch_command();

}  // namespace sebaris::cli
