// The routes that keep, read and share studies.
#include <algorithm>

#include "sebaris/accounts/command_keys.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/core/tasks/keyed_mutex.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/games/record.hpp"
#include "sebaris/studies/quotas.hpp"

#include "checking.hpp"
#include "limits.hpp"
#include "pools.hpp"
#include "refusals.hpp"
#include "routes.hpp"
#include "sql/studies.hpp"

namespace sebaris::server::studies {
namespace {

/// An address has one text at a time in memory to be checked.
struct CheckingTurns final : Service {
    explicit CheckingTurns(Context& context) : queues(context.scheduler) {}

    KeyedMutex queues;
};

bool is_key(std::string_view key) {
    constexpr std::size_t longest = 64;
    const auto is_allowed = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
    };
    return !key.empty() && key.size() <= longest &&
           std::ranges::all_of(domain::folded(key), is_allowed);
}

std::optional<Refusal> pay(const Call& call, const Rate& rate, std::size_t bytes) {
    Rates& rates = call.context.rates;
    const std::string& address = call.request.client.network;
    if (const auto refusal = rates.overdrawn(rate, address)) return refusal;

    rates.charge(rate, address, static_cast<int>(bytes / 1'024) + 1);
    return std::nullopt;
}

std::int64_t space_for(const Call& call) {
    return std::int64_t{call.context.limits.of(quota::study_space)} << 20;
}

std::optional<int> version_in(QueryReader& query) {
    return query.number("version", std::numeric_limits<int>::max());
}

net::Response answer_with(const sql::Saved& study, int status = 200) {
    return study ? answer<protocol::Study>(*study, status) : problem(study.error());
}

Answer<sql::Uploaded> fetch_text(Call& call, const protocol::StudyText& source) {
    if (source.sgf.has_value() == source.upload.has_value()) co_return refusal::not_one_text;
    if (source.sgf) {
        if (const auto refusal = pay(call, limit::sending, source.sgf->size())) co_return *refusal;
        co_return sql::Uploaded{.text = *source.sgf};
    }

    const protocol::Upload& upload = *source.upload;
    if (!is_key(upload.key)) co_return refusal::bad_upload_key;
    if (upload.parts < 1 || upload.parts > limit::parts) co_return refusal::bad_part;
    if (const auto refusal = pay(call, limit::checking, 0)) co_return *refusal;

    auto found = co_await call.context.database.read(sql::read_upload, call.identity->account.id,
                                                     upload.key);
    std::ignore = pay(call, limit::checking, found.text.size());
    if (found.stamp.parts != upload.parts || found.stamp.last_part != upload.parts)
        co_return refusal::missing_parts;
    co_return found;
}

/// A failure is a whole response, since it may quote the text.
Task<Result<sql::Checked, net::Response>> check(Call& call, const protocol::StudyText& source) {
    Context& context = call.context;
    const auto turn =
        co_await context.service<CheckingTurns>().queues.enter(call.request.client.network);
    const auto fetched = co_await fetch_text(call, source);
    if (!fetched) co_return problem(fetched.error());

    std::optional<Result<std::int64_t, std::string>> nodes;
    const auto job = [&] {
        try {
            nodes = count_nodes(fetched->text);
        } catch (const std::bad_alloc&) {
            nodes.reset();
        }
    };
    co_await context.workers(checkers).run(job);

    if (!nodes) co_return problem(refusal::busy);
    if (!nodes->has_value()) {
        co_return problem(422, "bad_study", "The study cannot be kept: " + nodes->error() + '.');
    }
    co_return sql::Checked{source, fetched->stamp, std::ssize(fetched->text), **nodes};
}

sql::Draft draft_for(const Call& call, std::string id, std::optional<std::string> name) {
    return {.id = std::move(id),
            .name = std::move(name),
            .most_studies = call.context.limits.of(limit::studies),
            .most_bytes = call.context.limits.of(limit::study_bytes),
            .space = space_for(call)};
}

Reply put_part(Call& call) {
    if (call.identity->account.is_guest()) co_return refusal::account_required;

    const std::int64_t number = call.number("part");
    if (!is_key(call.parameter("key"))) co_return refusal::bad_upload_key;
    if (number < 1 || number > limit::parts || call.request.body.empty())
        co_return refusal::bad_part;
    if (const auto refusal = pay(call, limit::sending, call.request.body.size()))
        co_return *refusal;

    sql::Part part{call.parameter("key"), static_cast<int>(number), std::move(call.request.body),
                   call.context.scheduler.wall_time()};
    const auto refusal = co_await call.context.database.write(sql::receive_part, *call.identity,
                                                              std::move(part), space_for(call));
    if (refusal) co_return *refusal;
    co_return no_content();
}

Reply post_study(Call& call, protocol::NewStudy body) {
    Context& context = call.context;
    const Account& account = call.identity->account;
    if (account.is_guest()) co_return refusal::account_required;
    if (!domain::is_one_line(body.name, limit::name_characters)) co_return refusal::bad_study_name;
    const auto key = accounts::command_key(context, account.id, "study", body.key);
    if (!key) co_return key.error();

    const auto text = co_await check(call, body);
    if (!text) co_return text.error();

    sql::Draft draft = draft_for(call, context.secrets.new_id(), body.name);
    draft.text = *text;
    draft.save = draft.id;
    const Visit visit = visit_of(call);
    const auto study = co_await context.database.write(sql::add_study, visit, draft, *key);
    co_return answer_with(study, 201);
}

Reply put_study(Call& call, protocol::StudyChange body) {
    Database& database = call.context.database;
    if (body.name && !domain::is_one_line(*body.name, limit::name_characters))
        co_return refusal::bad_study_name;
    if (body.save && !is_key(*body.save))
        co_return bad_request(R"("save" must be 1 to 64 letters, digits, _ and -)");

    // Asked first too, so that nobody has a text checked for a study that is not theirs.
    const Visit visit = visit_of(call);
    const auto seen = co_await database.read(sql::study_seen, visit, call.parameter("id"));
    if (!seen) co_return seen.error();
    if (!seen->own) co_return refusal::not_own_study;

    sql::Draft draft = draft_for(call, seen->id, body.name);
    draft.save = body.save ? *body.save : call.context.secrets.new_id();
    if (body.sgf || body.upload) {
        const auto text = co_await check(call, body);
        if (!text) co_return text.error();
        draft.text = *text;
    }
    const auto study = co_await database.write(sql::save_study, visit, draft, body.version);
    co_return answer_with(study);
}

Reply put_sharing(Call& call, protocol::Sharing body) {
    if ((body.visibility == protocol::Visibility::club) != body.club.has_value())
        co_return refusal::bad_sharing;

    const Visit visit = visit_of(call);
    const auto refusal =
        co_await call.context.database.write(sql::share_study, visit, call.parameter("id"), body);
    if (refusal) co_return *refusal;
    co_return no_content();
}

Reply remove_study(Call& call) {
    QueryReader query(call.request);
    const auto version = version_in(query);
    if (query.failure()) co_return bad_request(*query.failure());

    const Visit visit = visit_of(call);
    const auto refusal = co_await call.context.database.write(sql::delete_study, visit,
                                                              call.parameter("id"), version);
    if (refusal) co_return *refusal;
    co_return no_content();
}

Reply get_studies(Call& call) {
    QueryReader query(call.request);
    const Paging paging = query.paging();
    const auto club = query.text("club");
    if (query.failure()) co_return bad_request(*query.failure());

    const Visit visit = visit_of(call);
    const auto page = co_await call.context.database.read(sql::list_studies, visit, club, paging);
    if (!page) co_return page.error();
    co_return answer(*page);
}

Reply get_study(Call& call) {
    const auto save = QueryReader(call.request).text("builds_on");
    if (save && !is_key(*save)) co_return bad_request(R"("builds_on" must be a save's key)");

    const Visit visit = visit_of(call);
    const auto study =
        co_await call.context.database.read(sql::study_compared, visit, call.parameter("id"), save);
    co_return answer_with(study);
}

Reply get_sgf(Call& call) {
    QueryReader query(call.request);
    const auto version = version_in(query);
    if (query.failure()) co_return bad_request(*query.failure());

    const Visit visit = visit_of(call);
    const std::string& id = call.parameter("id");
    auto text = co_await call.context.database.read(sql::text_seen, visit, id, version);
    if (!text) co_return text.error();

    co_return games::download(std::move(*text), "application/x-go-sgf; charset=utf-8", id, "sgf");
}

}  // namespace

void install_study_routes(Registry& registry) {
    using enum Access;

    registry.route("PUT", "/api/v1/me/uploads/{key}/{part}", login, put_part, limit::part_bytes);
    registry.route("POST", "/api/v1/studies", login, with_body<protocol::NewStudy, post_study>);
    registry.route("GET", "/api/v1/studies", login, get_studies);

    // A token that has ended is refused, or else its owner would be told that their study is gone.
    registry.route("GET", "/api/v1/studies/{id}", login_if_given, get_study);
    registry.route("GET", "/api/v1/studies/{id}/sgf", login_if_given, get_sgf);

    registry.route("PUT", "/api/v1/studies/{id}", login,
                   with_body<protocol::StudyChange, put_study>);
    registry.route("PUT", "/api/v1/studies/{id}/sharing", login,
                   with_body<protocol::Sharing, put_sharing>);
    registry.route("DELETE", "/api/v1/studies/{id}", login, remove_study);
}

}  // namespace sebaris::server::studies
