#include "sebaris/cli/phrases/accounts.hpp"
#include "sebaris/cli/text/reports.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"

namespace sebaris::cli {
namespace {

Attempt<> list_tokens(Client& client, const Arguments& arguments) {
    if (const auto login = client.required_account(); !login) return login.error();

    const auto tokens = client.api().tokens();
    if (!tokens) return tokens.error();

    if (arguments.has("--json")) {
        print_json(protocol::to_json(*tokens));
    } else {
        print(describe_tokens(*tokens));
    }
    return Done{};
}

Attempt<> create_token(Client& client, const Arguments& arguments) {
    if (const auto login = client.required_account(); !login) return login.error();

    const auto token = client.api().create_token(*arguments.text("LABEL"));
    if (!token) return token.error();

    client.mention({phrase::token_shown_once()});
    print(Line{token->token});
    return Done{};
}

Attempt<> revoke_token(Client& client, const Arguments& arguments) {
    if (const auto login = client.required_account(); !login) return login.error();

    auto revoked = client.api().revoke_token(*arguments.text("ID"));
    if (revoked) print(Line{phrase::revoked()});
    return revoked;
}

}  // namespace

Command token_command() {
    const Option label{
        .name = "LABEL", .help = phrase::label_argument(), .is_required = true, .takes_rest = true};
    const Option id{.name = "ID", .help = phrase::token_argument(), .is_required = true};

    return {.name = "token",
            .summary = phrase::token_command(),
            .run = list_tokens,
            .subcommands = {
                {.name = "list",
                 .summary = phrase::list_tokens_command(),
                 .options = {json_option()},
                 .run = list_tokens},
                {.name = "create",
                 .summary = phrase::create_token_command(),
                 .options = {label},
                 .run = create_token},
                {.name = "revoke",
                 .summary = phrase::revoke_token_command(),
                 .options = {id},
                 .run = revoke_token},
            }};
}

}  // namespace sebaris::cli
