#include "sebaris/cli/remote/sync.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <span>
#include <utility>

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
    return Verdict{.status = status,
                   .points = std::max(answer->points, 0),
                   .reason = answer->reason,
                   .result = answer->id};
}

/// False if `stop` cut it short.
bool pause(std::chrono::milliseconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

/// Asks again for as long as the failure says that it is worth it, or until patience runs out.
template <typename Ask>
auto patiently(const std::stop_token& stop, const Ask& ask) {
    const auto deadline = Clock::now() + limits::verdict_patience;
    while (true) {
        auto answer = ask();
        if (answer) return answer;

        const auto wait = answer.error().retry_after;
        if (!wait || Clock::now() + *wait > deadline || !pause(*wait, stop)) return answer;
    }
}

Attempt<Verdict> obtain_verdict(const Api& api, const LocalGame& local,
                                const std::stop_token& stop) {
    std::optional<std::string> result_id;
    auto poll = limits::first_verdict_poll;

    return patiently(stop, [&]() -> Attempt<Verdict> {
        const auto answer = result_id ? api.award(*result_id) : api.submit(claim_for(local));
        if (const auto verdict = verdict_in(answer)) return *verdict;
        if (!answer) return answer.error();

        result_id = answer->id;
        const auto wait = std::exchange(poll, std::min(poll * 2, limits::slowest_verdict_poll));
        return Failure{.message = phrase::no_verdict_yet(), .retry_after = wait};
    });
}

/// What the server now says of a win that it once accepted. None if it has to be judged again.
Attempt<std::optional<Verdict>> present_verdict(const Api& api, const LocalGame& win) {
    // A claim that the server has already is answered with its verdict.
    const auto result_id = win.verdict.value_or(Verdict{}).result;
    const auto answer = result_id ? api.award(*result_id) : api.submit(claim_for(win));

    auto verdict = verdict_in(answer);
    if (answer || verdict) return verdict;

    const std::string& code = answer.error().code;
    if (code == "not_found" || code == "unknown_edition") return verdict;
    return answer.error();
}

/// Brings the verdicts on accepted wins up to date, which puts the lost ones back in the queue.
SyncReport recheck_wins(const Archive& archive, const Api& api, std::span<const LocalGame> wins,
                        Recheck recheck, const std::stop_token& stop) {
    SyncReport report;
    std::map<std::string, std::optional<Verdict>> news;
    for (const LocalGame& win : wins) {
        const auto verdict = patiently(stop, [&] { return present_verdict(api, win); });
        if (!verdict) {
            report.failure = verdict.error();
            break;
        }

        if (*verdict != win.verdict) news[win.id] = *verdict;
        if (!*verdict) ++report.lost;
        if (report.lost == 0 && recheck == Recheck::latest) break;
    }
    if (news.empty()) return report;

    const auto filed = archive.amend_all([&](LocalGame& local) {
        if (news.contains(local.id)) local.verdict = news.at(local.id);
    });
    if (!filed) report.failure = filed.error();
    return report;
}

void send_queue(const Archive& archive, const Api& api, const Login& login, SyncReport& report,
                const std::stop_token& stop) {
    const auto wins = wins_of(archive, login);
    report.kept = wins.size();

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
}

}  // namespace

Attempt<Login> identify(const Home& home, const ServerUrl& server, const Login& login) {
    const auto me = Api(server, login).me();
    if (!me) return me.error();
    return note_identity(home, login, me->name, me->player_id);
}

SyncReport send_wins(const Home& home, const ServerUrl& server, const Login& login, Recheck recheck,
                     const std::stop_token& stop) {
    const Archive archive(home);
    const Api api(server, login, stop);
    const auto me = patiently(stop, [&] { return api.me(); });
    if (!me) return {.kept = wins_of(archive, login).size(), .failure = me.error()};

    const Login known = note_identity(home, login, me->name, me->player_id);
    std::vector<LocalGame> accepted;
    std::int64_t points = 0;
    for (const LocalGame& local : archive.finished()) {
        if (!local.is_accepted() || !is_owner(known, local.owner)) continue;
        accepted.push_back(local);
        points += local.points();
    }

    SyncReport report =
        recheck_wins(archive, api, accepted, points > me->points ? Recheck::all : recheck, stop);
    send_queue(archive, api, known, report, stop);
    return report;
}

bool has_lost(const Api& api, const LocalGame& win) {
    if (!win.verdict || !win.verdict->result) return false;

    const auto answer = api.award(*win.verdict->result);
    return !answer && answer.error().code == "not_found";
}

}  // namespace sebaris::cli
