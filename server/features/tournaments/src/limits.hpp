// Every limit and wait of a tournament.
#pragma once

#include "sebaris/core/api/rates.hpp"
#include "sebaris/core/limits.hpp"
#include "sebaris/pairing/history.hpp"

namespace sebaris::server::tournaments::limit {

/// Of one organiser.
constexpr Quota unfinished{"unfinished tournaments", 20};
constexpr Rate new_tournaments{"new tournaments", 60, std::chrono::minutes(1)};
/// Of one account. Each makes every watcher read the tournament again.
constexpr Rate entry_changes{"changes to entries", 200, std::chrono::seconds(1)};
/// For one socket.
constexpr Quota watched{"watched tournaments", 10};

constexpr std::size_t name_characters = 60;
constexpr std::size_t label_characters = 40;
constexpr std::size_t labels_at_once = 200;

constexpr int entrants = static_cast<int>(pairing::max_players_paired);
constexpr int round_robin_entrants = 100;
/// With those who left before the start.
constexpr int entries = 5'000;

constexpr int swiss_rounds = 30;
constexpr int arena_minutes = 720;
constexpr int arena_games = 20'000;
constexpr int logged_actions = 50'000;
constexpr std::chrono::seconds round_break = std::chrono::days(14);
constexpr Millis planning_ahead = std::chrono::days(366);

/// How long past its hour a tournament waits for a second player.
constexpr Millis wait_for_players = std::chrono::minutes(10);
/// How long a game waits for a player who is in another.
constexpr Millis wait_for_busy_player = std::chrono::minutes(3);
/// To see how a game ended, before a pair's second game or an arena's next.
constexpr Millis rest = std::chrono::seconds(3);
/// After that rest, before the only two players of an arena meet again.
constexpr Millis wait_before_repeat = std::chrono::seconds(27);
/// With no change, before a tournament is ended as abandoned. A school's holidays are shorter.
constexpr Millis idle_life = std::chrono::days(90);
/// In a row, before a weekly series ends. That too outlasts a school's holidays.
constexpr int unplayed_weeks = 10;

}  // namespace sebaris::server::tournaments::limit
