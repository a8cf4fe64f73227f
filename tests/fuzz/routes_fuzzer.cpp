// Runs any bytes as a script of requests and commands on a new server. README.md has its grammar.
#include <algorithm>
#include <array>

#include "fuzzer.hpp"
#include "scripted_server.hpp"
#include "target.hpp"

namespace sebaris::fuzz {
namespace {

constexpr int most_lines = 64;
constexpr int most_waits = 6;
constexpr auto remembered_fields =
    std::to_array<std::string_view>({"game", "id", "name", "next", "seek", "token"});

/// Removes from `text` all up to the first `end`, and returns what came before it.
std::string take_until(std::string_view& text, char end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return std::string(taken);
}

std::optional<std::string> field_in(std::string_view json, std::string_view name) {
    const std::string opening = '"' + std::string(name) + "\":\"";
    const std::size_t found = json.find(opening);
    if (found == std::string_view::npos) return std::nullopt;

    json.remove_prefix(found + opening.size());
    return take_until(json, '"');
}

class Script {
public:
    void run(std::string_view line) {
        const std::string who = take_until(line, ' ');
        const std::string verb = take_until(line, ' ');

        if (who == "wait") {
            if (++waits_ <= most_waits) server_.wait(std::chrono::seconds(2));
        } else if (verb == "CLOSE") {
            server_.hang_up(who);
        } else if (verb == "WS") {
            remember(send(who, filled_in(line)));
        } else {
            const std::string target = filled_in(take_until(line, ' '));
            remember(ask(who, verb, target, filled_in(line)));
        }
    }

private:
    std::string ask(const std::string& who, std::string method, std::string_view address,
                    std::string body) {
        auto target = net::parse_target(address);
        if (!target) return "";

        net::Request request{.method = std::move(method),
                             .path = std::move(target->path),
                             .query = std::move(target->query),
                             .body = std::move(body)};
        if (who != "-") request.headers.push_back({"Authorization", "Bearer " + token_of(who)});
        return server_.ask(std::move(request));
    }

    std::string send(const std::string& who, std::string_view message) {
        if (who != "-" && !server_.has_socket(who)) {
            server_.send(who, R"({"type":"hello","id":0,"token":")" + token_of(who) + "\"}");
        }
        return server_.send(who, message);
    }

    /// Makes the player when first needed, so that a script pays only for those that it uses.
    std::string token_of(const std::string& who) {
        if (who != "ana" && who != "ben" && who != "guest") return filled_in(who);

        if (!tokens_.contains(who)) {
            const std::string registration = R"({"password":"password","name":")" + who + "\"}";
            const std::string answer = who == "guest"
                                           ? server_.send(who, R"({"type":"hello","id":0})")
                                           : ask("-", "POST", "/api/v1/accounts", registration);
            tokens_[who] = field_in(answer, "token").value_or("");
        }
        return tokens_[who];
    }

    void remember(std::string_view answer) {
        static const bool traces = std::getenv("SEBARIS_FUZZ_TRACE") != nullptr;
        if (traces) std::cerr << answer << '\n';

        // Any longer, and it is one of the API's descriptions.
        if (answer.size() > 20'000) return;

        for (const std::string_view name : remembered_fields) {
            const auto value = field_in(answer, name);
            if (value && value->size() < 100) remembered_['$' + std::string(name)] = *value;
        }
    }

    std::string filled_in(std::string_view pattern) const {
        std::string text(pattern);
        for (const auto& [name, value] : remembered_) {
            for (auto at = text.find(name); at != std::string::npos;
                 at = text.find(name, at + value.size())) {
                text.replace(at, name.size(), value);
            }
        }
        return text;
    }

    ScriptedServer server_;
    std::map<std::string, std::string> tokens_;
    std::map<std::string, std::string> remembered_;
    int waits_ = 0;
};

}  // namespace

void check(std::string_view input) {
    Script script;
    for (int lines = 0; lines < most_lines && !input.empty(); ++lines) {
        script.run(take_until(input, '\n'));
    }
}

}  // namespace sebaris::fuzz
