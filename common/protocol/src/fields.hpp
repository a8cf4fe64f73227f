// Visits the fields of a struct that BOOST_DESCRIBE_STRUCT lists. A field's name is its JSON key.
#pragma once

#include <optional>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

#include "sebaris/protocol/commands.hpp"

namespace sebaris::protocol {

template <typename T>
concept Described = boost::describe::has_describe_members<T>::value;

template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <typename T>
concept Vector = std::same_as<T, std::vector<typename T::value_type>>;

/// Calls `visit(key, field)` for each field, those of base classes first.
template <typename Struct, typename Visit>
void for_each_field(Struct& value, Visit visit) {
    constexpr unsigned all = boost::describe::mod_public | boost::describe::mod_inherited;
    using Fields = boost::describe::describe_members<std::remove_const_t<Struct>, all>;
    boost::mp11::mp_for_each<Fields>([&](auto field) { visit(field.name, value.*field.pointer); });
}

BOOST_DESCRIBE_STRUCT(AboutGame, (), (game))
BOOST_DESCRIBE_STRUCT(TimeControl, (), (initial_s, increment_s))
BOOST_DESCRIBE_STRUCT(Terms, (), (rule, opening, clock, rated))
BOOST_DESCRIBE_STRUCT(Clocks, (), (black_ms, white_ms, running, grace_ms))
BOOST_DESCRIBE_STRUCT(StandingOffer, (), (what, by, seq))
BOOST_DESCRIBE_STRUCT(GameResult, (), (winner, reason, line))
BOOST_DESCRIBE_STRUCT(SeatRating, (), (rating, provisional, change))
BOOST_DESCRIBE_STRUCT(SeatRatings, (), (black, white))
BOOST_DESCRIBE_STRUCT(HostedComputer, (), (level, color, edition, seed))
BOOST_DESCRIBE_STRUCT(Award, (), (id, status, points, reason))
BOOST_DESCRIBE_STRUCT(GameState, (Terms),
                      (game, seq, status, black, white, invited, moves, choices, turn, phase,
                       forbidden, offers, takebacks, clocks, abort_in_ms, result, ratings, computer,
                       award, rematch, created_at))
BOOST_DESCRIBE_STRUCT(LobbySeek, (Terms), (seek, name, bot, rating, provisional))
BOOST_DESCRIBE_STRUCT(LobbyGame, (Terms), (game, black, white, ratings))
BOOST_DESCRIBE_STRUCT(Lobby, (), (seeks, games))

}  // namespace sebaris::protocol
