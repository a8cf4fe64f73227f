#include "brain.hpp"

#include <cstdio>
#include <sstream>
#include <string_view>

#include <gmock/gmock.h>

namespace sebaris::pbrain {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::StartsWith;

constexpr const char* a_point = "[0-9]+,[0-9]+";
constexpr bool is_sanitized = !std::string_view(SEBARIS_SANITIZERS).empty();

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

TEST_F(Protocol, YixinBoardSetsUpAPositionWithNoAnswerAndIsToldWhatIsForbidden) {
    const std::string double_three =
        "start 15 15\nyxboard\n9,3,1\n0,0,2\n11,3,1\n0,2,2\n10,2,1\n0,4,2\n10,4,1\n0,6,2\ndone\n";

    EXPECT_EQ(send(double_three + "yxshowforbid"), "OK FORBID .");
    EXPECT_EQ(send("INFO rule 2\n" + double_three + "yxshowforbid"), "OK FORBID 1003.");
    EXPECT_EQ(send("yxstop\nTURN 9,3"), "ERROR 9,3 is occupied");
    EXPECT_EQ(send("yxboard\n1,1,1\n1,1,2\ndone"), "ERROR line 2 repeats 1,1");
    EXPECT_EQ(send("start 15 20"), "ERROR the board must be square");
}

TEST_F(Protocol, YixinBoardsLimitsEndAMoveThatHasADayForItself) {
    send("INFO max_memory 20000000\nINFO timeout_turn 86400000");

    EXPECT_THAT(send("INFO time_left 0\nstart 15 15\nTURN 7,7"), MatchesRegex("OK [0-9,]+"));
    EXPECT_THAT(send("INFO max_node 500\nSTART 15\nTURN 7,7"), MatchesRegex("OK [0-9,]+"));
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

TEST(Limits, TimeIsSavedAndSpentOnlyWhereTheMatchIsTheLimit) {
    Limits limits;
    limits.set("timeout_turn", "1000");
    EXPECT_EQ(limits.time_for_move(10), limits.time_for_move(400));

    limits.set("timeout_match", "3280");
    EXPECT_EQ(limits.time_for_move(50), 100ms);
    EXPECT_EQ(limits.time_for_move(400), 800ms);
    EXPECT_LT(limits.time_for_move(900), 1000ms);
}

TEST(Limits, TheTableAndTheThreadsFitInTheMemory) {
    Limits limits;
    limits.set("max_memory", "20000000");
    limits.set("thread_num", "1000");

    EXPECT_EQ(limits.threads(), 2);
    EXPECT_LT(limits.table_bytes(), 10'000'000);
}

/// What the program prints for `input`, in a shell that has first run `preparation`.
std::vector<std::string> answers_to(const std::string& input, const std::string& preparation = "") {
    const std::string command = preparation + "\nprintf '" + input + "' | '" PBRAIN_PATH "'";
    // NOLINTNEXTLINE(*-env33-c, *-command-processor): a pipe from a shell is what is being tested.
    FILE* const pipe = popen(command.c_str(), "r");
    if (pipe == nullptr) return {};

    std::vector<std::string> lines;
    for (std::array<char, 200> line{}; std::fgets(line.data(), line.size(), pipe) != nullptr;) {
        lines.emplace_back(line.data());
    }
    EXPECT_EQ(pclose(pipe), 0);
    return lines;
}

auto is_a_move() {
    return MatchesRegex(std::string(a_point) + '\n');
}

TEST(Program, AnswersCommandsThatAllArriveAtOnceAndNoneAfterEnd) {
    EXPECT_THAT(
        answers_to("START 20\r\nINFO timeout_turn 20\nBEGIN\nTURN 0,0\nABOUT\nEND\nABOUT\n"),
        ElementsAre("OK\n", "10,10\n", is_a_move(), StartsWith(R"(name="Sebaris", version=")")));
}

TEST(Program, MovesAtOnceWhenToldToStop) {
    const std::string a_day = "INFO max_memory 20000000\nINFO timeout_turn 86400000\n";

    EXPECT_THAT(answers_to(a_day + "START 15\nTURN 7,7\nyxstop\n"),
                ElementsAre("OK\n", is_a_move()));
}

TEST(Program, PlaysInTheLeastMemoryAndInEachAmountAboveIt) {
    if (is_sanitized) GTEST_SKIP() << "A sanitizer maps terabytes.";

    for (int mebibytes = 9; mebibytes <= 20; ++mebibytes) {
        const std::string cap = "ulimit -v " + std::to_string(mebibytes * 1024);
        EXPECT_THAT(answers_to("INFO max_node 5000\nSTART 15\nTURN 7,7\nTURN 0,0\n", cap),
                    ElementsAre("OK\n", is_a_move(), is_a_move()))
            << cap;
    }
}

TEST(Program, PlaysOnSixtyFourThreadsUnderAMemoryCap) {
    if (is_sanitized) GTEST_SKIP() << "A sanitizer maps terabytes.";

    const std::string moves =
        "INFO thread_num 64\nINFO timeout_turn 50\nSTART 15\nTURN 7,7\nTURN 0,0\n";
    for (const int kibibytes : {15'360, 17'408, 40'000, 340'000}) {
        const std::string cap = "ulimit -v " + std::to_string(kibibytes);
        const std::string told = "INFO max_memory " + std::to_string(kibibytes * 1024) + '\n';

        EXPECT_THAT(answers_to(moves, cap), ElementsAre("OK\n", is_a_move(), is_a_move()));
        EXPECT_THAT(answers_to(told + moves, cap), ElementsAre("OK\n", is_a_move(), is_a_move()));
    }
}

}  // namespace
}  // namespace sebaris::pbrain
