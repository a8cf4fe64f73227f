// How an event is stored. docs/storage.md gives the format, which later versions must go on
// reading.
#pragma once

#include <string>
#include <string_view>

#include "sebaris/domain/event.hpp"

namespace sebaris::server::games::sql {

std::string encode_event(const domain::Event& event);

/// None if the bytes are damaged, or in a later version of the format.
std::optional<domain::Event> decode_event(std::string_view bytes);

}  // namespace sebaris::server::games::sql
