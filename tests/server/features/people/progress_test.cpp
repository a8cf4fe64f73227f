// The entries that follow an account from one device to another.
#include "sebaris/progress/quotas.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Progress : public FeatureTest {
protected:
    explicit Progress(const Limits& limits = {}) : FeatureTest(limits) {}

    static Reply add(Player& who, const std::vector<std::string>& entries) {
        return who.ask("POST", "/me/progress", {{"entries", entries}});
    }

    static Json read(Player& who, const std::string& query = "") {
        return who.ask("GET", "/me/progress?" + query).body;
    }

    Json since(const Json& cursor) { return read(ana, "cursor=" + cursor.get<std::string>()); }

    Player& ana = player("ana");
};

TEST_F(Progress, TwoDevicesMergeAndEachReadsOnlyWhatIsNew) {
    EXPECT_EQ(add(ana, {"b", "a", "b"}).status, 204);
    const Json first = read(ana);
    EXPECT_EQ(first["entries"], Json::array({"b", "a"}));
    EXPECT_EQ(first["next"], nullptr);

    add(ana, {"a", R"("c\')"});
    const Json news = since(first["cursor"]);
    EXPECT_EQ(news["entries"], Json::array({R"("c\')"}));

    const Json nothing = since(news["cursor"]);
    EXPECT_EQ(nothing["entries"], Json::array());
    EXPECT_EQ(nothing["cursor"], news["cursor"]);
}

TEST_F(Progress, ComesInPages) {
    add(ana, {"a", "b", "c"});

    const Json first = read(ana, "limit=2");
    EXPECT_EQ(first["entries"], Json::array({"a", "b"}));
    EXPECT_EQ(since(first["next"])["entries"], Json::array({"c"}));
    EXPECT_EQ(read(ana, "limit=3")["next"], nullptr);
}

TEST_F(Progress, ACursorFromBeforeARestoredBackupReadsEverythingAgain) {
    add(ana, {"a", "b"});
    const Json cursor = read(ana)["cursor"];
    EXPECT_EQ(since(cursor)["from_start"], false);

    server.database().ask("DELETE FROM progress WHERE entry = 'b'");
    add(ana, {"c"});
    EXPECT_EQ(since(cursor)["entries"], Json::array({"a", "c"}));
    EXPECT_EQ(since(cursor)["from_start"], true);
}

TEST_F(Progress, BelongsToOneAccountAndToNoGuest) {
    add(ana, {"a"});

    EXPECT_EQ(read(player("ben"))["entries"], Json::array());
    EXPECT_EQ(read(guest())["code"], "account_required");
    EXPECT_EQ(add(guest(), {"a"}).body["code"], "account_required");
    EXPECT_EQ(read(stranger())["code"], "unauthorized");
}

TEST_F(Progress, OneBadEntryRefusesTheWholeRequest) {
    for (const std::string& bad :
         {std::string(), std::string("a\nb"), std::string("五"), std::string(2'001, 'x')}) {
        EXPECT_THAT(add(ana, {"good", bad}).body["detail"], HasSubstr("printable ASCII"));
    }
    EXPECT_THAT(add(ana, std::vector<std::string>(201, "a")).body["detail"], HasSubstr("200"));

    EXPECT_EQ(read(ana)["entries"], Json::array());
    EXPECT_EQ(add(ana, {std::string(2'000, 'x')}).status, 204);
}

TEST_F(Progress, IsExportedAndErasedWithTheAccount) {
    add(ana, {"a", "b"});
    EXPECT_EQ(ana.ask("GET", "/me/export").body["progress"], Json::array({"a", "b"}));

    ana.ask("DELETE", "/me", {{"password", password}});
    EXPECT_EQ(server.database().ask("SELECT count(*) FROM progress"), 0);
}

class LittleProgress : public Progress {
protected:
    LittleProgress()
        : Progress(
              {.quotas = {{quota::progress_entries.name, 3}, {quota::progress_bytes.name, 6}}}) {}
};

TEST_F(LittleProgress, PastEitherLimitNothingIsAddedAndRepeatsAreStillTaken) {
    add(ana, {"a", "b"});

    EXPECT_EQ(add(ana, {"c", "d"}).body["code"], "limit_reached");
    EXPECT_EQ(add(ana, {"ccccc"}).body["code"], "limit_reached");
    EXPECT_EQ(add(ana, {"a", "cccc"}).status, 204);
    EXPECT_EQ(add(ana, {"b"}).status, 204);
    EXPECT_EQ(read(ana)["entries"], Json::array({"a", "b", "cccc"}));
}

}  // namespace
}  // namespace sebaris::server::simulation
