// Tournaments and their standings, in the player's words.
#pragma once

#include <chrono>

#include "sebaris/cli/text/plain.hpp"
#include "sebaris/protocol/tournaments.hpp"

namespace sebaris::cli {

/// `Swiss, 5 rounds, Renju, 5+3, rated`.
std::string describe_format(const protocol::TournamentSummary& tournament);
/// One line for a list: the name, the format, and how many have entered.
std::string label(const protocol::TournamentSummary& tournament);
/// The heading over the tournaments that have this status.
std::string heading_for(protocol::Status status);

/// What is going on, or why it ended.
std::string describe_stage(const protocol::Tournament& tournament);
/// What comes next and when, `elapsed` after the server told of it. Empty if nothing is timed.
std::string describe_countdown(const protocol::Tournament& tournament,
                               std::chrono::milliseconds elapsed);
/// The rank and score of `me`, who must have entered, and whether they will be paired.
Line describe_entry(const protocol::Tournament& tournament);

/// The player's own row stands out.
Lines describe_standings(const protocol::Tournament& tournament,
                         const protocol::TournamentStandings& standings);

}  // namespace sebaris::cli
