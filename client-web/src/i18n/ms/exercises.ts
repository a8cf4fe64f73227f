// The words of the lessons and the puzzles, in Malay.
export const exercises = {
  "lesson.all": "Pelajaran",
  "lesson.done": "Selesai",
  "lesson.goOn": "Teruskan",
  "lesson.next": "Pelajaran seterusnya",
  "lesson.ringed": "dibulatkan",
  "lesson.wrong": "Bukan {point}. Cuba lagi.",
  "lesson.youAre": "Anda bermain {color}.",

  "tip.centre": "Mulakan berhampiran tengah",
  "tip.centre.gist": "Beri batu anda ruang untuk berkembang",
  "exercise.open_in_centre":
    "Batu di sudut hanya boleh menyertai tiga barisan lima. Batu di tengah boleh menyertai dua " +
    "puluh. Letakkan batu pertama anda.",
  "exercise.open_in_centre.why": "Dari sini barisan anda ada ruang untuk berkembang ke semua arah.",
  "exercise.stay_close": "Hitam sudah mengambil tengah. Main betul-betul di sebelah batu itu.",
  "exercise.stay_close.why":
    "Anda berkongsi kawasan tengah, dan satu barisan Hitam sudah terpotong.",

  "tip.open_three": "Awasi tiga terbuka",
  "tip.open_three.gist": "Bina milik anda, dan sekat milik lawan dengan segera",
  "exercise.make_three":
    "Tiga batu sebaris, dengan ruang di kedua-dua hujung, ialah tiga terbuka. Bentuk satu " +
    "daripada dua batu yang dibulatkan.",
  "exercise.make_three.why":
    "Itu satu ancaman. Putih mesti menyekatnya sekarang, dan langkah seterusnya menunjukkan " +
    "sebabnya.",
  "exercise.make_open_four":
    "Putih membiarkan tiga terbuka anda. Jadikannya empat sebaris, dengan kedua-dua hujung " +
    "kosong.",
  "exercise.make_open_four.why":
    "Empat terbuka boleh menjadi lima di kedua-dua hujung, dan Putih hanya dapat menyekat satu.",
  "exercise.make_five":
    "Putih menyekat satu hujung, tetapi sudah terlambat. Menangi permainan ini.",
  "exercise.make_five.why":
    "Lima sebaris. Semuanya bermula dengan tiga terbuka yang tidak disekat.",
  "exercise.block_three": "Kini Putih ada tiga terbuka. Sekat sebelum ia menjadi empat terbuka.",
  "exercise.block_three.why":
    "Apabila satu hujung ditutup, ia hanya boleh menjadi barisan empat yang sempat anda sekat.",
  "exercise.block_split_three":
    "Tiga yang bercelah sama bahayanya, dan lebih mudah terlepas pandang. Sekat batu Putih yang " +
    "dibulatkan.",
  "exercise.block_split_three.why":
    "Sebiji batu di celahnya, atau di mana-mana hujung, menghalang empat terbuka.",

  "tip.double_threat": "Buat ancaman berganda",
  "tip.double_threat.gist": "Empat-tiga dan tiga berganda",
  "exercise.make_four_three":
    "Satu ancaman boleh disekat, tetapi dua tidak. Cari titik yang membentuk barisan empat dan " +
    "tiga terbuka serentak.",
  "exercise.make_four_three.why":
    "Itulah empat-tiga. Putih terpaksa menyekat barisan empat, lalu tiga anda menjadi empat " +
    "terbuka.",
  "exercise.make_double_three":
    "Lihat tempat dua pasang batu anda bersilang. Bentuk dua tiga terbuka dengan sebiji batu.",
  "exercise.make_double_three.why":
    "Itulah tiga berganda. Putih dapat menyekat satu, dan yang satu lagi menang.",

  "tip.attack_and_defend": "Serang sambil bertahan",
  "tip.attack_and_defend.gist": "Sekat dengan batu yang turut mengancam",
  "exercise.block_with_three":
    "Anda mesti menyekat tiga terbuka Putih. Sekat dengan batu yang membentuk tiga terbuka anda " +
    "sendiri.",
  "exercise.block_with_three.why":
    "Anda sudah menyekat, dan kini Putih pula yang terpaksa menjawab.",
  "exercise.block_with_four":
    "Sekat tiga terbuka Putih sekali lagi, kali ini dengan batu yang membentuk barisan empat.",
  "exercise.block_with_four.why":
    "Putih terpaksa menyekat barisan empat anda, jadi anda tidak rugi giliran.",

  "tip.better_end": "Sekat di hujung yang menguntungkan",
  "tip.better_end.gist": "Manfaatkan juga langkah yang terpaksa",
  "exercise.block_near_own":
    "Kedua-dua hujung menyekat tiga terbuka Putih. Pilih hujung yang membantu batu anda sendiri.",
  "exercise.block_near_own.why":
    "Sekatan anda membentuk dua pasangan, dan setiap satu boleh menjadi tiga terbuka.",
  "exercise.block_and_build": "Sekat tiga Putih di hujung yang bersambung dengan barisan anda.",
  "exercise.block_and_build.why":
    "Tiga Putih tersekat, dan batu yang sama telah memanjangkan barisan anda.",

  "grade.own": "Kemenangan yang terlepas",
  "grade.own.gist": "Ulas permainan anda, dan setiap kemenangan yang terlepas akan muncul di sini.",
  "grade.1": "Lima sebaris",
  "grade.1.gist": "Lengkapkan lima, atau sekat barisan empat.",
  "grade.2": "Empat terbuka",
  "grade.2.gist": "Bentuk empat terbuka, atau sekat tiga terbuka.",
  "grade.3": "Ancaman berganda",
  "grade.3.gist": "Buat dua ancaman serentak, atau halang lawan membuatnya.",
  "grade.4": "Urutan paksaan",
  "grade.4.gist": "Ancaman demi ancaman, hingga lawan tidak terdaya.",
  "grade.5": "Urutan paksaan panjang",
  "grade.5.gist": "Fikir jauh ke hadapan.",

  "puzzle.defend": "{color} mesti bertahan",
  "puzzle.defend.done": "Ancaman {other} berjaya disekat.",
  "puzzle.defend.text": "{other} mengancam untuk menang. Cari langkah yang menghalangnya.",
  "puzzle.goOn": "Betul setakat ini. Teruskan hingga lima sebaris.",
  "puzzle.helped": "Anda dibantu, jadi teka-teki ini kekal terbuka untuk lain hari.",
  "puzzle.missing": "Teka-teki tidak ditemui",
  "puzzle.missingText":
    "Mungkin ini teka-teki peribadi seseorang, yang hanya disimpan pada perantinya.",
  "puzzle.next": "Seterusnya",
  "puzzle.noWin": "Tiada kemenangan paksa ditemui selepas itu.",
  "puzzle.punished":
    "{other} menjawab di {point} lalu menang, seperti yang ditunjukkan oleh nombor.",
  "puzzle.skip": "Langkau",
  "puzzle.solve": "Cuba",
  "puzzle.solved": "Berjaya!",
  "puzzle.solvedLink": "Teka-teki {number}, sudah selesai",
  "puzzle.spoilt": "{other} menjawab di {point}, dan tiada kemenangan paksa ditemui selepas itu.",
  "puzzle.tally": "{solved} daripada {count} selesai",
  "puzzle.unsolvedLink": "Teka-teki {number}",
  "puzzle.win": "{color} bermain dan menang",
  "puzzle.win.done": "{color} mendapat lima sebaris.",
  "puzzle.win.text":
    "Cari kemenangan yang tidak dapat disekat oleh {other}, dan mainkan hingga tamat.",
  "puzzle.wrong": "{point} tidak menjadi",
};
