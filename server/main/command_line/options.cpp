#include "command_line/options.hpp"

#include <CLI/CLI.hpp>

#include "sebaris/store/postgres.hpp"
#include "sebaris/studies/quotas.hpp"

#include "command_line/public_url.hpp"
#include "command_line/subcommands.hpp"
#include "command_line/variables.hpp"

namespace sebaris::server {
namespace {

constexpr int ten_years_s = 315'360'000;
constexpr int most_study_mebibytes = 100'000'000;
constexpr int most_backups = 10'000;

/// A mistyped URL would be taken for a file's name, and logged with its password.
std::string objection_to_database(const std::string& database) {
    const bool is_no_file = database.find("://") != std::string::npos ||
                            database.find("password=") != std::string::npos;
    if (!is_no_file || store::is_postgres_url(database)) return {};
    return "give a file's name, or a URL that begins with postgresql://";
}

/// A flag in seconds, which shows the first wait's value as its default.
CLI::Option* add_wait(CLI::App& cli, const std::string& flag, const std::string& help,
                      const std::vector<Millis*>& waits, int least_s = 1) {
    const auto set = [waits](int seconds) {
        for (Millis* wait : waits) {
            *wait = std::chrono::seconds(seconds);
        }
    };

    const auto usual = std::chrono::floor<std::chrono::seconds>(*waits.front());
    return cli.add_option_function<int>(flag, set, help)
        ->check(CLI::Range(least_s, ten_years_s).description(""))
        ->type_name("SECONDS")
        ->default_str(std::to_string(usual.count()))
        ->group("Waits");
}

void add_waits(CLI::App& cli, Limits& limits) {
    domain::Waits& waits = limits.waits;
    add_wait(cli, "--claim-wait-s", "How long a player may be away before the opponent can claim",
             {&waits.claim});
    add_wait(cli, "--first-move-wait-s", "When a game with a clock that nobody starts is aborted",
             {&waits.first_move});
    add_wait(cli, "--invitation-life-s", "When an invitation expires; if given, a challenge too",
             {&waits.invitation, &waits.challenge, &waits.slow_offer});
    add_wait(cli, "--return-grace-s", "Free time for each player after an outage",
             {&waits.return_grace}, 0);
    add_wait(cli, "--login-life-s", "When an unused login expires", {&limits.login_life});
}

void add_network(CLI::App& cli, Options& options) {
    cli.add_option("--listen", options.listen, "Where to serve; 0.0.0.0:8080 opens it to a network")
        ->type_name("HOST:PORT")
        ->capture_default_str();

    const auto set_public_url = [&](const std::string& text) {
        const auto url = parse_public_url(text);
        if (!url)
            throw CLI::ValidationError("--public-url", "give one like https://example.org/gomoku/");
        options.settings.public_url = url->url;
        options.settings.base_path = url->path;
    };
    cli.add_option_function<std::string>("--public-url", set_public_url,
                                         "The address that players use, behind a proxy")
        ->type_name("URL");

    const auto set_proxies = [&](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            const auto range = net::AddressRange::parse(CLI::detail::trim_copy(text));
            if (!range)
                throw CLI::ValidationError("--trusted-proxies",
                                           text + " is no IP address or CIDR block");
            options.trusted_proxies.push_back(*range);
        }
    };
    cli.add_option_function<std::vector<std::string>>("--trusted-proxies", set_proxies,
                                                      "Whose X-Forwarded-For to believe")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("CIDR,...");
}

void add_upkeep(CLI::App& cli, Options& options) {
    const auto set_format = [&](const std::string& name) {
        options.log_format = name == "json" ? log::Format::json : log::Format::text;
    };
    cli.add_option_function<std::string>("--log-format", set_format, "How the log is written")
        ->check(CLI::IsMember({"text", "json"}).description(""))
        ->type_name("text|json")
        ->default_str("text");

    const auto set_space = [&](int mebibytes) {
        options.limits.quotas[quota::study_space.name] = mebibytes;
    };
    cli.add_option_function<int>("--study-space-mib", set_space,
                                 "The most that all studies may take")
        ->check(CLI::Range(0, most_study_mebibytes).description(""))
        ->type_name("MIB")
        ->default_str(std::to_string(quota::study_space.most));

    BackupPlan& plan = options.backups;
    cli.add_option("--backup-folder", plan.folder, "Turns scheduled backups of an SQLite file on")
        ->type_name("FOLDER")
        ->group("Backups");
    add_wait(cli, "--backup-interval-s", "From one backup to the next", {&plan.interval})
        ->group("Backups");
    cli.add_option("--backups-kept", plan.kept, "How many of the latest stay")
        ->check(CLI::Range(1, most_backups).description(""))
        ->type_name("COUNT")
        ->capture_default_str()
        ->group("Backups");
}

}  // namespace

Result<Options, ExitStatus> read_options(int argc, char** argv) {
    Options options{.settings = {.version = SEBARIS_VERSION}};
    bool no_rate_limits = false;
    bool no_house_bots = false;

    CLI::App cli("The Sebaris server: Gomoku online, with its API and browser app.",
                 "sebaris-server");
    cli.set_version_flag("--version", SEBARIS_VERSION);
    add_network(cli, options);
    cli.add_option("--database", options.database,
                   "An SQLite file, made if it is missing, or a postgresql:// URL")
        ->check(objection_to_database)
        ->type_name("FILE|URL")
        ->capture_default_str();
    cli.add_flag("--no-house-bots", no_house_bots, "Turns the server's own bots off");
    cli.add_flag("--no-rate-limits", no_rate_limits,
                 "For benchmarks: lifts every rate and count, but no size");
    add_upkeep(cli, options);
    add_waits(cli, options.limits);
    add_subcommands(cli, options);

    try {
        cli.parse(argc, argv);
        read_variables(cli);
    } catch (const CLI::RequiredError& error) {
        // A mistyped subcommand also counts as a missing one, which would hide the word.
        const std::vector<std::string> unknown = cli.remaining(true);
        if (unknown.empty()) {
            cli.exit(error);
        } else {
            cli.exit(CLI::ExtrasError(std::vector{unknown.front()}));
        }
        return ExitStatus::wrong_usage;
    } catch (const CLI::ParseError& error) {
        show_variables_in_help(cli);
        return cli.exit(error) == 0 ? ExitStatus::done : ExitStatus::wrong_usage;
    }

    options.limits.enforced = !no_rate_limits;
    options.settings.house_bots = !no_house_bots;
    return options;
}

}  // namespace sebaris::server
