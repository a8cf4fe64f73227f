// The server's figures, and the page in Prometheus's text format that shows them.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "sebaris/core/histogram.hpp"

namespace sebaris::server {

/// What the API counts as it works.
struct Traffic {
    void count_refusal(std::string_view code) { ++refusals[std::string(code)]; }

    std::int64_t sockets = 0;
    std::int64_t requests = 0;
    std::int64_t commands = 0;
    /// By their code. Those that hosts alert on are there from the start.
    std::map<std::string, std::int64_t> refusals{{"busy", 0}, {"internal", 0}, {"rate_limited", 0}};
};

/// A figure that only the program around the features knows.
struct Gauge {
    std::string name;
    std::string help;
    std::function<double()> read;
};

/// Names, help and labels are all the program's own, so nothing is escaped.
class MetricsPage {
public:
    void gauge(std::string_view name, std::string_view help, std::int64_t value);
    void gauge(const Gauge& gauge);
    void counter(std::string_view name, std::string_view help, std::int64_t value);
    void counters(std::string_view name, std::string_view help,
                  const std::map<std::string, std::int64_t>& by_code);
    void histogram(std::string_view name, std::string_view help, const Histogram& histogram);

    const std::string& text() const { return text_; }

private:
    void begin(std::string_view name, std::string_view type, std::string_view help);
    void sample(std::string_view name, std::string_view suffix, auto value);

    std::string text_;
};

/// For listeners, which add the figures that they hold in memory.
struct Measuring {
    MetricsPage& page;
};

/// For hooks, which add the figures that they count in the database. It is fired in a read.
struct Counting {
    MetricsPage page;
};

}  // namespace sebaris::server
