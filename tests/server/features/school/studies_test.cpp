// What only a turned clock or a small quota shows of studies. The rest is in tests/end-to-end.
#include "sebaris/studies/quotas.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class FewStudies : public FeatureTest {
protected:
    FewStudies()
        : FeatureTest(
              {.quotas = {
                   {"studies", 2}, {"bytes of studies", 100}, {quota::study_space.name, 1}}}) {}

    /// With a comment that makes it this long.
    static std::string sgf_of(std::size_t bytes) {
        return "(;GM[4]C[" + std::string(bytes - 11, 'a') + "])";
    }

    Reply keep(std::size_t bytes) {
        return ana.ask("POST", "/studies", {{"name", "a"}, {"sgf", sgf_of(bytes)}});
    }

    /// Once the dropped ones have had time to go.
    std::int64_t count_parts() {
        server.wait(3s);
        return server.database().ask("SELECT count(*) FROM study_parts");
    }

    Player& ana = player("ana");
};

TEST_F(FewStudies, AreCountedAndWeighedAndASaveFreesTheTextThatItReplaces) {
    const std::string path = "/studies/" + keep(60).body.at("id").get<std::string>();
    EXPECT_THAT(keep(41).body["detail"], HasSubstr("MiB together"));
    EXPECT_EQ(keep(20).status, 201);
    EXPECT_THAT(keep(20).body["detail"], HasSubstr("1,000 studies"));

    EXPECT_EQ(ana.ask("PUT", path, {{"version", 1}, {"sgf", sgf_of(81)}}).status, 409);
    EXPECT_EQ(ana.ask("PUT", path, {{"version", 1}, {"sgf", sgf_of(80)}}).status, 200);
    EXPECT_EQ(count_parts(), 2);

    ana.ask("DELETE", path);
    EXPECT_EQ(count_parts(), 1);
    EXPECT_EQ(keep(80).status, 201);
}

TEST_F(FewStudies, ADeletedTextCannotBeTakenAgainAndItsKeyIsFreeOnceItHasGone) {
    ana.ask("PUT", "/me/uploads/key/1", "(;GM[4]");
    ana.ask("PUT", "/me/uploads/key/2", ")");
    const Json study{{"name", "a"}, {"upload", {{"key", "key"}, {"parts", 2}}}};
    ana.ask("DELETE",
            "/studies/" + ana.ask("POST", "/studies", study).body.at("id").get<std::string>());

    EXPECT_EQ(ana.ask("POST", "/studies", study).body["code"], "missing_parts");
    EXPECT_EQ(count_parts(), 0);
    EXPECT_EQ(ana.ask("PUT", "/me/uploads/key/1", "other").status, 204);
    EXPECT_EQ(count_parts(), 1);
}

TEST_F(FewStudies, AllAccountsShareTheServersRoomAndADeletionFreesIt) {
    Player& ben = player("ben");
    // With its quotes, it leaves 30 bytes.
    const Json text = std::string((1 << 20) - 32, 'a');
    EXPECT_EQ(ben.ask("PUT", "/me/uploads/long/1", text).status, 204);
    EXPECT_EQ(keep(31).body["code"], "no_room_for_studies");
    const std::string path = "/studies/" + keep(30).body.at("id").get<std::string>();
    EXPECT_EQ(ana.ask("PUT", "/me/uploads/more/1", "a").body["code"], "no_room_for_studies");

    // Neither a repeat nor a text that is no longer needs room.
    EXPECT_EQ(ben.ask("PUT", "/me/uploads/long/1", text).status, 204);
    EXPECT_EQ(ana.ask("PUT", path, {{"version", 1}, {"sgf", sgf_of(29)}}).status, 200);

    ben.ask("DELETE", "/me", {{"password", password}});
    EXPECT_EQ(count_parts(), 1);
    EXPECT_EQ(keep(31).status, 201);
}

TEST_F(FewStudies, AnUploadThatDoesNotFitGivesItsRoomBack) {
    const Json text = std::string(600'000, 'a');
    EXPECT_EQ(ana.ask("PUT", "/me/uploads/long/1", text).status, 204);
    EXPECT_EQ(ana.ask("PUT", "/me/uploads/long/2", text).body["code"], "no_room_for_studies");

    EXPECT_EQ(count_parts(), 0);
    EXPECT_EQ(ana.ask("PUT", "/me/uploads/short/1", text).status, 204);
}

TEST_F(FewStudies, AStudyKnowsTheSavesThatItBuildsOn) {
    const std::string id = keep(20).body.at("id");
    const std::string path = "/studies/" + id;
    ana.ask("PUT", path, {{"version", 1}, {"sgf", sgf_of(21)}, {"save", "taken"}});
    ana.ask("PUT", path, {{"version", 1}, {"sgf", sgf_of(22)}, {"save", "stale"}});
    EXPECT_EQ(ana.ask("GET", path).body["save"], "taken");

    const auto builds_on = [&](const std::string& save) {
        return ana.ask("GET", path + "?builds_on=" + save).body["builds_on"];
    };
    EXPECT_EQ(builds_on(id), true);
    EXPECT_EQ(builds_on("taken"), true);
    EXPECT_EQ(builds_on("stale"), false);

    ana.ask("DELETE", path);
    EXPECT_EQ(server.database().ask("SELECT count(*) FROM study_saves"), 0);
}

TEST_F(FewStudies, AnUploadThatNoStudyTookLapsesAndAllGoWithTheAccount) {
    keep(20);
    ana.ask("PUT", "/me/uploads/old/1", "text");
    server.wait(5h);
    ana.ask("PUT", "/me/uploads/new/1", "text");
    EXPECT_EQ(count_parts(), 3);

    server.wait(3h);
    EXPECT_EQ(count_parts(), 2);

    ana.ask("DELETE", "/me", {{"password", password}});
    EXPECT_EQ(count_parts(), 0);
    EXPECT_EQ(server.database().ask("SELECT count(*) FROM studies"), 0);
}

}  // namespace
}  // namespace sebaris::server::simulation
