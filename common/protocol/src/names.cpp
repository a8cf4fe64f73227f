#include <array>

#include "sebaris/protocol/events.hpp"

namespace sebaris::protocol {

Names names_of(Status /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"waiting", "playing", "ended"});
    return names;
}

Names names_of(What /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"draw", "takeback", "rematch", "challenge"});
    return names;
}

Names names_of(ColorWish /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"black", "white", "random"});
    return names;
}

Names names_of(Channel /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"players", "spectators"});
    return names;
}

}  // namespace sebaris::protocol
