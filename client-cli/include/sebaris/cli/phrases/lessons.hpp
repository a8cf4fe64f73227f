// The words of the five lessons, whose positions are in sebaris/learn/lessons.hpp.
#pragma once

#include <array>

#include "sebaris/cli/text/phrase.hpp"

namespace sebaris::cli::phrase {

constexpr Phrase<> lesson_command{"Learn the five strategy tips on the board",
                                  "Pelajari lima tip strategi di atas papan"};
constexpr Phrase<> lesson_argument{"From 1 to 5; by default the first that you have not finished",
                                   "Dari 1 hingga 5; lalainya yang pertama belum ditamatkan"};
constexpr Phrase<> lessons{"Lessons", "Pelajaran"};
constexpr Phrase<2> step_number{"Step {} of {}", "Latihan {} daripada {}"};
constexpr Phrase<1> lesson_done{"{} (done)", "{} (selesai)"};
constexpr Phrase<1> lesson_finished{"Lesson finished: {}", "Pelajaran tamat: {}"};
constexpr Phrase<1> not_there{"Not {}. Try again, or type hint.",
                              "Bukan {}. Cuba lagi, atau taip petunjuk."};

struct ExerciseText {
    Phrase<> task;
    /// Said after the right move.
    Phrase<> moral;
};

/// In the order of `learn::Exercise`.
constexpr auto exercises = std::to_array<ExerciseText>({
    {{"Place the first stone near the centre.", "Letakkan batu pertama dekat tengah."},
     {"Here it lies on 20 possible fives. In a corner it would lie on 3.",
      "Di sini batu itu berada pada 20 kemungkinan lima. Di penjuru hanya 3."}},
    {{"Now you are White. Play right next to Black's stone.",
      "Kini anda Putih. Letakkan batu betul-betul di sebelah batu Hitam."},
     {"You share the centre, and Black has lost some lines already.",
      "Anda berkongsi kawasan tengah, dan Hitam sudah kehilangan beberapa garisan."}},
    {{"Add a stone to the marked two, to make three with room at both ends.",
      "Tambah sebiji batu pada dua yang bertanda, menjadi tiga dengan ruang di kedua-dua hujung."},
     {"That is an open three. White must answer it at once.",
      "Itulah tiga terbuka. Putih mesti menyekatnya dengan segera."}},
    {{"White ignored your open three. Make four in a row with both ends free.",
      "Putih mengabaikan tiga terbuka anda. Bentuk empat sebaris dengan kedua-dua hujung kosong."},
     {"That is an open four. White can block only one end.",
      "Itulah empat terbuka. Putih hanya sempat menyekat satu hujung."}},
    {{"White has blocked one end, too late. Make five.",
      "Putih menyekat satu hujung, tetapi sudah terlambat. Bentuk lima."},
     {"That is how an open three wins when it is left alone.",
      "Begitulah tiga terbuka menang jika dibiarkan."}},
    {{"Now White has an open three. Block it.", "Kini Putih mempunyai tiga terbuka. Sekatlah."},
     {"It can still become a four, but only one that you can block.",
      "Barisan itu masih boleh menjadi empat, tetapi empat yang dapat anda sekat."}},
    {{"A three with a gap is just as dangerous. Block it.",
      "Tiga yang bercelah sama bahayanya. Sekatlah."},
     {"The gap and both ends all stop the open four.",
      "Menyekat di celah atau di mana-mana hujung dapat menghalang empat terbuka."}},
    {{"Find the one stone that makes a four and an open three.",
      "Cari sebiji batu yang membentuk empat dan tiga terbuka serentak."},
     {"A four-three: White must block the four, and then your three becomes an open four.",
      "Empat-tiga: Putih terpaksa menyekat empat, lalu tiga anda menjadi empat terbuka."}},
    {{"Find the one stone that makes two open threes.",
      "Cari sebiji batu yang membentuk dua tiga terbuka."},
     {"A double three: White blocks one, and the other wins.",
      "Tiga berganda: Putih menyekat satu, dan yang satu lagi menang."}},
    {{"Block White's three with a stone that makes an open three of your own.",
      "Sekat tiga Putih dengan batu yang turut membentuk tiga terbuka anda."},
     {"One stone did two jobs, and now White has a threat to answer.",
      "Sebiji batu melakukan dua tugas, dan kini Putih pula diancam."}},
    {{"Block White's three with a stone that makes a four.",
      "Sekat tiga Putih dengan batu yang membentuk empat."},
     {"White must block your four, so the turn comes back to you.",
      "Putih terpaksa menyekat empat anda, jadi giliran kembali kepada anda."}},
    {{"Either end stops White's three. Take the one that lines up with your own stones.",
      "Kedua-dua hujung menghalang tiga Putih. Pilih yang sebaris dengan batu anda."},
     {"The block also made two open twos, and each can become a three.",
      "Sekatan itu turut membentuk dua pasangan terbuka, dan setiap satu boleh menjadi tiga."}},
    {{"Block again, at the end that lengthens a line of yours.",
      "Sekat sekali lagi, di hujung yang memanjangkan barisan anda."},
     {"You have three in a row there now, and so a four in reserve.",
      "Kini anda mempunyai tiga sebaris di situ, yang boleh dijadikan empat kelak."}},
});

}  // namespace sebaris::cli::phrase
