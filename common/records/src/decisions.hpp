// The decisions of a Renju opening, as files keep them.
#pragma once

#include "sebaris/records/record.hpp"

namespace sebaris::records {

/// Gives the record these decisions if its opening and its first moves bear them out.
void keep_decisions(Record& record, const Decisions& decisions);

/// What the file stated, or else what the decisions come to.
RifOpening rif_opening_of(const Record& record);
/// For a record that has its opening and its moves.
void keep_rif_opening(Record& record, const RifOpening& stated);

}  // namespace sebaris::records
