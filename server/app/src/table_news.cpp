// What a table hears and passes on besides its own events: chat, presence and other servers' moves.
#include <algorithm>

#include "sebaris/app/table.hpp"

namespace sebaris::app {
namespace {

std::optional<PlayerId> person_in(const domain::Match& match, Seat seat) {
    const auto player = match.sides[seat].player;
    return player == PlayerId::computer ? std::nullopt : player;
}

}  // namespace

void Table::subscribe_to_players() {
    for (const Seat seat : domain::both_seats) {
        const auto player = person_in(match(), seat);
        if (!player || player_news_[seat]) continue;

        // The game's own topic tells of missed notices.
        player_news_[seat] = context_.bus.subscribe(*player, [this](const Notice& each) {
            if (!std::holds_alternative<notice::Missed>(each)) hear(each);
        });
    }
}

void Table::hear(const Notice& notice) {
    const auto* advanced = std::get_if<notice::GameAdvanced>(&notice);
    const bool is_behind = advanced != nullptr && advanced->seq > match().seq;

    if (is_behind || std::holds_alternative<notice::AccountChanged>(notice)) {
        context_.background.persist([self = shared_from_this()] { return self->refresh(); });
    } else if (std::holds_alternative<notice::PresenceChanged>(notice)) {
        context_.background.persist([self = shared_from_this()] { return self->check_presence(); });
    } else if (const auto* chat = std::get_if<notice::Chat>(&notice)) {
        relay(*chat);
    } else if (std::holds_alternative<notice::Missed>(notice)) {
        context_.background.persist([self = shared_from_this()] { return self->catch_up(); });
    }
}

Task<> Table::catch_up() {
    co_await refresh();
    co_await check_presence();
}

void Table::relay(const notice::Chat& chat) const {
    const auto is_kept_from = [&](PlayerId player) {
        if (!chat.by_player && match().seat_of(player)) return true;
        return std::ranges::find(chat.hidden_from, player) != chat.hidden_from.end();
    };

    for (Follower* follower : followers_) {
        if (follower->muted || (follower->player && is_kept_from(*follower->player))) continue;
        follower->audience.on_chat(id(), chat);
    }
}

Task<> Table::check_presence() {
    if (match().status != domain::Status::playing) co_return;

    const int check = ++presence_checks_;
    domain::BySeat<std::optional<domain::Instant>> away_since;
    for (const Seat seat : domain::both_seats) {
        const auto player = person_in(match(), seat);
        if (player) away_since[seat] = co_await context_.store.lobby().away_since(*player);
    }
    // A later check knows better.
    if (check != presence_checks_) co_return;

    for (const Seat seat : domain::both_seats) {
        if (std::exchange(away_since_[seat], away_since[seat]) == away_since[seat]) continue;
        for (Follower* follower : followers_) {
            tell_presence(follower->audience, seat);
        }
    }
}

void Table::tell_presence(Audience& audience, Seat seat) const {
    std::optional<domain::Millis> claim_in;
    if (const auto since = away_since_[seat]) {
        const auto claimable = *since + context_.limits.waits.claim;
        claim_in = std::max(claimable - context_.store.game_time(), domain::Millis{});
    }
    audience.on_presence(id(), match().game.color_of(seat), claim_in);
}

/// Presence goes by colour, which a Swap2 choice may change.
void Table::retell_presence(Follower& follower) const {
    if (!away_since_.first && !away_since_.second) return;

    for (const Seat seat : domain::both_seats) {
        tell_presence(follower.audience, seat);
    }
}

void Table::tell_absences(Audience& audience) const {
    if (match().status != domain::Status::playing) return;

    for (const Seat seat : domain::both_seats) {
        if (away_since_[seat]) tell_presence(audience, seat);
    }
}

void Table::tell_clocks(Audience& audience) const {
    if (match().status == domain::Status::playing && match().terms.clock) audience.on_clock(view());
}

void Table::correct_clocks() const {
    for (Follower* follower : followers_) {
        tell_clocks(follower->audience);
    }
}

}  // namespace sebaris::app
