// What a moderator or a teacher has done to the player's account, in words.
#pragma once

#include "sebaris/protocol/notices.hpp"

namespace sebaris::cli {

std::string describe_notice(const protocol::AccountNotice& notice);

}  // namespace sebaris::cli
