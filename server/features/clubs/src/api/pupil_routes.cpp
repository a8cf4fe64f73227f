// The routes by which a teacher manages pupils' accounts.
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/tickets.hpp"
#include "sebaris/clubs/real_name.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/text/tidy.hpp"

#include "refusals.hpp"
#include "routes.hpp"

namespace sebaris::server::clubs {
namespace {

/// For a teacher.
constexpr Rate card_rate{"batches of cards", 100, std::chrono::seconds(5)};

/// Makes a route of a function that takes the pupil whom the path names.
template <Reply (*Handle)(Call&, Asker, Pupil)>
Reply with_pupil(Call& call) {
    const Asker asker = asker_of(call, Right::teacher);
    const protocol::PupilChoice named{std::vector{call.parameter("name")}};
    const auto pupils = co_await call.context.database.read(sql::choose_pupils, asker, named);
    if (!pupils) co_return pupils.error();
    co_return co_await Handle(call, asker, pupils->front());
}

template <Touched (*Change)(Connection&, const Asker&, PlayerId)>
Reply change_pupil(Call& call, Asker asker, Pupil pupil) {
    const auto touched = co_await call.context.database.write(Change, asker, pupil.id);
    co_return no_content(co_await announce(call.context, touched));
}

Reply put_pupil(Call& call, Asker asker, Pupil pupil) {
    auto change = protocol::from_json<protocol::PupilChange>(call.request.body);
    if (!change) co_return bad_request(change.error().cause);

    if (change->name && !domain::is_valid_name(*change->name)) co_return refusal::invalid_name;
    if (change->real_name) {
        change->real_name = text::tidied(*change->real_name);
        if (!is_real_name(*change->real_name)) co_return refusal::invalid_real_name;
    }

    const auto touched =
        co_await call.context.database.write(sql::rename_pupil, asker, pupil.id, *change);
    if (touched && change->name) call.context.bus.publish({}, notice::ListsChanged{});
    co_return no_content(co_await announce(call.context, touched));
}

Reply post_move(Call& call, Asker asker, Pupil pupil) {
    const auto move = protocol::from_json<protocol::PupilMove>(call.request.body);
    if (!move) co_return bad_request(move.error().cause);

    const auto touched =
        co_await call.context.database.write(sql::move_pupil, asker, pupil.id, *move);
    co_return no_content(co_await announce(call.context, touched));
}

Reply delete_pupil(Call& call, Asker asker, Pupil pupil) {
    co_return no_content(co_await erase_pupil(call.context, asker, pupil));
}

Reply post_reset_link(Call& call, Asker asker, Pupil pupil) {
    const accounts::NewTicket link =
        accounts::new_ticket(call.context, accounts::TicketKind::reset_link);
    const std::map<PlayerId, accounts::sql::Ticket> links{{pupil.id, link.record}};
    const auto issued = co_await call.context.database.write(sql::issue_tickets, asker, links);
    if (!issued) co_return issued.error();
    co_return answer(protocol::PupilResetLink{link.secret, text_of(link.record.expires_at.value())},
                     201);
}

Reply post_cards(Call& call, protocol::PupilChoice choice) {
    Context& context = call.context;
    const Asker asker = asker_of(call, Right::teacher);
    if (const auto refusal = context.rates.take(card_rate, asker.player())) co_return *refusal;

    const auto pupils = co_await context.database.read(sql::choose_pupils, asker, choice);
    if (!pupils) co_return pupils.error();

    protocol::PupilCards shown;
    std::map<PlayerId, accounts::sql::Ticket> cards;
    for (const Pupil& pupil : *pupils) {
        const accounts::NewTicket card = accounts::new_ticket(context, accounts::TicketKind::card);
        cards[pupil.id] = card.record;
        shown.cards.push_back({pupil.real_name, pupil.login, card.secret});
    }

    const auto touched = co_await context.database.write(sql::issue_tickets, asker, cards);
    const auto told = co_await announce(context, touched);
    if (!told) co_return told.error();
    co_return answer(shown, 201);
}

}  // namespace

void install_pupil_routes(Registry& registry) {
    constexpr Access teacher = Access::teacher;

    registry.route("PUT", "/api/v1/clubs/{id}/pupils/{name}", teacher, with_pupil<put_pupil>);
    registry.route("DELETE", "/api/v1/clubs/{id}/pupils/{name}", teacher, with_pupil<delete_pupil>);
    registry.route("POST", "/api/v1/clubs/{id}/pupils/{name}/release", teacher,
                   with_pupil<change_pupil<sql::release_pupil>>);
    registry.route("POST", "/api/v1/clubs/{id}/pupils/{name}/move", teacher, with_pupil<post_move>);

    registry.route("POST", "/api/v1/clubs/{id}/pupils/{name}/reset-link", teacher,
                   with_pupil<post_reset_link>);
    registry.route("DELETE", "/api/v1/clubs/{id}/pupils/{name}/card", teacher,
                   with_pupil<change_pupil<sql::revoke_card>>);
    registry.route("POST", "/api/v1/clubs/{id}/cards", teacher,
                   with_body<protocol::PupilChoice, post_cards>);
}

}  // namespace sebaris::server::clubs
