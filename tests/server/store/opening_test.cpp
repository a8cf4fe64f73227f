#include <fstream>
#include <sstream>

#include <sys/stat.h>
#include <unistd.h>

#include "sqlite/connection.hpp"
#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

namespace fs = std::filesystem;

using testing::AllOf;

std::string contents_of(const fs::path& file) {
    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    return contents.str();
}

void write_file(const fs::path& file, const std::string& contents) {
    std::ofstream(file, std::ios::binary) << contents;
}

class OpeningAFile : public testing::Test, protected FileBackend {
protected:
    std::string refusal_of(const fs::path& path) {
        const auto opened = open_sqlite(path, all_features().hooks, post());
        return opened ? "it opened" : opened.error().message;
    }

    /// The refusal, after checking that it changed nothing.
    std::string harmless_refusal() {
        const auto snapshot = [&] {
            return std::tuple(contents_of(file), contents_of(file.string() + "-wal"),
                              fs::status(file).permissions());
        };

        const auto before = snapshot();
        const std::string refusal = refusal_of(file);
        EXPECT_TRUE(snapshot() == before);
        return refusal;
    }

    /// Root may write anything, so it asks as somebody else.
    std::string refusal_without_privilege() {
        constexpr uid_t nobody = 65534;
        const bool root = ::geteuid() == 0;

        EXPECT_TRUE(!root || ::seteuid(nobody) == 0);
        const std::string refusal = refusal_of(file);
        EXPECT_TRUE(!root || ::seteuid(0) == 0);
        return refusal;
    }
};

TEST_F(OpeningAFile, MakesAMarkedDatabaseThatIsPrivateToItsOwner) {
    const mode_t mask = ::umask(0);
    const auto store = open();
    ::umask(mask);

    for (const char* suffix : {"", "-wal", "-shm", ".lock"}) {
        EXPECT_EQ(fs::status(file.string() + suffix).permissions(), fs::perms{0600}) << suffix;
    }
    EXPECT_GT(ask("PRAGMA user_version"), 1);
    EXPECT_EQ(ask("PRAGMA application_id"), 0x53627273);
}

TEST_F(OpeningAFile, MakesACopiedDatabasePrivate) {
    open();
    fs::permissions(file, fs::perms{0666});
    open();

    EXPECT_EQ(fs::status(file).permissions(), fs::perms{0600});
}

TEST_F(OpeningAFile, LeavesOneWholeFileAfterACleanStop) {
    open();

    EXPECT_FALSE(fs::exists(file.string() + "-wal"));
    EXPECT_EQ(ask("SELECT count(*) FROM game_time"), 1);
}

TEST_F(OpeningAFile, TakesAnyNameLiterally) {
    for (const char* name : {":memory:", "file:a?mode=ro", "papan $1 五目.db"}) {
        EXPECT_EQ(refusal_of(folder / name), "it opened");
        EXPECT_GT(fs::file_size(folder / name), 0) << name;
    }
}

TEST_F(OpeningAFile, RefusesANewerVersion) {
    open();
    ask("PRAGMA user_version = 99");

    EXPECT_THAT(harmless_refusal(), AllOf(HasSubstr(file), HasSubstr("newer version")));
}

TEST_F(OpeningAFile, RefusesANewerVersionThatCrashed) {
    open();
    {
        SqliteConnection newer(file, SqliteConnection::Mode::write);
        newer.checkpoint_on_close(false);
        newer.run_script("PRAGMA user_version = 99");
    }

    EXPECT_THAT(harmless_refusal(), HasSubstr("newer version"));
}

TEST_F(OpeningAFile, RefusesAnotherProgramsDatabase) {
    write_file(file, "");
    ask("CREATE TABLE notes (text)");
    EXPECT_THAT(harmless_refusal(), HasSubstr("not a Sebaris database"));

    ask("PRAGMA user_version = 1");
    EXPECT_THAT(harmless_refusal(), HasSubstr("not a Sebaris database"));
}

TEST_F(OpeningAFile, RefusesAFileThatIsNoDatabase) {
    for (const std::string& contents : {"\n"s, "h8 i9\n"s, std::string(10'000, 'x')}) {
        write_file(file, contents);
        EXPECT_THAT(harmless_refusal(), HasSubstr("not a Sebaris database")) << contents.size();
    }
}

TEST_F(OpeningAFile, RefusesADamagedDatabase) {
    open();
    const auto page = ask("SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'events'");
    const std::string sound = contents_of(file);
    const std::string overwritten = std::string(sound).replace(page * 4096, 4096, 4096, 'x');

    for (const std::string& damaged : {sound.substr(0, sound.size() / 2), overwritten}) {
        write_file(file, damaged);
        EXPECT_THAT(harmless_refusal(), AllOf(HasSubstr("is damaged"), HasSubstr("backup")));
    }
}

TEST_F(OpeningAFile, RefusesAMissingFolderAndAFolderForAFile) {
    EXPECT_THAT(refusal_of(folder / "missing/sebaris.db"), HasSubstr("missing does not exist"));
    EXPECT_THAT(refusal_of(folder), HasSubstr("is not a file"));
    EXPECT_THAT(refusal_of(""), HasSubstr("is not a file"));
}

TEST_F(OpeningAFile, SaysHowToMendAFolderThatCannotBeWritten) {
    fs::permissions(folder, fs::perms{0555});

    EXPECT_THAT(refusal_without_privilege(),
                AllOf(HasSubstr("folder " + folder.string()), HasSubstr("chown")));
}

TEST_F(OpeningAFile, SaysHowToMendAFileThatCannotBeWritten) {
    write_file(file, "");
    fs::permissions(file, fs::perms{0444});
    fs::permissions(folder, fs::perms::all);

    EXPECT_THAT(refusal_without_privilege(),
                AllOf(HasSubstr("file " + file.string() + ':'), HasSubstr("chown")));
}

TEST_F(OpeningAFile, RefusesASecondServerUnderAnyNameUntilTheFirstStops) {
    fs::create_symlink("sebaris.db", folder / "link.db");
    {
        const auto first = open_sqlite(folder / "link.db", all_features().hooks, post());
        ASSERT_TRUE(first);
        EXPECT_THAT(refusal_of(file), HasSubstr("Another Sebaris server"));
        EXPECT_THAT(refusal_of(folder / "link.db"), HasSubstr("Another Sebaris server"));
    }

    EXPECT_EQ(refusal_of(file), "it opened");
}

}  // namespace
}  // namespace sebaris::server::store
