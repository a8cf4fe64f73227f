#include "sebaris/games/protocol_gate.hpp"

#include <algorithm>

#include "sebaris/rules/traits.hpp"

namespace sebaris::server::games {

ProtocolGate::ProtocolGate(Context& /*context*/) {
    for (const RuleTraits& rule : rule_traits) {
        newest_ = std::max(newest_, rule.first_protocol);
    }
    for (const Opening opening : values_of<Opening>()) {
        require(opening, traits_of(opening).first_protocol);
    }
}

bool ProtocolGate::admits(int protocol, const domain::Terms& terms) const {
    return protocol >= traits_of(terms.rule).first_protocol &&
           protocol >= openings_.at(terms.opening);
}

void ProtocolGate::require(Opening opening, int protocol) {
    openings_[opening] = protocol;
    newest_ = std::max(newest_, protocol);
}

}  // namespace sebaris::server::games
