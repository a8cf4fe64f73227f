// The server's codes, and what can go wrong on the way to it or on this device.
#pragma once

#include <array>

#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli::phrase {

struct Coded {
    std::string_view code;
    Phrase<> text;
};

constexpr auto endings = std::to_array<Coded>({
    {"five", {"five in a row", "lima sebaris"}},
    {"full_board", {"the board is full", "papan sudah penuh"}},
    {"passes", {"both players passed", "kedua-dua pemain melepaskan giliran"}},
    {"resign", {"the opponent resigned", "lawan mengalah"}},
    {"timeout", {"the opponent ran out of time", "lawan kehabisan masa"}},
    {"abandoned", {"the opponent left", "lawan meninggalkan permainan"}},
    {"agreed", {"both players agreed", "kedua-dua pemain bersetuju"}},
});

constexpr auto rejections = std::to_array<Coded>({
    {"duplicate",
     {"it is a duplicate: this seed, this game or its mirror image was already paid",
      "ia pendua: benih, permainan atau imej cerminnya sudah pernah diberi mata"}},
    {"replay_mismatch",
     {"the server's replay did not match the computer's moves",
      "main semula di pelayan tidak sepadan dengan langkah komputer"}},
    {"illegal_game", {"the moves are not a legal game", "langkahnya bukan permainan yang sah"}},
    {"not_a_win", {"the game is not a win", "permainan itu bukan kemenangan"}},
    {"voided", {"the server's host voided it", "hos pelayan telah membatalkannya"}},
});

constexpr auto refusals = std::to_array<Coded>({
    {"unauthorized",
     {"Your login has expired or ended. Log in again.",
      "Log masuk anda telah luput atau tamat. Sila log masuk semula."}},
    {"bad_credentials", {"Wrong name or password.", "Nama atau kata laluan salah."}},
    {"wrong_password", {"Wrong password.", "Kata laluan salah."}},
    {"banned",
     {"The server's host has banned this account.", "Hos pelayan telah mengharamkan akaun ini."}},
    {"registration_closed",
     {"This server is not taking new accounts.", "Pelayan ini tidak menerima akaun baharu."}},
    {"invite_required",
     {"Registering on this server needs an invitation code. Ask its host for one.",
      "Pendaftaran di pelayan ini memerlukan kod jemputan. Mintalah daripada hosnya."}},
    {"bad_invite",
     {"That invitation code is unknown, used up or expired.",
      "Kod jemputan itu tidak dikenali, sudah habis digunakan atau telah luput."}},
    {"name_taken", {"That name is taken.", "Nama itu sudah diambil."}},
    {"invalid_name",
     {"A name is 2 to 20 ASCII letters, digits, _ or -.",
      "Nama mestilah 2 hingga 20 huruf ASCII, digit, _ atau -."}},
    {"weak_password",
     {"A password is 8 to 256 characters.", "Kata laluan mestilah 8 hingga 256 aksara."}},
    {"invalid_label",
     {"A token's label is 1 to 60 characters.", "Label token mestilah 1 hingga 60 aksara."}},
    {"account_required",
     {"That needs an account. Register or log in first.",
      "Itu memerlukan akaun. Daftar atau log masuk dahulu."}},
    {"unknown_edition",
     {"The server cannot replay this edition of the computer yet.",
      "Pelayan belum dapat memainkan semula edisi komputer ini."}},
    {"no_such_game", {"There is no such game.", "Permainan itu tidak wujud."}},
    {"no_such_player", {"There is no such player.", "Pemain itu tidak wujud."}},
    {"no_such_seek",
     {"That player is no longer looking for a game.", "Pemain itu tidak lagi mencari lawan."}},
    {"no_such_offer", {"There is no offer to answer.", "Tiada tawaran untuk dijawab."}},
    {"game_full",
     {"The game is full: the seat is taken, or kept for someone else.",
      "Permainan penuh: tempat itu sudah diambil atau dikhaskan untuk orang lain."}},
    {"not_a_player",
     {"You are not a player in this game.", "Anda bukan pemain dalam permainan ini."}},
    {"not_started",
     {"The game is still waiting for an opponent.", "Permainan masih menunggu lawan."}},
    {"not_your_turn", {"It is not your turn.", "Sekarang bukan giliran anda."}},
    {"game_over", {"The game is over.", "Permainan sudah tamat."}},
    {"stale_ply",
     {"The position changed before your move arrived.",
      "Kedudukan berubah sebelum langkah anda sampai."}},
    {"off_board", {"That point is off the board.", "Persilangan itu berada di luar papan."}},
    {"occupied", {"That point is occupied.", "Persilangan itu sudah diisi."}},
    {"forbidden_point",
     {"That point is forbidden to Black.", "Persilangan itu dilarang bagi Hitam."}},
    {"pass_not_allowed",
     {"Only Renju allows a pass, and not in the opening.",
      "Hanya Renju membenarkan pas, dan bukan semasa pembukaan."}},
    {"must_choose", {"Choose a colour first.", "Pilih warna dahulu."}},
    {"choice_not_allowed",
     {"That choice cannot be made now.", "Pilihan itu tidak boleh dibuat sekarang."}},
    {"too_late_to_abort",
     {"It is too late to abort. You can resign or offer a draw.",
      "Sudah terlambat untuk membatalkan. Anda boleh mengalah atau menawarkan seri."}},
    {"too_early_to_claim",
     {"You can claim only once your opponent has been away long enough.",
      "Anda hanya boleh menuntut selepas lawan tiada cukup lama."}},
    {"blocked",
     {"One of you has blocked the other.",
      "Salah seorang daripada anda telah menyekat yang lain."}},
    {"chat_off", {"Chat is turned off on this server.", "Sembang dimatikan di pelayan ini."}},
    {"rate_limited",
     {"That was too often. Try again later.", "Terlalu kerap. Cuba lagi kemudian."}},
    {"busy",
     {"The server is busy. Try again in a moment.", "Pelayan sibuk. Cuba lagi sebentar nanti."}},
});

constexpr Phrase<1> server_refused{"The server refused: {}", "Pelayan menolak: {}"};
constexpr Phrase<1> bad_server_url{"\"{}\" is not a server's address, such as https://example.org",
                                   "\"{}\" bukan alamat pelayan seperti https://example.org"};
constexpr Phrase<1> bad_game_link{"\"{}\" is neither a game's id nor its link.",
                                  "\"{}\" bukan id atau pautan permainan."};
constexpr Phrase<2> unreachable{"Cannot reach the server at {}: {}",
                                "Pelayan di {} tidak dapat dihubungi: {}"};
constexpr Phrase<2> untrusted{"The certificate of {} is not trusted: {}",
                              "Sijil {} tidak dipercayai: {}"};
constexpr Phrase<> timed_out{"it did not answer in time",
                             "tiada jawapan dalam masa yang ditetapkan"};
constexpr Phrase<2> redirected{
    "{} redirects to {}. If you trust that address, give it as the server.",
    "{} melencong ke {}. Jika alamat itu dipercayai, gunakannya sebagai pelayan."};
constexpr Phrase<2> strange_answer{"{} did not answer like a Sebaris server: {}",
                                   "{} tidak menjawab seperti pelayan Sebaris: {}"};
constexpr Phrase<> no_verdict_yet{"The server has not given its verdict yet.",
                                  "Pelayan belum memberikan keputusannya."};

constexpr Phrase<> no_home{"There is no folder for Sebaris's files. Set HOME or SEBARIS_HOME.",
                           "Tiada folder untuk fail Sebaris. Tetapkan HOME atau SEBARIS_HOME."};
constexpr Phrase<2> cannot_read{"Cannot read {}: {}", "Tidak dapat membaca {}: {}"};
constexpr Phrase<2> cannot_write{"Cannot write {}: {}", "Tidak dapat menulis {}: {}"};
constexpr Phrase<3> damaged{"{} is damaged ({}). It was set aside as {}",
                            "{} rosak ({}). Fail itu diasingkan sebagai {}"};
constexpr Phrase<1> from_newer_version{
    "{} is from a newer version of Sebaris, and was left as it is.",
    "{} daripada versi Sebaris yang lebih baharu, dan dibiarkan seadanya."};
constexpr Phrase<> not_json{"it is not valid JSON", "bukan JSON yang sah"};
constexpr Phrase<> too_large{"it is too large", "terlalu besar"};
constexpr Phrase<1> bad_field{"\"{}\" is missing or wrong", "\"{}\" tiada atau salah"};

}  // namespace sebaris::cli::phrase
