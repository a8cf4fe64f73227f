// Boards and profiles.
#pragma once

#include "sebaris/app/context.hpp"

namespace sebaris::app {

struct BoardRequest {
    /// Points in the current period, or ratings under a rule.
    std::variant<domain::Period, Rule> board;
    int limit = 0;
    std::optional<BoardPlace> after;
    std::optional<std::string> around;
};

struct Profile {
    Account account;
    Achievements achievements;
};

class Leaderboards {
public:
    explicit Leaderboards(const Context& context) : context_(context) {}

    Answer<BoardPage> page(BoardRequest request);

    Task<Profile> profile_of(Account account);
    Answer<Profile> profile_named(std::string name);

private:
    const Context& context_;
};

}  // namespace sebaris::app
