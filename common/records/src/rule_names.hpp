// Rules and openings as files name them, in free text.
#pragma once

#include "sebaris/records/record.hpp"

namespace sebaris::records {

/// From such names as `Freestyle15_2`, `Soosyrv-8` and `Gomoku`.
std::optional<Rule> rule_named_in(std::string_view text);
Opening opening_named_in(std::string_view text);

/// Such as `Renju` or `Standard Swap2`, which the two above read back. Empty if nothing is known.
std::string rule_title(const Record& record);
/// For a record that has its rule and its opening.
void keep_rule_name(Record& record, std::string_view name);

}  // namespace sebaris::records
