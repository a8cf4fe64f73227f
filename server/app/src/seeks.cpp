#include "sebaris/app/seeks.hpp"

#include <algorithm>
#include <map>

#include "command_key.hpp"

namespace sebaris::app {
namespace {

/// Pairing compares every two of these.
constexpr int seeks_per_pass = 2'000;

int rating_under(Rule rule, const Achievements& achievements) {
    const auto found = std::ranges::find(achievements.ratings, rule, &RuleRating::rule);
    return (found == achievements.ratings.end() ? domain::Rating{} : found->rating).rounded();
}

std::vector<domain::Pair> pairs_among(const std::vector<ListedSeek>& listed, domain::Instant now) {
    std::vector<domain::Seek> seeks;
    std::map<PlayerId, std::span<const PlayerId>> blockers;
    for (const ListedSeek& each : listed) {
        seeks.push_back(each.seek);
        blockers[each.seek.player] = each.blockers;
    }

    return domain::pair_up(seeks, now, [&](PlayerId one, PlayerId other) {
        return std::ranges::count(blockers[one], other) + std::ranges::count(blockers[other], one) >
               0;
    });
}

}  // namespace

Answer<domain::SeekId> Seeks::add(Account seeker, domain::Terms terms,
                                  std::optional<std::string> key) {
    auto stored_key = command_key(context_, seeker.id, "seek", key);
    if (!stored_key) co_return stored_key.error();

    auto id = co_await first_answer(context_, *stored_key);
    if (id) co_return *id;

    const auto objection = co_await host_.objection_to(seeker, terms);
    if (objection) co_return *objection;

    const auto achievements = co_await context_.store.points().achievements_of(seeker.id);
    const domain::Seek seek{.id = context_.secrets.new_id(),
                            .player = seeker.id,
                            .terms = terms,
                            .rating = rating_under(terms.rule, achievements),
                            .since = context_.store.game_time()};
    if (*stored_key) (*stored_key)->answer = seek.id;

    id = co_await context_.store.lobby().add_seek(seek, *stored_key, context_.limits.seeks);
    if (!id) co_return Refusal::too_many_seeks;

    context_.bus.publish(LobbyTopic{}, notice::LobbyChanged{});
    context_.background.start(pair_up());
    co_return *id;
}

Task<> Seeks::withdraw(PlayerId player, std::optional<domain::SeekId> id,
                       std::optional<domain::Terms> terms) {
    const bool any = co_await context_.store.lobby().withdraw_seeks(player, id, terms);
    if (any) context_.bus.publish(LobbyTopic{}, notice::LobbyChanged{});
}

Answer<GameId> Seeks::accept(Account player, domain::SeekId id) {
    // The seek's id serves as a key, so that accepting it again gives the same game.
    const auto key = command_key(context_, player.id, "accept", id);
    if (!key) co_return Refusal::no_such_seek;

    auto game = co_await first_answer(context_, *key);
    if (game) co_return *game;

    const auto listed = co_await context_.store.lobby().find_seek(id);
    if (!listed) co_return Refusal::no_such_seek;
    const domain::Seek& seek = listed->seek;
    if (seek.player == player.id) co_return Refusal::oneself;

    const auto objection = co_await host_.objection_to(player, seek.terms);
    if (objection) co_return *objection;
    const bool blocked = co_await host_.kept_apart(seek.player, player.id);
    if (blocked) co_return Refusal::blocked;

    const auto created = seat_by_lot(seek.terms, seek.player, player.id);
    const std::vector seeks{id};
    game = co_await host_.open_game(created, *key, seeks);
    if (!game) co_return Refusal::no_such_seek;
    co_return *game;
}

Task<> Seeks::pair_up() {
    // A pass that has yet to begin will see whatever prompted this one.
    if (std::exchange(pass_is_queued_, true)) co_return;
    const auto turn = co_await passes_.enter();
    pass_is_queued_ = false;

    const auto listed = co_await context_.store.lobby().open_seeks(seeks_per_pass);
    const auto pairs = pairs_among(listed, context_.store.game_time());
    for (const domain::Pair& pair : pairs) {
        const auto created = seat_by_lot(pair.older.terms, pair.older.player, pair.newer.player);
        const std::vector seeks{pair.older.id, pair.newer.id};
        co_await host_.open_game(created, std::nullopt, seeks);
    }
}

domain::Created Seeks::seat_by_lot(const domain::Terms& terms, PlayerId one, PlayerId other) const {
    if (context_.secrets.coin()) std::swap(one, other);
    return {.terms = terms, .players = {one, other}, .created_at = context_.scheduler.wall_time()};
}

}  // namespace sebaris::app
