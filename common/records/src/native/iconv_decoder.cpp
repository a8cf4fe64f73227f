#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <new>

#include <iconv.h>

#include "sebaris/records/native.hpp"

#include "../text.hpp"

namespace sebaris::records {
namespace {

/// Files name a standard but hold its superset, which is also what browsers read them as.
/// iconv's own Shift JIS would turn SGF's backslash into a yen sign.
std::string iconv_name(std::string_view encoding) {
    if (encoding == "gb2312" || encoding == "gbk") return "gb18030";
    if (encoding == "shift_jis" || encoding == "shift-jis" || encoding == "sjis") return "cp932";
    if (encoding == "iso-8859-1" || encoding == "latin1") return "windows-1252";
    if (encoding == "euc-kr") return "cp949";
    return std::string(encoding);
}

/// iconv takes options after a slash, and an empty name for the locale's encoding.
bool is_plain_name(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](char c) {
        return is_letter(c) || is_digit(c) || c == '-' || c == '_';
    });
}

}  // namespace

std::optional<std::string> decode_with_iconv(std::string_view bytes, std::string_view encoding) {
    if (!is_plain_name(encoding)) return std::nullopt;
    iconv_t converter = iconv_open("UTF-8", iconv_name(encoding).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        if (errno == ENOMEM) throw std::bad_alloc();
        return std::nullopt;
    }

    // iconv does not write through this pointer, whatever its type says.
    char* input = const_cast<char*>(bytes.data());
    std::size_t input_left = bytes.size();
    const std::size_t unit_bytes = encoding.starts_with("utf-16") ? 2 : 1;
    std::array<char, 4096> buffer{};
    std::string text;
    text.reserve(bytes.size());

    while (input_left > 0) {
        char* output = buffer.data();
        std::size_t output_left = buffer.size();
        const std::size_t status = iconv(converter, &input, &input_left, &output, &output_left);
        const bool is_bad_byte = status == static_cast<std::size_t>(-1) && errno != E2BIG;

        text.append(buffer.data(), output);
        if (is_bad_byte) {
            text += replacement;
            const std::size_t skipped = std::min(unit_bytes, input_left);
            input += skipped;
            input_left -= skipped;
        }
    }

    // Some encodings hold back a letter, in case an accent follows it.
    char* output = buffer.data();
    std::size_t output_left = buffer.size();
    iconv(converter, nullptr, nullptr, &output, &output_left);
    text.append(buffer.data(), output);

    iconv_close(converter);
    return text;
}

}  // namespace sebaris::records
