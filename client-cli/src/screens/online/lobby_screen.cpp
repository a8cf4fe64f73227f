#include "screens/online/lobby_screen.hpp"

#include <algorithm>
#include <map>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/phrases/moderation.hpp"
#include "sebaris/cli/phrases/online.hpp"
#include "sebaris/cli/phrases/tournaments.hpp"
#include "sebaris/cli/remote/overview.hpp"
#include "sebaris/cli/text/reports.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "screens/dialogs.hpp"
#include "screens/game/setup_forms.hpp"
#include "screens/online/online_game_screen.hpp"
#include "screens/online/seek_screen.hpp"
#include "screens/tournaments/tournament_menu.hpp"

namespace sebaris::cli {
namespace {

namespace command = protocol::command;
namespace event = protocol::event;

class LobbyScreen {
public:
    explicit LobbyScreen(Client& client)
        : client_(client), console_(client.console()), visit_(client.home(), client.server()) {}

    Attempt<> run() {
        if (const auto answer = request(client_, visit_, command::Ping{}); !answer)
            return answer.error();

        const auto& info = client_.server_info(limits::connecting);
        has_tournaments_ = info && info->tournaments.value_or(false);

        // The lobby tells of challenges itself, so its forms look out only for games.
        const Console::Watching for_games(console_, lead_to_started_games(client_, visit_));
        overview_.emplace(limits::lobby_refresh, std::bind_front(fetch_overview, visit_.server(),
                                                                 visit_.login(), Rule::freestyle));
        while (true) {
            const auto action = await_action();
            if (visit_.session().failure()) return *visit_.session().failure();
            if (!action) return Done{};

            auto outcome = action();
            if (visit_.session().failure() && !outcome) return outcome;
            report(console_, outcome);
            overview_->hurry();
        }
    }

private:
    using Action = std::function<Attempt<>()>;

    /// Empty when the player leaves or the session ends.
    Action await_action() {
        Session& session = visit_.session();
        const auto subscribe = [&](const event::Ok&) { session.send(command::WatchLobby{}); };
        const Visit::Subscription subscription(visit_, {.greeted = subscribe});
        subscribe({});

        Action action;
        for (session.pump(); !action && !session.failure(); session.pump()) {
            if (const auto game = visit_.take_started()) {
                action = opener_of(*game);
                continue;
            }

            overview_->update();
            console_.show(page());
            const auto input = console_.read(limits::tick);
            if (!input) continue;
            if (input->leaves()) break;

            if (input->item) {
                action = actions_.at(*input->item);
            } else {
                console_.tell(
                    {phrase::not_a_choice(input->verb ? word_for(*input->verb) : input->text),
                     Tone::error});
            }
        }

        session.send(command::UnwatchLobby{});
        return action;
    }

    Page page() {
        items_.clear();
        actions_.clear();
        add({"pair", phrase::lobby_quick()}, [this] { return pair(); });
        add({"invite", phrase::invite_by_link()}, [this] { return send_invitation(); });
        add({"challenge", phrase::challenge_by_name()},
            [this] { return send_challenge(ask(console_, {phrase::player_name()})); });
        add({"join", phrase::join_by_link()}, [this] { return follow_link(true); });
        add({"watch", phrase::watch_by_link()}, [this] { return follow_link(false); });
        if (has_tournaments_) {
            add({"tournaments", phrase::tournaments()},
                [this] { return browse_tournaments(client_, visit_); });
        }
        add_challenges();
        add_own_games();
        add_lobby();
        add_players();

        Page page{.title = phrase::game_to_lobby(),
                  .subtitle = visit_.player().name + " @ " + visit_.server().authority,
                  .items = items_,
                  .verbs = {Verb::back}};
        if (const std::string& text = overview_->latest().announcement; !text.empty())
            page.body = {{phrase::announcement(text), Tone::notice}};
        if (!visit_.session().is_connected()) {
            page.status = {phrase::reconnecting(), Tone::notice};
        } else if (console_.is_full_screen() && visit_.lobby().seeks.empty()) {
            page.status = {phrase::no_seeks(), Tone::faint};
        }
        return page;
    }

    void add(Item item, Action action) {
        actions_[item.key] = std::move(action);
        items_.push_back(std::move(item));
    }

    Action opener_of(const std::string& game) {
        return [this, game] { return open_online_game(client_, visit_, game); };
    }

    void add_challenges() {
        for (const event::Challenge& each : visit_.challenges()) {
            const std::string game = each.game;
            add({"accept " + game, label_acceptance(each), phrase::challenges()},
                [this, game] { return join(client_, visit_, game); });
            add({"decline " + game, phrase::decline_challenge(each.from), phrase::challenges()},
                [this, game] { return decline_challenge(client_, visit_, game); });
        }
    }

    std::string label_own(const std::string& id) const {
        const Overview& overview = overview_->latest();
        const auto game = std::ranges::find(overview.games, id, &protocol::GameState::game);
        if (game == overview.games.end()) return phrase::game_with_id(id);
        return overview.is_own_turn(*game) ? phrase::own_turn_in(label(*game)) : label(*game);
    }

    void add_own_games() {
        for (const std::string& game : visit_.unfinished_games()) {
            add({"game " + game, label_own(game), phrase::lobby_own()}, opener_of(game));
        }
    }

    void add_players() {
        const Overview& overview = overview_->latest();
        for (const protocol::OnlinePlayer& each : overview.free_players()) {
            add({"player " + each.name, phrase::challenge_player(label(each)),
                 phrase::free_players()},
                [this, name = each.name] { return send_challenge(name); });
        }
        for (const protocol::LobbySeek& each : overview.slow_seeks) {
            const std::string terms = label(static_cast<const protocol::Terms&>(each));
            add({"cancel " + each.seek, phrase::cancel_own_seek(terms), phrase::own_seeks()},
                [this, seek = each.seek] { return cancel_seek(client_, visit_, seek); });
        }
    }

    void add_lobby() {
        for (const protocol::LobbySeek& each : visit_.lobby().seeks) {
            if (each.name == visit_.player().name) continue;
            add({"seek " + each.seek, label(each), phrase::open_seeks()},
                [this, seek = each.seek] { return accept_seek(client_, visit_, seek); });
        }

        for (const protocol::LobbyGame& each : visit_.lobby().games) {
            const std::string key = "game " + each.game;
            if (!actions_.contains(key))
                add({key, label(each), phrase::games_in_progress()}, opener_of(each.game));
        }
    }

    std::optional<GameWish> set_up(const std::string& title, bool offers_color) {
        return set_up_online_game(console_,
                                  {.title = title,
                                   .offers_color = offers_color,
                                   .offers_rating = !visit_.is_guest(),
                                   .offers_days = client_.require_newer_server().has_value()});
    }

    Attempt<> pair() {
        const auto wish = set_up(phrase::lobby_quick(), false);
        return wish ? pair_quickly(client_, visit_, wish->terms) : Done{};
    }

    Attempt<> send_invitation() {
        const auto wish = set_up(phrase::invite_by_link(), true);
        return wish ? invite(client_, visit_, *wish) : Done{};
    }

    Attempt<> send_challenge(const std::optional<std::string>& name) {
        const auto wish = name ? set_up(phrase::challenge_player(*name), true) : std::nullopt;
        return wish ? challenge(client_, visit_, *name, *wish) : Done{};
    }

    Attempt<> follow_link(bool is_joining) {
        const auto text = ask(console_, {phrase::link_or_id()});
        if (!text) return Done{};

        const auto link = GameLink::parse(*text);
        if (!link) return link.error();

        const ServerUrl server = server_of(client_, *link);
        std::optional<Visit> elsewhere;
        Visit& visit = server.text() == visit_.server().text()
                           ? visit_
                           : elsewhere.emplace(client_.home(), server);
        return is_joining ? join(client_, visit, link->game)
                          : open_online_game(client_, visit, link->game);
    }

    Client& client_;
    Console& console_;
    Visit visit_;
    bool has_tournaments_ = false;
    std::optional<Recurring<Overview>> overview_;
    std::vector<Item> items_;
    /// By the key of their item.
    std::map<std::string, Action> actions_;
};

}  // namespace

Attempt<> visit_lobby(Client& client) {
    return LobbyScreen(client).run();
}

}  // namespace sebaris::cli
