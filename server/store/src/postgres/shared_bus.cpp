#include "postgres/shared_bus.hpp"

#include <limits>

#include "postgres/notice_format.hpp"
#include "store_limits.hpp"

namespace sebaris::store {

SharedBus::SharedBus(const PostgresAddress& address, Post post)
    : io_(std::move(post)),
      channel_(address, {.on_lines =
                             [this](std::string lines) {
                                 io_.post([this, heard = std::move(lines)] { hear(heard); });
                             },
                         .on_reopened = [this] { io_.post([this] { tell_missed(); }); },
                         .on_tick = [this] { io_.post([this] { tick(); }); }}) {}

void SharedBus::publish(const app::Topic& topic, const app::Notice& notice) {
    if (gathered_.empty()) io_.post([this] { send_gathered(); });
    gathered_ += line_of(topic, notice);
    here_.publish(topic, notice);
}

void SharedBus::tell_missed() {
    owes_missed_ = std::exchange(has_told_missed_, true);
    if (owes_missed_) return;

    for (const app::Topic& topic : here_.topics()) {
        here_.publish(topic, app::notice::Missed{});
    }
}

void SharedBus::send_gathered() {
    if (!gathered_.empty()) channel_.send(std::exchange(gathered_, {}));
}

void SharedBus::hear(std::string_view lines) {
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(line.size() + 1);
        if (const auto published = read_line(line))
            here_.publish(published->topic, published->notice);
    }
}

void SharedBus::tick() {
    has_told_missed_ = false;
    if (owes_missed_) tell_missed();
    poll_some_games();
}

void SharedBus::poll_some_games() {
    const std::size_t share = ++ticks_ % limits::ticks_per_poll;
    constexpr app::notice::GameAdvanced maybe{std::numeric_limits<domain::Seq>::max()};

    for (const app::Topic& topic : here_.topics()) {
        const auto* game = std::get_if<domain::GameId>(&topic);
        if (game != nullptr && std::hash<std::string>()(*game) % limits::ticks_per_poll == share)
            here_.publish(topic, maybe);
    }
}

}  // namespace sebaris::store
