// The routes by which tournaments are made, joined and run.
#include "sebaris/accounts/command_keys.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/games/live_games.hpp"
#include "sebaris/games/protocol_gate.hpp"
#include "sebaris/text/tidy.hpp"

#include "director.hpp"
#include "limits.hpp"
#include "plan.hpp"
#include "refusals.hpp"
#include "routes.hpp"
#include "sql/controls.hpp"
#include "sql/entering.hpp"
#include "sql/starting.hpp"

namespace sebaris::server::tournaments {
namespace {

/// Awaits the change, and answers with the tournament as it then stands.
Reply show_after(Call& call, Task<std::optional<Refusal>> change) {
    const auto refusal = co_await change;
    if (refusal) co_return *refusal;
    co_return co_await get_tournament(call);
}

Reply post_tournament(Call& call, protocol::NewTournament body) {
    Context& context = call.context;
    Asker asker = asker_of(call);
    auto plan = plan_of(body, call.identity.value().account, asker.now.date);
    if (!plan) co_return plan.error();
    while (!context.service<games::ProtocolGate>().admits(plan->protocol, plan->terms)) {
        ++plan->protocol;
    }

    const auto key = accounts::command_key(context, asker.player(), "tournament", body.key);
    if (!key) co_return key.error();
    if (const auto refusal = context.rates.take(limit::new_tournaments, asker.player())) {
        co_return *refusal;
    }

    asker.tournament = context.secrets.new_id();
    const auto id =
        co_await context.database.write(sql::add_tournament, asker, *plan, body.club, *key);
    if (!id) co_return id.error();
    co_return answer(protocol::MadeTournament{*id}, 201);
}

Reply put_tournament(Call& call, protocol::TournamentChange body) {
    if (body.name) {
        const auto name = tournament_name(*body.name);
        if (!name) co_return name.error();
        body.name = *name;
    }

    auto change = call.context.database.write(sql::change_tournament, asker_of(call), body);
    co_return co_await show_after(call, std::move(change));
}

Reply no_content_after(Task<std::optional<Refusal>> change) {
    const auto refusal = co_await change;
    if (refusal) co_return *refusal;
    co_return no_content();
}

Reply call_off(Call& call) {
    return no_content_after(call.context.database.write(sql::delete_tournament, asker_of(call)));
}

Reply post_start(Call& call, protocol::TournamentStart body) {
    Context& context = call.context;
    if (body.round.value_or(1) < 1) co_return bad_request(R"("round" must be from 1)");

    const Asker asker = asker_of(call);
    const std::string next_week = context.secrets.new_id();
    const auto refusal =
        co_await context.database.write(sql::start_by_hand, asker, body, next_week);
    if (refusal) co_return *refusal;

    co_await context.service<Director>().advance(asker.tournament);
    co_return co_await get_tournament(call);
}

Reply post_end(Call& call) {
    return show_after(call, call.context.database.write(sql::end_early, asker_of(call)));
}

/// False if they are too many, or one is no name.
bool tidy_labels(std::vector<std::string>& labels) {
    for (std::string& label : labels) {
        label = text::tidied(label);
        if (!domain::is_one_line(label, limit::label_characters)) return false;
    }
    return labels.size() <= limit::labels_at_once;
}

/// Refuses one who changes entries too often.
template <typename Change, typename... Details>
Task<std::optional<Refusal>> change_entry(Call& call, Change change, Details... details) {
    const Asker asker = asker_of(call);
    if (const auto refusal = call.context.rates.take(limit::entry_changes, asker.player())) {
        co_return refusal;
    }
    co_return co_await call.context.database.write(change, asker, details...);
}

Reply post_player(Call& call, protocol::TournamentEntry body) {
    const std::array ways{body.name.has_value(), body.without_device.has_value(),
                          body.whole_class.value_or(false)};
    if (std::ranges::count(ways, true) > 1) {
        co_return bad_request(R"(give only one of "name", "whole_class" and "without_device")");
    }
    if (body.without_device && !tidy_labels(*body.without_device)) {
        co_return refusal::invalid_labels;
    }

    auto change = change_entry(call, sql::enter, body);
    co_return co_await show_after(call, std::move(change));
}

Reply put_player(Call& call, protocol::EntrantChange body) {
    return show_after(call, change_entry(call, sql::change_entrant, call.parameter("name"), body));
}

Reply delete_player(Call& call) {
    return no_content_after(change_entry(call, sql::withdraw, call.parameter("name")));
}

Reply put_result(Call& call, protocol::BoardResult body) {
    Context& context = call.context;
    const Asker asker = asker_of(call);
    const auto pairing = co_await context.database.write(
        sql::set_result, asker, call.number<int>("n"), call.number<int>("board"), body);
    if (!pairing) co_return pairing.error();

    // If this is lost in a crash, the game goes on and counts for nothing in the tournament.
    if (pairing->game && pairing->by_organiser) {
        const auto game = co_await context.service<games::LiveGames>().open(*pairing->game);
        if (game) co_await game->call_off();
    }
    co_return co_await get_tournament(call);
}

}  // namespace

void install_running_routes(Registry& registry) {
    constexpr Access login = Access::login;

    registry.route("POST", "/api/v1/tournaments", login,
                   with_body<protocol::NewTournament, post_tournament>);
    registry.route("PUT", "/api/v1/tournaments/{id}", login,
                   with_body<protocol::TournamentChange, put_tournament>);
    registry.route("DELETE", "/api/v1/tournaments/{id}", login, call_off);
    registry.route("POST", "/api/v1/tournaments/{id}/start", login,
                   with_optional_body<protocol::TournamentStart, post_start>);
    registry.route("POST", "/api/v1/tournaments/{id}/end", login, post_end);

    registry.route("POST", "/api/v1/tournaments/{id}/players", login,
                   with_optional_body<protocol::TournamentEntry, post_player>);
    registry.route("PUT", "/api/v1/tournaments/{id}/players/{name}", login,
                   with_body<protocol::EntrantChange, put_player>);
    registry.route("DELETE", "/api/v1/tournaments/{id}/players/{name}", login, delete_player);
    registry.route("PUT", "/api/v1/tournaments/{id}/rounds/{n}/boards/{board}", login,
                   with_body<protocol::BoardResult, put_result>);
}

}  // namespace sebaris::server::tournaments
