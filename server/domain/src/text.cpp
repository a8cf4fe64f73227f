#include "sebaris/domain/text.hpp"

#include <algorithm>
#include <string>

#include <boost/locale/encoding_utf.hpp>

namespace sebaris::domain {
namespace {

std::u32string characters_of(std::string_view text) {
    return boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

bool is_control(char32_t c) {
    const bool separates_or_overrides = c >= 0x2028 && c <= 0x202E;
    const bool isolates = c >= 0x2066 && c <= 0x2069;
    return c < 0x20 || (c >= 0x7F && c <= 0x9F) || separates_or_overrides || isolates;
}

}  // namespace

bool is_valid_name(std::string_view name) {
    const auto is_allowed = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               c == '_' || c == '-';
    };
    return name.size() >= 2 && name.size() <= 20 && std::ranges::all_of(name, is_allowed);
}

std::string folded(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

bool is_valid_password(std::string_view password) {
    const std::size_t length = characters_of(password).size();
    return length >= 8 && length <= 256;
}

bool is_one_line(std::string_view text, std::size_t max_characters) {
    const std::u32string characters = characters_of(text);
    return characters.size() <= max_characters &&
           characters.find_first_not_of(U' ') != std::u32string::npos &&
           std::ranges::none_of(characters, is_control);
}

}  // namespace sebaris::domain
