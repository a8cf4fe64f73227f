// The five lessons at the board, and which of them have been finished.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

/// Begins with the lesson numbered from 1, or else with the first that is unfinished, and goes on.
Attempt<> take_lessons(Client& client, std::optional<std::size_t> number);
Attempt<> run_lesson_menu(Client& client);
Lines describe_lesson_progress(const learn::Progress& progress);

}  // namespace sebaris::cli
