// Which seeks make a game.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "sebaris/domain/ids.hpp"
#include "sebaris/domain/terms.hpp"

namespace sebaris::domain {

struct Seek {
    SeekId id;
    PlayerId player{};
    Terms terms;
    /// Under the seek's rule, when it was made.
    int rating = 0;
    Instant since;
    /// A hash of the network address that it came from.
    std::string address;
    /// It may meet only seeks from its own address.
    bool is_confined = false;

    friend bool operator==(const Seek&, const Seek&) = default;
};

struct Pair {
    Seek older;
    Seek newer;
};

/// Whether two players must not meet.
using KeptApart = std::function<bool(PlayerId, PlayerId)>;

/// Gives each seek, oldest first, the nearest rating within its reach. No player is paired twice.
std::vector<Pair> pair_up(std::span<const Seek> oldest_first, Instant now,
                          const KeptApart& kept_apart);

}  // namespace sebaris::domain
