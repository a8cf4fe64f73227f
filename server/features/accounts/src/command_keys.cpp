#include "sebaris/accounts/command_keys.hpp"

#include "sebaris/accounts/refusals.hpp"

namespace sebaris::server::accounts {

Result<std::optional<CommandKey>, Refusal> command_key(Context& context, PlayerId player,
                                                       std::string_view kind,
                                                       const std::optional<std::string>& key) {
    constexpr std::size_t most_bytes = 64;

    std::optional<CommandKey> stored;
    if (!key) return stored;
    if (key->empty() || key->size() > most_bytes || key->find('\0') != std::string::npos) {
        return refusal::bad_key;
    }

    stored = {.player = player,
              .key = std::string(kind) + '/' + *key,
              .used_at = context.scheduler.wall_time()};
    return stored;
}

Task<std::optional<std::string>> answer_to_repeat(Context& context, std::optional<CommandKey> key) {
    if (!key) co_return std::nullopt;
    co_return co_await context.database.read(sql::first_answer, key);
}

}  // namespace sebaris::server::accounts
