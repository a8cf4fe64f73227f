// Wins over the computer on players' own devices: taken in, replayed and paid.
#pragma once

#include "sebaris/core/context.hpp"
#include "sebaris/core/tasks/keyed_mutex.hpp"
#include "sebaris/points/values.hpp"

namespace sebaris::server::points {

constexpr Quota pending_results{"pending results", 500};
/// Under half of what the store holds, so that others find room.
constexpr Quota pending_results_of_address{"pending results of an address", 4'000};

struct Receipt {
    Verdict verdict;
    bool is_new = false;
};

class Results final : public Service {
public:
    explicit Results(Context& context) : context_(context) {}

    /// Addresses take turns to have their claims replayed.
    Answer<Receipt> submit(PlayerId player, domain::Win win, std::string address);

    /// Replays claims, oldest first, until none is pending, and takes turns as one more address.
    /// This reaches those that a restart or another server left, whose addresses are not known.
    Task<> replay_pending();

private:
    Task<> replay_in_turn(domain::ResultId id, PlayerId player, std::string address);
    /// Replays that claim, or with none the oldest. False if it was not to be had.
    Task<bool> lease_and_replay(std::optional<domain::ResultId> id);
    Task<> replay(ClaimedWin claim);

    Context& context_;
    KeyedMutex addresses_{context_.scheduler};
    AsyncMutex replayer_{context_.scheduler};
};

}  // namespace sebaris::server::points
