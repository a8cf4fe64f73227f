// Reviews, hints and puzzles.
#pragma once

#include <array>

#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli::phrase {

// Each list is in the order of its enumeration.
constexpr auto shapes = std::to_array<Phrase<>>({
    {"an open three", "tiga terbuka"},
    {"a double three", "tiga berganda"},
    {"a four", "empat"},
    {"a four-three", "empat-tiga"},
    {"a double four", "empat berganda"},
    {"an open four", "empat terbuka"},
    {"five", "lima"},
});
constexpr auto lapses = std::to_array<Phrase<>>({
    {"a missed win", "kemenangan terlepas"},
    {"a four left unanswered", "empat tidak disekat"},
    {"an open three left unanswered", "tiga terbuka tidak disekat"},
    {"the move that lost", "langkah yang membawa kekalahan"},
    {"a mistake", "kesilapan"},
});
constexpr auto hint_reasons = std::to_array<Phrase<1>>({
    {"Hint: {} makes five.", "Petunjuk: {} membentuk lima."},
    {"Hint: {} blocks a four.", "Petunjuk: {} menyekat empat."},
    {"Hint: {} leads to a forced win.", "Petunjuk: {} membawa kepada kemenangan paksa."},
    {"Hint: {} blocks an open three.", "Petunjuk: {} menyekat tiga terbuka."},
    {"Hint: {} attacks.", "Petunjuk: {} menyerang."},
    {"Hint: {} looks best.", "Petunjuk: {} kelihatan paling baik."},
});
constexpr auto grades = std::to_array<Phrase<>>({
    {"Make five, block a four", "Bentuk lima, sekat empat"},
    {"Open threes and fours", "Tiga dan empat terbuka"},
    {"Double threats", "Ancaman berganda"},
    {"Forcing sequences", "Urutan paksaan"},
    {"Long forced wins", "Kemenangan paksa yang panjang"},
});

constexpr Phrase<> review_command{"Show where a game turned, and why",
                                  "Tunjukkan titik perubahan permainan dan sebabnya"};
constexpr Phrase<> review_argument{
    "A record file (- is standard input), or moves such as h8i9",
    "Fail rekod (- ialah input standard), atau langkah seperti h8i9"};
constexpr Phrase<> game_option{"Which game of a file that holds several",
                               "Permainan yang mana, jika fail mengandungi beberapa"};
constexpr Phrase<> keep_option{"Keep the wins that this colour missed as your puzzles",
                               "Simpan kemenangan yang terlepas oleh warna ini sebagai teka-teki"};
constexpr Phrase<> step_option{"Step through the game and its lines on the board",
                               "Telusuri permainan dan urutannya di atas papan"};
constexpr Phrase<> puzzle_command{"Solve puzzles", "Selesaikan teka-teki"};
constexpr Phrase<> puzzle_argument{"The puzzle to begin with; by default the first unsolved",
                                   "Teka-teki pertama; lalainya yang pertama belum selesai"};
constexpr Phrase<> grade_option{"Only this grade, from 1 (make five) to 5 (long forced wins)",
                                "Gred ini sahaja, dari 1 (bentuk lima) hingga 5 (paling sukar)"};
constexpr Phrase<> mine_option{"The wins that you missed in games that you reviewed",
                               "Kemenangan yang terlepas dalam permainan yang anda ulas"};
constexpr Phrase<> list_option{"Only print your progress", "Cetak kemajuan anda sahaja"};

constexpr Phrase<1> which_game{"The file holds {} games. Choose one with --game N.",
                               "Fail ini mengandungi {} permainan. Pilih satu dengan --game N."};
constexpr Phrase<> no_game_read{"No game in the file could be read.",
                                "Tiada permainan dalam fail itu yang dapat dibaca."};
constexpr Phrase<> nothing_to_review{"There are no moves to review.",
                                     "Tiada langkah untuk diulas."};
constexpr Phrase<> set_up_position{
    "This record starts from set-up stones that no game under its rule could reach.",
    "Rekod ini bermula dengan susunan batu yang tidak mungkin tercapai menurut peraturannya."};
constexpr Phrase<2> review_stops{"The review stops before move {}: {}",
                                 "Ulasan berhenti sebelum langkah {}: {}"};
constexpr Phrase<> points_at_stake{
    "You have an unfinished game with this position, and points are at stake. Finish it, resign "
    "or take a hint there first.",
    "Anda ada permainan belum tamat dengan kedudukan ini, dan ada mata dipertaruhkan. Tamatkannya, "
    "mengalah atau minta petunjuk di situ dahulu."};
constexpr Phrase<1> online_game_at_stake{
    "You have an unfinished online game with this position, for a rating or points. Finish it "
    "first: {}",
    "Anda ada permainan dalam talian belum tamat dengan kedudukan ini, untuk penarafan atau mata. "
    "Tamatkannya dahulu: {}"};

constexpr Phrase<> review{"Review", "Ulasan"};
constexpr Phrase<1> reviewing{"Reviewing: {}%", "Mengulas: {}%"};
constexpr Phrase<> graph_heading{"Who stood better, move by move",
                                 "Pihak yang mendahului, langkah demi langkah"};
constexpr Phrase<> graph_key{"# a proven forced win   : an estimate   ^ a turning point",
                             "# kemenangan paksa terbukti   : anggaran   ^ titik perubahan"};
constexpr Phrase<> no_turning_points{"No turning point was found.",
                                     "Tiada titik perubahan ditemui."};
constexpr Phrase<4> turning_point{"Move {}, {} at {}: {}", "Langkah {}, {} di {}: {}"};
constexpr Phrase<2> had_five{"{} could have made five at {}.", "{} boleh membentuk lima di {}."};
constexpr Phrase<2> had_win{"{} had a forced win, starting at {}.",
                            "{} mempunyai kemenangan paksa, bermula di {}."};
constexpr Phrase<1> allows_win{"After it, {} has a forced win.",
                               "Selepas itu, {} mempunyai kemenangan paksa."};
constexpr Phrase<2> decided_by{"It is decided by {} at {}.", "Penentunya ialah {} di {}."};
constexpr Phrase<3> had_threat{"{} had {} ({}).", "{} mempunyai {} ({})."};
constexpr Phrase<1> would_hold{"{} would have held.", "Langkah {} dapat mempertahankannya."};
constexpr Phrase<1> would_resist{
    "{} would have kept the game going, in a hard position.",
    "Langkah {} dapat meneruskan permainan, walaupun kedudukannya sukar."};
constexpr Phrase<1> would_block{"{} would have blocked it, though the game was lost already.",
                                "Langkah {} dapat menyekatnya, walaupun kekalahan sudah pasti."};
constexpr Phrase<4> chance_fell{
    "{}'s chance fell from about {}% to {}%. {} was better.",
    "Peluang {} jatuh daripada kira-kira {}% kepada {}%. {} lebih baik."};
constexpr Phrase<1> missed_line{"The win: {}", "Kemenangannya: {}"};
constexpr Phrase<1> allowed_line{"What it allowed: {}", "Akibatnya: {}"};
constexpr Phrase<1> better_line{"Better: {}", "Lebih baik: {}"};
constexpr Phrase<> whole_game{"Step through the whole game", "Ikuti seluruh permainan"};
constexpr Phrase<1> before_move{"Before move {}.", "Sebelum langkah {}."};
constexpr Phrase<1> black_chance{"Black's chance: about {}%.", "Peluang Hitam: kira-kira {}%."};
constexpr Phrase<1> has_forced_win{"{} has a forced win.", "{} mempunyai kemenangan paksa."};
constexpr Phrase<1> it_makes{"It makes {}.", "Langkah ini membentuk {}."};
constexpr Phrase<1> puzzles_kept{"Missed wins added to your puzzles: {}",
                                 "Kemenangan terlepas yang ditambah ke teka-teki anda: {}"};
constexpr Phrase<1> marked_stones{"Marked: {}", "Bertanda: {}"};
constexpr Phrase<> review_keys{"Enter reviews the game. Type or click a command. Esc leaves.",
                               "Enter untuk ulasan. Taip atau klik arahan. Esc untuk keluar."};
constexpr Phrase<> stepping_keys{"Enter or Right goes on. Type or click a command. Esc leaves.",
                                 "Enter atau Kanan untuk meneruskan. Esc untuk keluar."};

constexpr Phrase<> hint_warning{"After a hint this game will earn no points. Show one?",
                                "Selepas petunjuk, permainan ini tidak memberi mata. Teruskan?"};

constexpr Phrase<> puzzles{"Puzzles", "Teka-teki"};
constexpr Phrase<1> puzzle_number{"Puzzle {}", "Teka-teki {}"};
constexpr Phrase<2> grade{"Grade {}: {}", "Gred {}: {}"};
constexpr Phrase<> own_puzzles{"Your missed wins", "Kemenangan anda yang terlepas"};
constexpr Phrase<3> solved_count{"{} ({} of {} solved)", "{} ({} daripada {} selesai)"};
constexpr Phrase<> no_own_puzzles{
    "You have no puzzles of your own yet. Review a game, and the wins that you missed are kept.",
    "Anda belum mempunyai teka-teki sendiri. Ulas permainan, dan kemenangan yang terlepas akan "
    "disimpan."};
constexpr Phrase<1> no_such_puzzle{"There is no puzzle {}.", "Teka-teki {} tidak wujud."};
constexpr Phrase<1> find_win{"{} to play and win.", "Giliran {}: cari kemenangan."};
constexpr Phrase<1> find_defence{"{} to play and stop the threat.",
                                 "Giliran {}: halang ancaman lawan."};
constexpr Phrase<> right{"Right!", "Betul!"};
constexpr Phrase<1> reply_is{"The reply is {}.", "Balasannya {}."};
constexpr Phrase<> solved{"Solved!", "Selesai!"};
constexpr Phrase<> solved_with_hint{"Solved with a hint. Solve it without one to make it count.",
                                    "Selesai dengan petunjuk. Cuba tanpanya supaya dikira."};
constexpr Phrase<2> move_loses{"{} loses to {}. Try again.", "{} tewas kepada {}. Cuba lagi."};
constexpr Phrase<1> move_falls_short{"No forced win was found after {}. Try again.",
                                     "Tiada kemenangan paksa ditemui selepas {}. Cuba lagi."};
constexpr Phrase<1> try_point{"Hint: try {}.", "Petunjuk: cuba {}."};
constexpr Phrase<> no_hint{"There is no hint for this position.",
                           "Tiada petunjuk untuk kedudukan ini."};
constexpr Phrase<> last_puzzle{"That was the last of these puzzles.",
                               "Itulah teka-teki terakhir dalam kumpulan ini."};

}  // namespace sebaris::cli::phrase
