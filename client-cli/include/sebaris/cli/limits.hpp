// Every size, wait and count that the terminal client holds itself to.
#pragma once

#include <chrono>
#include <cstddef>

namespace sebaris::cli::limits {

using std::chrono::milliseconds;
using std::chrono::seconds;

constexpr std::size_t file_bytes = 1U << 20U;
/// Well above what a server keeps of an account's progress.
constexpr std::size_t journal_bytes = 32U << 20U;
constexpr std::size_t typed_line_bytes = 4096;
/// An export of a long career is the largest answer.
constexpr std::size_t answer_bytes = 256U << 20U;
constexpr std::size_t message_bytes = 4U << 20U;
constexpr std::size_t unread_messages = 20'000;
constexpr std::size_t chat_characters = 300;
constexpr std::size_t report_characters = 1000;
constexpr std::size_t log_lines = 200;

/// How long the server has to list the games that a hint or a review is checked against.
constexpr seconds guard_patience{3};
/// How long a new game waits for the server to say which editions it knows.
constexpr seconds edition_patience{1};
/// How long a command waits for progress to be shared with the account, before it and after.
constexpr seconds progress_patience{2};
constexpr int progress_page = 500;
/// Of entries in one request, which leaves room for JSON's escapes in the server's 64 KiB.
constexpr std::size_t progress_batch_bytes = 30'000;

constexpr int shortest_clock_s = 15;
constexpr int longest_clock_s = 3 * 60 * 60;
constexpr int longest_increment_s = 180;
constexpr int most_days_a_move = 14;

/// A seek that has waited this long offers something else to do.
constexpr seconds lonely_seek{10};
/// Between two requests for who is online and whose turn it is.
constexpr seconds lobby_refresh{5};
constexpr seconds menu_refresh{20};
/// How soon the menus notice that the login has changed.
constexpr seconds login_refresh{1};

constexpr int largest_page = 100;
/// What fits on 24 lines.
constexpr int screen_page = 14;
constexpr int standings_page = 10;
/// How many of them a list shows unasked.
constexpr int ended_tournaments = 10;
/// How long the end of a tournament's game stays on the full screen, before the standings.
constexpr seconds last_look{3};

/// How often a screen looks at the network and the computer while it waits for a key.
constexpr milliseconds tick{25};
/// A second Enter or click this soon after the first may be a slip of the finger.
constexpr milliseconds double_press{400};
/// A pipe that is closed this soon after a line held a script. Writing and closing are two steps.
constexpr seconds pipe_closing{1};
constexpr milliseconds master_thinking{1000};
constexpr milliseconds default_solving{1000};
constexpr milliseconds longest_solving = std::chrono::hours(24);

constexpr seconds connecting{10};
constexpr seconds answering{60};
/// A socket is pinged after half of this in silence, and given up after all of it.
constexpr seconds socket_silence{20};
constexpr milliseconds first_reconnection{250};
constexpr milliseconds slowest_reconnection{5000};
constexpr milliseconds busy_pause{500};
/// How long leaving a game waits for the answers to what was sent.
constexpr seconds last_answers{10};

constexpr milliseconds first_verdict_poll{50};
constexpr milliseconds slowest_verdict_poll{2000};
/// How long `sync` waits without any progress.
constexpr seconds verdict_patience{120};
/// How long a command is held up by wins that nobody asked it to send.
constexpr seconds unasked_patience{8};

/// How often a bot looks at the network and its engines.
constexpr milliseconds bot_tick{5};
constexpr int default_bot_games = 8;
constexpr int most_bot_games = 64;
constexpr milliseconds default_engine_turn{2000};
constexpr milliseconds longest_engine_turn = std::chrono::minutes(10);
/// An engine has hung once it has taken twice its time and this much more.
constexpr seconds engine_grace{5};
constexpr seconds engine_start{20};
/// How long an engine has to obey `END` before it is killed.
constexpr milliseconds engine_exit{100};
/// In a game with no clock or a slow one, an idle engine is ended after this long.
constexpr seconds engine_idleness{60};
/// Failures over one move, after which the bot gives the game up.
constexpr int engine_tries = 3;
constexpr std::size_t engine_line_bytes = 4096;
/// Gomocup's allowance.
constexpr std::size_t engine_memory_bytes = 350U << 20U;

}  // namespace sebaris::cli::limits
