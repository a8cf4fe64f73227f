#include <gtest/gtest.h>

#include "sebaris/protocol/accounts.hpp"
#include "sebaris/protocol/lobby.hpp"
#include "sebaris/protocol/server.hpp"
#include "sebaris/testing/boards.hpp"

namespace sebaris::protocol {
namespace {

template <typename Command = command::Ping>
std::string cause_of(std::string_view json) {
    const auto envelope = Envelope::open(json);
    if (!envelope) return envelope.error().cause;

    const auto command = envelope->body<Command>();
    return command ? "none" : command.error().cause;
}

template <typename Command>
std::string rewritten(std::string_view json) {
    const Envelope envelope = *Envelope::open(json);
    EXPECT_EQ(envelope.type(), Command::type);
    return encode(envelope.id(), *envelope.body<Command>());
}

TEST(Commands, ReadBackAsTheyWereWritten) {
    const std::string move = R"({"type":"move","id":7,"game":"g","ply":0,"at":"h8"})";
    const std::string hello = R"({"type":"hello","id":"a \"quoted\" 五\n"})";
    const std::string seek =
        R"({"type":"seek","id":1,"rule":"renju","clock":{"initial_s":60,"increment_s":1}})";

    EXPECT_EQ(rewritten<command::Move>(move), move);
    EXPECT_EQ(rewritten<command::Hello>(hello), hello);
    EXPECT_EQ(rewritten<command::Seek>(seek), seek);
}

TEST(Commands, ASlowClockHasOnlyItsDays) {
    const std::string seek = R"({"type":"seek","id":1,"clock":{"days":3}})";

    EXPECT_EQ(rewritten<command::Seek>(seek), seek);
    EXPECT_EQ(cause_of<command::Seek>(R"({"type":"seek","id":1,"clock":{"days":"3"}})"),
              R"("clock.days" must be an integer)");
}

TEST(Commands, IgnoreUnknownFieldsAndTakeNullForMissing) {
    const auto text =
        rewritten<command::Create>(R"({"type":"create","id":1,"clock":null,"later":[{}]})");

    EXPECT_EQ(text, R"({"type":"create","id":1})");
}

TEST(Commands, AWrongFieldIsNamed) {
    EXPECT_EQ(cause_of<command::Join>(R"({"type":"join","id":1})"),
              R"("game" is missing; it must be a string)");
    EXPECT_EQ(cause_of<command::Move>(R"({"type":"move","id":1,"game":"g","ply":"0","at":"h8"})"),
              R"("ply" must be an integer)");
    EXPECT_EQ(cause_of<command::Move>(R"({"type":"move","id":1,"game":"g","ply":-1,"at":"h8"})"),
              R"("ply" must be from 0 to 4294967295)");
    EXPECT_EQ(cause_of<command::Seek>(
                  R"({"type":"seek","id":1,"clock":{"initial_s":1.5,"increment_s":0}})"),
              R"("clock.initial_s" must be an integer)");
    EXPECT_EQ(cause_of<command::Seek>(R"({"type":"seek","id":1,"rule":"go"})"),
              R"("rule" must be one of freestyle, standard, renju)");
    EXPECT_EQ(cause_of<command::Watch>(
                  R"({"type":"watch","id":1,"game":"g","since":9223372036854775808})"),
              R"("since" must be from -9223372036854775808 to 9223372036854775807)");
    EXPECT_EQ(cause_of(R"({"id":1})"), R"("type" is missing; it must be a string)");
}

TEST(Commands, ARefusalKeepsTheIdIfThereIsOne) {
    EXPECT_EQ(Envelope::open(R"({"type":"dance","id":"x"})")->unknown_type().id, CommandId("x"));
    EXPECT_EQ(Envelope::open(R"({"type":5,"id":"x"})").error().id, CommandId("x"));
    EXPECT_EQ(Envelope::open(R"({"type":"join","id":2})")->body<command::Join>().error().id,
              CommandId(2));
    EXPECT_EQ(Envelope::open(R"({"type":"ping","id":[]})").error().id, CommandId());
    EXPECT_EQ(Envelope::open(R"({"type":"ping"})").error().id, CommandId());
}

TEST(Json, BadTextIsRefusedWithoutBeingQuoted) {
    EXPECT_EQ(cause_of(R"({"token":secret})"), "malformed JSON at byte 10");
    EXPECT_EQ(cause_of("{\"a\":\"\xff\"}"), "malformed JSON at byte 7");
    EXPECT_EQ(cause_of("[]"), "expected a JSON object");
    EXPECT_EQ(cause_of(R"({"a":1e999})"), "a JSON number is too large");
    EXPECT_EQ(cause_of(std::string(10'000, '[')), "JSON nested deeper than 16 levels");
}

TEST(Json, BracketsInAStringAreNotDepth) {
    EXPECT_EQ(cause_of(R"({"type":"ping","id":"\"[[[[[[[[[[[[[[[[[[[[\\"})"), "none");
}

TEST(Json, BytesThatAreNotUtf8NeverLeave) {
    EXPECT_EQ(to_json(Health{"a\xff\x1b"}), "{\"status\":\"a\uFFFD\\u001b\"}");
}

TEST(Json, ASeedTakesAllOfThirtyTwoBits) {
    const auto win = [](const std::string& seed) {
        return from_json<Win>(R"({"edition":1,"level":"easy","color":"black","moves":[],"seed":)" +
                              seed + "}");
    };

    EXPECT_EQ(win("4294967295")->seed, 4'294'967'295U);
    EXPECT_FALSE(win("4294967296"));
}

TEST(Events, SpellOutTheirNullsWhileAnswersDoNot) {
    EXPECT_EQ(encode(event::Moved{{"g"}, 3, 0, testing::point("h8"), Color::white, Phase::play, 0}),
              R"({"type":"moved","game":"g","seq":3,"ply":0,"at":"h8","turn":"white",)"
              R"("phase":"play","step":0,"forbidden":[],"clocks":null,"abort_in_ms":null})");
    EXPECT_EQ(encode(event::Ok{.id = 1}), R"({"type":"ok","id":1})");
    EXPECT_EQ(encode(event::Error{.code = "c"}),
              R"({"type":"error","id":null,"code":"c","message":""})");
}

TEST(Events, AStateReadsBack) {
    event::State state;
    state.moves = testing::moves("h8 pass");
    state.offers = {{What::draw, Color::white, 4}};
    state.result = {Color::black, "five", testing::points("a1 a2")};

    EXPECT_EQ(encode(*decode<event::State>(encode(state))), encode(state));
}

TEST(Events, OneOfAnotherTypeIsNotTakenForIt) {
    const auto event = decode<event::Started>(encode(event::ChallengeEnded{{"g"}}));

    EXPECT_EQ(event.error().cause, R"("type" must be started)");
}

}  // namespace
}  // namespace sebaris::protocol
