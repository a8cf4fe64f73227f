// Accounts, and the sending of wins.
#pragma once

#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli::phrase {

constexpr Phrase<> log_in{"Log in", "Log masuk"};
constexpr Phrase<> log_in_again{"Log in again, or as someone else",
                                "Log masuk semula, atau sebagai orang lain"};
constexpr Phrase<> log_out{"Log out", "Log keluar"};
constexpr Phrase<> register_account{"Register", "Daftar"};
constexpr Phrase<> my_profile{"My profile and games", "Profil dan permainan saya"};
constexpr Phrase<> sync{"Sync wins", "Segerakkan kemenangan"};
constexpr Phrase<> change_password{"Change password", "Tukar kata laluan"};
constexpr Phrase<> blocked_players{"Blocked players", "Pemain yang disekat"};
constexpr Phrase<> api_tokens{"Personal API tokens", "Token API peribadi"};
constexpr Phrase<> mark_as_bot{"Mark this account as a bot", "Tandakan akaun ini sebagai bot"};
constexpr Phrase<> export_data{"Export my data", "Eksport data saya"};
constexpr Phrase<> delete_account{"Delete my account", "Padam akaun saya"};
constexpr Phrase<> change_server{"Change server", "Tukar pelayan"};

constexpr Phrase<1> server_is{"Server: {}", "Pelayan: {}"};
constexpr Phrase<> server_address{"Server's address", "Alamat pelayan"};
constexpr Phrase<> your_name{"Name", "Nama"};
constexpr Phrase<> invite_code{"Invitation code", "Kod jemputan"};
constexpr Phrase<> password{"Password", "Kata laluan"};
constexpr Phrase<> current_password{"Current password", "Kata laluan semasa"};
constexpr Phrase<> new_password{"New password (8 characters or more)",
                                "Kata laluan baharu (8 aksara atau lebih)"};
constexpr Phrase<> password_again{"The same password again", "Ulang kata laluan"};
constexpr Phrase<> no_password{"No password was given.", "Tiada kata laluan diberikan."};
constexpr Phrase<> passwords_differ{"The two passwords differ.",
                                    "Kedua-dua kata laluan tidak sama."};
constexpr Phrase<> password_changed{
    "The password is changed, and your other logins have ended.",
    "Kata laluan telah ditukar, dan log masuk anda yang lain telah ditamatkan."};

constexpr Phrase<2> logged_in{"Logged in as {} on {}", "Log masuk sebagai {} di {}"};
constexpr Phrase<1> logged_out{"{} is logged out.", "{} telah log keluar."};
constexpr Phrase<> nobody_logged_in{"Nobody is logged in.", "Tiada sesiapa yang log masuk."};
constexpr Phrase<1> not_logged_in{"You are not logged in on {}. Log in or register first.",
                                  "Anda belum log masuk di {}. Log masuk atau daftar dahulu."};
constexpr Phrase<1> logout_unheard{
    "The server could not be told, so the login ended on this device only. {}",
    "Pelayan tidak dapat dimaklumkan, jadi log masuk tamat dalam peranti ini sahaja. {}"};
constexpr Phrase<1> keep_guest_question{
    "Keep the online games that were played here as {}?",
    "Simpan permainan dalam talian yang dimainkan di sini sebagai {}?"};

constexpr Phrase<2> adopt_question{
    "Guest wins on this device: {}. Are they yours, to add to {}?",
    "Kemenangan tetamu dalam peranti ini: {}. Milik anda, untuk ditambah kepada {}?"};
constexpr Phrase<1> guest_wins_wait{
    "Guest wins on this device: {}. If they are yours, add them with: sebaris sync",
    "Kemenangan tetamu dalam peranti ini: {}. Jika milik anda, tambah dengan: sebaris sync"};
constexpr Phrase<2> wins_await_login{"Wins kept until {} logs in again: {}.",
                                     "Kemenangan yang disimpan sehingga {} log masuk semula: {}."};
constexpr Phrase<2> wins_kept{"{} (Wins kept to be sent later: {}.)",
                              "{} (Kemenangan yang disimpan untuk dihantar kemudian: {}.)"};
constexpr Phrase<1> others_wins{"Wins that wait for another account: {}.",
                                "Kemenangan yang menunggu akaun lain: {}."};
constexpr Phrase<1> wins_elsewhere{
    "If the server has moved, send yours with: sebaris sync --from {}",
    "Jika pelayan telah berpindah, hantar kemenangan anda dengan: sebaris sync --from {}"};
constexpr Phrase<> from_option{"The server's old address, if it has moved",
                               "Alamat lama pelayan, jika ia telah berpindah"};
constexpr Phrase<> sending_wins{"Sending wins...", "Sedang menghantar kemenangan..."};
constexpr Phrase<> nothing_to_send{"There are no wins to send.",
                                   "Tiada kemenangan untuk dihantar."};

constexpr Phrase<> block_player{"Block a player", "Sekat pemain"};
constexpr Phrase<> choose_to_unblock{"Choose one to unblock", "Pilih untuk menyahsekat"};
constexpr Phrase<1> blocked{"{} is blocked.", "{} telah disekat."};
constexpr Phrase<1> unblocked{"{} is no longer blocked.", "{} tidak lagi disekat."};
constexpr Phrase<> nobody_blocked{"You have blocked nobody.", "Anda tidak menyekat sesiapa."};

constexpr Phrase<> new_token{"New token", "Token baharu"};
constexpr Phrase<> token_label{"What it is for", "Kegunaannya"};
constexpr Phrase<> token_shown_once{"Copy this token now. It is not shown again.",
                                    "Salin token ini sekarang. Ia tidak akan ditunjukkan lagi."};
constexpr Phrase<> choose_to_revoke{"Choose one to revoke", "Pilih untuk membatalkan"};
constexpr Phrase<1> revoke_question{"Revoke the token \"{}\"?", "Batalkan token \"{}\"?"};
constexpr Phrase<> revoked{"The token is revoked.", "Token telah dibatalkan."};

constexpr Phrase<1> bot_question{
    "Mark {} as a bot? It leaves the leaderboards for good.",
    "Tandakan {} sebagai bot? Ia akan keluar daripada papan pendahulu selama-lamanya."};
constexpr Phrase<1> now_a_bot{"{} is now a bot.", "{} kini ialah bot."};
constexpr Phrase<> export_file{"File to write", "Fail untuk ditulis"};
constexpr Phrase<1> file_exists{"{} exists already. Choose another name.",
                                "{} sudah wujud. Pilih nama lain."};
constexpr Phrase<1> exported{"Your data is in {}", "Data anda ada dalam {}"};
constexpr Phrase<1> delete_question{
    "Delete the account {}, with its points and ratings? This cannot be undone.",
    "Padam akaun {}, bersama mata dan penarafannya? Tindakan ini muktamad."};
constexpr Phrase<1> deleted{"The account {} is deleted.", "Akaun {} telah dipadam."};

}  // namespace sebaris::cli::phrase
