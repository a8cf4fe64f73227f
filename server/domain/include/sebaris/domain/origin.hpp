// Where a game comes from, and what that lets its players do.
#pragma once

#include <cstdint>
#include <string>

#include "sebaris/rules/names.hpp"

namespace sebaris::domain {

struct Origin {
    enum class Kind : std::uint8_t {
        /// A seek, a link, a challenge or a rematch.
        players,
        tournament,
    };

    Kind kind = Kind::players;
    /// The tournament's.
    std::string id;

    /// The result is owed to others. So there are no aborts, takebacks or rematches, the game gets
    /// under way only once both players have acted, and until then one who is late forfeits.
    bool is_binding() const { return kind == Kind::tournament; }

    friend bool operator==(const Origin&, const Origin&) = default;
};
Names names_of(Origin::Kind);

}  // namespace sebaris::domain
