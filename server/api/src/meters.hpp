// What the API counts as it works, for `/metrics`.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "sebaris/app/histogram.hpp"

namespace sebaris::api {

struct Meters {
    void count_refusal(std::string_view code) { ++refusals[std::string(code)]; }

    std::int64_t sockets = 0;
    std::int64_t requests = 0;
    std::int64_t commands = 0;
    /// Of accepted moves, from their arrival to their answer.
    app::Histogram moves;
    /// By their code. Those that hosts alert on are there from the start.
    std::map<std::string, std::int64_t> refusals{{"busy", 0}, {"internal", 0}, {"rate_limited", 0}};
};

}  // namespace sebaris::api
