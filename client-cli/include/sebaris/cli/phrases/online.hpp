// The lobby, and what is said at an online table.
#pragma once

#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli::phrase {

constexpr Phrase<> online{"Online", "Dalam talian"};
constexpr Phrase<> online_game{"Online game", "Permainan dalam talian"};
constexpr Phrase<> watching{"Watching", "Menonton"};
constexpr Phrase<> lobby{"Lobby", "Lobi"};
constexpr Phrase<> connecting{"Connecting...", "Sedang menyambung..."};
constexpr Phrase<> reconnecting{"The connection was lost. Reconnecting...",
                                "Sambungan terputus. Sedang menyambung semula..."};

constexpr Phrase<> quick_pairing{"Quick pairing", "Padanan pantas"};
constexpr Phrase<> invite_by_link{"Invite a friend by link", "Jemput rakan melalui pautan"};
constexpr Phrase<> challenge_by_name{"Challenge a player by name", "Cabar pemain mengikut nama"};
constexpr Phrase<> join_by_link{"Join by link", "Sertai melalui pautan"};
constexpr Phrase<> watch_by_link{"Watch by link", "Tonton melalui pautan"};
constexpr Phrase<> link_or_id{"Link or id", "Pautan atau id"};
constexpr Phrase<> challenges{"Challenges", "Cabaran"};
constexpr Phrase<> your_games{"Your games", "Permainan anda"};
constexpr Phrase<> open_seeks{"Looking for a game", "Sedang mencari lawan"};
constexpr Phrase<> games_in_progress{"Games in progress", "Permainan yang sedang berlangsung"};
constexpr Phrase<> no_seeks{"Nobody is looking for a game just now.",
                            "Tiada sesiapa sedang mencari lawan."};
constexpr Phrase<> no_unfinished_game{"You have no unfinished game on this server.",
                                      "Anda tiada permainan yang belum tamat di pelayan ini."};
constexpr Phrase<1> game_with_id{"Game {}", "Permainan {}"};
constexpr Phrase<3> accept_challenge{"Accept {}: {}, you play {}",
                                     "Terima {}: {}, anda bermain {}"};
constexpr Phrase<1> decline_challenge{"Decline {}", "Tolak {}"};
constexpr Phrase<> challenge_declined{"The challenge was declined.", "Cabaran telah ditolak."};
constexpr Phrase<1> challenged_by{"{} challenges you. Answer in the lobby.",
                                  "{} mencabar anda. Jawab di lobi."};
constexpr Phrase<> seeking{"Looking for an opponent...", "Sedang mencari lawan..."};

constexpr Phrase<> waiting_for_opponent{"Waiting for an opponent. Send them this link:",
                                        "Menunggu lawan. Hantarkan pautan ini kepadanya:"};
constexpr Phrase<1> waiting_for_answer{"Waiting for {} to answer the challenge.",
                                       "Menunggu {} menjawab cabaran."};
constexpr Phrase<2> waiting_for{"Waiting for {} ({}).", "Menunggu {} ({})."};
constexpr Phrase<1> you_play{"You are playing {}.", "Anda menentang {}."};
constexpr Phrase<1> aborted_in{"Aborted in {} unless someone moves.",
                               "Dibatalkan dalam {} jika tiada langkah."};
constexpr Phrase<1> is_away{"{} is away.", "{} tiada dalam talian."};
constexpr Phrase<1> is_back{"{} is back.", "{} sudah kembali."};
constexpr Phrase<2> claim_in{"If {} does not return, you may claim the win in {}.",
                             "Jika {} tidak kembali, anda boleh menuntut kemenangan dalam {}."};
constexpr Phrase<1> claim_now{"{} has left. Type claim to take the win.",
                              "{} telah pergi. Taip tuntut untuk menang."};
constexpr Phrase<1> offers_draw{"{} offers a draw.", "{} menawarkan seri."};
constexpr Phrase<1> asks_takeback{"{} asks for a takeback.", "{} meminta undur langkah."};
constexpr Phrase<1> offers_rematch{"{} offers a rematch.", "{} menawarkan perlawanan ulangan."};
constexpr Phrase<> accept_or_decline{"Type accept or decline.", "Taip terima atau tolak."};
constexpr Phrase<> offer_declined{"The offer was declined.", "Tawaran ditolak."};

constexpr Phrase<1> spectator{"{}, watching", "{}, penonton"};
constexpr Phrase<1> chat_length{"Type say and then 1 to {} characters.",
                                "Taip kata diikuti 1 hingga {} aksara."};
constexpr Phrase<> muted{"Chat is muted.", "Sembang disenyapkan."};
constexpr Phrase<> unmuted{"Chat is on again.", "Sembang dihidupkan semula."};
constexpr Phrase<1> block_question{
    "Block {}? You will not be paired, or see their chat.",
    "Sekat {}? Anda tidak akan dipadankan dengannya atau melihat sembangnya."};
constexpr Phrase<> leave_question{
    "Leave? The game goes on, and your opponent may claim it.",
    "Keluar? Permainan diteruskan, dan lawan boleh menuntut kemenangan."};
constexpr Phrase<1> game_goes_on{"The game goes on. Return with: sebaris online join {}",
                                 "Permainan diteruskan. Kembali dengan: sebaris online join {}"};
constexpr Phrase<> unconfirmed{"The server did not confirm your last action.",
                               "Pelayan tidak mengesahkan tindakan terakhir anda."};

}  // namespace sebaris::cli::phrase
