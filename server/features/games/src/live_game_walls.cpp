// Which of a live game's followers may hear of it while it has a pupil in it. The store is asked
// each time, since classes and roles change under a game.
#include <algorithm>

#include "sebaris/games/live_game.hpp"
#include "sebaris/games/sql/chat.hpp"
#include "sebaris/games/sql/sight.hpp"

namespace sebaris::server::games {
namespace {

using accounts::Viewer;
using Followers = std::vector<Follower*>;

std::set<Viewer> viewers_among(const Followers& followers) {
    std::set<Viewer> viewers;
    for (const Follower* follower : followers) {
        viewers.insert(Viewer::of(follower->identity));
    }
    return viewers;
}

/// Gives those that it moved.
Followers move_followers(Followers& from, Followers& to, const auto& is_to_move) {
    Followers moved;
    std::ranges::copy_if(from, std::back_inserter(moved), is_to_move);
    std::erase_if(from, is_to_move);
    to.insert(to.end(), moved.begin(), moved.end());
    return moved;
}

/// By the card, which names a player who has just joined before the match does.
bool has_seat_on(const GameCard& card, const Follower& follower) {
    if (!follower.identity) return false;

    const std::string id = follower.identity->account.public_id();
    return card.seats.first.public_id == id || card.seats.second.public_id == id;
}

}  // namespace

void LiveGame::shut_out_spectators() {
    move_followers(followers_, shut_out_,
                   [&](const Follower* each) { return !has_seat_on(game_.card, *each); });
    vet_followers_soon();
}

void LiveGame::vet_followers_soon() {
    const auto is_seated = [&](const Follower* each) { return has_seat_on(game_.card, *each); };
    if (shut_out_.empty() && (!has_pupil() || std::ranges::all_of(followers_, is_seated))) return;

    context_.background.persist([self = shared_from_this()] { return self->vet_followers(); });
}

Task<> LiveGame::vet_followers() {
    const auto turn = co_await vetting_.lock();
    std::set<Viewer> asked = viewers_among(followers_);
    asked.merge(viewers_among(shut_out_));
    const auto seeing = co_await context_.database.read(sql::those_who_see, id(), asked);

    // One who came meanwhile was not asked about, and was vetted on the way in.
    move_followers(followers_, shut_out_, [&](const Follower* each) {
        const Viewer viewer = Viewer::of(each->identity);
        return asked.contains(viewer) && !seeing.contains(viewer);
    });
    const auto sees = [&](const Follower* each) {
        return seeing.contains(Viewer::of(each->identity));
    };
    for (const Follower* follower : move_followers(shut_out_, followers_, sees)) {
        follower->audience.on_state(view());
        tell_absences(follower->audience);
    }
}

/// The lock keeps the lines in order.
Task<> LiveGame::relay_within_walls(notice::Chat chat) {
    const auto turn = co_await vetting_.lock();
    const std::set<Viewer> asked = viewers_among(followers_);
    const auto hearing =
        co_await context_.database.read(sql::those_who_hear, id(), chat.line.number, asked);

    relay(chat, [&](const Follower& each) { return hearing.contains(Viewer::of(each.identity)); });
}

}  // namespace sebaris::server::games
