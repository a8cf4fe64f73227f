// A server's REST API. Every call blocks until it is answered.
#pragma once

#include <map>
#include <stop_token>

#include "sebaris/cli/device/home.hpp"
#include "sebaris/cli/remote/server_url.hpp"
#include "sebaris/learn/progress.hpp"
#include "sebaris/protocol/accounts.hpp"
#include "sebaris/protocol/clubs.hpp"
#include "sebaris/protocol/lobby.hpp"
#include "sebaris/protocol/moderation.hpp"
#include "sebaris/protocol/notices.hpp"
#include "sebaris/protocol/progress.hpp"
#include "sebaris/protocol/reports.hpp"
#include "sebaris/protocol/server.hpp"
#include "sebaris/protocol/tournaments.hpp"

namespace sebaris::cli {

struct Paging {
    std::optional<int> limit;
    std::optional<std::string> cursor;
};

struct BoardQuery {
    /// `points` or `rating`.
    std::string board = "points";
    /// `all`, `month` or `week`.
    std::string period = "all";
    Rule rule = Rule::freestyle;
    std::optional<std::string> around;
    /// Both are for the rating board.
    bool has_provisional = false;
    bool is_for_bots = false;
    Paging paging;
    /// A club's id, for its own board.
    std::optional<std::string> club;
};

/// Which of a player's games to list. What is left out does not narrow the list.
struct GameQuery {
    std::optional<Rule> rule;
    std::optional<bool> rated;
    std::optional<learn::Fortune> result;
    std::optional<std::string> opponent;

    friend bool operator==(const GameQuery&, const GameQuery&) = default;
};

class Api {
public:
    /// A login that another server issued is not used.
    explicit Api(ServerUrl server, const std::optional<Login>& login = {},
                 std::stop_token stop = {});

    Attempt<protocol::Info> info() const;
    Attempt<protocol::Login> register_account(const protocol::Registration& registration) const;
    Attempt<protocol::Login> log_in(const protocol::Credentials& credentials) const;
    Attempt<> log_out() const;

    Attempt<protocol::Profile> me() const;
    Attempt<> change_password(const protocol::PasswordChange& change) const;
    Attempt<> become_bot() const;
    /// The server's own JSON, so that fields which this version does not know are kept.
    Attempt<std::string> export_account() const;
    Attempt<> delete_account(const std::string& password) const;

    Attempt<protocol::Tokens> tokens() const;
    Attempt<protocol::NewToken> create_token(const std::string& label) const;
    Attempt<> revoke_token(const std::string& id) const;

    Attempt<protocol::Blocks> blocks() const;
    Attempt<> block(const std::string& name) const;
    Attempt<> unblock(const std::string& name) const;
    Attempt<> report(const protocol::NewReport& report) const;

    Attempt<protocol::AccountNotices> notices() const;
    Attempt<> dismiss_notice(const std::string& id) const;

    Attempt<protocol::Clubs> clubs() const;
    Attempt<protocol::Club> join_club(const std::string& code) const;

    Attempt<protocol::Award> submit(const protocol::Win& win) const;
    Attempt<protocol::Award> award(const std::string& id) const;

    Attempt<protocol::ProgressPage> progress(const Paging& paging) const;
    Attempt<> add_progress(const protocol::NewProgress& entries) const;

    Attempt<protocol::Leaderboard> leaderboard(const BoardQuery& query) const;
    Attempt<protocol::Profile> profile(const std::string& name) const;
    Attempt<protocol::GamePage> games(const std::string& name, const Paging& paging,
                                      const GameQuery& query = {}) const;
    Attempt<protocol::RatingHistory> ratings(const std::string& name, Rule rule) const;
    Attempt<protocol::Versus> versus(const std::string& name, const std::string& other) const;

    Attempt<protocol::Lobby> lobby() const;
    Attempt<protocol::OnlinePlayers> online_players(Rule rule, const Paging& paging) const;
    Attempt<protocol::OwnSeeks> own_seeks() const;
    /// The latest games of the account or guest that are in play, or that have ended.
    Attempt<protocol::GamePage> own_games(protocol::Status status, int limit) const;
    Attempt<protocol::GameState> game(const std::string& id) const;

    Attempt<protocol::Tournaments> tournaments(std::optional<protocol::Status> status,
                                               const Paging& paging) const;
    Attempt<protocol::Tournament> tournament(const std::string& id) const;
    /// From a place, if one is given instead of a cursor.
    Attempt<protocol::TournamentStandings> standings(const std::string& id, const Paging& paging,
                                                     std::optional<int> from = {}) const;
    Attempt<protocol::Tournament> join_tournament(const std::string& id) const;
    Attempt<> pause_entrant(const std::string& id, int number) const;
    Attempt<> withdraw_entrant(const std::string& id, int number) const;

private:
    /// Words a refusal by what it means on one route. `not_found` is a server that lacks the route.
    Failure reworded(Failure failure, std::map<std::string, std::string> messages) const;
    Attempt<std::string> call(const char* method, const std::string& target,
                              const std::string& body = "") const;
    /// For a request whose answer has no body to read.
    Attempt<> perform(const char* method, const std::string& target,
                      const std::string& body = "") const;
    template <typename Body>
    Attempt<Body> fetch(const char* method, const std::string& target,
                        const std::string& body = "") const;

    ServerUrl server_;
    std::optional<std::string> token_;
    std::stop_token stop_;
};

}  // namespace sebaris::cli
