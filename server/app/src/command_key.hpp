// The stored form of a client's key for a command.
#pragma once

#include "sebaris/app/context.hpp"

namespace sebaris::app {

/// Each kind of command has keys of its own, so one key on two kinds is not a repeat.
inline Result<std::optional<CommandKey>, Refusal> command_key(
    const Context& context, PlayerId player, std::string_view kind,
    const std::optional<std::string>& key) {
    std::optional<CommandKey> stored;
    if (!key) return stored;
    if (key->empty() || key->size() > Limits::key_bytes || key->find('\0') != std::string::npos) {
        return Refusal::bad_key;
    }

    stored = {.player = player,
              .key = std::string(kind) + '/' + *key,
              .used_at = context.scheduler.wall_time()};
    return stored;
}

/// What the command was answered when it first came, if this is a repeat.
inline Task<std::optional<std::string>> first_answer(const Context& context,
                                                     std::optional<CommandKey> key) {
    if (!key) co_return std::nullopt;
    co_return co_await context.store.lobby().find_key(key->player, key->key);
}

}  // namespace sebaris::app
