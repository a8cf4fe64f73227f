#include "command_line/variables.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include <CLI/CLI.hpp>

namespace sebaris::server {
namespace {

std::vector<CLI::Option*> settings_of(CLI::App& cli) {
    return cli.get_options([&](CLI::Option* option) {
        return option != cli.get_help_ptr() && option != cli.get_version_ptr();
    });
}

std::string variable_of(const CLI::Option& option) {
    std::string name = option.get_lnames().front();
    std::ranges::transform(name, name.begin(), [](unsigned char c) {
        return static_cast<char>(c == '-' ? '_' : std::toupper(c));
    });
    return "SEBARIS_" + name;
}

}  // namespace

void read_variables(CLI::App& cli) {
    for (CLI::Option* option : settings_of(cli)) {
        const std::string name = variable_of(*option);
        // NOLINTNEXTLINE(concurrency-mt-unsafe): there is no other thread yet.
        const char* value = std::getenv(name.c_str());
        if (option->count() > 0 || value == nullptr || *value == '\0') continue;

        try {
            option->add_result(std::string(value));
            option->run_callback();
        } catch (const CLI::ParseError& error) {
            throw CLI::ValidationError(name, error.what());
        }
    }
}

void show_variables_in_help(CLI::App& cli) {
    for (CLI::Option* option : settings_of(cli)) {
        option->envname(variable_of(*option));
    }
}

}  // namespace sebaris::server
