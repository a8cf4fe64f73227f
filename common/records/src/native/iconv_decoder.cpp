#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include <iconv.h>

#include "sebaris/records/native.hpp"

#include "../text.hpp"

namespace sebaris::records {
namespace {

/// Files name a standard but hold its superset, which is also what browsers read them as.
/// iconv's own Shift JIS would turn SGF's backslash into a yen sign.
std::string iconv_name(std::string_view code_page) {
    if (code_page == "gb2312" || code_page == "gbk") return "gb18030";
    if (code_page == "shift_jis" || code_page == "shift-jis" || code_page == "sjis") return "cp932";
    if (code_page == "iso-8859-1" || code_page == "latin1") return "windows-1252";
    if (code_page == "euc-kr") return "cp949";
    return std::string(code_page);
}

/// iconv takes options after a slash, and an empty name for the locale's encoding.
bool is_plain_name(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](char c) {
        return is_letter(c) || is_digit(c) || c == '-' || c == '_';
    });
}

}  // namespace

std::optional<std::string> decode_with_iconv(std::string_view bytes, std::string_view code_page) {
    if (!is_plain_name(code_page)) return std::nullopt;
    iconv_t converter = iconv_open("UTF-8", iconv_name(code_page).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;

    // iconv does not write through this pointer, whatever its type says.
    char* input = const_cast<char*>(bytes.data());
    std::size_t input_left = bytes.size();
    std::array<char, 4096> buffer{};
    std::string text;

    while (input_left > 0) {
        char* output = buffer.data();
        std::size_t output_left = buffer.size();
        const std::size_t status = iconv(converter, &input, &input_left, &output, &output_left);
        const bool is_bad_byte = status == static_cast<std::size_t>(-1) && errno != E2BIG;

        text.append(buffer.data(), output);
        if (is_bad_byte) text += "\uFFFD";
        if (is_bad_byte && input_left > 0) {
            ++input;
            --input_left;
        }
    }

    iconv_close(converter);
    return text;
}

}  // namespace sebaris::records
