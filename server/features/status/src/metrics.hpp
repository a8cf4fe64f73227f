// `/metrics`: the core's own figures, and those of every feature.
#pragma once

#include "sebaris/core/api/call.hpp"

namespace sebaris::server::status {

Reply get_metrics(Call& call);

}  // namespace sebaris::server::status
