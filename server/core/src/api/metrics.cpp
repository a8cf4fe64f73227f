#include "sebaris/core/api/metrics.hpp"

#include <fmt/format.h>

namespace sebaris::server {
namespace {

double in_seconds(std::chrono::duration<double> time) {
    return time.count();
}

}  // namespace

void MetricsPage::begin(std::string_view name, std::string_view type, std::string_view help) {
    text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
}

void MetricsPage::sample(std::string_view name, std::string_view suffix, auto value) {
    text_ += fmt::format("{}{} {}\n", name, suffix, value);
}

void MetricsPage::gauge(std::string_view name, std::string_view help, std::int64_t value) {
    begin(name, "gauge", help);
    sample(name, "", value);
}

void MetricsPage::gauge(const Gauge& gauge) {
    begin(gauge.name, "gauge", gauge.help);
    sample(gauge.name, "", gauge.read());
}

void MetricsPage::counter(std::string_view name, std::string_view help, std::int64_t value) {
    begin(name, "counter", help);
    sample(name, "", value);
}

void MetricsPage::counters(std::string_view name, std::string_view help,
                           const std::map<std::string, std::int64_t>& by_code) {
    begin(name, "counter", help);
    for (const auto& [code, count] : by_code) {
        sample(name, fmt::format(R"({{code="{}"}})", code), count);
    }
}

void MetricsPage::histogram(std::string_view name, std::string_view help,
                            const Histogram& histogram) {
    begin(name, "histogram", help);

    std::int64_t count = 0;
    for (std::size_t bucket = 0; bucket < Histogram::bounds.size(); ++bucket) {
        count += histogram.counts.at(bucket);
        const double bound = in_seconds(Histogram::Duration(Histogram::bounds.at(bucket)));
        sample(name, fmt::format(R"(_bucket{{le="{}"}})", bound), count);
    }

    count += histogram.counts.back();
    sample(name, R"(_bucket{le="+Inf"})", count);
    sample(name, "_sum", in_seconds(histogram.total));
    sample(name, "_count", count);
}

}  // namespace sebaris::server
