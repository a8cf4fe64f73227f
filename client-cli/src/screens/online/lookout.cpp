#include "screens/online/lookout.hpp"

#include <algorithm>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/online.hpp"
#include "sebaris/cli/text/reports.hpp"

#include "screens/online/online_game_screen.hpp"
#include "screens/online/pairing.hpp"

namespace sebaris::cli {

Lookout::Lookout(Client& client, Answered answered)
    : client_(client), answered_(answered), watching_(client.console(), [this] {
          listen();
          lead_to_tournament_game();
          return false;
      }) {}

void Lookout::follow_login() {
    const Instant now = std::chrono::steady_clock::now();
    const bool has_failed = visit_ && visit_->session().failure();
    if (now - checked_at_ < (has_failed ? limits::menu_refresh : limits::login_refresh)) return;
    checked_at_ = now;

    const auto login = client_.online_login();
    const auto token = login ? std::optional(login->token) : std::nullopt;
    if (token == token_ && !has_failed) return;

    visit_ = login ? std::make_shared<Visit>(client_.home(), client_.server()) : nullptr;
    if (token == token_) return;

    token_ = token;
    has_news_ = true;
    overview_.reset();
    if (login)
        overview_.emplace(limits::menu_refresh,
                          std::bind_front(fetch_own_overview, client_.server(), login));
}

void Lookout::listen() {
    follow_login();
    if (!visit_) return;

    visit_->session().pump();
    if (visit_->take_started()) hurry();
    if (overview_ && overview_->update()) has_news_ = true;

    std::set<std::string> open;
    for (const protocol::event::Challenge& each : visit_->challenges()) {
        open.insert(each.game);
        if (challenges_.contains(each.game)) continue;

        client_.console().tell({answered_ == Answered::in_main_menu
                                    ? phrase::challenged_in_menu(each.from)
                                    : phrase::challenged_elsewhere(each.from),
                                Tone::notice});
    }
    has_news_ = has_news_ || open != challenges_;
    challenges_ = open;
}

void Lookout::lead_to_tournament_game() {
    const auto& games = overview().games;
    const auto due = std::ranges::find_if(games, [&](const protocol::GameState& game) {
        return cannot_wait(game) && !client_.has_opened(game.game);
    });
    if (due == games.end() || !visit_) return;

    report(client_.console(), open_online_game(client_, *visit_, due->game));
    hurry();
}

bool Lookout::has_news() {
    return std::exchange(has_news_, false);
}

void Lookout::hurry() {
    checked_at_ = {};
    if (overview_) overview_->hurry();
}

const Overview& Lookout::overview() const {
    static const Overview none;
    return overview_ ? overview_->latest() : none;
}

std::vector<Entry> Lookout::entries() const {
    if (!visit_) return {};

    const auto doing = [this](auto act, const std::string& game) {
        return [&client = client_, visit = visit_, act, game] { return act(client, *visit, game); };
    };
    const auto open = [](Client& client, Visit& visit, const std::string& game) {
        return open_online_game(client, visit, game);
    };

    std::vector<Entry> entries;
    for (const protocol::event::Challenge& each : visit_->challenges()) {
        entries.push_back({label_acceptance(each), doing(join, each.game), phrase::challenges()});
        entries.push_back({phrase::decline_challenge(each.from),
                           doing(decline_challenge, each.game), phrase::challenges()});
    }
    for (const protocol::GameState& game : overview().games) {
        if (overview().is_own_turn(game))
            entries.push_back({label(game), doing(open, game.game), phrase::your_turn_heading()});
    }
    return entries;
}

std::unique_ptr<Lookout> lookout_for_person(Client& client) {
    if (!client.console().is_interactive()) return nullptr;
    return std::make_unique<Lookout>(client, Lookout::Answered::by_command);
}

}  // namespace sebaris::cli
