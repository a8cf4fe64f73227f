#include "sebaris/games/describe.hpp"

namespace sebaris::server::games {
namespace {

using domain::Match;

/// The API's value of the same name.
template <Named To>
To renamed(Named auto value) {
    return *from_name<To>(name_of(value));
}

std::optional<std::string> name_at(const Match& match, const GameCard& card, Color color) {
    const Seat seat = match.game.seat_of(color);
    const auto player = match.sides[seat].player;

    if (!player) return std::nullopt;
    if (player != PlayerId::computer) return card.seats[seat].name;
    return "Computer~" + std::string(name_of(match.computer->level));
}

std::optional<bool> is_bot_at(const Match& match, const GameCard& card, Color color) {
    if (!name_at(match, card, color)) return std::nullopt;

    const Seat seat = match.game.seat_of(color);
    return match.servers_seat() == seat || card.seats[seat].bot;
}

protocol::SeatRatings ratings_of(const Match& match, const GameCard& card) {
    const auto rating_at = [&](Color color) -> std::optional<protocol::SeatRating> {
        const auto& rating = card.seats[match.game.seat_of(color)].rating;
        if (!rating || !match.is_full()) return std::nullopt;
        return {{rating->rating, rating->provisional, match.end ? rating->change : std::nullopt}};
    };
    return {.black = rating_at(Color::black), .white = rating_at(Color::white)};
}

std::optional<protocol::Clocks> clocks_of(const GameView& view) {
    const auto reading = domain::read_clocks(view.match, view.moment);
    if (!reading) return std::nullopt;

    const Game& game = view.match.game;
    protocol::Clocks clocks{.black_ms = reading->left[game.seat_of(Color::black)].count(),
                            .white_ms = reading->left[game.seat_of(Color::white)].count(),
                            .grace_ms = reading->grace.count()};
    if (reading->running) clocks.running = game.color_of(*reading->running);
    return clocks;
}

std::optional<std::int64_t> abort_in_ms(const GameView& view) {
    const auto wait = domain::time_to_abort(view.match, view.moment);
    return wait ? std::optional(wait->count()) : std::nullopt;
}

std::optional<std::vector<Color>> awaited_in(const Match& match) {
    if (!match.awaits_someone()) return std::nullopt;

    std::vector<Color> awaited;
    for (const Color color : {Color::black, Color::white}) {
        if (match.awaits(match.game.seat_of(color))) awaited.push_back(color);
    }
    return awaited;
}

protocol::StandingOffer offer_in(const Match& match, const domain::StandingOffer& offer) {
    return {renamed<protocol::What>(offer.kind), match.game.color_of(offer.by), offer.seq};
}

protocol::GameResult result_of(const Match& match) {
    protocol::GameResult result{.reason = std::string(name_of(match.end->reason))};
    if (match.end->winner) result.winner = match.game.color_of(*match.end->winner);
    if (match.game.outcome()) result.line = match.game.outcome()->line;
    return result;
}

std::optional<protocol::HostedComputer> computer_of(const Match& match) {
    if (!match.computer) return std::nullopt;

    // Whoever knew the seed could rehearse the game.
    return {{.level = match.computer->level,
             .color = match.game.color_of(*match.seat_of(PlayerId::computer)),
             .edition = match.computer->edition,
             .seed = match.end ? std::optional(match.computer->seed) : std::nullopt}};
}

std::optional<protocol::Award> award_of(const GameView& view) {
    if (!view.match.end || !view.card.award) return std::nullopt;
    return describe(*view.card.award);
}

protocol::event::Moved moved(const GameView& view, Move move) {
    const Game& game = view.match.game;
    return {{view.id},
            view.match.seq,
            static_cast<std::uint32_t>(game.ply() - 1),
            move,
            game.color_of(game.seat_to_act()),
            game.phase(),
            static_cast<std::uint32_t>(game.due().step),
            game.forbidden_points(),
            clocks_of(view),
            abort_in_ms(view)};
}

protocol::event::Ended ended(const GameView& view) {
    const Match& match = view.match;
    return {{view.id},
            result_of(match),
            match.seq,
            clocks_of(view),
            ratings_of(match, view.card),
            computer_of(match),
            award_of(view)};
}

}  // namespace

domain::Terms terms_of(const protocol::AskedTerms& asked) {
    domain::Terms terms{.rule = asked.rule.value_or(Rule::freestyle),
                        .opening = asked.opening.value_or(Opening::free),
                        .rated = asked.rated.value_or(false)};
    if (!asked.clock) return terms;

    // Days with seconds give both kinds of clock, which `has_valid_time` then refuses.
    const auto [initial_s, increment_s, days] = *asked.clock;
    terms.days = days;
    if (days == 0 || initial_s != 0 || increment_s != 0) {
        terms.clock = {std::chrono::seconds(initial_s), std::chrono::seconds(increment_s)};
    }
    return terms;
}

protocol::Terms describe(const domain::Terms& terms) {
    protocol::Terms shown{.rule = terms.rule, .opening = terms.opening, .rated = terms.rated};
    if (terms.is_slow()) {
        shown.clock = {.days = terms.days};
    } else if (terms.clock) {
        shown.clock = {.initial_s = static_cast<int>(terms.clock->initial.count()),
                       .increment_s = static_cast<int>(terms.clock->increment.count())};
    }
    return shown;
}

protocol::Award describe(const domain::Verdict& verdict) {
    protocol::Award award{verdict.id, std::string(name_of(verdict.status)), verdict.points};
    if (verdict.reason) award.reason = name_of(*verdict.reason);
    return award;
}

protocol::GameState describe(const GameView& game) {
    const Match& match = game.match;

    protocol::GameState state{describe(match.terms)};
    state.game = game.id;
    state.seq = match.seq;
    state.status = renamed<protocol::Status>(match.status);
    state.created_at = text_of(match.created_at);

    state.black = name_at(match, game.card, Color::black);
    state.white = name_at(match, game.card, Color::white);
    state.black_id = game.card.seats[match.game.seat_of(Color::black)].public_id;
    state.white_id = game.card.seats[match.game.seat_of(Color::white)].public_id;
    state.black_bot = is_bot_at(match, game.card, Color::black);
    state.white_bot = is_bot_at(match, game.card, Color::white);
    if (match.status == domain::Status::waiting) state.invited = game.card.invited_name;
    state.ratings = ratings_of(match, game.card);
    state.computer = computer_of(match);

    state.moves = match.game.moves();
    state.choices = match.game.choices();
    state.step = static_cast<std::uint32_t>(match.game.due().step);
    state.declared = match.game.decisions().declared;
    state.proposed = match.game.decisions().proposed;
    state.turn = match.game.color_of(match.game.seat_to_act());
    state.phase = match.game.phase();
    if (!match.end) state.forbidden = match.game.forbidden_points();
    state.clocks = clocks_of(game);
    state.abort_in_ms = abort_in_ms(game);
    state.awaited = awaited_in(match);

    state.takebacks = match.takebacks;
    for (const domain::StandingOffer& offer : match.offers) {
        state.offers.push_back(offer_in(match, offer));
    }
    if (const auto& closed = match.closed_offer) {
        state.closed_offer = {offer_in(match, closed->offer), std::string(name_of(closed->how))};
    }

    if (match.end) state.result = result_of(match);
    state.award = award_of(game);
    state.rematch = match.rematch;
    if (match.origin.kind == domain::Origin::Kind::tournament) state.tournament = match.origin.id;
    return state;
}

std::vector<protocol::GameState> describe(const std::vector<GameSnapshot>& games,
                                          const domain::Moment& moment) {
    std::vector<protocol::GameState> states;
    states.reserve(games.size());
    for (const GameSnapshot& game : games) {
        states.push_back(describe(game.at(moment)));
    }
    return states;
}

std::string encode(const GameView& game, const domain::Event& event) {
    if (const auto* placed = std::get_if<domain::Placed>(&event.change)) {
        return protocol::encode(moved(game, placed->move));
    }
    if (std::holds_alternative<domain::Ended>(event.change)) return protocol::encode(ended(game));
    return protocol::encode(protocol::event::State{describe(game)});
}

protocol::event::Clock describe_clock(const GameView& game) {
    return {{game.id}, clocks_of(game), abort_in_ms(game)};
}

protocol::event::Challenge describe_challenge(const GameView& game) {
    const Color theirs = game.match.sides.first.player ? Color::black : Color::white;
    return {{game.id},
            describe(game.match.terms),
            name_at(game.match, game.card, theirs).value_or(""),
            opposite(theirs)};
}

protocol::LobbyGame describe_in_lobby(const GameSnapshot& game) {
    const auto& [id, match, card] = game;
    return {describe(match.terms),
            id,
            name_at(match, card, Color::black),
            name_at(match, card, Color::white),
            ratings_of(match, card),
            is_bot_at(match, card, Color::black),
            is_bot_at(match, card, Color::white)};
}

}  // namespace sebaris::server::games
