#include "sebaris/app/archive.hpp"

#include "sebaris/app/accounts.hpp"

namespace sebaris::app {

Answer<GameSnapshot> Archive::game(GameId id) {
    const auto table = co_await tables_.open_fresh(id);
    if (!table) co_return Refusal::no_such_game;
    co_return table->snapshot();
}

Task<std::vector<GameSnapshot>> Archive::games(std::vector<GameId> ids) {
    std::vector<GameSnapshot> found;
    for (const GameId& id : ids) {
        try {
            auto snapshot = co_await game(id);
            if (snapshot) found.push_back(std::move(*snapshot));
        } catch (const DamagedData& failure) {
            context_.background.report(failure.what());
        }
    }
    co_return found;
}

Answer<GamePage> Archive::games_of(std::string name, std::optional<std::int64_t> before,
                                   int limit) {
    const auto account = co_await context_.store.accounts().find_account_named(name);
    if (!account) co_return Refusal::no_such_player;

    const auto list = co_await context_.store.games().games_of(account->id, before, limit);
    GamePage page{.next = list.next};
    page.games = co_await games(list.games);
    co_return page;
}

Answer<PersonalData> Archive::export_data(Identity owner, ExportPlace from) {
    if (const auto refusal = unless_owner(owner)) co_return *refusal;

    Store& store = context_.store;
    const PlayerId player = owner.account.id;

    PersonalData data{.profile = {.account = owner.account}};
    data.profile.achievements = co_await store.points().achievements_of(player);
    data.tokens = co_await store.accounts().personal_tokens(player);
    data.blocks = co_await store.accounts().blocked_names(player);

    constexpr int page = Limits::export_page;
    data.wins = co_await store.points().wins_of(player, from.wins_after, page);
    const auto list = co_await store.games().games_of(player, from.games_before, page);
    data.games = co_await games(list.games);

    if (list.next || data.wins.size() == page) {
        data.next = {.wins_after = data.wins.empty() ? from.wins_after : data.wins.back().number,
                     .games_before = list.next.value_or(0)};
    }
    co_return data;
}

}  // namespace sebaris::app
