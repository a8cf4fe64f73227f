#include "client.hpp"

#include <algorithm>
#include <future>
#include <ranges>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/accounts.hpp"
#include "sebaris/cli/phrases/moderation.hpp"
#include "sebaris/cli/phrases/refusals.hpp"
#include "sebaris/cli/remote/progress_sync.hpp"
#include "sebaris/cli/text/notices.hpp"
#include "sebaris/cli/text/reports.hpp"

namespace sebaris::cli {

Client::Client(Home home, ServerUrl server, Display display)
    : home_(std::move(home)),
      server_(std::move(server)),
      display_(display),
      console_(open_line_console(display.lines)) {
    home_.warn = [this](const std::string& warning) {
        if (std::ranges::find(warnings_, warning) != warnings_.end()) return;

        warnings_.push_back(warning);
        mention({warning, Tone::error});
    };
}

void Client::choose_server(const ServerUrl& server) {
    if (server.text() != server_.text()) {
        awaited_info_.reset();
        info_.reset();
    }

    server_ = server;
    if (home_.settings().server == server.text()) return;

    const auto saved =
        home_.change_settings([&](Settings& settings) { settings.server = server.text(); });
    if (!saved) home_.warn(saved.error().message);
}

bool Client::has_server() const {
    return home_.settings().server || online_login();
}

const std::optional<protocol::Info>& Client::server_info(std::chrono::milliseconds wait) {
    if (info_) return info_;

    if (!awaited_info_) {
        awaited_info_.emplace([server = server_](const std::stop_token& stop) {
            return Api(server, std::nullopt, stop).info();
        });
    }
    if (const auto answer = awaited_info_->take(wait)) {
        awaited_info_.reset();
        if (*answer) remember_edition(info_.emplace(**answer));
    }
    return info_;
}

void Client::remember_edition(const protocol::Info& info) const {
    const auto newest_first = std::views::reverse(ai::editions());
    const auto shared = std::ranges::find_first_of(newest_first, info.editions);
    if (shared == newest_first.end() || home_.settings().editions[server_.text()] == *shared)
        return;

    const auto saved = home_.change_settings(
        [&](Settings& settings) { settings.editions[server_.text()] = *shared; });
    if (!saved) home_.warn(saved.error().message);
}

Attempt<> Client::require_newer_server() {
    // Of a server that cannot be reached, the request that follows names the cause.
    const auto& info = server_info(limits::connecting);
    if (info && !info->house_bots.has_value())
        return Failure{phrase::server_too_old(server_.text())};
    return Done{};
}

int Client::edition() {
    if (has_server()) server_info(limits::edition_patience);

    // A later client may have stored an edition that this one lacks.
    const int remembered = home_.settings().editions[server_.text()];
    if (std::ranges::count(ai::editions(), remembered) > 0) return remembered;

    // An account's server that was never asked may be of any age, and all replay the first.
    return account() ? ai::editions().front() : ai::current_edition;
}

Attempt<Login> Client::required_account() const {
    if (const auto login = account()) return *login;
    return Failure{phrase::not_logged_in(server_.text())};
}

std::optional<Login> Client::online_login() const {
    const auto login = account();
    return login ? login : home_.guest_on(server_.text());
}

std::string Client::present_name(const Login& login) const {
    const auto known = identify(home_, server_, login);
    return known ? known->name : login.name;
}

Attempt<std::string> Client::name_or_own(const std::optional<std::string>& name) const {
    if (name) return *name;

    const auto login = required_account();
    if (login) return present_name(*login);
    if (const auto guest = home_.guest_on(server_.text())) return present_name(*guest);
    return login.error();
}

std::optional<Owner> Client::owner() const {
    const auto login = account();
    return login ? std::optional(owner_of(*login)) : std::nullopt;
}

std::vector<protocol::GameState> Client::online_games_in_play() {
    const auto login = account();
    if (!login || silent_server_ == server_.text()) return {};

    std::stop_source stop;
    const Api api(server_, login, stop.get_token());
    auto asked = std::async(std::launch::async, [&] {
        auto own = api.own_games(protocol::Status::playing, limits::largest_page);
        if (own) return own;

        // The login may have ended, but anyone may list a player's latest games.
        return Api(server_, std::nullopt, stop.get_token())
            .games(login->name, {.limit = limits::largest_page});
    });
    if (asked.wait_for(limits::guard_patience) != std::future_status::ready) {
        silent_server_ = server_.text();
        stop.request_stop();
    }

    const auto page = asked.get();
    auto games = page ? page->games : std::vector<protocol::GameState>();
    std::erase_if(games, [](const auto& game) { return game.status != protocol::Status::playing; });
    return games;
}

protocol::GamePage Client::online_history() const {
    const auto login = online_login();
    if (!login) return {};

    Background<Attempt<protocol::GamePage>> asked([&](const std::stop_token& stop) {
        return Api(server_, login, stop).own_games(protocol::Status::ended, limits::largest_page);
    });
    const auto page = asked.take(limits::guard_patience);
    return page && *page ? **page : protocol::GamePage{};
}

void Client::open_screens() {
    has_screens_ = true;
    if (display_.is_plain) return;

    if (auto screen = open_full_screen()) {
        console_ = std::move(screen);
        // The screen has just covered them.
        for (const std::string& warning : warnings_) {
            console_->tell({warning, Tone::error});
        }
    }
}

void Client::mention(const Line& line) {
    console_->tell(has_screens_ ? line : Line{line.text, Tone::error});
}

void Client::mention_news() {
    // A server that has no announcement at all has no notices either.
    const auto& info = server_info(limits::unasked_patience);
    if (!info || !info->announcement) return;
    if (!info->announcement->empty())
        mention({phrase::announcement(*info->announcement), Tone::notice});

    const auto told = api().notices();
    for (const auto& notice : told ? told->notices : std::vector<protocol::AccountNotice>()) {
        mention({describe_notice(notice), Tone::notice});
        std::ignore = api().dismiss_notice(notice.id);
    }
}

void Client::start_sending_wins() {
    if (const auto login = account()) {
        background_sync_.emplace(
            std::bind_front(send_wins, quiet_home(), server_, *login, Recheck::latest));
    }
}

Lines Client::collect_verdicts(std::chrono::milliseconds wait) {
    const auto report = background_sync_ ? background_sync_->take(wait) : std::nullopt;
    if (!report) return {};

    background_sync_.reset();
    Lines lines = describe_sync(*report);
    if (report->failure && report->kept > 0)
        lines.push_back({keeping_wins(*report->failure, report->kept).message, Tone::notice});
    return lines;
}

bool Client::has_waiting_wins() const {
    const auto login = account();
    return login && !wins_of(archive(), login).empty();
}

void Client::settle_wins() {
    start_sending_wins();
    for (const Line& line : collect_verdicts(limits::unasked_patience)) {
        mention(line);
    }
}

Journal Client::journal() const {
    Journal journal(home_, account());
    if (const auto carried = journal.carry_in_released(); !carried)
        home_.warn(carried.error().message);
    return journal;
}

Attempt<std::size_t> Client::record(const std::vector<std::string>& entries) {
    auto added = journal().add(entries);
    if (added && *added > 0) start_sharing_progress();
    return added;
}

void Client::start_sharing_progress() {
    if (const auto login = account())
        progress_sync_.emplace(std::bind_front(share_progress, quiet_home(), server_, *login));
}

bool Client::await_progress(std::chrono::milliseconds wait) {
    if (!progress_sync_) return false;
    if (is_sharing_slow_) wait = {};

    const bool has_ended = progress_sync_->take(wait).has_value();
    if (has_ended) progress_sync_.reset();
    is_sharing_slow_ = !has_ended && (is_sharing_slow_ || wait.count() > 0);
    return has_ended;
}

void Client::refresh_progress() {
    // What an earlier release stored is carried in first, so that it is shared too.
    journal();
    start_sharing_progress();
    await_progress(limits::progress_patience);
}

Lines describe_sync(const SyncReport& report) {
    Lines lines = describe_verdicts(report.settled);
    if (report.lost > 0) lines.insert(lines.begin(), Line{phrase::wins_lost(report.lost)});
    return lines;
}

Failure keeping_wins(const Failure& cause, std::size_t kept) {
    return kept == 0 ? cause : Failure{phrase::wins_kept({.cause = cause.message, .count = kept})};
}

}  // namespace sebaris::cli
