// Deleting an account, whoever asks for it.
#pragma once

#include "sebaris/core/context.hpp"

namespace sebaris::server::accounts {

/// Its functions run in transactions, so they own all that they use.
struct Erasure {
    PlayerId player{};
    /// Asked before the player's games are given up, and again as the account goes.
    std::function<std::optional<Refusal>(Connection&)> objection;
    /// Commits with the deletion, as a line in the log does.
    std::function<void(Connection&)> record;
};

/// Refuses the last host. Either function may be empty.
Answer<> erase_account(Context& context, Erasure erasure);

}  // namespace sebaris::server::accounts
