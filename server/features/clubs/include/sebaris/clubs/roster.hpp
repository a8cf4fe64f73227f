// Reads a class's names from a pasted list, or from a file that a spreadsheet has saved.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/rules/names.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::server::clubs {

constexpr std::size_t most_roster_bytes = 1 << 20;
constexpr std::size_t most_roster_names = 2'000;

/// docs/rosters.md explains each.
enum class RosterCause : std::uint8_t {
    empty,
    not_text,
    undeclared_encoding,
    wrong_encoding,
    open_quote,
    unclear_columns,
    no_header,
    extra_cells,
    missing_name,
    not_a_name,
    long_name,
    too_many_rows,
};
Names names_of(RosterCause);

struct RosterFault {
    /// From 1.
    int line = 1;
    RosterCause cause = RosterCause::empty;

    /// In English, with the line and the remedy. It quotes nothing of the file.
    std::string sentence() const;

    friend bool operator==(const RosterFault&, const RosterFault&) = default;
};

bool is_known_encoding(std::string_view encoding);

/// Gives tidy real names in the file's order. A byte order mark overrides `encoding`, which is
/// a known one in lower case, or empty for UTF-8.
Result<std::vector<std::string>, RosterFault> read_roster(std::string_view bytes,
                                                          std::string_view encoding = "");

}  // namespace sebaris::server::clubs
