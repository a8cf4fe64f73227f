// The menus, the forms and the console's own words.
#pragma once

#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli::phrase {

constexpr Phrase<> tagline{"Gomoku: the first to make five in a row wins.",
                           "Gomoku: siapa dahulu membentuk lima sebaris, dia menang."};
constexpr Phrase<2> standing{"{}: {} points on this device", "{}: {} mata dalam peranti ini"};
constexpr Phrase<> play_online{"Play online", "Main dalam talian"};
constexpr Phrase<> leaderboard{"Leaderboard", "Papan pendahulu"};
constexpr Phrase<> find_player{"Look up a player", "Cari pemain"};
constexpr Phrase<> history{"History", "Sejarah"};
constexpr Phrase<> account{"Account", "Akaun"};
constexpr Phrase<> log_in_or_register{"Log in or register", "Log masuk atau daftar"};
constexpr Phrase<> help{"Help and tips", "Bantuan dan tip"};
constexpr Phrase<> other_language{"Bahasa Melayu", "English"};
constexpr Phrase<> resume{"Resume a game", "Sambung permainan"};
constexpr Phrase<2> saved_game{"{}, move {}", "{}, langkah {}"};

constexpr Phrase<> start{"Start", "Mula"};
constexpr Phrase<> settings{"Settings", "Tetapan"};
constexpr Phrase<> level{"Level", "Tahap kesukaran"};
constexpr Phrase<> no_points{"no points", "tiada mata"};
constexpr Phrase<> rule{"Rule", "Peraturan"};
constexpr Phrase<> opening{"Opening", "Pembukaan"};
constexpr Phrase<> color{"Your colour", "Warna anda"};
constexpr Phrase<> black_first{"Black (opens)", "Hitam (mula dahulu)"};
constexpr Phrase<> random_color{"Random", "Rawak"};
constexpr Phrase<> stakes{"Kind", "Jenis"};
constexpr Phrase<> clock{"Clock", "Jam"};
constexpr Phrase<> other_clock{"other...", "lain..."};
constexpr Phrase<> clock_format{
    "minutes+seconds, such as 5+3 or 30s+0: from 15 seconds to 180 minutes, plus 0 to 180 seconds "
    "a move",
    "minit+saat, seperti 5+3 atau 30s+0: dari 15 saat hingga 180 minit, ditambah 0 hingga 180 saat "
    "setiap langkah"};
constexpr Phrase<1> not_a_clock{"\"{}\" is not a clock that can be used.",
                                "\"{}\" bukan tetapan jam yang sah."};
constexpr Phrase<> player_name{"Player's name", "Nama pemain"};

constexpr Phrase<> profile{"Profile", "Profil"};
constexpr Phrase<> online_games{"Online games", "Permainan dalam talian"};
constexpr Phrase<> which_board{"Board", "Papan"};
constexpr Phrase<> which_place{"Show", "Tunjukkan"};
constexpr Phrase<> from_the_top{"from the top", "dari atas"};
constexpr Phrase<> around_me{"around me", "sekitar saya"};
constexpr Phrase<> all_time{"all time", "sepanjang masa"};
constexpr Phrase<> this_month{"this month", "bulan ini"};
constexpr Phrase<> this_week{"this week", "minggu ini"};
constexpr Phrase<1> not_on_board{"{} is not on this board.", "{} tiada dalam papan ini."};

constexpr Phrase<1> not_a_choice{"\"{}\" is not one of the choices.",
                                 "\"{}\" bukan salah satu pilihan."};
constexpr Phrase<> yes_or_no{"Type yes or no.", "Taip ya atau tidak."};
constexpr Phrase<2> seats{"Black (X): {}. White (O): {}.", "Hitam (X): {}. Putih (O): {}."};
constexpr Phrase<2> clocks{"[Black {}, White {}]", "[Hitam {}, Putih {}]"};
constexpr Phrase<1> commands{"Commands: {}", "Arahan: {}"};
constexpr Phrase<> more{"more below", "ada lagi di bawah"};
constexpr Phrase<2> too_small{
    "Sebaris needs {} columns and {} lines. Enlarge the terminal, or use --plain.",
    "Sebaris memerlukan {} lajur dan {} baris. Besarkan terminal, atau gunakan --plain."};
constexpr Phrase<> board_keys{
    "Arrows and Enter, click, or type a point (h8) or a command. Tab: commands.",
    "Anak panah dan Enter, klik, atau taip persilangan (h8) atau arahan."};
constexpr Phrase<> command_keys{"Type or click a command, or reach it with Tab. Esc leaves.",
                                "Taip atau klik arahan, atau tekan Tab. Esc untuk keluar."};
constexpr Phrase<> list_keys{"Arrows and Enter, click, or type a number. Esc goes back.",
                             "Anak panah dan Enter, klik, atau taip nombor. Esc untuk kembali."};
constexpr Phrase<> reading_keys{"Arrows scroll. Esc goes back.",
                                "Anak panah untuk menatal. Esc untuk kembali."};
constexpr Phrase<> field_keys{"Enter confirms. Esc goes back.",
                              "Enter untuk mengesahkan. Esc untuk kembali."};

}  // namespace sebaris::cli::phrase
