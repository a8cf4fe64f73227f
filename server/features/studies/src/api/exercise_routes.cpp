// The routes by which a teacher sets exercises, and pupils solve them.
#include "limits.hpp"
#include "marking.hpp"
#include "refusals.hpp"
#include "routes.hpp"
#include "sql/exercises.hpp"

namespace sebaris::server::studies {
namespace {

using clubs::Right;

clubs::Asker in_class(const Call& call, Right right) {
    return visit_of(call).at_club(call.parameter("id"), right);
}

Reply post_exercise(Call& call, protocol::NewExercise body) {
    if (const auto refusal = objection_to_exercise(body)) co_return *refusal;

    const auto teacher = in_class(call, Right::teacher);
    const int most = call.context.limits.of(limit::exercises);
    const auto made = co_await call.context.database.write(sql::add_exercise, teacher, body, most);
    if (!made) co_return made.error();
    co_return answer(*made, 201);
}

Reply get_exercises(Call& call) {
    QueryReader query(call.request);
    const Paging paging = query.paging();
    if (query.failure()) co_return bad_request(*query.failure());

    const auto member = in_class(call, Right::member);
    const auto page = co_await call.context.database.read(sql::list_exercises, member, paging);
    if (!page) co_return page.error();
    co_return answer(*page);
}

Reply remove_exercise(Call& call) {
    const auto teacher = in_class(call, Right::teacher);
    const auto refusal = co_await call.context.database.write(sql::delete_exercise, teacher,
                                                              call.number("exercise"));
    if (refusal) co_return *refusal;
    co_return no_content();
}

Reply post_attempt(Call& call, protocol::Attempt body) {
    if (body.moves.size() % 2 == 0 || body.moves.size() > limit::solution_plies)
        co_return refusal::bad_attempt;

    const auto member = in_class(call, Right::contributor);
    if (const auto refusal = call.context.rates.take(limit::attempts, member.player()))
        co_return *refusal;

    const auto marked = co_await call.context.database.write(sql::attempt_exercise, member,
                                                             call.number("exercise"), body);
    if (!marked) co_return marked.error();
    co_return answer(*marked);
}

Reply get_results(Call& call) {
    const auto teacher = in_class(call, Right::teacher);
    const auto results =
        co_await call.context.database.read(sql::results_of, teacher, call.number("exercise"));
    if (!results) co_return results.error();
    co_return answer(*results);
}

}  // namespace

void install_exercise_routes(Registry& registry) {
    using enum Access;

    registry.route("POST", "/api/v1/clubs/{id}/exercises", teacher,
                   with_body<protocol::NewExercise, post_exercise>);
    registry.route("GET", "/api/v1/clubs/{id}/exercises", login, get_exercises);
    registry.route("DELETE", "/api/v1/clubs/{id}/exercises/{exercise}", teacher, remove_exercise);
    registry.route("POST", "/api/v1/clubs/{id}/exercises/{exercise}/attempts", login,
                   with_body<protocol::Attempt, post_attempt>);
    registry.route("GET", "/api/v1/clubs/{id}/exercises/{exercise}/results", teacher, get_results);
}

}  // namespace sebaris::server::studies
