#include "sebaris/moderation/commands.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

#include <fmt/format.h>

#include "sebaris/accounts/logins.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/moderation/actions.hpp"
#include "sebaris/moderation/settings.hpp"
#include "sebaris/points/refusals.hpp"
#include "sebaris/points/sql/results.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::server::moderation {
namespace {

/// The actor of every command here.
constexpr std::nullopt_t shell = std::nullopt;

/// Where a command is carried out.
struct Desk {
    Context& context;
    Report report;
};

AdminAnswer failure(const std::string& text) {
    return {.succeeded = false, .text = text + '\n'};
}

/// The API's sentence, unless it can name what the host typed.
AdminAnswer refused(const Refusal& why, const AdminRequest& request) {
    const std::string& subject = request.subject;
    if (why == refusal::no_such_player) return failure("No player is named " + subject + '.');
    if (why == refusal::no_such_result) return failure("No result has the id " + subject + '.');
    if (why == refusal::bad_invite) return failure("No invitation has that code.");
    if (why == refusal::account_required) return failure(subject + " is a guest, not an account.");
    if (why == refusal::name_taken)
        return failure("Someone has the name " + request.detail + " already.");
    return failure(why.sentence());
}

Task<AdminAnswer> outcome_of(const Desk& desk, const AdminRequest& request, Change change) {
    const auto changed = co_await change;
    if (!changed) co_return refused(changed.error(), request);
    if (!*changed) co_return AdminAnswer{.text = "Nothing changed: that is so already.\n"};

    desk.report("admin: " + (*changed)->text);
    co_return AdminAnswer{.text = "Done: " + (*changed)->text + '\n'};
}

std::string kind_of(const Account& account) {
    std::string kind = account.is_guest() ? "guest" : "account";
    if (account.bot) kind = "bot";
    if (account.pupil) kind = "pupil";
    if (account.role != Role::player) kind.append(", ").append(name_of(account.role));
    return account.banned ? kind + ", banned" : kind;
}

Task<AdminAnswer> list(const Desk& desk, const AdminRequest& request) {
    const sql::AccountQuery query{.containing = request.subject,
                                  .after = request.detail,
                                  .with_guests = request.with_guests,
                                  .limit = request.count + 1};
    const auto found = co_await desk.context.database.read(sql::list_accounts, query);

    constexpr auto line = "{:20}  {:20}  {:20}  {:>8}  {}\n";
    std::string text = fmt::format(line, "name", "registered", "last seen", "points", "kind");
    for (const auto& [account, last_seen_at, points] : found | std::views::take(request.count)) {
        text += fmt::format(line, account.name, text_of(account.created_at), text_of(last_seen_at),
                            points, kind_of(account));
    }

    if (std::ssize(found) > request.count) {
        text += "More follow: add --after " + found.at(request.count - 1).account.name + '\n';
    }
    co_return AdminAnswer{.text = text};
}

Task<AdminAnswer> reset(const Desk& desk, const AdminRequest& request) {
    const bool is_given = !request.detail.empty();
    const std::string password = is_given ? request.detail : new_password(desk.context);

    auto answer = co_await outcome_of(
        desk, request, reset_password(desk.context, shell, request.subject, password));
    if (answer.succeeded && !is_given) answer.text.insert(0, password + '\n');
    co_return answer;
}

Task<AdminAnswer> results(const Desk& desk, const AdminRequest& request) {
    const auto account = co_await accounts::account_named(desk.context, request.subject);
    if (!account) co_return refused(account.error(), request);

    const auto wins = co_await desk.context.database.read(points::sql::wins_of, account->id, 0,
                                                          std::numeric_limits<int>::max());

    constexpr auto line = "{:16}  {:20}  {:6}  {:8}  {:>6}  {}\n";
    std::string text = fmt::format(line, "id", "arrived", "level", "status", "points", "moves");
    for (const auto& each :
         std::span(wins).last(std::min<std::size_t>(wins.size(), request.count))) {
        const auto& [claim, verdict, number] = each;
        text += fmt::format(line, claim.id, text_of(claim.arrived_at), name_of(claim.win.level),
                            name_of(verdict.status), verdict.points, to_string(claim.win.moves));
    }
    co_return AdminAnswer{.text = text};
}

Task<AdminAnswer> registration(const Desk& desk, const AdminRequest& request) {
    if (const auto wanted = from_name<protocol::RegistrationPolicy>(request.subject)) {
        const protocol::SettingsChange change{.registration = wanted};
        co_return co_await outcome_of(desk, request, change_settings(desk.context, shell, change));
    }

    const auto policy = co_await desk.context.database.read(accounts::sql::read_policy);
    co_return AdminAnswer{.text = fmt::format("{}\n", name_of(policy.registration))};
}

Task<AdminAnswer> chat(const Desk& desk, const AdminRequest& request) {
    if (!request.subject.empty()) {
        const protocol::SettingsChange change{.chat = request.subject == "on"};
        co_return co_await outcome_of(desk, request, change_settings(desk.context, shell, change));
    }

    const auto policy = co_await desk.context.database.read(accounts::sql::read_policy);
    co_return AdminAnswer{.text = policy.chat ? "on\n" : "off\n"};
}

Task<AdminAnswer> invite(const Desk& desk, const AdminRequest& request) {
    const auto made = new_invite(desk.context, request.count, std::chrono::days(request.days));
    auto answer = co_await outcome_of(desk, request, add_invite(desk.context, shell, made));
    if (!answer.succeeded) co_return answer;

    answer.text = made.code + '\n';
    const std::string site = request.public_url.empty()
                                 ? desk.context.settings.public_url.value_or("")
                                 : request.public_url;
    if (!site.empty()) answer.text += site + "register?invite=" + made.code + '\n';
    answer.text += fmt::format("It is good for {} account(s), until {}.\n", made.uses_left,
                               text_of(made.expires_at));

    const auto policy = co_await desk.context.database.read(accounts::sql::read_policy);
    if (policy.registration_in_force() != domain::Registration::invite) {
        answer.text += "It counts only after: sebaris-server admin registration invite\n";
    }
    co_return answer;
}

Task<AdminAnswer> invites(const Desk& desk, const AdminRequest& /*request*/) {
    const auto found =
        co_await desk.context.database.read(sql::invites, desk.context.scheduler.wall_time());

    constexpr auto line = "{:12}  {:>9}  {}\n";
    std::string text = fmt::format(line, "code", "uses left", "expires");
    for (const Invite& each : found) {
        text += fmt::format(line, each.code, each.uses_left, text_of(each.expires_at));
    }
    co_return AdminAnswer{.text = text};
}

Task<AdminAnswer> actions(const Desk& desk, const AdminRequest& request) {
    const auto found =
        co_await desk.context.database.read(accounts::sql::actions, INT64_MAX, request.count);

    std::string text;
    for (const Action& action : found | std::views::reverse) {
        text += text_of(action.at) + "  " + action.text + '\n';
    }
    co_return AdminAnswer{.text = text};
}

Task<AdminAnswer> unknown(const AdminRequest& request) {
    co_return failure("The running server is of a version that has no admin " + request.verb + '.');
}

Task<AdminAnswer> dispatch(const Desk& desk, const AdminRequest& request) {
    Context& context = desk.context;
    const std::string& verb = request.verb;
    const std::string& subject = request.subject;
    const auto change = [&](Change task) { return outcome_of(desk, request, std::move(task)); };

    if (verb == "list") return list(desk, request);
    if (verb == "rename") {
        return change(rename(context, shell, subject, request.detail, OldName::freed));
    }
    if (const auto role = from_name<Role>(request.detail); verb == "role" && role) {
        return change(set_role(context, shell, subject, *role));
    }
    if (verb == "reset-password") return reset(desk, request);
    if (verb == "ban") return change(ban(context, shell, subject, request.detail));
    if (verb == "unban") return change(unban(context, shell, subject));
    if (verb == "results") return results(desk, request);
    if (verb == "void") return change(void_result(context, shell, subject));
    if (verb == "void-points") return change(void_points(context, shell, subject));
    if (verb == "registration") return registration(desk, request);
    if (verb == "chat") return chat(desk, request);
    if (verb == "invite") return invite(desk, request);
    if (verb == "invites") return invites(desk, request);
    if (verb == "revoke-invite") return change(revoke_invite(context, shell, subject));
    if (verb == "log") return actions(desk, request);
    return unknown(request);
}

}  // namespace

Task<AdminAnswer> carry_out(Context& context, AdminRequest request, Report report) {
    const Desk desk{context, report};
    try {
        co_return co_await dispatch(desk, request);
    } catch (const std::exception& trouble) {
        co_return failure(std::string("The database failed: ") + trouble.what());
    }
}

}  // namespace sebaris::server::moderation
