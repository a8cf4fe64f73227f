#include "sebaris/app/following.hpp"

#include <algorithm>

namespace sebaris::app {
namespace {

/// A finished game is still followed for its chat and its rematch, but a bot that plays thousands
/// of games on one socket must not hold them all.
constexpr int finished_games_kept = 4;

}  // namespace

Following::Place::Place(std::shared_ptr<Table> followed, Follower as)
    : table(std::move(followed)), follower(as) {
    table->add(follower);
}

Following::Place::~Place() {
    table->remove(follower);
}

bool Following::has(const GameId& game) const {
    return std::ranges::any_of(places_,
                               [&](const Place& each) { return each.table->id() == game; });
}

void Following::add(const std::shared_ptr<Table>& table) {
    if (has(table->id())) return;

    // Games in play first, and then the latest to end.
    const auto ended_at = [](const Place& place) {
        const domain::Match& match = place.table->match();
        return match.end ? match.charged_until : domain::Instant::max();
    };
    places_.sort([&](const Place& a, const Place& b) { return ended_at(a) > ended_at(b); });

    int finished = 0;
    places_.remove_if([&](const Place& each) {
        return each.table->match().end && ++finished > finished_games_kept;
    });
    places_.emplace_front(table, Follower{.audience = audience_, .player = player_});
}

void Following::add_with_state(const std::shared_ptr<Table>& table) {
    add(table);
    audience_.on_state(table->view());
    table->tell_absences(audience_);
}

void Following::add_since(const std::shared_ptr<Table>& table, const domain::Events& history,
                          domain::Seq since) {
    add(table);

    const GameView present = table->view();
    domain::Match match;
    for (const domain::Event& event : history) {
        if (!domain::apply(match, event)) throw DamagedGame(table->id());
        if (match.seq <= since) continue;

        GameView then{present.id, match, present.card, present.moment};
        if (match.seq < present.match.seq)
            then.moment = {.now = event.at, .waits = then.moment.waits};
        audience_.on_event(then, event);
    }

    table->tell_clocks(audience_);
    table->tell_absences(audience_);
}

void Following::remove(const GameId& game) {
    places_.remove_if([&](const Place& each) { return each.table->id() == game; });
}

void Following::clear() {
    places_.clear();
}

void Following::set_muted(const GameId& game, bool muted) {
    for (Place& place : places_) {
        if (place.table->id() == game) place.follower.muted = muted;
    }
}

void Following::set_player(PlayerId player) {
    player_ = player;
    for (Place& place : places_) {
        place.follower.player = player;
    }
}

}  // namespace sebaris::app
