#include <cstdlib>
#include <fstream>
#include <thread>

#include <gmock/gmock.h>

#include "sebaris/cli/device/ownership.hpp"
#include "sebaris/testing/boards.hpp"

namespace sebaris::cli {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

constexpr std::string_view black_wins = "a1 o1 a2 o3 a3 o5 a4 o7 a5";
const Owner ana{.server = "http://localhost:1", .name = "ana", .id = "a"};

LocalGame against(Level level, std::string_view moves, Seat computer = Seat::second,
                  Variant variant = {}) {
    LocalGame local = LocalGame::begin(
        variant, Opponent{.computer = {.level = level, .seed = UINT32_MAX}, .seat = computer});
    local.game = testing::game_after(moves, variant);
    return local;
}

TEST(LocalGame, OnlyAPlainWinOverARankedLevelEarnsPoints) {
    EXPECT_EQ(against(Level::easy, black_wins).points(), 10);
    EXPECT_EQ(against(Level::expert, black_wins).points(), 100);
    EXPECT_EQ(against(Level::master, black_wins).points(), 0);
    EXPECT_EQ(against(Level::easy, black_wins, Seat::first).points(), 0);
    EXPECT_EQ(against(Level::easy, black_wins, Seat::second, {.rule = Rule::standard}).points(), 0);
    EXPECT_EQ(against(Level::easy, "h8").points(), 0);
}

TEST(LocalGame, UndoTakesBackTheComputersReplyTooAndEndsTheStake) {
    LocalGame local = against(Level::normal, "h8 i9 h9 h10");
    local.undo();

    EXPECT_EQ(local.game.moves(), testing::moves("h8 i9"));
    EXPECT_EQ(local.stake(), 0);
}

TEST(LocalGame, NeitherTheComputersFirstStoneNorAPaidWinCanBeUndone) {
    EXPECT_FALSE(against(Level::easy, "h8", Seat::first).can_undo());
    EXPECT_FALSE(against(Level::easy, black_wins).can_undo());
    EXPECT_TRUE(against(Level::easy, black_wins, Seat::first).can_undo());
}

TEST(LocalGame, ThePlayersColourFollowsTheSwap2Choice) {
    LocalGame local = against(Level::easy, "h8 i9 j8", Seat::second, {.opening = Opening::swap2});
    ASSERT_TRUE(local.is_computers_turn());
    ASSERT_TRUE(local.game.choose(Choice::black));

    EXPECT_EQ(local.player_color(), Color::white);
    local.resign();
    EXPECT_EQ(local.winner(), Color::black);
}

class Device : public ::testing::Test {
protected:
    void TearDown() override { fs::remove_all(folder); }

    static Path new_folder() {
        std::string name = fs::temp_directory_path() / "sebaris-XXXXXX";
        return ::mkdtemp(name.data());
    }

    Path file_of(const char* shelf, const LocalGame& local) const {
        return folder / shelf / (local.id + ".json");
    }

    Path folder = new_folder();
    std::vector<std::string> warnings;
    Home home{.config = folder, .data = folder, .warn = [this](const std::string& text) {
                  warnings.push_back(text);
              }};
    Archive archive{home};
};

TEST_F(Device, ASavedGameComesBackWhole) {
    LocalGame local = against(Level::expert, "h8 i9 j8", Seat::first,
                              {.rule = Rule::renju, .opening = Opening::swap2});
    ASSERT_TRUE(local.game.choose(Choice::place_two));
    local.owner = ana;
    ASSERT_TRUE(archive.store(local));

    const auto saved = archive.saved();
    ASSERT_THAT(saved, SizeIs(1));
    EXPECT_EQ(saved[0].game, local.game);
    EXPECT_EQ(saved[0].owner, ana);
    EXPECT_EQ(saved[0].opponent->computer.seed, UINT32_MAX);
    EXPECT_EQ(saved[0].opponent->seat, Seat::first);
}

TEST_F(Device, AReservedGameIsOfferedToNobodyElse) {
    const LocalGame local = against(Level::easy, "h8");
    ASSERT_TRUE(archive.store(local));

    auto reservation = archive.reserve(local.id);
    EXPECT_THAT(archive.saved(), IsEmpty());
    EXPECT_FALSE(archive.reserve(local.id));

    reservation.reset();
    EXPECT_THAT(archive.saved(), SizeIs(1));
}

TEST_F(Device, AWinLeavesTheQueueWithItsVerdict) {
    const LocalGame win = against(Level::easy, black_wins);
    ASSERT_TRUE(archive.store(win));
    ASSERT_THAT(archive.queue(), SizeIs(1));

    const auto reject = [](LocalGame& local) { local.verdict = {"rejected", 0, "duplicate"}; };
    EXPECT_TRUE(archive.amend(win.id, reject)->has_value());
    EXPECT_FALSE(archive.amend(win.id, reject)->has_value());

    EXPECT_THAT(archive.queue(), IsEmpty());
    EXPECT_EQ(archive.finished().at(0).points(), 0);
}

TEST_F(Device, TheCopyThatACrashLeftBehindDoesNotCount) {
    LocalGame local = against(Level::easy, "a1 o1 a2 o3 a3 o5 a4 o7");
    ASSERT_TRUE(archive.store(local));
    fs::copy(file_of("saved", local), folder / "copy");

    ASSERT_TRUE(local.game.play(testing::point("a5")));
    ASSERT_TRUE(archive.store(local));
    fs::copy(folder / "copy", file_of("saved", local));

    EXPECT_THAT(archive.saved(), IsEmpty());
    EXPECT_THAT(archive.queue(), SizeIs(1));
}

TEST_F(Device, EveryTruncationOfAFileIsSetAsideUnchanged) {
    const LocalGame win = against(Level::easy, black_wins);
    ASSERT_TRUE(archive.store(win));
    const std::string whole = **read_file(file_of("queue", win));
    const Path aside = file_of("queue", win).string() + ".damaged";

    for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
        std::ofstream(file_of("queue", win)) << whole.substr(0, length);
        ASSERT_THAT(archive.queue(), IsEmpty());
        ASSERT_EQ(*read_file(aside), whole.substr(0, length));
        fs::remove(aside);
    }
    EXPECT_THAT(warnings.back(), HasSubstr("is damaged"));
}

TEST_F(Device, AFileFromANewerVersionIsNeverOverwritten) {
    const std::string newer = R"({"version": 2, "keys": []})";
    std::ofstream(folder / "logins.json") << newer;

    EXPECT_FALSE(home.account_on(ana.server));
    EXPECT_FALSE(home.remember({.server = ana.server, .name = "ana", .token = "secret"}));
    EXPECT_EQ(*read_file(folder / "logins.json"), newer);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("newer version")));
}

TEST_F(Device, LoginsWrittenAtOnceAreAllKept) {
    constexpr int count = 8;
    std::vector<std::jthread> writers(count);
    for (int index = 0; index < count; ++index) {
        writers[index] = std::jthread(
            [this, index] { EXPECT_TRUE(home.remember({.server = std::to_string(index)})); });
    }
    writers.clear();

    for (int index = 0; index < count; ++index) {
        EXPECT_TRUE(home.account_on(std::to_string(index)));
    }
}

TEST(Ownership, AnIdDecidesAndABareNameNeedsTheTokenThatHadIt) {
    const Owner bare{.server = ana.server, .name = "ana"};
    const Login namesake{.server = ana.server, .name = "ana", .id = "b"};
    const Login renamed{.server = ana.server, .name = "maria", .id = "a", .former_names = {"ana"}};

    EXPECT_FALSE(is_owner(namesake, ana));
    EXPECT_FALSE(is_owner(namesake, bare));
    EXPECT_TRUE(is_owner(renamed, ana));
    EXPECT_TRUE(is_owner(renamed, bare));
    EXPECT_TRUE(is_owner({.server = ana.server, .name = "ana"}, bare));
    EXPECT_FALSE(is_owner({.server = "http://localhost:2", .name = "ana", .id = "a"}, ana));
    EXPECT_FALSE(is_owner(renamed, std::nullopt));
}

TEST_F(Device, LearningAnIdRefilesTheLoginsGamesAndNobodyElses) {
    const Login stored{.server = ana.server, .name = "old", .token = "secret"};
    LocalGame own = against(Level::easy, "h8");
    own.owner = owner_of(stored);
    LocalGame theirs = against(Level::easy, black_wins);
    theirs.owner = {.server = "http://localhost:2", .name = "old"};
    ASSERT_TRUE(home.remember(stored) && archive.store(own) && archive.store(theirs));

    const Login known = note_identity(home, stored, ana.name, ana.id);

    EXPECT_EQ(home.account_on(ana.server), known);
    EXPECT_EQ(archive.saved().at(0).owner, ana);
    EXPECT_EQ(archive.queue().at(0).owner, theirs.owner);

    // A late answer does not undo a logout.
    ASSERT_TRUE(home.forget(known));
    note_identity(home, known, "later", ana.id);
    EXPECT_FALSE(home.account_on(ana.server));
}

}  // namespace
}  // namespace sebaris::cli
