// Rosters as people type them and programs save them.
#include "sebaris/clubs/roster.hpp"

#include <gmock/gmock.h>

#include "sebaris/text/tidy.hpp"

namespace sebaris::server::clubs {
namespace {

using namespace std::string_literals;
using Lines = std::vector<std::string>;

/// The names, or else the line and the cause.
Lines read(const std::string& bytes, std::string_view encoding = "") {
    const auto names = read_roster(bytes, encoding);
    if (names) return *names;
    return {std::to_string(names.error().line) + ' ' + std::string(name_of(names.error().cause))};
}

const Lines whole_class{"Siti binti Ali", "Muthu a/l Samy", "Nur 'Ain O'Neil", "陈美玲",
                        "கவிதா",          "محمد علي",       "Zoë Nguyễn",      "Siti binti Ali"};

/// `row` once for each pupil, with the name for `%` and a running number for `#`.
std::string rows_like(std::string_view row) {
    std::string text;
    for (std::size_t index = 0; index < whole_class.size(); ++index) {
        for (const char c : row) {
            if (c == '%') {
                text += whole_class[index];
            } else {
                text += c == '#' ? std::to_string(index + 1) : std::string(1, c);
            }
        }
    }
    return text;
}

std::string bytes_of(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

TEST(Roster, AListGivesItsNamesHoweverItIsTyped) {
    for (const char* row : {"%\n", "%\r\n", "%\r", "\n  %\t \n\n", "\"%\"\n", "%,\n", ";%;;\n",
                            "#. %\n", "#)%\n", "# %\n", "• %\n", "\u00A0%\u200B\u3000\n"}) {
        EXPECT_EQ(read(rows_like(row)), whole_class) << row;
    }
    EXPECT_EQ(read("Ali\n7 Ibu"), (Lines{"Ali", "7 Ibu"}));
}

TEST(Roster, AnyUsualHeadingMarksTheNames) {
    for (const std::string heading :
         {"Nama", "NAMA", "name", " Name: ", "Nama Murid", "NAMA PENUH PELAJAR", "Full name",
          "full_name", "Student's Name", "Name of pupil", "Nama / Name", "Nama (seperti MyKid)",
          "\"Nama\nMurid\"", "Murid", "姓名", "Nama Ahli", "Player name"}) {
        EXPECT_EQ(read(heading + '\n' + rows_like("%\n")), whole_class) << heading;
        EXPECT_EQ(read("Bil," + heading + ",Nama Bapa,Student ID\n" + rows_like("#,%,Abu,S#\n")),
                  whole_class)
            << heading;
    }
}

TEST(Roster, EverySeparatorTitleAndEndingGivesTheSameClass) {
    for (const char separator : {',', ';', '\t'}) {
        for (const char* top : {"", "\xEF\xBB\xBF", "sep=|\n", "\"sep=|\"\r\n", "||\n\n",
                                "Senarai Nama Murid, 4 Amanah; 2026\n\n", "Nama Murid||\n",
                                "Nama Sekolah:|SK Bukit|\nNama Guru:|Puan Aminah|\n||\n"}) {
            for (const char* end : {"", "||\n\n", "9||\n10||\n", "Jumlah: 8||", "|Total|8\n"}) {
                std::string file =
                    top + "Bil|Nama|Kelas\r\n"s + rows_like("#|\"%\"|Amanah\r\n||\r\n") + end;
                std::ranges::replace(file, '|', separator);
                EXPECT_EQ(read(file), whole_class) << file;
            }
        }
    }
}

TEST(Roster, WithNoHeaderTheNamesAreTheOneColumnThatCanHoldThem) {
    for (const char* row : {"#,%\n", "#, %\n", "%;4A\n", "#\t%\t150101-10-123#\tL\n",
                            "%,Amanah,m#@school.example\n", "A00#;%;4 Bestari;Perempuan\n"}) {
        EXPECT_EQ(read(rows_like(row)), whole_class) << row;
    }
    EXPECT_EQ(read("Pupil 1\nPupil 2"), (Lines{"Pupil 1", "Pupil 2"}));
    EXPECT_EQ(read("Pupil R\nPupil S"), (Lines{"Pupil R", "Pupil S"}));
    EXPECT_EQ(read("1,Ali @ Boy,ali@school.example"), Lines{"Ali @ Boy"});
    EXPECT_EQ(read("Ali\nAli\nAli"), (Lines{"Ali", "Ali", "Ali"}));
}

TEST(Roster, FirstAndLastNamesAreJoined) {
    const Lines names{"Mei Ling Tan", "Kavita"};
    EXPECT_EQ(read("Last name,First name\nTan,Mei Ling\n,Kavita"), names);
    EXPECT_EQ(read("Nama Pertama;Nama Tengah;Nama Keluarga\nMei;Ling;Tan\nKavita"), names);
    EXPECT_EQ(read("Name,Surname\nMei Ling,Tan\nKavita,"), names);
    EXPECT_EQ(read("Surname,Full name\nTan,Mei Ling Tan\n,Kavita"), names);
}

TEST(Roster, ANameMayHoldCommasAndQuotes) {
    const Lines names{"Tan, Mei Ling", "Ali \"Boy\" Abu"};
    EXPECT_EQ(read("No,Name\n1,\"Tan, Mei Ling\"\n2,\"Ali \"\"Boy\"\" Abu\""), names);
    EXPECT_EQ(read("1;Tan, Mei Ling\n2;Ali \"Boy\" Abu"), names);
    EXPECT_EQ(read("Tan, Mei Ling\nAli \"Boy\" Abu"), names);
    EXPECT_EQ(read("Nama\nTan, Mei Ling"), Lines{"Tan, Mei Ling"});
    EXPECT_EQ(read("\"Tan, Mei Ling\"\n"), Lines{"Tan, Mei Ling"});
}

TEST(Roster, ATitleAndHeaderMayComeAgainOnEachPage) {
    EXPECT_EQ(read("SK Bukit,\nBil,Nama\n1,Ali\nSK Bukit,\nBil,Nama\n2,Abu"),
              (Lines{"Ali", "Abu"}));
}

TEST(Roster, BoysAndGirlsMayBeListedApartAndCounted) {
    for (const char* file :
         {"Nama\nLELAKI\nAli\nJumlah: 1\nMURID PEREMPUAN\nSiti\nJumlah: 1\nJumlah besar: 2",
          "Boys\nAli\nGirls (1)\nSiti", "Bil,Nama\n,Lelaki\n1,Ali\nPerempuan,\n1,Siti",
          "Bil,Nama,KP\n1,Ali,\n2,Siti,\n,Lelaki,1\n,Perempuan,1\n,Jumlah,2",
          "学生\n男生\nAli\n女生（1）\nSiti\n合计：2",
          "Jantina,Nama\nLelaki,Ali\nPerempuan,Siti"}) {
        EXPECT_EQ(read(file), (Lines{"Ali", "Siti"})) << file;
    }
    EXPECT_EQ(read("Peter Male\nAli"), (Lines{"Peter Male", "Ali"}));
    EXPECT_EQ(read("Bil,Nama,Jantina\n1,,Lelaki"), Lines{"2 missing_name"});
}

TEST(Roster, AMarkOrTheCallerNamesTheEncoding) {
    const Lines names{"Zoë", "陈美玲"};
    for (const bool big_endian : {false, true}) {
        const std::string file =
            bytes_of(u"\uFEFFBil\tNama\r\n1\tZoë\r\n2\t陈美玲\r\n", big_endian);
        EXPECT_EQ(read(file), names);
        EXPECT_EQ(read(file, "big5"), names);
    }
    EXPECT_EQ(read(bytes_of(u"Zoë\n陈美玲", false), "utf-16le"), names);
    EXPECT_EQ(read("Zo\xEB O\x92Neil", "windows-1252"), Lines{"Zoë O’Neil"});
    EXPECT_EQ(read("\xB3\xC2\xC3\xC0\xC1\xE1", "gbk"), Lines{"陈美玲"});

    EXPECT_TRUE(is_known_encoding("shift_jis"));
    EXPECT_FALSE(is_known_encoding("klingon"));
}

TEST(Roster, AnUnclearFileIsRefusedWithItsLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> files{
        {"", "1 empty"},
        {"Kelas 4\nNama\n\n", "1 empty"},
        {"PK\x03\x04\x14", "1 not_text"},
        {"\r\n<HTML><table><tr><td>Ali", "1 not_text"},
        {"Nama\r\nAli\r\nZo\xEB\r\n", "3 undeclared_encoding"},
        {bytes_of(u"Ali\nAbu", false), "1 undeclared_encoding"},
        {"Ali\n\xF4\x90\x80\x80", "2 undeclared_encoding"},
        {"\xEF\xBB\xBFNama\nZo\xEB", "2 wrong_encoding"},
        {"Nama\nAli\n\"Abu\nSiti\n", "3 open_quote"},
        {"sep=,\nBil,Nama\n1,\"Abu\n2,Siti\"\n", "3 open_quote"},
        {"Ali,Abu\nSiti,Aminah", "1 unclear_columns"},
        {"Ali, Abu, Siti", "1 unclear_columns"},
        {"Tan, Mei Ling\nLim, Wei", "1 unclear_columns"},
        {"Ali\n\nAbu;Siti\n", "3 unclear_columns"},
        {"4 Amanah\nNama,Name\nAli,Abu", "2 unclear_columns"},
        {"Surname\nTan", "1 unclear_columns"},
        {"Senarai Kelas 4\nAli\nAbu", "1 no_header"},
        {"四年级甲班名单\n陈美玲\n李明", "1 no_header"},
        {"4 Amanah\nAli\nAbu", "1 no_header"},
        {"Nama Atlet\nAli\nAbu", "1 no_header"},
        {"Bil,Ahli\n1,Ali\n2,Abu", "1 no_header"},
        {"Bil,Nama,Kelas\n1,Ali,4A\n2,Tan, Mei,4A", "3 extra_cells"},
        {"Nama\nAli,4A", "2 extra_cells"},
        {"Bil,Nama,Catatan\n1,Ali,\"two\nlines\"\n2,,new", "4 missing_name"},
        {"Nama\nAli\n150101-10-1234", "3 not_a_name"},
        {"Nama\n=====\nAli", "2 not_a_name"},
        {"Nama\n#REF!", "2 not_a_name"},
        {"Ali\x1B[2J", "1 not_a_name"},
        {"Ali\n" + std::string(121, 'a'), "2 long_name"},
    };
    for (const auto& [file, fault] : files) {
        EXPECT_EQ(read(file), Lines{fault}) << file;
    }
}

TEST(Roster, ItHoldsTwoThousandNames) {
    std::string file = "Nama\n";
    for (std::size_t row = 0; row < most_roster_names; ++row) {
        file += "Ali\n";
    }
    EXPECT_EQ(read(file).size(), 2'000);
    EXPECT_EQ(read(file + "Abu"), Lines{"2002 too_many_rows"});
}

TEST(RealName, SpellingsOfOneNameAreTheSame) {
    EXPECT_EQ(text::tidied(" Zoe\u0308\u00A0 \u200EAli "), "Zoë Ali");
    EXPECT_EQ(text::tidied("علی\u200Cرضا"), "علی\u200Cرضا");
    EXPECT_EQ(text::key_of_name("ZOË O’NEIL"), text::key_of_name("Zoë O'Neil"));
    EXPECT_NE(text::key_of_name("Zoë"), text::key_of_name("Zoe"));
}

}  // namespace
}  // namespace sebaris::server::clubs
