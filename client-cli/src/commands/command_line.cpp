#include "commands/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "sebaris/cli/phrases/usage.hpp"

namespace sebaris::cli {
namespace {

constexpr std::size_t help_column = 26;

Failure wrong_usage(const std::string& cause, const std::string& path) {
    return {.message = cause + " " + phrase::see_help(path), .is_usage = true};
}

void declare(CLI::App& app, const Option& option) {
    const bool is_named = option.name.starts_with("--");
    if (is_named && option.value.empty()) {
        app.add_flag(option.name)
            ->description(option.help)
            ->group(phrase::options_heading())
            ->disable_flag_override();
        return;
    }

    const std::string help =
        option.is_required ? phrase::required_option(option.help) : option.help;
    CLI::Option* added =
        app.add_option(option.name)->description(help)->group(phrase::options_heading());
    added->option_text(option.value.empty() ? " " : option.value);
    if (option.takes_rest) added->expected(1, -1)->allow_extra_args();
    if (is_named) added->take_last();
}

void declare(CLI::App& app, const Command& command) {
    app.set_help_flag("-h,--help", phrase::help_option())->group(phrase::options_heading());
    app.require_subcommand(0, 1);
    for (const Option& option : command.options) {
        declare(app, option);
    }

    for (const Command& subcommand : command.subcommands) {
        CLI::App* added = app.add_subcommand(subcommand.name, subcommand.summary);
        declare(*added->group(phrase::commands_heading())->fallthrough(), subcommand);
    }
}

/// Checked here and not by CLI11, whose messages are in English only.
Attempt<> collect(const CLI::App& app, const Option& option, Arguments& arguments) {
    const std::vector<std::string>& given = app.get_option(option.name)->results();
    if (given.empty())
        return option.is_required ? Attempt<>(Failure{phrase::missing(option.name)}) : Done{};

    const std::string value = option.takes_rest ? joined(given, " ") : given.back();
    if (option.accepts && !option.accepts(value))
        return Failure{
            phrase::must_be({.option = option.name, .expected = option.expected, .given = value})};

    arguments.set(option.name, value);
    return Done{};
}

Attempt<Invocation> invocation_in(const CLI::App& root, const Command& program) {
    Invocation invocation{.command = &program};
    std::string path = program.name;

    for (const CLI::App* app = &root;;) {
        for (const Option& option : invocation.command->options) {
            const auto collected = collect(*app, option, invocation.arguments);
            if (!collected) return wrong_usage(collected.error().message, path);
        }
        if (app->get_subcommands().empty()) return invocation;

        app = app->get_subcommands().front();
        invocation.command =
            &*std::ranges::find(invocation.command->subcommands, app->get_name(), &Command::name);
        path += " " + app->get_name();
    }
}

}  // namespace

std::optional<Language> language_in(std::span<char*> words) {
    CLI::App app;
    app.allow_extras()->set_help_flag();
    const CLI::Option* option = app.add_option("--lang")->take_last();

    try {
        app.parse(static_cast<int>(words.size()), words.data());
    } catch (const CLI::ParseError&) {
        // The full reading meets the same fault, and reports it.
        return std::nullopt;
    }
    return option->empty() ? std::nullopt : language_for(option->results().back());
}

Attempt<Invocation> read_command_line(const Command& program, std::span<char*> words) {
    CLI::App app(program.summary, program.name);
    app.get_formatter()->column_width(help_column);
    app.get_formatter()->label("Usage", phrase::usage_heading());
    app.get_formatter()->label("Positionals", phrase::arguments_heading());
    declare(app, program);
    app.set_version_flag("--version", "sebaris " SEBARIS_VERSION)
        ->description(phrase::version_option())
        ->group(phrase::options_heading());

    try {
        app.parse(static_cast<int>(words.size()), words.data());
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Invocation{};
    } catch (const CLI::ExtrasError&) {
        return wrong_usage(phrase::unexpected("\"" + joined(app.remaining(true), " ") + "\"."),
                           program.name);
    } catch (const CLI::ParseError& error) {
        return wrong_usage(phrase::wrong_count(error.what()) + ".", program.name);
    }
    return invocation_in(app, program);
}

}  // namespace sebaris::cli
