#include "command_line/subcommands.hpp"

#include <CLI/CLI.hpp>

namespace sebaris::server {
namespace {

using Command = Options::Command;

constexpr int most_lines = 1'000'000;

void add_word(CLI::App* command, const std::string& name, std::string& word,
              const std::string& help) {
    command->add_option(name, word, help)->required()->type_name("");
}

/// Adds the subcommands of `admin`.
class Verbs {
public:
    Verbs(CLI::App& admin, AdminRequest& request) : admin_(admin), request_(request) {}

    CLI::App* add(const std::string& verb, const std::string& help) const {
        return admin_.add_subcommand(verb, help)->callback([&request = request_, verb] {
            request.verb = verb;
        });
    }

    CLI::App* add_for_player(const std::string& verb, const std::string& help) const {
        CLI::App* command = add(verb, help);
        add_word(command, "NAME", request_.subject, "The player's name, in any case");
        return command;
    }

    void add_setting(const std::string& verb, const std::string& help,
                     const std::vector<std::string>& values) const {
        add(verb, help)
            ->add_option("VALUE", request_.subject, "With none, prints the present one")
            ->check(CLI::IsMember(values))
            ->type_name("");
    }

    /// Several verbs share `count`, so it gets its default only once the verb is known.
    void add_count(CLI::App* command, const std::string& flag, const std::string& help,
                   int usual) const {
        command->preparse_callback(
            [&count = request_.count, usual](std::size_t /*words*/) { count = usual; });
        command->add_option(flag, request_.count, help)
            ->check(CLI::Range(1, most_lines).description(""))
            ->type_name("COUNT")
            ->default_str(std::to_string(usual));
    }

private:
    CLI::App& admin_;
    AdminRequest& request_;
};

void add_account_verbs(const Verbs& verbs, Options& options) {
    AdminRequest& request = options.admin;

    CLI::App* list = verbs.add("list", "Lists accounts by name");
    list->add_option("TEXT", request.subject, "Only names with this in them")->type_name("");
    list->add_flag("--guests", request.with_guests, "Guests too");
    list->add_option("--after", request.detail, "The last name of the page before")
        ->type_name("NAME");
    verbs.add_count(list, "--limit", "The most to list", 1'000);

    add_word(verbs.add_for_player("rename", "Gives an account another name"), "NEW_NAME",
             request.detail, "A free name");
    verbs.add_for_player("role", "Gives an account a role")
        ->add_option("ROLE", request.detail, "What it may do")
        ->check(CLI::IsMember({"host", "moderator", "teacher", "player"}))
        ->required()
        ->type_name("");
    verbs.add_for_player("reset-password", "Prints a new password, and ends the account's tokens")
        ->add_flag("--password-stdin", options.reads_password,
                   "Takes the password from a line of input");
    verbs
        .add_for_player("ban", "Logs a player out, ends their games, and hides them on the boards")
        ->add_option("--reason", request.detail, "For the log");
    verbs.add_for_player("unban", "Lets a player back in, with their points and ratings");
}

void add_point_verbs(const Verbs& verbs, AdminRequest& request) {
    verbs.add_count(verbs.add_for_player("results", "Lists a player's wins over the computer"),
                    "--limit", "How many of the latest", 100);
    add_word(verbs.add("void", "Takes back one result's points, for good"), "RESULT",
             request.subject, "Its id, from `admin results`");
    verbs.add_for_player("void-points", "Takes back all of a player's points, for good");
}

void add_policy_verbs(const Verbs& verbs, AdminRequest& request) {
    constexpr int usual_days = 14;
    constexpr int most_days = 3'650;

    verbs.add_setting("registration", "Says who may make an account", {"open", "invite", "closed"});
    verbs.add_setting("chat", "Turns chat on or off", {"on", "off"});

    CLI::App* invite = verbs.add("invite", "Prints a new code with which to register");
    verbs.add_count(invite, "--uses", "How many accounts it makes", 1);
    invite->add_option("--days", request.days, "How long it lasts")
        ->check(CLI::Range(1, most_days).description(""))
        ->default_val(usual_days);

    verbs.add("invites", "Lists the codes that can still be used");
    add_word(verbs.add("revoke-invite", "Ends a code"), "CODE", request.subject,
             "From `admin invites`");
    verbs.add_count(verbs.add("log", "Lists who has done what"), "--limit",
                    "How many of the latest", 100);
}

}  // namespace

void add_subcommands(CLI::App& cli, Options& options) {
    cli.fallthrough()->require_subcommand(0, 1);
    const auto add = [&](Command command, const std::string& name, const std::string& help) {
        return cli.add_subcommand(name, help)
            ->footer("It takes the server's own flags too, such as --database.")
            ->callback([&options, command] { options.command = command; });
    };

    add(Command::healthcheck, "healthcheck", "Exits with 0 if the server at --listen is ready");

    CLI::App* backup = add(Command::backup, "backup", "Writes a checked copy, even during play");
    add_word(backup, "FILE", options.other, "Where to write it");
    backup->add_flag("--force", options.force, "Replaces the file if it exists");

    CLI::App* restore =
        add(Command::restore, "restore", "Checks a backup, and makes it the database");
    add_word(restore, "FILE", options.other, "The backup");
    restore->add_flag("--force", options.force, "Sets the database aside if it exists");

    add(Command::copy, "copy", "Moves all of an SQLite database to PostgreSQL")
        ->add_option("--to", options.other, "An empty database's postgresql:// URL")
        ->envname("SEBARIS_TO")
        ->type_name("URL")
        ->required();

    CLI::App* admin =
        add(Command::admin, "admin", "Looks after players, with the server running or not");
    const Verbs verbs(*admin->require_subcommand(1), options.admin);
    add_account_verbs(verbs, options);
    add_point_verbs(verbs, options.admin);
    add_policy_verbs(verbs, options.admin);
}

}  // namespace sebaris::server
