// How much one player may hold on the server, and for how long.
#pragma once

#include <chrono>
#include <cstddef>
#include <limits>

#include "sebaris/domain/clock.hpp"

namespace sebaris::app {

struct Limits {
    int unfinished_games = 50;
    /// That wait for one player.
    int challenges = 50;
    int seeks = 8;
    int pending_results = 500;
    int personal_tokens = 20;
    int blocks = 500;
    /// For one socket.
    int watched_games = 100;

    static constexpr std::size_t chat_characters = 300;
    static constexpr std::size_t label_characters = 60;
    static constexpr std::size_t key_bytes = 64;

    static constexpr int lobby_seeks = 100;
    static constexpr int lobby_games = 30;
    /// Of results, and of games, in one page of an export.
    static constexpr int export_page = 2'000;

    /// From a login's last use.
    domain::Millis login_life = std::chrono::days(90);
    static constexpr domain::Millis key_life = std::chrono::days(1);
    static constexpr domain::Millis lapsed_invitation_life = std::chrono::days(7);

    domain::Waits waits;

    void lift_counts() {
        constexpr int any = std::numeric_limits<int>::max();
        unfinished_games = challenges = seeks = pending_results = any;
        personal_tokens = blocks = watched_games = any;
    }
};

}  // namespace sebaris::app
