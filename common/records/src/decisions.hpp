// The decisions of a Renju opening, as files keep them.
#pragma once

#include <string>
#include <string_view>

#include "sebaris/records/record.hpp"

namespace sebaris::records {

/// Gives the record these decisions if its opening and its first moves bear them out.
void keep_decisions(Record& record, const Decisions& decisions);

/// RenjuNet's two attributes.
struct RifOpening {
    /// A letter for each chance to swap: `R` if the colours were reversed, and `-` if not.
    std::string swap;
    /// The proposed fifth stones that were not picked, with commas between them.
    std::string alt;
};

RifOpening rif_opening_of(const Record& record);
/// For a record that has its opening and its moves.
Decisions decisions_in(const RifOpening& stated, const Record& record);

}  // namespace sebaris::records
