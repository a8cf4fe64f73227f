// What is said at the board, in any kind of game.
#pragma once

#include <array>

#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli::phrase {

// Each list is in the order of its enumeration.
constexpr auto colors = std::to_array<Phrase<>>({{"Black", "Hitam"}, {"White", "Putih"}});
constexpr auto levels = std::to_array<Phrase<>>(
    {{"Easy", "Mudah"}, {"Normal", "Biasa"}, {"Expert", "Pakar"}, {"Master", "Mahaguru"}});
constexpr auto rules = std::to_array<Phrase<>>(
    {{"Freestyle", "Gaya bebas"}, {"Standard", "Standard"}, {"Renju", "Renju"}});
constexpr auto openings = std::to_array<Phrase<>>({{"Free", "Bebas"}, {"Swap2", "Swap2"}});
constexpr auto fouls = std::to_array<Phrase<>>({
    {"an overline", "barisan lebih daripada lima"},
    {"a double four", "empat berganda"},
    {"a double three", "tiga berganda"},
});

constexpr Phrase<> no_clock{"no clock", "tanpa jam"};
constexpr Phrase<> rated{"rated", "dinilai"};
constexpr Phrase<> casual{"casual", "santai"};

constexpr Phrase<1> occupied{"{} is occupied.", "{} sudah diisi."};
constexpr Phrase<1> off_board{"{} is off the board.", "{} berada di luar papan."};
constexpr Phrase<2> off_this_board{"{} is off the board, which runs from a1 to {}.",
                                   "{} berada di luar papan, iaitu dari a1 hingga {}."};
constexpr Phrase<2> forbidden{"{} is forbidden to Black: it makes {}.",
                              "{} dilarang bagi Hitam kerana membentuk {}."};
constexpr Phrase<1> not_a_point{"\"{}\" is not a point such as h8.",
                                "\"{}\" bukan persilangan seperti h8."};
constexpr Phrase<1> not_understood{
    "\"{}\" is neither a point such as h8 nor a command. Type help for a list.",
    "\"{}\" bukan persilangan seperti h8 dan bukan arahan. Taip bantuan untuk senarainya."};
constexpr Phrase<1> not_now{"\"{}\" does not apply now.", "\"{}\" tidak boleh digunakan sekarang."};
constexpr Phrase<2> bad_move{"Move {}: {}", "Langkah {}: {}"};

constexpr Phrase<2> plays{"{} plays {}.", "{} meletakkan batu di {}."};
constexpr Phrase<1> passes{"{} passes.", "{} melepaskan giliran."};
constexpr Phrase<2> takes_color{"{} takes {}.", "{} memilih {}."};
constexpr Phrase<1> adds_two{"{} will place two more stones.", "{} akan meletakkan dua batu lagi."};
constexpr Phrase<1> moves_so_far{"Moves: {}", "Langkah: {}"};
constexpr Phrase<1> forbidden_points{"Forbidden: {}", "Dilarang: {}"};
constexpr Phrase<1> winning_line{"Winning line: {}", "Barisan kemenangan: {}"};

constexpr Phrase<1> your_move{"Your move ({}).", "Giliran anda ({})."};
constexpr Phrase<1> to_move{"{} to move.", "Giliran {}."};
constexpr Phrase<2> place_opening_stone{"{}: place the next opening stone, for {}.",
                                        "{}: letakkan batu pembukaan seterusnya, untuk {}."};
constexpr Phrase<1> choose_or_add{
    "{}: take black or white, or type two to place two more stones.",
    "{}: pilih hitam atau putih, atau taip dua untuk menambah dua batu."};
constexpr Phrase<1> choose_color{"{}: take black or white. White moves next.",
                                 "{}: pilih hitam atau putih. Putih bergerak selepas ini."};
constexpr Phrase<1> thinking{"{} is thinking...", "{} sedang berfikir..."};

constexpr Phrase<2> wins{"{} wins: {}.", "{} menang: {}."};
constexpr Phrase<1> drawn{"Draw: {}.", "Seri: {}."};
constexpr Phrase<> aborted{"The game was aborted.", "Permainan dibatalkan."};
constexpr Phrase<> you_win{"You win!", "Anda menang!"};
constexpr Phrase<> you_lose{"You lose.", "Anda kalah."};

constexpr Phrase<> you{"You", "Anda"};
constexpr Phrase<> guest{"Guest", "Tetamu"};
constexpr Phrase<1> computer{"Computer ({})", "Komputer ({})"};
constexpr Phrase<1> player_number{"Player {}", "Pemain {}"};
constexpr Phrase<> against_computer{"Against the computer", "Lawan Komputer"};
constexpr Phrase<> two_players{"Two players", "Dua pemain"};

constexpr Phrase<1> at_stake{"A win earns {} points, unless you undo.",
                             "Menang memberi {} mata, jika tanpa buat asal."};
constexpr Phrase<> nothing_at_stake{"This game earns no points.",
                                    "Permainan ini tidak memberi mata."};
constexpr Phrase<> undo_warning{"After an undo this game will earn no points. Undo?",
                                "Selepas buat asal, permainan ini tidak memberi mata. Teruskan?"};
constexpr Phrase<> undone{"Move taken back.", "Langkah ditarik balik."};
constexpr Phrase<> nothing_to_undo{"There is nothing to undo.", "Tiada langkah untuk dibuat asal."};
constexpr Phrase<> resign_question{"Resign this game?", "Mengalah dalam permainan ini?"};
constexpr Phrase<> resumed{"Resuming your unfinished game.",
                           "Menyambung permainan anda yang belum tamat."};
constexpr Phrase<> saved{"The game is saved. Resume it from the menu, or with: sebaris play",
                         "Permainan disimpan. Sambung dari menu, atau dengan: sebaris play"};
constexpr Phrase<1> not_saved{"The game could not be saved. Its moves were: {}",
                              "Permainan tidak dapat disimpan. Langkahnya ialah: {}"};
constexpr Phrase<> open_elsewhere{"That game is open in another window.",
                                  "Permainan itu sedang dibuka dalam tetingkap lain."};
constexpr Phrase<1> points_won{"+{} points", "+{} mata"};
constexpr Phrase<> guest_win_kept{
    "The win is kept on this device. Log in and sync to put it on the leaderboard.",
    "Kemenangan disimpan dalam peranti ini. Log masuk dan segerakkan untuk menyertai papan "
    "pendahulu."};
constexpr Phrase<1> unknown_edition{
    "This version of Sebaris does not have edition {} of the computer.",
    "Versi Sebaris ini tidak mempunyai komputer edisi {}."};

}  // namespace sebaris::cli::phrase
