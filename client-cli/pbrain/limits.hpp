// What the manager allows, and how much of it one move may use.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sebaris/rules/terms.hpp"

namespace sebaris::pbrain {

/// The values of `INFO` commands.
class Limits {
public:
    /// `cap_bytes` is what the system lets the process take, whatever the manager allows.
    explicit Limits(std::optional<std::int64_t> cap_bytes = {}) : cap_bytes_(cap_bytes) {}

    /// An unknown key is ignored, as the protocol asks.
    void set(std::string_view key, std::string_view value);

    /// Why no move can be made as things stand. The manager reads no answer to `INFO`, so this
    /// waits for a command that it does read the answer to.
    std::optional<std::string> objection() const;

    void start_match();
    /// Keeps the match's clock for a manager that does not send `time_left`.
    void spend(std::chrono::milliseconds time);

    /// For a move that deserves `percent` of a usual one's share of the match, within the turn.
    std::chrono::milliseconds time_for_move(int percent = 100) const;
    /// The transposition table that the memory has room for, and how much of it the time can fill.
    std::size_t most_table_bytes() const;
    std::size_t table_bytes() const;
    bool has_room_for_strong_network() const;
    int threads() const;
    std::uint64_t nodes() const;
    Rule rule() const;
    Level level() const { return level_; }

private:
    std::optional<std::int64_t>* number_named(std::string_view key);
    std::int64_t usable_bytes() const;
    /// For the table and further threads.
    std::int64_t spare_bytes() const;

    std::optional<std::int64_t> cap_bytes_;
    std::optional<std::int64_t> turn_ms_;
    std::optional<std::int64_t> match_ms_;
    std::optional<std::int64_t> left_ms_;
    std::optional<std::int64_t> memory_bytes_;
    std::optional<std::int64_t> threads_;
    std::optional<std::int64_t> nodes_;
    std::optional<std::int64_t> rule_bits_;
    Level level_ = Level::master;
};

}  // namespace sebaris::pbrain
