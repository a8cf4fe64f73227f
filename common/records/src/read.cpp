#include "sebaris/records/read.hpp"

#include <algorithm>
#include <array>

#include "decoding.hpp"
#include "formats/formats.hpp"

namespace sebaris::records {
namespace {

bool is_binary(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char c) { return c < '\t'; });
}

/// The kind of archive that `bytes` are, by its signature.
std::optional<std::string_view> archive_kind(std::string_view bytes) {
    if (bytes.starts_with("\x1F\x8B")) return "gzip";
    if (bytes.starts_with("PK\3\4")) return "zip";
    if (bytes.starts_with("Rar!\x1A")) return "RAR";
    if (bytes.starts_with("7z\xBC\xAF")) return "7z";
    if (bytes.starts_with("\3757zXZ")) return "xz";
    if (bytes.starts_with("(\xB5/\xFD")) return "zstd";
    if (bytes.starts_with("BZh") && mentions(bytes.substr(0, 10), "1ay&sy")) return "bzip2";
    return std::nullopt;
}

Result<Reading, Problem> read_text(const Decoded& file, const Platform& platform) {
    const std::string_view text = file.text;
    const Lines first(text);
    if (!first) return problem(Cause::empty, 0);

    const auto [format, lines] = find_opener(text);
    Findings findings(format, platform.on_game);
    switch (format) {
        case Format::sgf: read_sgf(file, findings); break;
        case Format::psq: read_psq(lines, findings); break;
        case Format::rif: read_rif(text, platform.parse_xml, findings); break;
        case Format::playok: read_playok(lines, findings); break;
        case Format::sav: read_sav(lines, findings); break;
        case Format::c5: read_c5(text, findings); break;
        default:
            if (is_binary(text) || !read_moves(text, findings)) {
                return problem(Cause::unknown_format, first->number, first->text);
            }
    }
    return std::move(findings).finish();
}

/// An error that quotes undecoded bytes is the encoding's fault.
Problem blaming_encoding(Problem error, const Decoded& file) {
    if (mentions(error.text, replacement)) {
        error.cause = Cause::moves_in_doubt;
        error.text = file.encoding;
    }
    return error;
}

Result<Reading, Problem> read_encoded(std::string_view bytes, const Platform& platform,
                                      std::string_view encoding) {
    if (const auto kind = archive_kind(bytes)) return problem(Cause::compressed, 0, *kind);

    const auto file = decode(bytes, platform.decode, encoding);
    if (!file) return file.error();

    auto reading = read_text(*file, platform);
    if (!file->bad_line || (!reading && is_binary(file->text))) return reading;
    if (!reading) return blaming_encoding(reading.error(), *file);

    for (Problem& error : reading->errors) {
        error = blaming_encoding(error, *file);
    }
    reading->warnings.push_back(problem(Cause::not_decoded, *file->bad_line, file->encoding));
    return reading;
}

bool has_games(const Result<Reading, Problem>& reading) {
    return reading && !reading->games.empty();
}

}  // namespace

Names names_of(Format) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"moves", "sgf", "psq", "rif", "playok", "renlib", "pos", "sav", "c5"});
    return names;
}

Result<Reading, Problem> read(std::string_view bytes, const Platform& platform,
                              std::string_view encoding) {
    if (bytes.size() > limits::file_bytes) {
        return problem(Cause::too_large, 0, std::to_string(limits::file_mebibytes));
    }
    if (is_renlib(bytes)) {
        Findings findings(Format::renlib);
        read_renlib(bytes, platform.decode, encoding, findings);
        return std::move(findings).finish();
    }

    auto as_text = read_encoded(bytes, platform, encoding);
    if (!could_be_pos(bytes) || (has_games(as_text) && as_text->errors.empty())) return as_text;

    Findings findings(Format::pos);
    read_pos(bytes, findings);
    auto as_pos = std::move(findings).finish();
    if (has_games(as_pos) || is_binary(bytes)) return as_pos;
    return as_text;
}

}  // namespace sebaris::records
