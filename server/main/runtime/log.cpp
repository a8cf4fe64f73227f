#include "runtime/log.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace sebaris::server::log {
namespace {

constexpr std::chrono::seconds quiet_time{10};

constexpr const char* text_pattern = "%Y-%m-%dT%T.%eZ %l %v";
constexpr const char* json_pattern = R"({"time":"%Y-%m-%dT%T.%eZ","level":"%l","message":%v})";

struct Sink {
    Sink() { use(Format::text); }

    void use(Format chosen) {
        format = chosen;
        logger.set_pattern(format == Format::json ? json_pattern : text_pattern,
                           spdlog::pattern_time_type::utc);
    }

    spdlog::logger logger{"server", std::make_shared<spdlog::sinks::stderr_sink_mt>()};
    Format format = Format::text;
};

Sink& sink() {
    static Sink only;
    return only;
}

void write(spdlog::level::level_enum level, std::string_view message) {
    // Whatever a message quotes stays on its one line.
    std::string line(message);
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');

    if (sink().format == Format::json) {
        line = nlohmann::json(line).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
    sink().logger.log(level, spdlog::string_view_t(line));
}

}  // namespace

void use(Format format) {
    sink().use(format);
}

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
