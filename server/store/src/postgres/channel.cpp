// A payload holds less than 8,000 bytes, so a batch goes in parts, each after its number and a
// space. Those of one transaction arrive together and in order.
#include "postgres/channel.hpp"

#include <poll.h>
#include <sys/eventfd.h>

#include "postgres/text_format.hpp"
#include "store_limits.hpp"

namespace sebaris::server::store {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t part_bytes = 7'900;

}  // namespace

Channel::Channel(const PostgresAddress& address, Listener listener)
    : db_(address),
      listener_(std::move(listener)),
      wakeup_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    db_.open_if_closed();
    listen();
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

Channel::~Channel() {
    thread_.request_stop();
    wake();
}

void Channel::send(std::string_view lines) {
    {
        const std::scoped_lock lock(mutex_);
        if (unsent_.size() < limits::unsent_notice_bytes) unsent_ += lines;
    }
    wake();
}

void Channel::run(const std::stop_token& stop) {
    auto next_tick = Clock::now() + limits::channel_tick;

    for (bool is_last = false; !is_last;) {
        is_last = stop.stop_requested();
        try {
            if (!is_listening_) {
                db_.open_if_closed();
                listen();
                listener_.on_reopened();
            }
            if (Clock::now() >= next_tick) {
                next_tick = Clock::now() + limits::channel_tick;
                // A connection that has silently died would otherwise just seem quiet.
                db_.run_script("SELECT 1");
                listener_.on_tick();
            }

            flush();
            receive();
            if (!stop.stop_requested()) wait(limits::channel_tick);
        } catch (const PostgresError&) {
            // The heartbeat fails too, and logs why.
            is_listening_ = false;
            if (!stop.stop_requested()) std::this_thread::sleep_for(limits::reconnect_pause);
        }
    }
}

/// Channels belong to a whole database, in which each schema may be an installation of its own.
void Channel::listen() {
    name_ = "sebaris_" + std::to_string(db_.ask("SELECT 'nodes'::regclass::oid"));
    db_.run_script("LISTEN " + name_);
    is_listening_ = true;
}

/// Never inside a transaction that writes, since notifying makes commits take turns.
void Channel::flush() {
    std::unique_lock lock(mutex_);
    const std::string lines = unsent_;
    lock.unlock();
    if (lines.empty()) return;

    std::vector<std::string> parts;
    for (std::size_t part = 0; part * part_bytes < lines.size(); ++part) {
        parts.push_back(std::to_string(part) + ' ' + lines.substr(part * part_bytes, part_bytes));
    }
    const Array payloads{{parts.begin(), parts.end()}};
    db_.execute("SELECT pg_notify($1, part) FROM unnest($2::text[]) AS part", name_, &payloads);

    lock.lock();
    unsent_.erase(0, lines.size());
}

void Channel::receive() {
    std::string text = std::move(unfinished_line_);
    for (const std::string& payload : db_.take_notifications()) {
        if (payload.starts_with("0 ")) text.erase(text.rfind('\n') + 1);
        text += std::string_view(payload).substr(payload.find(' ') + 1);
    }

    const std::size_t whole = text.rfind('\n') + 1;
    unfinished_line_ = text.substr(whole);
    text.erase(whole);
    if (!text.empty()) listener_.on_lines(std::move(text));
}

void Channel::wait(std::chrono::milliseconds patience) const {
    std::array inputs{pollfd{.fd = wakeup_.number(), .events = POLLIN},
                      pollfd{.fd = db_.socket(), .events = POLLIN}};
    ::poll(inputs.data(), inputs.size(), static_cast<int>(patience.count()));

    eventfd_t count = 0;
    if (inputs.front().revents != 0) ::eventfd_read(wakeup_.number(), &count);
}

void Channel::wake() const {
    ::eventfd_write(wakeup_.number(), 1);
}

}  // namespace sebaris::server::store
