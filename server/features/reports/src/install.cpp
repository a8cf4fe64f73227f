#include "sebaris/reports/install.hpp"

#include <algorithm>

#include "sebaris/domain/text.hpp"
#include "sebaris/moderation/replies.hpp"

#include "refusals.hpp"
#include "sql.hpp"

namespace sebaris::server::reports {
namespace {

using namespace std::chrono_literals;

constexpr Quota open_reports_quota{"open reports", 20};

constexpr Rate report_rate{"reports", 30, 1min};
constexpr Rate report_rate_of_address{"an address's reports", 100, 1min};

bool is_report_text(std::string text) {
    constexpr std::size_t most_characters = 1'000;

    std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    return domain::is_one_line(text, most_characters);
}

Reply post_report(Call& call, protocol::NewReport body) {
    Context& context = call.context;
    if (!is_report_text(body.text)) co_return refusal::bad_report;

    if (const auto refusal = context.rates.take(report_rate, call.identity->account.id))
        co_return *refusal;
    if (const auto refusal =
            context.rates.take(report_rate_of_address, call.request.client.network))
        co_return *refusal;

    const auto number = co_await context.database.write(sql::file_report, *call.identity, body,
                                                        context.scheduler.wall_time(),
                                                        context.limits.of(open_reports_quota));
    if (!number) co_return number.error();
    co_return answer(protocol::FiledReport{std::to_string(*number)}, 201);
}

Reply get_reports(Call& call) {
    QueryReader query(call.request);
    const Paging paging = query.paging();
    const sql::ReportQuery wanted{.reader = call.identity->role(),
                                  .status = query.choice("status", sql::ReportStatus::open),
                                  .from = paging.last,
                                  .limit = paging.rows_to_read()};
    if (query.failure()) co_return bad_request(*query.failure());

    protocol::Reports page;
    page.reports = co_await call.context.database.read(sql::list_reports, wanted);
    page.next = paging.cut(page.reports, &protocol::Report::id);
    co_return answer(page);
}

Reply put_report(Call& call, protocol::ReportChange body) {
    const std::int64_t number = call.number("id");
    const auto deed = [moderator = *call.identity, number, change = std::move(body)](
                          Connection& db, WallTime /*now*/) -> moderation::Effect {
        if (const auto refusal = moderation::objection_to_reason(change.note.value_or("")))
            return *refusal;
        return sql::change_report(db, moderator, number, change);
    };
    co_return co_await moderation::reply_to(
        moderation::act(call.context, call.identity, Role::moderator, deed));
}

Task<> export_reports(Context& context, accounts::Exporting& page) {
    page.data.reports.emplace();
    if (!page.from.empty()) co_return;

    auto reports = co_await context.database.read(sql::reports_by, page.account.id);
    page.data.reports = std::move(reports);
}

}  // namespace

void install(Registry& registry) {
    using enum Access;

    registry.route("POST", "/api/v1/reports", login, with_body<protocol::NewReport, post_report>);
    registry.route("GET", "/api/v1/admin/reports", moderator, get_reports);
    registry.route("PUT", "/api/v1/admin/reports/{id}", moderator,
                   with_body<protocol::ReportChange, put_report>);

    registry.listeners.add(export_reports);
    registry.hooks.add(sql::count_open_reports);
    registry.hooks.add(sql::forget_player);
    registry.hooks.add(sql::prune);
}

}  // namespace sebaris::server::reports
