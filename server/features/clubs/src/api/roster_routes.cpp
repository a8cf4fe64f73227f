// The routes that make passwords by the dozen. Their work has a pool of its own, in which teachers
// take turns, so no login waits for it.
#include "sebaris/clubs/roster.hpp"
#include "sebaris/core/tasks/keyed_mutex.hpp"
#include "sebaris/domain/text.hpp"

#include "logins.hpp"
#include "pools.hpp"
#include "routes.hpp"
#include "sql/enrolment.hpp"

namespace sebaris::server::clubs {
namespace {

using RealNames = std::vector<std::string>;

// For a teacher
constexpr Rate roster_rate{"rosters", 200, std::chrono::seconds(1)};
constexpr Rate pupil_password_rate{"pupils' passwords", 4'000, std::chrono::seconds(1)};

/// A teacher's requests run one at a time, so a file that is sent twice at once is hashed once.
struct TeachersTurns final : Service {
    explicit TeachersTurns(Context& context) : queues(context.scheduler) {}

    KeyedMutex queues;
};

Task<KeyedMutex::Place> wait_for_turn(Context& context, PlayerId teacher) {
    return context.service<TeachersTurns>().queues.enter(text_of(teacher));
}

Answer<std::vector<sql::NewLogin>> make_logins(Context& context, PlayerId teacher, int count) {
    if (const auto refusal = context.rates.overdrawn(pupil_password_rate, text_of(teacher)))
        co_return *refusal;
    context.rates.charge(pupil_password_rate, text_of(teacher), count);

    std::vector<sql::NewLogin> logins;
    while (std::ssize(logins) < count) {
        const std::string password = draw_password(context.secrets);
        std::optional<std::string> hash;
        const auto job = [&] { hash = context.secrets.hash_password(password); };
        co_await context.workers(enrollers).run(job);

        if (!hash || context.background.is_stopping()) co_return refusal::busy;
        logins.push_back({draw_login_names(context.secrets), password, std::move(*hash)});
    }
    co_return logins;
}

net::Response roster_problem(const RosterFault& fault) {
    const bool needs_encoding = fault.cause == RosterCause::undeclared_encoding;
    net::Response response =
        problem(422, needs_encoding ? "encoding_required" : "bad_roster", fault.sentence());

    const protocol::RosterProblem body{*protocol::from_json<protocol::Problem>(response.bytes()),
                                       fault.line, std::string(name_of(fault.cause))};
    response.body = protocol::to_json(body);
    return response;
}

/// None if the pool or the memory is full.
Task<std::optional<Result<RealNames, RosterFault>>> read_body(Call& call, std::string encoding) {
    std::optional<Result<RealNames, RosterFault>> names;
    const auto job = [&] {
        try {
            names = read_roster(call.request.body, encoding);
        } catch (const std::bad_alloc&) {
            names.reset();
        }
    };
    co_await call.context.workers(enrollers).run(job);
    co_return names;
}

Reply post_pupils(Call& call) {
    Context& context = call.context;
    const Asker asker = asker_of(call, Right::teacher);
    const auto club = co_await context.database.read(sql::club_for, asker);
    if (!club) co_return club.error();

    QueryReader query(call.request);
    const bool preview = query.flag("preview").value_or(false);
    const std::string encoding = domain::folded(query.text("encoding").value_or(""));
    if (query.failure()) co_return bad_request(*query.failure());
    if (!encoding.empty() && !is_known_encoding(encoding))
        co_return bad_request(R"("encoding" must be one such as windows-1252, gbk or utf-16le)");
    if (const auto refusal = context.rates.take(roster_rate, asker.player())) co_return *refusal;

    const auto turn = co_await wait_for_turn(context, asker.player());
    const auto read = co_await read_body(call, encoding);
    if (!read) co_return refusal::busy;
    if (!read->has_value()) co_return roster_problem(read->error());

    const RealNames& names = **read;
    const auto rows = co_await context.database.read(sql::match_roster, asker, names);
    if (!rows || preview) co_return answer_or_problem(rows);

    const auto logins = co_await make_logins(context, asker.player(), sql::count_newcomers(*rows));
    if (!logins) co_return logins.error();
    const auto made = co_await context.database.write(sql::enrol, asker, names, *logins);
    co_return answer_or_problem(made, 201);
}

Reply post_passwords(Call& call, protocol::PupilChoice choice) {
    Context& context = call.context;
    const Asker asker = asker_of(call, Right::teacher);
    const auto turn = co_await wait_for_turn(context, asker.player());
    const auto pupils = co_await context.database.read(sql::choose_pupils, asker, choice);
    if (!pupils) co_return pupils.error();

    const auto count = static_cast<int>(pupils->size());
    const auto logins = co_await make_logins(context, asker.player(), count);
    if (!logins) co_return logins.error();

    protocol::Pupils shown;
    std::map<PlayerId, std::string> hashes;
    for (const Pupil& pupil : *pupils) {
        const sql::NewLogin& login = logins->at(hashes.size());
        hashes[pupil.id] = login.hash;
        shown.pupils.push_back({pupil.real_name, pupil.login, login.password});
    }

    const auto touched = co_await context.database.write(sql::set_passwords, asker, hashes);
    const auto told = co_await announce(context, touched);
    if (!told) co_return told.error();
    co_return answer(shown, 201);
}

}  // namespace

void install_roster_routes(Registry& registry) {
    registry.route("POST", "/api/v1/clubs/{id}/pupils", Access::teacher, post_pupils,
                   most_roster_bytes);
    registry.route("POST", "/api/v1/clubs/{id}/passwords", Access::teacher,
                   with_body<protocol::PupilChoice, post_passwords>);
}

}  // namespace sebaris::server::clubs
