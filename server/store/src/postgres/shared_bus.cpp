#include "postgres/shared_bus.hpp"

#include <utility>

namespace sebaris::server::store {

SharedBus::SharedBus(const PostgresAddress& address, Post post)
    : io_(std::move(post)),
      channel_(address, {.on_lines =
                             [this](std::string lines) {
                                 io_.post([this, heard = std::move(lines)] { hear(heard); });
                             },
                         .on_reopened = [this] { io_.post([this] { tell_missed(); }); },
                         .on_tick = [this] { io_.post([this] { tick(); }); }}) {}

void SharedBus::pass_on(const Topic& topic, const Notice& notice) {
    if (gathered_.empty()) io_.post([this] { send_gathered(); });

    gathered_ += notice.kind;
    if (!topic.name.empty() || !notice.details.empty()) gathered_.append(" ").append(topic.name);
    if (!notice.details.empty()) gathered_.append(" ").append(notice.details);
    gathered_ += '\n';
}

void SharedBus::tell_missed() {
    owes_missed_ = std::exchange(has_told_missed_, true);
    if (owes_missed_) return;

    for (const Topic& topic : topics()) {
        deliver(topic, {notice::Missed::kind});
    }
}

void SharedBus::send_gathered() {
    if (!gathered_.empty()) channel_.send(std::exchange(gathered_, {}));
}

void SharedBus::hear(std::string_view lines) {
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(line.size() + 1);

        Words words(line);
        const std::string kind = words.next();
        const Topic topic = words.next();
        deliver(topic, {kind, words.rest()});
    }
}

void SharedBus::tick() {
    has_told_missed_ = false;
    if (owes_missed_) tell_missed();
}

}  // namespace sebaris::server::store
