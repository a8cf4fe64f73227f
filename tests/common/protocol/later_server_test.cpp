// What a client makes of messages from a later server, which hold things that it does not know.
#include <gtest/gtest.h>

#include "sebaris/protocol/lobby.hpp"

namespace sebaris::protocol {
namespace {

using Wanted = std::variant<event::State, event::Lobby>;

Result<std::optional<Wanted>, Malformed> hear(std::string_view json) {
    const auto envelope = EventEnvelope::open(json);
    if (!envelope) return envelope.error();
    return envelope->one_of<Wanted>();
}

/// `json`, with the first `old` in it replaced.
std::string with(std::string json, std::string_view old, std::string_view later) {
    return json.replace(json.find(old), old.size(), later);
}

std::string lobby_of_three() {
    event::Lobby lobby;
    lobby.seeks = {{.seek = "a"}, {.seek = "b"}, {.seek = "c"}};
    lobby.seeks[0].opening = Opening::swap2;
    lobby.seeks[1].clock = {60, 1};
    lobby.games = {{.game = "g"}};
    return encode(lobby);
}

std::string seeks_in(const Lobby& lobby) {
    std::string ids;
    for (const LobbySeek& seek : lobby.seeks) {
        ids += seek.seek;
    }
    return ids;
}

std::string state_with_clock() {
    event::State state;
    state.game = "g";
    state.clock = {60, 1};
    state.choices = {Choice::place_two};
    state.offers = {{What::draw}, {What::rematch}};
    return encode(state);
}

constexpr std::string_view known_clock = R"({"initial_s":60,"increment_s":1})";
constexpr std::string_view later_clock = R"({"moons":2})";

TEST(LaterServer, AnUnknownEventIsNoError) {
    EXPECT_FALSE(hear(R"({"type":"fireworks"})")->has_value());
}

TEST(LaterServer, AnEntryWithAnUnknownValueIsLeftOut) {
    const auto lobby = std::get<event::Lobby>(**hear(with(lobby_of_three(), "swap2", "yamaguchi")));

    EXPECT_EQ(seeks_in(lobby), "bc");
    EXPECT_EQ(lobby.games.size(), 1);
}

TEST(LaterServer, AnEntryWithAnUnknownShapeIsLeftOut) {
    const std::string json = with(lobby_of_three(), known_clock, later_clock);

    EXPECT_EQ(seeks_in(*decode_answer<Lobby>(json)), "ac");
}

TEST(LaterServer, AStrictReaderLeavesNothingOut) {
    const auto lobby = from_json<Lobby>(with(lobby_of_three(), known_clock, later_clock));

    EXPECT_EQ(lobby.error().cause, R"("seeks.clock.initial_s" is missing; it must be an integer)");
}

TEST(LaterServer, AGameKeepsTheOffersThatCanBeRead) {
    const auto state = decode<event::State>(with(state_with_clock(), "draw", "adjourn"));

    ASSERT_EQ(state->offers.size(), 1);
    EXPECT_EQ(state->offers[0].what, What::rematch);
}

TEST(LaterServer, AGameThatCannotBeReadIsUnfamiliarAndStillNamed) {
    for (const std::string& json : {with(state_with_clock(), R"("free")", R"("yamaguchi")"),
                                    with(state_with_clock(), R"("play")", R"("ponder")"),
                                    with(state_with_clock(), "place_two", "place_nine"),
                                    with(state_with_clock(), known_clock, later_clock)}) {
        EXPECT_TRUE(hear(json).error().is_unfamiliar) << json;
        EXPECT_TRUE(decode_answer<GameState>(json).error().is_unfamiliar) << json;
        EXPECT_EQ(EventEnvelope::open(json)->body<AboutGame>()->game, "g");
    }
}

TEST(LaterServer, ABrokenMessageIsNotUnfamiliar) {
    for (const std::string& json :
         {std::string("<html>"), std::string("{}"), std::string(R"({"type":"state"})"),
          with(state_with_clock(), R"("free")", "7"),
          with(state_with_clock(), R"("moves":[])", R"("moves":["h8",null])"),
          with(lobby_of_three(), "seeks", "wishes")}) {
        EXPECT_FALSE(hear(json).error().is_unfamiliar) << json;
    }
}

}  // namespace
}  // namespace sebaris::protocol
