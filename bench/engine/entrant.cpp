#include "entrant.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "files.hpp"

namespace sebaris::ai::bench {

Entrant::Entrant(const Version& version, Aim aim) {
    if (version.weights_file.empty()) {
        parameters_ = parameters_for(aim);
    } else {
        if (version.weights_file != "small") weights_ = read_weights(version.weights_file);
        parameters_ = parameters_for(aim, weights_.get());
    }

    for (const std::string& setting : version.settings) {
        apply(setting);
    }
}

void Entrant::apply(const std::string& setting) {
    const std::string name = setting.substr(0, setting.find('='));
    const char* const end = setting.data() + setting.size();
    const char* const digits = setting.data() + std::min(name.size() + 1, setting.size());

    int value = 0;
    const auto [rest, error] = std::from_chars(digits, end, value);
    if (error != std::errc() || rest != end) {
        throw std::runtime_error(setting + " is not name=number");
    }

    const auto* const knob = std::ranges::find(knobs, name, &Knob::name);
    if (knob == knobs.end()) throw std::runtime_error("there is no setting called " + name);
    parameters_.tuning.*knob->field = value;
}

}  // namespace sebaris::ai::bench
