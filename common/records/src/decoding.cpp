#include "decoding.hpp"

#include <algorithm>

#include "findings.hpp"
#include "text.hpp"
#include "utf8.hpp"

namespace sebaris::records {
namespace {

constexpr std::string_view western = "windows-1252";
constexpr std::size_t sample_bytes = 64;
constexpr std::size_t longest_code_page_name = 24;

enum class ByteOrder : std::uint8_t { little, big };

unsigned byte_at(std::string_view bytes, std::size_t index) {
    return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0;
}

/// With no byte order mark, UTF-16 shows in the zero half of its ASCII characters.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return ByteOrder::little;
    if (bytes.starts_with("\xFE\xFF")) return ByteOrder::big;

    const std::size_t units = std::min(bytes.size(), sample_bytes) / 2;
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
        if (bytes[2 * unit] == 0) ++big;
        if (bytes[(2 * unit) + 1] == 0) ++little;
    }
    if (2 * std::max(little, big) <= units) return std::nullopt;
    return little > big ? ByteOrder::little : ByteOrder::big;
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
    const std::size_t high = order == ByteOrder::big ? 0 : 1;
    const auto unit_at = [&](std::size_t at) -> char32_t {
        return (byte_at(bytes, at + high) << 8) | byte_at(bytes, at + 1 - high);
    };

    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit_at(at);
        if ((character & 0xFC00) == 0xD800 && (unit_at(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10) + (unit_at(at) & 0x3FF);
        }
        append_character(text, character);
    }
    if (bytes.size() % 2 != 0 && bytes.back() != '\n') {
        append_character(text, replacement_character);
    }
    return text;
}

/// Unless it is `strict`, a few bad bytes among many good characters are let through.
bool is_utf8(std::string_view bytes, bool strict) {
    std::size_t good = 0;
    std::size_t bad = 0;
    while (!bytes.empty()) {
        const auto character = take_character(bytes);
        if (!character) ++bad;
        if (character > 0x7FU) ++good;
    }
    return strict ? bad == 0 : good >= 2 * bad;
}

/// From SGF's `CA[gb2312]` or XML's `encoding="gb2312"`.
std::string declared_code_page(std::string_view bytes) {
    for (const std::string_view key : {"ca[", "encoding="}) {
        const std::size_t at = find_word(bytes, key);
        if (at == std::string_view::npos) continue;

        auto rest = bytes.substr(at + key.size(), longest_code_page_name);
        return lower(take_word(rest, "]\"' "));
    }
    return {};
}

/// What the bytes above ASCII look like.
struct Census {
    std::size_t high = 0;
    /// Next to an ASCII letter, as accented letters are.
    std::size_t among_letters = 0;
    /// Where windows-1251 has its small letters.
    std::size_t top = 0;
    /// Unbroken stretches. In Chinese nearly all are of even length.
    std::size_t runs = 0;
    std::size_t odd_runs = 0;
    /// Two characters in a row that begin as only Shift JIS's commonly do.
    bool has_japanese_pair = false;
};

Census census_of(std::string_view bytes) {
    const auto leads_japanese = [&](std::size_t at) {
        return byte_at(bytes, at) >= 0x81 && byte_at(bytes, at) <= 0x9F;
    };
    const auto is_letter_at = [&](std::size_t at) {
        return at < bytes.size() && is_letter(bytes[at]);
    };

    Census census;
    std::size_t run_start = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (byte_at(bytes, at) < 0x80) {
            run_start = at + 1;
            continue;
        }
        if (byte_at(bytes, at + 1) < 0x80) {
            ++census.runs;
            census.odd_runs += (at + 1 - run_start) % 2;
        }

        ++census.high;
        if (byte_at(bytes, at) >= 0xE0) ++census.top;
        if (is_letter_at(at - 1) || is_letter_at(at + 1)) ++census.among_letters;
        if (leads_japanese(at) && leads_japanese(at + 2)) census.has_japanese_pair = true;
    }
    return census;
}

/// The code pages that are likely, with the likeliest first.
std::vector<std::string_view> guesses_for(std::string_view bytes) {
    const Census census = census_of(bytes);
    if (census.has_japanese_pair) return {"shift_jis", "gb18030", western};
    if (2 * census.among_letters > census.high || census.high < 2 * census.runs) return {western};

    const bool is_cyrillic = 3 * census.top >= 2 * census.high || 4 * census.odd_runs > census.runs;
    return {is_cyrillic ? "windows-1251" : "gb18030", western};
}

std::string normalised(std::string_view text) {
    std::string clean;
    clean.reserve(text.size());

    while (!text.empty()) {
        const char32_t character = take_character(text).value_or(replacement_character);
        switch (character) {
            case U'\r':
                if (!skip(text.substr(0, 2), "\r").starts_with('\n')) clean += '\n';
                break;
            case U'\f':
            case U'\u00A0':
            case U'\u202F':
            case U'\u3000': clean += ' '; break;
            case U'\x1A':  // DOS's end of file.
            case U'\u200B':
            case U'\uFEFF': break;
            default: append_character(clean, character);
        }
    }
    return clean;
}

Decoded decode_by_guess(std::string_view bytes, const Decoder& decoder) {
    for (const std::string_view guess : guesses_for(bytes)) {
        const auto text = decoder(bytes, guess);
        if (text && (guess == western || !mentions(*text, "\uFFFD"))) {
            return {.text = normalised(*text), .guess = guess};
        }
    }
    return {.text = normalised(bytes), .guess = "utf-8"};
}

}  // namespace

Result<Decoded, Problem> decode(std::string_view bytes, const Decoder& decoder,
                                std::string_view code_page) {
    if (!code_page.empty() && !decoder({}, lower(code_page))) {
        return problem(Cause::unknown_encoding, 0, code_page);
    }

    if (const auto order = utf16_order(bytes)) {
        return Decoded{normalised(from_utf16(bytes, *order))};
    }
    if (is_utf8(bytes, !code_page.empty()) || bytes.starts_with("\uFEFF"))
        return Decoded{normalised(bytes)};

    const std::string named = code_page.empty() ? declared_code_page(bytes) : lower(code_page);
    if (!named.empty() && !(code_page.empty() && named.starts_with("utf"))) {
        if (const auto text = decoder(bytes, named)) return Decoded{normalised(*text)};
    }
    return decode_by_guess(bytes, decoder);
}

}  // namespace sebaris::records
