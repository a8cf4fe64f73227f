// Each format's way to be recognised, read and written. Text has been through `decode`.
#pragma once

#include <span>

#include "../decoding.hpp"
#include "../findings.hpp"
#include "../text.hpp"

namespace sebaris::records {

struct Opener {
    Format format;
    Lines lines;
};

/// The first line that opens some format decides, so a title may stand above it, and a name
/// further down may look like anything.
Opener find_opener(std::string_view text);

/// Anything that is no other format. Returns whether any of it looked like moves.
bool read_moves(std::string_view text, Findings& findings);
std::string write_moves(std::span<const Record> games);

/// Where the first game tree opens, or `npos`.
std::size_t find_sgf(std::string_view text, std::size_t from = 0);
void read_sgf(const Decoded& file, Findings& findings);
std::string write_sgf(std::span<const Record> games);

bool opens_psq(std::string_view line);
void read_psq(Lines lines, Findings& findings);
std::string write_psq(std::span<const Record> games);

bool opens_rif(std::string_view line);
void read_rif(std::string_view text, const XmlParser& parse_xml, Findings& findings);
std::string write_rif(std::span<const Record> games);

bool opens_playok(std::string_view line);
void read_playok(Lines lines, Findings& findings);

bool opens_sav(Lines lines);
void read_sav(Lines lines, Findings& findings);

bool opens_c5(std::string_view line);
void read_c5(std::string_view text, Findings& findings);

bool is_renlib(std::string_view bytes);
void read_renlib(std::string_view bytes, const Decoder& decoder, std::string_view encoding,
                 Findings& findings);
std::string write_renlib(std::span<const Record> games);

/// The format has no signature, so a short text can pass this too.
bool could_be_pos(std::string_view bytes);
void read_pos(std::string_view bytes, Findings& findings);

}  // namespace sebaris::records
