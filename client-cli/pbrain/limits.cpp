#include "limits.hpp"

#include <algorithm>

#include "sebaris/rules/names.hpp"

#include "words.hpp"

namespace sebaris::pbrain {
namespace {

constexpr std::int64_t default_turn_ms = 5000;
constexpr std::int64_t longest_turn_ms = std::int64_t{24} * 60 * 60 * 1000;
/// Kept back from each turn for the pipe and the scheduler, besides a twentieth of the turn.
constexpr std::int64_t safety_ms = 5;
/// A usual move takes this share of what is left of the match.
constexpr std::int64_t moves_to_plan_for = 16;

constexpr std::int64_t mebibyte = 1 << 20;
/// All that the program needs besides its transposition table, and what each further thread adds.
constexpr std::int64_t base_bytes = (9 * mebibyte) - (128 << 10);
constexpr std::int64_t thread_bytes = 2 * mebibyte;
constexpr std::int64_t strong_network_bytes = 2 * mebibyte;
constexpr std::int64_t least_memory_bytes = 9 * mebibyte;
constexpr std::int64_t largest_table_bytes = 1024 * mebibyte;
/// More than a move can fill would only cost time to clear.
constexpr std::int64_t table_bytes_a_ms = 48 << 10;
constexpr std::int64_t most_threads = 64;

constexpr std::int64_t exactly_five_bit = 1;
constexpr std::int64_t renju_bit = 4;
/// To Gomocup this is the continuous game, which is not played here.
constexpr std::int64_t yixin_renju = 2;

/// The protocol writes 0 for no limit.
std::int64_t or_unlimited(std::optional<std::int64_t> limit) {
    return limit.value_or(0) > 0 ? limit.value_or(0) : INT64_MAX;
}

}  // namespace

std::optional<std::int64_t>* Limits::number_named(std::string_view key) {
    if (key == "timeout_turn") return &turn_ms_;
    if (key == "timeout_match") return &match_ms_;
    if (key == "time_left") return &left_ms_;
    if (key == "max_memory") return &memory_bytes_;
    if (key == "thread_num") return &threads_;
    if (key == "max_node") return &nodes_;
    if (key == "rule") return &rule_bits_;
    return nullptr;
}

void Limits::set(std::string_view key, std::string_view value) {
    if (key == "level") level_ = from_name<Level>(value).value_or(level_);

    auto* const field = number_named(key);
    const auto number = parse_number(value);
    if (field == nullptr || !number) return;

    // A match time that comes after `time_left`, or comes again, gives no time back.
    const bool is_another_match =
        field == &match_ms_ && (match_ms_ ? match_ms_ != number : !left_ms_);
    *field = field == &rule_bits_ && number == yixin_renju ? renju_bit : *number;
    if (is_another_match) start_match();
}

std::optional<std::string> Limits::objection() const {
    if ((rule_bits_.value_or(0) & ~(exactly_five_bit | renju_bit)) != 0) {
        return "the rule must be 0 (freestyle), 1 (standard), or 2 or 4 (renju)";
    }
    if (or_unlimited(memory_bytes_) < least_memory_bytes) {
        return "max_memory must be at least " + std::to_string(least_memory_bytes);
    }
    return std::nullopt;
}

void Limits::start_match() {
    left_ms_ = or_unlimited(match_ms_);
}

void Limits::spend(std::chrono::milliseconds time) {
    if (left_ms_) left_ms_ = std::max<std::int64_t>(*left_ms_, 0) - time.count();
}

std::chrono::milliseconds Limits::time_for_move(int percent) const {
    const std::int64_t turn =
        std::clamp<std::int64_t>(turn_ms_.value_or(default_turn_ms), 0, longest_turn_ms);

    // Some managers send a `time_left` that means nothing when the match has no limit.
    const std::int64_t left = match_ms_ == 0 ? INT64_MAX : left_ms_.value_or(INT64_MAX);
    const std::int64_t share = std::min((left / moves_to_plan_for) - safety_ms, 100 * turn);
    const std::int64_t time =
        std::min(turn - (turn / 20) - safety_ms, std::max<std::int64_t>(share, 0) * percent / 100);
    return std::chrono::milliseconds(std::max<std::int64_t>(time, 0));
}

std::int64_t Limits::usable_bytes() const {
    const std::int64_t cap = std::max(cap_bytes_.value_or(INT64_MAX), least_memory_bytes);
    return std::min(or_unlimited(memory_bytes_), cap);
}

bool Limits::has_room_for_strong_network() const {
    return usable_bytes() >= base_bytes + strong_network_bytes + mebibyte;
}

std::int64_t Limits::spare_bytes() const {
    return usable_bytes() - base_bytes - (has_room_for_strong_network() ? strong_network_bytes : 0);
}

std::uint64_t Limits::nodes() const {
    return static_cast<std::uint64_t>(or_unlimited(nodes_));
}

int Limits::threads() const {
    const std::int64_t room = spare_bytes() / (2 * thread_bytes);
    const std::int64_t most = std::clamp<std::int64_t>(room, 1, most_threads);
    return static_cast<int>(std::clamp<std::int64_t>(threads_.value_or(1), 1, most));
}

std::size_t Limits::most_table_bytes() const {
    const std::int64_t room = spare_bytes() - ((threads() - 1) * thread_bytes);
    return static_cast<std::size_t>(std::min(room, largest_table_bytes));
}

std::size_t Limits::table_bytes() const {
    const std::int64_t useful = (time_for_move().count() + 1) * table_bytes_a_ms;
    return static_cast<std::size_t>(
        std::min(useful, static_cast<std::int64_t>(most_table_bytes())));
}

Rule Limits::rule() const {
    const std::int64_t bits = rule_bits_.value_or(0);
    if ((bits & renju_bit) != 0) return Rule::renju;
    return (bits & exactly_five_bit) != 0 ? Rule::standard : Rule::freestyle;
}

}  // namespace sebaris::pbrain
