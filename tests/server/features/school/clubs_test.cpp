// Clubs and classes at their limits, and when requests overlap. tests/end-to-end/clubs has the
// rest.
#include "sebaris/clubs/quotas.hpp"

#include "staff_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Classes : public StaffTest {
protected:
    explicit Classes(const Limits& limits = {}) : StaffTest(limits) {}

    void set_teachers_role(const std::string& role) {
        admin({.verb = "role", .subject = "cikgu", .detail = role});
    }

    std::string new_class() {
        return teacher.ask("POST", "/clubs", {{"name", "4A"}, {"class", true}}).body.at("id");
    }

    net::Request roster(const std::string& club, int rows) const {
        net::Request request{.method = "POST",
                             .path = {"api", "v1", "clubs", club, "pupils"},
                             .headers = {{"Authorization", "Bearer " + teacher.token}}};
        for (int row = 0; row < rows; ++row) {
            request.body += "Ali " + std::to_string(row) + '\n';
        }
        return request;
    }

    Player& teacher = staff("cikgu", "teacher");
    std::string id = new_class();
};

TEST_F(Classes, ARosterOfOverAThousandIsMadeAllAtOnce) {
    server.start(roster(id, 1'001));
    server.wait(30s);
    EXPECT_EQ(count_of("players WHERE pupil = 1"), 0);

    server.wait(7min);
    EXPECT_EQ(count_of("players WHERE pupil = 1"), 1'001);
}

TEST_F(Classes, NobodyIsMadeIfTheRoleOrTheClassGoesWhilePasswordsAreHashed) {
    server.start(roster(id, 50));
    server.wait(2s);
    set_teachers_role("player");
    server.wait(30s);

    set_teachers_role("teacher");
    server.start(roster(id, 50));
    server.wait(2s);
    EXPECT_EQ(teacher.ask("DELETE", "/clubs/" + id).status, 204);
    server.wait(30s);

    EXPECT_EQ(count_of("players WHERE pupil = 1"), 0);
}

TEST_F(Classes, APupilWhoIsTakenOutOfTwoClassesAtOnceStaysInOne) {
    const std::string name = Json::parse(server.ask(roster(id, 1)).bytes())["pupils"][0]["name"];
    const std::string other = new_class();
    const std::string move = "/clubs/" + id + "/pupils/" + name + "/move";
    EXPECT_EQ(teacher.ask("POST", move, {{"to", other}, {"stay", true}}).status, 204);

    teacher.start_asking("DELETE", "/clubs/" + id + "/members/" + name);
    teacher.start_asking("DELETE", "/clubs/" + other);
    server.wait(1s);
    EXPECT_EQ(count_of("club_members WHERE owner = 0"), 1);
}

TEST_F(Classes, ATeachersLinkLastsOnlyWhileTheyTeachThePupilButCardsAndPasswordsStay) {
    const Json pupil = Json::parse(server.ask(roster(id, 1)).bytes())["pupils"][0];
    const std::string name = pupil["name"];
    const std::string path = "/clubs/" + id + "/pupils/" + name;
    const Json link = teacher.ask("POST", path + "/reset-link").body;
    const Json card =
        teacher.ask("POST", "/clubs/" + id + "/cards", Json::object()).body["cards"][0];
    Player& door = stranger();

    const std::string other = new_class();
    teacher.ask("POST", path + "/move", {{"to", other}});
    EXPECT_EQ(verdict_of(door.ask("POST", "/password-resets/check", link)), "200");

    staff("puan", "teacher");
    teacher.ask("POST", "/clubs/" + other + "/handover", {{"name", "puan"}});
    EXPECT_EQ(verdict_of(door.ask("POST", "/password-resets/check", link)), "403 bad_secret");
    EXPECT_EQ(verdict_of(door.ask("POST", "/sessions/card", card)), "201");
    EXPECT_EQ(verdict_of(door.ask("POST", "/sessions", pupil)), "201");
}

class SmallClubs : public Classes {
protected:
    SmallClubs()
        : Classes({.quotas = {{quota::clubs.name, 3},
                              {quota::club_members.name, 2},
                              {quota::club_owners.name, 1},
                              {quota::class_pupils.name, 2}}}) {}
};

TEST_F(SmallClubs, JoiningAndFoundingSideBySideStayWithinTheQuotas) {
    const std::string club = teacher.ask("POST", "/clubs", {{"name", "Club"}}).body.at("id");
    const Json code{{"code", teacher.ask("GET", "/clubs/" + club).body.at("code")}};

    for (Player* each : {&player("ana"), &player("ben"), &player("cik")}) {
        each->start_asking("POST", "/clubs/join", code);
        teacher.start_asking("POST", "/clubs", {{"name", "Another"}});
    }
    server.wait(1s);
    EXPECT_EQ(count_of("clubs"), 3);

    const Json members = teacher.ask("GET", "/clubs/" + club + "/members").body.at("members");
    ASSERT_EQ(members.size(), 2);
    const std::string name = members[1]["name"];
    EXPECT_EQ(teacher.ask("PUT", "/clubs/" + club + "/owners/" + name).body["code"],
              "limit_reached");
}

TEST_F(SmallClubs, AFullClassTakesNobodyByRosterOrByMove) {
    EXPECT_EQ(server.ask(roster(id, 3)).refusal, "limit_reached");
    EXPECT_EQ(server.ask(roster(id, 2)).status, 201);
    EXPECT_EQ(server.ask(roster(id, 2)).status, 201);

    const std::string other = new_class();
    const std::string name = Json::parse(server.ask(roster(other, 1)).bytes())["pupils"][0]["name"];
    const std::string move = "/clubs/" + other + "/pupils/" + name + "/move";
    EXPECT_EQ(teacher.ask("POST", move, {{"to", id}}).body["code"], "limit_reached");
}

TEST_F(Classes, WrongCodesAreLimited) {
    for (int guess = 0; guess < 200; ++guess) {
        EXPECT_EQ(teacher.ask("POST", "/clubs/join", {{"code", "guess"}}).status, 404);
    }
    EXPECT_EQ(teacher.ask("POST", "/clubs/join", {{"code", "guess"}}).status, 429);
}

}  // namespace
}  // namespace sebaris::server::simulation
