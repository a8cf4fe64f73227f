// Wins over the computer on players' own devices: taken in, replayed and paid.
#pragma once

#include "sebaris/app/context.hpp"

namespace sebaris::app {

struct Editions {
    int current = 0;
    std::vector<int> replayable;
};

Editions editions();

struct Receipt {
    Verdict verdict;
    bool is_new = false;
};

class Results {
public:
    explicit Results(const Context& context) : context_(context) {}

    Answer<Receipt> submit(PlayerId player, domain::Win win);
    Answer<Verdict> find(domain::ResultId id);

    /// Replays claims, oldest first, until none is pending. One at a time, so that of two accounts
    /// that send the same game the first is paid.
    Task<> replay_pending();

private:
    Task<> replay(ClaimedWin claim);

    const Context& context_;
    bool replaying_ = false;
};

}  // namespace sebaris::app
