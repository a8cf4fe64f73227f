// A server on which accounts are given roles, as `sebaris-server admin` gives them.
#pragma once

#include "sebaris/core/sql/pruning.hpp"
#include "sebaris/moderation/commands.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {

/// "204", or with a refusal "403 not_allowed".
inline std::string verdict_of(const Reply& reply) {
    const std::string status = std::to_string(reply.status);
    return reply.status < 400 ? status : status + ' ' + reply.body.at("code").get<std::string>();
}

class StaffTest : public FeatureTest {
protected:
    using FeatureTest::FeatureTest;

    /// Gives what the command prints.
    std::string admin(moderation::AdminRequest request) {
        const moderation::Report to_nobody = [](std::string_view /*action*/) {};
        return finish(moderation::carry_out(server.context(), std::move(request), to_nobody)).text;
    }

    Player& staff(const std::string& name, const std::string& role) {
        Player& made = player(name);
        EXPECT_THAT(admin({.verb = "role", .subject = name, .detail = role}), HasSubstr("Done"));
        return made;
    }

    /// Carries the token, and has not said hello.
    Player& holding(const std::string& token, int protocol = 1) {
        Player& made = stranger(protocol);
        made.token = token;
        return made;
    }

    void prune() {
        Context& context = server.context();
        finish(context.database.write(prune_some, context.scheduler.wall_time(),
                                      context.database.game_time(), context.limits.login_life));
    }

    std::int64_t count_of(const std::string& rows) {
        return server.database().ask("SELECT count(*) FROM " + rows);
    }

    template <typename T>
    T finish(Task<T> task) {
        std::optional<T> answer;
        server.run(keep(std::move(task), answer));
        server.wait(1ms);
        return std::move(answer).value();
    }

private:
    template <typename T>
    static Task<> keep(Task<T> task, std::optional<T>& answer) {
        answer.emplace(co_await task);
    }
};

}  // namespace sebaris::server::simulation
