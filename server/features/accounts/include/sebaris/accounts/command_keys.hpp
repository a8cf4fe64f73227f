// A client's key for a command, which makes it safe to send again.
#pragma once

#include "sebaris/accounts/sql/command_keys.hpp"
#include "sebaris/core/context.hpp"

namespace sebaris::server::accounts {

using sql::CommandKey;

/// Each kind of command has keys of its own, so one key on two kinds is not a repeat.
Result<std::optional<CommandKey>, Refusal> command_key(Context& context, PlayerId player,
                                                       std::string_view kind,
                                                       const std::optional<std::string>& key);

/// What the command was answered when it first came, if this is a repeat.
Task<std::optional<std::string>> answer_to_repeat(Context& context, std::optional<CommandKey> key);

}  // namespace sebaris::server::accounts
