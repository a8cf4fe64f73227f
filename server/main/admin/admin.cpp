// `admin`: asks the server that has an SQLite file to itself, or else does the work as one more.
#include <iostream>

#include "admin/socket.hpp"
#include "commands.hpp"
#include "runtime/node.hpp"

namespace sebaris::server {
namespace {

Task<> attend_once(Node& node, AdminRequest request, AdminAnswer& answer) {
    const moderation::Report to_nobody = [](std::string_view /*action*/) {};
    answer = co_await moderation::carry_out(node.context, request, to_nobody);
    node.background.stop();
    node.loop.post([&node] { node.stop_when_idle(); });
}

AdminAnswer attend_here(const Storage& storage, net::EventLoop& loop, const Options& options,
                        const AdminRequest& request) {
    Node node(loop, storage, options.limits, options.settings);

    AdminAnswer answer;
    node.background.start(attend_once(node, request, answer));
    loop.run();
    node.check_idle();
    return answer;
}

Result<AdminAnswer, std::string> answer_to(const AdminRequest& request, const Options& options) {
    if (auto objection = unless_it_exists(options.database)) return *std::move(objection);

    net::EventLoop loop;
    const auto storage = open_storage(options.database, loop, store::Schema::must_exist);
    if (storage) return attend_here(*storage, loop, options, request);
    if (storage.error().is_in_use) return ask_server(options.database, request);
    return storage.error().message;
}

}  // namespace

ExitStatus administer(const Options& options) {
    AdminRequest request = options.admin;
    request.public_url = options.settings.public_url.value_or("");
    if (options.reads_password) {
        std::getline(std::cin, request.detail);
        if (request.detail.ends_with('\r')) request.detail.pop_back();
        if (request.detail.empty()) return fail("Standard input holds no password.");
    }

    const auto answer = answer_to(request, options);
    if (!answer) return fail(answer.error());

    (answer->succeeded ? std::cout : std::cerr) << answer->text;
    return answer->succeeded ? ExitStatus::done : ExitStatus::failed;
}

}  // namespace sebaris::server
