// Keeps a game from the clients that are too old to read it.
#pragma once

#include <map>

#include "sebaris/core/context.hpp"
#include "sebaris/domain/terms.hpp"

namespace sebaris::server::games {

class ProtocolGate final : public Service {
public:
    /// Takes each rule's and each opening's first protocol from its traits.
    explicit ProtocolGate(Context& context);

    /// Whether a client of this version may be told of a game, seek or challenge on these terms.
    bool admits(int protocol, const domain::Terms& terms) const;
    bool admits_all(int protocol) const { return protocol >= newest_; }

    /// From now on, only clients of this version or later hear of the opening.
    void require(Opening opening, int protocol);

private:
    std::map<Opening, int> openings_;
    int newest_ = 0;
};

}  // namespace sebaris::server::games
