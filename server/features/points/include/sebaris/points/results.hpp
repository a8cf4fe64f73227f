// Wins over the computer on players' own devices: taken in, replayed and paid.
#pragma once

#include "sebaris/core/context.hpp"
#include "sebaris/points/values.hpp"

namespace sebaris::server::points {

constexpr Quota pending_results{"pending results", 500};

struct Receipt {
    Verdict verdict;
    bool is_new = false;
};

class Results final : public Service {
public:
    explicit Results(Context& context) : context_(context) {}

    Answer<Receipt> submit(PlayerId player, domain::Win win);

    /// Replays claims, oldest first, until none is pending. One at a time, so that of two accounts
    /// that send the same game the first is paid.
    Task<> replay_pending();

private:
    Task<> replay(ClaimedWin claim);

    Context& context_;
    bool replaying_ = false;
};

}  // namespace sebaris::server::points
