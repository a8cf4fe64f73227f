// The host's commands, on a server with players at their boards.
#include "sebaris/moderation/commands.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Moderation : public FeatureTest {
protected:
    std::string admin(moderation::AdminRequest request) {
        std::string text;
        server.run(carry_out(std::move(request), text));
        server.wait(1ms);
        return text;
    }

private:
    Task<> carry_out(moderation::AdminRequest request, std::string& text) {
        const moderation::Report to_nobody = [](std::string_view /*action*/) {};
        const auto answer = co_await moderation::carry_out(server.context(), request, to_nobody);
        text = answer.text;
    }
};

TEST_F(Moderation, ABanReachesEveryFeatureAndIsLoggedOnce) {
    Player& ana = player("ana");
    Player& ben = player("ben");
    begin_game(ana, ben, Json::object(), {"h8", "h9"});
    ana.send("seek");

    EXPECT_EQ(admin({.verb = "ban", .subject = "ANA"}), "Done: banned ana (#1)\n");

    EXPECT_FALSE(ana.is_open());
    EXPECT_EQ(ben.take("ended").at(0)["winner"], "white");
    EXPECT_EQ(ben.ask("GET", "/lobby").body["seeks"], Json::array());
    EXPECT_THAT(admin({.verb = "ban", .subject = "ana"}), HasSubstr("Nothing changed"));
    EXPECT_EQ(server.database().ask("SELECT count(*) FROM actions"), 1);
}

}  // namespace
}  // namespace sebaris::server::simulation
