// What a live game hears and passes on besides its own events: chat, presence and other servers'
// moves.
#include <algorithm>

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sql/presence.hpp"
#include "sebaris/games/live_game.hpp"

namespace sebaris::server::games {
namespace {

std::optional<PlayerId> person_in(const domain::Match& match, Seat seat) {
    return match.servers_seat() == seat ? std::nullopt : match.sides[seat].player;
}

}  // namespace

void LiveGame::subscribe_to_players() {
    for (const Seat seat : domain::both_seats) {
        const auto player = person_in(match(), seat);
        if (!player || player_news_[seat]) continue;

        player_news_[seat] =
            context_.bus.subscribe(*player, [this](const Notice& each) { hear_of_player(each); });
    }
}

void LiveGame::hear_of_game(const Notice& notice) {
    if (notice.is<notice::GameAdvanced>()) {
        if (notice.as<notice::GameAdvanced>().seq > match().seq) refresh_soon();
    } else if (notice.is<notice::Chat>()) {
        hear_chat(notice.as<notice::Chat>());
    } else if (notice.is<notice::Missed>()) {
        context_.background.persist([self = shared_from_this()] { return self->catch_up(); });
    }
}

void LiveGame::hear_of_player(const Notice& notice) {
    if (notice.is<notice::AccountChanged>()) {
        context_.background.persist([self = shared_from_this()] { return self->refresh_names(); });
        vet_followers_soon();
    }
    if (notice.is<notice::PresenceChanged>()) check_presence_soon();
}

void LiveGame::refresh_soon() {
    context_.background.persist([self = shared_from_this()] { return self->refresh(); });
}

void LiveGame::check_presence_soon() {
    context_.background.persist([self = shared_from_this()] { return self->check_presence(); });
}

Task<> LiveGame::catch_up() {
    co_await refresh();
    vet_followers_soon();
    co_await check_presence();
}

/// Holds the lock, since `absorb` drops the names with a reading that a write has overtaken.
Task<> LiveGame::refresh_names() {
    const auto turn = co_await writers_.lock();
    co_await refresh();
}

void LiveGame::hear_chat(notice::Chat chat) {
    // A pupil may have just joined a game that waits, on another server.
    if (has_pupil() || match().status == domain::Status::waiting) {
        context_.background.persist([self = shared_from_this(), chat = std::move(chat)] {
            return self->relay_within_walls(chat);
        });
        return;
    }
    relay(chat,
          [](const Follower& each) { return !each.identity || !each.identity->account.pupil; });
}

void LiveGame::relay(const notice::Chat& chat,
                     const std::function<bool(const Follower&)>& hears) const {
    const auto is_kept_from = [&](PlayerId player) {
        if (!chat.line.by_player && match().seat_of(player)) return true;
        return std::ranges::find(chat.hidden_from, player) != chat.hidden_from.end();
    };

    for (Follower* follower : followers_) {
        const auto& identity = follower->identity;
        if (follower->muted || (identity && is_kept_from(identity->account.id))) continue;
        if (hears(*follower)) follower->audience.on_chat(id(), chat);
    }
}

/// Nobody is expected to stay at a slow game, so nobody is away from one.
Task<> LiveGame::check_presence() {
    if (match().status != domain::Status::playing || match().terms.is_slow()) co_return;

    const int check = ++presence_checks_;
    domain::BySeat<std::optional<Instant>> away_since;
    for (const Seat seat : domain::both_seats) {
        const auto player = person_in(match(), seat);
        if (player)
            away_since[seat] = co_await accounts::sql::away_since(context_.database, *player);
    }
    // A later check knows better.
    if (check != presence_checks_) co_return;

    for (const Seat seat : domain::both_seats) {
        if (std::exchange(away_since_[seat], away_since[seat]) == away_since[seat]) continue;
        for (Follower* follower : followers_) {
            tell_presence(follower->audience, seat);
        }
    }
    take_attendance();
}

void LiveGame::take_attendance() {
    using enum domain::Attendance;

    for (const Seat seat : domain::both_seats) {
        const domain::Side& side = match().sides[seat];
        const bool is_away = away_since_[seat].has_value();
        if (!match().takes_attendance(seat) || is_away == (side.attendance == offline)) continue;

        context_.background.persist([self = shared_from_this(), player = *side.player, is_away] {
            return self->attend(player, is_away ? offline : present);
        });
    }
}

Task<> LiveGame::attend(PlayerId player, domain::Attendance attendance) {
    const domain::Actor actor{.player = player};
    const domain::Command command = domain::Attend{attendance};
    std::ignore = co_await execute(actor, command);
}

void LiveGame::tell_presence(Audience& audience, Seat seat) const {
    std::optional<Millis> claim_in;
    if (const auto since = away_since_[seat]) {
        const auto claimable = *since + context_.limits.waits.claim;
        claim_in = std::max(claimable - context_.database.game_time(), Millis{});
    }
    audience.on_presence(id(), match().game.color_of(seat), claim_in);
}

/// Clients of protocol 1 take a changed name for a swap of colours, so presence follows.
void LiveGame::retell_state() const {
    for (Follower* follower : followers_) {
        follower->audience.on_state(view());
        if (match().status == domain::Status::playing) retell_presence(*follower);
    }
}

/// Presence goes by colour, which an opening's choice may change.
void LiveGame::retell_presence(Follower& follower) const {
    if (!away_since_.first && !away_since_.second) return;

    for (const Seat seat : domain::both_seats) {
        tell_presence(follower.audience, seat);
    }
}

void LiveGame::tell_absences(Audience& audience) const {
    if (match().status != domain::Status::playing) return;

    for (const Seat seat : domain::both_seats) {
        if (away_since_[seat]) tell_presence(audience, seat);
    }
}

void LiveGame::tell_clocks(Audience& audience) const {
    const bool has_clock = match().terms.clock || match().terms.is_slow();
    if (match().status == domain::Status::playing && has_clock) audience.on_clock(view());
}

void LiveGame::correct_clocks() const {
    for (Follower* follower : followers_) {
        tell_clocks(follower->audience);
    }
}

}  // namespace sebaris::server::games
