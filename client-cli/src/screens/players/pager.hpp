// Turns the pages of a list that a server gives one at a time.
#pragma once

#include "sebaris/cli/remote/api.hpp"

#include "console/page.hpp"

namespace sebaris::cli {

/// The server's cursors only lead forwards, so the way back is remembered.
class Pager {
public:
    Paging paging(int limit) const {
        return {.limit = limit,
                .cursor = trail_.empty() ? std::nullopt : std::optional(trail_.back())};
    }

    std::vector<Verb> verbs(const std::optional<std::string>& next) const {
        std::vector<Verb> verbs;
        if (next) verbs.push_back(Verb::next);
        if (!trail_.empty()) verbs.push_back(Verb::previous);
        verbs.push_back(Verb::back);
        return verbs;
    }

    void turn(const Input& input, const std::optional<std::string>& next) {
        if (input.verb == Verb::next && next) trail_.push_back(*next);
        if (input.verb == Verb::previous && !trail_.empty()) trail_.pop_back();
    }

private:
    std::vector<std::string> trail_;
};

}  // namespace sebaris::cli
