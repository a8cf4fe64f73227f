#include "sebaris/domain/points.hpp"
#include "sebaris/domain/policy.hpp"

namespace sebaris::domain {

Names names_of(Status /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"waiting", "playing", "ended"});
    return names;
}

Names names_of(OfferKind /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"draw", "takeback", "rematch"});
    return names;
}

Names names_of(OfferEnd /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"declined", "withdrawn", "lapsed"});
    return names;
}

Names names_of(Attendance /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"present", "offline", "elsewhere"});
    return names;
}

Names names_of(EndReason /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"five", "full_board", "passes", "resign", "timeout",
                                         "abandoned", "agreed", "aborted", "no_show"});
    return names;
}

Names names_of(Origin::Kind /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"players", "tournament"});
    return names;
}

Names names_of(TournamentMaker /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"anyone", "staff", "host"});
    return names;
}

Names names_of(ResultStatus /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"pending", "accepted", "rejected", "voided"});
    return names;
}

Names names_of(Rejection /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"replay_mismatch", "duplicate"});
    return names;
}

Names names_of(Period /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"all", "month", "week"});
    return names;
}

Names names_of(Registration /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"open", "invite", "closed"});
    return names;
}

}  // namespace sebaris::domain
