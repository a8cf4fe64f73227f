#include "sebaris/cli/phrases/accounts.hpp"
#include "sebaris/cli/phrases/common.hpp"

#include "commands/command.hpp"

namespace sebaris::cli {
namespace {

/// A guest who has played online can block too.
Attempt<Api> api_of(const Client& client) {
    const auto login = client.required_account();
    const auto guest = client.home().guest_on(client.server().text());
    if (!login && !guest) return login.error();
    return Api(client.server(), login ? *login : guest);
}

Attempt<> list(const Api& api) {
    const auto blocks = api.blocks();
    if (!blocks) return blocks.error();

    if (blocks->names.empty()) print(Line{phrase::account_no_blocks()});
    for (const std::string& name : blocks->names) {
        print(Line{name});
    }
    return Done{};
}

Attempt<> block(Client& client, const Arguments& arguments) {
    const auto api = api_of(client);
    if (!api) return api.error();

    const auto name = arguments.text("NAME");
    if (!name) return list(*api);

    auto blocked = api->block(*name);
    if (blocked) print(Line{phrase::blocked(*name)});
    return blocked;
}

Attempt<> unblock(Client& client, const Arguments& arguments) {
    const auto api = api_of(client);
    if (!api) return api.error();

    const std::string name = *arguments.text("NAME");
    auto unblocked = api->unblock(name);
    if (unblocked) print(Line{phrase::unblocked(name)});
    return unblocked;
}

}  // namespace

Command block_command() {
    return {.name = "block",
            .summary = phrase::block_command(),
            .options = {{.name = "NAME", .help = phrase::name_argument()}},
            .run = block};
}

Command unblock_command() {
    return {.name = "unblock",
            .summary = phrase::unblock_command(),
            .options = {name_argument()},
            .run = unblock};
}

}  // namespace sebaris::cli
