#include "screens/online/online_game_screen.hpp"

#include <algorithm>
#include <thread>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/online.hpp"
#include "sebaris/cli/phrases/openings.hpp"
#include "sebaris/cli/phrases/refusals.hpp"
#include "sebaris/cli/phrases/tournaments.hpp"
#include "sebaris/cli/text/help.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "screens/dialogs.hpp"
#include "screens/game/action_reader.hpp"
#include "screens/learning/review_screen.hpp"
#include "screens/online/chat.hpp"
#include "screens/online/online_game_page.hpp"
#include "screens/tournaments/tournament_screen.hpp"

namespace sebaris::cli {
namespace {

namespace command = protocol::command;
namespace event = protocol::event;
using protocol::Status;
using protocol::What;

Instant now() {
    return std::chrono::steady_clock::now();
}

/// The link under the address by which others reach the server, if its host has stated one.
std::string invitation_to(const ServerUrl& server, const std::string& game) {
    const auto info = Api(server).info();
    const auto known_as = ServerUrl::parse(info ? info->public_url.value_or("") : "");
    return (known_as ? *known_as : server).link_to(game);
}

class OnlineGameScreen {
public:
    OnlineGameScreen(Client& client, Visit& visit, const std::string& id,
                     std::optional<protocol::Terms> sought)
        : client_(client),
          console_(client.console()),
          visit_(visit),
          about_{id},
          game_(id),
          chat_(client, visit, about_,
                {.send = [this](SocketCommand command,
                                const auto& done) { send(std::move(command), done); },
                 .agrees = [this](const std::string& question) { return agrees(question); }}),
          sought_(sought),
          subscription_(
              visit, {.greeted = [this](const event::Ok&) { catch_up(); },
                      .heard = [this](const Event& event) { hear(event); },
                      .skipped = [this](const UnreadableEvent& event) { recover_from(event); }}) {}

    /// Gives the id of the rematch, or of the tournament's game, to open next.
    Attempt<std::optional<std::string>> run() {
        console_.begin_game();
        client_.note_opened(about_.game);
        if (visit_.session().is_connected()) catch_up();

        // A review or the help gives way to the next game, as the board does.
        const Console::Watching for_next_game(console_, [this] {
            visit_.session().pump();
            if (!next_game_) follow_call();
            return next_game_.has_value();
        });

        while (!is_leaving_ && !next_game_) {
            console_.show(live_page());
            if (const auto& ended = visit_.session().failure()) return explain_ending(*ended);
            if (failure_) return *failure_;
            if (!next_game_) follow_call();
            is_leaving_ = viewer_.leaves_at && now() >= *viewer_.leaves_at;
            if (!next_game_ && !is_leaving_) take_input();
        }

        if (const auto left = leave(); !left) return left.error();
        return next_game_;
    }

    std::optional<std::string> tournament_to_return_to() const {
        return viewer_.leaves_at ? game_.state().tournament : std::nullopt;
    }

private:
    std::optional<Color> mine() const { return viewer_.color; }
    std::optional<std::string> opponent() const {
        return mine() ? game_.name_of(opposite(*mine())) : std::nullopt;
    }
    bool is_over() const { return game_.state().status == Status::ended; }

    Page live_page() {
        visit_.session().pump();
        const bool is_cut_off = !visit_.session().is_connected() || is_catching_up_;
        viewer_.cut_off_at =
            is_cut_off ? std::optional(viewer_.cut_off_at.value_or(now())) : std::nullopt;

        const bool needs_link =
            game_.is_known() && game_.state().status == Status::waiting && viewer_.link.empty();
        if (needs_link) viewer_.link = invitation_to(visit_.server(), about_.game);
        viewer_.is_muted = chat_.is_muted();
        viewer_.draft =
            is_awaiting_event() && !proposed_.empty() ? proposed_ : reader_.draft(game_.game());
        return page_of(game_, viewer_, now());
    }

    void catch_up() {
        game_.forget_presence();
        is_catching_up_ = game_.is_known();
        watch(game_.is_known() ? std::optional(game_.state().seq) : std::nullopt);
        // The game goes on if the log is refused, as by a server that keeps none.
        subscription_.send(chat_.opening_command());
    }

    void watch(std::optional<std::int64_t> since) {
        subscription_.send(command::Watch{about_, since}, [this](const Session::Answer& answer) {
            is_catching_up_ = false;
            if (!answer) failure_ = answer.error();
        });
    }

    void hear(const Event& event) {
        chat_.hear(event);
        if (const auto* started = std::get_if<event::Started>(&event))
            return mention_other_game(started->game);
        if (const auto* challenge = std::get_if<event::Challenge>(&event)) {
            return console_.log({phrase::challenged_by(challenge->from), Tone::notice});
        }

        const OnlineGame before = game_;
        const auto effect = game_.apply(event, now());
        if (effect == OnlineGame::Effect::lost_track) {
            if (!std::holds_alternative<event::State>(event)) return watch(std::nullopt);
            failure_ = Failure{phrase::strange_answer(
                {.server = visit_.server().text(), .cause = explain_rejection("illegal_game")})};
        }
        if (effect != OnlineGame::Effect::changed) return;

        find_seat();
        if (!is_over()) is_challenge_ = game_.state().invited.has_value();
        if (!before.is_known() && sought_ && *sought_ != game_.state())
            console_.log({phrase::not_the_sought_game(), Tone::notice});
        announce_changes(console_, before, game_, viewer_);
        if (game_.state().tournament && mine()) follow_tournament_game(before);
        const auto& rematch = game_.state().rematch;
        if (rematch && mine() && before.is_known() && !before.state().rematch) next_game_ = rematch;
    }

    void follow_tournament_game(const OnlineGame& before) {
        if (!before.is_known()) {
            if (!is_over()) ring_bell();
        } else if (is_over() && before.state().status != Status::ended) {
            viewer_.leaves_at = console_.is_full_screen() ? now() + limits::last_look : now();
        }
    }

    /// Gives way to a tournament's game, once no clock of the player's runs here.
    void follow_call() {
        if (auto started = visit_.take_started(); started && !client_.has_opened(*started))
            other_game_ = std::move(started);

        const bool is_busy = mine() && game_.turn() && !is_slow(game_.state());
        if (!other_game_ || !game_.is_known() || is_busy) return;

        const auto other = visit_.api().game(*std::exchange(other_game_, std::nullopt));
        if (other && cannot_wait(*other)) next_game_ = other->game;
    }

    /// Its clock runs, and it may have ended the challenge that is on the screen.
    void mention_other_game(const std::string& other) {
        const auto& state = game_.state();
        const bool may_be_rematch = state.rematch == other || (is_over() && !state.offers.empty());
        if (!game_.is_known() || other == about_.game || may_be_rematch) return;

        console_.log({phrase::other_game_began(visit_.server().link_to(other)), Tone::notice});
        if (is_challenge_ && mine() && is_timed(state))
            console_.log({phrase::challenge_gives_way()});
    }

    /// A player keeps their seat once play has begun, even where only a name shows whose it is.
    void find_seat() {
        viewer_.color = seat_ ? std::optional(game_.game().color_of(*seat_))
                              : color_in(game_.state(), visit_.player());
        if (viewer_.color && game_.state().status != Status::waiting)
            seat_ = game_.game().seat_of(*viewer_.color);
    }

    Failure explain_ending(const Failure& cause) const {
        const bool can_return = cause.code == "unauthorized" && !visit_.is_guest();
        if (!can_return || !mine() || !game_.turn()) return cause;
        return {phrase::login_ended_in_game(visit_.server().link_to(about_.game))};
    }

    /// A new snapshot makes up for a move or an ending. Without a snapshot there is nothing to
    /// show.
    void recover_from(const UnreadableEvent& event) {
        if (event.game != about_.game) return;

        if (event.type == event::State::type) {
            failure_ = unreadable_answer(visit_.server().text(), event.fault);
            subscription_.send(command::Unwatch{about_});
        } else if (event.type == event::Moved::type || event.type == event::Ended::type) {
            watch(std::nullopt);
        }
    }

    void take_input() {
        const bool is_piped_spectator = !console_.is_interactive() && game_.is_known() && !mine();
        if (is_piped_spectator && is_over()) {
            is_leaving_ = true;
            return;
        }

        if (!held_ && is_ready_for_input()) held_ = console_.read(limits::tick);
        const bool must_wait =
            held_ && (is_piped_spectator ? held_->is_end : is_early_in_script(*held_));
        if (held_ && !must_wait) return handle(*std::exchange(held_, std::nullopt));
        if (held_ || !is_ready_for_input()) std::this_thread::sleep_for(limits::tick);
    }

    /// A pipe's next line waits until what the last one did has been seen. A move is seen in its
    /// event, which follows its answer.
    bool is_ready_for_input() const {
        return console_.is_interactive() ||
               (game_.is_known() && !is_awaiting_event() && unanswered_ == 0);
    }

    bool is_awaiting_event() const { return acted_at_seq_ == game_.state().seq; }

    /// A script's move is held until its turn.
    bool is_early_in_script(const Input& input) const {
        return check_spelling(input) && !is_over() && game_.turn() != mine() &&
               console_.is_script();
    }

    void handle(const Input& input) {
        if (input.leaves()) {
            const bool is_playing = mine() && game_.turn() && !input.is_end;
            is_leaving_ = !is_playing || is_slow(game_.state()) || agrees(phrase::leave_question());
        } else if (input.verb == Verb::help) {
            const Topic topic = topic_for(game_.game());
            read_page(console_, title_of(topic), help_on(topic));
        } else if (input.verb == Verb::review && can_review(game_, mine())) {
            show_review(client_, game_.game(),
                        mine() ? std::vector{*mine()} : std::vector<Color>());
        } else if (input.verb == Verb::undo && reader_.undo(game_.game())) {
            return;
        } else if (!input.verb || (!ask_server(*input.verb) && !chat_.handle(input, opponent()))) {
            report(console_, play(input));
        }
    }

    /// False if the verb is not a request to the server about the game.
    bool ask_server(Verb verb) {
        constexpr std::array ways_out{Verb::abort, Verb::undo, Verb::takeback, Verb::again,
                                      Verb::rematch};
        if (game_.state().tournament && std::ranges::count(ways_out, verb) > 0) {
            report(console_, Failure{phrase::not_in_tournament()});
            return true;
        }

        switch (verb) {
            case Verb::resign:
                if (agrees(phrase::resign_question())) act(command::Resign{about_});
                return true;
            case Verb::abort: act(command::Abort{about_}); return true;
            case Verb::claim: act(command::Claim{about_}); return true;
            case Verb::draw: send(command::Offer{about_, What::draw}); return true;
            case Verb::undo:
            case Verb::takeback: ask_for_takeback(); return true;
            case Verb::again:
            case Verb::rematch:
                next_game_ = game_.state().rematch;
                if (!next_game_) send(command::Offer{about_, What::rematch});
                return true;
            case Verb::accept:
            case Verb::decline: answer_offer(verb == Verb::accept); return true;
            case Verb::withdraw: withdraw_offer(); return true;
            default: return false;
        }
    }

    void ask_for_takeback() {
        if (mine() && game_.turn() && game_.game().due().in_opening())
            return report(console_, Failure{phrase::opening_stands()});
        send(command::Offer{about_, What::takeback});
    }

    void answer_offer(bool is_accepted) {
        const auto offer = offer_to(game_, mine());
        if (!offer) return report(console_, refusal("no_such_offer", ""));
        if (is_accepted) return act(command::Accept{about_, offer->what, offer->seq});
        act(command::Decline{about_, offer->what, offer->seq});
    }

    void withdraw_offer() {
        const auto offer = mine() ? offer_to(game_, opposite(*mine())) : std::nullopt;
        if (!offer) return report(console_, Failure{phrase::nothing_to_withdraw()});
        act(command::Withdraw{about_, offer->what, offer->seq});
    }

    Attempt<> play(const Input& input) {
        if (auto spelled = check_spelling(input); !spelled) return spelled;
        if (!mine()) return refusal("not_a_player", "");
        if (!game_.turn())
            return refusal(game_.state().status == Status::waiting ? "not_started" : "game_over",
                           "");
        if (game_.turn() != mine() || is_awaiting_event()) return refusal("not_your_turn", "");

        const auto action = reader_.read(input, game_.game());
        if (!action) return action.error();
        if (!*action) return Done{};

        act(game_.command_for(**action));
        if (const auto* proposal = std::get_if<Proposal>(&**action)) proposed_ = proposal->points;
        return Done{};
    }

    /// Sends a command that the game's next event will answer.
    void act(SocketCommand command) {
        proposed_.clear();
        if (!is_over()) acted_at_seq_ = game_.state().seq;
        send(std::move(command));
    }

    void send(SocketCommand command, const std::function<void()>& on_success = {}) {
        ++unanswered_;
        subscription_.send(std::move(command), [this, on_success](const Session::Answer& answer) {
            --unanswered_;
            if (answer && answer->game && answer->game != about_.game) next_game_ = answer->game;
            if (answer && on_success) on_success();
            if (answer) return;

            acted_at_seq_.reset();
            report(console_, answer.error());
        });
    }

    bool agrees(const std::string& question) {
        return confirm(console_, question, [this] { return live_page(); });
    }

    /// Waits for what was sent, so that a move made just before leaving is not lost in silence.
    Attempt<> leave() {
        if (game_.is_known() && (!mine() || is_over()))
            subscription_.send(command::Unwatch{about_});
        if (chat_.is_muted()) subscription_.send(command::Unmute{about_});

        for (const Instant deadline = now() + limits::last_answers; unanswered_ > 0;) {
            if (now() > deadline) return Failure{phrase::unconfirmed()};
            std::this_thread::sleep_for(limits::tick);
            visit_.session().pump();
        }

        if (is_over() && (!next_game_ || viewer_.leaves_at) && console_.is_full_screen())
            console_.tell(live_page().status);
        if (mine() && !is_over())
            console_.tell({phrase::game_goes_on(visit_.server().link_to(about_.game))});
        return Done{};
    }

    Client& client_;
    Console& console_;
    Visit& visit_;
    protocol::AboutGame about_;
    OnlineGame game_;
    ActionReader reader_;
    Chat chat_;
    std::optional<protocol::Terms> sought_;
    Viewer viewer_;
    std::optional<Seat> seat_;

    /// It waits for an answer, or has ended without one.
    bool is_challenge_ = false;
    bool is_catching_up_ = false;
    int unanswered_ = 0;
    std::optional<std::int64_t> acted_at_seq_;
    /// The points of a proposal that has been sent. They stay on the board until it is answered.
    std::vector<Point> proposed_;
    /// Input that was read before its time.
    std::optional<Input> held_;

    bool is_leaving_ = false;
    /// Another game of the player's, which began while this one was on the screen.
    std::optional<std::string> other_game_;
    std::optional<std::string> next_game_;
    std::optional<Failure> failure_;
    Visit::Subscription subscription_;
};

}  // namespace

bool cannot_wait(const protocol::GameState& game) {
    return game.tournament && game.status == Status::playing && !is_slow(game);
}

Console::Watch lead_to_started_games(Client& client, Visit& visit) {
    return [&client, &visit] {
        visit.session().pump();
        if (const auto game = visit.take_started(); game && !client.has_opened(*game))
            report(client.console(), open_online_game(client, visit, *game));
        return false;
    };
}

Attempt<std::optional<std::string>> stay_at_board(Client& client, Visit& visit, std::string game,
                                                  std::optional<protocol::Terms> sought) {
    while (true) {
        OnlineGameScreen screen(client, visit, game, sought);
        const auto next_game = screen.run();
        // Drops the notice of a game that began meanwhile, or the lobby would open it unasked.
        visit.take_started();

        if (!next_game) return next_game.error();
        if (!*next_game) return screen.tournament_to_return_to();
        game = **next_game;
    }
}

Attempt<> open_online_game(Client& client, Visit& visit, std::string game,
                           std::optional<protocol::Terms> sought) {
    const auto tournament = stay_at_board(client, visit, std::move(game), sought);
    if (!tournament) return tournament.error();
    return *tournament ? follow_tournament(client, visit, **tournament) : Done{};
}

}  // namespace sebaris::cli
