#include "screens/online/online_game_page.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/online.hpp"
#include "sebaris/cli/phrases/tournaments.hpp"
#include "sebaris/cli/text/openings.hpp"
#include "sebaris/cli/text/reports.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "screens/game/action_reader.hpp"
#include "screens/game/game_view.hpp"

namespace sebaris::cli {
namespace {

using protocol::StandingOffer;
using protocol::Status;
using Instant = OnlineGame::Instant;

constexpr std::array colors{Color::black, Color::white};

std::string name_of_player(const OnlineGame& game, Color color) {
    return label_seat(game.name_of(color), std::nullopt);
}

std::string describe_offer(const OnlineGame& game, const StandingOffer& offer) {
    const std::string name = name_of_player(game, offer.by);
    if (offer.what == protocol::What::draw) return phrase::offers_draw(name);
    return offer.what == protocol::What::takeback ? phrase::asks_takeback(name)
                                                  : phrase::offers_rematch(name);
}

SeatView seat_view_of(const OnlineGame& game, Color color, Instant now) {
    const auto& state = game.state();
    const auto& rating = color == Color::black ? state.ratings.black : state.ratings.white;
    const bool is_empty =
        !game.name_of(color) && game.game().ply() == 0 && state.status != Status::playing;

    // Only the server can say that a flag has fallen.
    auto time = game.time_left(color, now);
    if (time && game.turn()) time = std::max(*time, OnlineGame::Duration(1));

    return {.name = is_empty
                        ? "-"
                        : label_seat(game.name_of(color), rating,
                                     color == Color::black ? state.black_bot : state.white_bot),
            .clock = time ? clock_face(*time) : "",
            .is_to_act = game.turn() == color};
}

Line status_of(const OnlineGame& game, const Viewer& viewer) {
    const auto& state = game.state();
    const auto mine = viewer.color;
    if (viewer.cut_off_at) return {phrase::reconnecting(), Tone::notice};
    if (state.result) return result_line(state.result->winner, state.result->reason, mine);
    if (const auto& outcome = game.game().outcome())
        return result_line(outcome->winner, name_of(outcome->finish), mine);

    if (state.status == Status::waiting) {
        if (state.invited) return {phrase::waiting_for_answer(*state.invited), Tone::heading};
        return {phrase::waiting_for_opponent(), Tone::heading};
    }

    if (mine != state.turn) {
        const std::string name = name_of_player(game, state.turn);
        return {opening_wait(game.game(), name)
                    .value_or(phrase::waiting_for({.name = name, .color = label(state.turn)}))};
    }
    return {opening_task(game.game(), phrase::player_you(), viewer.draft.size())
                .value_or(phrase::your_move(label(state.turn))),
            Tone::heading};
}

/// The players for whom a game that is not yet under way waits. Empty if none.
std::string awaited_in(const OnlineGame& game) {
    std::vector<std::string> names;
    for (const Color color : game.state().awaited.value_or(std::vector<Color>())) {
        names.push_back(name_of_player(game, color));
    }
    return joined(names, ", ");
}

std::string detail_of(const OnlineGame& game, const Viewer& viewer, Instant now) {
    if (viewer.cut_off_at)
        return game.turn() && game.state().clocks ? phrase::clocks_unknown() : "";
    if (game.state().status == Status::waiting) return game.state().invited ? "" : viewer.link;

    if (viewer.leaves_at) return phrase::back_to_standings();

    const auto mine = viewer.color;
    if (const auto wait = game.until_abort(now)) {
        const std::string time = clock_face(*wait);
        if (game.state().tournament)
            return phrase::forfeits_in(
                {.name = name_of_player(game, game.state().turn), .time = time});

        const std::string absent = awaited_in(game);
        return absent.empty() ? phrase::aborted_in(time)
                              : phrase::awaited({.name = absent, .time = time});
    }

    const auto wait = mine ? game.until_claim_against(opposite(*mine), now) : std::nullopt;
    if (!wait) return "";

    const std::string opponent = name_of_player(game, opposite(*mine));
    return wait->count() > 0 ? phrase::claim_in({.name = opponent, .time = clock_face(*wait)})
                             : phrase::claim_now(opponent);
}

std::vector<Verb> player_verbs(const OnlineGame& game, Color mine, Instant now) {
    const auto& state = game.state();
    std::vector<Verb> verbs = game.turn() == mine ? action_verbs(game.game()) : std::vector<Verb>();

    if (offer_to(game, mine)) {
        verbs.insert(verbs.end(), {Verb::accept, Verb::decline});
    } else if (state.status == Status::ended && game.name_of(opposite(mine)) && !state.tournament) {
        verbs.push_back(Verb::rematch);
    }
    if (offer_to(game, opposite(mine))) verbs.push_back(Verb::withdraw);

    if (state.abort_in_ms) {
        verbs.push_back(state.tournament ? Verb::resign : Verb::abort);
    } else if (state.status == Status::playing) {
        if (game.until_claim_against(opposite(mine), now) == OnlineGame::Duration::zero())
            verbs.push_back(Verb::claim);
        verbs.insert(verbs.end(), {Verb::draw, Verb::takeback, Verb::resign});
    }
    if (state.tournament || game.game().due().in_opening()) std::erase(verbs, Verb::takeback);
    return verbs;
}

std::vector<Verb> verbs_of(const OnlineGame& game, const Viewer& viewer, Instant now) {
    const auto mine = viewer.color;
    std::vector<Verb> verbs = mine ? player_verbs(game, *mine, now) : std::vector<Verb>();
    if (!mine && game.state().rematch) verbs.push_back(Verb::rematch);
    if (can_review(game, mine)) verbs.push_back(Verb::review);

    verbs.insert(verbs.end(), {Verb::say, viewer.is_muted ? Verb::unmute : Verb::mute});
    if (mine && game.name_of(opposite(*mine)))
        verbs.insert(verbs.end(), {Verb::block, Verb::report});
    verbs.insert(verbs.end(), {Verb::help, Verb::quit});
    return verbs;
}

void announce_actions(Console& console, const OnlineGame& before, const OnlineGame& after) {
    const Game& game = after.game();
    if (after.state().takebacks > before.state().takebacks) console.log({phrase::undone()});
    if (game == before.game()) return;

    const std::vector<Answer> history = game.history();
    const std::vector<Answer> known = before.game().history();
    for (auto answer = std::ranges::mismatch(history, known).in1; answer != history.end();
         ++answer) {
        announce(console, name_of_player(after, game.color_of(answer->due.seat)), *answer);
    }
}

std::string describe_closing(const OnlineGame& game, const protocol::ClosedOffer& offer) {
    if (offer.how == "withdrawn") return phrase::offer_withdrawn(name_of_player(game, offer.by));
    return offer.how == "declined" ? phrase::offer_declined() : phrase::offer_lapsed();
}

void announce_offers(Console& console, const OnlineGame& before, const OnlineGame& after) {
    const auto& was = before.state();
    const auto& is = after.state();
    for (const StandingOffer& offer : is.offers) {
        if (!before.has_seen(offer)) console.log({describe_offer(after, offer), Tone::notice});
    }

    if (const auto& closed = is.closed_offer) {
        if (before.is_known() && (!was.closed_offer || was.closed_offer->seq != closed->seq))
            console.log({describe_closing(after, *closed), Tone::notice});
        return;
    }

    // A server of release 0.1.0 just drops a declined offer.
    const bool is_only_change =
        before.game() == after.game() && was.status == is.status && was.rematch == is.rematch;
    if (is_only_change && is.offers.size() < was.offers.size())
        console.log({phrase::offer_declined(), Tone::notice});
}

void announce_presence(Console& console, const OnlineGame& before, const OnlineGame& after,
                       const Viewer& viewer) {
    const Instant now = std::chrono::steady_clock::now();
    for (const Color color : colors) {
        const std::string name = name_of_player(after, color);
        const Color earlier_color = before.game().color_of(after.game().seat_of(color));
        const auto was = before.until_claim_against(earlier_color, now);
        const auto is = after.until_claim_against(color, now);

        if (is && !was) {
            console.log({phrase::is_away(name), Tone::notice});
            if (viewer.color && !after.state().abort_in_ms)
                console.narrate(phrase::claim_in({.name = name, .time = clock_face(*is)}));
        } else if (was && !is && after.turn()) {
            console.log({phrase::is_back(name)});
        }
    }
}

}  // namespace

Page page_of(const OnlineGame& game, const Viewer& viewer, Instant now) {
    if (!game.is_known())
        return {
            .title = phrase::page_lobby(), .status = {phrase::connecting()}, .verbs = {Verb::quit}};

    const auto& state = game.state();
    const auto mine = viewer.color;
    BoardView view = view_of(game.game(), viewer.draft);
    view.caption = name_opening(game.game());
    if (!game.turn()) view.opening = {};
    const Instant seen_at = viewer.cut_off_at.value_or(now);
    view.seats = {seat_view_of(game, Color::black, seen_at),
                  seat_view_of(game, Color::white, seen_at)};
    view.has_cursor = mine && game.turn();
    view.is_fleeting = state.status == Status::waiting || (view.has_cursor && game.turn() != mine);

    const std::string own_title =
        state.tournament ? phrase::tournament_game() : phrase::online_game();
    return {.title = mine ? own_title : phrase::watching(),
            .subtitle = label(static_cast<const protocol::Terms&>(state)),
            .board = view,
            .status = status_of(game, viewer),
            .detail = detail_of(game, viewer, now),
            .verbs = verbs_of(game, viewer, seen_at)};
}

std::optional<StandingOffer> offer_to(const OnlineGame& game, std::optional<Color> mine) {
    std::optional<StandingOffer> latest;
    for (const StandingOffer& offer : game.state().offers) {
        if (mine && offer.by != mine && (!latest || offer.seq > latest->seq)) latest = offer;
    }
    return latest;
}

bool can_review(const OnlineGame& game, std::optional<Color> mine) {
    return game.state().status == Status::ended && !(mine && offer_to(game, opposite(*mine)));
}

void announce_changes(Console& console, const OnlineGame& before, const OnlineGame& after,
                      const Viewer& viewer) {
    const auto mine = viewer.color;
    const bool has_begun =
        before.state().status == Status::waiting && after.state().status == Status::playing;
    if (has_begun && mine) console.log({phrase::you_play(name_of_player(after, opposite(*mine)))});
    if (has_begun && mine && !after.state().clock && !after.state().computer)
        console.log({phrase::no_clock_can_be_claimed()});

    if (before.is_known()) announce_actions(console, before, after);
    announce_offers(console, before, after);
    announce_presence(console, before, after, viewer);

    const auto offer = offer_to(after, mine);
    if (offer && !before.has_seen(*offer)) console.narrate(phrase::accept_or_decline());
}

}  // namespace sebaris::cli
