#include "listing.hpp"

namespace sebaris::server::lobby {

Listing::Listing(Context& context)
    : context_(context), news_(context.bus.subscribe({}, [this](const Notice&) { ++changes_; })) {}

void Listing::add(SocketSession& watcher) {
    watchers_[&watcher] = nullptr;

    // Their circles have yet to be read.
    if (as_insider(watcher.identity())) ++changes_;
    if (sent_ && changes_sent_ == changes_) update(watcher);
}

void Listing::look_again(SocketSession& session) {
    if (watchers_.contains(&session)) ++changes_;
}

Task<> Listing::broadcast_changes() {
    if (watchers_.empty()) sent_.reset();
    if (watchers_.empty() || (sent_ && changes_sent_ == changes_)) co_return;

    std::vector<PlayerId> insiders;
    for (const auto& [watcher, text] : watchers_) {
        if (const auto insider = as_insider(watcher->identity())) insiders.push_back(*insider);
    }

    const std::int64_t changes = changes_;
    sent_ = co_await read_lobbies(context_, std::move(insiders));
    changes_sent_ = changes;

    const Texts earlier = std::exchange(texts_, {});
    for (const auto& [watcher, text] : watchers_) {
        update(*watcher, earlier);
    }
}

/// A lobby is not sent again unchanged, which would tell strangers when a class plays.
void Listing::update(SocketSession& watcher, const Texts& earlier) {
    const auto insider = as_insider(watcher.identity());
    if (insider && !sent_->insiders.contains(*insider)) {
        // The watcher became a pupil or a teacher after the lobbies were read.
        ++changes_;
        return;
    }

    const Outlook outlook = sent_->outlook_of(insider, watcher.protocol);
    Text& text = texts_[outlook];
    if (!text) {
        text = std::make_shared<const std::string>(
            protocol::encode(protocol::event::Lobby{describe(context_, *sent_, outlook)}));
        const auto before = earlier.find(outlook);
        if (before != earlier.end() && *before->second == *text) text = before->second;
    }
    if (std::exchange(watchers_.at(&watcher), text) != text) watcher.outbox.send(*text);
}

}  // namespace sebaris::server::lobby
