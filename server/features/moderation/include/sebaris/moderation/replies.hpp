// How a route answers with a change.
#pragma once

#include "sebaris/core/api/call.hpp"
#include "sebaris/moderation/change.hpp"

namespace sebaris::server::moderation {

/// 204, whether it was made or was so already.
inline Reply reply_to(Change change) {
    const Effect effect = co_await change;
    if (!effect) co_return effect.error();
    co_return no_content();
}

}  // namespace sebaris::server::moderation
