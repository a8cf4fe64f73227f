#include "sebaris/cli/remote/api.hpp"

#include <charconv>
#include <thread>

#include <nlohmann/json.hpp>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/clubs.hpp"
#include "sebaris/cli/phrases/moderation.hpp"
#include "sebaris/cli/phrases/refusals.hpp"
#include "sebaris/cli/phrases/tournaments.hpp"
#include "sebaris/cli/remote/transport.hpp"
#include "sebaris/cli/text/plain.hpp"
#include "sebaris/cli/text/wording.hpp"

namespace sebaris::cli {
namespace {

using protocol::to_json;
using Json = nlohmann::ordered_json;

std::string parameter(const char* name, const std::optional<std::string>& value) {
    return value ? name + ("=" + url_encoded(*value)) : "";
}

template <Named Enum>
std::string parameter(const char* name, std::optional<Enum> value) {
    return value ? parameter(name, std::string(name_of(*value))) : "";
}

template <std::same_as<bool> Flag>
std::string parameter(const char* name, std::optional<Flag> value) {
    return value ? name + std::string(*value ? "=true" : "=false") : "";
}

std::string path_of_player(const std::string& name) {
    return "/players/" + url_encoded(name);
}

std::string path_of_tournament(const std::string& id) {
    return "/tournaments/" + url_encoded(id);
}

/// By number, since a guest's name is no account's.
std::string path_of_entrant(const std::string& id, int number) {
    return path_of_tournament(id) + "/players/~" + std::to_string(number);
}

std::string parameters(const Paging& paging) {
    const std::string limit = paging.limit ? "limit=" + std::to_string(*paging.limit) : "";
    return joined({limit, parameter("cursor", paging.cursor)}, "&");
}

Failure failure_in(const ServerUrl& server, const HttpAnswer& answer) {
    if (!answer.location.empty())
        return {phrase::redirected({.server = server.text(), .address = answer.location})};

    const auto problem = protocol::decode_answer<protocol::Problem>(answer.body);
    if (!problem)
        return {phrase::strange_answer(
            {.server = server.text(), .cause = "HTTP " + std::to_string(answer.status)})};

    Failure failure = refusal(problem->code, problem->detail);
    if (failure.code == "rate_limited" || failure.code == "busy") {
        const std::string_view header = answer.retry_after;
        int seconds = 1;
        std::from_chars(header.begin(), header.end(), seconds);
        failure.retry_after = std::chrono::seconds(std::max(seconds, 1));
    }
    return failure;
}

void add_export_page(Json& whole, Json page) {
    if (whole.is_null()) {
        whole = std::move(page);
        return;
    }

    for (const char* list : {"results", "games", "chat", "progress"}) {
        for (Json& entry : page[list]) {
            whole[list].push_back(std::move(entry));
        }
    }
    whole["next"] = page["next"];
}

}  // namespace

Api::Api(ServerUrl server, const std::optional<Login>& login, std::stop_token stop)
    : server_(std::move(server)), stop_(std::move(stop)) {
    if (login && login->server == server_.text()) token_ = login->token;
}

Attempt<std::string> Api::call(const char* method, const std::string& target,
                               const std::string& body) const {
    const HttpRequest request{.method = method, .target = target, .body = body, .token = token_};
    const auto answer = exchange(server_, request, stop_);
    if (!answer) return answer.error();

    const bool is_success = answer->status / 100 == 2;
    if (!is_success) return failure_in(server_, *answer);
    return answer->body;
}

Attempt<> Api::perform(const char* method, const std::string& target,
                       const std::string& body) const {
    if (const auto answer = call(method, target, body); !answer) return answer.error();
    return Done{};
}

template <typename Body>
Attempt<Body> Api::fetch(const char* method, const std::string& target,
                         const std::string& body) const {
    const auto answer = call(method, target, body);
    if (!answer) return answer.error();

    const auto read = protocol::decode_answer<Body>(*answer);
    if (!read) return unreadable_answer(server_.text(), read.error());
    return *read;
}

Failure Api::reworded(Failure failure, std::map<std::string, std::string> messages) const {
    messages["not_found"] = phrase::server_too_old(server_.text());
    if (messages.contains(failure.code)) failure.message = messages.at(failure.code);
    return failure;
}

Attempt<protocol::Info> Api::info() const {
    return fetch<protocol::Info>("GET", "/info");
}

Attempt<protocol::Login> Api::register_account(const protocol::Registration& registration) const {
    return fetch<protocol::Login>("POST", "/accounts", to_json(registration));
}

Attempt<protocol::Login> Api::log_in(const protocol::Credentials& credentials) const {
    return fetch<protocol::Login>("POST", "/sessions", to_json(credentials));
}

Attempt<> Api::log_out() const {
    return perform("DELETE", "/sessions/current");
}

Attempt<protocol::Profile> Api::me() const {
    return fetch<protocol::Profile>("GET", "/me");
}

Attempt<> Api::change_password(const protocol::PasswordChange& change) const {
    return perform("PUT", "/me/password", to_json(change));
}

Attempt<> Api::become_bot() const {
    return perform("POST", "/me/bot");
}

Attempt<std::string> Api::export_account() const {
    Json whole;
    std::optional<std::string> cursor;

    while (whole.is_null() || cursor) {
        const auto answer = call("GET", joined({"/me/export", parameter("cursor", cursor)}, "?"));
        if (!answer) {
            // The server paces the pages of a very long career, and starting again would not help.
            const Failure& failure = answer.error();
            if (!cursor || failure.code != "rate_limited" || !failure.retry_after) return failure;
            std::this_thread::sleep_for(*failure.retry_after);
            continue;
        }

        const auto page = protocol::decode_answer<protocol::Export>(*answer);
        if (!page) return unreadable_answer(server_.text(), page.error());
        add_export_page(whole, Json::parse(*answer));
        cursor = page->next;
    }
    return whole.dump();
}

Attempt<> Api::delete_account(const std::string& password) const {
    return perform("DELETE", "/me", to_json(protocol::Deletion{password}));
}

Attempt<protocol::Tokens> Api::tokens() const {
    return fetch<protocol::Tokens>("GET", "/me/tokens");
}

Attempt<protocol::NewToken> Api::create_token(const std::string& label) const {
    return fetch<protocol::NewToken>("POST", "/me/tokens", to_json(protocol::TokenRequest{label}));
}

Attempt<> Api::revoke_token(const std::string& id) const {
    return perform("DELETE", "/me/tokens/" + url_encoded(id));
}

Attempt<protocol::Blocks> Api::blocks() const {
    return fetch<protocol::Blocks>("GET", "/me/blocks");
}

Attempt<> Api::block(const std::string& name) const {
    return perform("PUT", "/me/blocks/" + url_encoded(name));
}

Attempt<> Api::unblock(const std::string& name) const {
    return perform("DELETE", "/me/blocks/" + url_encoded(name));
}

Attempt<> Api::report(const protocol::NewReport& report) const {
    auto sent = perform("POST", "/reports", to_json(report));
    if (sent) return sent;
    return reworded(sent.error(), {{"not_allowed", phrase::cannot_report()},
                                   {"limit_reached", phrase::too_many_reports()}});
}

Attempt<protocol::AccountNotices> Api::notices() const {
    return fetch<protocol::AccountNotices>("GET", "/me/notices");
}

Attempt<> Api::dismiss_notice(const std::string& id) const {
    return perform("DELETE", "/me/notices/" + url_encoded(id));
}

Attempt<protocol::Clubs> Api::clubs() const {
    // An account is in fewer than fit on a page.
    const Paging all{.limit = limits::largest_page};
    auto listed = fetch<protocol::Clubs>("GET", "/clubs?" + parameters(all));
    if (listed) return listed;
    return reworded(listed.error(), {});
}

Attempt<protocol::Club> Api::join_club(const std::string& code) const {
    auto club = fetch<protocol::Club>("POST", "/clubs/join", to_json(protocol::ClubCode{code}));
    if (club) return club;
    return reworded(club.error(), {{"not_allowed", phrase::pupils_join_no_club()},
                                   {"limit_reached", phrase::no_room_in_club()}});
}

Attempt<protocol::Award> Api::submit(const protocol::Win& win) const {
    return fetch<protocol::Award>("POST", "/results", to_json(win));
}

Attempt<protocol::Award> Api::award(const std::string& id) const {
    return fetch<protocol::Award>("GET", "/results/" + url_encoded(id));
}

Attempt<protocol::ProgressPage> Api::progress(const Paging& paging) const {
    return fetch<protocol::ProgressPage>("GET", joined({"/me/progress", parameters(paging)}, "?"));
}

Attempt<> Api::add_progress(const protocol::NewProgress& entries) const {
    return perform("POST", "/me/progress", to_json(entries));
}

Attempt<protocol::Leaderboard> Api::leaderboard(const BoardQuery& query) const {
    const std::string scope = query.board == "rating"
                                  ? parameter("rule", std::string(name_of(query.rule)))
                                  : parameter("period", query.period);
    const std::string all = joined(
        {parameter("board", query.board), scope, query.has_provisional ? "provisional=true" : "",
         query.is_for_bots ? "bots=true" : "", parameter("around", query.around),
         parameters(query.paging)},
        "&");
    const std::string club = query.club ? "/clubs/" + url_encoded(*query.club) : "";
    return fetch<protocol::Leaderboard>("GET", club + "/leaderboard?" + all);
}

Attempt<protocol::Profile> Api::profile(const std::string& name) const {
    return fetch<protocol::Profile>("GET", path_of_player(name));
}

Attempt<protocol::GamePage> Api::games(const std::string& name, const Paging& paging,
                                       const GameQuery& query) const {
    const std::string all = joined({parameter("rule", query.rule), parameter("rated", query.rated),
                                    parameter("result", query.result),
                                    parameter("opponent", query.opponent), parameters(paging)},
                                   "&");
    return fetch<protocol::GamePage>("GET", joined({path_of_player(name) + "/games", all}, "?"));
}

Attempt<protocol::RatingHistory> Api::ratings(const std::string& name, Rule rule) const {
    return fetch<protocol::RatingHistory>(
        "GET", path_of_player(name) + "/ratings?" + parameter("rule", std::optional(rule)));
}

Attempt<protocol::Versus> Api::versus(const std::string& name, const std::string& other) const {
    return fetch<protocol::Versus>("GET", path_of_player(name) + "/versus/" + url_encoded(other));
}

Attempt<protocol::OnlinePlayers> Api::online_players(Rule rule, const Paging& paging) const {
    const std::string all =
        joined({"online=true", parameter("rule", std::optional(rule)), parameters(paging)}, "&");
    return fetch<protocol::OnlinePlayers>("GET", "/players?" + all);
}

Attempt<protocol::OwnSeeks> Api::own_seeks() const {
    return fetch<protocol::OwnSeeks>("GET", "/me/seeks");
}

Attempt<protocol::GamePage> Api::own_games(protocol::Status status, int limit) const {
    const Paging paging{.limit = limit};
    const std::string wanted = parameter("status", std::optional(status));
    auto page =
        fetch<protocol::GamePage>("GET", "/me/games?" + joined({wanted, parameters(paging)}, "&"));
    if (page || page.error().code != "not_found") return page;

    // A server of release 0.1.0 lists games only by their player's name.
    const auto profile = me();
    if (!profile) return profile.error();

    page = games(profile->name, paging);
    if (page) std::erase_if(page->games, [&](const auto& game) { return game.status != status; });
    return page;
}

Attempt<protocol::Lobby> Api::lobby() const {
    return fetch<protocol::Lobby>("GET", "/lobby");
}

Attempt<protocol::GameState> Api::game(const std::string& id) const {
    return fetch<protocol::GameState>("GET", "/games/" + url_encoded(id));
}

Attempt<protocol::Tournaments> Api::tournaments(std::optional<protocol::Status> status,
                                                const Paging& paging) const {
    const std::string all = joined({parameter("status", status), parameters(paging)}, "&");
    auto listed = fetch<protocol::Tournaments>("GET", "/tournaments?" + all);
    if (listed) return listed;
    return reworded(listed.error(), {});
}

Attempt<protocol::Tournament> Api::tournament(const std::string& id) const {
    auto found = fetch<protocol::Tournament>("GET", path_of_tournament(id));
    if (found) return found;
    return reworded(found.error(), {});
}

Attempt<protocol::TournamentStandings> Api::standings(const std::string& id, const Paging& paging,
                                                      std::optional<int> from) const {
    const std::string all =
        joined({from ? "from=" + std::to_string(*from) : "", parameters(paging)}, "&");
    auto page =
        fetch<protocol::TournamentStandings>("GET", path_of_tournament(id) + "/standings?" + all);
    if (page) return page;
    return reworded(page.error(), {});
}

Attempt<protocol::Tournament> Api::join_tournament(const std::string& id) const {
    auto entered = fetch<protocol::Tournament>("POST", path_of_tournament(id) + "/players", "{}");
    if (entered) return entered;
    return reworded(entered.error(), {{"not_allowed", phrase::may_not_enter()},
                                      {"limit_reached", phrase::no_room_in_tournament()}});
}

Attempt<> Api::pause_entrant(const std::string& id, int number) const {
    return perform("PUT", path_of_entrant(id, number),
                   to_json(protocol::EntrantChange{.paused = true}));
}

Attempt<> Api::withdraw_entrant(const std::string& id, int number) const {
    return perform("DELETE", path_of_entrant(id, number));
}

}  // namespace sebaris::cli
