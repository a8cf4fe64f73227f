#include "decoding.hpp"

#include <algorithm>

#include "findings.hpp"
#include "formats/formats.hpp"
#include "text.hpp"

namespace sebaris::records {
namespace {

constexpr std::size_t longest_declaration = 40;

/// What stands for a character in normalised text.
std::string_view plain_form(const Character& character) {
    switch (character.number) {
        case U'\r': return "\n";
        case U'\f':
        case U'\u00A0':
        case U'\u202F':
        case U'\u3000': return " ";
        case U'\x1A':  // DOS's end of file.
        case U'\u200B':
        case U'\uFEFF': return {};
        default: return character.bytes;
    }
}

/// A lone NUL is left out, so that the moves of UTF-16 with no mark or signature can still be read.
/// A run of them is a hole in the file, and stays to be found.
std::string normalised(std::string_view text) {
    const auto is_plain = [](char c) { return c >= ' ' && is_ascii(c); };
    std::string clean;
    clean.reserve(text.size());

    for (bool follows_return = false; !text.empty();) {
        if (const auto plain = std::ranges::find_if_not(text, is_plain) - text.begin(); plain > 0) {
            clean += text.substr(0, plain);
            text.remove_prefix(plain);
            follows_return = false;
            continue;
        }

        const Character character = take_character(text);
        if (character.number == 0 && !text.starts_with('\0')) continue;

        if (character.number != '\n' || !follows_return) clean += plain_form(character);
        follows_return = character.number == '\r';
    }
    return clean;
}

std::optional<std::string> encoding_of_mark(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return "utf-8";
    if (bytes.starts_with("\xFF\xFE")) return "utf-16le";
    if (bytes.starts_with("\xFE\xFF")) return "utf-16be";
    return std::nullopt;
}

/// As in XML's specification, UTF-16 with no mark shows in the NULs of its first two characters.
std::optional<std::string> encoding_of_signature(std::string_view bytes) {
    std::string signature(bytes.substr(0, 4));
    std::ranges::replace_if(signature, [](char c) { return c != '\0'; }, 'x');

    if (signature == std::string{'x', '\0', 'x', '\0'}) return "utf-16le";
    if (signature == std::string{'\0', 'x', '\0', 'x'}) return "utf-16be";
    return std::nullopt;
}

/// What follows `encoding` in XML's declaration, or else what follows SGF's `CA[`. In another
/// format those are just text.
std::string_view declaration_in(std::string_view bytes) {
    const auto format_at = [&](std::size_t at) {
        return find_opener(normalised(bytes.substr(0, at))).format;
    };

    if (const std::size_t start = find_word(bytes, "<?xml"); start != npos) {
        constexpr std::string_view key = "encoding";
        const auto tag = bytes.substr(start, bytes.find('>', start) - start);
        const std::size_t at = find_word(tag, key);
        if (at != npos && format_at(start + at) == Format::rif) return tag.substr(at + key.size());
    }

    constexpr std::string_view key = "ca[";
    std::size_t at = find_word(bytes, key, 1);
    while (at != npos && is_letter(bytes[at - 1]))
        at = find_word(bytes, key, at + 1);
    if (at == npos || format_at(at + key.size()) != Format::sgf) return {};
    return bytes.substr(at + key.size());
}

/// A name counts only if it is written in the encoding that it names, which rules out both an
/// unknown one and the `utf-16` that many programs declare in files of single bytes.
std::optional<std::string> declared_encoding(std::string_view bytes, const Decoder& decoder) {
    auto declaration = declaration_in(bytes).substr(0, longest_declaration);
    std::string name = lower(take_word(declaration, "]=\"' \t\r\n"));
    if (name.empty() || decoder(name, name) != name) return std::nullopt;
    return name;
}

std::string encoding_of(std::string_view bytes, const Decoder& decoder, std::string_view given) {
    if (const auto marked = encoding_of_mark(bytes)) return *marked;
    if (!given.empty()) return lower(given);
    if (const auto wide = encoding_of_signature(bytes)) return *wide;

    const auto declared = declared_encoding(bytes, decoder);
    if (!declared) return "utf-8";

    // Programs save UTF-8 and leave the old declaration, which could swallow a `]` or a `\`.
    const bool is_utf8 = !std::ranges::all_of(bytes, is_ascii) && decoder(bytes, "utf-8") == bytes;
    return is_utf8 ? "utf-8" : *declared;
}

std::size_t count_replacements(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = text.find(replacement); at != npos; at = text.find(replacement, at + 1)) {
        ++count;
    }
    return count;
}

/// The line of the first NUL or undecoded byte. UTF-8 may also hold U+FFFD as a real character.
std::optional<std::size_t> first_bad_line(std::string_view bytes, std::string_view text) {
    std::size_t at = text.find('\0');
    if (count_replacements(text) > count_replacements(bytes)) {
        at = std::min(at, text.find(replacement));
    }
    if (at == npos) return std::nullopt;
    return LineFinder(normalised(text.substr(0, at))).line_at(at);
}

}  // namespace

Result<Decoded, Problem> decode(std::string_view bytes, const Decoder& decoder,
                                std::string_view given) {
    if (!given.empty() && !decoder({}, lower(given))) {
        return problem(Cause::unknown_encoding, 0, decoder(given, "utf-8").value_or(""));
    }

    const std::string encoding = encoding_of(bytes, decoder, given);

    // Editors and shells end a file with a one-byte newline, whatever it holds.
    if (encoding.starts_with("utf-16") && bytes.size() % 2 != 0 && bytes.ends_with('\n')) {
        bytes.remove_suffix(1);
    }

    const auto text = decoder(bytes, encoding);
    if (!text) return problem(Cause::unknown_encoding, 0, encoding);
    return Decoded{
        .text = normalised(*text), .encoding = encoding, .bad_line = first_bad_line(bytes, *text)};
}

}  // namespace sebaris::records
