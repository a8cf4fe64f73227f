#include "trial.hpp"

#include <algorithm>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace sebaris::load {
namespace {

constexpr int sockets_of_a_trial = 2'000;

std::vector<Spoiler> all_spoilers() {
    std::vector<Spoiler> all;
    for (const auto& some : {spoilers_of_work(), spoilers_of_lobby()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

}  // namespace

Trial::Trial(const Setup& setup, FairnessOptions options, std::string_view name)
    : options_(std::move(options)),
      name_(name),
      scratch_(setup.folder),
      server_(setup.server, scratch_.file("load.db"), RateLimits::kept) {
    make_room_for_sockets(scaled(sockets_of_a_trial));
}

int Trial::scaled(int count) const {
    return std::max(1, count * options_.percent / 100);
}

Visitor& Trial::guest(Address from) {
    Visitor& made = stranger(from);
    made.greet();
    return made;
}

void Trial::note(std::string_view figure, double value) const {
    fmt::print("load={} {}={:.0f}\n", name_, figure, value);
}

void Trial::report(std::string_view figure, double value, double must_be_under) const {
    fmt::print("load={} {}={:.1f} must_be_under={} met={}\n", name_, figure, value, must_be_under,
               value < must_be_under ? "yes" : "no");
}

std::vector<std::string> fairness_loads() {
    std::vector<std::string> names;
    for (const Spoiler& spoiler : all_spoilers()) {
        names.emplace_back(spoiler.name);
    }
    return names;
}

std::string methods_of_fairness_loads() {
    std::string text;
    for (const Spoiler& spoiler : all_spoilers()) {
        const std::string entry = fmt::format("{}\n{}", spoiler.name, spoiler.method);
        text += "\n\n" + boost::algorithm::replace_all_copy(entry, "\n", "\n    ");
    }
    return text;
}

void fairness(const Setup& setup, const FairnessOptions& options) {
    for (const Spoiler& spoiler : all_spoilers()) {
        if (!options.loads.empty() && std::ranges::count(options.loads, spoiler.name) == 0)
            continue;

        Trial trial(setup, options, spoiler.name);
        spoiler.run(trial);
    }
}

}  // namespace sebaris::load
