#include "screens/tournaments/tournament_screen.hpp"

#include <algorithm>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/phrases/online.hpp"
#include "sebaris/cli/phrases/tournaments.hpp"
#include "sebaris/cli/text/tournaments.hpp"

#include "screens/dialogs.hpp"
#include "screens/learning/review_screen.hpp"
#include "screens/online/online_game_screen.hpp"
#include "screens/online/pairing.hpp"

namespace sebaris::cli {
namespace {

using protocol::EntrantState;

class TournamentScreen {
public:
    TournamentScreen(Client& client, Visit& visit, std::string id)
        : client_(client), console_(client.console()), visit_(visit), about_{std::move(id)} {}

    Attempt<> run() {
        // A new guest has no login until the server has greeted them.
        if (const auto answer = request(client_, visit_, protocol::command::Ping{}); !answer)
            return answer.error();
        if (auto loaded = load(); !loaded) return loaded;

        // A review or a question gives way to the player's next game.
        const Console::Watching for_games(console_, [this] {
            visit_.session().pump();
            return game_to_go_to().has_value();
        });

        while (true) {
            const Action action = await_action();
            if (visit_.session().failure()) return *visit_.session().failure();
            if (failure_) return *failure_;
            if (!action) return Done{};

            report(console_, action());
            reload();
        }
    }

private:
    using Action = std::function<Attempt<>()>;

    static Instant now() { return std::chrono::steady_clock::now(); }

    Attempt<> load() {
        const auto tournament = visit_.api().tournament(about_.tournament);
        if (!tournament) return tournament.error();

        turn_to(std::min(top_place_, tournament->players));
        const auto standings = visit_.api().standings(
            about_.tournament, {.limit = limits::standings_page}, top_place_);
        if (!standings) return standings.error();

        tournament_ = *tournament;
        standings_ = *standings;
        loaded_at_ = now();
        return Done{};
    }

    /// After a failure the last standings stay up until the next try.
    void reload() {
        reload_at_.reset();
        const auto loaded = load();
        if (loaded) return;

        const Failure& cause = loaded.error();
        if (cause.code == "no_such_tournament") failure_ = cause;
        reload_at_ = now() + cause.retry_after.value_or(limits::lobby_refresh);
    }

    /// To the page that has this place on it.
    void turn_to(int place) {
        top_place_ = 1 + (std::max(place - 1, 0) / limits::standings_page * limits::standings_page);
    }

    void hear(const Event& event) {
        if (const auto* change = std::get_if<protocol::event::TournamentChanged>(&event)) {
            if (change->tournament == about_.tournament && change->version != tournament_.version)
                reload_at_ = reload_at_.value_or(now());
        } else if (const auto* challenge = std::get_if<protocol::event::Challenge>(&event)) {
            console_.tell({phrase::challenged_by(challenge->from), Tone::notice});
        }
    }

    /// Empty when the player leaves, or the session or the tournament is gone.
    Action await_action() {
        Session& session = visit_.session();
        const auto subscribe = [&](const protocol::event::Ok&) {
            session.send(protocol::command::WatchTournament{about_});
        };
        const Visit::Subscription subscription(
            visit_, {.greeted = subscribe, .heard = [this](const Event& event) { hear(event); }});
        subscribe({});

        Action action;
        for (session.pump(); !action && !failure_ && !session.failure(); session.pump()) {
            if (const auto game = game_to_go_to()) {
                action = player_of(*game);
            } else if (reload_at_ && now() >= *reload_at_ && session.is_connected()) {
                reload();
            } else {
                console_.show(page());
                const auto input = console_.read(limits::tick);
                if (input && input->leaves()) break;
                if (input) action = action_for(*input);
            }
        }

        session.send(protocol::command::UnwatchTournament{about_});
        return action;
    }

    /// One that has just begun, or that began before the player came here and cannot wait.
    std::optional<std::string> game_to_go_to() {
        if (auto started = visit_.take_started()) started_ = std::move(started);
        const auto own =
            tournament_.me && !is_slow(tournament_) ? tournament_.me->game : std::nullopt;
        for (const auto& game : {started_, own}) {
            if (game && !client_.has_opened(*game)) return game;
        }
        return std::nullopt;
    }

    Action player_of(const std::string& game) {
        return [this, game]() -> Attempt<> {
            if (const auto played = stay_at_board(client_, visit_, game); !played)
                return played.error();
            return Done{};
        };
    }

    Attempt<> review_last_game() {
        const auto own = visit_.api().own_games(protocol::Status::ended, limits::largest_page);
        if (!own) return own.error();

        for (const protocol::GameState& state : own->games) {
            const auto game = state.tournament == about_.tournament ? game_in(state) : std::nullopt;
            const auto color = color_in(state, visit_.player());
            if (!game || game->ply() == 0 || !color) continue;

            show_review(client_, *game, {*color});
            return Done{};
        }
        return Failure{phrase::nothing_to_review()};
    }

    Action turner_to(int place) {
        return [this, place]() -> Attempt<> {
            turn_to(place);
            return Done{};
        };
    }

    Action action_for(const Input& input) {
        if (input.item) return actions_.at(*input.item);
        if (input.verb == Verb::next && standings_.next)
            return turner_to(top_place_ + limits::standings_page);
        if (input.verb == Verb::previous && top_place_ > 1) return turner_to(top_place_ - 1);
        if (input.verb == Verb::withdraw || input.verb == Verb::review) {
            const auto found = actions_.find(std::string(name_of(*input.verb)));
            if (found != actions_.end()) return found->second;
        }

        console_.tell(
            {phrase::not_a_choice(input.verb ? word_for(*input.verb) : input.text), Tone::error});
        return {};
    }

    /// The first of an entrant's does no harm, since an Enter meant for the board may land on it.
    std::vector<Item> offer_actions() {
        std::vector<Item> items;
        actions_.clear();
        const auto add = [&](const std::string& key, const std::string& text, Action action) {
            items.push_back({.key = key, .label = text});
            actions_[key] = std::move(action);
        };

        const auto& me = tournament_.me;
        const std::string id = about_.tournament;
        if (me && me->game) add("game", phrase::go_to_own_game(), player_of(*me->game));
        if (me) add("place", phrase::go_to_own_place(), turner_to(me->place));
        if (me && me->played > 0 && !tournament_.real_boards)
            add("review", phrase::review_last_game(), [this] { return review_last_game(); });
        if (tournament_.may_join) {
            add("join", me ? phrase::rejoin_tournament() : phrase::join_tournament(),
                [this, id] { return enter_tournament(console_, visit_.api(), id); });
        }
        if (!me || tournament_.status == protocol::Status::ended) return items;

        if (me->state == EntrantState::active) {
            add("pause", phrase::pause_entry(),
                [this, id, number = me->number] { return visit_.api().pause_entrant(id, number); });
        }
        if (me->state != EntrantState::withdrawn && me->state != EntrantState::removed) {
            add("withdraw", phrase::withdraw_entry(),
                [this, id] { return withdraw_from_tournament(console_, visit_.api(), id); });
        }
        return items;
    }

    Page page() {
        const auto elapsed = std::chrono::floor<std::chrono::milliseconds>(now() - loaded_at_);
        Page page{.title = tournament_.name,
                  .subtitle = phrase::tournament_players(tournament_.players),
                  .body = describe_standings(tournament_, standings_),
                  .items = offer_actions(),
                  .status = {describe_stage(tournament_), Tone::heading},
                  .detail = describe_countdown(tournament_, elapsed)};
        page.body.insert(page.body.begin(), {describe_format(tournament_), Tone::faint});
        if (tournament_.me) page.body.push_back(describe_entry(tournament_));
        if (!visit_.session().is_connected()) page.status = {phrase::reconnecting(), Tone::notice};

        if (standings_.next) page.verbs.push_back(Verb::next);
        if (top_place_ > 1) page.verbs.push_back(Verb::previous);
        page.verbs.push_back(Verb::back);
        return page;
    }

    Client& client_;
    Console& console_;
    Visit& visit_;
    protocol::AboutTournament about_;

    protocol::Tournament tournament_;
    protocol::TournamentStandings standings_;
    int top_place_ = 1;
    Instant loaded_at_;
    std::optional<Instant> reload_at_;
    std::optional<std::string> started_;
    std::optional<Failure> failure_;
    /// By the key of their item.
    std::map<std::string, Action> actions_;
};

}  // namespace

Attempt<> follow_tournament(Client& client, Visit& visit, const std::string& id) {
    return TournamentScreen(client, visit, id).run();
}

Attempt<> enter_tournament(Console& console, const Api& api, const std::string& id) {
    const auto joined = api.join_tournament(id);
    if (!joined) return joined.error();

    console.tell({phrase::joined_tournament(joined->name), Tone::good});
    return Done{};
}

Attempt<> withdraw_from_tournament(Console& console, const Api& api, const std::string& id) {
    const auto tournament = api.tournament(id);
    if (!tournament) return tournament.error();
    if (!tournament->me) return Failure{phrase::not_entered(tournament->name)};
    if (!confirm(console, phrase::withdraw_question(tournament->name))) return Done{};

    auto done = api.withdraw_entrant(id, tournament->me->number);
    if (done) console.tell({phrase::withdrew_from(tournament->name)});
    return done;
}

}  // namespace sebaris::cli
