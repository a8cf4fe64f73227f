#include "auditor.hpp"

#include <algorithm>

#include "node.hpp"

namespace sebaris::server::simulation {
namespace {

using domain::Event;
using domain::Match;

/// An event that stops or charges the running clock has a `spent`.
std::optional<Millis> spent_in(const Event& event) {
    const auto read = [](const auto& change) -> std::optional<Millis> {
        if constexpr (requires { change.spent; }) return change.spent;
        return std::nullopt;
    };
    return std::visit(read, event.change);
}

bool is_action(const Event& event) {
    return std::holds_alternative<domain::Placed>(event.change) ||
           std::holds_alternative<domain::Chose>(event.change) ||
           std::holds_alternative<domain::Declared>(event.change) ||
           std::holds_alternative<domain::Proposed>(event.change);
}

std::ptrdiff_t stones_in(const Game& game) {
    return std::ssize(game.moves()) - std::ranges::count(game.moves(), Move::pass());
}

std::string kind_of(const Event& event) {
    if (const auto* ended = std::get_if<domain::Ended>(&event.change)) {
        return "ended by " + std::string(name_of(ended->reason));
    }
    const auto* declined = std::get_if<domain::Declined>(&event.change);
    if (declined != nullptr && declined->how == domain::OfferEnd::withdrawn) return "withdrawal";

    constexpr std::array kinds{"game",    "join",       "move",        "choice",
                               "offer",   "decline",    "takeback",    "end",
                               "rematch", "attendance", "declaration", "proposal"};
    return kinds.at(event.change.index());
}

/// The player is charged no more than the time that passed, and no less but for lag and outages.
void check_charge(Millis spent, Millis left, Instant from, Instant to,
                  std::span<const Instant> outages) {
    const auto graces = std::ranges::count_if(
        outages, [&](Instant each) { return each + Auditor::return_grace > from && each <= to; });
    const Millis forgiven = domain::max_lag_credit + (graces * Auditor::return_grace);

    require(spent >= 0ms && spent <= left, "a clock neither gains by a move nor goes below zero");
    require(spent <= to - from, "nobody is charged more time than has passed");
    require(spent >= std::min(to - from - forgiven, left), "thinking time is charged");
}

}  // namespace

void Auditor::audit(Node& node, Millis uptime) {
    Database& store = node.context().database;
    require(store.game_time().time_since_epoch() <= uptime, "game time stops with the server");
    if (!std::exchange(has_news_, false)) return;

    while (const auto id = database_.ask("SELECT CAST(id AS INTEGER) FROM games WHERE number = " +
                                         std::to_string(in_order_.size() + 1))) {
        in_order_.push_back(std::to_string(id));
    }

    // The newest games are the likeliest to have changed.
    const std::int64_t events = database_.ask("SELECT count(*) FROM events");
    for (auto game = in_order_.rbegin(); game != in_order_.rend() && events_ < events; ++game) {
        Record& record = games_[*game];
        for (const Event& event : node.read_log(*game, record.match.seq)) {
            take(*game, record, event, store.resumptions());
        }
    }
    require(events_ == events, "no stored event is lost");
    audit_totals();
    audit_tournaments();
}

void Auditor::take(const GameId& game, Record& record, const Event& event,
                   std::span<const Instant> outages) {
    const Match before = record.match;
    const Seat actor = before.game.seat_to_act();

    const bool ends = std::holds_alternative<domain::Ended>(event.change);
    require(!ends || !std::exchange(record.has_ended, true), "no game ends twice");
    require(record.log.empty() || record.log.back().at <= event.at, "game time never goes back");
    require(domain::apply(record.match, event), "every stored event is legal");
    const Match& match = record.match;

    if (const auto* placed = std::get_if<domain::Placed>(&event.change)) {
        record.placed.emplace(*before.sides[actor].player, before.game.ply(),
                              to_string(placed->move));
    }
    if (ends) check_ending(match);
    if (match.origin.is_binding()) {
        if (match.seq == 1) ++tournament_games_;
        if (ends) check_tournament_result(game, record, event.at, outages);
    }

    require(before.under_way || !match.under_way || stones_in(match.game) >= 2 ||
                match.game.due().step > 0,
            "passes do not get a game under way");

    if (match.terms.clock) check_clocks(record, before, event, outages);

    record.log.push_back(event);
    ++events_;
    ++counts_[kind_of(event)];
}

void Auditor::check_clocks(Record& record, const Match& before, const Event& event,
                           std::span<const Instant> outages) {
    const Match& match = record.match;
    const Seat actor = before.game.seat_to_act();
    const auto& clock = match.terms.clock;
    const auto spent = spent_in(event);
    if (!before.under_way) {
        record.time_left = {clock->initial, clock->initial};
        record.waiting_since = event.at;
    } else if (spent) {
        const Millis most = record.time_left[actor] / (before.is_house_bot_to_act() ? 10 : 1);
        check_charge(*spent, most, record.waiting_since, event.at, outages);
        record.time_left[actor] -= *spent;
        record.waiting_since = event.at;
        if (is_action(event) && match.game.seat_to_act() != actor) {
            record.time_left[actor] += clock->increment;
            if (match.game.ply() > before.game.ply()) record.earned.insert(before.game.ply());
        }
    }
    for (std::size_t ply = match.game.ply(); ply < before.game.ply(); ++ply) {
        if (record.earned.erase(ply) == 0) continue;

        Millis& left = record.time_left[before.game.seat_of_ply(ply)];
        left -= std::clamp<Millis>(left - 5s, 0s, clock->increment);
    }
    for (const Seat seat : domain::both_seats) {
        require(match.sides[seat].time_left == record.time_left[seat], "clocks add up");
    }
}

void Auditor::check_ending(const Match& match) {
    using enum domain::EndReason;
    const auto& [reason, winner, spent] = *match.end;

    if (match.terms.rated && match.under_way && reason != aborted) ++rated_games_;
    if (match.terms.is_slow()) {
        require(reason != abandoned, "a slow game is never claimed");
        ++counts_["slow game"];
    }
    if (match.servers_seat() && !match.computer) {
        require(winner == match.servers_seat() || (reason != timeout && reason != abandoned),
                "a house bot is never away, and never loses on time");
        ++counts_["game with a house bot"];
    }
}

void Auditor::audit_totals() const {
    require(database_.ask("SELECT sum(seq) FROM games") == events_, "event numbers have no gaps");

    require(database_.ask("SELECT sum(games) FROM ratings") == 2 * rated_games_,
            "each rated game changes two ratings, once");

    require(database_.ask(R"(
        WITH entries AS (
            SELECT player, points FROM ledger WHERE voided_at IS NULL
            UNION ALL
            SELECT player, -points FROM tallies WHERE period = 'all')
        SELECT count(*) FROM (SELECT 1 FROM entries GROUP BY player HAVING sum(points) != 0))") ==
                0,
            "totals equal the ledger");

    require(database_.ask(R"(
        SELECT count(*) - count(DISTINCT seed || moves) FROM results
        JOIN ledger ON result = number)") == 0,
            "a win pays once");

    require(database_.ask(R"(
        SELECT count(*) FROM (SELECT 1 FROM seats JOIN players ON id = player WHERE player > 0
                              GROUP BY game HAVING min(pupil) < max(pupil)))") == 0,
            "a pupil sits down with no outsider");
}

void Auditor::audit_history(Node& node) const {
    for (const auto& [game, record] : games_) {
        require(node.read_log(game, 0) == record.log, "a log only grows");
    }
    require(database_.ask(R"(
        SELECT count(*) FROM games
        WHERE seq != (SELECT max(seq) FROM events WHERE game = number))") == 0,
            "event numbers have no gaps");
}

void Auditor::check_acknowledged(const GameId& game, PlayerId player,
                                 const domain::Place& place) const {
    require(games_.at(game).placed.contains({player, place.ply, to_string(place.move)}),
            "an acknowledged move is on disk");
}

void Auditor::check_broadcast(const GameId& game, domain::Seq seq, const Event& event) const {
    require(seq <= length_of(game) && games_.at(game).log.at(seq - 1) == event,
            "nothing is broadcast before it is on disk");
}

domain::Seq Auditor::length_of(const GameId& game) const {
    const auto found = games_.find(game);
    return found == games_.end() ? 0 : found->second.match.seq;
}

bool Auditor::are_all_over() const {
    return std::ranges::all_of(games_, [](const auto& each) { return each.second.has_ended; });
}

}  // namespace sebaris::server::simulation
