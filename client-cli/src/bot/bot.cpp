#include "sebaris/cli/bot/bot.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <thread>

#include "sebaris/cli/phrases/bot.hpp"
#include "sebaris/cli/phrases/online.hpp"
#include "sebaris/cli/remote/api.hpp"
#include "sebaris/cli/remote/session.hpp"
#include "sebaris/cli/text/reports.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "bot_game.hpp"

namespace sebaris::cli {
namespace {

namespace command = protocol::command;
namespace event = protocol::event;
using protocol::Status;
using protocol::What;

/// A mistyped command is found now, and not in somebody's game.
Attempt<> try_engine(const BotOptions& options, const std::function<bool()>& should_stop) {
    std::optional<EngineProcess> engine;
    for (int tries = 0; !should_stop(); std::this_thread::sleep_for(limits::bot_tick)) {
        if (!engine) engine.emplace(options.engine, Rule::freestyle, limits::engine_start);

        const auto heard = engine->listen();
        if (engine->is_idle()) break;
        if (heard) continue;

        engine.reset();
        if (++tries == limits::engine_tries)
            return Failure{
                phrase::not_an_engine({.command = options.engine, .cause = heard.error().message})};
    }
    return Done{};
}

class Bot {
public:
    Bot(const ServerUrl& server, const Login& login, const BotOptions& options)
        : server_(server),
          options_(options),
          session_(server, login,
                   {.greeted = [this](const event::Ok& hello) { greeted(hello); },
                    .heard = [this](const Event& event) { hear(event); },
                    .skipped = [this](const UnreadableEvent& event) { skipped(event); }},
                   [] { return std::nullopt; }) {}

    Attempt<> run(const std::function<bool()>& should_stop) {
        while (!should_stop()) {
            const bool was_connected = session_.is_connected();
            session_.pump();
            if (session_.failure()) return *session_.failure();
            if (was_connected && !session_.is_connected())
                options_.log({phrase::reconnecting(), Tone::error});

            advance_games();
            std::this_thread::sleep_for(limits::bot_tick);
        }
        return Done{};
    }

private:
    void greeted(const event::Ok& hello) {
        player_ = {.name = hello.name.value_or(""), .id = hello.player_id};
        options_.log({phrase::bot_online({.name = player_.name, .server = server_.text()})});

        const auto unfinished = hello.games.value_or(std::vector<std::string>());
        std::erase_if(games_, [&](const auto& each) {
            return std::ranges::count(unfinished, each.first) == 0;
        });
        for (const std::string& id : unfinished) {
            watch(id);
        }
    }

    void watch(const std::string& id) { session_.send(command::Watch{{id}, std::nullopt}); }

    void skipped(const UnreadableEvent& event) {
        if (event.type == event::Moved::type || event.type == event::Ended::type) watch(event.game);
    }

    void hear(const Event& event) {
        if (const auto* challenge = std::get_if<event::Challenge>(&event))
            return answer(*challenge);

        const auto* state = std::get_if<event::State>(&event);
        if (state != nullptr) {
            answer_offers(*state);
            if (state->status == Status::playing) game_for(state->game, *state);
        }

        for (auto& [id, game] : games_) {
            const bool had_begun = game.online().state().status != Status::waiting;
            const auto effect = game.online().apply(event, std::chrono::steady_clock::now());
            if (effect == OnlineGame::Effect::lost_track && state == nullptr) watch(id);
            if (effect == OnlineGame::Effect::changed) announce(game.online().state(), had_begun);
        }
        std::erase_if(games_, [](const auto& each) {
            return each.second.online().state().status == Status::ended;
        });
    }

    void announce(const protocol::GameState& state, bool had_begun) const {
        std::string news;
        if (state.result) {
            news = describe_result(state.result->winner, state.result->reason);
        } else if (!had_begun && state.status == Status::playing) {
            news = label(state);
        }
        if (!news.empty()) options_.log({phrase::in_game({.game = state.game, .news = news})});
    }

    void game_for(const std::string& id, const protocol::Terms& terms) {
        games_.try_emplace(id, id, options_).first->second.set_terms(terms);
    }

    bool has_room_for(const protocol::Terms& terms) const {
        return !is_timed(terms) || std::ranges::count_if(std::views::values(games_),
                                                         &BotGame::is_timed) < options_.games;
    }

    void answer(const event::Challenge& challenge) {
        const protocol::AboutGame about{challenge.game};
        if (!games_.contains(about.game) && !has_room_for(challenge)) {
            options_.log({phrase::bot_is_full(challenge.from)});
            return session_.send(command::Decline{about, What::challenge});
        }

        // The place is taken at once, since the next challenge may come before the answer.
        game_for(about.game, challenge);
        session_.send(command::Join{about}, [this, about](const Session::Answer& joined) {
            if (joined) return;

            const auto game = games_.find(about.game);
            if (game != games_.end() && !game->second.online().turn()) games_.erase(game);
        });
    }

    void answer_offers(const protocol::GameState& state) {
        const auto mine = color_in(state, player_);
        for (const protocol::StandingOffer& offer : state.offers) {
            if (!mine || offer.by == mine) continue;

            if (offer.what == What::rematch && has_room_for(state)) {
                session_.send(command::Accept{{state.game}, offer.what, offer.seq});
            } else {
                session_.send(command::Decline{{state.game}, offer.what, offer.seq});
            }
        }
    }

    /// Games that are not timed share `options_.games` engines, and may wait for one.
    void advance_games() {
        const Instant now = std::chrono::steady_clock::now();
        const auto shares_engine = [](const BotGame& game) {
            return !game.is_timed() && game.has_engine();
        };

        bool is_any_waiting = false;
        for (auto& [id, game] : games_) {
            if (!game.is_timed() && !game.has_engine() && game.is_due(player_) &&
                std::ranges::count_if(std::views::values(games_), shares_engine) >=
                    options_.games) {
                is_any_waiting = true;
            } else if (auto command = game.advance(player_, now)) {
                session_.send(*std::move(command), std::bind_front(&Bot::settle, this, id));
            }
        }

        const auto idleness = is_any_waiting ? std::chrono::seconds(0) : limits::engine_idleness;
        for (BotGame& game : std::views::values(games_)) {
            game.release_engine(player_, idleness, now);
        }
    }

    void settle(const std::string& id, const Session::Answer& answer) {
        const auto game = games_.find(id);
        if (answer || game == games_.end()) return;

        game->second.retract(answer.error());
        watch(id);
    }

    ServerUrl server_;
    const BotOptions& options_;
    Session session_;
    Player player_;
    /// The unfinished games, and the challenges that are being accepted.
    std::map<std::string, BotGame> games_;
};

}  // namespace

Attempt<> run_bot(const ServerUrl& server, const std::string& token, const BotOptions& options,
                  const std::function<bool()>& should_stop) {
    const Login login{.server = server.text(), .token = token};
    const auto me = Api(server, login).me();
    if (!me)
        return me.error().code == "unauthorized" ? Failure{phrase::bad_bot_token()} : me.error();
    if (!me->bot) return Failure{phrase::not_a_bot(me->name)};

    if (auto tried = try_engine(options, should_stop); !tried) return tried;
    return Bot(server, login, options).run(should_stop);
}

}  // namespace sebaris::cli
