#include "sebaris/cli/remote/sync.hpp"

#include <condition_variable>
#include <mutex>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/refusals.hpp"
#include "sebaris/cli/remote/api.hpp"

namespace sebaris::cli {
namespace {

using Clock = std::chrono::steady_clock;

protocol::Win claim_for(const LocalGame& local) {
    const Opponent opponent = local.opponent.value_or(Opponent{});
    protocol::Win win{.edition = opponent.computer.edition,
                      .level = opponent.computer.level,
                      .color = local.game.color_of(opposite(opponent.seat)),
                      .seed = opponent.computer.seed};
    for (const Move move : local.game.moves()) {
        win.moves.push_back(to_string(move));
    }
    return win;
}

std::optional<Verdict> verdict_in(const Attempt<protocol::Award>& answer) {
    if (!answer) {
        const std::string& code = answer.error().code;
        if (code != "illegal_game" && code != "not_a_win") return std::nullopt;
        return Verdict{.status = "rejected", .reason = code};
    }

    const std::string& status = answer->status;
    if (status != "accepted" && status != "rejected" && status != "voided") return std::nullopt;
    return Verdict{
        .status = status, .points = std::max(answer->points, 0), .reason = answer->reason};
}

/// False if `stop` cut it short.
bool pause(std::chrono::milliseconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

Attempt<Verdict> obtain_verdict(const Api& api, const LocalGame& local,
                                const std::stop_token& stop) {
    const auto deadline = Clock::now() + limits::verdict_patience;
    std::optional<std::string> result_id;

    for (auto poll = limits::first_verdict_poll;;
         poll = std::min(poll * 2, limits::slowest_verdict_poll)) {
        const auto answer = result_id ? api.award(*result_id) : api.submit(claim_for(local));
        if (const auto verdict = verdict_in(answer)) return *verdict;
        if (answer) result_id = answer->id;

        const Failure failure =
            answer ? Failure{.message = phrase::no_verdict_yet(), .retry_after = poll}
                   : answer.error();
        const auto& wait = failure.retry_after;
        if (!wait || Clock::now() + *wait > deadline || !pause(*wait, stop)) return failure;
    }
}

Attempt<> hand_over(const Archive& archive, const std::optional<Owner>& from,
                    const std::optional<Owner>& to) {
    for (const LocalGame& win : wins_of(archive, from)) {
        const auto amended = archive.amend(win.id, [&](LocalGame& latest) {
            if (latest.owner == from) latest.owner = to;
        });
        if (!amended) return amended.error();
    }
    return Done{};
}

}  // namespace

std::vector<LocalGame> wins_of(const Archive& archive, const std::optional<Owner>& owner) {
    auto wins = archive.queue();
    std::erase_if(wins, [&](const LocalGame& win) { return win.owner != owner; });
    return wins;
}

Attempt<> adopt_guest_wins(const Archive& archive, const Owner& owner) {
    return hand_over(archive, std::nullopt, owner);
}

Attempt<> release_wins(const Archive& archive, const Owner& owner) {
    return hand_over(archive, owner, std::nullopt);
}

Attempt<> follow_moved_server(const Archive& archive, const Owner& owner, const ServerUrl& before) {
    return hand_over(archive, Owner{.server = before.text(), .name = owner.name}, owner);
}

SyncReport send_wins(const Archive& archive, const ServerUrl& server, const Login& login,
                     const std::stop_token& stop) {
    const Api api(server, login, stop);
    const auto wins = wins_of(archive, Owner{.server = server.text(), .name = login.name});

    SyncReport report{.kept = wins.size()};
    for (LocalGame win : wins) {
        const auto verdict = obtain_verdict(api, win, stop);
        if (!verdict) {
            report.failure = verdict.error();
            // Any other failure would meet the remaining wins too, so they are not tried.
            if (verdict.error().code == "unknown_edition") continue;
            break;
        }

        const auto filed =
            archive.amend(win.id, [&](LocalGame& latest) { latest.verdict = *verdict; });
        if (!filed) {
            report.failure = filed.error();
            break;
        }

        win.verdict = *verdict;
        report.settled.push_back(win);
        --report.kept;
    }
    return report;
}

BackgroundSync::BackgroundSync(Home home, const ServerUrl& server, const Login& login) {
    // The screen belongs to the other thread, which has read the queue and warned of it already.
    home.warn = [](const std::string&) {};

    std::packaged_task<SyncReport(std::stop_token)> task(
        [archive = Archive(std::move(home)), server, login](const std::stop_token& stop) {
            return send_wins(archive, server, login, stop);
        });
    report_ = task.get_future();
    thread_ = std::jthread(std::move(task));
}

std::optional<SyncReport> BackgroundSync::take(std::chrono::milliseconds wait) {
    if (!report_.valid() || report_.wait_for(wait) != std::future_status::ready)
        return std::nullopt;
    return report_.get();
}

}  // namespace sebaris::cli
