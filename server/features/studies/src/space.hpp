// The room that all the server's studies take together.
#pragma once

#include "sebaris/core/context.hpp"

namespace sebaris::server::studies {

/// Counting reads every part's row, so between counts it goes by what this server has seen.
class Space final : public Service {
public:
    explicit Space(Context& context) : context_(context) {}

    /// False if there is no room for so many more.
    Task<bool> take(std::size_t bytes);
    /// Deletes the texts that have been dropped.
    Task<> sweep();

private:
    Context& context_;
    std::int64_t used_ = 0;
    std::optional<Scheduler::SteadyTime> counted_at_;
};

}  // namespace sebaris::server::studies
