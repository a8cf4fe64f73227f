#include "sebaris/games/protocol_gate.hpp"

#include <algorithm>

#include "sebaris/rules/traits.hpp"

namespace sebaris::server::games {

ProtocolGate::ProtocolGate(Context& /*context*/) {
    for (const Rule rule : values_of<Rule>()) {
        require(rule, traits_of(rule).first_protocol);
    }
    for (const Opening opening : values_of<Opening>()) {
        require(opening, traits_of(opening).first_protocol);
    }
}

bool ProtocolGate::admits(int protocol, const domain::Terms& terms) const {
    if (admits_all(protocol)) return true;
    if (terms.is_slow() && protocol < first_with_slow_games) return false;
    return protocol >=
           std::max(first_protocols_.at(terms.rule), first_protocols_.at(terms.opening));
}

void ProtocolGate::require(Variation variation, int protocol) {
    first_protocols_[variation] = protocol;
    newest_ = std::max(newest_, protocol);
}

}  // namespace sebaris::server::games
