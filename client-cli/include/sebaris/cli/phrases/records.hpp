// Converting record files, and what can be wrong with one.
#pragma once

#include "sebaris/cli/text/phrase.hpp"
#include "sebaris/records/problem.hpp"

namespace sebaris::cli::phrase {

constexpr Phrase<> convert_command{"Print the games of a record file in another format",
                                   "Cetak permainan dalam fail rekod dalam format lain"};
constexpr Phrase<> record_argument{
    "SGF, .psq, RIF, PlayOK, .lib, .pos, .sav or moves; - is standard input",
    "SGF, .psq, RIF, PlayOK, .lib, .pos, .sav atau langkah; - ialah input standard"};
constexpr Phrase<> to_option{"The format to print", "Format yang hendak dicetak"};
constexpr Phrase<> encoding_option{"The code page of a file that is not Unicode, such as big5",
                                   "Halaman kod bagi fail bukan Unicode, misalnya big5"};
constexpr Phrase<> legal_option{
    "Leave a record's illegal moves out of a move string",
    "Tinggalkan langkah tidak sah dalam rekod daripada rentetan langkah"};

constexpr Phrase<> standard_input{"standard input", "input standard"};
constexpr Phrase<1> game_numbered{"game {}", "permainan {}"};
constexpr Phrase<1> line_numbered{"line {}", "baris {}"};
constexpr Phrase<2> record_warning{"{}: warning: {}", "{}: amaran: {}"};
constexpr Phrase<1> setup_as_moves{
    "set-up stones were written as the first moves, Black's and White's by turns (games: {})",
    "batu susunan ditulis sebagai langkah awal, Hitam dan Putih bergilir (permainan: {})"};
constexpr Phrase<2> partly_converted{"Not all could be read. Games converted: {}. Errors: {}.",
                                     "Tidak semua dapat dibaca. Permainan ditukar: {}. Ralat: {}."};

/// The English comes with the library. A blank takes the problem's text.
constexpr std::string_view in_malay(records::Cause cause) {
    using enum records::Cause;
    switch (cause) {
        case empty: return "tiada permainan di dalamnya";
        case unknown_format:
            return R"(ini bukan rekod permainan dalam format yang dikenali; ia bermula dengan "{}")";
        case unknown_encoding: return R"(tiada pengekodan bernama "{}")";
        case newer_version: return "fail ini versi {}, yang terlalu baharu";
        case too_large: return "fail ini melebihi {} MiB; pecahkannya";
        case too_many_games: return "fail ini ada lebih daripada {} permainan; pecahkannya";
        case too_deep: return "fail ini bersarang lebih daripada {} lapis";

        case too_many_moves: return "permainan ini ada lebih daripada {} langkah";
        case malformed: return R"(fail ini rosak pada "{}")";
        case cut_short: return "permainan ini terputus sebelum tamat";
        case bad_size: return R"("{}" bukan papan segi empat sama dengan 5 hingga 22 garisan)";
        case not_a_move: return R"("{}" bukan langkah)";
        case off_board: return R"("{}" di luar papan)";
        case occupied: return R"("{}" sudah ada batu)";
        case out_of_turn: return R"("{}" di luar giliran; mungkin ada langkah yang hilang)";
        case misnumbered: return "nombor langkah {} tidak sepadan dengan langkah sebelumnya";
        case wrong_count: return "fail ini menyatakan {} langkah, tetapi bilangannya lain";
        case late_setup: return R"("{}" mengubah papan di tengah permainan)";
        case go_game: return "ini permainan Go; jika ia Gomoku, tandakannya GM[4]";
        case other_game: return R"("{}" ialah permainan selain Gomoku)";

        case last_move_illegal:
            return R"(langkah terakhir, "{}", tidak sah dan tidak meletakkan batu)";
        case turn_lost: return R"("{}" di luar papan, dan dikira sebagai lepas giliran)";
        case no_ending: return "langkah berakhir tanpa keputusan, jadi mungkin ada yang hilang";
        case variations_left_out: return "hanya urutan utama dibaca, bukan variasinya";
        case size_assumed: return "langkah tidak muat 15 garisan, jadi papan dianggap {} garisan";
        case lines_joined: return "baris-baris mulai dari sini dibaca sebagai satu permainan";
        case text_skipped: return R"("{}" dilangkau sebagai tajuk atau komen)";
        case encoding_guessed: break;
    }
    return "teks ini bukan UTF-8, dan dibaca sebagai {}";
}

}  // namespace sebaris::cli::phrase
