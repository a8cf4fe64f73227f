#include "log.hpp"

#include <algorithm>
#include <map>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace sebaris::server::log {
namespace {

constexpr std::chrono::seconds quiet_time{10};

void write(spdlog::level::level_enum level, std::string_view message) {
    static const auto logger = [] {
        spdlog::logger made("server", std::make_shared<spdlog::sinks::stderr_sink_mt>());
        made.set_pattern("%Y-%m-%dT%T.%eZ %l %v", spdlog::pattern_time_type::utc);
        return std::make_unique<spdlog::logger>(std::move(made));
    }();

    // Whatever a message quotes stays on its one line.
    std::string line(message);
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    logger->log(level, spdlog::string_view_t(line));
}

}  // namespace

void info(std::string_view message) {
    write(spdlog::level::info, message);
}

void error(std::string_view message) {
    write(spdlog::level::err, message);
}

void trouble(std::string_view message) {
    static std::map<std::string, std::chrono::steady_clock::time_point> said;

    const auto now = std::chrono::steady_clock::now();
    std::erase_if(said, [&](const auto& each) { return now - each.second >= quiet_time; });
    if (said.emplace(message, now).second) write(spdlog::level::warn, message);
}

}  // namespace sebaris::server::log
