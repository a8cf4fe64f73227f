#include "sebaris/games/following.hpp"

#include <algorithm>

namespace sebaris::server::games {
namespace {

/// A finished game is still followed for its chat and its rematch, but a bot that plays thousands
/// of games on one socket must not hold them all.
constexpr int finished_games_kept = 4;

}  // namespace

Following::Place::Place(std::shared_ptr<LiveGame> followed, Follower as)
    : live(std::move(followed)), follower(as) {
    live->add(follower);
}

Following::Place::~Place() {
    live->remove(follower);
}

bool Following::has(const GameId& game) const {
    return std::ranges::any_of(places_, [&](const Place& each) { return each.live->id() == game; });
}

void Following::add(const std::shared_ptr<LiveGame>& live) {
    // It may have been shut out since it began to follow.
    if (has(live->id())) return live->vet_followers_soon();

    // Games in play first, and then the latest to end.
    const auto ended_at = [](const Place& place) {
        const domain::Match& match = place.live->match();
        return match.end ? match.charged_until : Instant::max();
    };
    places_.sort([&](const Place& a, const Place& b) { return ended_at(a) > ended_at(b); });

    int finished = 0;
    places_.remove_if([&](const Place& each) {
        return each.live->match().end && ++finished > finished_games_kept;
    });
    places_.emplace_front(live, Follower{.audience = audience_, .identity = identity_});
}

void Following::add_with_state(const std::shared_ptr<LiveGame>& live) {
    add(live);
    audience_.on_state(live->view());
    live->tell_absences(audience_);
}

void Following::add_since(const std::shared_ptr<LiveGame>& live, const domain::Events& history,
                          domain::Seq since) {
    add(live);

    const GameView present = live->view();
    domain::Match match;
    for (const domain::Event& event : history) {
        if (!domain::apply(match, event)) throw DamagedGame(live->id());
        if (match.seq <= since) continue;

        GameView then{present.id, match, present.card, present.moment};
        if (match.seq < present.match.seq)
            then.moment = {.now = event.at, .waits = then.moment.waits};
        audience_.on_event(then, event);
    }

    live->tell_clocks(audience_);
    live->tell_absences(audience_);
}

void Following::remove(const GameId& game) {
    places_.remove_if([&](const Place& each) { return each.live->id() == game; });
}

void Following::clear() {
    places_.clear();
}

void Following::vet() {
    for (const Place& place : places_) {
        place.live->vet_followers_soon();
    }
}

void Following::set_muted(const GameId& game, bool muted) {
    for (Place& place : places_) {
        if (place.live->id() == game) place.follower.muted = muted;
    }
}

}  // namespace sebaris::server::games
