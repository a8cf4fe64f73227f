#include "logins.hpp"

#include <array>

namespace sebaris::server::clubs {
namespace {

/// Things, so that none is a person's name or something to call a child, in English or in Malay.
constexpr auto name_words = std::to_array<std::string_view>(
    {"feri",     "fjord",  "fosil",  "foton",   "gitar",  "kanu",   "kanvas",  "kayak",
     "kiwi",     "kobalt", "komet",  "kompas",  "krayon", "kuarza", "kuasar",  "kubus",
     "magnet",   "meteor", "neptun", "neutron", "nikel",  "oasis",  "oksigen", "opera",
     "orbit",    "piano",  "piksel", "planet",  "pluto",  "poster", "prisma",  "proton",
     "puzzle",   "radar",  "radio",  "roket",   "sfera",  "sketsa", "skuter",  "sonar",
     "spektrum", "tempo",  "topaz",  "tundra",  "vektor", "zenit",  "zigzag",  "zirkon"});

/// Without 0, 1, 6 and 8, no number is mistaken for a letter, and none is a rude or hateful one.
constexpr std::string_view name_digits = "234579";

/// Short words that are spelt as they sound, with no `l` to mistake for `I`.
constexpr auto password_words = std::to_array<std::string_view>(
    {"abad", "acar", "adik", "akar", "arah", "arus", "asap", "atap", "atas", "awan", "ayam", "baca",
     "baik", "baju", "baki", "baru", "batu", "bawa", "bayu", "beca", "bina", "biru", "buah", "buku",
     "bumi", "cuba", "cuci", "cuka", "cuti", "dadu", "dahi", "daun", "desa", "duit", "duri", "emas",
     "enam", "erat", "esok", "gigi", "guru", "hari", "hati", "hias", "ikan", "ikut", "itik", "jadi",
     "jari", "jauh", "jaya", "juga", "kaca", "kaki", "kari", "kata", "kayu", "keju", "kira", "kiri",
     "kopi", "kota", "kuda", "kuih", "madu", "main", "maju", "mata", "meja", "muda", "muka", "naik",
     "nama", "nasi", "nota", "padi", "pagi", "paku", "pasu", "pena", "peta", "peti", "pita", "raja",
     "rasa", "raya", "roda", "roti", "rusa", "sagu", "saku", "sapu", "satu", "seni", "siku", "sofa",
     "sudu", "suka", "suku", "tahu", "tari", "tepi", "tiba", "tiga", "tiub", "topi", "tuah", "ubat",
     "ukur", "umur", "ungu", "unta", "usia", "wang", "zink"});
constexpr std::string_view password_digits = "23456789";
constexpr int words_in_password = 3;

auto draw(Secrets& secrets, const auto& choices) {
    return choices[secrets.random_number() % choices.size()];
}

}  // namespace

std::vector<std::string> draw_login_names(Secrets& secrets) {
    std::vector<std::string> names;
    for (const int digits : {4, 4, 5, 8, 12}) {
        std::string& name = names.emplace_back(draw(secrets, name_words));
        for (int digit = 0; digit < digits; ++digit) {
            name += draw(secrets, name_digits);
        }
    }
    return names;
}

std::string draw_password(Secrets& secrets) {
    // A digit follows each word, so that two never run together into a third.
    std::string password;
    for (int word = 0; word < words_in_password; ++word) {
        password += draw(secrets, password_words);
        password += draw(secrets, password_digits);
    }
    return password;
}

}  // namespace sebaris::server::clubs
