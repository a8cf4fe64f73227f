#include "headings.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>

#include "sebaris/text/tidy.hpp"

namespace sebaris::server::clubs {
namespace {

using WordList = std::initializer_list<std::string_view>;

/// The words of a cell in lower case, up to any remark in brackets.
class CellWords {
public:
    explicit CellWords(std::string_view cell) {
        std::string key = text::key_of_name(cell);
        key.resize(std::min(key.find_first_of("(["), key.size()));
        boost::replace_all(key, "'s ", " ");
        boost::split(words_, key, boost::is_any_of(" \n_-/.:*'"));
        std::erase(words_, "");
    }

    /// Removes those that are in the list, and gives whether there were any.
    bool take(WordList list) {
        return std::erase_if(words_, [&](const std::string& word) {
                   return std::ranges::find(list, word) != list.end();
               }) > 0;
    }

    bool empty() const { return words_.empty(); }

private:
    std::vector<std::string> words_;
};

/// Removes the words for boys and girls, and gives whether there were any.
bool take_sexes(CellWords& words) {
    return words.take(
        {"lelaki", "perempuan", "male", "female", "boys", "girls", "男", "女", "男生", "女生"});
}

bool take_totals(CellWords& words) {
    return words.take({"total", "jumlah", "合计", "总计", "总数", "总人数"});
}

bool has_digit(std::string_view cell) {
    return cell.find_first_of("0123456789") != std::string_view::npos;
}

}  // namespace

Heading heading_of(std::string_view cell) {
    CellWords words(cell);
    const bool says_name =
        words.take({"name", "names", "nama", "fullname", "studentname", "namamurid", "namapelajar",
                    "姓名", "名字", "学生姓名", "學生姓名", "பெயர்"});
    const bool says_pupil =
        words.take({"student", "students", "pupil", "pupils", "child", "learner", "murid",
                    "pelajar", "peserta", "calon", "学生", "மாணவர்"});
    words.take({"full", "real", "of", "penuh", "sebenar", "lengkap"});
    if (says_name) words.take({"player", "member", "pemain", "ahli", "anak"});

    Heading heading = says_pupil ? Heading::pupil : Heading::other;
    if (says_name) heading = Heading::full_name;

    if (words.take({"firstname", "givenname", "forename"}) ||
        (says_name && words.take({"first", "given", "pertama", "depan"}))) {
        heading = Heading::first_name;
    } else if (words.take({"middlename"}) || (says_name && words.take({"middle", "tengah"}))) {
        heading = Heading::middle_name;
    } else if (words.take({"lastname", "familyname", "surname"}) ||
               (says_name && words.take({"last", "family", "akhir", "belakang", "keluarga"}))) {
        heading = Heading::last_name;
    }

    // Any further word makes it something else, such as `Nama Kelas` or `Student ID`.
    return words.empty() ? heading : Heading::other;
}

bool begins_with_digit(std::string_view cell) {
    return has_digit(cell.substr(0, 1));
}

bool looks_like_title(std::string_view cell) {
    // Chinese has no spaces, so its words for a list of names are parts of longer ones.
    if (boost::contains(cell, "名单") || boost::contains(cell, "名册")) return true;

    return CellWords(cell).take({"class", "roster", "school", "year", "grade", "list", "name",
                                 "names", "senarai", "nama", "kelas", "sekolah", "tahun", "darjah",
                                 "tingkatan"});
}

bool looks_like_total(std::string_view cell) {
    CellWords words(cell);
    return take_totals(words);
}

bool looks_like_group(std::string_view cell) {
    CellWords words(cell.substr(0, cell.find_first_of("=0123456789")));
    const bool says_sex = take_sexes(words);
    const bool says_total = take_totals(words);
    words.take({"students", "pupils", "murid", "pelajar", "bilangan", "keseluruhan", "besar"});
    return (says_sex || says_total) && words.empty();
}

bool looks_like_detail(std::string_view cell) {
    if (begins_with_digit(cell)) return true;
    // A name may have an alias after `@`, but then it has spaces too.
    if (has_digit(cell) || cell.find('@') != std::string_view::npos)
        return cell.find(' ') == std::string_view::npos;

    CellWords words(cell);
    take_sexes(words);
    words.take({"l", "p", "m", "f"});
    return words.empty();
}

}  // namespace sebaris::server::clubs
