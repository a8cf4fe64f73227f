// Between the decisions of a Renju opening and RenjuNet's words for them.
#pragma once

#include "sebaris/records/record.hpp"

namespace sebaris::records {

/// What the file stated, or else what the decisions come to.
RifOpening rif_opening_of(const Record& record);
/// For a record that has its opening and its moves.
void keep_rif_opening(Record& record, const RifOpening& stated);

}  // namespace sebaris::records
