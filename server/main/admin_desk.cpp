#include "admin_desk.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/chrono.h>

#include "sebaris/rules/notation.hpp"

namespace sebaris::server {
namespace {

using domain::Refusal;
using Reply = app::Task<AdminAnswer>;

/// 80 bits.
constexpr std::size_t made_password_length = 16;

std::string date_of(domain::WallTime time) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

AdminAnswer failure(const std::string& text) {
    return {.succeeded = false, .text = text + '\n'};
}

AdminAnswer refusal(Refusal why, const AdminRequest& request) {
    switch (why) {
        case Refusal::no_such_player: return failure("No player is named " + request.subject + '.');
        case Refusal::no_such_result:
            return failure("No result has the id " + request.subject + '.');
        case Refusal::bad_invite: return failure("No invitation has that code.");
        case Refusal::account_required:
            return failure(request.subject + " is a guest, not an account.");
        case Refusal::name_taken:
            return failure("Someone has the name " + request.detail + " already.");
        case Refusal::invalid_name:
            return failure("A name is 2 to 20 ASCII letters, digits, _ or -.");
        case Refusal::weak_password: return failure("A password is 8 to 256 characters.");
        case Refusal::invalid_label:
            return failure("A reason is one line of at most 300 characters.");
        default: return failure("The server cannot do that now. Try again in a moment.");
    }
}

Reply outcome_of(const Desk& desk, const AdminRequest& request, app::Admin::Change change) {
    const auto changed = co_await change;
    if (!changed) co_return refusal(changed.error(), request);
    if (!*changed) co_return AdminAnswer{.text = "Nothing changed: that is so already.\n"};

    desk.report("admin: " + (*changed)->text);
    co_return AdminAnswer{.text = "Done: " + (*changed)->text + '\n'};
}

Reply list(const Desk& desk, const AdminRequest& request) {
    const app::AccountQuery query{.containing = request.subject,
                                  .after = request.detail,
                                  .with_guests = request.with_guests,
                                  .limit = request.count + 1};
    const auto found = co_await desk.app.admin.accounts(query);

    constexpr auto line = "{:20}  {:20}  {:20}  {:>8}  {}\n";
    std::string text = fmt::format(line, "name", "registered", "last seen", "points", "kind");
    for (const auto& [account, last_seen_at, points] : found | std::views::take(request.count)) {
        const std::string kind = account.is_guest() ? "guest" : "account";
        text +=
            fmt::format(line, account.name, date_of(account.created_at), date_of(last_seen_at),
                        points, (account.bot ? "bot" : kind) + (account.banned ? ", banned" : ""));
    }

    if (std::ssize(found) > request.count) {
        text += "More follow: add --after " + found.at(request.count - 1).account.name + '\n';
    }
    co_return AdminAnswer{.text = text};
}

Reply reset_password(const Desk& desk, const AdminRequest& request) {
    const bool is_given = !request.detail.empty();
    const std::string password =
        is_given ? request.detail : desk.app.context.secrets.random_text(made_password_length);

    auto answer = co_await outcome_of(desk, request,
                                      desk.app.admin.reset_password(request.subject, password));
    if (answer.succeeded && !is_given) answer.text.insert(0, password + '\n');
    co_return answer;
}

Reply results(const Desk& desk, const AdminRequest& request) {
    const auto wins = co_await desk.app.admin.results_of(request.subject);
    if (!wins) co_return refusal(wins.error(), request);

    constexpr auto line = "{:16}  {:20}  {:6}  {:8}  {:>6}  {}\n";
    std::string text = fmt::format(line, "id", "arrived", "level", "status", "points", "moves");
    for (const auto& each :
         std::span(*wins).last(std::min<std::size_t>(wins->size(), request.count))) {
        const auto& [claim, verdict, number] = each;
        text += fmt::format(line, claim.id, date_of(claim.arrived_at), name_of(claim.win.level),
                            name_of(verdict.status), verdict.points, to_string(claim.win.moves));
    }
    co_return AdminAnswer{.text = text};
}

Reply registration(const Desk& desk, const AdminRequest& request) {
    if (const auto wanted = from_name<domain::Registration>(request.subject)) {
        co_return co_await outcome_of(desk, request, desk.app.admin.set_registration(*wanted));
    }

    const auto policy = co_await desk.app.admin.policy();
    co_return AdminAnswer{.text = fmt::format("{}\n", name_of(policy.registration))};
}

Reply chat(const Desk& desk, const AdminRequest& request) {
    if (!request.subject.empty()) {
        co_return co_await outcome_of(desk, request,
                                      desk.app.admin.set_chat(request.subject == "on"));
    }

    const auto policy = co_await desk.app.admin.policy();
    co_return AdminAnswer{.text = policy.chat ? "on\n" : "off\n"};
}

Reply invite(const Desk& desk, const AdminRequest& request) {
    const auto made = desk.app.admin.new_invite(request.count, std::chrono::days(request.days));
    auto answer = co_await outcome_of(desk, request, desk.app.admin.add_invite(made));
    if (!answer.succeeded) co_return answer;

    answer.text = made.code + '\n';
    const std::string site =
        request.public_url.empty() ? desk.public_url.value_or("") : request.public_url;
    if (!site.empty()) answer.text += site + "register?invite=" + made.code + '\n';
    answer.text += fmt::format("It is good for {} account(s), until {}.\n", made.uses_left,
                               date_of(made.expires_at));

    const auto policy = co_await desk.app.admin.policy();
    if (policy.registration != domain::Registration::invite) {
        answer.text += "It counts only after: sebaris-server admin registration invite\n";
    }
    co_return answer;
}

Reply invites(const Desk& desk, const AdminRequest& /*request*/) {
    const auto found = co_await desk.app.admin.invites();

    constexpr auto line = "{:12}  {:>9}  {}\n";
    std::string text = fmt::format(line, "code", "uses left", "expires");
    for (const app::Invite& each : found) {
        text += fmt::format(line, each.code, each.uses_left, date_of(each.expires_at));
    }
    co_return AdminAnswer{.text = text};
}

Reply actions(const Desk& desk, const AdminRequest& request) {
    const auto found = co_await desk.app.admin.actions(request.count);

    std::string text;
    for (const app::Action& action : found) {
        text += date_of(action.at) + "  " + action.text + '\n';
    }
    co_return AdminAnswer{.text = text};
}

Reply unknown(const AdminRequest& request) {
    co_return failure("The running server is of a version that has no admin " + request.verb + '.');
}

Reply carry_out(const Desk& desk, const AdminRequest& request) {
    app::Admin& admin = desk.app.admin;
    const std::string& verb = request.verb;
    const std::string& subject = request.subject;
    const auto change = [&](app::Admin::Change task) {
        return outcome_of(desk, request, std::move(task));
    };

    if (verb == "list") return list(desk, request);
    if (verb == "rename") return change(admin.rename(subject, request.detail));
    if (verb == "reset-password") return reset_password(desk, request);
    if (verb == "ban") return change(admin.ban(subject, request.detail));
    if (verb == "unban") return change(admin.unban(subject));
    if (verb == "results") return results(desk, request);
    if (verb == "void") return change(admin.void_result(subject));
    if (verb == "void-points") return change(admin.void_points(subject));
    if (verb == "registration") return registration(desk, request);
    if (verb == "chat") return chat(desk, request);
    if (verb == "invite") return invite(desk, request);
    if (verb == "invites") return invites(desk, request);
    if (verb == "revoke-invite") return change(admin.revoke_invite(subject));
    if (verb == "log") return actions(desk, request);
    return unknown(request);
}

}  // namespace

Reply attend(const Desk& desk, AdminRequest request) {
    try {
        co_return co_await carry_out(desk, request);
    } catch (const std::exception& trouble) {
        co_return failure(std::string("The database failed: ") + trouble.what());
    }
}

}  // namespace sebaris::server
