#include "sebaris/progress/install.hpp"

#include <algorithm>

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/progress/quotas.hpp"
#include "sebaris/progress/sql.hpp"
#include "sebaris/protocol/progress.hpp"

#include "refusals.hpp"

namespace sebaris::server::progress {
namespace {

using protocol::NewProgress;

/// For an address, in KiB. A request costs at least one.
constexpr Rate writing_rate{"progress from your address", 32'768, Millis(200)};

constexpr int usual_page = 200;
constexpr int largest_page = 500;

bool is_entry(std::string_view text) {
    return !text.empty() && text.size() <= NewProgress::most_entry_bytes &&
           std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

Reply post_progress(Call& call, NewProgress body) {
    Context& context = call.context;
    const Account& account = call.identity->account;
    if (account.is_guest()) co_return refusal::account_required;
    if (body.entries.size() > NewProgress::most_entries) co_return refusal::too_many_entries;
    if (!std::ranges::all_of(body.entries, is_entry)) co_return refusal::bad_entry;

    const std::string& address = call.request.client.network;
    if (const auto refusal = context.rates.overdrawn(writing_rate, address)) co_return *refusal;
    const auto kib = static_cast<int>(call.request.body.size() / 1'024);
    context.rates.charge(writing_rate, address, kib + 1);

    const sql::Size most{.entries = context.limits.of(quota::progress_entries),
                         .bytes = context.limits.of(quota::progress_bytes)};
    const auto refusal = co_await context.database.write(sql::add_entries, account.id, body.entries,
                                                         most, context.scheduler.wall_time());
    if (refusal) co_return *refusal;
    co_return no_content();
}

Reply get_progress(Call& call) {
    const Account& account = call.identity->account;
    if (account.is_guest()) co_return refusal::account_required;

    QueryReader query(call.request);
    const int limit = query.limit(usual_page, largest_page);
    const auto cursor = query.cursor(2);
    if (query.failure()) co_return bad_request(*query.failure());

    sql::Bookmark from;
    if (!cursor.empty()) from = {.number = cursor[0], .added_at = WallTime(Millis(cursor[1]))};
    auto page = co_await call.context.database.read(sql::entries_since, account.id, from, limit);

    const std::array end{page.end.number, page.end.added_at.time_since_epoch().count()};
    protocol::ProgressPage shown{.entries = std::move(page.entries),
                                 .cursor = cursor_of(end),
                                 .from_start = page.is_from_start};
    if (page.has_more) shown.next = shown.cursor;
    co_return answer(shown);
}

Task<> export_progress(Context& context, accounts::Exporting& page) {
    using accounts::Exporting;

    const std::int64_t after = page.from.empty() ? 0 : page.from[Exporting::progress];
    auto found = co_await context.database.read(sql::entries_after, page.account.id, after,
                                                Exporting::page_length);
    page.data.progress = std::move(found.entries);
    page.next[Exporting::progress] = found.end.number;
    if (found.has_more) page.has_more = true;
}

void forget_progress(Connection& db, const accounts::AccountErased& erased) {
    sql::erase_entries(db, erased.player);
}

}  // namespace

void install(Registry& registry) {
    registry.route("POST", "/api/v1/me/progress", Access::login,
                   with_body<NewProgress, post_progress>);
    registry.route("GET", "/api/v1/me/progress", Access::login, get_progress);

    registry.listeners.add(export_progress);
    registry.hooks.add(forget_progress);
}

}  // namespace sebaris::server::progress
