// The help, in Malay.
import type { HelpText } from "./text";

export const ms: HelpText = {
  goal: {
    title: "Susun lima sebaris",
    paragraphs: [
      "Gomoku, atau Lima Sebaris, ialah permainan papan lama dari Asia Timur. Seminit " +
        "sudah cukup untuk belajar, tetapi taktiknya tidak habis diterokai bertahun-tahun.",
      "Hitam bermula dahulu, biasanya berhampiran tengah papan. Kemudian anda berdua " +
        "bergilir meletakkan sebiji batu pada persilangan kosong di papan 15×15. Batu tidak " +
        "dialih atau diangkat, dan giliran tidak boleh dilepaskan.",
      "Pemain pertama yang menyusun lima batu atau lebih dalam satu barisan tanpa putus " +
        "akan menang, sama ada melintang, menegak atau menyerong. Jika papan penuh dahulu, " +
        "permainan seri, tetapi ini jarang berlaku.",
    ],
    caption:
      "Hitam menang secara menyerong. Batu yang menang bercahaya, dan titik jingga " +
      "menandakan batu terakhir.",
  },

  howToPlay: [
    {
      title: "Meletakkan batu",
      paragraphs: [
        "Dengan tetikus, klik pada persilangan. Pada skrin sentuh, ketik sekali untuk " +
          "membidik dan ketik titik yang sama sekali lagi untuk meletak; ciri ini boleh " +
          "dimatikan dalam Tetapan.",
        "Dengan papan kekunci, tekan Tab hingga ke papan, bergerak dengan kekunci anak " +
          "panah atau taip titik seperti h8, kemudian tekan Enter. Di luar papan, anak panah " +
          "kiri dan kanan menelusuri langkah permainan.",
      ],
    },
    {
      title: "Lawan Komputer",
      paragraphs: [
        "Pilih warna dan tahap kesukaran. Komputer berfikir pada peranti anda, jadi " +
          "rangkaian tidak diperlukan.",
        "Tahap Mudah bermain santai dan sengaja membuat silap; kemenangan bernilai 10 mata. " +
          "Tahap Biasa merancang dan mengambil peluang daripada kesilapan ketara, untuk 30 " +
          "mata. Tahap Pakar berfikir lebih jauh, menyekat barisan empat dan jarang terlepas " +
          "kemenangan, untuk 100 mata. Mahaguru bermain dengan kekuatan penuh, tanpa mata.",
        "Log masuk supaya mata ranking dan keputusan terbaik anda tertera di papan pendahulu.",
      ],
    },
    {
      title: "Bersama orang lain",
      paragraphs: [
        "Dua pemain boleh berkongsi satu skrin, dengan Buat asal jika tersalah tekan. Dalam " +
          "talian, anda boleh dipadankan dengan seseorang, menghantar pautan kepada kawan, " +
          "atau mencabar pemain melalui namanya.",
      ],
    },
    {
      title: "Peraturan lain",
      paragraphs: [
        "Peraturan di atas dipanggil gaya bebas. Dalam peraturan standard, hanya barisan " +
          "tepat lima yang menang. Dalam Renju, Hitam perlukan tepat lima dan tidak boleh " +
          "membentuk dua barisan tiga terbuka, dua barisan empat atau barisan enam dengan sebiji " +
          "batu; pangkah merah menunjukkan titik terlarang. Renju juga membenarkan giliran " +
          "dilepaskan, dan dua kali berturut-turut bermakna seri.",
      ],
    },
  ],

  tips: [
    {
      title: "Mulakan berhampiran tengah",
      paragraphs: [
        "Batu di tengah boleh berkembang menjadi lima ke semua arah. Batu di tepi mempunyai " +
          "jauh lebih sedikit barisan.",
      ],
      caption:
        "A terlibat dalam dua puluh kemungkinan barisan lima. B di penjuru hanya terlibat " +
        "dalam tiga.",
    },
    {
      title: "Awasi tiga terbuka",
      paragraphs: [
        "Tiga batu sebaris dengan ruang di kedua-dua hujung dipanggil tiga terbuka. Jika " +
          "dibiarkan, barisan itu menjadi empat terbuka, yang ada dua jalan untuk menang dan " +
          "tidak dapat disekat lagi. Sekat tiga terbuka lawan dengan segera, dan bina milik " +
          "anda sendiri.",
      ],
      caption: "Hitam ada tiga terbuka. Putih mesti menyekat di A atau B sekarang.",
    },
    {
      title: "Buat ancaman berganda",
      paragraphs: [
        "Satu ancaman mudah disekat. Dua serentak membawa kemenangan, kerana sebiji batu " +
          "hanya dapat menjawab salah satu. Cari titik yang membentuk barisan empat dan tiga " +
          "terbuka, atau dua barisan tiga terbuka.",
      ],
      caption:
        "Hitam di A membentuk empat melintang dan tiga terbuka menegak. Putih tidak dapat " +
        "menyekat kedua-duanya.",
    },
    {
      title: "Serang sambil bertahan",
      paragraphs: [
        "Sekatan terbaik turut mengancam. Lawan pula terpaksa menjawab, dan andalah yang " +
          "mengawal permainan.",
      ],
      caption: "Hitam di A menyekat tiga batu Putih, sambil membentuk tiga terbuka menyerong.",
    },
    {
      title: "Sekat di hujung yang menguntungkan",
      paragraphs: [
        "Tiga terbuka boleh disekat di mana-mana hujung. Sebelum memilih, lihat batu anda " +
          "sendiri dan ambil hujung yang sebaris dengannya.",
      ],
      caption:
        "A dan B sama-sama menyekat Putih. Hitam memilih B, yang sebaris dengan dua batu " +
        "hitam.",
    },
  ],

  faq: [
    {
      title: "Adakah enam sebaris dikira menang?",
      paragraphs: [
        "Dalam gaya bebas, iaitu peraturan biasa di sini, ya: lima atau lebih menang. Dalam " +
          "standard, enam dibenarkan tetapi tidak menang. Dalam Renju, Putih menang dengan " +
          "enam, manakala Hitam dilarang membentuknya.",
      ],
    },
    {
      title: "Adakah Hitam mempunyai kelebihan? Apakah Swap2?",
      paragraphs: [
        "Ya. Jika dimainkan dengan sempurna, Hitam pasti menang dalam gaya bebas. Bagi " +
          "kebanyakan pemain, kelebihannya tidaklah sebesar itu.",
        "Swap2 mengimbangkannya. Seorang pemain meletakkan tiga batu: hitam, putih, hitam. " +
          "Lawannya memilih mana-mana warna, atau menambah sebiji batu putih dan sebiji batu " +
          "hitam lalu membiarkan pemain pertama memilih. Selepas itu giliran Putih. Pembukaan " +
          "yang berat sebelah hanya menguntungkan lawan, jadi lebih baik berlaku adil.",
      ],
    },
    {
      title: "Bolehkah saya bermain di luar talian, dan adakah kemenangan itu dikira?",
      paragraphs: [
        "Boleh. Setelah laman utama menyatakan aplikasi sedia untuk kegunaan luar talian, " +
          "aplikasi boleh dibuka tanpa rangkaian. Kemenangan disimpan pada peranti, dan " +
          "dihantar apabila anda dalam talian dan sudah log masuk. Status setiap satu ada " +
          "dalam Sejarah.",
      ],
    },
    {
      title: "Mengapa kemenangan saya tidak mendapat mata?",
      paragraphs: [
        "Mata diberikan apabila anda menewaskan tahap Mudah, Biasa atau Pakar dalam gaya " +
          "bebas dengan pembukaan bebas, tanpa Buat asal atau petunjuk. Pelayan memainkan semula " +
          "setiap kemenangan untuk menyemak langkah komputer, dan setiap permainan diberi mata " +
          "sekali sahaja, walaupun diputar atau dicerminkan. Kemenangan sebagai tetamu dikira " +
          "setelah anda memasukkannya ke akaun.",
      ],
    },
    {
      title: "Perlukah saya ada akaun?",
      paragraphs: [
        "Tidak. Tetamu boleh melawan komputer, bermain berdua dan bermain dalam talian. " +
          "Akaun memberi anda tempat di papan pendahulu, permainan yang dinilai, dan permainan " +
          "dalam talian anda pada semua peranti.",
      ],
    },
    {
      title: "Apakah beza mata dengan penarafan?",
      paragraphs: [
        "Mata terkumpul setiap kali anda menewaskan komputer, dan tidak berkurang apabila " +
          "kalah. Penarafan menganggarkan kekuatan anda daripada permainan yang dinilai, " +
          "dan boleh naik atau turun. Setiap peraturan ada penarafannya sendiri.",
      ],
    },
    {
      title: "Apakah bezanya dengan Renju?",
      paragraphs: [
        "Renju mengehadkan Hitam kerana Hitam bermula dahulu: tiada tiga berganda, tiada " +
          "empat berganda dan tiada barisan enam. Gaya bebas tiada sekatan sedemikian. Anda " +
          "boleh memilih Renju untuk mana-mana permainan di sini.",
      ],
    },
    {
      title: "Apakah yang disimpan tentang saya?",
      paragraphs: [
        "Pada peranti ini: tetapan, permainan, pelajaran, teka-teki dan sesi log masuk anda. " +
          "Pada pelayan: nama anda, cincangan kata laluan, permainan dalam talian, kemenangan " +
          "yang dihantar, penarafan, token dan senarai sekatan. Sembang tidak disimpan. Tiada " +
          "alamat e-mel, iklan atau penjejakan, tetapi proksi pelayan mungkin merekodkan alamat " +
          "rangkaian anda.",
        "Di halaman Akaun, anda boleh memuat turun semuanya atau memadam akaun.",
      ],
    },
  ],
};
