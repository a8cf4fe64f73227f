// The command line: what `--help` says, and what can be wrong with it.
#pragma once

#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli::phrase {

constexpr Phrase<> program{"Gomoku in the terminal. With no command it opens a menu.",
                           "Gomoku dalam terminal. Tanpa arahan, ia membuka menu."};
constexpr Phrase<> usage_heading{"Usage", "Penggunaan"};
constexpr Phrase<> options_heading{"Options", "Pilihan"};
constexpr Phrase<1> required_option{"{} (required)", "{} (wajib)"};
constexpr Phrase<> arguments_heading{"Arguments", "Argumen"};
constexpr Phrase<> commands_heading{"Commands", "Arahan"};
constexpr Phrase<1> see_help{"See: {} --help", "Lihat: {} --help"};
constexpr Phrase<1> unexpected{"Not understood: {}", "Tidak difahami: {}"};
constexpr Phrase<1> wrong_count{"An option lacks its value, or has too many: {}",
                                "Satu pilihan tiada nilai, atau terlebih nilai: {}"};
constexpr Phrase<1> missing{"{} is needed.", "{} diperlukan."};
constexpr Phrase<3> must_be{"{} must be {}, not \"{}\".", "{} mestilah {}, bukan \"{}\"."};
constexpr Phrase<1> one_of{"one of {}", "salah satu daripada {}"};
constexpr Phrase<2> number_between{"a whole number from {} to {}",
                                   "nombor bulat dari {} hingga {}"};
constexpr Phrase<2> conflict{"{} cannot be used with {}.", "{} tidak boleh digunakan bersama {}."};
constexpr Phrase<> needs_password_stdin{
    "There is no terminal to ask for the password on. Pipe it in, with --password-stdin.",
    "Tiada terminal untuk meminta kata laluan. Salurkannya dengan --password-stdin."};
constexpr Phrase<1> internal_error{"Sebaris met an error that it did not expect: {}",
                                   "Sebaris menemui ralat yang tidak dijangka: {}"};
constexpr Phrase<> output_lost{"The output could not be written.", "Output tidak dapat ditulis."};

constexpr Phrase<> help_option{"Print this help", "Paparkan bantuan ini"};
constexpr Phrase<> version_option{"Print the version", "Paparkan versi"};
constexpr Phrase<> server_option{"The server, remembered for next time (also SEBARIS_SERVER)",
                                 "Pelayan, yang akan diingati (juga SEBARIS_SERVER)"};
constexpr Phrase<> lang_option{"English or Malay; by default the locale's",
                               "Bahasa Inggeris atau Melayu; lalainya ikut lokal"};
constexpr Phrase<> plain_option{"Plain lines instead of the full screen, as for a screen reader",
                                "Baris biasa dan bukan skrin penuh, misalnya untuk pembaca skrin"};
constexpr Phrase<> no_board_option{"Like --plain, and print the board only when asked",
                                   "Seperti --plain, dan papan dicetak hanya apabila diminta"};
constexpr Phrase<> json_option{"Print JSON", "Cetak JSON"};
constexpr Phrase<> rule_option{"The rule; by default freestyle",
                               "Peraturan; lalainya freestyle (gaya bebas)"};
constexpr Phrase<> opening_option{"The opening; by default free",
                                  "Pembukaan; lalainya free (bebas)"};
constexpr Phrase<> color_option{"Your colour; in Swap2, Black is the opener",
                                "Warna anda; dalam Swap2, Hitam ialah pembuka"};
constexpr Phrase<> level_option{"The computer's level", "Tahap kesukaran komputer"};
constexpr Phrase<> seed_option{"Decides the computer's play: the same seed, the same replies",
                               "Menentukan permainan komputer: benih sama, balasan sama"};
constexpr Phrase<> edition_option{"The edition of the computer's play; by default the latest",
                                  "Edisi permainan komputer; lalainya yang terkini"};
constexpr Phrase<> size_option{"Lines each way; by default 15",
                               "Bilangan garisan setiap arah; lalainya 15"};
constexpr Phrase<> time_option{"How long to search; by default 1000",
                               "Tempoh carian; lalainya 1000"};
constexpr Phrase<> moves_argument{"The moves so far, such as h8i9; \"\" is the empty board",
                                  "Langkah setakat ini, seperti h8i9; \"\" ialah papan kosong"};
constexpr Phrase<> two_players_option{"Two people share the screen", "Dua orang berkongsi skrin"};
constexpr Phrase<> new_option{"Begin a new game, even if one is saved",
                              "Mulakan permainan baharu walaupun ada yang disimpan"};
constexpr Phrase<> password_stdin_option{"Read passwords from standard input, one a line",
                                         "Baca kata laluan daripada input standard, satu sebaris"};
constexpr Phrase<> invite_code_option{"The host's invitation code, if the server needs one",
                                      "Kod jemputan daripada hos, jika pelayan memerlukannya"};
constexpr Phrase<> bot_option{"The account is a bot's", "Akaun ini milik bot"};
constexpr Phrase<> fresh_option{"Do not take over this device's guest's online games",
                                "Jangan ambil alih permainan dalam talian tetamu peranti ini"};
constexpr Phrase<> name_argument{"A player's name", "Nama pemain"};
constexpr Phrase<> own_name_argument{"A player's name; by default yours",
                                     "Nama pemain; lalainya nama anda"};
constexpr Phrase<> game_argument{"A game's link or id", "Pautan atau id permainan"};
constexpr Phrase<> seek_argument{"A seek's id, from the lobby", "Id carian, daripada lobi"};
constexpr Phrase<> clock_option{
    "Minutes+seconds, such as 1+1, 3+2, 5+3, 10+10 or 30+5; by default none",
    "Minit+saat, seperti 1+1, 3+2, 5+3, 10+10 atau 30+5; lalainya tiada"};
constexpr Phrase<> rated_option{"The game changes your rating",
                                "Permainan mengubah penarafan anda"};
constexpr Phrase<> board_option{
    "Which board; by default points, or rating with --rule",
    "Papan yang mana; lalainya points (mata), atau rating dengan --rule"};
constexpr Phrase<> period_option{"For points; by default all",
                                 "Untuk mata; lalainya all (sepanjang masa)"};
constexpr Phrase<> around_option{"The page with this player in its middle",
                                 "Halaman dengan pemain ini di tengahnya"};
constexpr Phrase<> me_option{"The page with you in its middle", "Halaman dengan anda di tengahnya"};
constexpr Phrase<> limit_option{"Rows on a page; by default 20",
                                "Bilangan baris sehalaman; lalainya 20"};
constexpr Phrase<> cursor_option{"Where the last page ended", "Tempat halaman sebelumnya berakhir"};
constexpr Phrase<> file_argument{"A new file; by default standard output",
                                 "Fail baharu; lalainya output standard"};
constexpr Phrase<> label_argument{"What the token is for", "Kegunaan token"};
constexpr Phrase<> token_argument{"A token's id, from the list", "Id token, daripada senarai"};
constexpr Phrase<> topic_argument{"By default all of them", "Lalainya semua topik"};

constexpr Phrase<> play_command{"Play on this device, or resume a saved game",
                                "Main dalam peranti ini, atau sambung permainan yang disimpan"};
constexpr Phrase<> online_command{"Play on a server; alone, it opens the live lobby",
                                  "Main di pelayan; tanpa subarahan, ia membuka lobi"};
constexpr Phrase<> seek_command{"Be paired with the next player who wants the same game",
                                "Dipadankan dengan pemain yang mahukan permainan yang sama"};
constexpr Phrase<> create_command{"Make a private invitation, and wait",
                                  "Buat jemputan peribadi, dan tunggu"};
constexpr Phrase<> challenge_command{"Challenge a player by name", "Cabar pemain mengikut nama"};
constexpr Phrase<> join_command{"Accept an invitation or challenge, or return to a game",
                                "Terima jemputan atau cabaran, atau kembali ke permainan"};
constexpr Phrase<> accept_command{"Accept a seek", "Terima carian lawan"};
constexpr Phrase<> decline_command{"Decline a challenge", "Tolak cabaran"};
constexpr Phrase<> resume_command{"Return to your unfinished game",
                                  "Kembali ke permainan anda yang belum tamat"};
constexpr Phrase<> lobby_command{"Print the open seeks and the games in progress",
                                 "Cetak carian lawan dan permainan yang sedang berlangsung"};
constexpr Phrase<> watch_command{"Watch an online game", "Tonton permainan dalam talian"};
constexpr Phrase<> register_command{"Make an account, and log in", "Buat akaun, dan log masuk"};
constexpr Phrase<> login_command{"Log in", "Log masuk"};
constexpr Phrase<> logout_command{"Log out", "Log keluar"};
constexpr Phrase<> sync_command{"Send your wins and the guest's, and wait for the verdicts",
                                "Hantar kemenangan anda dan tetamu, dan tunggu keputusannya"};
constexpr Phrase<> history_command{"List the games and points on this device",
                                   "Senaraikan permainan dan mata dalam peranti ini"};
constexpr Phrase<> leaderboard_command{"Print a leaderboard", "Cetak papan pendahulu"};
constexpr Phrase<> profile_command{"Print a player's points, best result and ratings",
                                   "Cetak mata, keputusan terbaik dan penarafan pemain"};
constexpr Phrase<> games_command{"List a player's online games",
                                 "Senaraikan permainan dalam talian seorang pemain"};
constexpr Phrase<> account_command{"Manage your account; alone, it opens a menu",
                                   "Urus akaun anda; tanpa subarahan, ia membuka menu"};
constexpr Phrase<> password_command{"Change your password, which ends other logins",
                                    "Tukar kata laluan, yang menamatkan log masuk lain"};
constexpr Phrase<> token_command{"List, create or revoke personal API tokens",
                                 "Senarai, cipta atau batalkan token API peribadi"};
constexpr Phrase<> list_tokens_command{"List your tokens", "Senaraikan token anda"};
constexpr Phrase<> create_token_command{"Print a new token", "Cetak token baharu"};
constexpr Phrase<> revoke_token_command{"Revoke a token", "Batalkan token"};
constexpr Phrase<> block_command{"Block a player; alone, it lists those blocked",
                                 "Sekat pemain; tanpa nama, ia menyenaraikan yang disekat"};
constexpr Phrase<> unblock_command{"Unblock a player", "Nyahsekat pemain"};
constexpr Phrase<> move_command{"Print the computer's reply to a position",
                                "Cetak balasan komputer bagi suatu kedudukan"};
constexpr Phrase<> judge_command{"Print a position's result and forbidden points",
                                 "Cetak keputusan dan persilangan larangan suatu kedudukan"};
constexpr Phrase<> solve_command{"Search a position for a forced win or loss",
                                 "Cari kemenangan atau kekalahan paksa dalam suatu kedudukan"};
constexpr Phrase<> help_command{"How to play, strategy tips, FAQ and controls",
                                "Cara bermain, tip strategi, soalan lazim dan kawalan"};

}  // namespace sebaris::cli::phrase
