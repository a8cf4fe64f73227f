#include "sebaris/records/read.hpp"

#include <algorithm>
#include <array>

#include "decoding.hpp"
#include "formats/formats.hpp"

namespace sebaris::records {
namespace {

struct Opener {
    Format format;
    Lines lines;
};

/// The first line that opens some format decides, so a title may stand above it, and a name
/// further down may look like anything.
Opener find_opener(std::string_view text) {
    const std::size_t tree = find_sgf(text);
    const std::size_t tree_line =
        tree == std::string_view::npos ? tree : LineFinder(text).line_at(tree);

    Lines lines(text);
    for (; lines; lines.advance()) {
        if (opens_psq(lines->text)) return {Format::psq, lines};
        if (opens_rif(lines->text)) return {Format::rif, lines};
        if (opens_playok(lines->text)) return {Format::playok, lines};
        if (lines->number >= tree_line) return {Format::sgf, lines};
        if (opens_sav(lines)) return {Format::sav, lines};
    }
    return {Format::moves, lines};
}

bool is_binary(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char c) { return c < '\t'; });
}

Result<Reading, Problem> read_text(std::string_view text, const Platform& platform) {
    const Lines first(text);
    if (!first) return problem(Cause::empty, 0);

    const auto [format, lines] = find_opener(text);
    Findings findings(format);
    switch (format) {
        case Format::sgf: read_sgf(text, findings); break;
        case Format::psq: read_psq(lines, findings); break;
        case Format::rif: read_rif(text, platform.parse_xml, findings); break;
        case Format::playok: read_playok(lines, findings); break;
        case Format::sav: read_sav(lines, findings); break;
        default:
            if (is_binary(text) || !read_moves(text, findings)) {
                return problem(Cause::unknown_format, first->number, first->text);
            }
    }
    return std::move(findings).finish();
}

Result<Reading, Problem> read_encoded(std::string_view bytes, const Platform& platform,
                                      std::string_view code_page) {
    const auto decoded = decode(bytes, platform.decode, code_page);
    if (!decoded) return decoded.error();

    auto reading = read_text(decoded->text, platform);
    if (reading && !decoded->guess.empty()) {
        reading->warnings.push_back(problem(Cause::encoding_guessed, 0, decoded->guess));
    }
    return reading;
}

Result<Reading, Problem> read_binary(std::string_view bytes, Format format) {
    Findings findings(format);
    (format == Format::renlib ? read_renlib : read_pos)(bytes, findings);
    return std::move(findings).finish();
}

bool has_games(const Result<Reading, Problem>& reading) {
    return reading && !reading->games.empty();
}

}  // namespace

Names names_of(Format) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"moves", "sgf", "psq", "rif", "playok", "renlib", "pos", "sav"});
    return names;
}

Result<Reading, Problem> read(std::string_view bytes, const Platform& platform,
                              std::string_view code_page) {
    if (bytes.size() > limits::file_bytes) {
        return problem(Cause::too_large, 0, std::to_string(limits::file_mebibytes));
    }
    if (is_renlib(bytes)) return read_binary(bytes, Format::renlib);

    auto as_text = read_encoded(bytes, platform, code_page);
    if (!could_be_pos(bytes) || (has_games(as_text) && as_text->errors.empty())) return as_text;

    auto as_pos = read_binary(bytes, Format::pos);
    if (has_games(as_pos) || is_binary(bytes)) return as_pos;
    return as_text;
}

}  // namespace sebaris::records
