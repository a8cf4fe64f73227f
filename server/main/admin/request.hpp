// One `admin` command and its answer, as they pass to a running server and back.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sebaris/moderation/commands.hpp"

namespace sebaris::server {

using moderation::AdminAnswer;
using moderation::AdminRequest;

std::string encode(const AdminRequest& request);
std::string encode(const AdminAnswer& answer);

template <typename Message>
std::optional<Message> decode(std::string_view bytes);

}  // namespace sebaris::server
