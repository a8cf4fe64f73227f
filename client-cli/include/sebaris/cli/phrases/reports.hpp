// The headings and cells of tables.
#pragma once

#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli::phrase {

constexpr Phrase<> rank{"#", "#"};
constexpr Phrase<> name{"Name", "Nama"};
constexpr Phrase<> points{"Points", "Mata"};
constexpr Phrase<> rating{"Rating", "Penarafan"};
constexpr Phrase<> best{"Best", "Terbaik"};
constexpr Phrase<> date{"Date", "Tarikh"};
constexpr Phrase<> player{"Player", "Pemain"};
constexpr Phrase<> opponent{"Opponent", "Lawan"};
constexpr Phrase<> game{"Game", "Permainan"};
constexpr Phrase<> result{"Result", "Keputusan"};

constexpr Phrase<> result_won{"won", "menang"};
constexpr Phrase<> result_lost{"lost", "kalah"};
constexpr Phrase<> result_draw{"draw", "seri"};
constexpr Phrase<> result_aborted{"aborted", "dibatalkan"};
constexpr Phrase<1> color_won{"{} won", "{} menang"};
constexpr Phrase<> in_play{"in play", "berlangsung"};

constexpr Phrase<> no_history{"No game has been finished on this device yet.",
                              "Belum ada permainan yang tamat dalam peranti ini."};
constexpr Phrase<1> points_waiting{"+{} waiting", "+{} menunggu"};
constexpr Phrase<> points_refused{"rejected", "ditolak"};
constexpr Phrase<2> total_points{"{}: {} points", "{}: {} mata"};
constexpr Phrase<1> total_waiting{", {} waiting to be sent", ", {} menunggu untuk dihantar"};
constexpr Phrase<3> win_accepted{"Your win over {} ({}) was accepted: +{} points.",
                                 "Kemenangan ke atas {} ({}) diterima: +{} mata."};
constexpr Phrase<3> win_rejected{"Your win over {} ({}) was rejected: {}.",
                                 "Kemenangan ke atas {} ({}) ditolak: {}."};

constexpr Phrase<> empty_board{"Nobody is on this board yet.",
                               "Belum ada sesiapa dalam papan ini."};
constexpr Phrase<2> best_result{"{}, {} stones", "{}, {} batu"};
constexpr Phrase<> bot_mark{"[bot]", "[bot]"};
constexpr Phrase<> deleted_player{"(deleted)", "(dipadam)"};
constexpr Phrase<1> joined_on{"Joined: {}", "Menyertai: {}"};
constexpr Phrase<2> points_and_rank{"Points: {}, rank {}", "Mata: {}, kedudukan {}"};
constexpr Phrase<3> wins_by_level{"Wins: Easy {}, Normal {}, Expert {}",
                                  "Menang: Mudah {}, Biasa {}, Pakar {}"};
constexpr Phrase<3> rating_in{"{} rating: {}, games: {}", "Penarafan {}: {}, permainan: {}"};
constexpr Phrase<> provisional{"provisional", "sementara"};
constexpr Phrase<> no_games{"No online games yet.", "Belum ada permainan dalam talian."};
constexpr Phrase<> no_tokens{"You have no personal tokens.", "Anda tiada token peribadi."};
constexpr Phrase<1> next_page{"Next page: --cursor {}", "Halaman seterusnya: --cursor {}"};

}  // namespace sebaris::cli::phrase
