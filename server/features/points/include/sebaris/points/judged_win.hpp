// A win over the computer as the API shows it, with its moves.
#pragma once

#include "sebaris/points/values.hpp"
#include "sebaris/protocol/points.hpp"

namespace sebaris::server::points {

protocol::ExportedResult describe(const JudgedWin& judged);

}  // namespace sebaris::server::points
