// Games in a compact form that can be stored, and searched by position as it lies.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/records/record.hpp"
#include "sebaris/records/search.hpp"

namespace sebaris::records {

/// Browsers keep both strings, whose layout docs/search.md describes, so it must not change.
struct Packed {
    /// All that a search reads. Those of several collections may be joined end to end.
    std::string lines;
    /// A row of text for each record: Black, White, event, round and date, with tabs between.
    std::string details;
    /// Each line of a tree is one.
    std::size_t games = 0;

    /// Adds each line of the record. Gives false, part way, as soon as there are over `most_bytes`.
    bool add(const Record& record, std::size_t most_bytes);
};

struct PackedQuery {
    Board board;
    Color mover = Color::black;
    /// Leaves out the games that name another rule.
    std::optional<Rule> rule;
    /// Which of the games that are found to list.
    std::size_t skipped = 0;
    std::size_t listed = 0;
};

struct FoundGame {
    /// Among all the games that were searched, from 0.
    std::size_t index = 0;
    /// How many of its moves reach the position.
    std::size_t ply = 0;
    /// Its size, rule, result and moves, which are in the asker's orientation.
    Record record;
    /// Whether it is a line of a tree other than the main one.
    bool is_variation = false;
    /// Where its row lies in its own collection's `details`.
    std::size_t details_start = 0;
    std::size_t details_bytes = 0;
};

struct PackedFindings {
    PositionSearch search;
    std::vector<FoundGame> games;
    /// How many more would be found but for the rule.
    std::size_t under_other_rules = 0;
};

/// Nothing if `lines` are damaged.
std::optional<PackedFindings> search_packed(std::string_view lines, const PackedQuery& query);

}  // namespace sebaris::records
