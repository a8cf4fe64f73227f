#include "sebaris/text/tidy.hpp"

#include <cstdlib>
#include <memory>
#include <new>

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim_all.hpp>
#include <utf8proc.h>

namespace sebaris::text {
namespace {

/// Joiners are not among them, since Persian and the Indian scripts are spelt with those.
bool is_stray_mark(utf8proc_int32_t c) {
    const bool sets_direction =
        c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return sets_direction || c == 0xAD || c == 0x200B || c == 0x2060 || c == 0xFEFF;
}

utf8proc_int32_t with_plain_blanks(utf8proc_int32_t c, void* /*unused*/) {
    constexpr utf8proc_int32_t zero_width_space = 0x200B;
    if (is_stray_mark(c)) return zero_width_space;
    return c == '\t' || utf8proc_category(c) == UTF8PROC_CATEGORY_ZS ? ' ' : c;
}

std::string normalised(std::string_view text, int options) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto length = utf8proc_map_custom(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
        static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options),
        with_plain_blanks, nullptr);
    const std::unique_ptr<void, void (*)(void*)> owned(bytes, std::free);

    if (length < 0) throw std::bad_alloc();
    return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(length)};
}

}  // namespace

std::string tidied(std::string_view text) {
    std::string tidy = normalised(text, 0);
    boost::replace_all(tidy, "\u200B", "");
    boost::trim_all_if(tidy, [](char c) { return c == ' '; });
    return tidy;
}

std::string key_of_name(std::string_view text) {
    std::string key = normalised(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    for (const char* apostrophe : {"‘", "’", "ʼ", "`"}) {
        boost::replace_all(key, apostrophe, "'");
    }
    return key;
}

}  // namespace sebaris::text
