#include "inbox.hpp"

#include <algorithm>

#include "words.hpp"

namespace sebaris::pbrain {
namespace {

constexpr std::chrono::milliseconds time_between_looks{10};
/// Further lines wait in the pipe.
constexpr std::size_t most_lines_ahead = 1000;

}  // namespace

std::optional<std::string> Inbox::next() {
    std::string line;
    if (ahead_.empty()) return std::getline(in_, line) ? std::optional(line) : std::nullopt;

    line = std::move(ahead_.front());
    ahead_.pop_front();
    return line;
}

bool Inbox::has_stop() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return false;

    for (std::string line; ahead_.size() < most_lines_ahead && in_.rdbuf()->in_avail() > 0 &&
                           std::getline(in_, line);) {
        ahead_.push_back(line);
    }

    const bool is_found = std::ranges::any_of(
        ahead_, [](const std::string& line) { return words_of(line) == Words{"yxstop"}; });
    if (!is_found) next_look_ = now + time_between_looks;
    return is_found;
}

}  // namespace sebaris::pbrain
