#include "screens/online/seek_screen.hpp"

#include <algorithm>
#include <thread>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/online.hpp"
#include "sebaris/cli/remote/overview.hpp"
#include "sebaris/cli/text/reports.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "screens/dialogs.hpp"
#include "screens/learning/puzzle_screen.hpp"
#include "screens/online/online_game_screen.hpp"

namespace sebaris::cli {
namespace {

namespace command = protocol::command;

/// How a wait ended. With no game, bot or link, the player left.
struct SeekEnding {
    std::optional<std::string> game;
    /// The house bot that the player would rather challenge.
    std::optional<std::string> bot;
    bool wants_link = false;
    /// Whether the server had taken the seek.
    bool was_open = false;
};

/// Keeps a seek open, across reconnections, until it finds a game or the player gives up.
class SeekScreen {
public:
    SeekScreen(Client& client, Visit& visit, const protocol::Terms& terms)
        : client_(client),
          console_(client.console()),
          visit_(visit),
          terms_(terms),
          subscription_(visit, {.greeted = [this](const protocol::event::Ok&) { renew(); },
                                .heard = [this](const Event& event) { hear(event); }}) {}

    Attempt<SeekEnding> run() {
        visit_.take_started();
        if (visit_.session().is_connected()) renew();

        while (!has_ended()) {
            console_.show(page());
            // A slow seek is meant to stand, so a pipe's end must not overtake it.
            if (is_slow(terms_) && !opened_at_ && !console_.is_interactive()) {
                std::this_thread::sleep_for(limits::tick);
                continue;
            }

            if (const auto input = console_.read_unscripted(limits::tick); input && !handle(*input))
                break;
        }

        if (const auto& ended = visit_.session().failure()) return *ended;
        if (failure_) return *failure_;

        ending_.was_open = opened_at_.has_value();
        return ending_;
    }

private:
    bool has_ended() {
        visit_.session().pump();
        return ending_.game || failure_ || visit_.session().failure();
    }

    /// The game is taken at every event, since the visit forgets a started one once it has ended.
    void hear(const Event& event) {
        if (!ending_.game) ending_.game = visit_.take_started();
        if (const auto* challenge = std::get_if<protocol::event::Challenge>(&event))
            console_.tell({phrase::challenged_by(challenge->from), Tone::notice});
    }

    /// Sends the seek on each new connection. The old one is cancelled first, since the server may
    /// not have noticed that its connection is gone.
    void renew() {
        if (!ending_.game) ending_.game = visit_.take_started();
        if (ending_.game || is_unanswered_ || (opened_at_ && is_slow(terms_))) return;

        if (opened_at_) subscription_.send(command::CancelSeek{asked_terms(terms_)});
        is_unanswered_ = true;
        subscription_.send(command::Seek{asked_terms(terms_), fresh_key()},
                           [this](const Session::Answer& answer) {
                               is_unanswered_ = false;
                               if (!answer) failure_ = answer.error();
                               if (!opened_at_) opened_at_ = std::chrono::steady_clock::now();
                           });
    }

    Page page() {
        const bool is_seeking = opened_at_ && visit_.session().is_connected();
        Page page{.title = phrase::lobby_quick(),
                  .subtitle = label(terms_),
                  .status = {is_seeking ? phrase::seeking() : phrase::connecting(), Tone::heading},
                  .verbs = {Verb::back}};
        if (is_seeking && is_slow(terms_)) page.detail = phrase::slow_seek_stands();
        if (is_seeking && std::chrono::steady_clock::now() - *opened_at_ >= limits::lonely_seek)
            add_alternatives(page);
        return page;
    }

    void add_alternatives(Page& page) {
        if (!overview_) {
            overview_.emplace(
                limits::lobby_refresh,
                std::bind_front(fetch_overview, visit_.server(), visit_.login(), terms_.rule));
        }
        if (overview_->update()) {
            has_looked_ = true;
            bot_ = overview_->latest().bot_to_suit(client_.progress().strength());
        }
        if (!has_looked_) return;

        page.body = {{phrase::nobody_has_come(limits::lonely_seek.count())}};
        if (const Overview& overview = overview_->latest(); overview.players) {
            const auto people =
                std::ranges::count(overview.free_players(), false, &protocol::OnlinePlayer::bot);
            page.body.push_back({phrase::people_free(people)});
        }

        if (bot_) page.items.push_back({"bot", phrase::play_bot_instead(label(*bot_))});
        page.items.push_back({"link", phrase::invite_instead()});
        page.items.push_back({"puzzle", phrase::puzzle_meanwhile()});
    }

    /// False if the wait is over. A script's lines are its moves, and never come here.
    bool handle(const Input& input) {
        if (input.item == "puzzle") {
            const Console::Watching seek(console_, [this] { return has_ended(); });
            report(console_, solve_rated_puzzles(client_));
            return true;
        }

        if (input.item == "bot") ending_.bot = bot_->name;
        ending_.wants_link = input.item == "link";
        if (input.item || input.leaves()) return false;

        report(console_, refusal("not_started", ""));
        return true;
    }

    Client& client_;
    Console& console_;
    Visit& visit_;
    protocol::Terms terms_;

    bool is_unanswered_ = false;
    std::optional<Instant> opened_at_;
    std::optional<Recurring<Overview>> overview_;
    bool has_looked_ = false;
    std::optional<protocol::OnlinePlayer> bot_;

    SeekEnding ending_;
    std::optional<Failure> failure_;
    Visit::Subscription subscription_;
};

/// Gives the game that began, if one did, even at the last moment.
std::optional<std::string> close_seek(Client& client, Visit& visit, const protocol::Terms& terms,
                                      const SeekEnding& ending) {
    const bool wants_other = ending.bot || ending.wants_link;
    if (is_slow(terms) && ending.was_open && !wants_other) {
        if (!ending.game) client.console().tell({phrase::slow_seek_left()});
        return ending.game;
    }

    // The seek would outlive a game from elsewhere, or this client if another device is open.
    const command::CancelSeek cancel{asked_terms(terms)};
    if (ending.game || !visit.session().is_connected()) {
        visit.session().send(cancel);
        return ending.game;
    }

    std::ignore = request(client, visit, cancel);
    return visit.take_started();
}

}  // namespace

Attempt<> pair_quickly(Client& client, Visit& visit, const protocol::Terms& terms) {
    if (auto known = check_terms(client, terms); !known) return known;

    const auto ending = SeekScreen(client, visit, terms).run();
    if (!ending) return ending.error();

    if (const auto game = close_seek(client, visit, terms, *ending))
        return open_online_game(client, visit, *game,
                                is_slow(terms) ? std::nullopt : std::optional(terms));
    if (ending->bot) return challenge(client, visit, *ending->bot, {.terms = terms});
    return ending->wants_link ? invite(client, visit, {.terms = terms}) : Done{};
}

}  // namespace sebaris::cli
