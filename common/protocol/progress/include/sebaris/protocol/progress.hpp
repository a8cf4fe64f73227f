// The messages that carry an account's progress between its devices.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

struct NewProgress {
    /// The whole body must also fit in 64 KiB, like any other.
    static constexpr std::size_t most_entries = 200;
    static constexpr std::size_t most_entry_bytes = 2'000;

    std::vector<std::string> entries;
};
SEBARIS_FIELDS(NewProgress, (), (entries))

struct ProgressPage {
    std::vector<std::string> entries;
    std::optional<std::string> next;
    std::string cursor;
    bool from_start = false;
};
SEBARIS_FIELDS(ProgressPage, (), (entries, next, cursor, from_start))

}  // namespace sebaris::protocol
