#include "brain.hpp"

#include <cstdio>
#include <sstream>

#include <gmock/gmock.h>

namespace sebaris::pbrain {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::StartsWith;

constexpr const char* a_point = "[0-9]+,[0-9]+";

class Protocol : public ::testing::Test {
protected:
    Protocol() { send("INFO timeout_turn 10\nSTART 15"); }

    /// Everything that the brain answers to `lines`, joined by spaces.
    std::string send(const std::string& lines) {
        std::istringstream in(lines);
        std::string answers;
        for (std::string line; std::getline(in, line);) {
            if (const auto answer = brain_.answer(line)) answers += ' ' + *answer;
        }
        return answers.empty() ? answers : answers.substr(1);
    }

private:
    Brain brain_;
};

TEST_F(Protocol, StartsAgainOnEverySize) {
    for (int size = 5; size <= 22; ++size) {
        const std::string centre = std::to_string(size / 2);
        EXPECT_EQ(send("START " + std::to_string(size) + "\nBEGIN"), "OK " + centre + ',' + centre);
    }
    EXPECT_EQ(send("RESTART\nBEGIN"), "OK 11,11");
}

TEST_F(Protocol, TakesStonesInAnyOrderAndEitherLineEnding) {
    EXPECT_EQ(
        send("board\r\n0,0,2\r\n1,0,2\r\n2,0,2\r\n3,0,2\r\n9,9,1\r\n9,12,1\r\n12,9,1\r\nDONE\r"),
        "4,0");
}

TEST_F(Protocol, TakebackFreesThePoint) {
    EXPECT_EQ(send("BEGIN\nTURN 7,7"), "7,7 ERROR 7,7 is occupied");
    EXPECT_EQ(send("TAKEBACK 7,7\nTAKEBACK 7,7"), "OK ERROR 7,7 has no stone");
    EXPECT_THAT(send("TURN 7,7"), MatchesRegex(a_point));
}

TEST_F(Protocol, TheRuleDecidesWhetherSixWins) {
    const std::string six_or_block =
        "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\n9,12,2\nDONE";
    EXPECT_EQ(send(six_or_block), "3,0");
    EXPECT_EQ(send("INFO rule 1\n" + six_or_block), "4,9");
    EXPECT_EQ(send("INFO rule 4\n" + six_or_block), "4,9");

    // With one stone fewer the brain is White, for whom Renju counts six.
    EXPECT_EQ(send("BOARD\n14,14,2\n" + six_or_block.substr(6)), "3,0");
}

TEST_F(Protocol, PlaysEachCaseOfSwap2) {
    const std::string point = a_point;
    EXPECT_THAT(send("SWAP2BOARD\nDONE"), MatchesRegex(point + ' ' + point + ' ' + point));
    EXPECT_EQ(send("SWAP2BOARD\n7,7\n0,0\n8,8\nDONE"), "SWAP");
    EXPECT_THAT(send("SWAP2BOARD\n0,0\n7,7\n14,14\nDONE"), MatchesRegex(point));
    EXPECT_EQ(send("SWAP2BOARD\n7,7\n0,0\n8,8\n0,14\n8,7\nDONE"), "SWAP");
    EXPECT_THAT(send("SWAP2BOARD\n0,0\n7,7\n14,14\n8,8\n0,14\nDONE"), MatchesRegex(point));
    EXPECT_THAT(send("TURN 7,7"), HasSubstr("occupied"));
}

TEST_F(Protocol, NamesWhatIsWrongAndKeepsTheGame) {
    ASSERT_EQ(send("BEGIN"), "7,7");

    EXPECT_THAT(send("FLY"), StartsWith("UNKNOWN"));
    EXPECT_EQ(send("INFO colour blue\nINFO timeout_turn soon\nINFO\n\n"), "");
    for (const char* size : {"4", "23", "", "x", "4294967311"}) {
        EXPECT_EQ(send(std::string("START ") + size), "ERROR the size must be from 5 to 22");
    }
    EXPECT_EQ(send("RECTSTART 20,15"), "ERROR the board must be square");
    EXPECT_EQ(send("TURN 15,0"), "ERROR TURN needs x,y on the board");
    EXPECT_EQ(send("TURN -1"), "ERROR TURN needs x,y on the board");
    EXPECT_EQ(send("BOARD\n1,1,1\n1,1,2\nDONE"), "ERROR line 2 repeats 1,1");
    EXPECT_THAT(send("BOARD\n1,1,3\nDONE"), StartsWith("ERROR line 1 needs"));
    EXPECT_THAT(send("SWAP2BOARD\n1,1\nDONE"), HasSubstr("0, 3 or 5"));
    EXPECT_THAT(send("INFO rule 8\nTURN 1,1\nINFO rule 0"), HasSubstr("the rule must be"));
    EXPECT_THAT(send("INFO max_memory 9\nTURN 1,1\nINFO max_memory 0"), HasSubstr("max_memory"));

    EXPECT_EQ(send("TAKEBACK 7,7"), "OK");
    EXPECT_EQ(Brain().answer("BEGIN"), "ERROR START must come first");
}

TEST_F(Protocol, PlaysOnSeveralThreadsAndAtALevel) {
    EXPECT_THAT(send("INFO thread_num 3\nTURN 7,7"), MatchesRegex(a_point));
    EXPECT_THAT(send("INFO level easy\nTURN 0,0"), MatchesRegex(a_point));
}

TEST(Limits, TheMatchTimeDoesNotUndoTheTimeLeft) {
    Limits limits;
    limits.set("time_left", "160");
    limits.set("timeout_match", "180000");
    limits.set("timeout_match", "180000");

    EXPECT_LE(limits.time_for_move(), 10ms);
}

TEST(Limits, AMoveStaysWithinTheTurnAndAShareOfTheMatch) {
    Limits limits;
    limits.set("timeout_turn", "1000");
    EXPECT_GT(limits.time_for_move(), 900ms);
    EXPECT_LT(limits.time_for_move(), 1000ms);

    // Even a game that fills the largest board fits in the match.
    limits.set("timeout_match", "3000");
    auto used = 0ms;
    for (int move = 0; move < 242; ++move) {
        used += limits.time_for_move();
        limits.spend(limits.time_for_move());
    }
    EXPECT_GT(used, 2000ms);
    EXPECT_LT(used, 3000ms);

    limits.set("time_left", "-5");
    EXPECT_EQ(limits.time_for_move(), 0ms);
}

TEST(Limits, TheTableAndTheThreadsFitInTheMemory) {
    Limits limits;
    limits.set("max_memory", "20000000");
    limits.set("thread_num", "1000");

    EXPECT_EQ(limits.threads(), 2);
    EXPECT_LT(limits.table_bytes(), 10'000'000);
}

TEST(Program, AnswersCommandsThatAllArriveAtOnceAndNoneAfterEnd) {
    const std::string command =
        R"(printf 'START 20\r\nINFO timeout_turn 20\nBEGIN\nTURN 0,0\nABOUT\nEND\nABOUT\n' | ')" PBRAIN_PATH
        "'";
    // NOLINTNEXTLINE(*-env33-c, *-command-processor): a pipe from a shell is what is being tested.
    FILE* const pipe = popen(command.c_str(), "r");
    ASSERT_NE(pipe, nullptr);

    std::vector<std::string> lines;
    for (std::array<char, 200> line{}; std::fgets(line.data(), line.size(), pipe) != nullptr;) {
        lines.emplace_back(line.data());
    }
    EXPECT_EQ(pclose(pipe), 0);
    EXPECT_THAT(lines, ElementsAre("OK\n", "10,10\n", MatchesRegex(std::string(a_point) + '\n'),
                                   StartsWith(R"(name="Sebaris", version=")")));
}

}  // namespace
}  // namespace sebaris::pbrain
