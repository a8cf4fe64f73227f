// Keeps a game from the clients that are too old to read it.
#pragma once

#include <map>
#include <variant>

#include "sebaris/core/context.hpp"
#include "sebaris/domain/terms.hpp"

namespace sebaris::server::games {

class ProtocolGate final : public Service {
public:
    using Variation = std::variant<Rule, Opening>;

    /// Takes each rule's and each opening's first protocol from its traits.
    explicit ProtocolGate(Context& context);

    /// Whether a client of this version may be told of a game, seek or challenge on these terms.
    bool admits(int protocol, const domain::Terms& terms) const;
    bool admits_all(int protocol) const { return protocol >= newest_; }

    /// Only clients of this version or later hear of the rule or the opening. Tests use it to let a
    /// released one stand in for a later one.
    void require(Variation variation, int protocol);

private:
    static constexpr int first_with_slow_games = 2;

    std::map<Variation, int> first_protocols_;
    int newest_ = first_with_slow_games;
};

}  // namespace sebaris::server::games
