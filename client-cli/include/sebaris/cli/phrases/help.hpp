// The text of the built-in help.
#pragma once

#include <array>
#include <span>

#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli::phrase {

struct Passage {
    Phrase<> heading;
    Phrase<> text;
};

constexpr auto how_to_play = std::to_array<Passage>({
    {{"The game", "Permainan ini"},
     {"Gomoku is an old board game from East Asia. It takes a minute to learn, and its tactics run "
      "deep. Black and White take turns to put one stone on an empty intersection of a 15 by 15 "
      "board. Black begins, by custom near the centre. Stones are never moved or captured, and "
      "nobody passes.",
      "Gomoku, atau Lima Sebaris, ialah permainan papan lama dari Asia Timur. Ia boleh dipelajari "
      "dalam seminit, tetapi taktiknya mendalam. Hitam dan Putih bergilir meletakkan sebiji batu "
      "di persilangan kosong pada papan 15 kali 15. Hitam bermula, biasanya dekat tengah. Batu "
      "tidak dialih atau ditawan, dan giliran tidak boleh dilepaskan."}},
    {{"Winning", "Cara menang"},
     {"The first unbroken line of five or more wins, whether across, down or diagonal. This is the "
      "freestyle rule. A full board with no five is a draw, which is rare. The last stone is "
      "marked in orange, or by brackets, and the winning line lights up.",
      "Pemain pertama yang membentuk lima batu atau lebih sebaris tanpa putus menang, sama ada "
      "melintang, menegak atau menyerong. Inilah peraturan gaya bebas. Papan yang penuh tanpa lima "
      "sebaris bermakna seri, dan ini jarang berlaku. Batu terakhir ditanda jingga atau dengan "
      "kurungan, dan barisan kemenangan diserlahkan."}},
    {{"Against the computer", "Lawan Komputer"},
     {"Pick a colour and a level. The computer thinks on this device, so no network is needed. "
      "Easy (+10 points) plays loosely and makes mistakes on purpose. Normal (+30) looks ahead and "
      "punishes obvious slips. Expert (+100) searches deeper, blocks fours and rarely misses a "
      "win. Master plays at full strength, for no points. Log in to put your points and best "
      "result on the leaderboard.",
      "Pilih warna dan tahap kesukaran. Komputer berfikir dalam peranti ini, jadi rangkaian tidak "
      "diperlukan. Mudah (+10 mata) bermain longgar dan sengaja membuat silap. Biasa (+30) melihat "
      "ke hadapan dan menghukum kesilapan yang ketara. Pakar (+100) berfikir lebih dalam, menyekat "
      "empat dan jarang terlepas peluang menang. Mahaguru bermain sepenuh kekuatan, tanpa mata. "
      "Log masuk untuk memaparkan mata ranking dan keputusan terbaik anda di papan pendahulu."}},
    {{"Two players", "Dua pemain"},
     {"Share the screen and take turns. Undo takes back a slip of the finger, even a winning "
      "stone.",
      "Kongsi skrin dan main bergilir-gilir. Buat asal menarik balik langkah yang tersilap, "
      "termasuk batu kemenangan."}},
    {{"Standard and Renju", "Standard dan Renju"},
     {"Under the standard rule only exactly five wins. In Renju, Black may not make six or more, "
      "two fours or two open threes with one stone, unless it makes exactly five. Those points are "
      "marked on the board. Either side may pass, and two passes in a row draw.",
      "Dalam peraturan standard, hanya tepat lima yang menang. Dalam Renju, Hitam tidak boleh "
      "membentuk enam atau lebih, dua empat, atau dua tiga terbuka dengan sebiji batu, kecuali "
      "batu itu menjadikan tepat lima. Persilangan itu ditanda pada papan. Kedua-dua pihak boleh "
      "pas, dan dua pas berturut-turut bermakna seri."}},
});

constexpr auto tips = std::to_array<Passage>({
    {{"1. Start near the centre", "1. Mulakan dekat tengah"},
     {"A stone there lies on the most lines, so it has the most ways to become five.",
      "Batu di situ berada pada paling banyak garisan, jadi peluangnya untuk menjadi lima paling "
      "besar."}},
    {{"2. Watch for the open three", "2. Awasi tiga terbuka"},
     {"Three in a row with room at both ends ( . X X X . ) becomes an open four, which nothing can "
      "stop. Block your opponent's at once, and make your own.",
      "Tiga sebaris dengan ruang di kedua-dua hujung ( . X X X . ) akan menjadi empat terbuka, "
      "yang tidak dapat dihalang. Sekat milik lawan dengan segera, dan bina milik anda sendiri."}},
    {{"3. Make a double threat", "3. Cipta ancaman berganda"},
     {"Games are won by one stone that makes two threats: a four and an open three, or two open "
      "threes. Only one of them can be blocked.",
      "Kemenangan datang daripada sebiji batu yang membuat dua ancaman: empat bersama tiga "
      "terbuka, atau dua tiga terbuka. Lawan hanya sempat menyekat satu."}},
    {{"4. Attack while you defend", "4. Serang sambil bertahan"},
     {"Look for the move that spoils a line of theirs and lengthens one of yours.",
      "Cari langkah yang mematikan barisan lawan dan sekali gus memanjangkan barisan anda."}},
    {{"5. Block at the better end", "5. Sekat di hujung yang lebih baik"},
     {"When you must block, there is often a choice. Take the end where the stone helps your own "
      "shape.",
      "Apabila terpaksa menyekat, selalunya ada pilihan. Pilih hujung yang turut membantu susunan "
      "batu anda."}},
});

constexpr auto questions = std::to_array<Passage>({
    {{"Does six in a row win?", "Adakah enam sebaris dikira menang?"},
     {"In freestyle, yes. Under the standard rule it wins nothing. In Renju it wins for White and "
      "is forbidden to Black.",
      "Dalam gaya bebas, ya. Dalam peraturan standard, tidak. Dalam Renju, ia menang bagi Putih "
      "tetapi dilarang bagi Hitam."}},
    {{"Does Black have an advantage, and what is Swap2?",
      "Adakah Hitam mempunyai kelebihan, dan apakah Swap2?"},
     {"Yes, moving first is worth a lot. Swap2 evens it out. One player places three stones: "
      "black, white, black. The other takes either colour, or adds a white and a black stone and "
      "hands the choice back. White moves next.",
      "Ya, bermula dahulu ialah kelebihan besar. Swap2 mengimbanginya. Seorang pemain meletakkan "
      "tiga batu: hitam, putih, hitam. Lawannya memilih warna, atau menambah sebiji batu putih dan "
      "sebiji batu hitam lalu menyerahkan pilihan itu kembali. Selepas itu giliran Putih."}},
    {{"Can I play offline, and will those wins count?",
      "Bolehkah saya bermain di luar talian, dan adakah kemenangan itu dikira?"},
     {"Yes. Wins wait on this device until the server has replayed them. An account's wins are "
      "sent by themselves; a guest's join an account when you sync.",
      "Boleh. Kemenangan menunggu dalam peranti ini sehingga pelayan memainkannya semula. "
      "Kemenangan akaun dihantar secara automatik; kemenangan tetamu masuk ke akaun apabila anda "
      "menyegerakkannya."}},
    {{"Why did a win earn no points?", "Mengapakah kemenangan saya tidak mendapat mata?"},
     {"Points come only from freestyle wins over Easy, Normal or Expert, with the free opening and "
      "no undo or hint. The same seed, the same game or its mirror image pays once. History gives "
      "the "
      "reason for each rejected win.",
      "Mata hanya diberi untuk kemenangan gaya bebas ke atas Mudah, Biasa atau Pakar, dengan "
      "pembukaan bebas dan tanpa buat asal atau petunjuk. Benih yang sama, permainan yang sama "
      "atau imej "
      "cerminnya dikira sekali sahaja. Sejarah menyatakan sebab setiap penolakan."}},
    {{"Do I need an account?", "Perlukah saya mempunyai akaun?"},
     {"Only for the leaderboard and for rated games. A guest can do the rest, and keeps their "
      "games on registering.",
      "Hanya untuk papan pendahulu dan permainan yang dinilai. Tetamu boleh melakukan yang lain, "
      "dan permainannya kekal selepas mendaftar."}},
    {{"How do points differ from a rating?", "Apakah beza mata dengan penarafan?"},
     {"Points add up from wins over the computer. A rating measures your strength against people: "
      "it rises and falls with rated games, and there is one for each rule.",
      "Mata terkumpul daripada kemenangan ke atas komputer. Penarafan mengukur kekuatan anda "
      "menentang orang lain: ia naik dan turun mengikut permainan yang dinilai, dan ada satu bagi "
      "setiap peraturan."}},
    {{"How is this different from Renju?", "Apakah bezanya dengan Renju?"},
     {"Renju restricts Black, to offset the first move. Freestyle, the usual game here, restricts "
      "nobody. You can choose either.",
      "Renju mengehadkan Hitam untuk mengimbangi langkah pertama. Gaya bebas, permainan lazim di "
      "sini, tidak mengehadkan sesiapa. Anda boleh memilih mana-mana satu."}},
    {{"What is stored about me?", "Apakah maklumat saya yang disimpan?"},
     {"This device keeps your games, settings and login token, but never your password. The server "
      "keeps your name, a hash of your password, your games, wins and ratings, your tokens and "
      "whom you block. Chat is not stored. You can export all of it, or delete the account.",
      "Peranti ini menyimpan permainan, tetapan dan token log masuk anda, tetapi bukan kata "
      "laluan. Pelayan menyimpan nama, cincangan kata laluan, permainan, kemenangan, penarafan, "
      "token dan senarai sekatan anda. Sembang tidak disimpan. Anda boleh mengeksport semuanya, "
      "atau memadam akaun."}},
});

constexpr auto controls = std::to_array<Passage>({
    {{"Placing a stone", "Meletakkan batu"},
     {"Move with the arrow keys and press Enter or Space, click an intersection, or type a point "
      "such as h8 and press Enter. Type a command the same way, click it, or reach it with Tab. In "
      "line mode, board prints the position again.",
      "Gerakkan kursor dengan anak panah lalu tekan Enter atau Space, klik persilangan, atau taip "
      "kedudukan seperti h8 dan tekan Enter. Arahan boleh ditaip, diklik, atau dicapai dengan Tab. "
      "Dalam mod baris, papan mencetak semula kedudukan."}},
    {{"In any game", "Dalam semua permainan"},
     {"resign gives up. quit leaves, and the game is kept. pass is for Renju. In Swap2, black or "
      "white takes that colour, and two places two more stones.",
      "mengalah menyerah kalah. keluar meninggalkan permainan, yang tetap disimpan. pas untuk "
      "Renju. Dalam Swap2, hitam atau putih memilih warna itu, dan dua menambah dua batu."}},
    {{"On this device", "Dalam peranti ini"},
     {"undo takes your move back, after which a win earns no points. again begins another game.",
      "buat asal menarik balik langkah anda; selepas itu kemenangan tidak memberi mata. main lagi "
      "memulakan permainan baharu."}},
    {{"Learning", "Belajar"},
     {"hint suggests a move on this device, after which a win earns no points. After any game, "
      "review shows where it turned.",
      "petunjuk mencadangkan langkah dalam peranti ini; selepas itu kemenangan tidak memberi mata. "
      "Selepas setiap permainan, ulasan menunjukkan titik perubahannya."}},
    {{"Online", "Dalam talian"},
     {"draw, takeback and rematch make an offer; accept and decline answer one. abort calls off a "
      "game that has barely begun. claim wins one that the opponent has left. say TEXT chats; "
      "mute, unmute and block decide whom you hear.",
      "seri, undur dan ulang membuat tawaran; terima dan tolak menjawabnya. batal membatalkan "
      "permainan yang baru bermula. tuntut memenangi permainan yang ditinggalkan lawan. kata TEKS "
      "untuk bersembang; senyap, nyahsenyap dan sekat menentukan siapa yang anda dengar."}},
});

struct TopicText {
    Phrase<> title;
    std::span<const Passage> passages;
};

/// In the order of `Topic`.
constexpr auto topics = std::to_array<TopicText>({
    {{"How to play", "Cara bermain"}, how_to_play},
    {{"Strategy tips", "Tip strategi"}, tips},
    {{"FAQ", "Soalan lazim"}, questions},
    {{"Controls", "Kawalan"}, controls},
});

}  // namespace sebaris::cli::phrase
